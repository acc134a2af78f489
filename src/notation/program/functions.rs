//! Finds the functions that a text defines, so that a call may stand above its definition.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;

use super::syntax;
use crate::notation::constructor::Field;
use crate::notation::groups::{Cursor, Groups, Slice};
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;
use crate::tree::Side;

const MOST_FUNCTIONS: usize = 20_000;
const DEEPEST: usize = 16;
/// How many definitions of one name are looked at.
const MOST_NAMESAKES: usize = 8;

pub(super) struct Function<'a> {
    /// A constructor goes by the name of its class.
    pub name: Option<Cursor<'a>>,
    pub whole: Slice<'a>,
    /// What stands between its round brackets, and the name of each parameter.
    pub signature: Slice<'a>,
    pub parameters: Vec<Cursor<'a>>,
    pub body: Slice<'a>,
    /// The function that it is defined in.
    pub home: Option<Range<usize>>,
    pub index: usize,
    pub is_constructor: bool,
    pub is_solver: bool,
    /// It calls the solver, and is not the solver.
    pub calls_solver: bool,
    /// Whether it stores its arguments as they are, once that has been asked.
    pub stores_plainly: OnceCell<bool>,
    /// The last function before it with the same name.
    namesake: Option<usize>,
}

impl Function<'_> {
    /// It is a statement, and no part of an expression.
    pub fn is_declaration(&self) -> bool {
        self.name.is_some() && !self.whole.first.previous().is_sign()
    }

    pub fn is_python(&self) -> bool {
        self.whole.first.is(&["def", "lambda"])
    }
}

#[derive(Default)]
pub(super) struct Functions<'a> {
    /// In the order of the text.
    pub all: Vec<Function<'a>>,
    last_named: HashMap<&'a str, usize>,
    /// The classes that list their right child before their left.
    pub mirrored: Vec<&'a str>,
    /// There were too many, or they were nested too deeply.
    pub is_incomplete: bool,
}

impl<'a> Functions<'a> {
    pub fn find(groups: &'a Groups<'a>) -> Self {
        let mut found = Self::default();
        let mut around: Vec<Range<usize>> = Vec::new();
        let mut class = None;
        let mut head_end = 0;
        let mut token = groups.at(0);
        while token.kind != Kind::End && !found.is_incomplete {
            if syntax::opens_class(token) || token.is(&["namedtuple"]) {
                class = Some(found.add_class(token));
            } else if token.is_exactly(&["if", "for", "while", "switch", "match"]) && token.start >= head_end
            {
                // In Go and Rust, `if wins(a) {` defines nothing.
                head_end = syntax::compound(token).head.end.start;
            }
            let Some(mut function) = definition(token, token.start >= head_end) else {
                token = token.next();
                continue;
            };
            while around.pop_if(|outer| outer.end <= token.start).is_some() {}
            function.home = around.last().cloned();
            if function.name.is_some_and(|name| name.is(&["__init__", "constructor", "initialize", "new"])) {
                function.name = class.or(function.name);
            }
            function.index = found.all.len();
            function.is_constructor =
                class.zip(function.name).is_some_and(|(class, name)| class.text == name.text);
            if let Some(name) = function.name {
                function.namesake = found.last_named.insert(name.text, found.all.len());
            }
            around.push(function.whole.span());
            token = if function.body.first.start > token.start { function.body.first } else { token.next() };
            found.all.push(function);
            found.is_incomplete = found.all.len() > MOST_FUNCTIONS || around.len() > DEEPEST;
        }
        found
    }

    /// Returns its name.
    fn add_class(&mut self, keyword: Cursor<'a>) -> Cursor<'a> {
        const NEAR: usize = 40;
        // `type Node struct {` and `Node = namedtuple(` have the name first.
        let name = match keyword.next().kind {
            Kind::Word => keyword.next(),
            _ if keyword.previous().kind == Kind::Equals => keyword.previous().previous(),
            _ => keyword.previous(),
        };
        let first_child = keyword.onwards().take(NEAR).find(|word| Field::is_child(word));
        let is_mirrored =
            first_child.is_some_and(|word| Field::named(&word) == Some(Field::Child(Side::Right)));
        if is_mirrored && self.mirrored.len() < MOST_NAMESAKES && words::makes_node(&name) {
            self.mirrored.push(name.text);
        }
        name
    }

    pub fn starting_at(&self, token: Cursor) -> Option<&Function<'a>> {
        let index =
            self.all.binary_search_by_key(&token.start, |function| function.whole.first.start).ok()?;
        Some(&self.all[index])
    }

    /// The functions that a call may mean: those with this name, and if possible with this many parameters.
    pub fn called(&self, name: Cursor, arguments: usize) -> Vec<&Function<'a>> {
        let indexes = successors(self.last_named.get(name.text).copied(), |&index| self.all[index].namesake);
        let mut found = Vec::from_iter(indexes.take(MOST_NAMESAKES).map(|index| &self.all[index]));
        found.retain(|function| function.home.as_ref().is_none_or(|home| home.contains(&name.start)));
        if found.iter().any(|function| function.parameters.len() == arguments) {
            found.retain(|function| function.parameters.len() == arguments);
        }
        found
    }
}

