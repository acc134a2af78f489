//! Typing and pasting in the text box, and the other ways to bring a whole tree.

use super::adopt::Viewpoint;
use super::text_box::Splice;
use crate::explain::{ErrorMessage, Mode, Reply};
use crate::notation::{self, Fault, Notation, Note, Options, Reading};
use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, edit};
use crate::widget::board::{Board, Source};
use crate::widget::error::exact;
use crate::widget::settings::Name;
use crate::widget::state::Widget;
use crate::widget::view::Section;

/// The most bytes that one key deletes.
const ONE_CHARACTER: usize = 4;
const LONGEST_RESULT: usize = 100_000;

impl Widget {
    pub fn write(&mut self, value: String, from: usize, caret: usize) {
        let Splice { text, inserted, removed, is_total, part } =
            self.editor.text_box.splice(value, from, caret);
        let is_keystroke = text[inserted.clone()].chars().nth(1).is_none();
        let continues = is_keystroke && removed <= ONE_CHARACTER && self.editor.text_box.is_typing;
        if !continues {
            self.record();
        }
        let mut source = Source::new(text);
        if !is_total {
            let old = &self.editor.text_box.source;
            let first = inserted.end - source.text[inserted.clone()].trim_start().len();
            let run = old.edited.filter(|&(start, end)| continues && (start..=end).contains(&inserted.start));
            source.edited = Some((run.map_or(first, |(start, _)| start), inserted.end));
            source.notation = old.notation;
            source.case = old.case;
        }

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
            // If a case was pasted beside others, it is the one that the reader means.
            let pasted = source.find_case(|case| inserted.contains(&case.span.start));
            self.enter(Source { case: pasted.unwrap_or(source.case), ..source }, false, pasted.is_some());
        }
    }

    pub fn open(&mut self, text: String) {
        let source = Source::new(text);
        if source.text.contains('\0') {
            return self.show_editor_error(self.lang().fault(&Fault::NotText));
        }
        self.record();
        self.bring(source);
    }

    pub fn move_to_case(&mut self, by: isize) {
        let case = self.board.as_ref().map_or(0, |board| board.case.index).saturating_add_signed(by);
        self.record();
        self.enter(Source { case, ..self.editor.text_box.source.clone() }, false, true);
    }

    pub fn generate(&mut self, family: Family, size: f64) {
        let size = exact(size).and_then(|size| u32::try_from(size).ok()).unwrap_or(0);
        let Some(tree) = generate(family, size, self.next_seed()) else {
            return self.show_editor_error(self.lang().error(ErrorMessage::BadSize(MAX_NODES as u32)));
        };
        self.record();
        self.abandon_detour();
        let x = self.x().filter(|&x| tree.node(x).is_ok());
        self.adopt(Reading::from(tree), None, Viewpoint::Whole, |settings| settings.start_at(x));
        self.effects.reveal = Some(Section::Stage);
    }

    pub fn read_as(&mut self, notation: Notation) {
        self.record();
        self.enter(Source { notation: Some(notation), ..self.editor.text_box.source.clone() }, false, false);
    }

    pub fn renumber(&mut self) {
        self.record();
        if self.editor.text_box.error.is_none() {
            return self.renumber_board();
        }
        let source = self.editor.text_box.source.clone();
        let options = Options { notation: source.notation, renumber: true, draft: true };
        match notation::read_case(&source.text, options, source.case) {
            // With repeated values, no value says which node x is.
            Ok(case) => self.adopt(Reading::from(case.tree), None, Viewpoint::Whole, |it| it.start_at(None)),
            Err(error) => self.editor.text_box.hold(source, Some(error)),
        }
    }

    /// x and the game stay on their nodes.
    fn renumber_board(&mut self) {
        let Some(board) = &self.board else { return };
        let (old, state) = (board.tree().clone(), board.explanation().state().clone());
        let new = edit::renumber(&old);
        let renamed = |value| old.node(value).map_or(value, |node| new.value(node));
        self.interaction.cursor = self.interaction.cursor.map(renamed);
        self.adopt(Reading::from(new.clone()), None, Viewpoint::Kept, |settings| {
            settings.x = state.x.map(renamed);
            settings.y = state.y.map(|y| if let Reply::Node(y) = y { Reply::Node(renamed(y)) } else { y });
            settings.moves = state.moves.into_iter().map(renamed).collect();
        });
    }

    /// A whole new text. Of several results, the reader means the one that failed.
    fn bring(&mut self, source: Source) {
        self.abandon_detour();
        // A long text is not read twice for this: no result holds so much.
        let failed =
            if source.text.len() < LONGEST_RESULT { source.find_case(Reading::has_failed) } else { None };
        self.enter(Source { case: failed.unwrap_or(0), ..source }, false, true);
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
        let (tree, notes) = (&case.tree, &case.notes);
        let named = case.x.map(|x| tree.value(x));
        // While typing, x can leave the tree for a keystroke or two.
        let earlier = present.or(self.x_before_typing().filter(|_| is_draft));
        let is_contradicted = notes.iter().any(|note| matches!(note, Note::XAbsent(_)));
        let kept = earlier.filter(|&x| tree.node(x).is_ok() && !is_contradicted);
        let x = if named == named_before { kept.or(named) } else { named.or(kept) };

        let is_same_game = self.tree() == Some(tree) && x == present;
        if is_new_case || case.expected.is_some() {
            self.interaction.shows_mistakes = case.has_failed();
        }
        let opens_mistakes = is_new_case && self.interaction.shows_mistakes;
        let text_lacks_x =
            named.is_none() && !is_contradicted && (is_new_case || self.interaction.text_lacks_x);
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
        self.interaction.text_lacks_x = text_lacks_x;
    }

    fn x_before_typing(&self) -> Option<i32> {
        self.editor.history.past.last()?.setting(Name::X)?.text.as_ref()?.parse().ok()
    }
}
