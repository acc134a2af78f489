//! The regions mode: x's three regions and who wins, or a value on every node.

use super::Activity;
use crate::draw::{Fill, Hue, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::presenter::{CountQuestion, Layers, Presenter, legend, opening_pin};
use crate::explain::{Hint, Label, Overlay, Panel, Report, Sentence};
use crate::solver::{Player, Replies, Solution, Winner, regions};
use crate::tree::{NodeId, Region, Tree};

pub(crate) struct RegionsMode {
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

impl RegionsMode {
    pub fn new(tree: &Tree, x: Option<NodeId>, overlay: Overlay) -> Self {
        let results = match (overlay, x) {
            (Overlay::EveryX, _) => Results::EveryX { centroids: regions::centroids(tree) },
            (Overlay::EveryY, Some(x)) => Results::EveryY(Replies::new(tree, x)),
            _ => Results::None,
        };
        Self { tree: tree.clone(), chosen: x.map(|x| (x, regions::solve(tree, x))), results }
    }

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        let tree = &self.tree;
        let plain = self.chosen.map_or_else(NodeStyle::default, |(x, _)| presenter.by_region(tree, x, node));
        let overlaid = match &self.results {
            Results::None => return plain,
            Results::EveryX { .. } => {
                let solution = regions::solve(tree, node);
                let mut style = opening_style(presenter, solution.winner);
                // x is Red's, whoever wins from there. Solid red would say that Red does.
                if solution.winner == Winner::Blue && self.chosen.is_some_and(|(x, _)| x == node) {
                    style = NodeStyle { hue: Hue::Red, square: false, ..style };
                }
                presenter.badged(style, solution.blue(), Label::AsX(solution.blue()))
            }
            Results::EveryY(replies) => {
                let Some(blue) = replies.blue(node) else { return plain };
                presenter.scored_reply(tree, blue, self.chosen.map(|(_, solution)| solution.blue()))
            }
        };
        let meaning = presenter.lang.labels(&[&plain.meaning, &overlaid.meaning]);
        NodeStyle { region: plain.region, is_x: plain.is_x, meaning, ..overlaid }
    }

    fn verdict(&self, presenter: Presenter, solution: Solution) -> Report {
        let counts = Region::ALL.map(|region| solution.count(region));
        let styles =
            Region::ALL.map(|region| presenter.counted(presenter.region(region), solution.count(region)));
        let keys = legend(if presenter.layers.regions { &styles } else { &[] });
        let verdict = Sentence::Verdict(solution, solution.best_y.map(|y| self.tree.value(y)));
        let panel = Panel::Counts { counts, largest: solution.largest() };
        let is_earned = presenter.count_question.is_some() && presenter.hint != Hint::Answer;
        let headline: &[_] = if is_earned { &[Sentence::Right, verdict] } else { &[verdict] };
        presenter.report(headline, &[Sentence::Reason(solution)], keys, panel).with_winner(solution.winner)
    }
}

fn count_question(presenter: Presenter, x: i32) -> Report {
    let detail = match presenter.hint {
        Hint::None => Sentence::HowToCount,
        Hint::Think => Sentence::ThinkOfCounts,
        _ => Sentence::SeeRegions,
    };
    presenter.report(&[Sentence::CountQuestion(x)], &[detail], Vec::new(), Panel::CountQuestion)
}

fn opening_style(presenter: Presenter, winner: Winner) -> NodeStyle {
    let meaning = Label::Wins(winner);
    match winner {
        Winner::Red => presenter.player(Player::Red, Fill::Solid, meaning),
        Winner::Draw => NodeStyle { dashed: true, ..presenter.player(Player::Red, Fill::Tinted, meaning) },
        Winner::Blue => presenter.player(Player::Blue, Fill::Tinted, meaning),
    }
}

/// Blue would promise a win, so a best y that does not win is grey.
fn best_y_pin(presenter: Presenter, y: NodeId, winner: Winner) -> Pin {
    let hue = if winner == Winner::Blue { Hue::Blue } else { Hue::Muted };
    let ring = Some(Paint::line(hue, 2.0).dashed());
    Pin { ring, ..Pin::tagged(y, &presenter.lang.label(Label::BestY(winner)), hue) }
}

impl Activity for RegionsMode {
    fn report(&self, presenter: Presenter) -> Report {
        let report = match self.chosen {
            Some((x, _)) if self.hides_answer(presenter) => {
                return count_question(presenter, self.tree.value(x));
            }
            Some((_, solution)) => self.verdict(presenter, solution),
            None => presenter.report(&[Sentence::PickX], &[Sentence::WhyPickX], Vec::new(), Panel::Waiting),
        };
        let (detail, legend) = match &self.results {
            Results::None => return report,
            Results::EveryX { centroids } => {
                let value = |index: usize| self.tree.value(centroids[index]);
                let (best_for_red, sentence) = match centroids.len() {
                    2 => (Winner::Draw, Sentence::TwoCentroids(value(0), value(1))),
                    _ => (Winner::Red, Sentence::OneCentroid(value(0))),
                };
                let mut keys = legend(&[best_for_red, Winner::Blue].map(|it| opening_style(presenter, it)));
                keys.push(presenter.number_key(Label::NumberIsTotal));
                (sentence, keys)
            }
            Results::EveryY(_) => {
                let best = self.chosen.map_or(Winner::Red, |(_, solution)| solution.winner);
                (Sentence::EveryY, presenter.reply_legend(&self.tree, best))
            }
        };
        Report { detail: presenter.lang.say(&[detail]), legend, ..report }
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let tree = &self.tree;
        let layers = match presenter.count_question {
            None => presenter.layers,
            Some(CountQuestion::Open) => {
                presenter.hint.reveal(Layers { counts: false, best_y: false, ..presenter.layers })
            }
            Some(CountQuestion::Solved) => Layers::default(),
        };
        let presenter = Presenter { layers, ..presenter };
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.shows_counts = layers.counts;
        if layers.x
            && let Some((x, _)) = self.chosen
        {
            style.pins.push(opening_pin(tree, Player::Red, x));
        }
        if let Results::EveryX { centroids } = &self.results {
            let name = presenter.lang.label(Label::Centroid);
            style.pins.extend(centroids.iter().map(|&node| Pin::tagged(node, &name, Hue::Text)));
        } else if let Some((x, solution)) = self.chosen {
            if layers.best_y
                && let Some(y) = solution.best_y
            {
                style.pins.push(best_y_pin(presenter, y, solution.winner));
            }
            style.edge = Box::new(move |node| presenter.region_edge(tree, x, node));
            style.areas = presenter.areas(tree, x, true, |_| true);
        }
        style
    }

    fn hides_answer(&self, presenter: Presenter) -> bool {
        presenter.count_question == Some(CountQuestion::Open)
    }

    fn has_badges(&self) -> bool {
        !matches!(self.results, Results::None)
    }
}
