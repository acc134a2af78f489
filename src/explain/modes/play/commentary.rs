//! What is said during a game: whose turn it is, what just happened, and hints.

use super::record::GameRecord;
use crate::explain::{Catalogue, Entry, Hint, Idea, Key, Panel, Report, Seat, Sentence};
use crate::solver::{Player, Score};

pub(super) fn report(
    words: &dyn Catalogue,
    record: &GameRecord,
    seat: Seat,
    can_undo: bool,
    legend: Vec<Key>,
) -> Report {
    let turn = record.turn();
    let headline = match (turn, record.game()) {
        (None, _) => match (seat, record.score()) {
            (Seat::Red, Score { red, blue }) => Sentence::OwnResult(red, blue),
            (Seat::Blue, Score { red, blue }) => Sentence::OwnResult(blue, red),
            (Seat::Both, score) => Sentence::Result(score.into()),
        },
        (Some(Player::Red), None) => Sentence::RedOpens,
        (Some(Player::Blue), None) => Sentence::BlueAnswers,
        (Some(player), Some(_)) => Sentence::ToMove(player),
    };
    let events: Vec<String> = latest_events(record.entries(), seat).map(|it| words.sentence(it)).collect();
    let hint = |node| Hint { idea: words.idea(idea(record)), node: record.tree().value(node) };
    let panel = Panel::Play {
        score: record.score(),
        forecast: record.forecast(),
        turn,
        log: record.log(seat),
        can_undo,
        can_play_out: turn.is_some() && record.game().is_some(),
        hint: record.best_move().map(hint),
    };
    Report::new(words.sentence(headline), words.paragraph(&events), legend, panel)
}

/// The reader's last move, and what followed it.
fn latest_events(entries: &[Entry], seat: Seat) -> impl Iterator<Item = Sentence> {
    const MOST_TOLD: usize = 3;
    let own = entries.iter().rposition(|entry| entry.node.is_some() && seat.plays(entry.player));
    let since = &entries[own.unwrap_or(0)..];
    let up_to_pass = since.iter().position(|entry| entry.node.is_none()).map_or(since.len(), |pass| pass + 1);
    let (told, rest) = since.split_at(up_to_pass.min(MOST_TOLD));
    let tell = move |&Entry { number, player, node, cost }: &Entry| match node {
        None => Sentence::Passes(player),
        Some(node) => {
            let role = ["x", "y"].get(number as usize - 1).copied();
            Sentence::Took { player, role, node, cost: if seat.plays(player) { cost } else { 0 } }
        }
    };
    told.iter().map(tell).chain(rest.first().map(|entry| Sentence::FillsIn(entry.player)))
}

fn idea(record: &GameRecord) -> Idea {
    match (record.x(), record.gap()) {
        (None, _) => Idea::FindCentre,
        (_, None) => Idea::StandNextToX,
        (_, Some(0)) => Idea::FillIn,
        (_, Some(gap)) if gap % 2 == 1 => Idea::Race,
        _ => Idea::EvenSplit,
    }
}
