//! The one way in: an action goes to the part that it is about, the other parts follow the session, and a view
//! describes the result.

use super::action::{Action, Focus, HostError};
use super::board::Arrival;
use super::diagnosis::Diagnosis;
use super::editor::{self, Edit, Remark, tools};
use super::error::{CodedError, exact};
use super::keys::{self, Meaning};
use super::pointer::{self, Hit, Pointer};
use super::run::Replay;
use super::session::{Origin, Saved};
use super::settings::{Attributes, Marks, Name, Value};
use super::state::Widget;
use super::view::{self, Answer, Section, View};
use crate::draw::Point;
use crate::explain::{ErrorMessage, Mode, Move, Panel, Presenter};
use crate::notation::Fault;
use crate::tree::MAX_NODES;
use crate::tree::generate::{Family, generate};

/// In a larger tree, the moves of a replay could not be told apart.
const MOST_REPLAYED: u32 = 100;

impl Widget {
    /// Does an action. Without a view, nothing on screen has changed.
    pub fn dispatch(&mut self, action: Action) -> Option<View> {
        let was_replaying = self.run.replayed_moves().is_some();
        if !self.route(action) {
            return None;
        }
        // A replay has ended, so now there is a verdict to read aloud.
        if was_replaying && self.run.replayed_moves().is_none() {
            self.feedback.ask_to_speak();
        }
        Some(self.finish())
    }

    /// The host sets the tree to an array, in which NaN stands for a gap.
    pub fn set_array(&mut self, items: &[f64]) -> View {
        let refusal = self.session.set_array(items).err();
        self.editor.set_remark(refusal.map(|error| Remark::Error(error.message)));
        self.finish()
    }

    /// Goes back to a saved session. There is no view if its tree no longer reads.
    pub fn restore(&mut self, saved: Saved, keeps_lang: bool) -> Option<View> {
        if !self.session.reopen(saved, keeps_lang) {
            return None;
        }
        self.pointer = Pointer::default();
        self.editor.set_editing(false);
        Some(self.finish())
    }

    /// Says whether the action meant anything.
    fn route(&mut self, action: Action) -> bool {
        let lang = self.settings().lang;
        match action {
            Action::Configure(attributes) => self.configure(attributes),
            Action::CheckAttributes(others) => self.session.check_attributes(&others),
            Action::OfferChecker => self.has_checker = true,
            Action::Visit(attributes) => {
                self.session.visit_link(attributes);
                self.editor.set_editing(false);
            }
            Action::Cue(text) => self.pointer.point_at_cue(text.and_then(|text| Marks::read(&text))),
            Action::FollowCue(cue) => self.follow_cue(&cue),
            Action::AskCounts => self.session.ask_for_counts(),
            Action::Resize(size) => return self.board.resize(size),
            Action::Tick => self.tick(),
            Action::SkipReplay => self.run.end_replay(),
            Action::Error(HostError::NoClipboard) => {
                self.feedback.reject(lang.error(ErrorMessage::NoClipboard))
            }
            Action::Error(HostError::UnreadableFile) => self.refuse(lang.error(ErrorMessage::UnreadableFile)),
            Action::Error(HostError::TooLarge) => self.refuse(lang.fault(&Fault::TooMuchText)),

            Action::Press { command, is_repeat } if is_repeat && !command.repeats() => return false,
            Action::Press { command, .. } => return self.press(command),
            Action::Key { chord, focus } => return self.key(&chord, focus),
            Action::Mode(mode) => {
                self.session.choose_mode(mode);
                if mode == Mode::Steps {
                    self.feedback.effects.reveal = Some(Section::Steps);
                }
            }
            Action::Overlay(overlay) => self.session.change(|settings| settings.overlay = overlay),
            Action::Side(side) => self.session.change(|settings| settings.side = side),
            Action::Code(code) => self.session.change(|settings| settings.code = code),
            Action::Step(step) => self.run.go_to_step(&mut self.session, step),
            Action::Speed(speed) => self.run.set_speed(speed),
            Action::Pointed(pointed) => return self.pointer.point_in_panel(pointed),
            Action::Example(index) => return self.open_example(index),
            Action::Counts(counts) => {
                self.session.set_counts(counts);
                if self.session.count_question().is_some() {
                    self.feedback.ask_to_speak();
                }
                self.pointer.lift();
            }

            Action::Hover(at) => return !self.editor.is_editing() && self.pointer.hover(&self.board, at),
            Action::Tap { at, node, is_repeat } => return self.tap(at, node, is_repeat),
            Action::Focus(has_focus) => {
                let has_moved = self.pointer.show_cursor(&self.board, has_focus || self.editor.is_editing());
                self.board.reveal(self.pointer.cursor());
                return has_moved;
            }
            Action::Steer { by, factor, about } => self.steer(by, factor, Some(about)),
            Action::GoTo(text) => self.go_to_node(&text),
            Action::Fly(time) => return self.board.fly(time),

            Action::FinishWriting => self.editor.text_box.finish(&mut self.session),
            // The rest need the editor.
            _ if !self.settings().offers_editor() => return false,
            Action::Write { value, from, caret } => {
                let remark = self.editor.text_box.write(&mut self.session, value, from, caret);
                self.remark(remark);
                self.run.restart_timer();
            }
            Action::Open(text) if text.contains('\0') => self.refuse(lang.fault(&Fault::NotText)),
            Action::Open(text) => {
                let remark = editor::open(&mut self.session, text);
                self.remark(remark);
            }
            Action::ReadAs(notation) => tools::read_as(&mut self.session, notation),
            Action::Generate { family, size } => self.generate(family, size),
        }
        true
    }

