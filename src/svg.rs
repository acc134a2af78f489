//! A scene as a file that stands alone: plain attributes, no style sheet, with a caption and a legend.

use std::fmt::{self, Write};

use crate::explain::Report;
use crate::numbers::Px;
use crate::scene::palette::{Hue, Ink, Theme};
use crate::scene::{Paint, Point, Scene, Shape, text_width};

const FONTS: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
const PADDING: f64 = 24.0;

/// The picture, with the report's sentences and legend under it.
pub fn render(scene: &Scene, report: &Report, theme: Theme) -> String {
    let mut writer = Writer { out: String::new(), theme };
    // Writing to a string cannot fail.
    let _ = writer.document(scene, report);
    writer.out
}

struct Writer {
    out: String,
    theme: Theme,
}

impl Writer {
    fn document(&mut self, scene: &Scene, report: &Report) -> fmt::Result {
        let title = report
            .answer
            .map_or(report.headline.clone(), |answer| format!("{} Answer: {answer}", report.headline));
        let mut caption = Self { out: String::new(), theme: self.theme };
        let mut y = caption.paragraph(&title, scene.height, scene.width, 17.0, Hue::Text)?;
        y = caption.paragraph(&report.detail, y + 4.0, scene.width, 13.0, Hue::Muted)?;
        y = caption.legend(report, y + 20.0, scene.width)?;

        let (width, height, picture) = (Px(scene.width), Px((y + PADDING).ceil()), Px(scene.height));
        write!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<desc>A binary tree in the Binary Tree Coloring Game. {}</desc>
<rect width="{width}" height="{height}" fill="{}"/>
<svg width="{width}" height="{picture}" text-anchor="middle" font-weight="600">
"#,
            Escaped(&title),
            Escaped(&report.detail),
            self.colour(Some(Hue::Surface.full())),
        )?;
        self.picture(scene)?;
        writeln!(self.out, "</svg>\n{}</svg>", caption.out)
    }

    fn picture(&mut self, scene: &Scene) -> fmt::Result {
        scene.ground.iter().try_for_each(|shape| self.shape(shape))?;
        for edge in &scene.edges {
            let d = format!("M{} {}L{} {}", Px(edge.from.x), Px(edge.from.y), Px(edge.to.x), Px(edge.to.y));
            self.shape(&Shape::Path { d, paint: edge.paint })?;
        }
        for node in &scene.nodes {
            let region = node.region.map_or(String::new(), |region| format!(r#" data-region="{region}""#));
            self.group(&format!(r#" data-value="{}"{region}"#, node.value), node.at, &node.body)?;
        }
        for node in scene.nodes.iter().filter(|node| !node.trim.is_empty()) {
            self.group("", node.at, &node.trim)?;
        }
        scene.marks.iter().try_for_each(|shape| self.shape(shape))
    }

    fn group(&mut self, attributes: &str, at: Point, shapes: &[Shape]) -> fmt::Result {
        writeln!(self.out, r#"<g{attributes} transform="translate({} {})">"#, Px(at.x), Px(at.y))?;
        shapes.iter().try_for_each(|shape| self.shape(shape))?;
        self.out.write_str("</g>\n")
    }

    fn shape(&mut self, shape: &Shape) -> fmt::Result {
        match *shape {
            Shape::Path { ref d, paint } => {
                write!(self.out, r#"<path d="{d}""#)?;
                self.paint(paint)
            }
            Shape::Rect { x, y, width, height, rx, paint } => {
                let [x, y, width, height, rx] = [x, y, width, height, rx].map(Px);
                write!(self.out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rx}""#)?;
                self.paint(paint)
            }
            Shape::Text { x, y, size, ref text, ink } => self.text(Point { x, y }, size, text, ink),
        }
    }

    fn paint(&mut self, paint: Paint) -> fmt::Result {
        let (fill, stroke) = (self.colour(paint.fill), self.colour(paint.stroke));
        let dashes = if paint.dashed { r#" stroke-dasharray="3 4""# } else { "" };
        writeln!(self.out, r#" fill="{fill}" stroke="{stroke}" stroke-width="{}"{dashes}/>"#, Px(paint.width))
    }

    fn text(&mut self, at: Point, size: f64, text: &str, ink: Ink) -> fmt::Result {
        let ([x, y, size], fill) = ([at.x, at.y, size].map(Px), self.colour(Some(ink)));
        writeln!(
            self.out,
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{}</text>"#,
            Escaped(text)
        )
    }

    /// Writes wrapped lines below `y`, and returns the baseline of the last.
    fn paragraph(
        &mut self,
        text: &str,
        mut y: f64,
        width: f64,
        size: f64,
        hue: Hue,
    ) -> Result<f64, fmt::Error> {
        let mut words = text.split_ascii_whitespace().peekable();
        while let Some(first) = words.next() {
            let mut line = first.to_owned();
            while let Some(word) =
                words.next_if(|word| text_width(&line, size) + text_width(word, size) < width - 2.0 * PADDING)
            {
                line = line + " " + word;
            }
            y += size * 1.4;
            self.text(Point { x: PADDING, y }, size, &line, hue.full())?;
        }
        Ok(y)
    }

    fn legend(&mut self, report: &Report, y: f64, width: f64) -> Result<f64, fmt::Error> {
        const SIZE: f64 = 13.0;
        let mut at = Point { x: PADDING, y };
        for key in &report.legend {
            let advance = text_width(&key.text, SIZE) + 40.0;
            if at.x > PADDING && at.x + advance > width {
                at = Point { x: PADDING, y: at.y + 22.0 };
            }
            self.group("", at.moved(8.0, 0.0), std::slice::from_ref(&key.swatch))?;
            self.text(at.moved(22.0, SIZE * 0.35), SIZE, &key.text, Hue::Text.full())?;
            at.x += advance;
        }
        Ok(at.y)
    }

    fn colour(&self, ink: Option<Ink>) -> String {
        ink.map_or("none".into(), |ink| format!("#{:06x}", ink.rgb(self.theme)))
    }
}

/// Text as XML in plain ASCII, which survives any encoding that a page or a program assumes.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '\u{a0}' => f.write_char(' '),
            '<' | '>' | '&' | '\u{7f}'.. => write!(f, "&#{};", c as u32),
            _ => f.write_char(c),
        })
    }
}
