//! Prediction: the reader names a winning y, or says that none wins, before seeing any count.

use super::play::GameRecord;
use crate::draw::{NodeStyle, TreeStyle};
use crate::explain::activity::Activity;
use crate::explain::presenter::Presenter;
use crate::explain::{Action, Panel, Reply, Report, Seat, Sentence, State, StateError, node_styles, verdict};
use crate::solver::{Player, Region, Solution, Winner, regions};
use crate::tree::{NodeId, Tree};

pub(crate) struct Prediction {
    x: NodeId,
    solution: Solution,
    reply: Option<Reply>,
    /// Once there is a reply: the game that tests it, played to the end.
    record: GameRecord,
}

impl Prediction {
    pub fn new(tree: &Tree, x: NodeId, reply: Option<Reply>) -> Result<Self, StateError> {
        let mut record = GameRecord::new(tree);
        record.take(x)?;
        if let Some(Reply::Node(y)) = reply {
            record.take(tree.node(y)?)?;
        }
        if reply.is_some() {
            record.play_out();
        }
        Ok(Self { x, solution: regions::solve(tree, x), reply, record })
    }

    fn judge(&self, presenter: Presenter, reply: Reply) -> Report {
        let (tree, solution, words) = (self.record.tree(), &self.solution, presenter.words());
        let blue = self.record.score().blue;
        let outcome = verdict::outcome(tree, blue);
        let correct = (outcome.winner == Winner::Blue) != (reply == Reply::NoneWins);
        let headline = match reply {
            Reply::Node(y) if correct => words.sentence(Sentence::RightY(outcome, y)),
            Reply::Node(y) => {
                let better =
                    solution.best_y.filter(|_| solution.winner == Winner::Blue).map(|y| tree.value(y));
                words.sentence(Sentence::WrongY { y, blue, n: tree.size(), better })
            }
            Reply::NoneWins => {
                let mark = if correct { Sentence::Right } else { Sentence::WrongNone };
                words.paragraph(&[mark, verdict::sentence(tree, solution)].map(|it| words.sentence(it)))
            }
        };
        let detail = words.sentence(verdict::reason(tree, solution));
        let legend = node_styles::legend(&[Player::Red, Player::Blue].map(|player| presenter.owned(player)));
        Report::new(headline, detail, legend, Panel::Outcome { correct, log: self.record.log(Seat::Blue) })
            .with_winner(solution.winner)
    }
}

impl Activity for Prediction {
    fn report(&self, presenter: Presenter) -> Report {
        if let Some(reply) = self.reply {
            return self.judge(presenter, reply);
        }
        let [headline, detail] =
            [Sentence::Question(self.record.tree().value(self.x)), Sentence::HowToAnswer]
                .map(|sentence| presenter.words().sentence(sentence));
        let regions = Region::ALL.map(|region| presenter.region(region));
        let legend = node_styles::legend(if presenter.layers.regions { &regions } else { &[] });
        Report::new(headline, detail, legend, Panel::Question)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let (tree, x) = (self.record.tree(), self.x);
        let mut style = TreeStyle::new(move |node| {
            let plain = presenter.by_region(tree, x, node);
            match self.record.owner(node).filter(|_| node != x) {
                Some(owner) => NodeStyle { region: plain.region, ..presenter.owned(owner) },
                None => plain,
            }
        });
        if presenter.layers.x {
            style.pins = self.record.opening_pins();
        }
        style.shows_counts = self.reply.is_some();
        style.edge = match self.record.game() {
            Some(game) => Box::new(|node| node_styles::territory_edge(game, node)),
            None => Box::new(move |node| presenter.region_edge(tree, x, node)),
        };
        let area = |region| presenter.area(tree, x, region, self.reply.map(|_| self.solution.count(region)));
        style.areas.extend(node_styles::AREA_ORDER.into_iter().filter_map(area));
        style
    }

    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        state.moves.clear();
        state.y = if let Action::Pick(y) = action { Some(Reply::Node(y)) } else { None };
        Ok(())
    }
}
