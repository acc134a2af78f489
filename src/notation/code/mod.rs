//! The code reader: constructors and assignments. Code is parsed, never run.
//!
//! This file follows statements; `expression` reads what stands right of an equals sign, `path` what
//! stands left of it, and `graph` holds the nodes until they prove to be one tree.

mod constructor;
mod expression;
mod graph;
mod path;

pub(super) use constructor::is_surely_constructor;

use super::error::{Fault, ParseError};
use super::lexer::{Bracket, Kind, Lexer, Token};
use super::{Options, case};
use crate::tree::Tree;
use constructor::Field;
use graph::Graph;
use path::Path;

/// Reads one test case's code and stops where its n and x, or the next case, may begin.
pub(super) fn read(lexer: &mut Lexer, options: Options) -> Result<Tree, ParseError> {
    let start = lexer.offset();
    let mut graph = Graph::default();
    // The name of the call whose arguments begin here.
    let mut callee: Option<Token> = None;
    loop {
        if constructor::begins(*lexer) {
            expression::read(lexer, &mut graph)?;
            break;
        }
        let before = *lexer;
        let Some(paths) = read_paths(lexer, callee.is_none()) else {
            match lexer.next_code().kind {
                Kind::End => break,
                Kind::Open(Bracket::Round) | Kind::Comma => {}
                _ => callee = None,
            }
            continue;
        };
        let ends_case = if take_equals(lexer) {
            if assign(lexer, paths, &mut graph)? == Assigned::NextCase {
                *lexer = before;
                break;
            }
            !graph.is_empty() && case::numbers_follow(*lexer)
        } else {
            let ends_case = mention(&paths[paths.len() - 1], callee, *lexer, &graph)?;
            if lexer.peek_code().kind == Kind::Open(Bracket::Round) {
                callee = paths.last().map(|path| path.last);
            }
            ends_case
        };
        if ends_case {
            break;
        }
    }
    graph.to_tree(options, start..lexer.offset())
}

/// Whether `.left =` or `->right =` comes next, other than in a class's own definition.
pub(super) fn is_link(owner: Token, mut lexer: Lexer) -> bool {
    let [_dot, field, equals] = [lexer.next(), lexer.next(), lexer.next()];
    !owner.is("self this")
        && matches!(Field::named(field), Some(Field::Child(_)))
        && equals.kind == Kind::Equals
}

/// One path, or outside a call's arguments the several of `a.left, a.right = b, c`.
fn read_paths<'a>(lexer: &mut Lexer<'a>, several: bool) -> Option<Vec<Path<'a>>> {
    let mut paths = vec![Path::read(lexer)?];
    let mut ahead = *lexer;
    while several
        && ahead.eat(Kind::Comma)
        && !constructor::begins(ahead)
        && let Some(path) = Path::read(&mut ahead)
    {
        paths.push(path);
        *lexer = ahead;
    }
    Some(paths)
}

/// Takes `=`, and a type before it as in `root: TreeNode | null =`.
fn take_equals(lexer: &mut Lexer) -> bool {
    const LONGEST_TYPE: usize = 8;
    let mut ahead = *lexer;
    if ahead.eat(Kind::Colon) && ahead.peek().text.starts_with(|c: char| c.is_ascii_uppercase()) {
        let is_in_type = |kind| {
            matches!(
                kind,
                Kind::Word
                    | Kind::Mark
                    | Kind::Other
                    | Kind::Open(Bracket::Square)
                    | Kind::Close(Bracket::Square)
            )
        };
        let end = (0..LONGEST_TYPE).map(|_| ahead.next().kind).find(|&kind| !is_in_type(kind));
        if end == Some(Kind::Equals) {
            *lexer = ahead;
            return true;
        }
    }
    lexer.eat(Kind::Equals)
}

#[derive(PartialEq)]
enum Assigned {
    Done,
    /// The root's variable was given a new tree.
    NextCase,
}

fn assign<'a>(
    lexer: &mut Lexer<'a>,
    mut targets: Vec<Path<'a>>,
    graph: &mut Graph<'a>,
) -> Result<Assigned, ParseError> {
    let values_wanted = targets.len();
    // `a.left = b = TreeNode(2)` gives one value to several targets.
    let mut ahead = *lexer;
    while values_wanted == 1
        && let Some(target) = Path::read(&mut ahead)
        && ahead.eat(Kind::Equals)
    {
        targets.push(target);
        *lexer = ahead;
    }

    if let [target] = &targets[..]
        && target.fields.last().is_some_and(|(field, _)| *field == Field::Value)
        && graph.knows(target)
    {
        return graph.set_value(target, lexer.next_code()).map(|()| Assigned::Done);
    }
    let links = targets.iter().any(|target| target.names_child() && !target.is_own_field());
    if !links && !expression::begins(*lexer, graph) {
        return Ok(Assigned::Done);
    }

    let earlier = graph.len();
    let mut values = vec![expression::read(lexer, graph)?];
    while values.len() < values_wanted && lexer.eat(Kind::Comma) {
        values.push(expression::read(lexer, graph)?);
    }
    for (index, target) in targets.iter().enumerate() {
        let value = values[index.min(values.len() - 1)];
        if graph.would_abandon_root(target, value, earlier) {
            graph.forget_since(earlier);
            return Ok(Assigned::NextCase);
        }
        graph.assign(target, value)?;
    }
    Ok(Assigned::Done)
}

/// Looks at a name that is not assigned to. Says whether it hands the finished tree to the solution, and
/// refuses calls that would have changed the tree had they run.
fn mention(path: &Path, callee: Option<Token>, after: Lexer, graph: &Graph) -> Result<bool, ParseError> {
    let changes_tree =
        |name: &Token| ["insert", "add", "set", "append", "attach"].iter().any(|verb| name.mentions(verb));
    if after.peek_code().kind == Kind::Open(Bracket::Round) {
        let is_method_of_node = path.last != path.first && graph.knows_name(path.first.text);
        return if is_method_of_node && changes_tree(&path.last) {
            Err(path.last.blame(Fault::Call))
        } else {
            Ok(false)
        };
    }
    match callee {
        _ if !graph.knows(path) => Ok(false),
        Some(callee) if changes_tree(&callee) => Err(callee.blame(Fault::Call)),
        _ => Ok(callee.is_some_and(|callee| callee.mentions("winning")) || case::numbers_follow(after)),
    }
}
