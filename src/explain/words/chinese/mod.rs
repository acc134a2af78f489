//! Simplified Chinese, model-written.

mod errors;
mod game;

use errors::{error, fault, mistake, note};
use game::{idea, label, sentence};

use super::phrases::Catalogue;

pub(super) const WORDS: Catalogue =
    Catalogue { tag: "zh-CN", comma: "，", space: "", label, sentence, idea, mistake, error, fault, note };
