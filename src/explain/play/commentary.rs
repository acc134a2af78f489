//! What is said during a game: whose turn it is, what just happened, and hints.

use super::Table;
use crate::explain::report::{Entry, Hint, Key, Panel, Report};
use crate::explain::{Seat, verdict};
use crate::game::Player;
use crate::numbers::plural;

pub(super) fn report(table: &Table, seat: Seat, can_undo: bool, legend: Vec<Key>) -> Report {
    let (log, turn) = (table.log(seat), table.turn());
    let headline = match (turn, table.game()) {
        (None, _) => verdict::result(table.tree(), table.score().blue) + ".",
        (Some(Player::Red), None) => "Red opens: pick any node as x.".into(),
        (Some(Player::Blue), None) => "Blue answers: pick any other node as y.".into(),
        (Some(player), Some(_)) => format!("{player} to move: take a marked node."),
    };
    let detail = latest_events(&log, seat);
    let hint = table.best_move().map(|node| Hint { idea: idea(table), node: table.tree().value(node) });
    let can_play_out = turn.is_some() && table.game().is_some();
    let panel = Panel::Play {
        score: table.score(),
        forecast: table.forecast(),
        turn,
        log,
        can_undo,
        can_play_out,
        hint,
    };
    Report::new(headline, detail, legend, panel)
}

/// The reader's last move, and what followed it.
fn latest_events(log: &[Entry], seat: Seat) -> String {
    let own = log.iter().rposition(|entry| entry.node.is_some() && seat.plays(entry.player));
    let since = &log[own.unwrap_or(0)..];
    let told =
        since.iter().position(|entry| entry.node.is_none()).map_or(since.len(), |pass| pass + 1).min(3);
    let mut sentences = Vec::new();
    for &Entry { number, player, node, cost } in &since[..told] {
        let role = ["x = ", "y = "].get(number as usize - 1).unwrap_or(&"");
        sentences.push(match node {
            None => format!("{player} has no move left and passes."),
            Some(node) if cost > 0 => {
                format!("{player} took {role}{node}, which cost {}.", plural(cost, "node"))
            }
            Some(node) => format!("{player} took {role}{node}."),
        });
    }
    sentences.extend(since.get(told).map(|entry| format!("{} fills in the rest.", entry.player)));
    sentences.join(" ")
}

fn idea(table: &Table) -> &'static str {
    match (table.x(), table.gap()) {
        (None, _) => "Find the node that leaves no region with more than half of the tree.",
        (_, None) => "Count the three regions around x, and stand next to x in the largest.",
        (_, Some(0)) => "The territories have met. The rest is filling in, and any order will do.",
        (_, Some(gap)) if gap % 2 == 1 => {
            "Race along the path between you: its middle node goes to whoever steps first."
        }
        _ => "The path between you splits evenly, so no move loses ground now.",
    }
}
