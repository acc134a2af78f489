//! How the modes present things: the language, the layers, and the node styles that they share.
//!
//! Red is always round and Blue always square.

use super::report::{Key, Panel, Report};
use super::words::{Label, Lang, Sentence};
use crate::draw::{Area, Fill, Hue, NodeStyle, Paint, Pin, Shape, TreeStyle, swatch};
use crate::solver::{ByPlayer, Player, Winner, regions};
use crate::tree::{NodeId, Region, Tree};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presenter {
    pub lang: Lang,
    pub layers: Layers,
    /// Whether the regions stand away from x.
    pub apart: bool,
    pub hint: Hint,
    /// While a game is replayed, how many of its moves after x and y are shown.
    pub shown_moves: Option<usize>,
    /// Whether the reader took x in this game, and so can be told what that cost.
    pub chose_x: bool,
    pub count_question: Option<CountQuestion>,
}

/// How much help the reader has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Hint {
    #[default]
    None,
    Think,
    Regions,
    Counts,
    /// They were shown the answer, and did not find it.
    Answer,
}

impl Hint {
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Think,
            Self::Think => Self::Regions,
            _ => Self::Counts,
        }
    }

    /// These layers, and those that the hint adds.
    pub(super) fn reveal(self, layers: Layers) -> Layers {
        Layers {
            regions: layers.regions || self >= Self::Regions,
            counts: layers.counts || self >= Self::Counts,
            ..layers
        }
    }
}

/// In the regions mode, the reader can be asked for the three counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountQuestion {
    Open,
    Solved,
}

/// What is drawn over the bare tree, in the regions mode and in a question. Other modes keep their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layers {
    pub x: bool,
    pub regions: bool,
    pub counts: bool,
    pub best_y: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { x: true, regions: true, counts: true, best_y: true }
    }
}

/// A legend in which each style is named by its own meaning.
pub(super) fn legend(styles: &[NodeStyle]) -> Vec<Key> {
    styles.iter().map(|style| Key { swatch: swatch(style), text: style.meaning.clone() }).collect()
}

pub(super) fn hue(player: Player) -> Hue {
    ByPlayer { red: Hue::Red, blue: Hue::Blue }[player]
}

pub(super) fn opening_pin(tree: &Tree, player: Player, node: NodeId) -> Pin {
    let name = ByPlayer { red: "x", blue: "y" }[player];
    Pin::tagged(node, &format!("{name} = {}", tree.value(node)), hue(player))
}

impl Presenter {
    pub(super) fn report(
        self,
        headline: &[Sentence],
        detail: &[Sentence],
        keys: Vec<Key>,
        panel: Panel,
    ) -> Report {
        let [headline, detail] = [headline, detail].map(|sentences| self.lang.say(sentences));
        Report { headline, detail, answer: None, legend: keys, panel }
    }

    pub(super) fn node_style(self, hue: Hue, fill: Fill, meaning: Label) -> NodeStyle {
        NodeStyle::new(hue, fill, &self.lang.label(meaning))
    }

    /// A style for a legend, with the number of nodes that have it.
    pub(super) fn counted(self, style: NodeStyle, nodes: u32) -> NodeStyle {
        NodeStyle { meaning: self.lang.label(Label::Tally(&style.meaning, nodes)), ..style }
    }

    /// A style with a number on it, which a screen reader hears first.
    pub(super) fn badged(self, style: NodeStyle, number: u32, meaning: Label) -> NodeStyle {
        let meaning = self.lang.labels(&[&self.lang.label(meaning), &style.meaning]);
        NodeStyle { badge: Some(number), meaning, ..style }
    }

    pub(super) fn player(self, player: Player, fill: Fill, meaning: Label) -> NodeStyle {
        NodeStyle { square: player == Player::Blue, ..self.node_style(hue(player), fill, meaning) }
    }

    pub(super) fn owned(self, owner: Player) -> NodeStyle {
        self.player(owner, Fill::Solid, Label::Owned(owner))
    }

    pub(super) fn x(self) -> NodeStyle {
        NodeStyle { is_x: true, ..self.player(Player::Red, Fill::Solid, Label::X) }
    }

    pub(super) fn region(self, region: Region) -> NodeStyle {
        let style = self.node_style(Hue::from(region), Fill::Tinted, Label::Region(region));
        NodeStyle { region: Some(region), ..style }
    }

    /// A node as the layers show it.
    pub(super) fn by_region(self, tree: &Tree, x: NodeId, node: NodeId) -> NodeStyle {
        match Region::of(tree, x, node) {
            None if self.layers.x => NodeStyle { is_x: self.layers.regions, ..self.x() },
            None => NodeStyle { is_x: self.layers.regions, ..NodeStyle::default() },
            Some(region) if self.layers.regions => self.region(region),
            Some(_) => NodeStyle::default(),
        }
    }

