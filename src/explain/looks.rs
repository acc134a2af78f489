//! The looks that modes share, so that the same thing looks the same everywhere.
//!
//! Red is always round and Blue always square.

use super::report::Key;
use super::style::Style;
use crate::draw::scene::palette::Hue;
use crate::draw::scene::{self, Area, Fill, Look, Paint, Pin};
use crate::explain::words::Label;
use crate::solver::game::{Game, Player};
use crate::solver::regions::{Region, Winner};
use crate::tree::{NodeId, Tree};

/// A legend in which each look is named by its own meaning.
pub(super) fn legend(looks: &[Look]) -> Vec<Key> {
    looks.iter().map(|look| Key { swatch: scene::swatch(look), text: look.meaning.clone() }).collect()
}

pub(super) fn hue(player: Player) -> Hue {
    [Hue::Red, Hue::Blue][player as usize]
}

fn region_hue(region: Region) -> Hue {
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

impl Style {
    pub(super) fn look(self, hue: Hue, fill: Fill, meaning: Label) -> Look {
        Look::new(hue, fill, &self.words().label(meaning))
    }

    /// A look for a legend, with the number of nodes that have it.
    pub(super) fn counted(self, look: Look, nodes: u32) -> Look {
        Look { meaning: self.words().label(Label::Tally(&look.meaning, nodes)), ..look }
    }

    /// A look with a number on it, which a screen reader hears first.
    pub(super) fn badged(self, look: Look, number: u32, meaning: Label) -> Look {
        let meaning = self.words().labels(&[self.words().label(meaning), look.meaning.clone()]);
        Look { badge: Some(number), meaning, ..look }
    }

    pub(super) fn player(self, player: Player, fill: Fill, meaning: Label) -> Look {
        Look { square: player == Player::Blue, ..self.look(hue(player), fill, meaning) }
    }

    pub(super) fn owned(self, owner: Player) -> Look {
        self.player(owner, Fill::Solid, Label::Owned(owner))
    }

    pub(super) fn x(self) -> Look {
        Look { region: Some("x"), ..self.player(Player::Red, Fill::Solid, Label::X) }
    }

    pub(super) fn region(self, region: Region) -> Look {
        let name = ["left", "right", "parent"][region as usize];
        Look { region: Some(name), ..self.look(region_hue(region), Fill::Tinted, Label::Region(region)) }
    }

    /// A node as the layers show it.
    pub(super) fn by_region(self, tree: &Tree, x: NodeId, node: NodeId) -> Look {
        let look = match Region::of(tree, x, node) {
            None if self.layers.x => self.x(),
            None => Look { region: Some("x"), ..Look::default() },
            Some(region) if self.layers.regions => self.region(region),
            Some(_) => Look::default(),
        };
        Look { region: look.region.filter(|_| self.layers.regions), ..look }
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
    fn reply(self, winner: Winner, is_best: bool) -> Look {
        let blue = |fill, meaning| self.player(Player::Blue, fill, meaning);
        match winner {
            Winner::Blue if is_best => blue(Fill::Solid, Label::BestY(winner)),
            Winner::Blue => blue(Fill::Tinted, Label::Wins(winner)),
            Winner::Draw => Look { dashed: true, ..blue(Fill::Hollow, Label::Wins(winner)) },
            Winner::Red => self.look(Hue::Line, Fill::Hollow, Label::BlueLoses),
        }
    }

    /// A y with Blue's final total on it.
    pub(super) fn scored_reply(self, tree: &Tree, blue: u32, best: Option<u32>) -> Look {
        let look = self.reply(Winner::when_blue_gets(blue, tree.size()), Some(blue) == best);
        Look { is_local: true, ..self.badged(look, blue, Label::AsY(blue)) }
    }

    pub(super) fn reply_legend(self, tree: &Tree) -> Vec<Key> {
        let mut replies = vec![(Winner::Blue, true), (Winner::Blue, false), (Winner::Red, false)];
        if tree.size().is_multiple_of(2) {
            replies.insert(2, (Winner::Draw, false));
        }
        legend(&Vec::from_iter(replies.into_iter().map(|(winner, is_best)| self.reply(winner, is_best))))
    }
}

/// From the back to the front.
pub(super) const AREA_ORDER: [Region; 3] = [Region::Parent, Region::Right, Region::Left];
