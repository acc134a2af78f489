//! The looks that modes share, so that the same thing looks the same everywhere.
//!
//! Red is always round and Blue always square.

use super::report::Key;
use super::verdict::region_name;
use crate::game::{Game, Player};
use crate::numbers::count;
use crate::regions::{Region, Winner};
use crate::scene::palette::Hue;
use crate::scene::{self, Area, Fill, Look, Paint, Pin};
use crate::tree::{NodeId, Tree};

/// A legend in which each look is named by its own meaning.
pub(super) fn legend(looks: &[Look]) -> Vec<Key> {
    looks.iter().map(|look| Key { swatch: scene::swatch(look), text: look.meaning.clone() }).collect()
}

/// A look for a legend, with the number of nodes that have it.
pub(super) fn counted(look: Look, nodes: u32) -> Look {
    Look { meaning: format!("{}: {}", look.meaning, count(nodes)), ..look }
}

pub(super) fn hue(player: Player) -> Hue {
    [Hue::Red, Hue::Blue][player as usize]
}

pub(super) fn player(player: Player, fill: Fill, meaning: &str) -> Look {
    Look { square: player == Player::Blue, ..Look::new(hue(player), fill, meaning) }
}

pub(super) fn owned(owner: Player) -> Look {
    player(owner, Fill::Solid, ["Red's", "Blue's"][owner as usize])
}

pub(super) fn x() -> Look {
    Look { region: Some("x"), ..player(Player::Red, Fill::Solid, "x, Red's") }
}

pub(super) fn opening_pin(tree: &Tree, player: Player, node: NodeId) -> Pin {
    Pin::tagged(node, &format!("{} = {}", ["x", "y"][player as usize], tree.value(node)), hue(player))
}

/// Thickens the edges inside each player's territory.
pub(super) fn territory_edge(game: &Game, node: NodeId) -> Option<Paint> {
    let owner = game.owner(node)?;
    (game.owner(game.tree().parent(node)?) == Some(owner)).then(|| Paint::line(hue(owner), 3.5))
}

fn region_hue(region: Region) -> Hue {
    [Hue::Left, Hue::Right, Hue::Parent][region as usize]
}

pub(super) fn region(region: Region) -> Look {
    let name = ["left", "right", "parent"][region as usize];
    Look { region: Some(name), ..Look::new(region_hue(region), Fill::Tinted, region_name(region)) }
}

pub(super) fn by_region(tree: &Tree, x_node: NodeId, node: NodeId) -> Look {
    Region::of(tree, x_node, node).map_or_else(x, region)
}

/// Edges take their region's hue, and the three at x, which cut the tree, are broken.
pub(super) fn region_edge(tree: &Tree, x: NodeId, node: NodeId) -> Option<Paint> {
    let inside = Region::of(tree, x, node).filter(|_| tree.parent(node) != Some(x));
    Some(inside.map_or(Paint::line(Hue::Line, 1.5).dashed(), |region| Paint::line(region_hue(region), 1.5)))
}

/// The area of a region, unless it is empty.
pub(super) fn area(tree: &Tree, x: NodeId, region: Region, size: Option<u32>) -> Option<Area> {
    let gate = region.gate(tree, x)?;
    let (top, hole) = if region == Region::Parent { (NodeId::ROOT, Some(x)) } else { (gate, None) };
    let name = ["left", "right", "parent side"][region as usize];
    let tag = size.map_or(name.into(), |size| format!("{name}: {}", count(size)));
    Some(Area { top, hole, hue: region_hue(region), tag })
}

/// From the back to the front.
pub(super) const AREA_ORDER: [Region; 3] = [Region::Parent, Region::Right, Region::Left];

/// How a y that gives Blue this outcome looks.
fn reply(winner: Winner, is_best: bool) -> Look {
    match winner {
        Winner::Blue if is_best => player(Player::Blue, Fill::Solid, "best y"),
        Winner::Blue => player(Player::Blue, Fill::Tinted, "Blue wins"),
        Winner::Draw => Look { dashed: true, ..player(Player::Blue, Fill::Hollow, "a draw") },
        Winner::Red => Look::new(Hue::Line, Fill::Hollow, "Blue loses"),
    }
}

/// A y with Blue's final total on it.
pub(super) fn scored_reply(tree: &Tree, blue: u32, best: Option<u32>) -> Look {
    let winner = Winner::when_blue_gets(blue, tree.size());
    let look = reply(winner, Some(blue) == best);
    let meaning = format!("as y Blue gets {}, {}", count(blue), look.meaning);
    Look { badge: Some(blue), meaning, is_local: true, ..look }
}

pub(super) fn reply_legend(tree: &Tree) -> Vec<Key> {
    let mut looks = vec![reply(Winner::Blue, true), reply(Winner::Blue, false), reply(Winner::Red, false)];
    if tree.size().is_multiple_of(2) {
        looks.insert(2, reply(Winner::Draw, false));
    }
    legend(&looks)
}
