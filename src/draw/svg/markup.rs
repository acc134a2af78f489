//! Shapes and text as XML.

use std::fmt::{self, Display, Formatter, Write};

use crate::draw::{Ink, Paint, Point, Px, Shape, Theme};

/// Something that is written with one theme's colours.
pub(super) struct Themed<T>(pub T, pub Theme);

impl Display for Themed<Ink> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0.rgb(self.1))
    }
}

impl Display for Themed<Paint> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(paint, theme) = *self;
        match paint.fill {
            Some(ink) => write!(f, r#" fill="{}""#, Themed(ink, theme))?,
            None => f.write_str(r#" fill="none""#)?,
        }
        if let Some(ink) = paint.stroke {
            write!(f, r#" stroke="{}" stroke-width="{}""#, Themed(ink, theme), Px(paint.width))?;
        }
        if paint.dashed { f.write_str(r#" stroke-dasharray="3 4""#) } else { Ok(()) }
    }
}

impl Display for Themed<&Shape> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(shape, theme) = *self;
        match *shape {
            Shape::Path { ref d, paint } => {
                write!(f, r#"<path d="{}"{}/>"#, Escaped(d), Themed(paint, theme))
            }
            Shape::Rect { x, y, width, height, rx, paint } => {
                let [x, y, width, height, rx] = [x, y, width, height, rx].map(Px);
                let paint = Themed(paint, theme);
                write!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rx}"{paint}/>"#)
            }
            Shape::Text { x, y, size, ref text, ink } => {
                let ([x, y, size], fill) = ([x, y, size].map(Px), Themed(ink, theme));
                write!(
                    f,
                    r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{}</text>"#,
                    Escaped(text)
                )
            }
        }
    }
}

/// The shapes in a group with these attributes. Without attributes they need none.
pub(super) fn group(attributes: &str, shapes: &[Shape], theme: Theme) -> String {
    let inside: String = shapes.iter().map(|shape| Themed(shape, theme).to_string()).collect();
    if attributes.is_empty() { inside } else { format!("<g{attributes}>{inside}</g>") }
}

/// The attribute that moves a group's origin to a point.
pub(super) fn translation(to: Point) -> String {
    format!(r#" transform="translate({} {})""#, Px(to.x), Px(to.y))
}

/// Text as XML in plain ASCII, which survives any encoding that a page or a program assumes.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            // XML has no way to write most control characters, or the last two.
            '\u{a0}' | '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            '<' | '>' | '&' | '"' | '\u{7f}'.. => write!(f, "&#{};", u32::from(c)),
            _ => f.write_char(c),
        })
    }
}
