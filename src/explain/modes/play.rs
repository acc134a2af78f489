//! The play mode: a game from the openings on, against a perfect opponent.

use super::Activity;
use crate::draw::{Area, Fill, Hue, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::hint;
use crate::explain::presenter::{Hint, Layers, Presenter, hue, legend};
use crate::explain::record::GameRecord;
use crate::explain::{Entry, Label, Panel, Report, Seat, Sentence};
use crate::solver::Player;
use crate::tree::NodeId;

/// Enough for every game that LeetCode poses.
const LONGEST_LOG: usize = 120;

pub(crate) struct Match {
    record: GameRecord,
    seat: Seat,
}

impl Match {
    pub fn new(record: GameRecord, seat: Seat, shown_moves: Option<usize>) -> Self {
        match shown_moves {
            // In a replay neither player is the reader's opponent.
            Some(moves) => Self { record: record.first(2 + moves), seat: Seat::Both },
            None => Self { record, seat },
        }
    }

    /// The reader is told only what their own choices cost.
    fn told(&self, presenter: Presenter, entry: &Entry) -> Entry {
        let is_own = self.seat.plays(entry.player) && (entry.number > 1 || presenter.chose_x);
        Entry { cost: if is_own { entry.cost } else { 0 }, ..*entry }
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
    fn latest_events(&self, presenter: Presenter) -> Vec<Sentence> {
        const MOST_TOLD: usize = 3;
        let entries = &self.record.entries;
        let seat = self.seat;
        let own = entries.iter().rposition(|entry| entry.node.is_some() && seat.plays(entry.player));
        let since = &entries[own.unwrap_or(0)..];
        let up_to_pass = since.iter().position(|it| it.node.is_none()).map_or(since.len(), |pass| pass + 1);
        let (told, rest) = since.split_at(up_to_pass.min(MOST_TOLD));
        let tell = |entry: &Entry| {
            let Entry { number, player, node, cost } = self.told(presenter, entry);
            let Some(node) = node else { return Sentence::Passes(player) };
            let role = ["x", "y"].get(number as usize - 1).copied();
            Sentence::Took { player, role, node, cost }
        };
        told.iter().map(tell).chain(rest.first().map(|entry| Sentence::FillsIn(entry.player))).collect()
    }

    /// What the hint says about x, about y or about a move, whichever is due.
    fn hint(&self, hint: Hint) -> Option<Vec<Sentence>> {
        let record = &self.record;
        let take = Sentence::Take(record.tree.value(record.best_move()?));
        let (think, idea) = match (&record.game, record.x) {
            (None, Some(x)) => return Some(vec![hint::about_y(hint, &record.tree, x)?]),
            (None, None) => (Sentence::ThinkOfX, Sentence::LeaveRoot),
            (Some((game, strategy)), _) => match strategy.gap_size(game) {
                0 => (Sentence::ThinkOfMove, Sentence::FillIn),
                gap if gap % 2 == 1 => (Sentence::ThinkOfMove, Sentence::Race),
                _ => (Sentence::ThinkOfMove, Sentence::EvenSplit),
            },
        };
        match hint {
            Hint::Think => Some(vec![think]),
            Hint::Regions => Some(vec![idea]),
            Hint::Counts if record.x.is_none() => Some(vec![Sentence::IsCentre, take]),
            Hint::Counts => Some(vec![idea, take]),
            Hint::None | Hint::Answer => None,
        }
    }

    /// Shades the parts of the tree that the hint is about, and at the last one marks the node.
    fn draw_hint(&self, presenter: Presenter, style: &mut TreeStyle) {
        let record = &self.record;
        let tree = &self.record.tree;
        let Some(best) = record.best_move() else { return };
        let has_counts = presenter.hint == Hint::Counts;
        let presenter = Presenter { layers: Layers { counts: has_counts, ..Layers::default() }, ..presenter };
        style.areas = match (&record.game, record.x) {
            (None, Some(x)) => {
                style.areas = presenter.areas(tree, x, has_counts, |_| true);
                return hint::mark_door(style, presenter, tree, x);
            }
            (None, None) => {
                presenter.areas(tree, if has_counts { best } else { NodeId::ROOT }, has_counts, |_| true)
            }
            (Some((game, strategy)), _) => {
                let border = strategy.border(game);
                let lower = if border.red > border.blue { Player::Red } else { Player::Blue };
                let area = |player, top, hole| {
                    let name = presenter.lang.label(Label::Owned(player));
                    let total = presenter.lang.label(Label::Tally(&name, record.forecast().of(player)));
                    Area {
                        top,
                        hole,
                        region: None,
                        hue: hue(player),
                        tag: if has_counts { total } else { String::new() },
                    }
                };
                vec![
                    area(lower.opponent(), NodeId::ROOT, Some(border[lower])),
                    area(lower, border[lower], None),
                ]
            }
        };
        if has_counts {
            style.pins.push(Pin::tagged(best, &presenter.lang.label(Label::Hint), Hue::Text));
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
        let record = &self.record;
        let mover = self.record.game().and_then(|game| game.turn());
        let owned = |player| presenter.counted(presenter.owned(player), record.score().of(player));
        let mut styles = vec![owned(Player::Red), owned(Player::Blue)];
        styles.extend(mover.map(|player| legal_style(presenter, player)));
        let latest = &record.entries[record.entries.len().saturating_sub(LONGEST_LOG)..];
        let panel = Panel::Play {
            score: record.score(),
            forecast: record.forecast(),
            turn: record.turn(),
            log: latest.iter().map(|entry| self.told(presenter, entry)).collect(),
            can_undo: record.last_move_of(self.seat).is_some(),
            can_play_out: mover.is_some(),
        };
        let detail = self.hint(presenter.hint).unwrap_or_else(|| self.latest_events(presenter));
        presenter.report(&[self.headline()], &detail, legend(&styles), panel)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        self.record.decorate(&mut style);
        if let Some(game) = self.record.game().filter(|game| game.turn().is_some()) {
            let ring = |node| Some(Pin::ringed(node, Paint::line(hue(game.owner(node)?), 1.5)));
            style.pins.extend(game.moves().next_back().and_then(ring));
        }
        if matches!(presenter.hint, Hint::Regions | Hint::Counts) {
            self.draw_hint(presenter, &mut style);
        }
        style
    }

    fn best_move(&self) -> Option<NodeId> {
        self.record.best_move()
    }

    fn focus(&self) -> Option<NodeId> {
        // The newest option lies beside the last move, and is what the reader needs to see next.
        let newest = self.record.game().and_then(|game| game.options(game.turn()?).last());
        newest.copied().or_else(|| self.record.tree.node(self.record.last_move_of(self.seat)?).ok())
    }
}
