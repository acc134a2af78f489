//! Prediction: the reader names a winning y, or says that none wins, before seeing any count.

use super::Activity;
use crate::draw::{NodeStyle, TreeStyle};
use crate::explain::presenter::{Presenter, legend};
use crate::explain::record::GameRecord;
use crate::explain::{Panel, Reply, Report, Seat, Sentence};
use crate::solver::{Player, Winner, regions};
use crate::tree::{NodeId, Region};

pub(crate) struct Prediction {
    x: NodeId,
    reply: Option<Reply>,
    /// Once there is a reply: the game that tests it, played to the end.
    record: GameRecord,
}

impl Prediction {
    pub fn new(mut record: GameRecord, x: NodeId, reply: Option<Reply>) -> Self {
        record.play_while(|_| reply.is_some());
        Self { x, reply, record }
    }
}

impl Activity for Prediction {
    fn report(&self, presenter: Presenter) -> Report {
        let (tree, score) = (&self.record.tree, self.record.score());
        let Some(reply) = self.reply else {
            let regions = Region::ALL.map(|region| presenter.region(region));
            let keys = legend(if presenter.layers.regions { &regions } else { &[] });
            let question = Sentence::Question(tree.value(self.x));
            return presenter.report(&[question], &[Sentence::HowToAnswer], keys, Panel::Question);
        };
        let solution = regions::solve(tree, self.x);
        let best_y = solution.best_y.map(|y| tree.value(y));
        let better = if solution.winner == Winner::Blue { best_y } else { None };
        let correct = (score.blue > score.red) != (reply == Reply::NoneWins);
        let headline: &[_] = match reply {
            Reply::Node(y) if correct => &[Sentence::RightY(score, y)],
            Reply::Node(y) => &[Sentence::WrongY { y, blue: score.blue, n: tree.size(), better }],
            Reply::NoneWins if correct => &[Sentence::Right, Sentence::Verdict(solution, best_y)],
            Reply::NoneWins => &[Sentence::WrongNone, Sentence::Verdict(solution, best_y)],
        };
        let keys = legend(&[Player::Red, Player::Blue].map(|player| presenter.owned(player)));
        let panel = Panel::Outcome { correct, log: self.record.log(Seat::Blue) };
        presenter.report(headline, &[Sentence::Reason(solution)], keys, panel).with_winner(solution.winner)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let (tree, x) = (&self.record.tree, self.x);
        let mut style = TreeStyle::new(move |node| {
            let plain = presenter.by_region(tree, x, node);
            match self.record.owner(node) {
                Some(owner) if node != x => NodeStyle { region: plain.region, ..presenter.owned(owner) },
                _ => plain,
            }
        });
        style.edge = Box::new(move |node| presenter.region_edge(tree, x, node));
        self.record.decorate(&mut style);
        style.pins.retain(|_| presenter.layers.x);
        style.shows_counts = self.reply.is_some();
        style.areas = presenter.areas(tree, x, self.reply.is_some(), |_| true);
        style
    }
}
