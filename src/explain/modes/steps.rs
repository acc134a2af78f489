//! The steps mode: one moment of the recorded counting pass.

use crate::draw::scene::palette::Hue;
use crate::draw::scene::{Dressing, Fill, Look, Paint, Pin};
use crate::explain::activity::Activity;
use crate::explain::report::{Panel, Report};
use crate::explain::state::{State, StateError};
use crate::explain::style::Style;
use crate::explain::words::{Label, Sentence};
use crate::explain::{looks, verdict};
use crate::solver::game::Player;
use crate::solver::regions::Region;
use crate::solver::trace::{Event, Trace};
use crate::tree::{NodeId, Tree};

/// A deeper stack shows its innermost calls only.
const CALLS_SHOWN: usize = 6;

pub(crate) struct Stepper {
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

    fn look(&self, style: Style, node: NodeId) -> Look {
        let size = self.trace.size_at(self.step, node);
        let look = match Region::of(&self.tree, self.x, node) {
            None => style.x(),
            Some(region) if self.known(region).is_some() => style.region(region),
            Some(_) if self.is_on_stack(node) => on_stack(style),
            Some(_) if size.is_some() => style.look(Hue::Line, Fill::Tinted, Label::Counted),
            Some(_) => unvisited(style),
        };
        let Some(size) = size else { return look };
        let meaning = style.words().labels(&[look.meaning.clone(), style.words().label(Label::Size(size))]);
        Look { badge: Some(size), meaning, ..look }
    }

    /// The step in a sentence, and the name of its line in the listings.
    fn narrate(&self) -> (Sentence, &'static str) {
        let (tree, solution) = (&self.tree, self.trace.solution());
        match self.trace.event(self.step) {
            Event::Start => (Sentence::StartCounting, "start"),
            Event::Enter(node) => {
                let (side, is_leaf) = (tree.side(node), tree.subtree_size(node) == 1);
                (Sentence::Enter { node: tree.value(node), side, is_leaf }, "enter")
            }
            Event::Leave(done) => {
                let ([left, right], node) = (self.child_sizes(done), tree.value(done));
                if done == self.x {
                    (Sentence::Record { node, left, right }, "record")
                } else {
                    (Sentence::Leave { node, left, right }, "leave")
                }
            }
            Event::ParentSide => (Sentence::ParentSide { n: tree.size(), solution }, "parent"),
            Event::Largest => (Sentence::Largest(solution), "largest"),
            Event::Compare => {
                (Sentence::Compare { largest: solution.blue(), half: tree.size() / 2 }, "compare")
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

fn unvisited(style: Style) -> Look {
    style.look(Hue::Line, Fill::Hollow, Label::Unvisited)
}

fn on_stack(style: Style) -> Look {
    style.look(Hue::Text, Fill::Solid, Label::OnStack)
}

impl Activity for Stepper {
    fn report(&self, style: Style) -> Report {
        let (tree, trace, words) = (&self.tree, &self.trace, style.words());
        let (sentence, line) = self.narrate();
        let mut stack: Vec<i32> =
            trace.stack(self.step).take(CALLS_SHOWN).map(|node| tree.value(node)).collect();
        stack.reverse();
        let depth = trace.current(self.step).map_or(0, |node| tree.depth(node) + 1);
        let (last, greatest_depth) = (Trace::last_step(tree), trace.greatest_depth());
        let detail =
            words.sentence(Sentence::StepOf { step: self.step, last, depth, deepest: greatest_depth });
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
            Some(_) => Region::ALL.map(|region| style.region(region)),
            None => [
                unvisited(style),
                on_stack(style),
                style.look(Hue::Line, Fill::Tinted, Label::CountedWithSize),
            ],
        };
        let report = Report::new(words.sentence(sentence), detail, looks::legend(&looks), panel);
        if self.step < last {
            return report;
        }
        let result = words.sentence(Sentence::Result(verdict::outcome(tree, trace.solution().blue())));
        let headline = words.paragraph(&[words.sentence(sentence), result]);
        Report { headline, ..report }.with_winner(trace.solution().winner)
    }

    fn dressing(&self, style: Style) -> Dressing<'_> {
        let mut dressing = Dressing::new(move |node| self.look(style, node));
        dressing.edge = Box::new(|node| self.is_on_stack(node).then(|| Paint::line(Hue::Text, 3.0)));
        dressing.pins.extend(self.focus().map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.0))));
        dressing.pins.push(looks::opening_pin(&self.tree, Player::Red, self.x));
        let area = |region| style.area(&self.tree, self.x, region, Some(self.known(region)?));
        dressing.areas.extend(looks::AREA_ORDER.into_iter().filter_map(area));
        dressing
    }

    fn follow(&mut self, old: &State, new: &State) -> bool {
        let only_step_differs = (old.x, old.mode, old.predict, old.y, &old.moves)
            == (new.x, new.mode, new.predict, new.y, &new.moves);
        let follows = only_step_differs && new.step <= Trace::last_step(&self.tree);
        if follows {
            self.step = new.step;
        }
        follows
    }

    fn focus(&self) -> Option<NodeId> {
        self.trace.current(self.step)
    }

    fn trace(&self) -> Option<&Trace> {
        Some(&self.trace)
    }

    fn has_badges(&self) -> bool {
        true
    }
}
