//! Whether a builder or a constructor that the text defines does what LeetCode's does, as far as its words show.

use super::functions::{Function, Functions};
use super::syntax;
use crate::notation::constructor::Field;
use crate::notation::groups::{Cursor, Slice};
use crate::notation::token::Kind;
use crate::notation::words;
use crate::tree::Side;

/// Whether a function makes nodes or links them.
pub(super) fn builds(function: &Function) -> bool {
    let makes_node = |word: Cursor| word.next().is_open() && words::makes_node(&word);
    function.body.has(&|word| makes_node(word) || written_side(word).is_some())
}

/// A level-order builder takes parents from a queue in a loop, and gives each its left child and then its right.
pub(super) fn is_level_order_builder(function: &Function, functions: &Functions) -> bool {
    let body = function.body;
    let sides = Vec::from_iter(body.all().filter_map(written_side));
    let is_left_first = sides.first() == Some(&Side::Left)
        && sides.last() == Some(&Side::Right)
        && sides.is_sorted_by_key(|&side| side == Side::Right);
    let has_loop = body.has(&|word| words::opens_loop(&word));
    let reorders = |word: Cursor| {
        let is_name = word.call().is_some();
        doubles(word) || (is_name && (words::rearranges(&word) || word.is(&["sorted", "reversed"])))
    };
    // This covers a builder that calls itself.
    let calls_linker = |word: Cursor| {
        let links = |callee: &&Function| callee.body.has(&|word| written_side(word).is_some());
        word.call().is_some() && !makes_one_node(word) && functions.called(word, 0).iter().any(links)
    };
    is_left_first && has_loop && has_queue(body) && !body.has(&|word| reorders(word) || calls_linker(word))
}

/// Whether a builder takes the items out of its list, so that a second tree could not be built of it.
pub(super) fn consumes_list(function: &Function) -> bool {
    let is_list = |word: Cursor| function.parameters.iter().any(|parameter| parameter.text == word.text);
    let removes = |word: Cursor| word.mentions(&["pop", "shift", "remove", "poll", "splice", "erase"]);
    function.body.has(&|word| is_list(word) && (removes(word.next().next()) || word.previous().is(&["del"])))
}

fn makes_one_node(callee: Cursor) -> bool {
    words::makes_node(&callee) && callee.next().inside().find(Kind::Comma).is_none()
        || words::is_node_type(&callee)
}

fn has_queue(body: Slice) -> bool {
    let takes_first = |word: Cursor| {
        word.is(&["popleft", "shift", "poll", "pollfirst", "front", "pop_front", "dequeue", "removefirst"])
            || (word.is(&["pop", "remove", "removeat"]) && word.next().next().kind == Kind::Int(0))
    };
    // `for node in nodes: node.left = …`.
    let variable = |word: Cursor| word.next().is(&["in", "of"]) && !word.next().next().is(&["range"]);
    let parent =
        body.all().find(|&word| written_side(word).is_some()).map(|side| side.previous().previous().text);
    let walks_parents = body.has(&|word| variable(word) && Some(word.text) == parent);
    let takes_last = body.has(&|word| word.is(&["pop", "polllast", "removelast", "back"]));
    let names_queue = body.has(&|word| word.is(&["q"]) || word.mentions(&["queue"]));
    walks_parents || body.all().any(takes_first) || (names_queue && !takes_last)
}

/// The 2 of a heap's `2 * i + 1`, or of a sorted list's `n / 2`.
fn doubles(token: Cursor) -> bool {
    let has_star = token.gap_before().contains('*') || token.next().gap_before().contains('*');
    let has_offset =
        token.next().siblings(2).any(|next| next.text.starts_with('+')) || token.next().is_close();
    token.kind == Kind::Int(2) && ((has_star && has_offset) || matches!(token.previous().text, "/" | "//"))
}

/// The side in `node.left = …` and in `node.setLeft(…)`.
fn written_side(word: Cursor) -> Option<Side> {
    let is_assigned = Field::is_child(&word) && word.next().kind == Kind::Equals;
    if word.previous().kind == Kind::Dot && (is_assigned || words::sets_field(&word)) {
        side_named(word)
    } else {
        None
    }
}

fn side_named(word: Cursor) -> Option<Side> {
    match Field::named(&word) {
        Some(Field::Child(side)) => Some(side),
        _ if word.mentions(&["left"]) => Some(Side::Left),
        _ if word.mentions(&["right"]) => Some(Side::Right),
        _ => None,
    }
}

/// Whether a constructor takes a value, a left child and a right child, as far as it is given `count` arguments by
/// position, and stores them as they are.
pub(super) fn is_ordinary_constructor(function: &Function, count: usize) -> bool {
    let sides = function.parameters.iter().map(|&parameter| side_named(parameter));
    let is_in_order =
        sides.zip([None, Some(Side::Left), Some(Side::Right)]).take(count).all(|(side, usual)| side == usual);
    is_in_order && *function.stores_plainly.get_or_init(|| stores_plainly(function))
}

fn stores_plainly(function: &Function) -> bool {
    // The first child that is stored must be the first that is used.
    let first_side = |is_field: bool| {
        let words = function.body.all().filter(|word| (word.previous().kind == Kind::Dot) == is_field);
        words.filter_map(side_named).next()
    };
    let is_crossed = first_side(true).zip(first_side(false)).is_some_and(|(stored, used)| stored != used);

    let mut is_about_field = false;
    for token in function.body.all() {
        is_about_field =
            Field::named(&token).is_some() || (is_about_field && !syntax::starts_statement(token));
        let computes = is_about_field
            && (token.int().is_some_and(|number| number != 0) || matches!(token.text, "+" | "-"));
        if computes || words::opens_loop(&token) {
            return false;
        }
    }
    !is_crossed
}

/// Whether a function such as `getNode` makes its node, and does not look it up.
pub(super) fn allocates(function: &Function) -> bool {
    function.body.has(&|word| {
        word.is(&["new", "malloc", "calloc"]) || (word.next().is_open() && words::is_node_type(&word))
    })
}
