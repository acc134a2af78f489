//! The one way in: an action changes the settings, the board follows them, and a view describes the result.
//!
//! A move is first tried on the board, which knows the rules, and its outcome is then written to the settings.

use super::action::{Action, HostError};
use super::board::Board;
use super::settings::{Marks, Settings, Value};
use super::state::{TreeText, Widget};
use super::view::{Answer, View};
use crate::explain::{ErrorMessage, Mode, Panel, Report, Seat};
use crate::notation::Fault;

impl Widget {
    /// Does an action. Without a view, nothing on screen has changed.
    pub fn dispatch(&mut self, action: Action) -> Option<View> {
        self.handle(action).then(|| self.finish())
    }

    /// Says whether the action meant anything.
    fn handle(&mut self, action: Action) -> bool {
        let lang = self.lang();
        match action {
            Action::Configure(settings) => self.configure(settings),
            Action::Visit(settings) => self.visit_link(settings),
            Action::Cue(text) => self.interaction.cue = text.and_then(|text| Marks::read(&text.into())),
            Action::FollowCue { settings, replays } => self.follow_cue(&settings, replays),
            Action::Resize(size) => return self.resize(size),
            Action::Tick => self.tick(),
            Action::Error(HostError::NoClipboard) => self.reject(lang.error(ErrorMessage::NoClipboard)),
            Action::Error(HostError::UnreadableFile) => {
                self.show_editor_error(lang.error(ErrorMessage::UnreadableFile))
            }
            Action::Error(HostError::TooLarge) => self.show_editor_error(lang.fault(&Fault::TooMuchText)),

            Action::Press { command, is_repeat } if is_repeat && !command.repeats() => return false,
            Action::Press { command, .. } => return self.press(command),
            Action::Key { chord, focus } => return self.key(&chord, focus),
            Action::Mode(mode) => self.choose_mode(mode),
            Action::Overlay(overlay) => self.change(|settings| settings.overlay = overlay),
            Action::Side(side) => self.change(|settings| settings.side = side),
            Action::Code(code) => self.change(|settings| settings.code = code),
            Action::Step(step) => self.go_to_step(step),
            Action::Speed(speed) => self.run.speed = speed,
            Action::Pointed(pointed) if pointed == self.transient.pointed => return false,
            Action::Pointed(pointed) => self.transient.pointed = pointed,
            Action::Example(index) => self.open_example(index),
            Action::Counts(counts) => self.set_counts(counts),

            Action::Hover(at) => return self.hover(at),
            Action::Tap { at, node, is_repeat } => return self.tap(at, node, is_repeat),
            Action::Focus(has_focus) => return self.focus(has_focus),
            Action::Steer { by, factor, about } => self.steer(by, factor, Some(about)),
            Action::GoTo(text) => self.go_to_node(&text),
            Action::Fly(time) => return self.board.as_mut().is_some_and(|board| board.fly(time)),

            Action::FinishWriting => self.editor.finish_writing(),
            // The rest need the editor.
            _ if !self.settings().offers_editor() => return false,
            Action::Write { value, from, caret } => self.write(value, from, caret),
            Action::Open(text) => self.open(text),
            Action::ReadAs(notation) => self.read_as(notation),
            Action::Generate { family, size } => self.generate(family, size),
        }
        true
    }

    /// Brings everything up to date with the settings, and gives the view.
    pub(super) fn finish(&mut self) -> View {
        self.update_board();
        let settings = self.effective_settings();
        let report = self.board.as_ref().map(|board| board.diagram.report(self.attention()));
        self.run.follow((self.tree_id, settings.x, settings.mode, settings.predict));
        if let Some(report) = &report {
            // A search that the settings call finished runs by itself.
            let can_search = matches!(report.panel, Panel::Search { is_done: false, is_too_big: false, .. });
            self.run.is_running |= settings.searched && can_search;
            if self.effects.changed_by_user {
                self.tell_of(report, &settings);
            }
        }
        let mut effects = std::mem::take(&mut self.effects);
        effects.written.extend(self.settings.take_unreported());

        let view = self.view(report, &settings, effects);
        self.last_view.picture = view.picture.clone();
        self.last_view.allowed = view.allowed.clone();
        self.last_view.settings = Some(settings);
        view
    }

    fn update_board(&mut self) {
        if self.tree_text == TreeText::Unread {
            self.read_tree_from_host();
        }
        if self.board.is_none()
            && let Some(case) = self.editor.last_valid_case()
        {
            self.board = Some(Board::new(case, self.state(), self.window, None));
        }
        self.end_quiz_layers();
        let mut state = self.state();
        if let Some(moves) = self.transient.replayed_moves {
            state.moves.truncate(moves);
            state.side = Seat::Both;
        }
        let Some(board) = &mut self.board else { return };
        let settings = self.settings.get();
        board.show(settings, state);
        self.editor.is_editing &= settings.offers_editor() && settings.is_counting();
        let is_valid = board.error.is_none()
            && self.settings.invalid().next().is_none()
            && self.transient.replayed_moves.is_none();
        if settings.mode == Mode::Play && is_valid && self.tree_text != TreeText::Wrong {
            // The opponent may have moved.
            let game = board.explanation().state().clone();
            self.keep_x_explicit(game.x);
            self.settings.change(|settings| settings.set_game(game));
        }
    }

    /// Tells a screen reader and the host what the reader's action led to.
    fn tell_of(&mut self, Report { headline, detail, answer, panel, .. }: &Report, settings: &Settings) {
        let answer = answer.map(|answer| answer.to_string()).unwrap_or_default();
        let told = match panel {
            Panel::Play { .. } => self.lang().paragraph(&[detail, headline, &answer]),
            Panel::Steps { .. } => self.lang().paragraph(&[headline, &answer]),
            _ => self.lang().paragraph(&[headline, detail, &answer]),
        };
        self.announce(self.explanation().and_then(|it| settings.neutral_title(it)).unwrap_or(told));

        if let Panel::Outcome { correct, .. } = *panel
            && let Some(before) = &self.last_view.settings
            && before.y != settings.y
            && before.tree == settings.tree
        {
            self.effects.answer = Some(Answer { y: settings.y, correct });
        }
    }
}
