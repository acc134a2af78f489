use crate::regions::solve;
use crate::trace::{Event, Trace};
use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, NodeId, Tree};
use proptest::prelude::*;

use crate::tests::model::{Model, models_with_node, seeded};

/// What a plain recursive count goes through: each event, the call stack, and the size returned.
struct Recursion<'a> {
    model: &'a Model,
    tree: &'a Tree,
    stack: Vec<NodeId>,
    steps: Vec<(Event, Vec<NodeId>, Option<u32>)>,
}

impl Recursion<'_> {
    fn size(&mut self, node: Option<usize>) -> u32 {
        let Some(node) = node else { return 0 };
        let id = self.model.id(self.tree, node);
        self.stack.insert(0, id);
        self.steps.push((Event::Enter(id), self.stack.clone(), None));
        let size = self.size(self.model.children[node][0]) + self.size(self.model.children[node][1]) + 1;
        self.steps.push((Event::Leave(id), self.stack.clone(), Some(size)));
        self.stack.remove(0);
        size
    }
}

#[test]
fn the_longest_chain_needs_no_recursion() {
    let tree = generate(Family::Chain, MAX_NODES as u32, 0).unwrap();
    let trace = Trace::record(&tree, NodeId::ROOT);
    assert_eq!((trace.greatest_depth(), trace.solution().left), (tree.size(), tree.size() - 1));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_trace_is_the_recursion_and_ends_in_the_solution((model, x) in models_with_node(50)) {
        let tree = model.tree();
        let x = model.id(&tree, x);
        let trace = Trace::record(&tree, x);
        let mut recursion = Recursion { model: &model, tree: &tree, stack: Vec::new(), steps: Vec::new() };
        recursion.size(Some(0));

        for ((event, stack, size), step) in recursion.steps.iter().zip(1..) {
            prop_assert_eq!(trace.event(step), *event);
            prop_assert_eq!(&trace.stack(step).collect::<Vec<_>>(), stack);
            prop_assert_eq!(trace.size_at(step, stack[0]), *size);
        }
        let last = Trace::last_step(&tree);
        let ends = [0, last - 2, last - 1, last].map(|step| trace.event(step));
        prop_assert_eq!(ends, [Event::Start, Event::ParentSide, Event::Largest, Event::Compare]);
        prop_assert_eq!(last as usize, recursion.steps.len() + 3);
        let deepest = recursion.steps.iter().map(|(_, stack, _)| stack.len() as u32).max();
        prop_assert_eq!(Some(trace.greatest_depth()), deepest);
        prop_assert_eq!(trace.solution(), solve(&tree, x));
    }
}
