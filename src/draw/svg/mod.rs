//! A picture as a file that stands alone, with a caption and a legend.
//!
//! A still has plain attributes and no style sheet, so that slide programs can open it.

mod animation;
mod caption;
mod document;
mod look;
mod markup;
mod slide;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use animation::animation;
pub(crate) use caption::{Bars, Caption, Listing};
pub(crate) use document::{still, stills};
pub(crate) use look::{Font, Look};
