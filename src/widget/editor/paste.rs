//! What a paste or a file does. Its own text decides, and never the caret or the focus.

use crate::notation::{Paste, Reading, read_paste};
use crate::widget::session::{Origin, Parsed, Session, Source};

/// Why something that the reader brought left the text as it was.
pub(crate) enum Remark {
    /// Such as a file that cannot be read.
    Error(String),
    /// It is what the box already holds.
    Unchanged,
    /// It is a solution, with this text.
    Solution(String),
    /// It is three counts, and there is no x that they could be for.
    CountsNeedX,
}

pub(super) enum Outcome {
    Done(Option<Remark>),
    /// It is only a part of a text, and goes in at the caret.
    Fragment(String),
}

pub(super) fn paste(session: &mut Session, text: String) -> Outcome {
    Outcome::Done(match read_paste(&text) {
        Paste::Tree(cases) => replace_text(session, Parsed::with_cases(Source::new(text), cases)),
        Paste::Counts(_) if session.tree_and_x().is_none() => Some(Remark::CountsNeedX),
        Paste::Counts(counts) => {
            session.diagnose(counts.map(Some));
            None
        }
        Paste::Solution => Some(Remark::Solution(text)),
        Paste::Fragment => return Outcome::Fragment(text),
    })
}

/// A file is like a paste over the whole text.
pub(crate) fn open(session: &mut Session, text: String) -> Option<Remark> {
    match paste(session, text) {
        Outcome::Done(remark) => remark,
        Outcome::Fragment(text) => replace_text(session, Parsed::new(Source::new(text))),
    }
}

/// Of several results, the reader means the one that failed.
fn replace_text(session: &mut Session, text: Parsed) -> Option<Remark> {
    let failed = text.find_case(Reading::has_failed).unwrap_or(0);
    let text = text.at_case(failed);
    if session.is_showing(&text) {
        return Some(Remark::Unchanged);
    }
    session.record_and_stay();
    session.load(text, Origin::New);
    None
}
