//! What a debugger would show of a listing at each step of a [`Trace`].

mod fix;
mod listing;

pub(crate) use fix::Fix;
pub(crate) use listing::Code;
use listing::Mark;

use crate::solver::{Event, Trace};
use crate::tree::{NodeId, Side, Tree};

/// A deeper stack shows its innermost calls only.
const FRAMES_SHOWN: usize = 6;

/// One step, in one listing.
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallFrame {
    pub node: i32,
    /// `None` for the call that is running.
    pub waits_for: Option<Side>,
    /// Its `a`, once known.
    pub left_size: Option<u32>,
}

/// The state of a listing in one step of the trace that was recorded for this tree and x.
pub(crate) fn moment(tree: &Tree, x: NodeId, trace: &Trace, step: u32, code: Code) -> Moment {
    let pause = Pause { tree, x, trace, step, code };
    let line = code.line_of(pause.mark());
    Moment { line, variables: pause.variables(), frames: pause.frames(), call_sites: pause.call_sites() }
}

/// A listing, stopped at a step.
struct Pause<'a> {
    tree: &'a Tree,
    x: NodeId,
    trace: &'a Trace,
    step: u32,
    code: Code,
}

impl Pause<'_> {
    fn mark(&self) -> Mark {
        match self.trace.event(self.step) {
            Event::Start => Mark::Start,
            Event::Enter(_) => Mark::Enter,
            Event::Leave(node) if node == self.x => Mark::Record,
            Event::Leave(_) => Mark::Leave,
            Event::ParentSide => Mark::Parent,
            Event::Largest => Mark::Largest,
            Event::Compare => Mark::Compare,
        }
    }

    /// The parameters of the running function come first.
    fn variables(&self) -> Vec<(&'static str, String)> {
        let Self { tree, x, trace, step, code } = *self;
        let (mark, solution) = (self.mark(), trace.solution());
        let [left, right] = if step >= trace.leaves(x) { [solution.left, solution.right] } else { [0, 0] };
        let mut variables = Vec::new();
        let mut show = |name, value: &dyn ToString| variables.push((name, value.to_string()));

        match trace.current(step) {
            Some(node) => show("node", &tree.value(node)),
            None => show("n", &tree.size()),
        }
        show("x", &tree.value(x));
        if let Event::Leave(node) = trace.event(step) {
            show("a", &self.returned(node, Side::Left));
            show("b", &self.returned(node, Side::Right));
        }
        let has_counted = matches!(mark, Mark::Parent | Mark::Largest | Mark::Compare);
        if code == Code::Rust {
            show("at_x", &format!("({left}, {right})"));
        }
        if code != Code::Rust || has_counted {
            show("left", &left);
            show("right", &right);
        }
        if has_counted {
            show("parent", &solution.parent);
        }
        if matches!(mark, Mark::Largest | Mark::Compare) {
            if matches!(code, Code::Java | Code::JavaScript) {
                show("below", &left.max(right));
            }
            show("largest", &solution.blue());
        }
        variables
    }

    fn frames(&self) -> Vec<CallFrame> {
        let is_leaving = matches!(self.trace.event(self.step), Event::Leave(_));
        let frame = |(node, waits_for): (NodeId, Option<Side>)| {
            let knows_left = waits_for.map_or(is_leaving, |side| side == Side::Right);
            let left_size = knows_left.then(|| self.returned(node, Side::Left));
            CallFrame { node: self.tree.value(node), waits_for, left_size }
        };
        let mut frames: Vec<CallFrame> = self.calls().take(FRAMES_SHOWN).map(frame).collect();
        frames.reverse();
        frames
    }

    fn call_sites(&self) -> Vec<usize> {
        let is_awaited = |side| self.calls().any(|(_, waits_for)| waits_for == Some(side));
        let sites = [
            (Mark::Left, is_awaited(Side::Left)),
            (Mark::Right, is_awaited(Side::Right)),
            (Mark::Root, self.trace.current(self.step).is_some()),
        ];
        sites.into_iter().filter(|&(_, is_open)| is_open).map(|(mark, _)| self.code.line_of(mark)).collect()
    }

    /// The open calls, innermost first, each with the child that it waits for.
    fn calls(&self) -> impl Iterator<Item = (NodeId, Option<Side>)> {
        let stack = self.trace.stack(self.step);
        stack.scan(None, |awaited, node| Some((node, std::mem::replace(awaited, self.tree.side(node)))))
    }

    /// What a finished call on one of a node's children gave.
    fn returned(&self, node: NodeId, side: Side) -> u32 {
        self.tree.child(node, side).and_then(|child| self.trace.size_at(self.step, child)).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests;
