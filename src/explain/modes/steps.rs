//! The steps mode: one moment of the recorded counting pass.

use crate::draw::{Fill, Hue, NodeStyle, Paint, Pin, TreeStyle};
use crate::explain::activity::Activity;
use crate::explain::presenter::Presenter;
use crate::explain::{Label, Panel, Report, Sentence, State, StateError, node_styles, verdict};
use crate::solver::{Event, Player, Region, Trace};
use crate::tree::{NodeId, Tree};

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

    fn node_style(&self, presenter: Presenter, node: NodeId) -> NodeStyle {
        let size = self.trace.size_at(self.step, node);
        let style = match Region::of(&self.tree, self.x, node) {
            None => presenter.x(),
            Some(region) if self.known(region).is_some() => presenter.region(region),
            Some(_) if self.is_on_stack(node) => on_stack(presenter),
            Some(_) if size.is_some() => presenter.node_style(Hue::Line, Fill::Tinted, Label::Counted),
            Some(_) => unvisited(presenter),
        };
        let Some(size) = size else { return style };
        let meaning =
            presenter.words().labels(&[style.meaning.clone(), presenter.words().label(Label::Size(size))]);
        NodeStyle { badge: Some(size), meaning, ..style }
    }

    fn narrate(&self) -> Sentence {
        let (tree, solution) = (&self.tree, self.trace.solution());
        match self.trace.event(self.step) {
            Event::Start => Sentence::StartCounting,
            Event::Enter(node) => Sentence::Enter {
                node: tree.value(node),
                side: tree.side(node),
                is_leaf: tree.subtree_size(node) == 1,
            },
            Event::Leave(done) => {
                let [left, right] =
                    tree.children(done).map(|child| child.map_or(0, |it| tree.subtree_size(it)));
                let node = tree.value(done);
                if done == self.x {
                    Sentence::Record { node, left, right }
                } else {
                    Sentence::Leave { node, left, right }
                }
            }
            Event::ParentSide => Sentence::ParentSide { n: tree.size(), solution },
            Event::Largest => Sentence::Largest(solution),
            Event::Compare => Sentence::Compare { largest: solution.blue(), half: tree.size() / 2 },
        }
    }
}

fn unvisited(presenter: Presenter) -> NodeStyle {
    presenter.node_style(Hue::Line, Fill::Hollow, Label::Unvisited)
}

fn on_stack(presenter: Presenter) -> NodeStyle {
    presenter.node_style(Hue::Text, Fill::Solid, Label::OnStack)
}

impl Activity for Stepper {
    fn report(&self, presenter: Presenter) -> Report {
        let (tree, trace, words) = (&self.tree, &self.trace, presenter.words());
        let sentence = self.narrate();
        let depth = trace.current(self.step).map_or(0, |node| tree.depth(node) + 1);
        let (last, greatest_depth) = (Trace::last_step(tree), trace.greatest_depth());
        let detail =
            words.sentence(Sentence::StepOf { step: self.step, last, depth, deepest: greatest_depth });
        let at_x = trace.leaves(self.x);
        let panel =
            Panel::Steps { last, at_x, depth, greatest_depth, line: "", stack: vec![], variables: vec![] };
        let counted = presenter.node_style(Hue::Line, Fill::Tinted, Label::Counted);
        let mut styles = vec![unvisited(presenter), on_stack(presenter), counted];
        if self.known(Region::Parent).is_some() {
            styles.clear();
        }
        styles.extend(
            Region::ALL.into_iter().filter(|&it| self.known(it).is_some()).map(|it| presenter.region(it)),
        );
        let mut legend = node_styles::legend(&styles);
        legend.push(presenter.number_key(Label::NumberIsSize));
        let report = Report::new(words.sentence(sentence), detail, legend, panel);
        if self.step < last {
            return report;
        }
        let result = words.sentence(Sentence::Result(verdict::outcome(tree, trace.solution().blue())));
        let headline = words.paragraph(&[words.sentence(sentence), result]);
        Report { headline, ..report }.with_winner(trace.solution().winner)
    }

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_> {
        let mut style = TreeStyle::new(move |node| self.node_style(presenter, node));
        style.edge = Box::new(|node| self.is_on_stack(node).then(|| Paint::line(Hue::Text, 3.0)));
        style.pins.extend(self.focus().map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.0))));
        style.pins.push(node_styles::opening_pin(&self.tree, Player::Red, self.x));
        let area = |region| presenter.area(&self.tree, self.x, region, Some(self.known(region)?));
        style.areas.extend(node_styles::AREA_ORDER.into_iter().filter_map(area));
        style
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
