//! Prediction: the reader names a winning y, or says that none wins, before seeing any count.

use super::play::Table;
use crate::draw::scene::{Dressing, Look};
use crate::explain::activity::Activity;
use crate::explain::report::{Panel, Report};
use crate::explain::state::{Action, Reply, Seat, State, StateError};
use crate::explain::style::Style;
use crate::explain::words::Sentence;
use crate::explain::{looks, verdict};
use crate::solver::game::Player;
use crate::solver::regions::{self, Region, Solution, Winner};
use crate::tree::{NodeId, Tree};

pub(crate) struct Prediction {
    x: NodeId,
    solution: Solution,
    reply: Option<Reply>,
    /// Once there is a reply: the game that tests it, played to the end.
    table: Table,
}

impl Prediction {
    pub fn new(tree: &Tree, x: NodeId, reply: Option<Reply>) -> Result<Self, StateError> {
        let mut table = Table::new(tree);
        table.take(x)?;
        if let Some(Reply::Node(y)) = reply {
            table.take(tree.node(y)?)?;
        }
        if reply.is_some() {
            table.play_out();
        }
        Ok(Self { x, solution: regions::solve(tree, x), reply, table })
    }

    fn judge(&self, style: Style, reply: Reply) -> Report {
        let (tree, solution, words) = (self.table.tree(), &self.solution, style.words());
        let blue = self.table.score().blue;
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
        let legend = looks::legend(&[Player::Red, Player::Blue].map(|player| style.owned(player)));
        Report::new(headline, detail, legend, Panel::Outcome { correct, log: self.table.log(Seat::Blue) })
            .with_winner(solution.winner)
    }
}

impl Activity for Prediction {
    fn report(&self, style: Style) -> Report {
        if let Some(reply) = self.reply {
            return self.judge(style, reply);
        }
        let [headline, detail] = [Sentence::Question(self.table.tree().value(self.x)), Sentence::HowToAnswer]
            .map(|sentence| style.words().sentence(sentence));
        let regions = Region::ALL.map(|region| style.region(region));
        let legend = looks::legend(if style.layers.regions { &regions } else { &[] });
        Report::new(headline, detail, legend, Panel::Question)
    }

    fn dressing(&self, style: Style) -> Dressing<'_> {
        let (tree, x) = (self.table.tree(), self.x);
        let mut dressing = Dressing::new(move |node| {
            let plain = style.by_region(tree, x, node);
            match self.table.owner(node).filter(|_| node != x) {
                Some(owner) => Look { region: plain.region, ..style.owned(owner) },
                None => plain,
            }
        });
        if style.layers.x {
            dressing.pins = self.table.opening_pins();
        }
        dressing.shows_counts = self.reply.is_some();
        dressing.edge = match self.table.game() {
            Some(game) => Box::new(|node| looks::territory_edge(game, node)),
            None => Box::new(move |node| style.region_edge(tree, x, node)),
        };
        let area = |region| style.area(tree, x, region, self.reply.map(|_| self.solution.count(region)));
        dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        dressing
    }

    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        state.moves.clear();
        state.y = if let Action::Pick(y) = action { Some(Reply::Node(y)) } else { None };
        Ok(())
    }
}
