//! The few shapes that a picture is made of.

use unicode_width::UnicodeWidthChar;

use super::palette::{Hue, Ink};
use crate::draw::numbers::Px;

/// A position or a distance in pixels; y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Point {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl Point {
    /// The point this far from here.
    pub(crate) fn moved(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }
}

/// A fill and a stroke. Strokes have round caps and joins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Paint {
    /// The inside.
    pub fill: Option<Ink>,
    /// The outline.
    pub stroke: Option<Ink>,
    /// The outline's width.
    pub width: f64,
    /// Whether the outline is broken.
    pub dashed: bool,
}

impl Paint {
    /// A stroke without a fill.
    pub fn line(hue: Hue, width: f64) -> Self {
        Self { stroke: Some(hue.full()), width, ..Self::default() }
    }

    /// A fill without a stroke.
    pub fn filled(ink: Ink) -> Self {
        Self { fill: Some(ink), ..Self::default() }
    }

    /// A stroke around the surface's colour.
    pub(super) fn outlined(hue: Hue, width: f64) -> Self {
        Self { fill: Some(Hue::Surface.full()), ..Self::line(hue, width) }
    }

    /// The same with a broken stroke.
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// Something to draw.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "form", rename_all = "lowercase")
)]
pub(crate) enum Shape {
    /// An outline in SVG's path syntax.
    Path { d: String, paint: Paint },
    /// A rectangle with round corners, which at their roundest make a circle or a pill.
    Rect { x: f64, y: f64, width: f64, height: f64, rx: f64, paint: Paint },
    /// One line of text; x is its middle and y its baseline.
    Text { x: f64, y: f64, size: f64, text: String, ink: Ink },
}

impl Shape {
    /// Straight lines, each from one point to another.
    pub(crate) fn lines(lines: &[[Point; 2]], paint: Paint) -> Self {
        let trace =
            |[from, to]: &[Point; 2]| format!("M{} {}L{} {}", Px(from.x), Px(from.y), Px(to.x), Px(to.y));
        Self::Path { d: lines.iter().map(trace).collect(), paint }
    }

    pub(super) fn rounded(centre: Point, width: f64, height: f64, rx: f64, paint: Paint) -> Self {
        Self::Rect { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height, rx, paint }
    }

    pub(super) fn pill(centre: Point, half: Point, paint: Paint) -> Self {
        Self::rounded(centre, 2.0 * half.x, 2.0 * half.y, half.y, paint)
    }

    pub(super) fn text(centre: Point, size: f64, text: String, hue: Hue) -> Self {
        // A browser loads each size as a font of its own, so there should be few.
        let size = size.floor();
        // A baseline, because slide programs ignore `dominant-baseline`.
        Self::Text { x: centre.x, y: centre.y + size * 0.35, size, text, ink: hue.full() }
    }
}

/// Chinese characters and full-width punctuation, which are square.
pub(crate) fn is_wide(c: char) -> bool {
    c.width() == Some(2)
}

/// About how wide a text is in a common sans-serif font. The core has no font to measure.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | '\u{a0}' | ',' | '.' | ':' | '\'' | 'i' | 'l' => 0.32,
        'f' | 'r' | 't' | '-' => 0.44,
        'm' | 'w' | '=' => 0.85,
        _ if is_wide(c) => 1.0,
        _ => 0.63,
    };
    text.chars().map(ems).sum::<f64>() * size
}

pub(super) trait Between {
    /// Like `clamp`, which would panic on bounds that cross, and so link in the printing of floats for its message.
    fn between(self, least: Self, most: Self) -> Self;
}

impl Between for f64 {
    fn between(self, least: f64, most: f64) -> f64 {
        self.max(least).min(most)
    }
}
