//! Every sentence of the core, whole, in each language.
//!
//! `phrases` lists what can be said. A language is one [`Catalogue`], whose `match`es the compiler keeps
//! complete.

mod chinese;
mod display;
mod english;
mod phrases;

pub(crate) use phrases::{Advice, Catalogue, ErrorMessage, Idea, Label, Outcome, Sentence, Wait};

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
    pub fn words(self) -> &'static dyn Catalogue {
        match self {
            Self::En => &english::English,
            Self::Zh => &chinese::Chinese,
        }
    }
}
