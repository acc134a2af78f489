//! The steps mode: one moment of the counting pass.

use super::Activity;
use crate::draw::{Fill, Hue, NodeStyle, Paint, Pin, TreeStyle, count};
use crate::explain::presenter::{Presenter, legend, opening_pin};
use crate::explain::{Label, Panel, Report, Sentence};
use crate::solver::{Event, Player, Trace};
use crate::tree::{NodeId, Region, Side, Tree};

pub(crate) struct Stepper {
    tree: Tree,
    x: NodeId,
    trace: Trace,
    step: u32,
    last: u32,
}

impl Stepper {
    pub fn new(tree: &Tree, x: NodeId, step: u32) -> Self {
        Self { tree: tree.clone(), x, trace: Trace::record(tree, x), step, last: Trace::last_step(tree) }
    }

    /// Whether the pass has found a region's size.
    fn knows(&self, region: Region) -> bool {
        self.step >= if region == Region::Parent { self.last - 2 } else { self.trace.leaves(self.x) }
    }

    fn is_on_stack(&self, node: NodeId) -> bool {
        (self.trace.enters(node)..=self.trace.leaves(node)).contains(&self.step)
    }

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        let size = self.trace.size_at(self.step, node);
        let [unvisited, on_stack, counted] = stages(presenter);
        let style = match Region::of(&self.tree, self.x, node) {
            None => presenter.x(),
            Some(region) if self.knows(region) => presenter.region(region),
            Some(_) if self.is_on_stack(node) => on_stack,
            Some(_) if size.is_some() => counted,
            Some(_) => unvisited,
        };
        let Some(size) = size else { return style };
        let meaning = presenter.lang.labels(&[&style.meaning, &presenter.lang.label(Label::Size(size))]);
        NodeStyle { badge: Some(size), meaning, ..style }
    }

    fn narrate(&self) -> Sentence {
        let tree = &self.tree;
        let solution = self.trace.solution();
        let size = |node: Option<NodeId>| count(node.map_or(0, |it| tree.subtree_size(it)));
        let sizes =
            |node| [tree.child(node, Side::Left), tree.child(node, Side::Right), Some(node)].map(size);
        let counts = Region::ALL.map(|it| count(solution.count(it)));
        let largest = solution.blue();
        match self.trace.event(self.step) {
            Event::Start => Sentence::StartCounting,
            Event::Enter(node) => {
                Sentence::Enter(tree.value(node), tree.side(node), tree.subtree_size(node) == 1)
            }
            Event::Leave(node) if node == self.x => Sentence::Record(tree.value(node), sizes(node)),
            Event::Leave(node) => Sentence::Leave(tree.value(node), sizes(node)),
            Event::ParentSide => Sentence::ParentSide(count(tree.size()), counts),
            Event::Largest => Sentence::Largest(counts, count(largest)),
            Event::Compare => {
                Sentence::Compare(count(largest), count(tree.size()), largest > tree.size() / 2)
            }
        }
    }
}

/// How a node looks before its call, during it and after it.
fn stages(presenter: Presenter) -> [NodeStyle; 3] {
    [
        presenter.node_style(Hue::Line, Fill::Hollow, Label::Unvisited),
        presenter.node_style(Hue::Text, Fill::Solid, Label::OnStack),
        presenter.node_style(Hue::Line, Fill::Tinted, Label::Counted),
    ]
}

impl Activity for Stepper {
    fn report(&self, presenter: Presenter) -> Report {
        let Self { ref tree, x, ref trace, step, last } = *self;
        let depth = trace.current(step).map_or(0, |node| tree.depth(node) + 1);
        let at_x = trace.leaves(x);
        let greatest_depth = trace.greatest_depth();
        let detail = [
            Sentence::StepOf(count(step), count(last)),
            Sentence::Depth(count(depth), count(greatest_depth)),
        ];
        let panel = Panel::Steps { last, at_x, depth, greatest_depth };
        let mut keys = if self.knows(Region::Parent) { Vec::new() } else { legend(&stages(presenter)) };
        for region in Region::ALL.into_iter().filter(|&region| self.knows(region)) {
            keys.extend(legend(&[presenter.region(region)]));
        }
        keys.push(presenter.number_key(Label::NumberIsSize));
        if step < last {
            return presenter.report(&[self.narrate()], &detail, keys, panel);
        }
        let headline = [self.narrate(), Sentence::Result(trace.solution().score())];
        presenter.report(&headline, &detail, keys, panel).with_winner(trace.solution().winner)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.edge = Box::new(|node| self.is_on_stack(node).then(|| Paint::line(Hue::Text, 3.0)));
        style.pins.extend(self.focus().map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.0))));
        style.pins.push(opening_pin(&self.tree, Player::Red, self.x));
        style.areas = presenter.areas(&self.tree, self.x, true, |region| self.knows(region));
        style
    }

    fn focus(&self) -> Option<NodeId> {
        self.trace.current(self.step)
    }

    fn has_badges(&self) -> bool {
        true
    }
}
