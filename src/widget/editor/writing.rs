//! Typing and pasting in the text box, and the other ways to bring a whole tree.

use std::ops::Range;

use super::adopt::Viewpoint;
use super::text_box::Splice;
use crate::explain::words::ErrorMessage;
use crate::explain::{Mode, Reply};
use crate::notation::{self, Case, Fault, Notation, Note, Options};
use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, edit};
use crate::widget::board::{Board, Source, is_failed_submission, lone_case};
use crate::widget::error::exact;
use crate::widget::settings::Name;
use crate::widget::state::Widget;
use crate::widget::view::Section;

/// The most bytes that one key deletes.
const ONE_CHARACTER: usize = 4;
/// A paste looks through this many of the text's cases for its own.
const CASES_TRIED: usize = 8;

impl Widget {
    pub(in crate::widget) fn write(&mut self, value: String, from: usize, caret: usize) {
        let Splice { text, inserted, removed, is_total, part } =
            self.editor.text_box.splice(value, from, caret);
        let is_keystroke = text[inserted.clone()].chars().nth(1).is_none();
        if !(is_keystroke && removed <= ONE_CHARACTER && self.editor.text_box.is_typing) {
            self.record();
        }
        let fresh = Source::new(text);
        let source =
            if is_total { fresh } else { Source { text: fresh.text, ..self.editor.text_box.source.clone() } };

        if is_keystroke {
            let was_wrong = self.editor.text_box.error.is_some() && !self.editor.text_box.error_deferred;
            self.enter(source, true, false);
            let text_box = &mut self.editor.text_box;
            let is_behind_caret = text_box.error.as_ref().is_some_and(|it| it.span.end + 1 < inserted.end);
            // A text without a tree is only unfinished, until the reader leaves the box.
            text_box.error.take_if(|error| error.fault.code() == "empty");
            text_box.error_deferred = text_box.error.is_some() && !(was_wrong && is_behind_caret);
            text_box.is_typing = true;
            text_box.part = part;
            self.effects.reveal = None;
            self.run.restart_timer();
        } else if is_total {
            self.bring(source);
        } else {
            self.paste(source, inserted, removed > 0);
        }
    }

    /// A paste into a text changes that text, unless it is a complete case that the text makes no use of.
    fn paste(&mut self, source: Source, inserted: Range<usize>, had_selection: bool) {
        let piece = Source::new(source.text[inserted.clone()].into());
        let is_within_tree = self.board.as_ref().is_some_and(|board| {
            board.case.span.start < inserted.start && inserted.start < board.case.span.end
        });
        let is_complete = piece.read(false).is_ok_and(|Case { reading, span, .. }| {
            let is_bracketed = piece.text[span.clone()].starts_with(['[', '【']);
            let is_code = piece.text[span].contains(['(', '{']) && reading.tree.size() > 1;
            reading.x.is_some() || is_bracketed || (is_code && !is_within_tree)
        });
        let holds_piece = |source: &Source| {
            source
                .read(false)
                .is_ok_and(|Case { span, .. }| span.start < inserted.end && inserted.start < span.end)
        };
        if !is_complete || holds_piece(&source) {
            self.enter(source, false, false);
        } else if had_selection {
            let its_case = (0..CASES_TRIED).map(|case| Source { case, ..source.clone() }).find(holds_piece);
            self.enter(its_case.unwrap_or(source), false, true);
        } else {
            self.bring(piece);
        }
    }

    pub(in crate::widget) fn open(&mut self, text: String) {
        let source = Source::new(text);
        if source.text.contains('\0') {
            return self.show_editor_error(self.words().fault(&Fault::NotText));
        }
        self.record();
        self.bring(source);
    }

    pub(super) fn choose_case(&mut self, case: usize) {
        self.record();
        self.enter(Source { case, ..self.editor.text_box.source.clone() }, false, true);
    }

