//! A picture and its caption as layers of markup, and the file around them.

use std::slice;

use super::caption::Caption;
use super::markup::{colour, escaped, group, translation};
use crate::draw::{Highlight, Hue, Paint, Picture, Px, Shape, Theme};
use crate::tree::Region;

const FONTS: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, 'PingFang SC', \
    'Hiragino Sans GB', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', sans-serif";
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
type Layers = [Vec<String>; CAPTION + 1];

/// One picture and its caption. `lang` is a language tag, by which a viewer chooses the glyphs.
pub(crate) fn still(picture: &Picture, caption: &Caption, theme: Theme, lang: &str) -> String {
    Document::new(picture, caption, theme).write(caption, "", theme, lang)
}

/// All that one file shows.
#[derive(Default)]
pub(super) struct Document {
    pub width: f64,
    pub height: f64,
    /// Where the picture is cut off, and the caption begins.
    pub picture_height: f64,
    pub layers: Layers,
}

impl Document {
    pub fn new(picture: &Picture, caption: &Caption, theme: Theme) -> Self {
        let (lines, height) = caption.typeset(picture.height, picture.width, theme);
        let mut layers = layers(picture, theme);
        layers[CAPTION] = lines;
        Self { width: picture.width, height, picture_height: picture.height, layers }
    }

    /// The whole file. `style` is a `<style>` element, or nothing.
    pub fn write(&self, caption: &Caption, style: &str, theme: Theme, lang: &str) -> String {
        let [width, height, picture_height] = [self.width, self.height, self.picture_height].map(Px);
        let [title, description, lang] = [&caption.title, &caption.description, lang].map(escaped);
        let surface = colour(Hue::Surface.full(), theme);
        let lines =
            |layers: &[Vec<String>]| String::from_iter(layers.iter().flatten().flat_map(|it| [it, "\n"]));
        let (picture, words) = (lines(&self.layers[..CAPTION]), lines(&self.layers[CAPTION..]));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{lang}" lang="{lang}" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<desc>{description}</desc>
{style}<rect width="{width}" height="{height}" fill="{surface}"/>
<svg width="{width}" height="{picture_height}" text-anchor="middle" font-weight="600">
{picture}</svg>
{words}</svg>
"#
        )
    }
}

fn layers(picture: &Picture, theme: Theme) -> Layers {
    let fading = |is_lit: &dyn Fn(&Highlight) -> bool| match &picture.highlight {
        Some(highlight) if !is_lit(highlight) => FADED,
        _ => "",
    };
    let mut layers = Layers::default();
    let mut add =
        |at: usize, attributes: &str, shapes: &[Shape]| layers[at].push(group(attributes, shapes, theme));

    for (index, shape) in picture.ground.iter().enumerate() {
        add(index.min(LAST_GROUND), fading(&|lit| lit.ground.contains(&index)), slice::from_ref(shape));
    }
    for edge in &picture.edges {
        let line = Shape::lines(&[[edge.from, edge.to]], edge.paint);
        add(EDGES, fading(&|lit| lit.edges.contains(&edge.value)), &[line]);
    }
    for node in &picture.nodes {
        let (place, fading) = (translation(node.at), fading(&|lit| lit.nodes.contains(&node.value)));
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
