//! One pass over a text that collects whatever could be its tree.
//!
//! Time is linear because a reader's tokens are not surveyed again, and any other look ahead passes a bounded
//! number of tokens. A comment is a blank to both, and is surveyed as a text of its own.

use super::answers::Answers;
use super::arguments::Constants;
use super::candidate::{Candidate, Role, Shelf};
use super::code::{Code, Path};
use super::comment;
use super::context::Context;
use super::lexer::Lexer;
use super::names::{self, Names};
use super::opening::{self, Form, Opening};
use super::options::Options;
use super::token::{Bracket, Kind, Token};
use super::tracker::Tracker;

/// How many comments deep a tree is looked for.
const DEEPEST_COMMENT: usize = 3;
/// A text with more words than this is about more than its tree.
const TERSE: usize = 60;

pub(super) struct Findings {
    pub candidates: Vec<Candidate>,
    /// Whether the text has few words and no solution: outside its comments, and with them.
    pub is_terse: bool,
    pub is_terse_with_comments: bool,
}

pub(super) fn survey(text: &str, options: Options) -> Findings {
    let mut survey = Survey::new(Lexer::new(text), options, 0);
    survey.run();
    let (words, is_program) = (survey.context.place.words, survey.context.is_program);
    let is_terse = words <= TERSE && !is_program;
    let is_terse_with_comments = is_terse && words + survey.comment_words <= TERSE;
    Findings { candidates: survey.finish().0, is_terse, is_terse_with_comments }
}

struct Survey<'a> {
    lexer: Lexer<'a>,
    options: Options,
    /// How many comments this text is inside.
    depth: usize,
    context: Context<'a>,
    lists: Tracker<'a>,
    code: Code<'a>,
    constants: Constants<'a>,
    names: Names,
    answers: Answers,
    commented: Shelf,
    comment_words: usize,
    /// Tokens before this offset were read as an n or an x, and are nothing else.
    quiet_until: usize,
    /// A variable that loses its tree at the statement's end, unless the statement gives it one.
    reassigned: Option<&'a str>,
}

impl<'a> Survey<'a> {
    fn new(lexer: Lexer<'a>, options: Options, depth: usize) -> Self {
        Self {
            lexer,
            options,
            depth,
            context: Context::new(lexer),
            lists: Tracker::default(),
            code: Code::new(lexer, options),
            constants: Constants::new(),
            names: Names::default(),
            answers: Answers::default(),
            commented: Shelf::default(),
            comment_words: 0,
            quiet_until: 0,
            reassigned: None,
        }
    }

    fn run(&mut self) {
        loop {
            let here = self.lexer;
            let token = self.lexer.next();
            match token.kind {
                Kind::End => return,
                Kind::Mark | Kind::Tab => {}
                Kind::Newline => self.context.end_line(self.lexer),
                Kind::Hash | Kind::Slashes | Kind::BlockComment => self.comment(token),
                _ => self.step(token, here),
            }
        }
    }

    fn comment(&mut self, opener: Token) {
        let text = comment::take(opener, &mut self.lexer);
        if self.depth < DEEPEST_COMMENT {
            let mut inner = Self::new(text, self.options, self.depth + 1);
            inner.run();
            let words = inner.context.place.words + inner.comment_words;
            self.comment_words += words;
            let (candidates, names) = inner.finish();
            if !candidates.iter().any(Candidate::is_serious) {
                self.names.adopt(names, self.context.at(opener.start), words);
            }
            for candidate in candidates {
                let [start, end] =
                    [candidate.start, candidate.end].map(|place| self.context.at(place.offset));
                self.commented.add(Candidate { commented: true, start, end, ..candidate });
            }
        }
        self.context.pass_comment();
    }

    fn step(&mut self, token: Token<'a>, here: Lexer<'a>) {
        if self.context.begins_statement(token) {
            self.context.begin_statement(here);
            if let Some(variable) = self.reassigned.take() {
                self.lists.forget(variable);
                self.code.forget(variable);
            }
        }
        if let Kind::Close(bracket) = token.kind
            && !self.context.is_inside(bracket)
        {
            self.lists.notice_stray(token, &self.context);
        }
        let is_quiet = token.start < self.quiet_until.max(self.lists.numbers_end).max(self.code.numbers_end);
        if is_quiet || !(self.bare_list(token, here) || self.read(token, here)) {
            self.context.pass(token, here, self.lexer);
        }
    }

    /// Says whether a reader took the token.
    fn read(&mut self, token: Token<'a>, here: Lexer<'a>) -> bool {
        match token.kind {
            Kind::Word => self.word(token, here),
            Kind::Colon => self.code.label(self.context.previous[0], self.lexer, &self.context),
            Kind::Equals => return self.assignment(token),
            Kind::Open(bracket) => {
                if bracket != Bracket::Square
                    && self.code.constructor(token, here, &mut self.lexer, &self.context, &self.constants)
                {
                    self.pass_tree();
                    return true;
                }
                let opening = opening::bracketed(token, bracket, self.lexer, &self.context);
                return opening.is_some_and(|opening| self.list(&opening, token, here));
            }
            _ => {}
        }
        false
    }

