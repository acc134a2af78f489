//! Every sentence of the core, whole, in each language.
//!
//! `phrases` lists what can be said. A language is one `Catalogue`, whose `match`es the compiler keeps complete.

mod chinese;
mod display;
mod english;
mod phrases;

pub(crate) use phrases::{Advice, ErrorMessage, Label, Sentence, Unit};

use crate::notation::{Fault, Note, Reading};
use crate::solver::{Exposure, Solution};

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify, strum::VariantArray, strum::VariantNames),
    serde(rename_all = "lowercase"),
    strum(serialize_all = "lowercase")
)]
pub(crate) enum Lang {
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    fn words(self) -> &'static phrases::Catalogue {
        match self {
            Self::En => &english::WORDS,
            Self::Zh => &chinese::WORDS,
        }
    }

    pub fn tag(self) -> &'static str {
        self.words().tag
    }

    pub fn label(self, label: Label) -> String {
        (self.words().label)(label)
    }

    /// Several labels of one thing, in a row. Empty ones are left out.
    pub fn labels(self, labels: &[&str]) -> String {
        join(labels, self.words().comma)
    }

    pub fn say(self, sentences: &[Sentence]) -> String {
        Vec::from_iter(sentences.iter().copied().map(self.words().sentence)).join(self.words().space)
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn paragraph(self, sentences: &[&str]) -> String {
        join(sentences, self.words().space)
    }

    /// What a wrong solution computes, and what it should.
    pub fn mistake(self, exposure: &Exposure, right: &Solution) -> String {
        (self.words().mistake)(exposure, right)
    }

    pub fn error(self, error: ErrorMessage) -> String {
        (self.words().error)(error)
    }

    pub fn fault(self, fault: &Fault) -> String {
        (self.words().fault)(fault)
    }

    pub fn note(self, note: Note) -> String {
        (self.words().note)(note)
    }

    /// What was taken from a text and from where, unless the text is a plain test case.
    pub fn taken(self, reading: &Reading) -> Option<String> {
        let origin = reading.origin?;
        let x = reading.x.map(|x| reading.tree.value(x));
        Some((self.words().taken)(&crate::notation::abridged(&reading.tree), x, origin))
    }
}

fn join(parts: &[&str], separator: &str) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(separator)
}
