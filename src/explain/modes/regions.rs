//! The regions mode: x's three regions and who wins, or a value on every node.

use crate::draw::scene::palette::Hue;
use crate::draw::scene::{Dressing, Fill, Look, Paint, Pin};
use crate::explain::activity::Activity;
use crate::explain::report::{Panel, Report};
use crate::explain::state::Overlay;
use crate::explain::style::Style;
use crate::explain::words::{Label, Sentence};
use crate::explain::{looks, verdict};
use crate::solver::game::Player;
use crate::solver::regions::{self, Region, Solution, Winner};
use crate::solver::strategy::Replies;
use crate::tree::{NodeId, Tree};

pub(crate) struct Counting {
    tree: Tree,
    chosen: Option<(NodeId, Solution)>,
    results: Results,
}

/// What an overlay puts on every node.
enum Results {
    None,
    EveryX { centroids: Vec<NodeId> },
    EveryY(Replies),
}

impl Counting {
    pub fn new(tree: &Tree, x: Option<NodeId>, overlay: Overlay) -> Self {
        let results = match (overlay, x) {
            (Overlay::EveryX, _) => Results::EveryX { centroids: regions::centroids(tree) },
            (Overlay::EveryY, Some(x)) => Results::EveryY(Replies::new(tree, x)),
            _ => Results::None,
        };
        Self { tree: tree.clone(), chosen: x.map(|x| (x, regions::solve(tree, x))), results }
    }

    fn look(&self, style: Style, node: NodeId) -> Look {
        let tree = &self.tree;
        let plain = self.chosen.map_or_else(Look::default, |(x, _)| style.by_region(tree, x, node));
        let overlaid = match &self.results {
            Results::None => return plain,
            Results::EveryX { .. } => {
                let solution = regions::solve(tree, node);
                style.badged(
                    opening_look(style, solution.winner),
                    solution.blue(),
                    Label::AsX(solution.blue()),
                )
            }
            Results::EveryY(replies) => {
                let Some(blue) = replies.blue(node) else { return plain };
                style.scored_reply(tree, blue, self.chosen.map(|(_, solution)| solution.blue()))
            }
        };
        let meanings = [plain.meaning, overlaid.meaning.clone()].into_iter().filter(|it| !it.is_empty());
        Look { region: plain.region, meaning: style.words().labels(&Vec::from_iter(meanings)), ..overlaid }
    }

    fn verdict(&self, style: Style, solution: &Solution) -> Report {
        let counts = Region::ALL.map(|region| solution.count(region));
        let legend = Region::ALL.map(|region| style.counted(style.region(region), solution.count(region)));
        Report::new(
            style.words().sentence(verdict::sentence(&self.tree, solution)),
            style.words().sentence(verdict::reason(&self.tree, solution)),
            if style.layers.regions { looks::legend(&legend) } else { Vec::new() },
            Panel::Counts { counts, largest: solution.largest() as u8 },
        )
        .with_winner(solution.winner)
    }
}

fn opening_look(style: Style, winner: Winner) -> Look {
    let meaning = Label::Wins(winner);
    match winner {
        Winner::Red => style.player(Player::Red, Fill::Solid, meaning),
        Winner::Draw => Look { dashed: true, ..style.player(Player::Red, Fill::Tinted, meaning) },
        Winner::Blue => style.player(Player::Blue, Fill::Tinted, meaning),
    }
}

/// Blue would promise a win, so a best y that does not win is grey.
fn best_y_pin(style: Style, y: NodeId, winner: Winner) -> Pin {
    let hue = if winner == Winner::Blue { Hue::Blue } else { Hue::Muted };
    let ring = Some(Paint::line(hue, 2.0).dashed());
    Pin { ring, ..Pin::tagged(y, &style.words().label(Label::BestY(winner)), hue) }
}

impl Activity for Counting {
    fn report(&self, style: Style) -> Report {
        let (tree, say) = (&self.tree, |sentence| style.words().sentence(sentence));
        let mut report = match &self.chosen {
            Some((_, solution)) => self.verdict(style, solution),
            None => Report::new(say(Sentence::PickX), say(Sentence::WhyPickX), Vec::new(), Panel::Waiting),
        };
        match &self.results {
            Results::None => {}
            Results::EveryX { centroids } => {
                let (best_for_red, sentence) = match centroids[..] {
                    [first, second] => {
                        (Winner::Draw, Sentence::TwoCentroids(tree.value(first), tree.value(second)))
                    }
                    _ => (Winner::Red, Sentence::OneCentroid(tree.value(centroids[0]))),
                };
                report.detail = say(sentence);
                report.legend =
                    looks::legend(&[best_for_red, Winner::Blue].map(|it| opening_look(style, it)));
            }
            Results::EveryY(_) => {
                (report.detail, report.legend) = (say(Sentence::EveryY), style.reply_legend(tree))
            }
        }
        report
    }

    fn dressing(&self, style: Style) -> Dressing<'_> {
        let (tree, layers) = (&self.tree, style.layers);
        let mut dressing = Dressing::new(move |node| self.look(style, node));
        dressing.shows_counts = layers.counts;
        let x_pin = self.chosen.map(|(x, _)| looks::opening_pin(tree, Player::Red, x));
        dressing.pins.extend(x_pin.filter(|_| layers.x));
        if let Results::EveryX { centroids } = &self.results {
            let name = style.words().label(Label::Centroid);
            dressing.pins.extend(centroids.iter().map(|&node| Pin::tagged(node, &name, Hue::Text)));
        } else if let Some((x, solution)) = self.chosen {
            let best_y = solution.best_y.filter(|_| layers.best_y);
            dressing.pins.extend(best_y.map(|y| best_y_pin(style, y, solution.winner)));
            dressing.edge = Box::new(move |node| style.region_edge(tree, x, node));
            let area = |region| style.area(tree, x, region, Some(solution.count(region)));
            dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        }
        dressing
    }

    fn has_badges(&self) -> bool {
        !matches!(self.results, Results::None)
    }
}
