//! The text box: which part of the document it shows, and what a change in it does to the whole.

use std::ops::Range;

use super::paste::{Outcome, Remark, paste};
use crate::notation::ParseError;
use crate::widget::session::{Document, Origin, Parsed, Session, Source};

/// A text box with more than this in it makes the whole page slow, so a longer text shows only a part.
const LONGEST_SHOWN: usize = 100_000;
const PART_SHOWN: usize = 600;
/// How much of the part lies before an error.
const CONTEXT_BEFORE: usize = 60;
/// The most bytes that one key deletes.
const ONE_CHARACTER: usize = 4;
/// Parsing more bytes than this could hold up the next key, so it waits for a pause.
const LONGEST_READ_AT_ONCE: usize = 20_000;
const READ_DELAY_MS: f64 = 500.0;
/// How long an error at the caret waits, since it may be a word half typed.
const ERROR_DELAY_MS: f64 = 1500.0;

#[derive(Default)]
pub(crate) struct TextBox {
    /// The revision of the document that the rest is about.
    revision: u32,
    /// The bytes that the box shows.
    part: Range<usize>,
    /// A run of keystrokes is one step for undo.
    is_typing: bool,
    /// The error is shown only after a pause.
    is_error_deferred: bool,
}

/// A change in the box, in terms of the whole text.
struct Splice {
    text: String,
    inserted: Range<usize>,
    /// How many bytes went.
    removed: usize,
    /// Whether nothing of the old text is left.
    is_total: bool,
    /// Where the shown part now lies.
    part: Range<usize>,
}

impl TextBox {
    /// Says whether the text is another than the box knew. Of a long one it shows the start, or the place of its error.
    pub(super) fn follow(&mut self, document: &Document) -> bool {
        if self.revision == document.revision() {
            return false;
        }
        let text = document.text();
        let boundary =
            |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let error_at = document.current().error().map_or(0, |error| error.span.start);
        let start = boundary(error_at.saturating_sub(CONTEXT_BEFORE));
        let part =
            if text.len() > LONGEST_SHOWN { start..boundary(start + PART_SHOWN) } else { 0..text.len() };
        *self = Self { revision: document.revision(), part, ..Self::default() };
        true
    }

    /// The box now holds `value`. What stands between `from` and `caret`, as JavaScript counts, is new.
    ///
    /// More than one character at once is a paste, however it came.
    pub fn write(
        &mut self,
        session: &mut Session,
        value: String,
        from: usize,
        caret: usize,
    ) -> Option<Remark> {
        let inserted = byte_offset(&value, from.min(caret))..byte_offset(&value, caret);
        let is_keystroke = value[inserted.clone()].chars().nth(1).is_none();
        if !is_keystroke && let Outcome::Done(remark) = paste(session, value[inserted.clone()].into()) {
            return remark;
        }
        let splice = self.splice(session.document().text(), value, inserted);
        if !is_keystroke && splice.text == session.document().text() {
            return Some(Remark::Unchanged);
        }
        self.edit(session, splice, is_keystroke);
        None
    }

    fn edit(&mut self, session: &mut Session, splice: Splice, is_keystroke: bool) {
        let Splice { text, inserted, removed, is_total, part } = splice;
        let continues = is_keystroke && removed <= ONE_CHARACTER && self.is_typing;
        if !continues {
            session.record();
        }
        let mut source = Source { is_draft: is_keystroke, ..Source::new(text) };
        if !is_total {
            let old = session.document().current().source();
            let first = inserted.end - source.text[inserted.clone()].trim_start().len();
            let run = old.edited.filter(|&(start, end)| continues && (start..=end).contains(&inserted.start));
            source.edited = Some((run.map_or(first, |(start, _)| start), inserted.end));
            source.notation = old.notation;
            source.case = old.case;
        }
        let was_wrong = self.shown_error(session.document()).is_some();
        let waits = is_keystroke && source.text.len() > LONGEST_READ_AT_ONCE;
        session.load(if waits { Parsed::unread(source) } else { Parsed::new(source) }, Origin::Edit);
        if !is_keystroke && part.len() > LONGEST_SHOWN {
            // Too long to show as it is, so `follow` chooses a part.
            return;
        }
        *self = Self {
            revision: session.document().revision(),
            part,
            is_typing: is_keystroke,
            is_error_deferred: false,
        };
        if is_keystroke && let Some(error) = self.shown_error(session.document()) {
            let is_behind_caret = error.span.end + 1 < inserted.end;
            self.is_error_deferred = !(was_wrong && is_behind_caret);
        }
    }

    /// The reader has left the box, so the text must now be complete.
    pub fn finish(&mut self, session: &mut Session) {
        let source = session.document().current().source();
        if source.is_draft {
            self.reread(session, Source { is_draft: false, ..source.clone() });
        }
        self.is_typing = false;
        self.is_error_deferred = false;
    }

    /// How long a pause in typing the box waits for, to read its text or to show its error.
    pub fn pause(&self, document: &Document) -> Option<f64> {
        if self.is_typing && document.current().is_unread() {
            Some(READ_DELAY_MS)
        } else {
            self.is_error_deferred.then_some(ERROR_DELAY_MS)
        }
    }

    /// Says whether the box was waiting for it.
    pub fn end_pause(&mut self, session: &mut Session) -> bool {
        if self.pause(session.document()).is_none() {
            return false;
        }
        let current = session.document().current();
        if current.is_unread() {
            self.reread(session, current.source().clone());
        }
        self.is_error_deferred = false;
        true
    }

    fn reread(&mut self, session: &mut Session, source: Source) {
        session.load(Parsed::new(source), Origin::Edit);
        self.revision = session.document().revision();
    }

    pub fn shown_error<'a>(&self, document: &'a Document) -> Option<&'a ParseError> {
        let error = document.current().error()?;
        // A text without a tree is only unfinished, until the reader leaves the box.
        let is_unfinished = self.is_typing && error.fault.code() == "empty";
        (!self.is_error_deferred && !is_unfinished).then_some(error)
    }

    pub fn is_shortened(&self, document: &Document) -> bool {
        self.part.len() < document.text().len()
    }

    pub fn show_whole(&mut self, document: &Document) {
        self.part = 0..document.text().len();
    }

    /// The shown part before, within and after a span, with the line ends that a text box has.
    pub fn around(&self, document: &Document, span: Range<usize>) -> [String; 3] {
        let Range { start, end } = self.part;
        let [from, to] = [span.start, span.end].map(|at| at.clamp(start, end));
        [start..from, from..to, to..end]
            .map(|piece| plain_lines(document.text().get(piece).unwrap_or_default()))
    }

    /// Replacing all of a shown part replaces the whole text, since that is what Select All must mean.
    fn splice(&self, old: &str, value: String, inserted: Range<usize>) -> Splice {
        let kept = value.len() - inserted.len();
        if kept == 0 {
            return Splice {
                part: inserted.clone(),
                inserted,
                removed: old.len(),
                is_total: true,
                text: value,
            };
        }
        let Range { start, end } = self.part;
        Splice {
            text: [&old[..start], &value, &old[end..]].concat(),
            inserted: start + inserted.start..start + inserted.end,
            removed: plain_lines(&old[start..end]).len().saturating_sub(kept),
            is_total: false,
            part: start..start + value.len(),
        }
    }
}

fn plain_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn byte_offset(text: &str, utf16_offset: usize) -> usize {
    let mut units = 0;
    let reached = text.char_indices().find(|&(_, c)| {
        units += c.len_utf16();
        units > utf16_offset
    });
    reached.map_or(text.len(), |(at, _)| at)
}
