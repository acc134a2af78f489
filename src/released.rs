//! Paths that were released under other names, and keep working.

/// [`Diagram`](crate::Diagram) and its vocabulary.
pub mod figure {
    pub use crate::diagram::{Attention, Diagram as Figure, Direction};
}

/// [`Explanation`](crate::Explanation), its state and its report.
pub mod lesson {
    pub use crate::explain::{
        Action, Entry, Explanation as Lesson, Hint, Key, Mode, Overlay, Panel, Reply, Report, Seat, State,
        StateError, growth,
    };
}
