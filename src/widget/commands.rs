//! When each command is allowed, and what it does.

use super::action::Command;
use super::settings::{Control, Layer};
use super::state::{HintStage, Widget};
use crate::draw::Picture;
use crate::explain::{self, Panel, Reply, Seat};

impl Widget {
    pub(super) fn allowed(&self, panel: Option<&Panel>, picture: Option<&Picture>) -> Vec<Command> {
        use Command::*;
        let settings = self.settings();
        let mut rules = vec![
            (Return, self.editor.detour().is_some()),
            (Quiz, !settings.fixed && (settings.predict || self.offers_overlay())),
            (EndQuiz, settings.predict && settings.controls.contains(Control::Overlay) && !settings.fixed),
            (Mistakes, self.offers_mistakes()),
            (ShowStep, self.offers_mistakes() && settings.controls.contains(Control::Modes)),
            (ZoomIn, picture.is_some_and(|picture| picture.can_zoom_in)),
            (ZoomOut, picture.is_some_and(|picture| picture.can_zoom_out)),
            (Fit, picture.is_some_and(|picture| picture.can_zoom_out)),
        ];
        rules.extend(panel.map(|panel| self.rules_of(panel)).unwrap_or_default());
        if settings.offers_editor() {
            rules.extend(self.editor_rules());
        }
        rules.into_iter().filter_map(|(command, is_allowed)| is_allowed.then_some(command)).collect()
    }

    fn rules_of(&self, panel: &Panel) -> Vec<(Command, bool)> {
        use Command::*;
        let (settings, step) = (self.settings(), self.shown_step());
        match *panel {
            Panel::Waiting | Panel::Counts { .. } => Vec::new(),
            Panel::Play { .. } if self.transient.replayed_moves.is_some() => Vec::new(),
            Panel::Question => vec![(NoneWins, true)],
            Panel::Outcome { .. } => vec![(Retry, true)],
            Panel::Play { can_undo, can_play_out, ref hint, .. } => {
                let took_only_x =
                    settings.moves.is_empty() && (settings.side == Seat::Red || settings.y.is_none());
                let can_undo = can_undo && !(settings.fixed && took_only_x);
                vec![
                    (UndoMove, can_undo),
                    (RedoMove, !self.transient.undone.is_empty()),
                    (Restart, can_undo),
                    (Hint, hint.is_some() && !matches!(self.transient.hint, HintStage::Node(_))),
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

    pub(super) fn offers_overlay(&self) -> bool {
        self.settings().is_counting() && self.settings().controls.contains(Control::Overlay)
    }

    pub(super) fn offers_mistakes(&self) -> bool {
        let settings = self.settings();
        let is_invited = settings.controls.contains(Control::Overlay) || self.interaction.shows_mistakes;
        is_invited && settings.is_counting() && settings.shows(Layer::Panel) && self.node(self.x()).is_some()
    }

    /// False if the command is not allowed.
    pub(super) fn press(&mut self, command: Command) -> bool {
        if !self.last_view.allowed.contains(&command) {
            return false;
        }
        let (step, zoom) = (self.shown_step(), if self.camera.has_wedges() { 3.0 } else { 1.6 });
        match command {
            Command::UndoMove => self.take_back(explain::Action::Undo),
            Command::RedoMove => self.redo_move(),
            Command::Restart => self.take_back(explain::Action::Restart),
            Command::Hint => self.hint(),
            Command::PlayOut => self.act(explain::Action::PlayOut),

            Command::FirstStep => self.go_to_step(0),
            Command::StepBack => self.go_to_step(step - 1),
            Command::StepForward => self.go_to_step(step + 1),
            Command::LastStep => self.go_to_step(self.last_step()),
            Command::JumpToX => self.go_to_step(self.step_at_x()),
            Command::Run => self.toggle_run(),
            Command::CopyCode => self.effects.copy = Some(self.settings().code.source()),

            Command::Quiz => self.quiz(),
            Command::NoneWins => self.change(|settings| settings.answer(Some(Reply::NoneWins))),
            Command::Retry => self.change(|settings| settings.answer(None)),
            Command::EndQuiz => self.end_quiz(),
            Command::Return => self.return_from_detour(),
            Command::Mistakes => self.interaction.shows_mistakes ^= true,
            Command::ShowStep => self.show_step(),

            Command::ZoomIn => self.zoom(zoom),
            Command::ZoomOut => self.zoom(1.0 / zoom),
            // The camera never zooms out beyond the whole tree.
            Command::Fit => self.zoom(0.0),

            _ => self.press_in_editor(command),
        }
        true
    }
}
