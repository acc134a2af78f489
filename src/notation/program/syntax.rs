//! Where statements and their bodies end, in languages with braces and in those with indentation.

use crate::notation::groups::{Cursor, Slice};
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

pub(super) fn starts_statement(token: Cursor) -> bool {
    let previous = token.previous();
    if previous.kind == Kind::Semicolon && !previous.in_string {
        return true;
    }
    let is_operator = |token: Cursor| matches!(token.text, "+" | "?" | "&&" | "||" | "==" | "<");
    let awaits_more =
        matches!(previous.kind, Kind::Equals | Kind::Comma | Kind::Arrow) || is_operator(previous);
    let carries_on = matches!(token.kind, Kind::Dot | Kind::Equals) || is_operator(token);
    // The lexer takes a `*` or `-` that opens a line for a bullet.
    let is_sum = previous.is_number() && token.is_number() && token.gap_before().contains(['*', '-']);
    token.starts_line && !awaits_more && !carries_on && !is_sum
}

/// Whether braces hold statements, and not the fields of a record.
pub(super) fn is_block(open: Cursor) -> bool {
    if !open.opens(Bracket::Curly) || open.partner().is_none() || open.in_string {
        return false;
    }
    let previous = open.previous();
    (previous.kind == Kind::Close(Bracket::Round) && !open.starts_line)
        || words::opens_block(&previous)
        || open.inside().top().any(|token| token.kind == Kind::Semicolon)
}

/// Whether a word opens a class, or something else that holds fields and functions.
pub(super) fn opens_class(word: Cursor) -> bool {
    let name = word.next();
    let has_body = name.opens(Bracket::Curly) || name.next().opens(Bracket::Curly);
    let is_class = word.is_exactly(&["class", "impl", "object", "interface", "namespace"]);
    (is_class && name.is_capitalized()) || (has_body && (is_class || word.is_exactly(&["struct", "mod"])))
}

/// A statement that has a body.
pub(super) struct Compound<'a> {
    /// What stands between its keyword and its body.
    pub head: Slice<'a>,
    pub body: Slice<'a>,
    pub has_braces: bool,
    /// The token after it.
    pub next: Cursor<'a>,
}

pub(super) fn compound(keyword: Cursor<'_>) -> Compound<'_> {
    let first = keyword.next();
    let has_brackets = first.opens(Bracket::Round);
    // Kotlin writes `fun f(): Node = …`.
    let separator_kind = if keyword.text == "fun" { Kind::Equals } else { Kind::Colon };
    let mut separator = None;
    let mut token = first;
    while !token.ends_group() {
        if opens_body(token) {
            let next = token.last().next();
            return Compound { head: first.until(token), body: token.inside(), has_braces: true, next };
        }
        // Go writes `for i := 0; i < n; i++ {`.
        let has_clauses = keyword.is(&["for", "if"]) && !has_brackets && separator.is_none();
        if starts_statement(token) && (token.starts_line || !has_clauses) {
            break;
        }
        if token.kind == separator_kind && !token.in_string {
            separator.get_or_insert(token);
        }
        token = token.last().next();
    }

    let after_brackets = first.last().next();
    let is_statement =
        after_brackets.kind == Kind::Word && !after_brackets.is(&["and", "or", "in", "is", "not"]);
    let (head_end, start) = match separator {
        _ if has_brackets && is_statement => (after_brackets, after_brackets),
        Some(separator) if first.kind == Kind::Colon || !keyword.is(&["else"]) => {
            (separator, separator.next())
        }
        _ if keyword.is(&["else", "do"]) => (first, first),
        _ if has_brackets => (after_brackets, after_brackets),
        _ => (token, token),
    };
    if separator.is_some() || token.starts_line {
        let is_inside = |token: Cursor| {
            !token.starts_line
                || token.indent > keyword.indent
                || (has_brackets && token.start == start.start)
        };
        while !token.ends_group() && is_inside(token) {
            token = token.last().next();
        }
    }
    Compound { head: first.until(head_end), body: start.until(token), has_braces: false, next: token }
}

/// Whether this brace, in the head of a statement, opens its body. In Go, `[]int{1, 2}` may stand there too.
pub(super) fn opens_body(open: Cursor) -> bool {
    let previous = open.previous();
    let is_other = previous.is_sign()
        || matches!(previous.kind, Kind::Comma | Kind::Semicolon)
        || previous.is(&["return", "in"]);
    let is_set_off = !open.touches_previous() || open.next().starts_line || is_block(open);
    open.opens(Bracket::Curly) && open.partner().is_some() && !is_other && is_set_off
}

/// The token after the expression that starts here.
pub(super) fn expression_end(first: Cursor<'_>) -> Cursor<'_> {
    let ends = |token: Cursor| matches!(token.kind, Kind::Comma | Kind::Semicolon) && !token.in_string;
    let mut token = first;
    while !token.ends_group() && !ends(token) && (token.start == first.start || !starts_statement(token)) {
        token = token.last().next();
    }
    token
}

/// Whether a line is a sentence or has a label, as `If x = 4, Red wins` and `Input: root = […]` do.
pub(super) fn is_prose(statement: Slice) -> bool {
    let first = statement.first;
    let opens_sentence = first.kind == Kind::Word && (first.is_capitalized() || !first.text.is_ascii());
    let goes_on = matches!(first.next().kind, Kind::Word | Kind::Colon | Kind::Int(_));
    let is_code = statement.end.kind == Kind::Semicolon || words::is_node_type(&first);
    first.in_result || (opens_sentence && goes_on && !is_code)
}

/// Whether the code around a term assigns to it. `around` is the argument that it is part of.
pub(super) fn is_written(first: Cursor, last: Cursor, around: Slice) -> bool {
    let before = first.previous();
    let after = last.next();
    let is_step = |token: Cursor| matches!(token.text, "++" | "--");
    let is_assigned = matches!(after.kind, Kind::Equals | Kind::Change) && after.start < around.end.start;
    // C++'s `delete a->left` frees a node after its use.
    let is_deleted =
        before.is_exactly(&["del"]) || (before.is_exactly(&["delete"]) && last.previous().text != "->");
    let is_in_pattern = first.parent().is_some_and(|open| is_pattern(open.last().next()));
    let is_written = (is_assigned && (!is_step(after) || after.touches_previous()))
        || (is_step(before) && first.touches_previous())
        || is_deleted
        || is_in_pattern;
    is_written && !first.in_string
}

/// Whether the left of this sign takes a value apart, as `[a, b] =` and `let (a, b) =` do.
pub(super) fn is_pattern(sign: Cursor) -> bool {
    let is_apart = |open: Cursor| {
        open.starts_line
            || (!open.touches_previous() && open.previous().kind != Kind::Colon)
            || open.previous().is_open()
            || open.previous().kind == Kind::Semicolon
    };
    sign.kind == Kind::Equals && sign.previous().is_close() && sign.previous().partner().is_some_and(is_apart)
}

/// Where a quotation of code that runs through this token ends: a few tokens on, within its statement.
pub(super) fn near_end(token: Cursor) -> usize {
    let is_same = |next: &Cursor| {
        !next.starts_line && !matches!(next.kind, Kind::Comma | Kind::Semicolon | Kind::Colon)
    };
    token.next().siblings(4).take_while(is_same).last().map_or(token.end(), |last| last.last().end())
}
