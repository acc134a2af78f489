//! The steps mode: one moment of the recorded counting pass.

use super::report::{Panel, Report};
use super::{Activity, State, StateError, looks, verdict};
use crate::game::Player;
use crate::numbers::{count, half};
use crate::regions::{Region, Winner};
use crate::scene::palette::Hue;
use crate::scene::{Dressing, Fill, Look, Paint, Pin};
use crate::trace::{Event, Trace};
use crate::tree::{NodeId, Side, Tree};

/// A deeper stack shows its innermost calls only.
const CALLS_SHOWN: usize = 6;

pub(super) struct Stepper {
    tree: Tree,
    x: NodeId,
    trace: Trace,
    step: u32,
}

impl Stepper {
    pub fn new(tree: &Tree, x: NodeId, step: u32) -> Result<Self, StateError> {
        if step > Trace::last_step(tree) {
            return Err(StateError::NoSuchStep(Trace::last_step(tree)));
        }
        Ok(Self { tree: tree.clone(), x, trace: Trace::record(tree, x), step })
    }

    /// A region's size, once the pass has found it.
    fn known(&self, region: Region) -> Option<u32> {
        let found_in = if region == Region::Parent {
            Trace::last_step(&self.tree) - 2
        } else {
            self.trace.leaves(self.x)
        };
        (self.step >= found_in).then(|| self.trace.solution().count(region))
    }

    fn is_on_stack(&self, node: NodeId) -> bool {
        (self.trace.enters(node)..=self.trace.leaves(node)).contains(&self.step)
    }

    /// What a node's two calls returned, once the node itself returns.
    fn child_sizes(&self, node: NodeId) -> [u32; 2] {
        self.tree
            .children(node)
            .map(|child| child.and_then(|child| self.trace.size_at(self.step, child)).unwrap_or(0))
    }

    fn look(&self, node: NodeId) -> Look {
        let size = self.trace.size_at(self.step, node);
        let look = match Region::of(&self.tree, self.x, node) {
            None => looks::x(),
            Some(region) if self.known(region).is_some() => looks::region(region),
            Some(_) if self.is_on_stack(node) => on_stack(),
            Some(_) if size.is_some() => counted(),
            Some(_) => unvisited(),
        };
        let meaning =
            size.map_or(look.meaning.clone(), |size| format!("{}, size {}", look.meaning, count(size)));
        Look { badge: size, meaning, ..look }
    }

    /// The step in a sentence, and the name of its line in the listings.
    fn narrate(&self) -> (String, &'static str) {
        let (tree, solution) = (&self.tree, self.trace.solution());
        let (n, largest) = (count(tree.size()), count(solution.blue()));
        let [left, right, parent] = Region::ALL.map(|region| count(solution.count(region)));
        match self.trace.event(self.step) {
            Event::Start => ("Start at the root, and count every subtree in one pass.".into(), "start"),
            Event::Enter(node) => {
                let way = match tree.side(node) {
                    Some(Side::Left) => "Go down left to",
                    Some(Side::Right) => "Go down right to",
                    None => "Enter the root,",
                };
                let plan = if tree.subtree_size(node) == 1 {
                    "It has no children"
                } else {
                    "Count its children first"
                };
                (format!("{way} {}. {plan}.", tree.value(node)), "enter")
            }
            Event::Leave(node) => {
                let ([l, r], value) = (self.child_sizes(node), tree.value(node));
                let size = count(self.trace.size_at(self.step, node).unwrap_or(0));
                if node == self.x {
                    (
                        format!(
                            "{value} is x: record left = {left} and right = {right}, then return {size}."
                        ),
                        "record",
                    )
                } else {
                    (
                        format!(
                            "Leave {value}, returning its size: {} + {} + 1 = {size}.",
                            count(l),
                            count(r)
                        ),
                        "leave",
                    )
                }
            }
            Event::ParentSide => (
                format!("The parent side is all the rest: {n} − ({left} + {right} + 1) = {parent}."),
                "parent",
            ),
            Event::Largest => {
                (format!("The largest of {left}, {right} and {parent} is {largest}."), "largest")
            }
            Event::Compare => {
                let relation = if solution.winner == Winner::Blue { "is" } else { "is not" };
                let result = verdict::result(tree, solution.blue());
                (
                    format!("{largest} {relation} more than n / 2 = {}. {result}.", half(tree.size())),
                    "compare",
                )
            }
        }
    }

