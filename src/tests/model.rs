//! A plain tree that shares no code with the core, to check the core against.

use crate::notation::{self, Notation, Options};
use crate::tree::{NodeId, Tree};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const EXAMPLE: &str = "[1,2,3,4,5,6,7,8,9,10,11]";

/// Nodes are indexes, and 0 is the root.
#[derive(Clone, Debug)]
pub struct Model {
    pub values: Vec<i32>,
    pub children: Vec<[Option<usize>; 2]>,
}

impl Model {
    /// The tree as nested code, from a pattern such as `Node(‹V›, ‹L›, ‹R›)`.
    pub fn nested(&self, pattern: &str, gap: &str) -> String {
        self.nested_from(Some(0), pattern, gap)
    }

    fn nested_from(&self, node: Option<usize>, pattern: &str, gap: &str) -> String {
        let Some(node) = node else { return gap.into() };
        let [left, right] = self.children[node].map(|child| self.nested_from(child, pattern, gap));
        pattern.replace("‹V›", &self.values[node].to_string()).replace("‹L›", &left).replace("‹R›", &right)
    }

    /// The subtree as statements, from a pattern such as `‹P› = Node(‹V›)`. Right children come first.
    pub fn assignments(&self, node: usize, path: &str, dot: &str, pattern: &str) -> String {
        let sides = self.children[node].into_iter().zip(["left", "right"]).rev();
        let below = sides.filter_map(|(child, side)| {
            Some(self.assignments(child?, &format!("{path}{dot}{side}"), dot, pattern))
        });
        pattern.replace("‹P›", path).replace("‹V›", &self.values[node].to_string())
            + &below.collect::<String>()
    }

    /// Each pick hangs the next node in one of the empty places. A `reach` of 2 keeps to the newest ones.
    fn grown(picks: &[usize], reach: usize) -> Self {
        let mut children = vec![[None; 2]];
        let mut places = vec![(0, 0), (0, 1)];
        for pick in picks {
            let (parent, side) = places.remove(places.len() - 1 - pick % reach.min(places.len()));
            let node = children.len();
            children[parent][side] = Some(node);
            children.push([None; 2]);
            places.extend([(node, 0), (node, 1)]);
        }
        Self { values: (1..=children.len() as i32).collect(), children }
    }

    pub fn size(&self) -> usize {
        self.values.len()
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        self.children.iter().position(|pair| pair.contains(&Some(node)))
    }

    /// Left, right, parent.
    pub fn neighbours(&self, node: usize) -> [Option<usize>; 3] {
        [self.children[node][0], self.children[node][1], self.parent(node)]
    }

    /// The ascending values that can be reached from `start` without passing `wall`.
    pub fn flood(&self, start: Option<usize>, wall: usize) -> Vec<i32> {
        let mut reached = vec![wall];
        let mut queue = Vec::from_iter(start);
        while let Some(node) = queue.pop() {
            reached.push(node);
            queue.extend(self.neighbours(node).into_iter().flatten().filter(|next| !reached.contains(next)));
        }
        let mut values: Vec<i32> = reached[1..].iter().map(|&node| self.values[node]).collect();
        values.sort_unstable();
        values
    }

    pub fn mirrored(&self) -> Self {
        Self { values: self.values.clone(), children: self.children.iter().map(|&[l, r]| [r, l]).collect() }
    }

    pub fn level_order(&self) -> Vec<Option<i32>> {
        let mut slots = vec![Some(0)];
        for visited in 0..=2 * self.size() {
            slots.extend(slots[visited].into_iter().flat_map(|node: usize| self.children[node]));
        }
        while slots.last() == Some(&None) {
            slots.pop();
        }
        slots.into_iter().map(|slot| slot.map(|node| self.values[node])).collect()
    }

    pub fn tree(&self) -> Tree {
        let options = Options { notation: Some(Notation::LevelOrder), ..Options::default() };
        notation::read_list(self.level_order(), options).unwrap().tree
    }

    pub fn id(&self, tree: &Tree, node: usize) -> NodeId {
        tree.node(self.values[node]).unwrap()
    }
}

/// Every shape of exactly `size` nodes, numbered in preorder.
pub fn shapes(size: usize) -> Vec<Model> {
    if size == 0 {
        return vec![Model { values: Vec::new(), children: Vec::new() }];
    }
    let shifted = |model: &Model, by: usize| -> Vec<_> {
        model.children.iter().map(|pair| pair.map(|child| child.map(|child| child + by))).collect()
    };
    let mut all = Vec::new();
    for on_left in 0..size {
        let rights = shapes(size - 1 - on_left);
        for left in shapes(on_left) {
            for right in &rights {
                let root = [(on_left > 0).then_some(1), (right.size() > 0).then_some(1 + on_left)];
                let children = [vec![root], shifted(&left, 1), shifted(right, 1 + on_left)].concat();
                all.push(Model { values: (1..=size as i32).collect(), children });
            }
        }
    }
    all
}

/// Bushy and stringy trees, whose values are a shuffled run: 1..n, one around 0, or one far out.
pub fn models(most: usize) -> impl Strategy<Value = Model> {
    let picks = prop::collection::vec(0..1000usize, 0..most);
    let reach = prop::sample::select(&[2, 4, 1000][..]);
    let run = prop::sample::select(&[(1, 1), (-2, 1), (i32::MIN, 4099), (i32::MAX, -65_537)][..]);
    (picks, reach, run).prop_flat_map(|(picks, reach, (first, step))| {
        let model = Model::grown(&picks, reach);
        let values: Vec<i32> = (0..model.size() as i32).map(|rank| first + rank * step).collect();
        Just(values).prop_shuffle().prop_map(move |values| Model { values, ..model.clone() })
    })
}

/// A tree and one of its nodes.
pub fn models_with_node(most: usize) -> impl Strategy<Value = (Model, usize)> {
    (models(most), any::<prop::sample::Index>()).prop_map(|(model, pick)| {
        let node = pick.index(model.size());
        (model, node)
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1145), failure_persistence: None, ..Default::default() }
}

pub fn parsed(text: &str, x: i32) -> (Tree, NodeId) {
    let tree: Tree = text.parse().unwrap();
    let x = tree.node(x).unwrap();
    (tree, x)
}

pub fn values(tree: &Tree, nodes: impl IntoIterator<Item = NodeId>) -> Vec<i32> {
    nodes.into_iter().map(|node| tree.value(node)).collect()
}
