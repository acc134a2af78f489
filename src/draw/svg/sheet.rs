//! A picture and its caption as pieces of markup, and the document around them.

use std::slice;

use super::caption::Caption;
use super::markup::{Escaped, Themed, group, translation};
use crate::draw::numbers::Px;
use crate::draw::scene::palette::{Hue, Theme};
use crate::draw::scene::{Paint, Picture, Shape, Spotlight};

const FONTS: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, 'PingFang SC', \
    'Hiragino Sans GB', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', sans-serif";
const FADED: &str = r#" opacity="0.25""#;

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    /// Areas lie on one another, so each of their shapes is a layer.
    Ground(usize),
    Edges,
    Backing,
    Nodes,
    Trim,
    Marks,
    Caption,
}

/// Markup that shows or hides as one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    pub layer: Layer,
    pub markup: String,
}

/// All that one file shows.
#[derive(Default)]
pub(super) struct Sheet {
    pub width: f64,
    pub height: f64,
    /// Where the picture is cut off, and the caption begins.
    pub picture_height: f64,
    /// From the back to the front.
    pub pieces: Vec<Piece>,
}

impl Sheet {
    pub fn new(picture: &Picture, caption: &Caption, theme: Theme) -> Self {
        let (width, picture_height) = (picture.scene.width, picture.scene.height);
        let (lines, height) = caption.typeset(picture_height, width, theme);
        let mut pieces = pieces(picture, theme);
        pieces.extend(lines.into_iter().map(|markup| Piece { layer: Layer::Caption, markup }));
        Self { width, height, picture_height, pieces }
    }

    /// The whole file. `style` is a `<style>` element, or nothing.
    pub fn document(&self, caption: &Caption, style: &str, theme: Theme, lang: &str) -> String {
        let [width, height, picture_height] = [self.width, self.height, self.picture_height].map(Px);
        let [title, description, lang] = [&caption.title, &caption.description, lang].map(Escaped);
        let surface = Themed(Hue::Surface.full(), theme);
        let (picture, words) =
            self.pieces.split_at(self.pieces.partition_point(|piece| piece.layer < Layer::Caption));
        let [picture, words]: [String; 2] =
            [picture, words].map(|pieces| pieces.iter().flat_map(|piece| [&piece.markup, "\n"]).collect());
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

fn pieces(picture: &Picture, theme: Theme) -> Vec<Piece> {
    let Picture { scene, tags, spotlight } = picture;
    let fading = |is_lit: &dyn Fn(&Spotlight) -> bool| match spotlight {
        Some(spotlight) if !is_lit(spotlight) => FADED,
        _ => "",
    };
    let mut pieces = Vec::new();
    let mut add = |layer, attributes: &str, shapes: &[Shape]| {
        pieces.push(Piece { layer, markup: group(attributes, shapes, theme) });
    };

    for (index, shape) in scene.ground.iter().enumerate() {
        add(Layer::Ground(index), fading(&|lit| lit.ground.contains(&index)), slice::from_ref(shape));
    }
    for edge in &scene.edges {
        let line = Shape::lines(&[[edge.from, edge.to]], edge.paint);
        add(Layer::Edges, fading(&|lit| lit.edges.contains(&edge.value)), &[line]);
    }
    // Edges run to the centres of nodes, and would show through a faded one.
    for node in scene.nodes.iter().filter(|node| fading(&|lit| lit.nodes.contains(&node.value)) == FADED) {
        if let Some(&Shape::Rect { x, y, width, height, rx, .. }) = node.body.first() {
            let backing = Shape::Rect { x, y, width, height, rx, paint: Paint::filled(Hue::Surface.full()) };
            add(Layer::Backing, &translation(node.at), &[backing]);
        }
    }
    for node in &scene.nodes {
        let region = node.region.map(|region| format!(r#" data-region="{region}""#)).unwrap_or_default();
        let light = match spotlight {
            Some(lit) if lit.nodes.contains(&node.value) => r#" data-highlighted="""#,
            Some(_) => FADED,
            None => "",
        };
        let attributes = format!(r#" data-value="{}"{region}{light}{}"#, node.value, translation(node.at));
        add(Layer::Nodes, &attributes, &node.body);
    }
    for node in scene.nodes.iter().filter(|node| !node.trim.is_empty()) {
        add(
            Layer::Trim,
            &(translation(node.at) + fading(&|lit| lit.nodes.contains(&node.value))),
            &node.trim,
        );
    }
    if !scene.marks.is_empty() {
        add(Layer::Marks, "", &scene.marks);
    }
    for tag in tags {
        add(Layer::Marks, fading(&|_| tag.is_lit), &tag.shapes);
    }
    pieces
}
