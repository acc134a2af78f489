//! How the caller wants a tree to look, in terms that say nothing of pixels or of the game.

use super::palette::Hue;
use super::shape::Paint;
use crate::tree::{NodeId, Tree};

/// Everything about a picture that depends on the state.
pub struct Dressing<'a> {
    /// How a node looks. Asked only of nodes that are drawn.
    pub look: Box<dyn Fn(NodeId) -> Look + 'a>,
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
    pub fn new(look: impl Fn(NodeId) -> Look + 'a) -> Self {
        let (areas, pins) = (Vec::new(), Vec::new());
        Self {
            look: Box::new(look),
            edge: Box::new(|_| None),
            areas,
            pins,
            shows_counts: true,
            slots: Slots::Hidden,
        }
    }
}

/// How strongly a node is filled with its hue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fill {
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
pub struct Look {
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
    /// What the look means, in words for a screen reader.
    pub meaning: String,
    /// `x`, `left`, `right` or `parent`, for pages that style by it.
    pub region: Option<&'static str>,
    /// The look says nothing about the nodes below, so a folded subtree must not take it.
    pub is_local: bool,
}

impl Look {
    /// A round node without a badge.
    pub fn new(hue: Hue, fill: Fill, meaning: &str) -> Self {
        Self { hue, fill, meaning: meaning.into(), ..Self::default() }
    }
}

/// A subtree, less at most one subtree inside it.
#[derive(Clone, Debug)]
pub struct Area {
    /// The root of the subtree.
    pub top: NodeId,
    /// The root of the subtree that is left out.
    pub hole: Option<NodeId>,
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

    /// The region that has this area's hue.
    pub(super) fn region(&self) -> Option<&'static str> {
        match self.hue {
            Hue::Left => Some("left"),
            Hue::Right => Some("right"),
            Hue::Parent => Some("parent"),
            _ => None,
        }
    }
}

/// A node that is never folded away or shrunk to a dot.
#[derive(Clone, Debug)]
pub struct Pin {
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
pub enum Slots {
    /// They are not.
    Hidden,
    /// All of them where there is room, or else those of the selected node.
    Offered {
        /// The node being edited.
        selected: Option<NodeId>,
    },
}