    /// Lets the opponent move if it is their turn, and brings the other parts up to date with the session.
    pub(super) fn follow_session(&mut self) {
        self.session.let_opponent_move();
        let changes = self.session.take_changes();
        if changes.position {
            self.pointer.lift();
            self.feedback.forget_rejection();
            self.run.end_replay();
        }
        let effects = &mut self.feedback.effects;
        effects.changed_by_user |= changes.by_reader;
        effects.written.extend(changes.attributes);
        effects.written_tree = changes.tree_attribute.or(effects.written_tree.take());

        let text = self.session.document().current();
        if self.editor.follow(&self.session) && text.error().is_some() && !text.source().is_attribute {
            effects.reveal = Some(Section::Editor);
        }

        let Some(tree) = self.session.document().tree() else { return self.board.clear() };
        let presenter = Presenter { shown_moves: self.run.replayed_moves(), ..self.session.presenter() };
        // Outside editing, the other tree may be nothing like this one.
        let is_edited = self.editor.is_editing() && changes.tree == Some(Origin::Edit);
        let arrival = if is_edited { Arrival::InPlace } else { Arrival::Whole };
        self.board.show(tree, self.session.settings().state(), presenter, changes.tree.and(Some(arrival)));
    }

    /// Ends an action, and gives its view.
    fn finish(&mut self) -> View {
        self.follow_session();
        let report = self.board.diagram().map(|diagram| diagram.report(view::attention(self)));
        let panel = report.as_ref().map(|report| &report.panel);
        let can_search = matches!(panel, Some(Panel::Search { is_done: false, is_too_big: false, .. }));
        self.run.follow(&self.session, &self.board, can_search);
        if self.feedback.take_wish_to_speak()
            && let Some(report) = &report
        {
            self.feedback.announce(view::spoken(self, report));
        }
        let effects = self.feedback.take_effects();
        let view = view::build(self, report, effects);
        self.board.keep_picture(view.picture.clone());
        self.allowed = view.allowed.clone();
        if view.settings.is_some() {
            self.sent_settings = view.settings.clone();
        }
        view
    }

    fn configure(&mut self, attributes: Attributes) {
        if attributes.tree.is_some() {
            self.editor.set_remark(None);
        }
        self.session.configure(attributes);
        if self.sent_settings.as_ref() != Some(self.session.settings()) {
            self.feedback.fall_silent();
        }
    }

    fn follow_cue(&mut self, cue: &Attributes) {
        self.session.follow_cue(cue);
        self.follow_session();
        self.run.stop();
        if self.settings().mode == Mode::Play && cue.sets(Name::Moves) {
            self.run.start_replay(Replay::of_cue(self.settings().moves.len()));
        }
    }

    fn tick(&mut self) {
        self.run.restart_timer();
        if !self.editor.text_box.end_pause(&mut self.session) {
            self.run.tick(&mut self.session, &mut self.board);
        }
    }

    fn tap(&mut self, at: Point, node: Option<i32>, is_repeat: bool) -> bool {
        match node.map(Hit::Node).or_else(|| pointer::hit(&self.board, at)) {
            None if self.board.has_wedges() => self.steer(Point::default(), 4.0, Some(at)),
            None => return false,
            Some(_) if is_repeat => return false,
            Some(Hit::Slot(parent, side)) => self.edit(parent, Edit::Add(side)),
            Some(Hit::Node(node)) => {
                let selects = self.editor.is_editing();
                self.pointer.note_click(node);
                if selects {
                    self.pointer.select(Some(node));
                }
                if !selects || self.settings().x.is_none() {
                    self.play(Move::Pick(node));
                }
            }
        }
        true
    }

