//! The language of an explanation, and the layers that its picture shows.

use crate::explain::words::{Catalogue, Lang};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presenter {
    pub lang: Lang,
    pub layers: Layers,
    /// Whether the regions stand away from x.
    pub apart: bool,
}

impl Presenter {
    pub fn words(self) -> &'static dyn Catalogue {
        self.lang.words()
    }
}

/// What is drawn over the bare tree, in the regions mode and in a question. Other modes keep their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layers {
    pub x: bool,
    pub regions: bool,
    pub counts: bool,
    pub best_y: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { x: true, regions: true, counts: true, best_y: true }
    }
}
