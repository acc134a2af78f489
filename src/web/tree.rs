//! Reading, generating, editing and solving a tree.

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, to_js, values};
use super::utf8;
use crate::notation::{self, Fault, Mend, Options, ParseError, Reading};
use crate::regions::{self, Region};
use crate::strategy::Replies;
use crate::tree::generate::{self, Family};
use crate::tree::{Side, Tree, edit};

/// A tree, with what its text said.
#[wasm_bindgen]
pub struct CoreTree(Reading);

impl CoreTree {
    pub(super) fn tree(&self) -> &Tree {
        &self.0.tree
    }
}

#[wasm_bindgen]
impl CoreTree {
    /// Reads text in any notation.
    pub fn read(text: &JsString, notation: Option<String>, renumber: bool, draft: bool) -> Thrown<Self> {
        let bytes = utf8::encode(text);
        let text = str::from_utf8(&bytes).unwrap_or_default();
        let reading =
            notation::read(text, Options { notation: convert::notation(notation)?, renumber, draft });
        let utf16_offset =
            |offset: usize| text.get(..offset).unwrap_or(text).chars().map(char::len_utf16).sum();
        reading.map(Self).map_err(|error| convert::parse_error(&error, &utf16_offset))
    }

    /// Reads a list in which NaN is a gap.
    #[wasm_bindgen(js_name = readList)]
    pub fn read_list(items: &[f64], notation: Option<String>) -> Thrown<Self> {
        let options = Options { notation: convert::notation(notation)?, ..Options::default() };
        let reading = match items.iter().position(|&item| !item.is_nan() && convert::exact(item).is_none()) {
            Some(index) => {
                Err(ParseError { fault: Fault::NotAValue(format!("item {index}")), span: index..index + 1 })
            }
            None => notation::read_list(items.iter().map(|&item| convert::exact(item)), options),
        };
        reading.map(Self).map_err(|error| convert::parse_error(&error, &|index| index))
    }

    /// A tree of this shape and size, if the size is allowed.
    pub fn generate(shape: &str, size: u32, seed: u32) -> Thrown<Option<Self>> {
        let shapes = [
            ("complete", Family::Complete),
            ("random", Family::Random),
            ("chain", Family::Chain),
            ("zigzag", Family::Zigzag),
            ("caterpillar", Family::Caterpillar),
        ];
        Ok(generate::generate(convert::named(shape, &shapes)?, size, seed.into())
            .map(|tree| Self(tree.into())))
    }

    /// A small tree, with an x to guess the answer for.
    pub fn puzzle(seed: u32) -> Self {
        let (tree, x) = crate::puzzle::puzzle(seed.into());
        Self(Reading { x: Some(x), ..tree.into() })
    }

    /// The tree after a change at a node, if that change is possible.
    pub fn edit(&self, change: &str, node: f64) -> Thrown<Option<Self>> {
        let (tree, node) = (self.tree(), convert::node(self.tree(), node)?);
        let edited = match change {
            "add-left" => edit::add_child(tree, node, Side::Left),
            "add-right" => edit::add_child(tree, node, Side::Right),
            "swap" => edit::swap_sides(tree, node),
            "remove" => edit::remove_subtree(tree, node),
            _ => None,
        };
        Ok(edited.map(|tree| Self(tree.into())))
    }

    /// The tree's size and height, and what its text said.
    pub fn facts(&self) -> JsValue {
        #[derive(Serialize)]
        struct Note {
            code: &'static str,
            message: String,
            mends: Vec<Mend>,
        }
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Facts {
            size: u32,
            height: u32,
            x: Option<i32>,
            needs_notation: bool,
            notes: Vec<Note>,
        }
        let Reading { tree, x, notes } = &self.0;
        to_js(&Facts {
            size: tree.size(),
            height: tree.height(),
            x: x.map(|x| tree.value(x)),
            needs_notation: notation::needs_notation(tree),
            notes: notes
                .iter()
                .map(|note| Note { code: note.code(), message: note.to_string(), mends: note.mends() })
                .collect(),
        })
    }

    /// Whether a node has this value.
    pub fn has(&self, node: f64) -> bool {
        convert::exact(node).is_some_and(|value| self.tree().node(value).is_ok())
    }

    /// The values of a node's left child, right child and parent, each or null.
    pub fn neighbours(&self, node: f64) -> Thrown<JsValue> {
        let tree = self.tree();
        Ok(to_js(&tree.neighbours(convert::node(tree, node)?).map(|neighbour| Some(tree.value(neighbour?)))))
    }

    /// The tree in level order.
    pub fn text(&self) -> String {
        self.tree().to_string()
    }

    /// LeetCode's three-line testcase.
    pub fn testcase(&self, x: f64) -> Thrown<String> {
        Ok(notation::testcase(self.tree(), convert::node(self.tree(), x)?))
    }

    /// The three counts and the verdict.
    pub fn solve(&self, x: f64) -> Thrown<JsValue> {
        let tree = self.tree();
        Ok(convert::solution(tree, regions::solve(tree, convert::node(tree, x)?)))
    }

    /// The values in the left subtree, then the right, then the parent side; `solve` says how many each has.
    pub fn regions(&self, x: f64) -> Thrown<Vec<i32>> {
        let (tree, x) = (self.tree(), convert::node(self.tree(), x)?);
        Ok(values(tree, Region::ALL.into_iter().flat_map(|region| region.nodes(tree, x))))
    }

    /// The x that do not lose for Red.
    pub fn centroids(&self) -> Vec<i32> {
        values(self.tree(), regions::centroids(self.tree()))
    }

    /// Three numbers for each y: its value, and Red's and Blue's final totals.
    pub fn replies(&self, x: f64) -> Thrown<Vec<i32>> {
        let tree = self.tree();
        let replies = Replies::new(tree, convert::node(tree, x)?);
        let mut triples = Vec::with_capacity(3 * tree.size() as usize);
        for (y, blue) in tree.ascending().iter().filter_map(|&y| Some((y, replies.blue(y)?))) {
            triples.extend([tree.value(y), (tree.size() - blue) as i32, blue as i32]);
        }
        Ok(triples)
    }
}
