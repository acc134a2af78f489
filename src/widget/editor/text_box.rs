//! The text as the reader gave it. The settings hold the same tree in its stored form.

use std::ops::Range;

use crate::notation::ParseError;
use crate::widget::board::Source;

/// A text box with more than this in it makes the whole page slow, so a longer text shows only a part.
const LONGEST_SHOWN: usize = 100_000;
const PART_SHOWN: usize = 600;
/// How much of the part lies before an error.
const CONTEXT_BEFORE: usize = 60;

#[derive(Default)]
pub(in crate::widget) struct TextBox {
    pub source: Source,
    /// Why the text is no tree.
    pub error: Option<ParseError>,
    /// The error may be a word half typed, so it is shown only after a pause.
    pub error_deferred: bool,
    /// A run of keystrokes is one step for undo.
    pub is_typing: bool,
    /// The bytes that the box shows.
    pub part: Range<usize>,
}

/// A change in the box, in terms of the whole text.
pub(super) struct Splice {
    pub text: String,
    pub inserted: Range<usize>,
    /// How many bytes went.
    pub removed: usize,
    /// Whether nothing of the old text is left.
    pub is_total: bool,
    /// Where the shown part now lies.
    pub part: Range<usize>,
}

impl TextBox {
    /// Takes a text, and of a long one shows the start, or the place of its error.
    pub fn hold(&mut self, source: Source, error: Option<ParseError>) {
        let text = source.text.as_str();
        let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at));
        let error_at = error.as_ref().map_or(0, |error| error.span.start);
        let start = boundary(error_at.saturating_sub(CONTEXT_BEFORE)).unwrap_or(0);
        let end = boundary(start + PART_SHOWN).unwrap_or(0);
        let part = if text.len() > LONGEST_SHOWN { start..end } else { 0..text.len() };
        *self = Self { source, error, part, ..Self::default() };
    }

    pub fn is_shortened(&self) -> bool {
        self.part.len() < self.source.text.len()
    }

    /// The shown part before, within and after a span, with the line ends that a text box has.
    pub fn around(&self, span: Range<usize>) -> [String; 3] {
        let Range { start, end } = self.part;
        let [from, to] = [span.start, span.end].map(|at| at.clamp(start, end));
        [start..from, from..to, to..end]
            .map(|piece| plain_lines(self.source.text.get(piece).unwrap_or_default()))
    }

    /// `from` and `caret` bound what is new in `value`, and count as JavaScript does. Replacing all of a
    /// shown part replaces the whole text, since that is what Select All must mean.
    pub(super) fn splice(&self, value: String, from: usize, caret: usize) -> Splice {
        let inserted = byte_offset(&value, from.min(caret))..byte_offset(&value, caret);
        let (old, kept) = (self.source.text.as_str(), value.len() - inserted.len());
        let is_total = kept == 0;
        let Range { start, end } = if is_total { 0..old.len() } else { self.part.clone() };
        Splice {
            inserted: start + inserted.start..start + inserted.end,
            removed: if is_total {
                old.len()
            } else {
                plain_lines(&old[start..end]).len().saturating_sub(kept)
            },
            is_total,
            part: start..start + value.len(),
            text: if is_total { value } else { [&old[..start], &value, &old[end..]].concat() },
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