    /// False leaves the key to the browser.
    fn key(&mut self, chord: &str, focus: Focus) -> bool {
        let context = keys::Context {
            focus,
            has_editor: self.settings().offers_editor(),
            is_editing: self.editor.is_editing(),
            is_stepping: self.board.explanation().is_some_and(|explanation| explanation.trace().is_some()),
        };
        match (keys::meaning(chord, context), self.pointer.cursor_or_start(&self.board)) {
            (Some(Meaning::Offer(command)), _) => return self.press(command),
            (Some(Meaning::Press(command)), _) => {
                self.press(command);
            }
            (None, _) | (_, None) => return false,
            (Some(Meaning::Zoom(factor)), _) => self.zoom(factor),
            (Some(Meaning::MoveCursor(direction)), _) => {
                self.pointer.move_cursor(&self.board, direction);
                self.board.reveal(self.pointer.cursor());
            }
            (Some(Meaning::Pick), Some(cursor)) => {
                self.pointer.select(Some(cursor));
                self.play(Move::Pick(cursor));
            }
            (Some(Meaning::Edit(edit)), Some(cursor)) => {
                self.edit(cursor, edit);
                // Unlike a click, a key leaves the cursor where it is, ready for the other child.
                if matches!(edit, Edit::Add(_)) {
                    self.pointer.select(Some(cursor));
                }
            }
        }
        true
    }

    /// Makes a move, or says why the rules forbid it.
    pub(super) fn play(&mut self, chosen: Move) {
        // The picture is behind the position, so the click was meant for another. It skips to the end.
        if self.run.replayed_moves().is_some() && self.settings().state().is_game() {
            return self.run.end_replay();
        }
        let y = self.settings().y;
        if let Err(error) = self.session.play(chosen) {
            return self.feedback.reject(CodedError::of_state(error, self.settings().lang).message);
        }
        if self.settings().y != y
            && let Some(correct) = self.replay_answer()
        {
            self.feedback.effects.answer = Some(Answer { y: self.settings().y, correct });
        }
    }

    /// If a question has been answered, says whether rightly, and plays out the game that shows it.
    pub(super) fn replay_answer(&mut self) -> Option<bool> {
        self.follow_session();
        let explanation = self.board.explanation()?;
        let Panel::Outcome { correct, score } = explanation.report().panel else { return None };
        let n = explanation.tree().size();
        if score.is_some() && n <= MOST_REPLAYED {
            self.run.start_replay(Replay::of_answer(n as usize - 2));
        }
        correct
    }

    /// Edits the tree at a node, and selects the node to go on from.
    pub(super) fn edit(&mut self, node: i32, edit: Edit) {
        let Some(selected) = tools::edit(&mut self.session, node, edit) else { return };
        self.follow_session();
        self.pointer.select(Some(selected));
        self.board.reveal(Some(selected));
    }

    fn steer(&mut self, by: Point, factor: f64, about: Option<Point>) {
        self.pointer.lift();
        self.board.steer(by, factor, about);
    }

    pub(super) fn zoom(&mut self, factor: f64) {
        self.steer(Point::default(), factor, None);
    }

    fn go_to_node(&mut self, text: &str) {
        let value = pointer::typed_value(text);
        if let Some(node) = self.board.node(value) {
            self.board.plan_flight(node);
            self.pointer.select(value);
            self.feedback.forget_rejection();
            self.feedback.effects.starts_flight = true;
            self.feedback.effects.reveal = Some(Section::Stage);
        } else if !text.trim().is_empty() {
            self.feedback.reject(self.settings().lang.error(ErrorMessage::NoSuchNode(text.trim())));
        }
    }

    /// Opens the smallest case that exposes a listed mistake.
    fn open_example(&mut self, index: usize) -> bool {
        let exposure = Diagnosis::of(&self.session).and_then(|it| it.exposures.get(index).copied());
        let Some(exposure) = exposure else { return false };
        if self.settings().fixed {
            return false;
        }
        let (text, x) = exposure.mistake.smallest_case();
        let Ok(tree) = text.parse() else { return false };
        self.session.visit_example(tree, x);
        true
    }

    fn generate(&mut self, family: Family, size: f64) {
        let size = exact(size).and_then(|size| u32::try_from(size).ok()).unwrap_or(0);
        let Some(tree) = generate(family, size, self.rng.u64(..)) else {
            return self.refuse(self.settings().lang.error(ErrorMessage::BadSize(MAX_NODES as u32)));
        };
        tools::replace_tree(&mut self.session, tree);
        self.feedback.effects.reveal = Some(Section::Stage);
    }

    /// Shows an error under the box. The text and the picture stay.
    fn refuse(&mut self, message: String) {
        self.remark(Some(Remark::Error(message)));
    }

    /// Brings into view what came of a paste or a file.
    fn remark(&mut self, remark: Option<Remark>) {
        if remark.is_some() {
            self.feedback.effects.reveal = Some(Section::Editor);
        } else if !self.session.document().current().source().is_draft && self.session.case().shows_mistakes {
            self.feedback.effects.reveal = Some(Section::Diagnosis);
        }
        self.editor.set_remark(remark);
    }
}
