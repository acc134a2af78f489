//! Drawing a tree, with no knowledge of the rules: [`layout`] gives each node a column, [`scene`] turns what a
//! camera sees into shapes, and [`svg`] writes those as a file.

pub(crate) mod layout;
mod numbers;
pub(crate) mod scene;
pub(crate) mod svg;

pub(crate) use layout::Layout;
pub(crate) use numbers::{Count, Px, count};
pub(crate) use scene::palette::{Hue, Ink, Palette, Theme};
pub(crate) use scene::{
    Area, Camera, Fill, Flight, Format, Highlight, IsLit, NodeStyle, Paint, Picture, Pin, Point,
    SMALLEST_SLIDE, Shape, Slots, Target, TreeStyle, is_wide, swatch, text_width,
};
pub(crate) use svg::{Bars, Caption, Font, Listing, Look};
