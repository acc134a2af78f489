//! JavaScript's values to the core's types and back.

use std::fmt::Display;

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::explain::StateError;
use crate::notation::{Notation, ParseError};
use crate::regions::{Solution, Winner};
use crate::tree::{NodeId, Tree};

/// A result, or an `Error` for JavaScript to throw.
pub(super) type Thrown<T> = Result<T, JsValue>;

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

pub(super) fn error(code: &str, message: &dyn Display) -> JsValue {
    with(js_sys::Error::new(&message.to_string()).into(), "code", code.into())
}

fn with(object: JsValue, name: &str, value: JsValue) -> JsValue {
    // Setting a property on an object that was just made cannot fail.
    let _ = Reflect::set(&object, &name.into(), &value);
    object
}

pub(super) fn state_error(cause: impl Into<StateError>) -> JsValue {
    let cause = cause.into();
    error(cause.code(), &cause)
}

/// `offset` turns the core's offsets into those of the input as JavaScript holds it.
pub(super) fn parse_error(cause: &ParseError, offset: &dyn Fn(usize) -> usize) -> JsValue {
    let thrown = with(error(cause.fault.code(), cause), "start", offset(cause.span.start).into());
    with(thrown, "end", offset(cause.span.end).into())
}

/// Numbers arrive as `f64`, because wasm-bindgen would turn 2.7 into 2 without a word.
pub(super) fn exact(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

pub(super) fn value(number: f64) -> Thrown<i32> {
    exact(number)
        .ok_or_else(|| error("unknown-node", &"Name a node by its value, which is a 32-bit whole number."))
}

pub(super) fn node(tree: &Tree, number: f64) -> Thrown<NodeId> {
    tree.node(value(number)?).map_err(state_error)
}

pub(super) fn values(tree: &Tree, nodes: impl IntoIterator<Item = NodeId>) -> Vec<i32> {
    nodes.into_iter().map(|node| tree.value(node)).collect()
}

/// The option that a name stands for. TypeScript checks the names that users write before they get here.
pub(super) fn named<T: Copy>(name: &str, options: &[(&str, T)]) -> Thrown<T> {
    let found = options.iter().find(|(known, _)| *known == name);
    found
        .map(|&(_, option)| option)
        .ok_or_else(|| error("bad-state", &format_args!("“{name}” is not known here.")))
}

pub(super) fn notation(name: Option<String>) -> Thrown<Option<Notation>> {
    let options =
        [("level-order", Notation::LevelOrder), ("heap", Notation::Heap), ("preorder", Notation::Preorder)];
    name.map(|name| named(&name, &options)).transpose()
}

pub(super) fn solution(tree: &Tree, solution: Solution) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct ByValue {
        left: u32,
        right: u32,
        parent: u32,
        winner: Winner,
        best_y: Option<i32>,
    }
    let Solution { left, right, parent, winner, best_y } = solution;
    to_js(&ByValue { left, right, parent, winner, best_y: best_y.map(|y| tree.value(y)) })
}
