//! A picture and its caption as layers of markup, and the file around them.

use std::slice;

use super::caption::{Caption, Place};
use super::look::Look;
use super::markup::{colour, escaped, group, translation};
use super::slide;
use crate::draw::{Format, Highlight, Hue, Paint, Palette, Picture, Px, Shape};
use crate::tree::Region;

const FADED: &str = r#" opacity="0.25""#;

/// The layers' indexes, from the back to the front. Areas lie on one another, so their shapes get one each.
const LAST_GROUND: usize = 6;
const EDGES: usize = 7;
const BACKING: usize = 8;
const NODES: usize = 9;
const TRIM: usize = 10;
const MARKS: usize = 11;
const CAPTION: usize = 12;

/// Each layer's pieces of markup. In an animation, a piece shows or hides as one.
pub(super) type Layers = [Vec<String>; CAPTION + 1];

/// One picture and its caption. `lang` is a language tag, by which a viewer chooses the glyphs.
pub(crate) fn still(picture: Picture, caption: Caption, look: &Look, lang: &str) -> String {
    stills(&[(picture, caption)], look, lang).concat()
}

/// A file for each frame, all of one size.
pub(crate) fn stills(frames: &[(Picture, Caption)], look: &Look, lang: &str) -> Vec<String> {
    let (sheet, layers) = compose(frames, look);
    let mut files = Vec::new();
    for ((_, caption), layers) in frames.iter().zip(&layers) {
        files.push(sheet.write(layers, caption, "", look, lang));
    }
    files
}

/// The size of a file, and of the picture in its upper left corner.
#[derive(Default)]
pub(super) struct Sheet {
    width: f64,
    height: f64,
    picture_width: f64,
    picture_height: f64,
}

/// A sheet that any of the frames fits, and each frame's layers on it.
pub(super) fn compose(frames: &[(Picture, Caption)], look: &Look) -> (Sheet, Vec<Layers>) {
    let mut sheet = Sheet::default();
    let mut beside = None;
    if let (Format::Slide { .. }, Some((picture, _))) = (look.format, frames.first()) {
        sheet.width = slide::width(picture);
        beside = Some(slide::place(picture, frames, look));
    }
    let mut composed = Vec::new();
    for (picture, caption) in frames {
        let (lines, bottom) = caption.typeset(beside.unwrap_or(Place::under(picture)), look);
        sheet.picture_width = sheet.picture_width.max(picture.width);
        sheet.picture_height = sheet.picture_height.max(picture.height);
        sheet.width = sheet.width.max(picture.width);
        sheet.height = sheet.height.max(picture.height).max(bottom);
        let mut layers = layers(picture, &look.palette);
        layers[CAPTION] = lines;
        composed.push(layers);
    }
    (sheet, composed)
}

impl Sheet {
    /// The whole file. `style` is a `<style>` element, or nothing.
    pub fn write(&self, layers: &Layers, caption: &Caption, style: &str, look: &Look, lang: &str) -> String {
        let [width, height] = [self.width, self.height].map(Px);
        let [picture_width, picture_height] = [self.picture_width, self.picture_height].map(Px);
        let [title, description, lang, fonts] =
            [&caption.title, &caption.description, lang, &look.font_family()].map(escaped);
        let surface = colour(Hue::Surface.full(), &look.palette);
        let lines =
            |layers: &[Vec<String>]| String::from_iter(layers.iter().flatten().flat_map(|it| [it, "\n"]));
        let picture = lines(&layers[..CAPTION]);
        let words = lines(&layers[CAPTION..]);
        let mut content = format!(
            r#"<svg width="{picture_width}" height="{picture_height}" text-anchor="middle" font-weight="600">
{picture}</svg>
{words}"#
        );
        // A slide needs a margin. A picture in a page has that of the page.
        if look.format != Format::Page {
            content = format!(
                r#"<svg x="3%" y="3%" width="94%" height="94%" viewBox="0 0 {width} {height}">{content}</svg>"#
            );
        }
        // Pasted into a page, the file would inherit its direction.
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{lang}" lang="{lang}" direction="ltr" font-family="{fonts}" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<desc>{description}</desc>
{style}<rect width="{width}" height="{height}" fill="{surface}"/>
{content}</svg>
"#
        )
    }
}

fn layers(picture: &Picture, palette: &Palette) -> Layers {
    let fading = |is_lit: &dyn Fn(&Highlight) -> bool| match &picture.highlight {
        Some(highlight) if !is_lit(highlight) => FADED,
        _ => "",
    };
    let mut layers = Layers::default();
    let mut add =
        |at: usize, attributes: &str, shapes: &[Shape]| layers[at].push(group(attributes, shapes, palette));

    for (index, shape) in picture.ground.iter().enumerate() {
        add(index.min(LAST_GROUND), fading(&|lit| lit.ground.contains(&index)), slice::from_ref(shape));
    }
    for edge in &picture.edges {
        let line = Shape::lines(&[[edge.from, edge.to]], edge.paint);
        add(EDGES, fading(&|lit| lit.edges.contains(&edge.value)), &[line]);
    }
    for node in &picture.nodes {
        let place = translation(node.at);
        let fading = fading(&|lit| lit.nodes.contains(&node.value));
        // Edges run to the centres of nodes, and would show through a faded one.
        if let (FADED, Some(&Shape::Rect { x, y, width, height, rx, .. })) = (fading, node.body.first()) {
            let paint = Paint::filled(Hue::Surface.full());
            add(BACKING, &place, &[Shape::Rect { x, y, width, height, rx, paint }]);
        }
        let region = if node.is_x { Some("x") } else { node.region.map(Region::name) };
        let region = region.map(|region| format!(r#" data-region="{region}""#)).unwrap_or_default();
        let is_lit = picture.highlight.is_some() && fading.is_empty();
        let light = if is_lit { r#" data-highlighted="""# } else { fading };
        add(NODES, &format!(r#" data-value="{}"{region}{light}{place}"#, node.value), &node.body);
        if !node.trim.is_empty() {
            add(TRIM, &(place + fading), &node.trim);
        }
    }
    if !picture.marks.is_empty() {
        add(MARKS, "", &picture.marks);
    }
    for tag in &picture.tags {
        add(MARKS, fading(&|_| tag.is_lit), &tag.shapes);
    }
    layers
}