    fn variables(&self) -> Vec<(&'static str, Option<i32>)> {
        let event = self.trace.event(self.step);
        let sizes = if let Event::Leave(node) = event { self.child_sizes(node).map(Some) } else { [None; 2] };
        // The listings start left and right at 0.
        let [left, right] = [Region::Left, Region::Right].map(|region| self.known(region).or(Some(0)));
        let largest = matches!(event, Event::Largest | Event::Compare).then(|| self.trace.solution().blue());
        let counts = [
            ("a", sizes[0]),
            ("b", sizes[1]),
            ("left", left),
            ("right", right),
            ("parent", self.known(Region::Parent)),
            ("largest", largest),
        ];
        let node = ("node", self.trace.current(self.step).map(|node| self.tree.value(node)));
        [node]
            .into_iter()
            .chain(counts.map(|(name, count)| (name, count.map(|count| count as i32))))
            .collect()
    }
}

fn unvisited() -> Look {
    Look::new(Hue::Line, Fill::Hollow, "not yet visited")
}

fn on_stack() -> Look {
    Look::new(Hue::Text, Fill::Solid, "on the call stack")
}

fn counted() -> Look {
    Look::new(Hue::Line, Fill::Tinted, "counted")
}

impl Activity for Stepper {
    fn report(&self) -> Report {
        let (tree, trace) = (&self.tree, &self.trace);
        let (headline, line) = self.narrate();
        let mut stack: Vec<i32> =
            trace.stack(self.step).take(CALLS_SHOWN).map(|node| tree.value(node)).collect();
        stack.reverse();
        let depth = trace.current(self.step).map_or(0, |node| tree.depth(node) + 1);
        let (last, greatest_depth) = (Trace::last_step(tree), trace.greatest_depth());
        let detail = format!(
            "Step {} of {}. The call stack is {} deep, and {} at its deepest.",
            count(self.step),
            count(last),
            count(depth),
            count(greatest_depth)
        );
        let panel = Panel::Steps {
            last,
            at_x: trace.leaves(self.x),
            line,
            stack,
            depth,
            greatest_depth,
            variables: self.variables(),
        };
        let looks = match self.known(Region::Parent) {
            Some(_) => Region::ALL.map(looks::region),
            None => [unvisited(), on_stack(), Look { meaning: "counted, with its size".into(), ..counted() }],
        };
        let report = Report::new(headline, detail, looks::legend(&looks), panel);
        if self.step == last { report.with_winner(trace.solution().winner) } else { report }
    }

    fn dressing(&self) -> Dressing<'_> {
        let mut dressing = Dressing::new(|node| self.look(node));
        dressing.edge = Box::new(|node| self.is_on_stack(node).then(|| Paint::line(Hue::Text, 3.0)));
        dressing.pins.extend(self.focus().map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.0))));
        dressing.pins.push(looks::opening_pin(&self.tree, Player::Red, self.x));
        let area = |region| looks::area(&self.tree, self.x, region, Some(self.known(region)?));
        dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        dressing
    }

    fn follow(&mut self, old: &State, new: &State) -> bool {
        let only_step_differs =
            (old.x, old.mode, old.predict, old.y) == (new.x, new.mode, new.predict, new.y);
        let follows = only_step_differs && new.step <= Trace::last_step(&self.tree);
        if follows {
            self.step = new.step;
        }
        follows
    }

    fn focus(&self) -> Option<NodeId> {
        self.trace.current(self.step)
    }

    fn has_badges(&self) -> bool {
        true
    }
}
