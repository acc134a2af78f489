//! Simplified Chinese, model-written.

mod errors;
mod game;
mod reading;

use errors::{error, mistake};
use game::{label, sentence};
use reading::{fault, note, taken};

use super::phrases::Catalogue;

pub(super) const WORDS: Catalogue =
    Catalogue { tag: "zh-CN", comma: "，", space: "", label, sentence, mistake, error, fault, note, taken };
