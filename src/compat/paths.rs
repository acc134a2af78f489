//! The crate's released module paths.

pub use crate::draw::layout;
pub use crate::solver::{game, mistakes, puzzle, regions, search, strategy, trace};

/// [`Diagram`](crate::Diagram) and its vocabulary.
pub mod figure {
    pub use crate::explain::{Attention, Diagram as Figure, Direction};
}

/// [`Explanation`](crate::Explanation), its state and its report.
pub mod lesson {
    pub use crate::explain::{
        Action, Entry, Explanation as Lesson, Hint, Key, Mode, Overlay, Panel, Reply, Report, Seat, State,
        StateError, growth,
    };
}

/// What a camera sees of a tree, as a bounded list of shapes.
pub mod scene {
    pub use crate::compat::scene::{Dressing, Scene};
    pub use crate::draw::scene::{
        Area, Camera, Edge, Fill, Flight, Node, NodeStyle as Look, Paint, Pin, Point, Shape, Slot, Slots,
        palette, swatch, text_width,
    };
}

/// A scene as a file that stands alone.
pub mod svg {
    pub use crate::compat::scene::render;
}
