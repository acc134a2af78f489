//! The brute-force mode: a search, and how its result compares with counting.

use super::Activity;
use crate::draw::{Fill, Hue, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::presenter::{Presenter, legend, opening_pin};
use crate::explain::{Label, Panel, Report, Sentence, Unit};
use crate::solver::{COUNTLESS, Player, Score, Search, Winner, estimate_games, regions};
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Tree};

/// A search this small ends within a frame or so, and runs unasked.
const INSTANT_GAMES: f64 = 100_000.0;
/// A cautious pace, for telling the reader how long a search will take.
const GAMES_A_SECOND: f64 = 10_000_000.0;
const HOUR: u64 = 3_600;
const UNITS: [(u64, Unit); 5] = [
    (365 * 24 * HOUR, Unit::Years),
    (24 * HOUR, Unit::Days),
    (HOUR, Unit::Hours),
    (60, Unit::Minutes),
    (1, Unit::Seconds),
];

pub(crate) struct BruteForce {
    tree: Tree,
    x: NodeId,
    search: Search,
    estimate: f64,
}

impl BruteForce {
    pub fn new(tree: &Tree, x: NodeId) -> Self {
        let mut search = Search::new(tree, x);
        let estimate = estimate_games(tree, x);
        if estimate <= INSTANT_GAMES {
            search.advance(10 * INSTANT_GAMES as u32);
        }
        Self { tree: tree.clone(), x, search, estimate }
    }

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        let findings = self.search.findings();
        match findings.binary_search_by_key(&self.tree.value(node), |finding| self.tree.value(finding.y)) {
            Ok(found) => presenter.scored_reply(&self.tree, findings[found].blue, self.search.blue()),
            Err(_) if node == self.x => presenter.x(),
            Err(_) => unsearched(presenter),
        }
    }
}

fn unsearched(presenter: Presenter) -> NodeStyle {
    NodeStyle { dashed: true, ..presenter.node_style(Hue::Line, Fill::Hollow, Label::NotSearched) }
}

/// To one significant digit, which is all that an estimate deserves.
fn round(number: u64) -> u64 {
    let unit = 10u64.pow(number.max(1).ilog10());
    (number + unit / 2) / unit * unit
}

impl Activity for BruteForce {
    fn report(&self, presenter: Presenter) -> Report {
        let Self { tree, search, estimate, .. } = self;
        let seconds = (estimate / GAMES_A_SECOND) as u64;
        let games = search.games() as f64;
        let progress = search.progress();
        let is_too_big = seconds >= HOUR;
        let panel = Panel::Search { games, progress, is_done: search.is_done(), is_too_big };
        let mut keys = presenter.reply_legend(tree, regions::solve(tree, self.x).winner);
        let Some(blue) = search.blue() else {
            keys.extend(legend(&[unsearched(presenter)]));
            let unit = UNITS.into_iter().find(|&(length, _)| seconds >= 2 * length);
            let wait = unit.map(|(length, unit)| (round(seconds / length), unit));
            let games = round(*estimate as u64);
            let is_lower_bound = *estimate >= COUNTLESS;
            let headline = if is_too_big { Sentence::TooBigToSearch } else { Sentence::PlayEveryGame };
            let outlook = Sentence::Outlook { games, is_lower_bound, wait };
            return presenter.report(&[headline], &[outlook], keys, panel);
        };
        let agreement = Sentence::Agreement(blue == regions::solve(tree, self.x).blue());
        let headline = [agreement, Sentence::Result(Score::with_blue(blue, tree))];
        let report = presenter.report(&headline, &[Sentence::Played(search.games())], keys, panel);
        report.with_winner(Winner::when_blue_gets(blue, tree.size()))
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.pins.push(opening_pin(&self.tree, Player::Red, self.x));
        if self.search.games() > 0
            && let Some(y) = self.search.current()
        {
            style.pins.push(Pin::ringed(y, Paint::line(Hue::Text, 2.0)));
        }
        style
    }

    fn has_badges(&self) -> bool {
        true
    }

    fn search(&mut self) -> Option<&mut Search> {
        Some(&mut self.search)
    }
}

/// The games that brute force plays on the complete tree of n nodes with x = 3, found by playing them.
pub(crate) fn growth(n: u32) -> Option<u64> {
    let tree = generate(Family::Complete, n, 0)?;
    Some(Search::complete(&tree, tree.node(3).ok()?).games())
}
