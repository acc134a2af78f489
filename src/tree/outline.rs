//! The one way to make a tree: list its nodes in any order that puts parents first.

use std::sync::{Arc, OnceLock};

use super::{Link, NodeId, Side, Tables, Tree, by_value};

/// Two parallel lists, never empty when built. No two nodes share a link.
#[derive(Default)]
pub(crate) struct Outline {
    pub values: Vec<i32>,
    pub links: Vec<Link>,
}

impl Outline {
    /// Adds a node and returns its position.
    pub fn push(&mut self, value: i32, link: Link) -> usize {
        self.values.push(value);
        self.links.push(link);
        self.values.len() - 1
    }

    /// Builds a tree whose values are distinct by construction.
    pub fn build_distinct(self) -> Tree {
        self.build(|_, value| value).expect("the values are distinct")
    }

    /// Builds a tree from values that nobody has checked. `blame` gets the position and the value of the first
    /// repeat. What it owns is freed before the tree is made.
    pub fn build<E>(self, blame: impl FnOnce(usize, i32) -> E) -> Result<Tree, E> {
        let Self { values, links } = self;
        let mut by_value = by_value::sorted(&values).map_err(|position| blame(position, values[position]))?;

        let Preorder { ids, sizes, links } = Preorder::of(links);
        let values = rearranged(values, &ids);
        let depths = depths(&links);
        let height = depths.iter().copied().max().unwrap_or(0);
        for node in &mut by_value {
            *node = NodeId(ids[node.index()]);
        }
        Ok(Tree(Arc::new(Tables {
            values,
            sizes,
            links,
            depths,
            by_value,
            height,
            levels: OnceLock::new(),
            entries: OnceLock::new(),
        })))
    }
}

/// An outline's shape, with each node moved to its place in preorder.
struct Preorder {
    /// Where each position of the outline went.
    ids: Box<[u32]>,
    sizes: Box<[u32]>,
    links: Box<[Link]>,
}

impl Preorder {
    /// Counts the subtrees bottom-up, then uses the counts to place each node top-down.
    fn of(outline: Vec<Link>) -> Self {
        let n = outline.len();
        let outline = &outline[..];
        // One table serves both passes: a node's size is last read just as its id becomes known.
        let mut size_then_id: Box<[u32]> = vec![1; n].into();
        for position in (1..n).rev() {
            size_then_id[outline[position].parent()] += size_then_id[position];
        }

        let mut sizes: Box<[u32]> = vec![n as u32; n].into();
        let mut links: Box<[Link]> = vec![Link::ROOT; n].into();
        size_then_id[0] = 0;
        for position in 1..n {
            let link = outline[position];
            let size = size_then_id[position];
            let parent = size_then_id[link.parent()];
            // A left subtree opens its parent's range, and a right subtree closes it.
            let id = match link.side() {
                Side::Left => parent + 1,
                Side::Right => parent + sizes[parent as usize] - size,
            };
            sizes[id as usize] = size;
            links[id as usize] = Link::new(parent as usize, link.side());
            size_then_id[position] = id;
        }
        Self { ids: size_then_id, sizes, links }
    }
}

fn rearranged(values: Vec<i32>, ids: &[u32]) -> Box<[i32]> {
    let mut moved: Box<[i32]> = vec![0; values.len()].into();
    for (value, &id) in values.into_iter().zip(ids) {
        moved[id as usize] = value;
    }
    moved
}

fn depths(links: &[Link]) -> Box<[u32]> {
    let mut depths: Box<[u32]> = vec![0; links.len()].into();
    for (node, link) in links.iter().enumerate().skip(1) {
        depths[node] = depths[link.parent()] + 1;
    }
    depths
}
