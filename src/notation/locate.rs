//! Finds where the tree begins among titles, comments and other code.

use super::error::{Fault, ParseError};
use super::lexer::{Bracket, Kind, Lexer, Token};
use super::list::{self, Item};
use super::{MAX_NESTING, code};

pub(super) enum Form {
    List,
    BareList,
    Code,
    /// Recognisably a tree, in a form that is not supported.
    Refused(ParseError),
}

/// How sure it is that something is the tree. The first of the surest is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// `[]`, `[1145] Title`, or what follows `Output:`.
    Doubtful,
    /// A line with a number or two.
    Possible,
    /// `asList(1, 2)`, or `[one, 2]` with its mistake.
    Likely,
    /// `a.left = b`, which could also be part of a pasted solution.
    Linked,
    Certain,
}

pub(super) struct Found<'a> {
    pub form: Form,
    pub start: Lexer<'a>,
    pub confidence: Confidence,
}

/// Whether a line's first word says that the line holds a result and not a test case.
pub(super) fn is_result_label(token: Token) -> bool {
    token.is("output explanation expected 输出 解释 輸出 解釋")
}

/// What is known of the text before the token in hand.
struct Context<'a> {
    previous: Token<'a>,
    line: Lexer<'a>,
    in_result: bool,
    depth: usize,
    /// The first line with a call, where code may begin whose links come later.
    first_call: Option<Lexer<'a>>,
}

/// One pass, looking a bounded number of tokens ahead, that stops at the first certain find.
pub(super) fn first_tree(mut lexer: Lexer) -> Option<Found> {
    lexer.leader = None;
    let nothing = Token { kind: Kind::Newline, text: "", start: lexer.offset(), opens_line: false };
    let mut context =
        Context { previous: nothing, line: lexer, in_result: false, depth: 0, first_call: None };
    let mut best: Option<Found> = None;
    let mut may_start_bare = true;
    loop {
        let mut here = lexer;
        let token = lexer.next();
        match token.kind {
            Kind::End => return best,
            // No tree that can be read lies this deep, and a text of brackets alone is refused at once.
            _ if context.depth > MAX_NESTING => return best,
            Kind::Mark | Kind::Tab => continue,
            Kind::Hash | Kind::Slashes | Kind::BlockComment if token.opens_line => {
                context.line.leader = Some(token.kind).filter(|&kind| kind != Kind::BlockComment);
                continue;
            }
            _ => here.leader = context.line.leader,
        }

        let is_first_bare = best.as_ref().is_none_or(|best| best.confidence < Confidence::Possible);
        let bare = (may_start_bare && is_first_bare && context.depth == 0).then(|| bare_list(here)).flatten();
        let found =
            bare.or_else(|| bracketed_list(token, here, &context)).or_else(|| code(token, here, &context));
        if let Some(mut found) = found {
            if context.in_result {
                found.confidence = Confidence::Doubtful;
            }
            if found.confidence == Confidence::Certain {
                return Some(found);
            }
            if best.as_ref().is_none_or(|best| found.confidence > best.confidence) {
                best = Some(found);
            }
        }

        may_start_bare = match token.kind {
            Kind::Colon | Kind::Equals => !context.previous.is("n x"),
            Kind::Newline => context.previous.kind != Kind::Equals || may_start_bare,
            _ => false,
        };
        context.pass(token, lexer);
    }
}

impl<'a> Context<'a> {
    fn pass(&mut self, token: Token<'a>, after: Lexer<'a>) {
        match token.kind {
            Kind::Newline => (self.line, self.in_result) = (after, false),
            Kind::Open(_) => {
                self.depth += 1;
                if self.previous.kind == Kind::Word && matches!(after.peek().kind, Kind::Int(_)) {
                    self.first_call.get_or_insert(self.line);
                }
            }
            Kind::Close(_) => self.depth = self.depth.saturating_sub(1),
            Kind::Colon if self.depth == 0 => self.in_result |= is_result_label(self.previous),
            Kind::Word if token.is("input root 输入") && self.depth == 0 => {
                self.in_result &= !matches!(after.peek().kind, Kind::Colon | Kind::Equals);
            }
            _ => {}
        }
        self.previous = token;
    }
}

/// A line is a bare list when items are at least as common in it as other things.
fn bare_list(start: Lexer) -> Option<Found> {
    const SAMPLE: usize = 12;
    let mut lexer = start;
    let first = lexer.next();
    let found = |form, confidence| Some(Found { form, start, confidence });
    if let Kind::Int(_) = first.kind {
        let [second, third] = [lexer.next(), lexer.next()];
        if second.kind == Kind::Open(Bracket::Round) && third.kind != Kind::Word {
            return found(Form::Refused(Fault::BracketString.at(second.span())), Confidence::Likely);
        }
    }

    lexer = start;
    let (mut values, mut leading, mut items, mut others) = (0, 0, 0, 0);
    for _ in 0..SAMPLE {
        let token = lexer.next();
        match (list::item(token, &mut lexer), token.kind) {
            (Some(item), _) => {
                values += usize::from(matches!(item, Item::Value(..)));
                leading += usize::from(others == 0);
                items += 1;
            }
            // Counted, so that the reader gets to say what is wrong with it.
            (_, Kind::BadNumber) if lexer.peek().kind == Kind::Comma => {
                (values, items) = (values + 1, items + 1)
            }
            (_, Kind::Comma | Kind::Semicolon | Kind::Tab | Kind::Mark) => {}
            (_, Kind::Newline | Kind::End | Kind::Slashes) => break,
            // A label or a bracket: if a list comes, it comes after this.
            (_, Kind::Colon | Kind::Equals | Kind::Open(_)) if leading == 0 => return None,
            (_, Kind::Colon | Kind::Equals) => {
                others = usize::saturating_sub(others, 1);
                break;
            }
            _ => others += 1,
        }
    }
    let is_list = values > 0 && (items > others || (items == others && leading > 0));
    let is_certain = leading >= 3 && start.leader.is_none();
    found(Form::BareList, if is_certain { Confidence::Certain } else { Confidence::Possible })
        .filter(|_| is_list)
}