/// The function whose definition starts at this token.
fn definition(first: Cursor<'_>, may_lack_keyword: bool) -> Option<Function<'_>> {
    if first.in_string {
        None
    } else if words::defines_function(&first) {
        with_keyword(first)
    } else if first.is_exactly(&["lambda"]) {
        let colon = first.siblings(16).find(|token| token.kind == Kind::Colon)?;
        Some(with_expression(first, first.next().until(colon), colon.next()))
    } else if let Some(function) = with_arrow(first) {
        Some(function)
    } else if may_lack_keyword {
        without_keyword(first)
    } else {
        None
    }
}

/// `def f(a):`, `function (a) {`, or Go's `func (s *T) f(a int) {`.
fn with_keyword(keyword: Cursor<'_>) -> Option<Function<'_>> {
    let name = keyword.next().last().next();
    let has_receiver = keyword.next().is_open() && name.call().is_some() && keyword.starts_line;
    let name = if has_receiver { name } else { keyword.next() };
    let open = if name.opens(Bracket::Round) { name } else { name.call()? };
    let compound = syntax::compound(keyword);
    if !compound.has_braces && !keyword.is(&["def", "fun"]) {
        return None;
    }
    let name = if name.is_open() { assigned_name(keyword) } else { Some(name) };
    Some(function(name, keyword.until(compound.next), open.inside(), compound.body))
}

/// `a => …` or `(a, b) => …`.
fn with_arrow(first: Cursor<'_>) -> Option<Function<'_>> {
    let arrow = first.last().next();
    if arrow.kind != Kind::Arrow {
        return None;
    }
    let is_call = first.previous().call().is_some() && !first.previous().is(&["async", "return"]);
    let signature = match first.kind {
        Kind::Word => first.until(arrow),
        Kind::Open(Bracket::Round) if !is_call => first.inside(),
        _ => return None,
    };
    Some(with_expression(first, signature, arrow.next()))
}

fn with_expression<'a>(first: Cursor<'a>, signature: Slice<'a>, start: Cursor<'a>) -> Function<'a> {
    let has_braces = start.opens(Bracket::Curly) && first.text != "lambda";
    let end = if has_braces { start.last().next() } else { syntax::expression_end(start) };
    let body = if has_braces { start.inside() } else { start.until(end) };
    function(assigned_name(first), first.until(end), signature, body)
}

/// `int f(Node *a) const {`, or a method's `f(a) {`.
fn without_keyword(name: Cursor<'_>) -> Option<Function<'_>> {
    const LONGEST_HEAD: usize = 24;
    let open = name.call()?;
    let previous = name.previous();
    let is_call = previous.kind == Kind::Equals || matches!(previous.text, "." | "new" | "class" | "return");
    if is_call || words::opens_block(&name) || open.next().is_number() || open.next().in_string {
        return None;
    }
    let ends_head = |token: &Cursor| token.opens(Bracket::Curly) || token.kind == Kind::Equals;
    let is_same_statement = |token: &Cursor| !syntax::starts_statement(*token) || token.kind == Kind::Colon;
    let after = open.last().next();
    let brace = after.siblings(LONGEST_HEAD).find(|token| ends_head(token) || !is_same_statement(token))?;
    let is_head =
        brace.start == after.start || after.is(&["const", "throws", "override"]) || after.kind == Kind::Colon;
    if !is_head || !syntax::opens_body(brace) {
        return None;
    }
    Some(function(Some(name), name.until(brace.last().next()), open.inside(), brace.inside()))
}

/// The `f` of `f = function` and of `f: async () =>`.
fn assigned_name(first: Cursor<'_>) -> Option<Cursor<'_>> {
    let sign = if first.previous().is(&["async"]) { first.previous().previous() } else { first.previous() };
    let is_argument = first.parent().is_some_and(|open| open.opens(Bracket::Round));
    Some(sign.previous()).filter(|name| sign.is_sign() && name.kind == Kind::Word && !is_argument)
}

fn function<'a>(
    name: Option<Cursor<'a>>,
    whole: Slice<'a>,
    signature: Slice<'a>,
    body: Slice<'a>,
) -> Function<'a> {
    const MOST_PARAMETERS: usize = 16;
    let mut parameters = Vec::new();
    for parameter in signature.parts().take(MOST_PARAMETERS) {
        let declaration = parameter.top().take_while(|token| !token.is_sign());
        let mut names = declaration.filter(|token| token.kind == Kind::Word);
        // Go has the type last, and the others have it first or after a colon.
        let is_go = whole.first.text == "func" && parameter.find(Kind::Colon).is_none();
        let name = if is_go { names.next() } else { names.last() }.unwrap_or(parameter.first);
        if !words::is_self(&name) && name.text != "void" {
            parameters.push(name);
        }
    }
    // A test may have the solver's name, but not its parameters.
    let is_solver = name.is_some_and(|name| words::is_solver(&name)) && parameters.len() > 1;
    let calls_solver = !is_solver && body.has(&|word| word.call().is_some() && words::is_solver(&word));
    Function {
        name,
        whole,
        signature,
        parameters,
        body,
        is_solver,
        calls_solver,
        home: None,
        index: 0,
        is_constructor: false,
        stores_plainly: OnceCell::new(),
        namesake: None,
    }
}
