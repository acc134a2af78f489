//! Shapes and text as XML.

use crate::draw::{Ink, Paint, Palette, Point, Px, Shape};

pub(super) fn colour(ink: Ink, palette: &Palette) -> String {
    format!("#{:06x}", palette.rgb(ink))
}

fn paint_attributes(Paint { fill, stroke, width, dashed }: Paint, palette: &Palette) -> String {
    let fill = fill.map_or("none".into(), |ink| colour(ink, palette));
    let stroke =
        stroke.map(|ink| format!(r#" stroke="{}" stroke-width="{}""#, colour(ink, palette), Px(width)));
    let dashes = if dashed { r#" stroke-dasharray="3 4""# } else { "" };
    format!(r#" fill="{fill}"{}{dashes}"#, stroke.unwrap_or_default())
}

pub(super) fn element(shape: &Shape, palette: &Palette) -> String {
    match *shape {
        Shape::Path { ref d, paint } => {
            format!(r#"<path d="{}"{}/>"#, escaped(d), paint_attributes(paint, palette))
        }
        Shape::Rect { x, y, width, height, rx, paint } => {
            let [x, y, width, height, rx] = [x, y, width, height, rx].map(Px);
            let paint = paint_attributes(paint, palette);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rx}"{paint}/>"#)
        }
        Shape::Text { x, y, size, ref text, ink } => {
            let [x, y, size] = [x, y, size].map(Px);
            let fill = colour(ink, palette);
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{}</text>"#, escaped(text))
        }
    }
}

/// The shapes in a group with these attributes. Without attributes they need none.
pub(super) fn group(attributes: &str, shapes: &[Shape], palette: &Palette) -> String {
    let inside: String = shapes.iter().map(|shape| element(shape, palette)).collect();
    if attributes.is_empty() { inside } else { format!("<g{attributes}>{inside}</g>") }
}

/// The attribute that moves a group's origin to a point.
pub(super) fn translation(to: Point) -> String {
    format!(r#" transform="translate({} {})""#, Px(to.x), Px(to.y))
}

/// Text as XML in plain ASCII, which survives any encoding that a page or a program assumes.
pub(super) fn escaped(text: &str) -> String {
    let escape = |c| match c {
        // XML has no way to write most control characters, or the last two.
        '\u{a0}' | '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".into(),
        '<' | '>' | '&' | '"' | '\u{7f}'.. => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
