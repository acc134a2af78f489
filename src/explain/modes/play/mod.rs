//! The play mode: a game from the openings on, against a perfect opponent.

mod commentary;
mod record;

pub(super) use record::GameRecord;

use crate::draw::{Fill, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::activity::Activity;
use crate::explain::presenter::Presenter;
use crate::explain::{Action, Label, Report, Seat, State, StateError, node_styles};
use crate::solver::{IllegalMove, Player, regions};
use crate::tree::{NodeId, Tree};

pub(crate) struct Match {
    record: GameRecord,
    seat: Seat,
    /// The node the reader took last.
    own_move: Option<NodeId>,
}

impl Match {
    /// Replays the state, lets the opponent move, and writes those moves into the state.
    pub fn new(tree: &Tree, state: &mut State) -> Result<Self, StateError> {
        let mut this = Self { record: GameRecord::new(tree), seat: state.side, own_move: None };
        if state.x.is_none() && !state.side.plays(Player::Red) {
            state.x = Some(tree.value(regions::centroid(tree)));
        }
        for value in state.nodes_taken()? {
            let node = tree.node(value)?;
            if state.side.plays(this.record.take(node)?) {
                this.own_move = Some(node);
            }
        }
        while this.record.turn().is_some_and(|player| !state.side.plays(player)) {
            this.record.take_best();
        }
        state.set_nodes_taken(&this.record.nodes_taken());
        Ok(this)
    }

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        match (self.record.owner(node), self.record.game().map(|game| game.check(node))) {
            (Some(owner), _) => presenter.owned(owner),
            (None, Some(Ok(player))) => NodeStyle { is_local: true, ..legal_style(presenter, player) },
            _ => NodeStyle { meaning: presenter.words().label(Label::Uncoloured), ..NodeStyle::default() },
        }
    }
}

fn legal_style(presenter: Presenter, player: Player) -> NodeStyle {
    NodeStyle { dashed: true, ..presenter.player(player, Fill::Tinted, Label::CanTake(player)) }
}

impl Activity for Match {
    fn report(&self, presenter: Presenter) -> Report {
        let owned = |player| presenter.counted(presenter.owned(player), self.record.score().of(player));
        let mut legend = vec![owned(Player::Red), owned(Player::Blue)];
        legend.extend(
            self.record.game().and_then(|game| game.turn()).map(|player| legal_style(presenter, player)),
        );
        commentary::report(
            presenter.words(),
            &self.record,
            self.seat,
            self.own_move.is_some(),
            node_styles::legend(&legend),
        )
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.pins = self.record.opening_pins();
        if let Some(game) = self.record.game() {
            style.edge = Box::new(|node| node_styles::territory_edge(game, node));
            let ring = |node| Some(Pin::ringed(node, Paint::line(node_styles::hue(game.owner(node)?), 1.5)));
            style.pins.extend(game.moves().next_back().filter(|_| game.turn().is_some()).and_then(ring));
        }
        style
    }

    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        let (tree, mut taken) = (self.record.tree(), self.record.nodes_taken());
        match action {
            Action::Pick(_) if self.record.turn().is_none() => return Err(IllegalMove::GameOver.into()),
            // The explanation replays the new state, which is where the rules have their say.
            Action::Pick(value) => taken.push(value),
            Action::Undo => {
                let own = self.own_move.map(|node| tree.value(node));
                taken.truncate(taken.iter().position(|&value| Some(value) == own).unwrap_or(usize::MAX));
            }
            Action::Restart => taken.truncate(usize::from(!self.seat.plays(Player::Red))),
            Action::PlayOut => {
                let mut record = Self::new(tree, state)?.record;
                record.play_out();
                taken = record.nodes_taken();
            }
        }
        state.set_nodes_taken(&taken);
        Ok(())
    }

    fn focus(&self) -> Option<NodeId> {
        // The newest option lies beside the last move, and is what the reader needs to see next.
        let newest = self.record.game().and_then(|game| game.options(game.turn()?).last());
        newest.copied().or(self.own_move)
    }
}
