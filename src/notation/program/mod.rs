//! Stage 4: follows a text as a program, through the small subset that docs/input.md lists. Nothing is run.
//!
//! Assignments, constructors, `return` and calls are followed. Any other code makes what it mentions unknown, and
//! what is unknown keeps the place that caused it. A text that is no program passes through unharmed: its
//! statements are not understood, and mention nothing.

mod agreement;
mod assignment;
mod call;
mod construction;
mod defined_call;
mod expression;
mod foreign_call;
mod functions;
mod heap;
mod interpreter;
mod operand;
mod snapshot;
mod statement;
mod syntax;
mod term;
mod test_case;
mod value;
mod variables;

use std::ops::Range;

use super::candidate::{Candidate, Role};
use super::error::Fault;
use super::groups::Groups;
use super::lists::Lists;
use super::options::Options;
use functions::{Function, Functions};
use heap::Heap;
use interpreter::{Certainty, Found, Interpreter};
use variables::Variables;

pub(super) struct Outcome {
    /// The solver's cases, the rows of tables, the trees of nodes, and the lists that are none of those.
    pub candidates: Vec<Candidate>,
    /// A number in these bytes is no x, since the program goes on to change it.
    pub outdated: Vec<Range<usize>>,
    pub defines_solver: bool,
}

pub(super) fn follow<'a>(
    groups: &'a Groups<'a>,
    lists: Lists,
    options: Options,
    in_comment: bool,
) -> Outcome {
    let program = groups.all();
    let functions = Functions::find(groups);
    // A short program may call its functions many times. A text may have many comments, so they get less.
    let allowance = if in_comment { 100 } else { 1 << 20 };
    let mut interpreter = Interpreter {
        text: groups.text(),
        options,
        functions: &functions,
        lists,
        is_rust: program.all().any(|token| token.text == "::"),
        variables: Variables::new(),
        heap: Heap::default(),
        journal: Vec::new(),
        frames: Vec::new(),
        has_stored_function: false,
        depth: 0,
        certainty: Certainty::Sure,
        steps: if functions.is_incomplete { 0 } else { allowance + 4 * program.count() },
        found: Found { has_run: vec![false; functions.all.len()], ..Found::default() },
    };

    interpreter.block(program);
    run_uncalled(&mut interpreter, |function| function.name.is_some_and(|name| name.is(&["main"])), false);
    let mut candidates = solver_cases(&mut interpreter.found, Role::Received);
    let has_called_solver = !candidates.is_empty() || interpreter.found.untraced.is_some();
    interpreter.collect(0..interpreter.heap.len());
    // Tests come before the helpers that they may call.
    let is_test = |function: &Function| {
        function.parameters.is_empty() || function.name.is_some_and(|name| name.mentions(&["test"]))
    };
    run_uncalled(&mut interpreter, is_test, true);
    run_uncalled(&mut interpreter, |_| true, true);

    let role = if has_called_solver { Role::MayBeReceived } else { Role::Received };
    candidates.extend(solver_cases(&mut interpreter.found, role));

    let Interpreter { text, lists, steps, found, .. } = interpreter;
    if steps == 0 && candidates.is_empty() && (!in_comment || found.too_deep.is_some()) {
        let error =
            found.too_deep.map_or(Fault::TooMuchCode.at(program.span()), |span| Fault::TooDeep.at(span));
        candidates.push(Candidate { role: Role::Received, ..Candidate::broken(error) });
    }
    if let Some(cause) = found.stray_link
        && found.stated.is_empty()
    {
        candidates.push(Candidate::broken(cause.error(text)));
    }
    candidates.extend(found.stated);
    candidates.extend(lists.candidates.all.into_iter().filter(|list| !list.is_taken));

    Outcome {
        candidates,
        outdated: found.outdated,
        defines_solver: functions.all.iter().any(|function| function.is_solver),
    }
}

/// Follows the functions that nothing has called. Each is a program of its own if `collects`.
fn run_uncalled(interpreter: &mut Interpreter, is_wanted: fn(&Function) -> bool, collects: bool) {
    for (index, function) in interpreter.functions.all.iter().enumerate() {
        if function.home.is_none() && !interpreter.found.has_run[index] && is_wanted(function) {
            let start = interpreter.heap.len();
            interpreter.run_uncalled(function);
            if collects {
                interpreter.collect(start..interpreter.heap.len());
            }
        }
    }
}

/// The calls that are surest to be reached get the role. If none is sure and a condition chooses between different
/// cases, none is known.
fn solver_cases(found: &mut Found, role: Role) -> Vec<Candidate> {
    let received = std::mem::take(&mut found.received);
    let least = received.iter().map(|(certainty, _)| certainty.doubt()).min();
    let conditional = received.iter().find_map(|(certainty, case)| Some((certainty.condition()?, case)));
    let mut conflict = None;
    if let Some((word, one)) = conditional
        && least != Some(0)
    {
        let differs = |(certainty, other): &(Certainty, Candidate)| {
            let is_elsewhere = certainty.condition().is_none_or(|other| other.start != word.start);
            is_elsewhere && (other.tree != one.tree || other.x() != one.x())
        };
        if found.untraced.is_some() || received.iter().any(differs) {
            conflict = Some(word.error(Fault::Condition));
        }
    }
    let mut cases = Vec::new();
    for (certainty, mut case) in received {
        case.role = if Some(certainty.doubt()) == least { role } else { Role::MayBeReceived };
        if let Some(error) = &conflict {
            case.refuse(error.clone());
        }
        cases.push(case);
    }
    cases
}
