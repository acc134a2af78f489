//! The brute-force mode: a search, and how its result compares with counting.

use crate::draw::{Fill, Hue, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::activity::Activity;
use crate::explain::presenter::Presenter;
use crate::explain::{Label, Panel, Report, Sentence, Wait, node_styles, verdict};
use crate::solver::{COUNTLESS, Player, Search, Winner, regions, search};
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Tree};

/// A search this small ends within a frame or so, and runs unasked.
const INSTANT_GAMES: f64 = 100_000.0;
/// A cautious pace, for telling the reader how long a search will take.
const GAMES_A_SECOND: f64 = 10_000_000.0;
const HOUR: u64 = 3_600;

pub(crate) struct BruteForce {
    tree: Tree,
    x: NodeId,
    search: Search,
    estimate: f64,
}

impl BruteForce {
    pub fn new(tree: &Tree, x: NodeId) -> Self {
        let (mut search, estimate) = (Search::new(tree, x), search::estimate_games(tree, x));
        if estimate <= INSTANT_GAMES {
            search.advance(10 * INSTANT_GAMES as u32);
        }
        Self { tree: tree.clone(), x, search, estimate }
    }

    fn seconds(&self) -> u64 {
        (self.estimate / GAMES_A_SECOND) as u64
    }

    fn outlook(&self) -> Sentence {
        let wait = match self.seconds() {
            0..2 => Wait::Moment,
            seconds @ 2..120 => Wait::Seconds(round(seconds)),
            seconds @ 120..7_200 => Wait::Minutes(round(seconds / 60)),
            seconds @ 7_200..172_800 => Wait::Hours(round(seconds / HOUR)),
            seconds @ 172_800..63_072_000 => Wait::Days(round(seconds / (24 * HOUR))),
            seconds => Wait::Years(round(seconds / (365 * 24 * HOUR))),
        };
        Sentence::Outlook {
            games: round(self.estimate as u64),
            is_lower_bound: self.estimate >= COUNTLESS,
            wait,
        }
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
        let (tree, search) = (&self.tree, &self.search);
        let is_too_big = self.seconds() >= HOUR;
        let panel = Panel::Search {
            games: search.games() as f64,
            progress: search.progress(),
            is_done: search.is_done(),
            is_too_big,
        };
        let say = |sentence| presenter.words().sentence(sentence);
        let mut legend = presenter.reply_legend(tree);
        let Some(blue) = search.blue() else {
            legend.extend(node_styles::legend(&[unsearched(presenter)]));
            let headline = if is_too_big { Sentence::TooBigToSearch } else { Sentence::PlayEveryGame };
            return Report::new(say(headline), say(self.outlook()), legend, panel);
        };
        let agreement = Sentence::Agreement(blue == regions::solve(tree, self.x).blue());
        let headline = presenter
            .words()
            .paragraph(&[agreement, Sentence::Result(verdict::outcome(tree, blue))].map(say));
        let detail = say(Sentence::Played(search.games()));
        Report::new(headline, detail, legend, panel).with_winner(Winner::when_blue_gets(blue, tree.size()))
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.pins.push(node_styles::opening_pin(&self.tree, Player::Red, self.x));
        let current = self.search.current().filter(|_| self.search.games() > 0);
        style.pins.extend(current.map(|y| Pin::ringed(y, Paint::line(Hue::Text, 2.0))));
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
pub fn growth(n: u32) -> Option<u64> {
    let tree = generate(Family::Complete, n, 0)?;
    Some(Search::complete(&tree, tree.node(3).ok()?).games())
}