    fn word(&mut self, word: Token<'a>, here: Lexer<'a>) {
        self.answers.notice(word, self.lexer, &self.context);
        let [previous, owner] = self.context.previous;
        let is_field = previous.kind == Kind::Dot && previous.span().end == word.start;
        if word.is(&["n", "x"]) && !self.context.is_in_result() && !(is_field && owner.is(&["self", "this"]))
        {
            if self.context.is_parameter(self.lexer) {
                self.constants.remove(word.text);
            }
            for setting in names::settings(word, self.lexer) {
                self.names.add(&setting, self.context.at(setting.name.start));
                if let Kind::Int(value) = setting.value.kind {
                    self.constants.insert(setting.name.text, value);
                }
                self.quiet_until = setting.value.span().end;
            }
            if word.is(&["x"]) {
                self.lists.notice_header(&self.context);
            }
        }

        let has_variables = self.lists.has_variables() || self.code.has_nodes();
        let mut after = here;
        if has_variables
            && previous.kind != Kind::Dot
            && !self.context.frames.last().is_some_and(|frame| frame.is_definition)
            && self.lexer.peek().kind != Kind::Word
            && let Some(path) = Path::read(&mut after)
        {
            let holds_tree = self.lists.mention(&path, after, &self.context, &self.constants, self.options)
                || self.code.mention(&path, after, &self.context, &self.constants);
            if holds_tree {
                self.reassigned = None;
            }
        }
    }

    fn assignment(&mut self, equals: Token) -> bool {
        let [variable, _] = self.context.previous;
        if self.code.assignment(equals, &mut self.lexer, &self.context) {
            self.lists.forget(variable.text);
            self.pass_tree();
            return true;
        }
        // In a call the name is a keyword, and no variable.
        if variable.kind == Kind::Word && !self.context.is_inside(Bracket::Round) {
            let mut ahead = self.lexer;
            match ahead.next().kind {
                Kind::Int(value) if names::ends_value(ahead) => self.constants.insert(variable.text, value),
                _ => self.constants.remove(variable.text),
            };
            self.reassigned = Some(variable.text).filter(|_| self.context.previous[1].kind != Kind::Dot);
        }
        false
    }

    /// A list without brackets can start a line, follow a label, or fill a string.
    fn bare_list(&mut self, token: Token<'a>, here: Lexer<'a>) -> bool {
        let context = &self.context;
        let is_labelled = context.previous[0].is_sign() && !context.previous[1].is(&["n", "x"]);
        let is_row = self.lists.header(context).is_some();
        let starts_line = context.starts_line && (is_labelled || !context.previous[0].is_sign());
        if matches!(token.kind, Kind::Open(_)) || !(is_labelled || is_row || starts_line) {
            return false;
        }
        let quoted = if is_labelled || is_row { opening::quoted(token, here) } else { None };
        let opening = quoted.or_else(|| {
            if is_row || context.is_nested() { None } else { opening::bare(here, context, self.depth > 0) }
        });
        opening.is_some_and(|opening| self.list(&opening, token, here))
    }

    fn list(&mut self, opening: &Opening, first: Token<'a>, here: Lexer<'a>) -> bool {
        let Some(after) = self.lists.read(opening, here, &mut self.context, &self.constants, self.options)
        else {
            return false;
        };
        match (after, &opening.form) {
            (Ok(after) | Err(after), _) if after.offset() <= first.start => return false,
            (Ok(after), _) => {
                self.lexer = after;
                self.pass_tree();
            }
            (Err(after), Form::Bracketed(_)) => {
                self.context.pass(first, here, self.lexer);
                self.lexer = after;
                self.context.pass_broken_list(after);
            }
            (Err(after), _) => {
                self.lexer = after;
                self.context.pass_tree(after);
                // In `1,2,[3,4]` the bracket is a mistake, and opens no list of its own.
                let mut ahead = after;
                let is_joined = ahead.eat(Kind::Comma) || ahead.peek().start == after.offset();
                if is_joined && let Kind::Open(_) = ahead.peek().kind {
                    self.quiet_until = ahead.peek().span().end;
                }
            }
        }
        true
    }

    fn pass_tree(&mut self) {
        self.context.pass_tree(self.lexer);
        self.names.pass_tree();
        self.reassigned = None;
    }

    /// The candidates, each with the n, x and answers that belong to it, and the names that belong to none.
    fn finish(mut self) -> (Vec<Candidate>, Names) {
        let mut candidates = self.lists.finish();
        candidates.extend(self.code.finish());
        candidates.sort_by_key(|candidate| candidate.start.offset);
        // A counter's `[0, 0]` between a tree and its x must not part them.
        let (mut serious, mut idle): (Vec<_>, Vec<_>) =
            candidates.iter_mut().partition(|candidate| candidate.is_serious());
        self.names.hand_out(&mut serious);
        if idle.iter().any(|candidate| candidate.role != Role::Aside) {
            idle.retain(|candidate| candidate.role != Role::Aside);
        }
        self.names.hand_out(&mut idle);
        if serious.is_empty() && !self.context.is_program {
            let mut commented: Vec<_> = self.commented.candidates.iter_mut().collect();
            commented.sort_by_key(|candidate| candidate.start.offset);
            self.names.hand_out(&mut commented);
        }
        self.answers.hand_out(if serious.is_empty() { &mut idle } else { &mut serious });
        candidates.extend(self.commented.candidates);
        (candidates, self.names)
    }
}
