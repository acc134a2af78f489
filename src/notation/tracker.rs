//! Follows the lists of a text: the n and x after each, the variables that hold it, and what is done to it.

use std::collections::HashMap;

use super::arguments::{Arguments, Constants};
use super::candidate::{Candidate, Content, Numbers, Role, Shelf};
use super::code::{Path, change};
use super::context::Context;
use super::error::Fault;
use super::lexer::Lexer;
use super::note::Note;
use super::opening::{Form, Opening};
use super::options::Options;
use super::sighting::{self, Sighting};
use super::table::Header;
use super::token::{Bracket, Kind, Token};
use super::words;

#[derive(Default)]
pub(super) struct Tracker<'a> {
    shelf: Shelf,
    /// Variables that hold a list, or a tree that was built of one, with its candidate.
    variables: HashMap<&'a str, usize>,
    /// The last list in brackets, and their shape.
    last: Option<(usize, Bracket)>,
    /// The last list that a builder was given, and where that builder's name starts.
    built: Option<(usize, usize)>,
    /// A line of numbers that comes after a list is the rest of that list, or some program's output.
    has_list: bool,
    /// A table's header, and the last line that was known to belong to the table.
    table: Option<(Header, usize)>,
    header_sought: Option<usize>,
    /// Where the n and x that were last read end.
    pub numbers_end: usize,
}

impl<'a> Tracker<'a> {
    pub fn has_variables(&self) -> bool {
        !self.variables.is_empty()
    }

    pub fn forget(&mut self, variable: &str) {
        self.variables.remove(variable);
    }

    pub fn notice_header(&mut self, context: &Context) {
        let line = context.place.line;
        if self.header_sought.replace(line) != Some(line)
            && let Some(header) = Header::read(context.line)
        {
            self.table = Some((header, line));
        }
    }

    /// The header of the table that this line is a row of. In Markdown a rule comes between the two.
    pub fn header(&self, context: &Context) -> Option<Header> {
        self.table
            .filter(|&(_, line)| (line + 1..=line + 2).contains(&context.place.line))
            .map(|(header, _)| header)
    }

    /// Reads the list that opens here. Gives the text after it, or after its last item if it is broken.
    pub fn read(
        &mut self,
        opening: &Opening,
        here: Lexer<'a>,
        context: &mut Context<'a>,
        constants: &Constants,
        options: Options,
    ) -> Option<Result<Lexer<'a>, Lexer<'a>>> {
        let Sighting { mut candidate, after } = sighting::read(opening, here, context, options);
        let is_bare = matches!(opening.form, Form::Bare | Form::Refused(_));
        let numbers_end = after
            .ok()
            .filter(|_| !is_bare)
            .map_or(0, |after| self.take_numbers(&mut candidate, here, after, context, constants));
        if opening.form == Form::Lookalike && (context.is_nested() || !candidate.is_confirmed()) {
            return None;
        }
        if !candidate.is_confirmed() {
            let is_part = context.frames.last().is_some_and(|frame| frame.is_refused);
            let is_rest = is_bare && self.has_list && candidate.role != Role::Declared;
            if is_part || is_rest {
                return Some(after);
            } else if candidate.numbers.x.is_none() && candidate.role != Role::Aside {
                refuse_if_nested(&mut candidate, here.peek(), context);
            }
        }

        self.numbers_end = numbers_end;
        self.has_list |= is_bare || candidate.is_serious();
        let is_aside = candidate.role == Role::Aside;
        // In `root = builder.tree(0)` the arguments are not what the variable holds.
        let is_value = opening.form != Form::Bracketed(Bracket::Round) || candidate.content > Content::Slight;
        let is_empty = candidate.tree.as_ref().is_err_and(|error| error.fault == Fault::NoNodes) && !is_bare;
        if let Some(index) = self.shelf.add(candidate).filter(|_| !is_aside) {
            self.variables.extend(context.targets().filter(|_| is_value).map(|name| (name.text, index)));
            self.refuse_other_order(index, context, options);
            if let Form::Bracketed(bracket) = opening.form {
                self.last = Some((index, bracket));
            }
        }
        // Empty brackets may be a block whose code is commented out, and those comments are still to be surveyed.
        Some(after).filter(|_| !is_empty || opening.sample.gaps > 0)
    }

    /// Gives a list the n and x of its row or its call, and says where they end.
    fn take_numbers(
        &mut self,
        list: &mut Candidate,
        here: Lexer,
        after: Lexer,
        context: &Context,
        constants: &Constants,
    ) -> usize {
        if let Some(header) = self.header(context) {
            self.table = Some((header, context.place.line));
            if let Some(numbers) = header.numbers(context.line.until(here.offset()), after) {
                (list.numbers, list.role) = (numbers, Role::Declared);
                return 0;
            }
        }
        let arguments = Arguments::scan(after, context.is_nested().then_some(constants));
        match arguments.numbers(list.size(), context.is_nested()) {
            Ok(numbers) if is_case(numbers, list, context) => list.numbers = numbers,
            Ok(_) => return 0,
            Err(error) => list.refuse(error),
        }
        arguments.end()
    }