fn bracketed_list<'a>(open: Token<'a>, start: Lexer<'a>, context: &Context<'a>) -> Option<Found<'a>> {
    let Kind::Open(bracket) = open.kind else { return None };
    let previous = context.previous;
    let found = |form, confidence| Some(Found { form, start, confidence });
    let mut lexer = start;
    lexer.next();
    let first = next_in_list(&mut lexer);
    let item = list::item(first, &mut lexer);
    let second = next_in_list(&mut lexer);
    let is_single = matches!(second.kind, Kind::Close(_));
    let confidence = match (item, bracket) {
        (Some(Item::Value(..)), _) if is_nested(previous, bracket) && !is_first_of_three_arguments(start) => {
            return found(Form::Refused(Fault::NestedList.at(open.span())), Confidence::Certain);
        }
        (Some(Item::Value(..)), Bracket::Round) if !is_single => Confidence::Likely,
        (Some(Item::Value(..)), Bracket::Round) => {
            let makes_list =
                previous.is("of") || ["list", "array", "tree"].iter().any(|word| previous.mentions(word));
            if !makes_list && !previous.ends_line() && previous.kind != Kind::Equals {
                return None;
            }
            Confidence::Doubtful
        }
        (Some(Item::Value(..)), Bracket::Square) if is_single => {
            let is_index = previous.kind == Kind::Word && previous.span().end == open.start;
            let next = lexer.peek();
            let is_prefix = matches!(next.kind, Kind::Word | Kind::Open(_)) && !next.is("n x");
            if is_index || is_prefix { Confidence::Doubtful } else { Confidence::Certain }
        }
        (Some(Item::Value(..)), _) => Confidence::Certain,
        (_, Bracket::Round) => return None,
        _ if second.kind == Kind::Comma || matches!(first.kind, Kind::Comma | Kind::BadNumber) => {
            Confidence::Likely
        }
        (None, Bracket::Curly) if !matches!(first.kind, Kind::Close(_) | Kind::End | Kind::Open(_)) => {
            return None;
        }
        _ => Confidence::Doubtful,
    };
    found(Form::List, confidence)
}

/// The next token that could be an item or what follows one.
fn next_in_list<'a>(lexer: &mut Lexer<'a>) -> Token<'a> {
    /// Bounds the look-ahead, so that brackets in comments in brackets stay linear.
    const PATIENCE: usize = 40;
    let mut token = lexer.next();
    let mut in_comment = false;
    for _ in 0..PATIENCE {
        match token.kind {
            Kind::Newline => in_comment = false,
            Kind::Tab => {}
            kind if token.opens_line && lexer.leader == Some(kind) => {}
            Kind::Slashes => in_comment = true,
            Kind::Hash if lexer.peek().kind == Kind::Word && !lexer.peek().is_gap_word() => in_comment = true,
            kind if in_comment && kind != Kind::End => {}
            _ => break,
        }
        token = lexer.next();
    }
    token
}

/// Whether a bracket opens the first element of an outer list, as in `[[1,2],[1,3]]` or `[(1,2),(1,3)]`.
fn is_nested(previous: Token, inner: Bracket) -> bool {
    previous.kind == Kind::Open(Bracket::Square)
        || (previous.kind == Kind::Open(inner) && inner == Bracket::Curly)
}

/// Whether the list is followed by n and x, as in `[[1,2,3], 3, 1]`.
fn is_first_of_three_arguments(mut lexer: Lexer) -> bool {
    lexer.next();
    while !matches!(lexer.next().kind, Kind::Open(_) | Kind::Close(_) | Kind::End) {}
    let kinds = [(); 4].map(|()| lexer.next_code().kind);
    matches!(kinds, [Kind::Comma, Kind::Int(_), Kind::Comma, Kind::Int(_)])
}

fn code<'a>(token: Token<'a>, here: Lexer<'a>, context: &Context<'a>) -> Option<Found<'a>> {
    let found = |start, confidence| Some(Found { form: Form::Code, start, confidence });
    match token.kind {
        Kind::Word | Kind::Open(Bracket::Curly) if code::is_surely_constructor(here) => {
            found(context.line, Confidence::Certain)
        }
        Kind::Dot if code::is_link(context.previous, here) => {
            found(context.first_call.unwrap_or(context.line), Confidence::Linked)
        }
        _ => None,
    }
}
