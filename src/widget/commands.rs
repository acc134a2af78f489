//! When each command is allowed, and what it does.

use super::action::Command;
use super::state::{Help, Widget};
use super::view::Spot;
use crate::draw::scene::{Picture, Point};
use crate::explain::{self, Mode, Panel, Reply, Seat};
use crate::notation;
use crate::solver::trace::Trace;
use crate::tree::Side;

impl Widget {
    pub(super) fn allowed(&self, panel: Option<&Panel>, scene: Option<&Picture>) -> Vec<Command> {
        use Command::*;
        let settings = self.settings();
        let mut rules = vec![
            (Return, self.detour.is_some()),
            (Quiz, !settings.fixed && (settings.predict || self.offers_overlay())),
            (EndQuiz, settings.predict && settings.has_control("overlay") && !settings.fixed),
            (Mistakes, self.offers_mistakes()),
            (ZoomIn, scene.is_some_and(|scene| scene.can_zoom_in)),
            (ZoomOut, scene.is_some_and(|scene| scene.can_zoom_out)),
            (Fit, scene.is_some_and(|scene| scene.can_zoom_out)),
        ];
        rules.extend(panel.map(|panel| self.rules_of(panel)).unwrap_or_default());
        if self.offers_editor() {
            rules.extend(self.editor_rules());
        }
        rules.into_iter().filter_map(|(command, is_allowed)| is_allowed.then_some(command)).collect()
    }

    fn rules_of(&self, panel: &Panel) -> Vec<(Command, bool)> {
        use Command::*;
        let (settings, step) = (self.settings(), self.shown_step());
        match *panel {
            Panel::Waiting | Panel::Counts { .. } => Vec::new(),
            Panel::Question => vec![(NoneWins, true)],
            Panel::Outcome { .. } => vec![(Retry, true)],
            Panel::Play { can_undo, can_play_out, ref hint, .. } => {
                let took_only_x =
                    settings.moves.is_empty() && (settings.side == Seat::Red || settings.y.is_none());
                let can_undo = can_undo && !(settings.fixed && took_only_x);
                vec![
                    (UndoMove, can_undo),
                    (RedoMove, !self.undone.is_empty()),
                    (Restart, can_undo),
                    (Hint, hint.is_some() && !matches!(self.remarks.help, Help::Node(_))),
                    (PlayOut, can_play_out),
                ]
            }
            Panel::Steps { last, at_x, .. } => vec![
                (FirstStep, step > 0),
                (StepBack, step > 0),
                (StepForward, step < last),
                (LastStep, step < last),
                (JumpToX, step != at_x),
                (Run, true),
                (CopyCode, true),
            ],
            Panel::Search { is_done, .. } => vec![(Run, !is_done)],
        }
    }

    fn editor_rules(&self) -> Vec<(Command, bool)> {
        use Command::*;
        let case = self.board.as_ref().map(|board| &board.case).filter(|_| self.text_box.problem.is_none());
        let mut rules = vec![
            (Edit, self.board.is_some()),
            (Generator, true),
            (Renumber, true),
            (Undo, self.history.can_undo()),
            (Redo, self.history.can_redo()),
            (EarlierCase, case.is_some_and(|case| case.index > 0)),
            (LaterCase, case.is_some_and(|case| case.index + 1 < case.count)),
            (WholeText, self.text_box.is_shortened()),
            (CopyTestcase, self.node(self.x()).is_some()),
        ];
        if let Some((tree, node)) =
            self.tree().zip(self.node(self.reader.cursor)).filter(|_| self.reader.is_editing)
        {
            let [left, right, parent] = tree.neighbours(node).map(|neighbour| neighbour.is_some());
            rules.extend([(AddLeft, !left), (AddRight, !right), (Swap, left || right), (Remove, parent)]);
        }
        rules
    }

    pub(super) fn offers_overlay(&self) -> bool {
        let settings = self.settings();
        settings.mode == Mode::Regions && !settings.predict && settings.has_control("overlay")
    }

    pub(super) fn offers_mistakes(&self) -> bool {
        let is_invited = self.settings().has_control("overlay") || self.reader.shows_mistakes;
        let is_counting = self.settings().mode == Mode::Regions && !self.settings().predict;
        is_invited && is_counting && self.settings().shows("panel") && self.node(self.x()).is_some()
    }

    /// `None` if the command is not allowed.
    pub(super) fn press(&mut self, command: Command) -> Option<()> {
        if !self.screen.allowed.contains(&command) {
            return None;
        }
        let (step, zoom) = (self.shown_step(), if self.screen.is_whole { 1.6 } else { 3.0 });
        match command {
            Command::UndoMove => self.take_back(explain::Action::Undo),
            Command::RedoMove => self.redo_move(),
            Command::Restart => self.take_back(explain::Action::Restart),
            Command::Hint => self.hint()?,
            Command::PlayOut => self.act(explain::Action::PlayOut),

            Command::FirstStep => self.go_to_step(0),
            Command::StepBack => self.go_to_step(step - 1),
            Command::StepForward => self.go_to_step(step + 1),
            Command::LastStep => self.go_to_step(Trace::last_step(self.tree()?)),
            Command::JumpToX => {
                let explanation = self.board.as_ref()?.explanation();
                self.go_to_step(explanation.trace()?.leaves(explanation.x()?));
            }
            Command::Run => self.toggle_run(),
            Command::CopyCode => self.news.copy = Some(self.settings().code.source()),

            Command::Quiz => self.quiz(),
            Command::NoneWins => {
                self.change(|settings| (settings.y, settings.moves) = (Some(Reply::NoneWins), vec![]))
            }
            Command::Retry => self.change(|settings| (settings.y, settings.moves) = (None, vec![])),
            Command::EndQuiz => self.end_quiz(),
            Command::Return => self.end_detour(),
            Command::Mistakes => self.reader.shows_mistakes ^= true,

            Command::ZoomIn => self.zoom(zoom)?,
            Command::ZoomOut => self.zoom(1.0 / zoom)?,
            Command::Fit => self.camera()?.fit(),

            Command::Edit => self.toggle_editing(),
            Command::AddLeft => self.add_child(self.reader.cursor?, Side::Left)?,
            Command::AddRight => self.add_child(self.reader.cursor?, Side::Right)?,
            Command::Swap => self.swap_sides()?,
            Command::Remove => self.remove_subtree()?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Generator => {
                self.reader.shows_generator ^= true;
                self.news.reveal = Some(Spot::Editor);
            }
            Command::EarlierCase => self.choose_case(self.board.as_ref()?.case.index - 1),
            Command::LaterCase => self.choose_case(self.board.as_ref()?.case.index + 1),
            Command::Renumber => self.renumber(),
            Command::WholeText => self.text_box.show_whole(),
            Command::CopyTestcase => {
                self.news.copy = Some(notation::testcase(self.tree()?, self.node(self.x())?))
            }
        }
        Some(())
    }

    pub(super) fn zoom(&mut self, factor: f64) -> Option<()> {
        let window = self.screen.window?;
        self.steer(Point::default(), factor, Point { x: window.x / 2.0, y: window.y / 2.0 })
    }
}
