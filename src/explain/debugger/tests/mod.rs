//! The real listings are compiled and run, and the debugger must show what happens in them.

mod judges;

use super::listing::Mark;
use super::{CallFrame, Code, Fix, Moment, moment};
use crate::solver::mistakes::{self, Mistake};
use crate::solver::regions::{self, Winner};
use crate::solver::slips::{self, Slip};
use crate::solver::trace::Trace;
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Side, Tree};
use judges::Judge;

const EXAMPLE: &str = "[1,2,3,4,5,6,7,8,9,10,11]";

fn trees() -> Vec<Tree> {
    let of_size = |n| Family::ALL.map(|family| generate(family, n, n.into()).unwrap());
    let mut trees: Vec<Tree> = [1, 2, 3, 4, 7, 12].into_iter().flat_map(of_size).collect();
    // The second has a turn that only a frame out of sight waits at.
    let written = ["[6,-3,null,70,4,null,null,null,2]", "[1,null,2,3,null,4,null,5,null,6,null,7,null,8]"];
    trees.extend(written.map(|text| text.parse().unwrap()));
    trees.extend(generate(Family::Random, 25, 1145));
    trees
}

/// In the order in which a judge answers.
fn cases(trees: &[Tree]) -> impl Iterator<Item = (&Tree, NodeId)> {
    trees.iter().flat_map(|tree| tree.level_order().into_iter().map(move |x| (tree, x)))
}

fn moments(tree: &Tree, x: NodeId, code: Code) -> Vec<Moment> {
    let trace = Trace::record(tree, x);
    (0..=Trace::last_step(tree)).map(|step| moment(tree, x, &trace, step, code)).collect()
}

fn example(x: i32, code: Code) -> Vec<Moment> {
    let tree: Tree = EXAMPLE.parse().unwrap();
    moments(&tree, tree.node(x).unwrap(), code)
}

/// The names that the debugger shows at a line.
fn names_at(code: Code, line: usize) -> Vec<&'static str> {
    let shown = example(3, code).into_iter().filter(|moment| moment.line == line).take(1);
    shown.flat_map(|moment| moment.variables).map(|(name, _)| name).collect()
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The listing with a probe at each mark. It prints the line's index and the variables that the debugger
/// names there, so one that is out of scope stops the program.
fn instrumented(code: Code, judge: &Judge) -> String {
    use Mark::*;
    let lines = code.lines();
    let mut probes = vec![String::new(); lines.len()];
    for mark in [Start, Root, Enter, Left, Right, Record, Leave, Parent, Largest, Compare] {
        let line = code.line_of(mark);
        let mut values = names_at(code, line);
        match mark {
            Right => values.push("a"),
            Compare => values.push(lines[line].split_once(" > ").unwrap().1.trim_end_matches(';')),
            _ => {}
        }
        let is_guard = |text: &str| text.contains("if ") || text.contains(" else ");
        let (before, like) = match mark {
            // A body opens with the check for an empty place.
            Enter => (line..).find(|&body| is_guard(lines[body])).map(|body| (body, body)).unwrap(),
            Root | Left | Right | Leave | Compare => (line, line),
            Start | Record | Parent | Largest => (line + 1, line),
        };
        let values: String = values.iter().map(|value| format!(", {value}")).collect();
        probes[before] += &format!("{}{}({line}{values});\n", indentation(lines[like]), judge.probe);
    }
    probes.iter().zip(lines).flat_map(|(probes, line)| [probes, line, "\n"]).collect()
}

