//! Where the captions stand on a slide.

use super::caption::{Caption, PADDING, Place};
use super::look::Look;
use crate::draw::{Picture, SMALLEST_SLIDE};

/// A slide's width. Its picture is as high as it is.
pub(super) fn width(picture: &Picture) -> f64 {
    picture.height * SMALLEST_SLIDE.x / SMALLEST_SLIDE.y
}

/// Beside the picture and centred, as large as every frame's caption fits. They share a place, so that nothing jumps
/// in an animation.
pub(super) fn place(picture: &Picture, frames: &[(Picture, Caption)], look: &Look) -> Place {
    let room = width(picture) - picture.width;
    let mut place = Place { left: picture.width, top: 0.0, width: room, scale: 1.0 };
    for twentieths in (8..=20).rev() {
        place.scale = (picture.height / SMALLEST_SLIDE.y * f64::from(twentieths)).floor() / 20.0;
        let mut height = 0.0_f64;
        let mut is_wide_enough = true;
        for (_, caption) in frames {
            height = height.max(caption.typeset(place, look).1);
            is_wide_enough &= caption.least_width() * place.scale <= room;
        }
        // A caption ends in padding, and its first line brings half as much.
        let spare = picture.height - height - PADDING * place.scale / 2.0;
        if is_wide_enough && spare >= 0.0 {
            place.top = (spare + PADDING * place.scale) / 2.0;
            break;
        }
    }
    place
}
