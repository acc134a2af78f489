//! The play mode: a game from the openings on, against a perfect opponent.

use super::Activity;
use crate::draw::{Fill, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::presenter::{Presenter, hue, legend};
use crate::explain::record::GameRecord;
use crate::explain::{Entry, Hint, Idea, Label, Panel, Report, Seat, Sentence};
use crate::solver::Player;
use crate::tree::NodeId;

pub(crate) struct Match {
    record: GameRecord,
    seat: Seat,
}

impl Match {
    pub fn new(record: GameRecord, seat: Seat) -> Self {
        Self { record, seat }
    }

    fn headline(&self) -> Sentence {
        let score = self.record.score();
        match (self.record.turn(), self.record.game(), self.seat) {
            (None, _, Seat::Red) => Sentence::OwnResult(score.red, score.blue),
            (None, _, Seat::Blue) => Sentence::OwnResult(score.blue, score.red),
            (None, _, Seat::Both) => Sentence::Result(score),
            (Some(Player::Red), None, _) => Sentence::RedOpens,
            (Some(Player::Blue), None, _) => Sentence::BlueAnswers,
            (Some(player), Some(_), _) => Sentence::ToMove(player),
        }
    }

    /// The reader's last move, and what followed it.
    fn latest_events(&self) -> Vec<Sentence> {
        const MOST_TOLD: usize = 3;
        let (entries, seat) = (&self.record.entries, self.seat);
        let own = entries.iter().rposition(|entry| entry.node.is_some() && seat.plays(entry.player));
        let since = &entries[own.unwrap_or(0)..];
        let up_to_pass = since.iter().position(|it| it.node.is_none()).map_or(since.len(), |pass| pass + 1);
        let (told, rest) = since.split_at(up_to_pass.min(MOST_TOLD));
        let tell = |&Entry { number, player, node, cost }: &Entry| {
            let Some(node) = node else { return Sentence::Passes(player) };
            let role = ["x", "y"].get(number as usize - 1).copied();
            Sentence::Took { player, role, node, cost: if seat.plays(player) { cost } else { 0 } }
        };
        told.iter().map(tell).chain(rest.first().map(|entry| Sentence::FillsIn(entry.player))).collect()
    }

    fn idea(&self) -> Idea {
        match self.record.game.as_ref().map(|(game, strategy)| strategy.gap_size(game)) {
            None if self.record.x.is_none() => Idea::FindCentre,
            None => Idea::StandNextToX,
            Some(0) => Idea::FillIn,
            Some(gap) if gap % 2 == 1 => Idea::Race,
            Some(_) => Idea::EvenSplit,
        }
    }

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        match (self.record.owner(node), self.record.game().map(|game| game.check(node))) {
            (Some(owner), _) => presenter.owned(owner),
            (None, Some(Ok(player))) => NodeStyle { is_local: true, ..legal_style(presenter, player) },
            _ => NodeStyle { meaning: presenter.lang.label(Label::Uncoloured), ..NodeStyle::default() },
        }
    }
}

fn legal_style(presenter: Presenter, player: Player) -> NodeStyle {
    NodeStyle { dashed: true, ..presenter.player(player, Fill::Tinted, Label::CanTake(player)) }
}

impl Activity for Match {
    fn report(&self, presenter: Presenter) -> Report {
        let (record, mover) = (&self.record, self.record.game().and_then(|game| game.turn()));
        let owned = |player| presenter.counted(presenter.owned(player), record.score().of(player));
        let mut styles = vec![owned(Player::Red), owned(Player::Blue)];
        styles.extend(mover.map(|player| legal_style(presenter, player)));
        let hint = |node| Hint { idea: presenter.lang.idea(self.idea()), node: record.tree.value(node) };
        let panel = Panel::Play {
            score: record.score(),
            forecast: record.forecast(),
            turn: record.turn(),
            log: record.log(self.seat),
            can_undo: record.last_move_of(self.seat).is_some(),
            can_play_out: mover.is_some(),
            hint: record.best_move().map(hint),
        };
        presenter.report(&[self.headline()], &self.latest_events(), legend(&styles), panel)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        self.record.decorate(&mut style);
        if let Some(game) = self.record.game().filter(|game| game.turn().is_some()) {
            let ring = |node| Some(Pin::ringed(node, Paint::line(hue(game.owner(node)?), 1.5)));
            style.pins.extend(game.moves().next_back().and_then(ring));
        }
        style
    }

    fn focus(&self) -> Option<NodeId> {
        // The newest option lies beside the last move, and is what the reader needs to see next.
        let newest = self.record.game().and_then(|game| game.options(game.turn()?).last());
        newest.copied().or_else(|| self.record.tree.node(self.record.last_move_of(self.seat)?).ok())
    }
}
