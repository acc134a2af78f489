//! `Scene` and `Dressing`, the released forms of `Picture` and `TreeStyle`.

use crate::draw::{
    Area, Camera, Edge, Layout, Node, NodeStyle, Paint, Picture, Pin, Shape, Slot, Slots, Theme, TreeStyle,
    svg,
};
use crate::explain::{Attention, Diagram, Explanation, Lang, Report, with_places};
use crate::tree::{NodeId, Tree};

/// One picture, in pixels, listed from the back to the front.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Scene {
    /// The picture's width.
    pub width: f64,
    /// The picture's height.
    pub height: f64,
    /// Areas and wedges.
    pub ground: Vec<Shape>,
    /// The lines between nodes.
    pub edges: Vec<Edge>,
    /// The nodes that are drawn.
    pub nodes: Vec<Node>,
    /// Names, counts and empty slots.
    pub marks: Vec<Shape>,
    /// Where a child can be added.
    pub slots: Vec<Slot>,
    /// Whether `nodes` holds every node of the tree, on screen or not.
    pub is_whole: bool,
    /// Whether zooming in would show more.
    pub can_zoom_in: bool,
    /// Whether the view is closer than the one that fits everything.
    pub can_zoom_out: bool,
}

impl Scene {
    /// Draws what the camera sees. The work depends on the number of pixels, not of nodes.
    pub fn new(tree: &Tree, layout: &Layout, camera: &Camera, dressing: &Dressing) -> Self {
        let style = TreeStyle {
            edge: Box::new(&dressing.edge),
            areas: dressing.areas.clone(),
            pins: dressing.pins.clone(),
            shows_counts: dressing.shows_counts,
            slots: dressing.slots,
            ..TreeStyle::new(&dressing.look)
        };
        Self::of(Picture::new(tree, layout, camera, &with_places(style, tree, Lang::En)))
    }

    fn of(picture: Picture) -> Self {
        let Picture { width, height, ground, edges, nodes, mut marks, slots, .. } = picture;
        let Picture { is_whole, can_zoom_in, can_zoom_out, .. } = picture;
        marks.extend(picture.tags.into_iter().flat_map(|tag| tag.shapes));
        Self { width, height, ground, edges, nodes, marks, slots, is_whole, can_zoom_in, can_zoom_out }
    }
}

/// Everything about a picture that depends on the state.
pub struct Dressing<'a> {
    /// How a node looks. Asked only of nodes that are drawn.
    pub look: Box<dyn Fn(NodeId) -> NodeStyle + 'a>,
    /// The stroke from a node up to its parent, where it is not the plain one.
    pub edge: Box<dyn Fn(NodeId) -> Option<Paint> + 'a>,
    /// Soft areas behind the nodes, from the back to the front.
    pub areas: Vec<Area>,
    /// Nodes that are drawn at any zoom, the most important first.
    pub pins: Vec<Pin>,
    /// Whether a folded subtree may say how many nodes it holds.
    pub shows_counts: bool,
    /// Whether to draw the empty places for children.
    pub slots: Slots,
}

impl<'a> Dressing<'a> {
    /// Nodes with these looks, and nothing else.
    pub fn new(look: impl Fn(NodeId) -> NodeStyle + 'a) -> Self {
        Self::of(TreeStyle::new(look))
    }

    fn of(TreeStyle { node, edge, areas, pins, shows_counts, slots, .. }: TreeStyle<'a>) -> Self {
        Self { look: node, edge, areas, pins, shows_counts, slots }
    }
}

impl Explanation {
    /// How the picture should look.
    pub fn dressing(&self) -> Dressing<'_> {
        Dressing::of(self.tree_style())
    }
}

impl Diagram {
    /// Lays the tree out, in a window of its natural size.
    pub fn new(explanation: Explanation) -> Self {
        let mut diagram = Self::whole(explanation);
        diagram.opens_legible = true;
        diagram.camera.refit(diagram.camera.natural_size(), diagram.explanation().has_badges());
        diagram
    }

    /// The picture.
    pub fn scene(&self, attention: Attention) -> Scene {
        Scene::of(self.picture(attention, None))
    }

    /// The picture as a file: the whole tree, or the part that the reader has zoomed in on.
    pub fn to_svg(&self, theme: Theme) -> String {
        render(&Scene::of(self.export(None, None)), &self.explanation().report(), theme)
    }
}

/// The picture, with the report's sentences and legend under it.
pub fn render(scene: &Scene, report: &Report, theme: Theme) -> String {
    let Scene { width, height, ground, edges, nodes, marks, .. } = scene.clone();
    let picture = Picture { width, height, ground, edges, nodes, marks, ..Picture::default() };
    svg::still(&picture, &report.caption(Lang::En), theme, "en")
}