    /// With the regions, edges take their hue, and the three at x, which cut the tree, are broken.
    pub(super) fn region_edge(self, tree: &Tree, x: NodeId, node: NodeId) -> Option<Paint> {
        if !self.layers.regions {
            return None;
        }
        Some(match Region::of(tree, x, node) {
            Some(region) if tree.parent(node) != Some(x) => Paint::line(Hue::from(region), 1.5),
            _ => Paint::line(Hue::Line, 1.5).dashed(),
        })
    }

    /// The areas of the wanted regions that are not empty, from the back to the front, unless the layers hide them.
    pub(super) fn areas(
        self,
        tree: &Tree,
        x: NodeId,
        has_sizes: bool,
        is_wanted: impl Fn(Region) -> bool,
    ) -> Vec<Area> {
        if !self.layers.regions && !self.layers.counts {
            return Vec::new();
        }
        let area = |region: Region| {
            let gate = region.gate(tree, x)?;
            let (top, hole) = if region == Region::Parent { (NodeId::ROOT, Some(x)) } else { (gate, None) };
            let hue = if self.layers.regions { Hue::from(region) } else { Hue::Line };
            let size = has_sizes.then(|| regions::solve(tree, x).count(region));
            let tag = self.layers.counts.then(|| self.lang.label(Label::RegionTag(region, size)));
            Some(Area { top, hole, region: Some(region), hue, tag: tag.unwrap_or_default() })
        };
        Region::ALL.into_iter().rev().filter(|&region| is_wanted(region)).filter_map(area).collect()
    }

    /// How a y that gives Blue this outcome looks.
    fn reply(self, winner: Winner, is_best: bool) -> NodeStyle {
        let blue = |fill, meaning| self.player(Player::Blue, fill, meaning);
        match winner {
            Winner::Blue if is_best => blue(Fill::Solid, Label::BestY(winner)),
            Winner::Blue => blue(Fill::Tinted, Label::Wins(winner)),
            Winner::Draw => NodeStyle { dashed: true, ..blue(Fill::Hollow, Label::Wins(winner)) },
            Winner::Red if self.layers.regions => self.node_style(Hue::Line, Fill::Tinted, Label::BlueLoses),
            // In a bare tree the number says it all.
            Winner::Red => self.node_style(Hue::Line, Fill::Hollow, Label::BlueLoses),
        }
    }

    /// A y with Blue's final total on it.
    pub(super) fn scored_reply(self, tree: &Tree, blue: u32, best: Option<u32>) -> NodeStyle {
        let style = self.reply(Winner::when_blue_gets(blue, tree.size()), Some(blue) == best);
        NodeStyle { is_local: true, ..self.badged(style, blue, Label::AsY(blue)) }
    }

    /// The looks that a y can have, when the best one gives this outcome.
    pub(super) fn reply_legend(self, tree: &Tree, best: Winner) -> Vec<Key> {
        let mut styles = Vec::new();
        if best == Winner::Blue {
            styles.extend([self.reply(best, true), self.reply(best, false)]);
        }
        if best != Winner::Red && tree.size().is_multiple_of(2) {
            styles.push(self.reply(Winner::Draw, false));
        }
        styles.push(self.reply(Winner::Red, false));
        let mut keys = legend(&styles);
        keys.push(self.number_key(Label::NumberIsTotal));
        keys
    }

    /// The legend's entry for the small numbers under the nodes.
    pub(super) fn number_key(self, meaning: Label) -> Key {
        let swatch = Shape::Text { x: -3.0, y: 4.0, size: 11.0, text: "#".into(), ink: Hue::Text.full() };
        Key { swatch, text: self.lang.label(meaning) }
    }
}

/// Puts each node's place in the tree before the meaning of its style, for screen readers.
pub(crate) fn with_places<'a>(style: TreeStyle<'a>, tree: &'a Tree, lang: Lang) -> TreeStyle<'a> {
    let node_style = style.node;
    let with_place = move |id| {
        let style = node_style(id);
        let node = tree.value(id);
        let place = lang.label(match tree.parent(id).zip(tree.side(id)) {
            Some((parent, side)) => Label::Child { node, side, parent: tree.value(parent) },
            None => Label::Root(node),
        });
        NodeStyle { meaning: lang.labels(&[&place, &style.meaning]), ..style }
    };
    TreeStyle { node: Box::new(with_place), ..style }
}
