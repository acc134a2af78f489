//! Simplified Chinese, model-written.

mod errors;
mod game;
mod reading;

use errors::{error, mistake};
use game::{idea, label, sentence};
use reading::{fault, note, taken};

use super::phrases::Catalogue;

pub(super) const WORDS: Catalogue = Catalogue {
    tag: "zh-CN",
    comma: "，",
    space: "",
    label,
    sentence,
    idea,
    mistake,
    error,
    fault,
    note,
    taken,
};
