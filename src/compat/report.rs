//! The released form of a report, whose steps carry a line, a stack and variables that fit any listing.

use crate::explain::{Attention, Diagram, Explanation, Panel, Report};
use crate::solver::Event;

/// A deeper stack shows its innermost calls only.
const CALLS_SHOWN: usize = 6;

impl Explanation {
    /// The sentences and numbers beside the picture.
    pub fn report(&self) -> Report {
        let mut report = self.summary();
        let (Panel::Steps { line, stack, variables, last, at_x, .. }, Some(trace)) =
            (&mut report.panel, self.trace())
        else {
            return report;
        };
        let (tree, step, solution) = (self.tree(), self.state().step, trace.solution());
        let mut sizes = [None; 2];
        *line = match trace.event(step) {
            Event::Start => "start",
            Event::Enter(_) => "enter",
            Event::Leave(node) => {
                sizes =
                    tree.children(node).map(|child| Some(child.map_or(0, |it| tree.subtree_size(it) as i32)));
                if step == *at_x { "record" } else { "leave" }
            }
            Event::ParentSide => "parent",
            Event::Largest => "largest",
            Event::Compare => "compare",
        };
        stack.extend(trace.stack(step).take(CALLS_SHOWN).map(|node| tree.value(node)));
        stack.reverse();
        let from_step = |first: u32, count: u32| (step >= first).then_some(count as i32);
        *variables = vec![
            ("node", stack.last().copied()),
            ("a", sizes[0]),
            ("b", sizes[1]),
            ("left", from_step(*at_x, solution.left).or(Some(0))),
            ("right", from_step(*at_x, solution.right).or(Some(0))),
            ("parent", from_step(*last - 2, solution.parent)),
            ("largest", from_step(*last - 1, solution.blue())),
        ];
        report
    }
}

impl Diagram {
    /// The sentences and numbers beside the picture.
    pub fn report(&self, attention: Attention) -> Report {
        self.preview(attention).as_ref().unwrap_or(self.explanation()).report()
    }
}