    pub(in crate::widget) fn generate(&mut self, family: Family, size: f64) {
        let size = exact(size).and_then(|size| u32::try_from(size).ok()).unwrap_or(0);
        let Some(tree) = generate(family, size, self.next_seed()) else {
            return self.show_editor_error(self.words().error(ErrorMessage::BadSize(MAX_NODES as u32)));
        };
        self.record();
        self.leave_detour();
        let x = self.x().filter(|&x| tree.node(x).is_ok());
        self.adopt(lone_case(tree), None, Viewpoint::Whole, |settings| settings.start_at(x));
        self.effects.reveal = Some(Section::Stage);
    }

    pub(in crate::widget) fn read_as(&mut self, notation: Notation) {
        self.record();
        self.enter(Source { notation: Some(notation), ..self.editor.text_box.source.clone() }, false, false);
    }

    pub(super) fn renumber(&mut self) {
        self.record();
        if self.editor.text_box.error.is_none() {
            return self.renumber_board();
        }
        let source = self.editor.text_box.source.clone();
        let options = Options { notation: source.notation, renumber: true, draft: true };
        match notation::read_case(&source.text, options, source.case) {
            // With repeated values, no value says which node x is.
            Ok(case) => {
                self.adopt(lone_case(case.reading.tree), None, Viewpoint::Whole, |it| it.start_at(None))
            }
            Err(error) => self.editor.text_box.hold(source, Some(error)),
        }
    }

    /// x and the game stay on their nodes.
    fn renumber_board(&mut self) {
        let Some(board) = &self.board else { return };
        let (old, state) = (board.tree().clone(), board.explanation().state().clone());
        let new = edit::renumber(&old);
        let renamed = |value| old.node(value).map_or(value, |node| new.value(node));
        self.reader.cursor = self.reader.cursor.map(renamed);
        self.adopt(lone_case(new.clone()), None, Viewpoint::Kept, |settings| {
            settings.x = state.x.map(renamed);
            settings.y = state.y.map(|y| if let Reply::Node(y) = y { Reply::Node(renamed(y)) } else { y });
            settings.moves = state.moves.into_iter().map(renamed).collect();
        });
    }

    /// A whole new text.
    fn bring(&mut self, source: Source) {
        self.leave_detour();
        self.enter(source, false, true);
    }

    /// Reads a text into the box. `is_new_case` lets its x win over the reader's even where it named that before.
    fn enter(&mut self, source: Source, is_draft: bool, is_new_case: bool) {
        let named_before = self.board.as_ref().and_then(Board::named_x).filter(|_| !is_new_case);
        let present = self.x();
        self.make_room_for(&source);
        let case = match source.read(is_draft) {
            Ok(case) => case,
            Err(error) => {
                self.editor.text_box.hold(source, Some(error));
                self.editor.other_error = None;
                self.effects.reveal = Some(Section::Editor);
                return;
            }
        };
        let (tree, notes) = (&case.reading.tree, &case.reading.notes);
        let named = case.reading.x.map(|x| tree.value(x));
        // While typing, x can leave the tree for a keystroke or two.
        let earlier = present.or(self.x_before_typing().filter(|_| is_draft));
        let is_contradicted = notes.iter().any(|note| matches!(note, Note::XAbsent(_)));
        let kept = earlier.filter(|&x| tree.node(x).is_ok() && !is_contradicted);
        let x = if named == named_before { kept.or(named) } else { named.or(kept) };

        let is_same_game = self.tree() == Some(tree) && x == present;
        if is_new_case || case.expected.is_some() {
            self.reader.shows_mistakes = is_failed_submission(&case);
        }
        let opens_mistakes = is_new_case && self.reader.shows_mistakes;
        self.adopt(case, Some(source), Viewpoint::Whole, |settings| {
            settings.x = x;
            if !is_same_game {
                settings.start_at(x);
            }
            if opens_mistakes {
                settings.mode = Mode::Regions;
                settings.predict = false;
            }
        });
    }

    fn x_before_typing(&self) -> Option<i32> {
        let setting =
            self.editor.history.latest()?.settings.iter().find(|setting| setting.name == Name::X)?;
        setting.text.as_ref()?.parse().ok()
    }
}
