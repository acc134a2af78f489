//! Prediction: the reader names a winning y, or says that none wins, before seeing any count.
//!
//! A wrong answer is refuted by a game, and tells nothing else. Only a right one reveals the regions.

use super::Activity;
use crate::draw::{NodeStyle, TreeStyle};
use crate::explain::hint;
use crate::explain::presenter::{Hint, Layers, Presenter, legend};
use crate::explain::record::GameRecord;
use crate::explain::{Panel, Reply, Report, Sentence};
use crate::solver::{Player, Winner, regions};
use crate::tree::{NodeId, Region};

pub(crate) struct Prediction {
    x: NodeId,
    reply: Option<Reply>,
    /// The game that tests the reply, as far as it is shown.
    record: GameRecord,
    /// `None` until there is a reply and its game is over.
    is_right: Option<bool>,
}

impl Prediction {
    /// `record` has x, and the reader's y if they named one.
    pub fn new(mut record: GameRecord, x: NodeId, reply: Option<Reply>, shown_moves: Option<usize>) -> Self {
        let blue_can_win = regions::solve(&record.tree, x).winner == Winner::Blue;
        let is_right = match reply {
            None => None,
            // The game would show which y wins.
            Some(Reply::NoneWins) if blue_can_win => Some(false),
            Some(reply) => {
                record.play_while(|_| true);
                let score = record.score();
                match shown_moves {
                    Some(moves) => {
                        record = record.first(2 + moves);
                        None
                    }
                    None => Some(reply == Reply::NoneWins || score.blue > score.red),
                }
            }
        };
        Self { x, reply, record, is_right }
    }

    /// With the layers that the reader has earned.
    fn presenter(&self, presenter: Presenter) -> Presenter {
        let layers = match self.is_right {
            Some(true) => Layers::default(),
            _ if presenter.hint == Hint::Answer => presenter.layers,
            _ => presenter.hint.reveal(presenter.layers),
        };
        Presenter { layers, ..presenter }
    }

    fn question(&self, presenter: Presenter) -> Report {
        let tree = &self.record.tree;
        let regions = Region::ALL.map(|region| presenter.region(region));
        let keys = legend(if presenter.layers.regions { &regions } else { &[] });
        let detail = hint::about_y(presenter.hint, tree, self.x).unwrap_or(Sentence::HowToAnswer);
        presenter.report(&[Sentence::Question(tree.value(self.x))], &[detail], keys, Panel::Question)
    }
}

impl Activity for Prediction {
    fn report(&self, presenter: Presenter) -> Report {
        let presenter = self.presenter(presenter);
        let Some(reply) = self.reply else { return self.question(presenter) };
        let Self { record, is_right, .. } = self;
        let tree = &record.tree;
        let score = record.score();
        let has_game = record.game().is_some();
        let keys = legend(&[Player::Red, Player::Blue].map(|player| presenter.owned(player)));
        let panel = Panel::Outcome { correct: *is_right, score: has_game.then_some(score) };
        let say = |headline: &[_], detail: &[_]| presenter.report(headline, detail, keys, panel);

        let solution = regions::solve(tree, self.x);
        let verdict = Sentence::Verdict(solution, solution.best_y.map(|y| tree.value(y)));
        let headline: &[_] = match (is_right, reply) {
            (None, Reply::Node(y)) => return say(&[Sentence::Trying(Some(y))], &[]),
            (None, Reply::NoneWins) => return say(&[Sentence::Trying(None)], &[]),
            (Some(false), Reply::NoneWins) => return say(&[Sentence::WrongNone], &[Sentence::FindIt]),
            (Some(false), Reply::Node(y)) => {
                let refutation = Sentence::Refuted(record.nodes_taken().get(2).copied());
                return say(&[Sentence::WrongY { y, blue: score.blue, n: tree.size() }], &[refutation]);
            }
            (Some(true), _) if presenter.hint == Hint::Answer => &[verdict],
            (Some(true), Reply::Node(y)) => &[Sentence::RightY(score, y)],
            (Some(true), Reply::NoneWins) => &[Sentence::Right, verdict],
        };
        let mut detail = vec![Sentence::Reason(solution)];
        if score.blue < solution.blue() {
            detail.push(Sentence::CouldKeepMore);
        }
        say(headline, &detail).with_winner(solution.winner)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let presenter = self.presenter(presenter);
        let tree = &self.record.tree;
        let x = self.x;
        let mut style = TreeStyle::new(move |node| {
            let plain = presenter.by_region(tree, x, node);
            match self.record.owner(node) {
                Some(owner) if node != x => NodeStyle { region: plain.region, ..presenter.owned(owner) },
                _ => plain,
            }
        });
        style.edge = Box::new(move |node| presenter.region_edge(tree, x, node));
        self.record.decorate(&mut style);
        style.pins.retain(|pin| presenter.layers.x || pin.node != x);
        style.shows_counts = self.is_right == Some(true) || presenter.hint == Hint::Counts;
        style.areas = presenter.areas(tree, x, style.shows_counts, |_| true);
        if self.reply.is_none() {
            hint::mark_door(&mut style, presenter, tree, x);
        }
        style
    }

    fn hides_answer(&self, _: Presenter) -> bool {
        self.is_right != Some(true)
    }
}
