//! When each command is allowed, and what it does.

use super::action::Command;
use super::settings::Control;
use super::state::{HintStage, Widget};
use crate::draw::Picture;
use crate::explain::{self, Panel, Reply, Seat};
use crate::notation;
use crate::tree::Side;

impl Widget {
    pub(super) fn allows(&self, command: Command, panel: Option<&Panel>, picture: Option<&Picture>) -> bool {
        use Command::*;
        let (settings, step) = (self.settings(), self.shown_step());
        let game = panel.filter(|_| self.transient.replayed_moves.is_none());
        let took_only_x = settings.moves.is_empty() && (settings.side == Seat::Red || settings.y.is_none());
        let can_take_back = !(settings.fixed && took_only_x);
        let has_hint_left = !matches!(self.transient.hint, HintStage::Node(_));
        match (command, panel, game) {
            (Return, ..) => self.editor.detour().is_some(),
            (Quiz, ..) => !settings.fixed && (settings.predict || settings.offers_overlay()),
            (EndQuiz, ..) => {
                !settings.fixed && settings.predict && settings.controls.contains(Control::Overlay)
            }
            (NoneWins, Some(Panel::Question), _) | (Retry, Some(Panel::Outcome { .. }), _) => true,
            (Mistakes, ..) => self.offers_mistakes(),
            (ShowStep, ..) => self.offers_mistakes() && settings.controls.contains(Control::Modes),
            (ZoomIn, ..) => picture.is_some_and(|picture| picture.can_zoom_in),
            (ZoomOut | Fit, ..) => picture.is_some_and(|picture| picture.can_zoom_out),

            (UndoMove | Restart, _, Some(Panel::Play { can_undo: true, .. })) => can_take_back,
            (RedoMove, _, Some(Panel::Play { .. })) => !self.transient.undone.is_empty(),
            (Hint, _, Some(Panel::Play { hint: Some(_), .. })) => has_hint_left,
            (PlayOut, _, Some(Panel::Play { can_play_out, .. })) => *can_play_out,

            (FirstStep | StepBack, Some(Panel::Steps { .. }), _) => step > 0,
            (StepForward | LastStep, Some(Panel::Steps { last, .. }), _) => step < *last,
            (JumpToX, Some(Panel::Steps { at_x, .. }), _) => step != *at_x,
            (Run | CopyCode, Some(Panel::Steps { .. }), _) => true,
            (Run, Some(Panel::Search { is_done, .. }), _) => !is_done,

            _ => settings.offers_editor() && self.editor_allows(command),
        }
    }

    /// False if the command is not allowed.
    pub(super) fn press(&mut self, command: Command) -> bool {
        if !self.last_view.allowed.contains(&command) {
            return false;
        }
        let (step, zoom) = (self.shown_step(), if self.has_wedges() { 3.0 } else { 1.6 });
        let cursor = self.interaction.cursor.unwrap_or_default();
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
            Command::Edit => self.toggle_editing(),
            Command::AddLeft => self.add_child(cursor, Side::Left),
            Command::AddRight => self.add_child(cursor, Side::Right),
            Command::Swap => self.swap_sides(cursor),
            Command::Remove => self.remove_subtree(cursor),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Tools => self.toggle_tools(),
            Command::EarlierCase => self.move_to_case(-1),
            Command::LaterCase => self.move_to_case(1),
            Command::Renumber => self.renumber(),
            Command::WholeText => self.editor.show_whole_text(),
            Command::CopyTestcase => {
                self.effects.copy = self.case().map(|(tree, x)| notation::testcase(tree, x))
            }
        }
        true
    }
}
