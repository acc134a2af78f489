//! The node styles that modes share, so that the same thing looks the same everywhere.
//!
//! Red is always round and Blue always square.

use super::presenter::Presenter;
use super::report::Key;
use super::words::{Catalogue, Label};
use crate::draw::{Area, Fill, Hue, NodeStyle, Paint, Pin, Shape, TreeStyle, swatch};
use crate::solver::{Game, Player, Region, Winner};
use crate::tree::{NodeId, Tree};

/// A legend in which each style is named by its own meaning.
pub(super) fn legend(styles: &[NodeStyle]) -> Vec<Key> {
    styles.iter().map(|style| Key { swatch: swatch(style), text: style.meaning.clone() }).collect()
}

pub(super) fn hue(player: Player) -> Hue {
    [Hue::Red, Hue::Blue][player as usize]
}

pub(crate) fn region_hue(region: Region) -> Hue {
    [Hue::Left, Hue::Right, Hue::Parent][region as usize]
}

pub(super) fn opening_pin(tree: &Tree, player: Player, node: NodeId) -> Pin {
    Pin::tagged(node, &format!("{} = {}", ["x", "y"][player as usize], tree.value(node)), hue(player))
}

/// Thickens the edges inside each player's territory.
pub(super) fn territory_edge(game: &Game, node: NodeId) -> Option<Paint> {
    let owner = game.owner(node)?;
    (game.owner(game.tree().parent(node)?) == Some(owner)).then(|| Paint::line(hue(owner), 3.5))
}

impl Presenter {
    pub(super) fn node_style(self, hue: Hue, fill: Fill, meaning: Label) -> NodeStyle {
        NodeStyle::new(hue, fill, &self.words().label(meaning))
    }

    /// A style for a legend, with the number of nodes that have it.
    pub(super) fn counted(self, style: NodeStyle, nodes: u32) -> NodeStyle {
        NodeStyle { meaning: self.words().label(Label::Tally(&style.meaning, nodes)), ..style }
    }

    /// A style with a number on it, which a screen reader hears first.
    pub(super) fn badged(self, style: NodeStyle, number: u32, meaning: Label) -> NodeStyle {
        let meaning = self.words().labels(&[self.words().label(meaning), style.meaning.clone()]);
        NodeStyle { badge: Some(number), meaning, ..style }
    }

    pub(super) fn player(self, player: Player, fill: Fill, meaning: Label) -> NodeStyle {
        NodeStyle { square: player == Player::Blue, ..self.node_style(hue(player), fill, meaning) }
    }

    pub(super) fn owned(self, owner: Player) -> NodeStyle {
        self.player(owner, Fill::Solid, Label::Owned(owner))
    }

    pub(super) fn x(self) -> NodeStyle {
        NodeStyle { region: Some("x"), ..self.player(Player::Red, Fill::Solid, Label::X) }
    }

    pub(super) fn region(self, region: Region) -> NodeStyle {
        let name = ["left", "right", "parent"][region as usize];
        NodeStyle {
            region: Some(name),
            ..self.node_style(region_hue(region), Fill::Tinted, Label::Region(region))
        }
    }

    /// A node as the layers show it.
    pub(super) fn by_region(self, tree: &Tree, x: NodeId, node: NodeId) -> NodeStyle {
        let style = match Region::of(tree, x, node) {
            None if self.layers.x => self.x(),
            None => NodeStyle { region: Some("x"), ..NodeStyle::default() },
            Some(region) if self.layers.regions => self.region(region),
            Some(_) => NodeStyle::default(),
        };
        NodeStyle { region: style.region.filter(|_| self.layers.regions), ..style }
    }

    /// Edges take their region's hue, and the three at x, which cut the tree, are broken.
    pub(super) fn region_edge(self, tree: &Tree, x: NodeId, node: NodeId) -> Option<Paint> {
        match Region::of(tree, x, node).filter(|_| tree.parent(node) != Some(x)) {
            Some(region) => self.layers.regions.then(|| Paint::line(region_hue(region), 1.5)),
            None => (self.layers.x || self.layers.regions).then(|| Paint::line(Hue::Line, 1.5).dashed()),
        }
    }

    /// The area of a region, unless it is empty or the layers hide it.
    pub(super) fn area(self, tree: &Tree, x: NodeId, region: Region, size: Option<u32>) -> Option<Area> {
        let gate = region.gate(tree, x).filter(|_| self.layers.regions || self.layers.counts)?;
        let (top, hole) = if region == Region::Parent { (NodeId::ROOT, Some(x)) } else { (gate, None) };
        let hue = if self.layers.regions { region_hue(region) } else { Hue::Line };
        let tag = self.layers.counts.then(|| self.words().label(Label::RegionTag(region, size)));
        Some(Area { top, hole, hue, tag: tag.unwrap_or_default() })
    }

    /// How a y that gives Blue this outcome looks.
    fn reply(self, winner: Winner, is_best: bool) -> NodeStyle {
        let blue = |fill, meaning| self.player(Player::Blue, fill, meaning);
        match winner {
            Winner::Blue if is_best => blue(Fill::Solid, Label::BestY(winner)),
            Winner::Blue => blue(Fill::Tinted, Label::Wins(winner)),
            Winner::Draw => NodeStyle { dashed: true, ..blue(Fill::Hollow, Label::Wins(winner)) },
            Winner::Red => self.node_style(Hue::Line, Fill::Tinted, Label::BlueLoses),
        }
    }

    /// A y with Blue's final total on it.
    pub(super) fn scored_reply(self, tree: &Tree, blue: u32, best: Option<u32>) -> NodeStyle {
        let style = self.reply(Winner::when_blue_gets(blue, tree.size()), Some(blue) == best);
        NodeStyle { is_local: true, ..self.badged(style, blue, Label::AsY(blue)) }
    }

    pub(super) fn reply_legend(self, tree: &Tree) -> Vec<Key> {
        let mut replies = vec![(Winner::Blue, true), (Winner::Blue, false), (Winner::Red, false)];
        if tree.size().is_multiple_of(2) {
            replies.insert(2, (Winner::Draw, false));
        }
        let mut keys =
            legend(&Vec::from_iter(replies.into_iter().map(|(winner, is_best)| self.reply(winner, is_best))));
        keys.push(self.number_key(Label::NumberIsTotal));
        keys
    }

    /// The legend's entry for the small numbers under the nodes.
    pub(super) fn number_key(self, meaning: Label) -> Key {
        let swatch = Shape::Text { x: -3.0, y: 4.0, size: 11.0, text: "#".into(), ink: Hue::Text.full() };
        Key { swatch, text: self.words().label(meaning) }
    }
}

/// From the back to the front.
pub(super) const AREA_ORDER: [Region; 3] = [Region::Parent, Region::Right, Region::Left];

/// Puts each node's place in the tree before the meaning of its style, for screen readers.
pub(crate) fn with_places<'a>(
    style: TreeStyle<'a>,
    tree: &'a Tree,
    words: &'static dyn Catalogue,
) -> TreeStyle<'a> {
    let node_style = style.node;
    let with_place = move |id| {
        let (style, node) = (node_style(id), tree.value(id));
        let place = words.label(match tree.parent(id).zip(tree.side(id)) {
            Some((parent, side)) => Label::Child { node, side, parent: tree.value(parent) },
            None => Label::Root(node),
        });
        let meaning = if style.meaning.is_empty() { place } else { words.labels(&[place, style.meaning]) };
        NodeStyle { meaning, ..style }
    };
    TreeStyle { node: Box::new(with_place), ..style }
}
