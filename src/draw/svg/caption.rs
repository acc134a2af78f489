//! What stands by an exported picture: sentences, bars, a listing and a legend.

use std::slice;

use super::look::Look;
use super::markup::{element, group, translation};
use super::wrap::wrap;
use crate::draw::{Hue, Paint, Picture, Point, Shape, count};

/// A caption is set about this wide and then scaled up, so that it stays legible when a phone shrinks the file.
const WIDEST: f64 = 420.0;
pub(super) const PADDING: f64 = 20.0;
const TITLE_SIZE: f64 = 17.0;
const SIZE: f64 = 13.0;
const LINE: f64 = 18.0;
/// The width of a character of code, in ems.
const CODE_WIDTH: f64 = 0.61;
const CODE_STYLE: &str = r#"<text font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" xml:space="preserve""#;

/// What a file says about its picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    /// The headline, with the answer if there is one.
    pub title: String,
    /// The sentences under it.
    pub detail: String,
    /// For those who cannot see the picture.
    pub description: String,
    pub bars: Option<Bars>,
    pub listing: Option<Listing>,
    /// A swatch for each kind of node, and its meaning.
    pub legend: Vec<(Shape, String)>,
    /// Otherwise the picture stands alone, and only `<title>` and `<desc>` are written.
    pub is_shown: bool,
}

/// Parts of a total, against a line at half of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bars {
    pub rows: Vec<(String, u32, Hue)>,
    pub total: u32,
    pub half_label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub lines: Vec<&'static str>,
    pub marked: usize,
    pub variables: String,
}

/// The room for a caption, and how much its text is magnified.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub scale: f64,
}

impl Place {
    pub fn under(picture: &Picture) -> Self {
        let scale = (10.0 * picture.width / WIDEST).floor().max(10.0) / 10.0;
        Self { left: 0.0, top: picture.height, width: picture.width, scale }
    }
}

impl Caption {
    /// The markup of each line, and the height at which the caption ends.
    pub(super) fn typeset(
        &self,
        Place { left, top, width, scale }: Place,
        look: &Look,
    ) -> (Vec<String>, f64) {
        if !self.is_shown {
            return (Vec::new(), top);
        }
        let mut column = Column {
            lines: Vec::new(),
            left: left / scale + PADDING,
            y: top / scale,
            width: width / scale - 2.0 * PADDING,
            look,
        };
        column.paragraph(&self.title, TITLE_SIZE, Hue::Text);
        if let Some(listing) = &self.listing {
            // Room for a title of two lines keeps the listing still in an animation.
            column.y = column.y.max(top / scale + 2.8 * TITLE_SIZE);
            column.listing(listing);
        }
        column.y += 4.0;
        column.paragraph(&self.detail, SIZE, Hue::Muted);
        match &self.bars {
            Some(bars) => column.bars(bars),
            None => column.legend(&self.legend),
        }
        let percent = (100.0 * scale).round() as u32;
        let scaled = |line| match percent {
            100 => line,
            _ => format!(r#"<g transform="scale({}.{:02})">{line}</g>"#, percent / 100, percent % 100),
        };
        (column.lines.into_iter().map(scaled).collect(), ((column.y + PADDING) * scale).ceil())
    }

    /// The width of what cannot be broken, which is code.
    pub(super) fn least_width(&self) -> f64 {
        let Some(listing) = &self.listing else { return 0.0 };
        let longest = listing.lines.iter().map(|line| without_tabs(line).len()).max().unwrap_or(0);
        longest as f64 * CODE_WIDTH * SIZE + 2.0 * PADDING
    }
}

fn without_tabs(line: &str) -> String {
    line.replace('\t', "  ")
}

/// Lines of text, from the top down.
struct Column<'a> {
    lines: Vec<String>,
    left: f64,
    /// The baseline of the last line.
    y: f64,
    width: f64,
    look: &'a Look,
}

impl Column<'_> {
    fn paragraph(&mut self, text: &str, size: f64, hue: Hue) {
        for line in wrap(text, |line| self.look.text_width(line, size) <= self.width) {
            self.y += size * 1.4;
            self.lines.push(self.text(0.0, size, line, hue));
        }
    }

    fn listing(&mut self, Listing { lines, marked, variables }: &Listing) {
        self.y += 10.0;
        for (index, line) in lines.iter().enumerate() {
            self.y += if line.is_empty() { LINE / 2.0 } else { LINE };
            // An outline, because in an animation it may be drawn after the text.
            if index == *marked {
                self.lines.push(self.rect(-6.0, self.width + 12.0, LINE, Paint::line(Hue::Text, 1.5)));
            }
            // Browsers heed `xml:space` only on the text itself.
            let text = self.text(0.0, SIZE, &without_tabs(line), Hue::Text);
            self.lines.push(text.replacen("<text", CODE_STYLE, 1));
        }
        self.y += 10.0;
        self.paragraph(variables, SIZE, Hue::Text);
    }

    fn bars(&mut self, Bars { rows, total, half_label }: &Bars) {
        let name_width =
            rows.iter().map(|row| self.look.text_width(&row.0, SIZE) + 6.0).fold(100.0, f64::max);
        let track = self.width - name_width - 8.0 - self.look.text_width(&count(*total).to_string(), SIZE);
        let middle = name_width + track / 2.0;
        self.y += 26.0;
        self.lines.push(self.text(
            middle - self.look.text_width(half_label, SIZE) / 2.2,
            SIZE,
            half_label,
            Hue::Muted,
        ));
        for (name, size, hue) in rows {
            self.y += 24.0;
            let length = track * f64::from(*size) / f64::from(*total);
            let parts = [
                self.text(0.0, SIZE, name, Hue::Text),
                self.rect(name_width, track, 13.0, Paint::filled(Hue::Line.wash())),
                self.rect(name_width, length, 13.0, Paint::filled(hue.full())),
                self.rect(middle - 1.0, 2.0, 25.0, Paint::filled(Hue::Text.full())),
                self.text(name_width + track + 8.0, SIZE, &count(*size).to_string(), Hue::Text),
            ];
            self.lines.push(parts.concat());
        }
    }

    fn legend(&mut self, keys: &[(Shape, String)]) {
        let mut x = f64::INFINITY;
        for (swatch, text) in keys {
            let width = 22.0 + self.look.text_width(text, SIZE);
            if x + width > self.width {
                x = 0.0;
                self.y += 24.0;
            }
            let centre = Point { x: self.left + x + 8.0, y: self.y - SIZE * 0.35 };
            let swatch = group(&translation(centre), slice::from_ref(swatch), &self.look.palette);
            self.lines.push(swatch + &self.text(x + 22.0, SIZE, text, Hue::Text));
            x += width + 14.0;
        }
    }

    fn text(&self, x: f64, size: f64, text: &str, hue: Hue) -> String {
        let text = Shape::Text { x: self.left + x, y: self.y, size, text: text.into(), ink: hue.full() };
        element(&text, &self.look.palette)
    }

    /// A rectangle centred on the current line.
    fn rect(&self, x: f64, width: f64, height: f64, paint: Paint) -> String {
        let y = self.y - SIZE * 0.35 - height / 2.0;
        element(&Shape::Rect { x: self.left + x, y, width, height, rx: 1.0, paint }, &self.look.palette)
    }
}
