//! What a debugger would show of a listing at each step of a [`Trace`].

mod fix;
mod listing;

use std::mem::replace;

pub(crate) use fix::Fix;
pub(crate) use listing::Code;
use listing::Mark;
use serde::Serialize;
use tsify::Tsify;

use crate::solver::{Event, Trace};
use crate::tree::{NodeId, Side, Tree};

/// A deeper stack shows its innermost calls only.
const FRAMES_SHOWN: usize = 6;

/// One step, in one listing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Moment {
    /// The index of the marked line, from 0.
    pub line: usize,
    /// The listing's variables as the marked line leaves them. A node is shown by its value.
    pub variables: Vec<(&'static str, String)>,
    /// The innermost calls of `size`, outermost first.
    pub frames: Vec<CallFrame>,
    /// The lines at which any open call waits, shown or not.
    pub call_sites: Vec<usize>,
}

/// An open call of `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CallFrame {
    pub node: i32,
    /// `None` for the call that is running.
    pub waits_for: Option<Side>,
    /// Its `a`, once known.
    pub left_size: Option<u32>,
}

/// The state of a listing in one step of the trace for this tree and x.
pub(crate) fn moment(tree: &Tree, x: NodeId, trace: &Trace, step: u32, code: Code) -> Moment {
    let mark = match trace.event(step) {
        Event::Start => Mark::Start,
        Event::Enter(_) => Mark::Enter,
        Event::Leave(node) if node == x => Mark::Record,
        Event::Leave(_) => Mark::Leave,
        Event::ParentSide => Mark::Parent,
        Event::Largest => Mark::Largest,
        Event::Compare => Mark::Compare,
    };
    let current = trace.current(step);
    let solution = trace.solution();
    let leaving = if mark == Mark::Enter { None } else { current };
    let returned =
        |node, side| tree.child(node, side).and_then(|child| trace.size_at(step, child)).unwrap_or(0);

    let [left, right] = if step >= trace.leaves(x) { [solution.left, solution.right] } else { [0, 0] };
    let has_largest = matches!(mark, Mark::Largest | Mark::Compare);
    let has_counted = has_largest || mark == Mark::Parent;
    let when = |is_in_scope: bool, count: u32| is_in_scope.then(|| count.to_string());
    // The parameters of the running function come first.
    let variables = [
        ("node", current.map(|node| tree.value(node).to_string())),
        ("n", when(current.is_none(), tree.size())),
        ("x", Some(tree.value(x).to_string())),
        ("a", leaving.map(|node| returned(node, Side::Left).to_string())),
        ("b", leaving.map(|node| returned(node, Side::Right).to_string())),
        ("at_x", (code == Code::Rust).then(|| format!("({left}, {right})"))),
        ("left", when(code != Code::Rust || has_counted, left)),
        ("right", when(code != Code::Rust || has_counted, right)),
        ("parent", when(has_counted, solution.parent)),
        ("below", when(has_largest && matches!(code, Code::Java | Code::JavaScript), left.max(right))),
        ("largest", when(has_largest, solution.blue())),
    ];
    let variables = variables.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();

    // The open calls, innermost first, each with the child that it waits for.
    let calls =
        || trace.stack(step).scan(None, |awaited, node| Some((node, replace(awaited, tree.side(node)))));
    let frame = |(node, waits_for): (NodeId, Option<Side>)| {
        let knows_left = waits_for.map_or(leaving.is_some(), |side| side == Side::Right);
        let left_size = knows_left.then(|| returned(node, Side::Left));
        CallFrame { node: tree.value(node), waits_for, left_size }
    };
    let mut frames: Vec<CallFrame> = calls().take(FRAMES_SHOWN).map(frame).collect();
    frames.reverse();

    let awaits = |side| calls().any(|(_, waits_for)| waits_for == Some(side));
    let is_open = [awaits(Side::Left), awaits(Side::Right), current.is_some()];
    let sites = [Mark::Left, Mark::Right, Mark::Root].into_iter().zip(is_open);
    let call_sites = sites.filter(|&(_, is_open)| is_open).map(|(mark, _)| code.line_of(mark)).collect();
    Moment { line: code.line_of(mark), variables, frames, call_sites }
}

#[cfg(test)]
mod tests;