    /// A closing bracket that matches nothing shows that the list before it was closed too early.
    pub fn notice_stray(&mut self, closer: Token, context: &Context) {
        self.has_list |= closer.kind == Kind::Close(Bracket::Square);
        let Some((index, bracket)) = self.last else { return };
        let list = &mut self.shelf.candidates[index];
        let is_beside = list.end.line == context.place.line || list.end.words == context.place.words;
        let follows_item = matches!(context.previous[0].kind, Kind::Int(_) | Kind::Word);
        let is_its_own = closer.kind == Kind::Close(Bracket::Square)
            || (closer.kind == Kind::Close(bracket) && follows_item && !list.is_confirmed());
        if is_beside && is_its_own {
            list.refuse(Fault::StrayBracket.at(closer.span()));
        }
    }

    /// Looks at a name in a statement. Says whether it is a list's.
    pub fn mention(
        &mut self,
        path: &Path<'a>,
        after: Lexer,
        context: &Context<'a>,
        constants: &Constants,
        options: Options,
    ) -> bool {
        let Some(&index) = self.variables.get(path.last.text).or_else(|| self.variables.get(path.first.text))
        else {
            return false;
        };
        let list = &mut self.shelf.candidates[index];
        let next = after.peek_code().kind;
        let is_passed = path.is_whole() && matches!(next, Kind::Comma | Kind::Close(_));
        let arguments =
            if is_passed { Arguments::scan(after, Some(constants)) } else { Arguments::default() };
        let numbers = arguments.numbers(list.size(), true).unwrap_or_default();
        // In `addCase(list, 3, 1)` the matching n outweighs the name.
        let is_confirmed = next == Kind::Comma && numbers.n.is_some() && numbers.n == list.size();
        if !is_confirmed && change::is_of_list(path, after, context) {
            list.refuse(Fault::Changed.at(path.first.start..after.offset()));
            return true;
        }
        let method = Some(path.last).filter(|_| next == Kind::Open(Bracket::Round));
        let is_built = context.callees().chain(method).any(words::is_builder);
        if is_built || context.callees().any(words::is_solver) {
            list.role = Role::Declared;
        }
        if is_built || context.variable.is_some_and(words::is_tree_name) {
            self.variables.extend(context.variable.map(|name| (name.text, index)));
        }

        if is_case(numbers, list, context) {
            self.numbers_end = arguments.end();
            if list.numbers.x.is_none() {
                list.numbers = numbers;
            } else {
                let again = Candidate { numbers, ..list.clone() };
                self.shelf.add(again);
            }
        }
        self.refuse_other_order(index, context, options);
        true
    }

    /// Refuses a list that is a traversal or a search tree's keys: the name of its builder says so, or the builder
    /// takes the same number of values twice.
    fn refuse_other_order(&mut self, index: usize, context: &Context, options: Options) {
        let lists = &mut self.shelf.candidates;
        let builder = context.callees().next().filter(|&callee| words::is_builder(callee));
        if let (Some(builder), Some((other, start))) = (builder, self.built)
            && start == builder.start
            && other != index
            && lists[other].size() == lists[index].size()
        {
            lists[other].refuse(builder.blame(Fault::OtherOrder));
            lists[index].refuse(builder.blame(Fault::OtherOrder));
        }
        // Otherwise the call may only print or check a tree.
        if !(context.variable.is_some_and(words::is_tree_name) || context.callees().any(words::is_solver)) {
            return;
        }
        self.built = builder.map(|builder| (index, builder.start));

        let list = &mut lists[index];
        let offers_preorder =
            list.notes.iter().any(|note| matches!(note, Note::OtherReading { preorder: true, .. }));
        if options.notation.is_none()
            && !offers_preorder
            && let Some(builder) = context.callees().find(|&callee| words::names_other_order(callee))
        {
            list.refuse(builder.blame(Fault::OtherOrder));
        }
    }

    pub fn finish(self) -> Vec<Candidate> {
        self.shelf.candidates
    }
}

/// Whether two numbers after a list are its n and x, and not a builder's or a helper's other arguments.
fn is_case(numbers: Numbers, list: &Candidate, context: &Context) -> bool {
    let is_for_builder = context.callees().take(1).any(words::is_builder);
    numbers.n.is_some_and(|n| Some(n) == list.size() || !context.is_nested() || (n > 0 && !is_for_builder))
}

/// Refuses the first element of an outer list, as in `[[1,2],[1,3]]` or `[(1,2),(1,3)]`.
fn refuse_if_nested(list: &mut Candidate, open: Token, context: &mut Context) {
    let is_element = match context.previous[0].kind {
        Kind::Open(Bracket::Square) => true,
        Kind::Open(Bracket::Curly) => open.kind == Kind::Open(Bracket::Curly),
        _ => false,
    };
    if let Some(outer) = context.frames.last_mut().filter(|_| is_element) {
        outer.is_refused = true;
        list.tree = Err(Fault::NestedList.at(open.span()));
    }
}
