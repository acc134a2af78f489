//! Prediction: the reader names a winning y, or says that none wins, before seeing any count.

use super::play::Table;
use super::report::{Panel, Report};
use super::{Action, Activity, Reply, Seat, State, StateError, looks, verdict};
use crate::game::Player;
use crate::numbers::count;
use crate::regions::{self, Region, Solution, Winner};
use crate::scene::{Dressing, Look};
use crate::tree::{NodeId, Tree};

pub(super) struct Prediction {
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

    fn judge(&self, reply: Reply) -> Report {
        let (tree, solution) = (self.table.tree(), &self.solution);
        let blue = self.table.score().blue;
        let blue_won = Winner::when_blue_gets(blue, tree.size()) == Winner::Blue;
        let (result, verdict) = (verdict::result(tree, blue), verdict::sentence(tree, solution));
        let correct = blue_won != (reply == Reply::NoneWins);
        let headline = match reply {
            Reply::Node(y) if correct => format!("Right! {result}, with y\u{a0}=\u{a0}{y}."),
            Reply::Node(y) => {
                let better = solution.best_y.filter(|_| solution.winner == Winner::Blue);
                let other = better.map_or("No y".into(), |y| format!("But y\u{a0}=\u{a0}{}", tree.value(y)));
                format!(
                    "No, y\u{a0}=\u{a0}{y} gets only {} of {}. {other} wins.",
                    count(blue),
                    count(tree.size())
                )
            }
            Reply::NoneWins if correct => format!("Right! {verdict}"),
            Reply::NoneWins => format!("No, there is one. {verdict}"),
        };
        let detail = verdict::reason(tree, solution);
        let legend = looks::legend(&[Player::Red, Player::Blue].map(looks::owned));
        Report::new(headline, detail, legend, Panel::Outcome { correct, log: self.table.log(Seat::Blue) })
            .with_winner(solution.winner)
    }
}

impl Activity for Prediction {
    fn report(&self) -> Report {
        if let Some(reply) = self.reply {
            return self.judge(reply);
        }
        let headline = format!("Red took x\u{a0}=\u{a0}{}. Can Blue win?", self.table.tree().value(self.x));
        let detail = "Pick a node that wins as y, or say that none does.".into();
        Report::new(headline, detail, looks::legend(&Region::ALL.map(looks::region)), Panel::Question)
    }

    fn dressing(&self) -> Dressing<'_> {
        let (tree, x) = (self.table.tree(), self.x);
        let mut dressing = Dressing::new(move |node| {
            let plain = looks::by_region(tree, x, node);
            match self.table.owner(node).filter(|_| node != x) {
                Some(owner) => Look { region: plain.region, ..looks::owned(owner) },
                None => plain,
            }
        });
        dressing.pins = self.table.opening_pins();
        dressing.shows_counts = self.reply.is_some();
        dressing.edge = match self.table.game() {
            Some(game) => Box::new(|node| looks::territory_edge(game, node)),
            None => Box::new(move |node| looks::region_edge(tree, x, node)),
        };
        let area = |region| looks::area(tree, x, region, self.reply.map(|_| self.solution.count(region)));
        dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        dressing
    }

    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        state.moves.clear();
        state.y = if let Action::Pick(y) = action { Some(Reply::Node(y)) } else { None };
        Ok(())
    }
}
