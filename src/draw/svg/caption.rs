//! The words under an exported picture.

use std::slice;

use super::markup::{Themed, group, translation};
use super::wrap::{code_width, wrap};
use crate::draw::scene::palette::{Hue, Theme};
use crate::draw::scene::{Point, Shape, text_width};

const PADDING: f64 = 24.0;
const TITLE_SIZE: f64 = 17.0;
const SIZE: f64 = 13.0;
const CODE_STYLE: &str = r#" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace""#;

/// What a file says about its picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    /// The headline, with the answer if there is one.
    pub title: String,
    /// The sentences under it.
    pub detail: String,
    /// For those who cannot see the picture.
    pub description: String,
    /// Monospace lines under the detail.
    pub code: Vec<String>,
    /// A swatch for each kind of node, and its meaning.
    pub legend: Vec<(Shape, String)>,
    /// Otherwise the picture stands alone, and only `<title>` and `<desc>` are written.
    pub is_shown: bool,
}

impl Caption {
    /// The markup of each line below `top`, and the height at which the file ends.
    pub(super) fn typeset(&self, top: f64, width: f64, theme: Theme) -> (Vec<String>, f64) {
        if !self.is_shown {
            return (Vec::new(), top);
        }
        let mut column = Column { lines: Vec::new(), y: top, width: width - 2.0 * PADDING, theme };
        column.paragraph(&self.title, TITLE_SIZE, Hue::Text);
        column.y += 4.0;
        column.paragraph(&self.detail, SIZE, Hue::Muted);
        column.code(&self.code);
        column.legend(&self.legend);
        (column.lines, (column.y + PADDING).ceil())
    }
}

/// Lines of text, from the top down.
struct Column {
    lines: Vec<String>,
    /// The baseline of the last line.
    y: f64,
    width: f64,
    theme: Theme,
}

impl Column {
    fn paragraph(&mut self, text: &str, size: f64, hue: Hue) {
        for line in wrap(text, |line| text_width(line, size) <= self.width) {
            self.y += size * 1.4;
            self.lines.push(self.text(Point { x: PADDING, y: self.y }, size, line, hue));
        }
    }

    fn code(&mut self, lines: &[String]) {
        self.y += if lines.is_empty() { 0.0 } else { 6.0 };
        for whole in lines {
            for line in wrap(whole, |line| code_width(line, SIZE) <= self.width) {
                self.y += SIZE * 1.5;
                let text = self.text(Point { x: PADDING, y: self.y }, SIZE, line, Hue::Text);
                // Browsers heed `xml:space` only on the text itself.
                self.lines.push(text.replacen(
                    "<text",
                    &format!(r#"<text{CODE_STYLE} xml:space="preserve""#),
                    1,
                ));
            }
        }
    }

    fn legend(&mut self, keys: &[(Shape, String)]) {
        let mut x = f64::INFINITY;
        for (swatch, text) in keys {
            let width = 22.0 + text_width(text, SIZE);
            if x + width > self.width {
                (x, self.y) = (0.0, self.y + 24.0);
            }
            let at = Point { x: PADDING + x, y: self.y };
            let swatch =
                group(&translation(at.moved(8.0, -SIZE * 0.35)), slice::from_ref(swatch), self.theme);
            self.lines.push(swatch + &self.text(at.moved(22.0, 0.0), SIZE, text, Hue::Text));
            x += width + 18.0;
        }
    }

    fn text(&self, Point { x, y }: Point, size: f64, text: &str, hue: Hue) -> String {
        Themed(&Shape::Text { x, y, size, text: text.into(), ink: hue.full() }, self.theme).to_string()
    }
}
