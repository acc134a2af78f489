//! Follows statements in their order, and into branches, loops and classes.

use super::interpreter::{Certainty, Interpreter};
use super::syntax::{self, Compound};
use super::value::{Cause, Value};
use super::variables::ScopeKind;
use crate::notation::error::Fault;
use crate::notation::groups::{Cursor, Slice};
use crate::notation::token::Kind;
use crate::notation::words;

/// How many blocks and calls deep code is followed. This bounds the recursion.
const DEEPEST: usize = 32;

impl<'a> Interpreter<'a> {
    /// Returns what the block returns, or else the value of its last expression.
    pub fn block(&mut self, block: Slice<'a>) -> Option<Value<'a>> {
        if self.depth == DEEPEST {
            self.forget_everything(Cause::new(Fault::Code, block.first.span()));
            return None;
        }
        let is_outermost = self.depth == 0 && self.frames.is_empty();
        self.depth += 1;
        let mut result = None;
        let mut first = block.first;
        while first.start < block.end.start && self.spend(1) {
            if first.kind == Kind::Semicolon {
                first = first.next();
            } else if let Some(next) = self.compound_statement(first) {
                result = None;
                first = next;
            } else {
                let statement = first.until(self.statement_end(first, block.end));
                if first.text == "return" && !is_outermost {
                    result = self.return_statement(statement);
                    break;
                }
                result = self.simple_statement(statement);
                first = statement.end;
            }
            if is_outermost {
                self.journal.clear();
            }
        }
        self.depth -= 1;
        result
    }

    fn statement_end(&self, first: Cursor<'a>, limit: Cursor<'a>) -> Cursor<'a> {
        let mut token = first;
        loop {
            let function = self.functions.starting_at(token);
            token = function.map_or(token.last().next(), |function| function.whole.end);
            let ends_definition = function.is_some_and(|function| function.is_declaration());
            let is_semicolon = token.kind == Kind::Semicolon && !token.in_string;
            if token.start >= limit.start {
                return limit;
            } else if ends_definition || is_semicolon || syntax::starts_statement(token) || token.text == "do"
            {
                return token;
            }
        }
    }

    /// Follows the statement with a body that starts here, if any. Returns the token after it.
    fn compound_statement(&mut self, first: Cursor<'a>) -> Option<Cursor<'a>> {
        const MODIFIERS: usize = 4;
        let mut leading_words = first.siblings(MODIFIERS).take_while(|token| token.kind == Kind::Word);
        let class = leading_words.find(|&word| syntax::opens_class(word));
        if let Some(keyword) =
            class.filter(|keyword| !first.next().until(keyword.next()).has(&|word| word.starts_line))
        {
            let Compound { body, next, .. } = syntax::compound(keyword);
            self.variables.enter(ScopeKind::Class, body.span());
            self.block(body);
            self.variables.leave();
            return Some(next);
        }
        if !words::opens_block(&first) || matches!(first.next().kind, Kind::Equals | Kind::Dot) {
            return None;
        }
        let Compound { head, body, has_braces, next } = syntax::compound(first);
        if first.text == "for" {
            self.escape_loop_variables(first);
        }
        // The heads of `for`, `with` and `case` give values to names.
        self.evaluate(head, first.is(&["if", "elif", "else", "while", "switch"]));
        let is_entry = first.text == "if" && head.has(&|word| word.is(&["__name__", "require"]));
        if is_entry {
            self.block(body);
        } else {
            let certainty =
                if words::opens_condition(&first) && !head.top().any(|word| words::opens_loop(&word)) {
                    Certainty::Conditional(first)
                } else {
                    Certainty::Likely
                };
            self.branch(certainty, &mut |this| this.scoped_block(body, has_braces));
        }
        Some(next)
    }

    pub fn scoped_block(&mut self, body: Slice<'a>, has_braces: bool) {
        if has_braces {
            self.variables.enter(ScopeKind::Block, body.span());
        }
        self.block(body);
        if has_braces {
            self.variables.leave();
        }
    }

    /// Follows code that runs any number of times. What it assigns is known inside it, and unknown after it.
    pub fn branch(&mut self, certainty: Certainty<'a>, run: &mut dyn FnMut(&mut Self)) {
        let outer = self.certainty;
        if certainty.doubt() >= outer.doubt() {
            self.certainty = certainty;
        }
        let received = self.found.received.len();
        let mark = self.mark();
        run(self);
        self.forget_since(mark);
        // In a later round of a loop, the solver sees what the first round changed.
        if matches!(certainty, Certainty::Likely) && self.found.received.len() > received {
            self.found.received.truncate(received);
            let mark = self.mark();
            run(self);
            self.forget_since(mark);
        }
        self.certainty = outer;
    }

    fn return_statement(&mut self, statement: Slice<'a>) -> Option<Value<'a>> {
        let value = self.value_of(statement.first.next().until(statement.end), false);
        let depth = self.depth;
        let frame = self.frames.last_mut()?;
        if frame.depth != depth {
            frame.is_uncertain = true;
            if let Some(object) = value.and_then(Value::held) {
                self.heap[object].is_declared = true;
                self.heap.escape(object, Cause::new(Fault::Branch, statement.span()));
            }
        }
        value
    }

    fn simple_statement(&mut self, statement: Slice<'a>) -> Option<Value<'a>> {
        let first = statement.first;
        if first.is_exactly(&["global", "nonlocal"]) {
            for word in statement.all().skip(1).filter(|word| word.kind == Kind::Word) {
                self.variables.share(word, first.text == "global");
            }
            return None;
        }
        if first.text == "yield"
            && let Some(frame) = self.frames.last_mut()
        {
            frame.is_uncertain = true;
        }
        if syntax::is_prose(statement) {
            self.skim(statement);
            return None;
        }
        if self.assignment(statement) {
            return None;
        }
        let only_looks =
            statement.top().take(3).any(|word| word.is(&["assert", "print", "cout", "echo", "puts"]));
        self.value_of(statement, only_looks)
    }

    /// The value of one expression, or `None` if there are several.
    fn value_of(&mut self, tokens: Slice<'a>, only_looks: bool) -> Option<Value<'a>> {
        let terms = self.evaluate(tokens, only_looks);
        let [term] = terms[..] else {
            self.record(&terms, only_looks);
            return None;
        };
        self.declare_tree(term.value);
        Some(term.value)
    }
}