/// Follows the probes of each run, keeping a call stack of its own. Gives each run's steps and answer.
fn observe(code: Code, printed: &str) -> Vec<(Vec<Moment>, bool)> {
    use Mark::*;
    let [root, enter, left, right, record, leave] =
        [Root, Enter, Left, Right, Record, Leave].map(|mark| code.line_of(mark));
    let lines = code.lines();
    let names: Vec<_> = (0..lines.len()).map(|line| names_at(code, line)).collect();
    let mut runs = Vec::new();
    let mut steps = Vec::new();
    let mut frames = Vec::<CallFrame>::new();
    let mut sites = Vec::new();
    let mut previous = 0;
    for probe in printed.lines() {
        let fields: Vec<&str> = probe.split('\t').collect();
        if let Ok(answer) = probe.parse() {
            runs.push((std::mem::take(&mut steps), answer));
            continue;
        }
        let line: usize = fields[0].parse().unwrap();
        let values = &fields[1..];
        if [root, left, right].contains(&line) {
            sites.push(line);
            if let Some(caller) = frames.last_mut() {
                caller.waits_for = Some(if line == left { Side::Left } else { Side::Right });
                caller.left_size = values.first().map(|a| a.parse().unwrap());
            }
            continue;
        }
        if line == enter && values[0] == "null" {
            sites.pop();
            continue;
        }
        if line == enter {
            frames.push(CallFrame { node: values[0].parse().unwrap(), waits_for: None, left_size: None });
        } else if let Some(running) = frames.last_mut() {
            running.waits_for = None;
        }
        // The last step's probe also prints what it compares with, which the narration gives as n / 2 rounded down.
        if let Some(half) = values.get(names[line].len()) {
            assert_eq!(half.parse(), values[0].parse().map(|n: u32| n / 2));
        }
        // At x, one step both records and leaves.
        if previous != record {
            steps.push(Moment {
                line,
                variables: names[line]
                    .iter()
                    .zip(values)
                    .map(|(&name, &value)| (name, value.into()))
                    .collect(),
                frames: frames[frames.len().saturating_sub(6)..].to_vec(),
                call_sites: (0..lines.len()).filter(|line| sites.contains(line)).collect(),
            });
        }
        if line == leave {
            frames.pop();
            sites.pop();
        }
        previous = line;
    }
    runs
}

fn blue_wins(tree: &Tree, x: NodeId) -> bool {
    regions::solve(tree, x).winner == Winner::Blue
}

fn check_steps(code: Code, judge: &Judge, trees: &[Tree]) {
    let runs = observe(code, &judge.run(&instrumented(code, judge), trees));
    assert_eq!(runs.len(), cases(trees).count());
    for ((tree, x), (seen, answer)) in cases(trees).zip(runs) {
        let shown = moments(tree, x, code);
        assert_eq!((shown.len(), blue_wins(tree, x)), (seen.len(), answer), "{tree}, x = {}", tree.value(x));
        for (step, (shown, seen)) in shown.into_iter().zip(seen).enumerate() {
            assert_eq!(shown, seen, "{tree}, x = {}, step {step}", tree.value(x));
        }
    }
}

/// With a fix's wrong lines in place of its right ones, a listing must fail just where `exposed` says.
fn check_fix(code: Code, judge: &Judge, trees: &[Tree], mistake: Mistake) {
    let source = code.source();
    let Fix { wrong, right } = code.fix(mistake);
    let margin = indentation(code.lines()[code.line_of(Mark::Parent)]);
    let [wrong, right] = [wrong, right].map(|lines| lines.replace('\n', &format!("\n{margin}")));
    let printed = judge.run(&source.replace(&right, &wrong), trees);
    let answers: Vec<bool> = printed.lines().map(|answer| answer.parse().unwrap()).collect();
    let fails = |tree, x| mistakes::exposed(tree, x).iter().any(|exposure| exposure.mistake == mistake);
    let expected: Vec<bool> = cases(trees).map(|(tree, x)| blue_wins(tree, x) != fails(tree, x)).collect();
    assert_eq!(answers, expected, "{mistake:?}");
}

