//! English.

mod errors;
mod game;

use super::phrases::{Catalogue, ErrorMessage, Idea, Label, Sentence};
use crate::notation::{Fault, Note};
use crate::solver::{Exposure, Solution};

pub(super) struct English;

impl Catalogue for English {
    fn tag(&self) -> &'static str {
        "en"
    }

    fn label(&self, label: Label) -> String {
        game::label(label)
    }

    fn sentence(&self, sentence: Sentence) -> String {
        game::sentence(sentence)
    }

    fn idea(&self, idea: Idea) -> &'static str {
        game::idea(idea)
    }

    fn mistake(&self, exposure: &Exposure, right: &Solution, n: u32) -> String {
        errors::mistake(exposure, right, n)
    }

    fn error(&self, error: ErrorMessage) -> String {
        errors::error(error)
    }

    fn fault(&self, fault: &Fault) -> String {
        errors::fault(fault)
    }

    fn note(&self, note: Note) -> String {
        errors::note(note)
    }

    fn labels(&self, labels: &[String]) -> String {
        labels.join(", ")
    }

    fn paragraph(&self, sentences: &[String]) -> String {
        sentences.join(" ")
    }
}
