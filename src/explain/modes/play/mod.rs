//! The play mode: a game from the openings on, against a perfect opponent.

mod commentary;
mod table;

pub(super) use table::Table;

use crate::draw::scene::{Dressing, Fill, Look, Paint, Pin};
use crate::explain::activity::Activity;
use crate::explain::looks;
use crate::explain::report::Report;
use crate::explain::state::{Action, Seat, State, StateError};
use crate::explain::style::Style;
use crate::explain::words::Label;
use crate::solver::game::{IllegalMove, Player};
use crate::solver::regions;
use crate::tree::{NodeId, Tree};

pub(crate) struct Match {
    table: Table,
    seat: Seat,
    /// The node the reader took last.
    own_move: Option<NodeId>,
}

impl Match {
    /// Replays the state, lets the opponent move, and writes those moves into the state.
    pub fn new(tree: &Tree, state: &mut State) -> Result<Self, StateError> {
        let mut this = Self { table: Table::new(tree), seat: state.side, own_move: None };
        if state.x.is_none() && !state.side.plays(Player::Red) {
            state.x = Some(tree.value(regions::centroid(tree)));
        }
        for value in state.nodes_taken()? {
            let node = tree.node(value)?;
            if state.side.plays(this.table.take(node)?) {
                this.own_move = Some(node);
            }
        }
        while this.table.turn().is_some_and(|player| !state.side.plays(player)) {
            this.table.take_best();
        }
        state.set_nodes_taken(&this.table.nodes_taken());
        Ok(this)
    }

    fn look(&self, style: Style, node: NodeId) -> Look {
        match (self.table.owner(node), self.table.game().map(|game| game.check(node))) {
            (Some(owner), _) => style.owned(owner),
            (None, Some(Ok(player))) => Look { is_local: true, ..legal_look(style, player) },
            _ => Look { meaning: style.words().label(Label::Uncoloured), ..Look::default() },
        }
    }
}

fn legal_look(style: Style, player: Player) -> Look {
    Look { dashed: true, ..style.player(player, Fill::Tinted, Label::CanTake(player)) }
}

impl Activity for Match {
    fn report(&self, style: Style) -> Report {
        let owned = |player| style.counted(style.owned(player), self.table.score().of(player));
        let mut legend = vec![owned(Player::Red), owned(Player::Blue)];
        legend.extend(self.table.game().and_then(|game| game.turn()).map(|player| legal_look(style, player)));
        commentary::report(
            style.words(),
            &self.table,
            self.seat,
            self.own_move.is_some(),
            looks::legend(&legend),
        )
    }

    fn dressing(&self, style: Style) -> Dressing<'_> {
        let mut dressing = Dressing::new(move |node| self.look(style, node));
        dressing.pins = self.table.opening_pins();
        if let Some(game) = self.table.game() {
            dressing.edge = Box::new(|node| looks::territory_edge(game, node));
            let ring = |node| Some(Pin::ringed(node, Paint::line(looks::hue(game.owner(node)?), 1.5)));
            dressing.pins.extend(game.moves().next_back().filter(|_| game.turn().is_some()).and_then(ring));
        }
        dressing
    }

    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        let (tree, mut taken) = (self.table.tree(), self.table.nodes_taken());
        match action {
            Action::Pick(_) if self.table.turn().is_none() => return Err(IllegalMove::GameOver.into()),
            // The explanation replays the new state, which is where the rules have their say.
            Action::Pick(value) => taken.push(value),
            Action::Undo => {
                let own = self.own_move.map(|node| tree.value(node));
                taken.truncate(taken.iter().position(|&value| Some(value) == own).unwrap_or(usize::MAX));
            }
            Action::Restart => taken.truncate(usize::from(!self.seat.plays(Player::Red))),
            Action::PlayOut => {
                let mut table = Self::new(tree, state)?.table;
                table.play_out();
                taken = table.nodes_taken();
            }
        }
        state.set_nodes_taken(&taken);
        Ok(())
    }

    fn focus(&self) -> Option<NodeId> {
        // The newest option lies beside the last move, and is what the reader needs to see next.
        let newest = self.table.game().and_then(|game| game.options(game.turn()?).last());
        newest.copied().or(self.own_move)
    }
}
