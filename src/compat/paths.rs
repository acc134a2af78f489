//! The crate's released module paths.

pub use crate::draw::{layout, scene, svg};
pub use crate::solver::{game, mistakes, puzzle, regions, search, strategy, trace};

/// [`Diagram`](crate::Diagram) and its vocabulary.
pub mod figure {
    pub use crate::explain::diagram::{Attention, Diagram as Figure, Direction};
}

/// [`Explanation`](crate::Explanation), its state and its report.
pub mod lesson {
    pub use crate::explain::{
        Action, Entry, Explanation as Lesson, Hint, Key, Mode, Overlay, Panel, Reply, Report, Seat, State,
        StateError, growth,
    };
}