/// The listing with the line that prints its counts, and perhaps with a slip's wrong lines, must print what fits.
fn check_slip(code: Code, judge: &Judge, trees: &[Tree], slip: Option<Slip>) {
    let compare = code.lines()[code.line_of(Mark::Compare)];
    let print = format!("{}{}\n{compare}", indentation(compare), code.print_counts());
    let mut source = code.source().replace(compare, &print);
    if let Some(Fix { wrong, right }) = slip.map(|slip| code.fix_slip(slip)) {
        let first =
            code.lines().into_iter().find(|line| Some(line.trim_start()) == right.lines().next()).unwrap();
        let [wrong, right] =
            [wrong, right].map(|lines| lines.replace('\n', &format!("\n{}", indentation(first))));
        source = source.replace(&right, &wrong);
    }
    let printed = judge.run(&source, trees);
    let lines = Vec::from_iter(printed.lines().step_by(2));
    assert_eq!(lines.len(), cases(trees).count());
    for ((tree, x), line) in cases(trees).zip(lines) {
        let result = format!("{tree}\nStdout\n{line}\nOutput\ntrue");
        let counts = crate::notation::read_case(&result, Default::default(), 0)
            .unwrap()
            .counts
            .unwrap()
            .map(i64::from);
        let is_right = counts == slips::right_counts(tree, x);
        assert!(
            is_right || slip.is_some_and(|slip| slips::fitting(tree, x, counts).contains(&slip)),
            "{slip:?}: {line}"
        );
    }
}

fn check(code: Code) {
    let (Some(judge), trees) = (Judge::find(code), trees()) else { return };
    check_steps(code, &judge, &trees);
    check_slip(code, &judge, &trees, None);
    if code == Code::Python {
        for slip in [Slip::CountsNotKept, Slip::CountsAtRoot, Slip::HeightForSize, Slip::XInSubtrees] {
            check_slip(code, &judge, &trees, Some(slip));
        }
    }
    // A solution that takes values for places is another program, of which its fix shows two lines.
    for mistake in Mistake::ALL.into_iter().filter(|&mistake| mistake != Mistake::ValuesAsPlaces) {
        check_fix(code, &judge, &trees, mistake);
    }
}

#[test]
fn python_runs_as_shown() {
    check(Code::Python);
}

#[test]
fn java_runs_as_shown() {
    check(Code::Java);
}

#[test]
fn cpp_runs_as_shown() {
    check(Code::Cpp);
}

#[test]
fn javascript_runs_as_shown() {
    check(Code::JavaScript);
}

#[test]
fn go_runs_as_shown() {
    check(Code::Go);
}

#[test]
fn rust_runs_as_shown() {
    check(Code::Rust);
}

#[test]
fn each_listing_shows_its_own_variables() {
    let shown = |code, step: usize| {
        let variables = &example(3, code)[step].variables;
        variables.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(shown(Code::Python, 0), "n = 11, x = 3, left = 0, right = 0");
    assert_eq!(shown(Code::Cpp, 16), "node = 3, x = 3, left = 0, right = 0");
    assert_eq!(shown(Code::Go, 21), "node = 3, x = 3, a = 1, b = 1, left = 1, right = 1");
    assert_eq!(shown(Code::Rust, 21), "node = 3, x = 3, a = 1, b = 1, at_x = (1, 1)");
    assert_eq!(shown(Code::Rust, 23), "n = 11, x = 3, at_x = (1, 1), left = 1, right = 1, parent = 8");
    assert_eq!(
        shown(Code::Java, 25),
        "n = 11, x = 3, left = 1, right = 1, parent = 8, below = 1, largest = 8"
    );
}

#[test]
fn listings_and_fixes_fit_their_panel() {
    let width = |text: &str| text.lines().map(|line| line.replace('\t', "    ").len()).max().unwrap();
    for &code in <Code as strum::VariantArray>::VARIANTS {
        let name = format!("{code:?}");
        let source = code.source();
        assert!(source.lines().count() <= 29 && width(&source) <= 46 && !source.contains('@'), "{name}");
        for Fix { wrong, right } in Mistake::ALL
            .map(|it| code.fix(it))
            .into_iter()
            .chain(<Slip as strum::VariantArray>::VARIANTS.iter().copied().map(|it| code.fix_slip(it)))
        {
            assert!(wrong != right && width(&wrong).max(width(&right)) <= 44, "{name}: {wrong}");
        }
    }
}
