//! The regions mode: x's three regions and who wins, or a value on every node.

use super::report::{Key, Panel, Report};
use super::{Activity, Overlay, looks, verdict};
use crate::game::Player;
use crate::numbers::count;
use crate::regions::{self, Region, Solution, Winner};
use crate::scene::palette::Hue;
use crate::scene::{Dressing, Fill, Look, Paint, Pin};
use crate::strategy::Replies;
use crate::tree::{NodeId, Tree};

pub(super) struct Counting {
    tree: Tree,
    chosen: Option<(NodeId, Solution)>,
    layer: Layer,
}

enum Layer {
    Regions,
    EveryX { centroids: Vec<NodeId> },
    EveryY(Replies),
}

impl Counting {
    pub fn new(tree: &Tree, x: Option<NodeId>, overlay: Overlay) -> Self {
        let layer = match (overlay, x) {
            (Overlay::EveryX, _) => Layer::EveryX { centroids: regions::centroids(tree) },
            (Overlay::EveryY, Some(x)) => Layer::EveryY(Replies::new(tree, x)),
            _ => Layer::Regions,
        };
        Self { tree: tree.clone(), chosen: x.map(|x| (x, regions::solve(tree, x))), layer }
    }

    fn look(&self, node: NodeId) -> Look {
        let tree = &self.tree;
        let plain = self.chosen.map_or_else(Look::default, |(x, _)| looks::by_region(tree, x, node));
        let overlaid = match &self.layer {
            Layer::Regions => return plain,
            Layer::EveryX { .. } => {
                let solution = regions::solve(tree, node);
                let look = opening_look(solution.winner);
                let meaning = format!("as x it leaves Blue {}, {}", count(solution.blue()), look.meaning);
                Look { badge: Some(solution.blue()), meaning, ..look }
            }
            Layer::EveryY(replies) => match replies.blue(node) {
                Some(blue) => {
                    looks::scored_reply(tree, blue, self.chosen.map(|(_, solution)| solution.blue()))
                }
                None => return plain,
            },
        };
        let meaning = if plain.meaning.is_empty() {
            overlaid.meaning.clone()
        } else {
            plain.meaning + ", " + &overlaid.meaning
        };
        Look { region: plain.region, meaning, ..overlaid }
    }

    fn why_one_centroid(&self, centroids: &[NodeId]) -> String {
        let value = |index: usize| self.tree.value(centroids[index]);
        let finding = match centroids.len() {
            1 => format!("only x\u{a0}=\u{a0}{}, the centroid, wins for Red", value(0)),
            _ => format!("only the centroids {} and {} draw for Red", value(0), value(1)),
        };
        format!(
            "Each number is Blue's total with that node as x: {finding}. Any other x leaves the centroid and over half the tree in one region."
        )
    }
}

fn opening_look(winner: Winner) -> Look {
    match winner {
        Winner::Red => looks::player(Player::Red, Fill::Solid, "Red wins"),
        Winner::Draw => Look { dashed: true, ..looks::player(Player::Red, Fill::Tinted, "a draw") },
        Winner::Blue => looks::player(Player::Blue, Fill::Tinted, "Blue wins"),
    }
}

fn region_legend(solution: &Solution) -> Vec<Key> {
    looks::legend(&Region::ALL.map(|region| looks::counted(looks::region(region), solution.count(region))))
}

impl Activity for Counting {
    fn report(&self) -> Report {
        let tree = &self.tree;
        let mut report = match &self.chosen {
            Some((_, solution)) => {
                let panel = Panel::Counts {
                    counts: Region::ALL.map(|region| solution.count(region)),
                    largest: solution.largest() as u8,
                };
                Report::new(
                    verdict::sentence(tree, solution),
                    verdict::reason(tree, solution),
                    region_legend(solution),
                    panel,
                )
                .with_winner(solution.winner)
            }
            None => {
                let detail = "It cuts the tree into three regions, and their sizes decide the game.";
                Report::new(
                    "Pick a node for Red: that is x.".into(),
                    detail.into(),
                    Vec::new(),
                    Panel::Waiting,
                )
            }
        };
        match &self.layer {
            Layer::Regions => {}
            Layer::EveryX { centroids } => {
                let best_for_red = if centroids.len() == 1 { Winner::Red } else { Winner::Draw };
                report.detail = self.why_one_centroid(centroids);
                report.legend = looks::legend(&[best_for_red, Winner::Blue].map(opening_look));
            }
            Layer::EveryY(_) => {
                report.detail = "Each number is Blue's final total with that node as y. The further y is from x, the more Red takes on the way.".into();
                report.legend = looks::reply_legend(tree);
            }
        }
        report
    }

    fn dressing(&self) -> Dressing<'_> {
        let tree = &self.tree;
        let mut dressing = Dressing::new(|node| self.look(node));
        dressing.pins.extend(self.chosen.map(|(x, _)| looks::opening_pin(tree, Player::Red, x)));
        if let Layer::EveryX { centroids } = &self.layer {
            dressing.pins.extend(centroids.iter().map(|&node| Pin::tagged(node, "centroid", Hue::Text)));
        } else if let Some((x, solution)) = self.chosen {
            let ring = Some(Paint::line(Hue::Blue, 2.0).dashed());
            dressing
                .pins
                .extend(solution.best_y.map(|y| Pin { ring, ..Pin::tagged(y, "best y", Hue::Blue) }));
            dressing.edge = Box::new(move |node| looks::region_edge(tree, x, node));
            let area = |region| looks::area(tree, x, region, Some(solution.count(region)));
            dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        }
        dressing
    }

    fn has_badges(&self) -> bool {
        !matches!(self.layer, Layer::Regions)
    }
}
