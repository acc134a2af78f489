//! How the caller wants a tree to look, in terms that say nothing of pixels or of the rules.

use super::palette::Hue;
use super::shape::Paint;
use crate::tree::{NodeId, Region, Tree};

/// Tells whether a node is highlighted.
pub(crate) type IsLit<'a> = Box<dyn Fn(NodeId) -> bool + 'a>;

/// Everything about a picture that depends on the state.
pub(crate) struct TreeStyle<'a> {
    /// Called only for nodes that are drawn.
    pub node: Box<dyn Fn(NodeId) -> NodeStyle + 'a>,
    /// The stroke from a node up to its parent, where it is not the plain one.
    pub edge: Box<dyn Fn(NodeId) -> Option<Paint> + 'a>,
    /// Shaded areas behind the nodes, from the back to the front.
    pub areas: Vec<Area>,
    /// Nodes that are drawn at any zoom, the most important first.
    pub pins: Vec<Pin>,
    /// The node that the picture is about. It and its neighbours are made readable.
    pub centre: Option<NodeId>,
    /// The nodes under the pointer and the cursor, which are made readable too.
    pub pointed: Vec<NodeId>,
    /// With a highlight, all other nodes fade. An area or a wedge is lit when all its nodes are.
    pub is_lit: Option<IsLit<'a>>,
    /// Whether a folded subtree may say how many nodes it holds.
    pub shows_counts: bool,
    pub slots: Slots,
}

impl<'a> TreeStyle<'a> {
    pub fn new(node: impl Fn(NodeId) -> NodeStyle + 'a) -> Self {
        Self {
            node: Box::new(node),
            edge: Box::new(|_| None),
            areas: Vec::new(),
            pins: Vec::new(),
            centre: None,
            pointed: Vec::new(),
            is_lit: None,
            shows_counts: true,
            slots: Slots::Hidden,
        }
    }
}

/// How strongly a node is filled with its hue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fill {
    /// An outline only.
    #[default]
    Hollow,
    /// An outline around a light tint.
    Tinted,
    /// The full colour.
    Solid,
}

/// One node's appearance. Fill, corners and dashes repeat what the hue says, for those who cannot see it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeStyle {
    /// Its colour.
    pub hue: Hue,
    /// How much of it.
    pub fill: Fill,
    /// A square with rounded corners, not a circle.
    pub square: bool,
    /// A broken outline.
    pub dashed: bool,
    /// A number under the node.
    pub badge: Option<u32>,
    /// What the style means, in words for a screen reader.
    pub meaning: String,
    /// The region that it is shown to be in, for pages that style by it.
    pub region: Option<Region>,
    /// Whether it is shown to be the node at which the regions meet.
    pub is_x: bool,
    /// The style says nothing about the nodes below, so a folded subtree must not take it.
    pub is_local: bool,
}

impl NodeStyle {
    /// A round node without a badge.
    pub fn new(hue: Hue, fill: Fill, meaning: &str) -> Self {
        Self { hue, fill, meaning: meaning.into(), ..Self::default() }
    }
}

/// A subtree, less at most one subtree inside it.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    /// The root of the subtree.
    pub top: NodeId,
    /// The root of the subtree that is left out.
    pub hole: Option<NodeId>,
    /// The region that it is, if it is one.
    pub region: Option<Region>,
    /// Its colour.
    pub hue: Hue,
    /// The words beside it, if any.
    pub tag: String,
}

impl Area {
    pub(super) fn holds(&self, tree: &Tree, node: NodeId) -> bool {
        let is_under = |top| tree.subtree(top).contains(&node);
        is_under(self.top) && !self.hole.is_some_and(is_under)
    }
}

/// A node that is never folded away or shrunk to a dot.
#[derive(Clone, Debug)]
pub(crate) struct Pin {
    /// Which node.
    pub node: NodeId,
    /// A ring around it.
    pub ring: Option<Paint>,
    /// A word beside it.
    pub tag: Option<(String, Hue)>,
}

impl Pin {
    /// A pin with a word beside it.
    pub fn tagged(node: NodeId, tag: &str, hue: Hue) -> Self {
        Self { node, ring: None, tag: Some((tag.into(), hue)) }
    }

    /// A pin with a ring around it.
    pub fn ringed(node: NodeId, ring: Paint) -> Self {
        Self { node, ring: Some(ring), tag: None }
    }
}

/// Whether the empty places for children are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slots {
    /// They are not.
    Hidden,
    /// All of them where there is room, or else those of the selected node.
    Offered {
        /// The node being edited.
        selected: Option<NodeId>,
    },
}
