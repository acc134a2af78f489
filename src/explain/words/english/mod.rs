//! English.

mod game;
mod trouble;

use super::phrases::{Catalogue, Complaint, Idea, Label, Sentence};
use crate::notation::{Fault, Note};
use crate::solver::mistakes::Exposure;
use crate::solver::regions::Solution;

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
        trouble::mistake(exposure, right, n)
    }

    fn complaint(&self, complaint: Complaint) -> String {
        trouble::complaint(complaint)
    }

    fn fault(&self, fault: &Fault) -> String {
        trouble::fault(fault)
    }

    fn note(&self, note: Note) -> String {
        trouble::note(note)
    }

    fn labels(&self, labels: &[String]) -> String {
        labels.join(", ")
    }

    fn paragraph(&self, sentences: &[String]) -> String {
        sentences.join(" ")
    }
}
