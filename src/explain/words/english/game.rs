//! The game, in English.

use std::cmp::Ordering;

use crate::draw::{Count, count};
use crate::explain::words::phrases::{Label, Sentence};
use crate::notation::Notation;
use crate::solver::{Player, Score, Slip, Solution, Winner};
use crate::tree::{Region, Side};

pub(super) fn label(label: Label) -> String {
    match label {
        Label::Root(node) => format!("{node}, root"),
        Label::Child { node, side: Side::Left, parent } => format!("{node}, left child of {parent}"),
        Label::Child { node, side: Side::Right, parent } => format!("{node}, right child of {parent}"),
        Label::Region(region) => region_name(region).into(),
        Label::RegionTag(region, size) => {
            let name = match region {
                Region::Left => "left",
                Region::Right => "right",
                Region::Parent => "parent side",
            };
            size.map_or(name.into(), |size| format!("{name}: {}", count(size)))
        }
        Label::Tally(name, nodes) => format!("{name}: {}", count(nodes)),
        Label::X => "x, Red's".into(),
        Label::Owned(player) => format!("{player}'s"),
        Label::Uncoloured => "uncoloured".into(),
        Label::CanTake(player) => format!("{player} can take it"),
        Label::Wins(Winner::Red) => "Red wins".into(),
        Label::Wins(Winner::Blue) => "Blue wins".into(),
        Label::Wins(Winner::Draw) => "a draw".into(),
        Label::BlueLoses => "Blue loses".into(),
        Label::BestY(Winner::Blue) => "best y".into(),
        Label::BestY(Winner::Draw) => "best y draws".into(),
        Label::BestY(Winner::Red) => "best y loses".into(),
        Label::Centroid => "centroid".into(),
        Label::Door => "door".into(),
        Label::Hint => "hint".into(),
        Label::AsX(blue) => format!("as x it leaves Blue {}", count(blue)),
        Label::AsY(blue) => format!("as y Blue gets {}", count(blue)),
        Label::NotSearched => "not searched yet".into(),
        Label::Unvisited => "not yet visited".into(),
        Label::OnStack => "on the call stack".into(),
        Label::Counted => "counted".into(),
        Label::NumberIsSize => "size of its subtree".into(),
        Label::NumberIsTotal => "Blue's total".into(),
        Label::Half(n) => format!("half is {}{}", count(n / 2), if n % 2 == 1 { ".5" } else { "" }),
        Label::Size(size) => format!("size {}", count(size)),
    }
}

pub(super) fn sentence(sentence: Sentence) -> String {
    use Sentence as S;
    match sentence {
        S::PickX => "Pick a node for Red: that is x.".into(),
        S::WhyPickX => "It cuts the tree into three regions, and their sizes decide the game.".into(),
        S::NoX => "Red has yet to take a node, x.".into(),
        S::Bare { n, x: None } => format!("A binary tree of {}.", plural(n, "node")),
        S::Bare { n, x: Some(x) } => {
            format!("A binary tree of {}, with x\u{a0}=\u{a0}{x}.", plural(n, "node"))
        }
        S::AboutPicture => "A binary tree in the Binary Tree Coloring Game.".into(),
        S::Result(score) => format!("{}.", result(score)),
        S::Verdict(solution, y) => match (solution.winner, y, result(solution.score())) {
            (_, None, result) => format!("{result}: no node is left for Blue."),
            (Winner::Red, _, result) => format!("{result}, even against Blue's best y."),
            (Winner::Blue, Some(y), result) => format!("{result}, by taking y\u{a0}=\u{a0}{y}."),
            (Winner::Draw, Some(y), result) => format!("{result}, if Blue takes y\u{a0}=\u{a0}{y}."),
        },
        S::Answer(answer) => format!("Answer: {answer}"),
        S::Reason(Solution { best_y: None, .. }) => "All three regions are empty.".into(),
        S::Reason(solution) => {
            let largest = largest(solution);
            let size = count(solution.blue());
            let n = count(solution.size());
            let share = match solution.winner {
                Winner::Blue => "more than half",
                Winner::Red => "less than half",
                Winner::Draw => "exactly half, which is not enough",
            };
            format!("Blue can seal off one region. {largest}, holds {size} of {n} nodes: {share}.")
        }
        S::OneCentroid(x) => format!(
            "Each number is Blue's total with that node as x: only x\u{a0}=\u{a0}{x}, the centroid, wins for Red. \
             Any other x leaves the centroid and over half the tree in one region."
        ),
        S::TwoCentroids(first, second) => format!(
            "Each number is Blue's total with that node as x: only the centroids {first} and {second} draw for Red. \
             Any other x leaves the centroid and over half the tree in one region."
        ),
        S::EveryY => "Each number is Blue's final total with that node as y. \
                      The further y is from x, the more Red takes on the way."
            .into(),

        S::Question(x) => format!("Red took x\u{a0}=\u{a0}{x}. Can Blue win?"),
        S::HowToAnswer => "Pick a node that wins as y, or say that none does.".into(),
        S::Right => "Right!".into(),
        S::RightY(score, y) => format!("Right! {}, with y\u{a0}=\u{a0}{y}.", result(score)),
        S::WrongY { y, blue, n } => {
            format!("No, y\u{a0}=\u{a0}{y} gets only {} of {}.", count(blue), count(n))
        }
        S::CouldKeepMore => "Another y would keep all of it.".into(),
        S::WrongNone => "No, there is a y that wins.".into(),
        S::FindIt => "Pick the node that you think it is.".into(),
        S::Trying(Some(y)) => format!("Blue takes y\u{a0}=\u{a0}{y}, and Red replies…"),
        S::Trying(None) => "Blue tries its best, and Red replies…".into(),
        S::Refuted(reply) => {
            let reply = reply.map_or(String::new(), |node| format!("Red replied with node {node}. "));
            format!("{reply}Can another y do better?")
        }
        S::CountQuestion(x) => format!("Red took x\u{a0}=\u{a0}{x}. How many nodes has each region?"),
        S::HowToCount => "Count as your program would, and write the three numbers.".into(),
        S::Recount(region, given) => format!("The {} does not have {given}.", region_name(region)),

        S::ThinkOfX => "Blue will go where there is most room. Which x leaves it the least?".into(),
        S::ThinkOfY => {
            "Can Blue ever get past x? Which nodes can it reach, and which can Red reach first?".into()
        }
        S::ThinkOfMove => "Which free nodes can both players still reach, and who gets there first?".into(),
        S::ThinkOfCounts => {
            "Two of the regions hang from x. Once you have counted those, what is left?".into()
        }
        S::SeeRegions => "x cuts the tree into these regions. How many nodes has each?".into(),
        S::SeeDoor(solution, door) => format!(
            "{}, holds {} of {} nodes. Its door is node {door}, next to x.",
            largest(solution),
            count(solution.blue()),
            count(solution.size())
        ),
        S::LeaveRoot => {
            "With the root as x, these are the regions. Step into any that holds more than half.".into()
        }
        S::IsCentre => "Here no region holds more than half.".into(),
        S::FillIn => "The territories have met. The rest is filling in, and any order will do.".into(),
        S::Race => "Race along the path between you: its middle node goes to whoever steps first.".into(),
        S::EvenSplit => "The path between you splits evenly, so no move loses ground now.".into(),

        S::RedOpens => "Red opens: pick any node as x.".into(),
        S::BlueAnswers => "Blue answers: pick any other node as y.".into(),
        S::ToMove(player) => format!("{player} to move: take a marked node."),
        S::Turn(player) => format!("{player} to move."),
        S::OwnResult(own, other) => {
            let result = match own.cmp(&other) {
                Ordering::Less => "You lose",
                Ordering::Equal => "You draw",
                Ordering::Greater => "You win",
            };
            format!("{result}, {} to {}.", count(own), count(other))
        }
        S::Took { player, role, node, cost } => took(player, role, node, cost),
        S::Passes(player) => format!("{player} has no move left and passes."),
        S::FillsIn(player) => format!("{player} fills in the rest."),
        S::Take(node) => format!("Take {node}."),

        S::StartCounting => "Start at the root, and count every subtree in one pass.".into(),
        S::Enter(node, side, is_leaf) => {
            let plan = if is_leaf { "It has no children." } else { "Count its children first." };
            match side {
                Some(Side::Left) => format!("Go down left to {node}. {plan}"),
                Some(Side::Right) => format!("Go down right to {node}. {plan}"),
                None => format!("Enter the root, {node}. {plan}"),
            }
        }
        S::Record(node, [left, right, size]) => {
            format!("{node} is x: record left = {left} and right = {right}, then return {size}.")
        }
        S::Leave(node, [left, right, size]) => format!(
            "Leave {node}, returning its size: {left}\u{a0}+\u{a0}{right}\u{a0}+\u{a0}1\u{a0}=\u{a0}{size}."
        ),
        S::ParentSide(n, [left, right, parent]) => {
            format!("The parent side is all the rest: {n} − ({left} + {right} + 1) = {parent}.")
        }
        S::Largest([left, right, parent], most) => {
            format!("The largest of {left}, {right} and {parent} is {most}.")
        }
        S::Compare(largest, n, true) => format!("{largest} is more than half of {n}."),
        S::Compare(largest, n, false) => format!("{largest} is not more than half of {n}."),
        S::StepOf(step, last) => format!("Step {step} of {last}."),
        S::Depth(now, most) => format!("The call stack is {now} deep, and {most} at its deepest."),

        S::PlayEveryGame => "Play every possible game, from every y.".into(),
        S::TooBigToSearch => "This tree is too big to finish by brute force.".into(),
        S::Outlook { games, is_lower_bound, wait } => {
            let (bound, more) = if is_lower_bound { ("over", "more than ") } else { ("roughly", "") };
            let units = ["second", "minute", "hour", "day", "year"];
            let wait = wait.map_or("a moment".into(), |(number, unit)| plural(number, units[unit as usize]));
            format!("There are {bound} {} games. Expect it to take {more}{wait}.", Count(games))
        }
        S::Stopped(games) => {
            format!("Stopped after {}. Another x or another mode starts it over.", plural(games, "game"))
        }
        S::Agreement(true) => "Brute force agrees with counting.".into(),
        S::Agreement(false) => "Brute force disagrees with counting.".into(),
        S::Played(games) => format!(
            "It played {}, knowing only the rules. Each number is Blue's total from that y.",
            plural(games, "game")
        ),

        S::Candidates => {
            "One wrong answer cannot tell causes apart. These are only candidates: each fails on this case."
                .into()
        }
        S::NoMistakeApplies => "None of the six common mistakes changes the answer on this case.".into(),
        S::CountsAreRight => "All three counts are right.".into(),
        S::BlameComparison(true) => "So the fault is in the last comparison.".into(),
        S::BlameComparison(false) => "If your answer differs, the fault is in the last comparison.".into(),
        S::AnswerIsRight => "Your answer on this case is right.".into(),
        S::WrongCount { region, given, size } => {
            format!("You count {given} in the {}, which has {}.", region_name(region), count(size))
        }
        S::NothingFits => "No cause that we know fits these numbers.".into(),
        S::CausesFit => "What follows would give the same, but your cause may be another.".into(),
        S::Slip(kind) => slip(kind).into(),
        S::TextHasNoX(None) => "Your text gives no x.".into(),
        S::TextHasNoX(Some(x)) => {
            format!("Your text gives no x, so this is still x\u{a0}=\u{a0}{x}. Pick your own on the tree.")
        }
        S::QuizEnded => "The quiz has ended.".into(),
        S::ExpectsOtherwise(expected, found) => format!(
            "The text expects {expected}, but this tree gives {found}. It may have been read differently: check the picture and x."
        ),
        S::WhichCase { number, count } => {
            format!("The text holds {count} test cases. This is number {number}.")
        }
        S::ReadAs(Notation::LevelOrder) => "Read as level order.".into(),
        S::ReadAs(Notation::Heap) => "Read as heap.".into(),
        S::ReadAs(Notation::Preorder) => "Read as preorder.".into(),
        S::NothingNew => "That is what the box already holds, so nothing has changed.".into(),
        S::CountsNeedX => "Those are counts for some x. Pick that node, and paste them again.".into(),
        S::CanCheck => "That is a solution. A checker can find the smallest case that it gets wrong.".into(),
        S::CopyNeedsX => "A testcase needs an x. Pick a node, and then it can be copied.".into(),
        S::Shortened(length) => format!(
            "Showing a part of {length} characters. Select all to copy, cut or replace the whole text."
        ),
    }
}

fn slip(slip: Slip) -> &'static str {
    match slip {
        Slip::CountsNotKept => "The counts stay 0, as when they go into local copies or x is never found.",
        Slip::CountsAtRoot => "These are the root's counts. Record them only when the node is x.",
        Slip::CountsOverwritten => {
            "Every call shares left and right, so deeper calls overwrite them. Use local variables."
        }
        Slip::HeightForSize => "These are the heights of x's subtrees. A size adds both sides up.",
        Slip::EdgesForNodes => "These count edges. A subtree has one more node than it has edges.",
        Slip::XInSubtrees => "These count x into both subtrees, but it belongs to neither.",
        Slip::XNotSubtracted => "These count x into the parent side. Subtract it too.",
        Slip::ValuesAsPlaces => {
            "These take 2x and 2x + 1 for the children of x. Follow the tree's own links."
        }
    }
}

pub(super) fn region_name(region: Region) -> &'static str {
    match region {
        Region::Left => "left subtree",
        Region::Right => "right subtree",
        Region::Parent => "parent side",
    }
}

fn largest(solution: Solution) -> String {
    let rank = if solution.has_tie() { "One of the largest" } else { "The largest" };
    format!("{rank}, the {}", region_name(solution.largest()))
}

fn result(Score { red, blue }: Score) -> String {
    let [high, low] = [red.max(blue), red.min(blue)].map(count);
    match Winner::when_blue_gets(blue, red + blue) {
        Winner::Blue => format!("Blue wins, {high} to {low}"),
        Winner::Red => format!("Red wins, {high} to {low}"),
        Winner::Draw => format!("A draw, {high} to {low}"),
    }
}

fn took(player: Player, role: Option<&str>, node: i32, cost: u32) -> String {
    let node = role.map_or(format!("node {node}"), |role| format!("{role} = {node}"));
    match cost {
        0 => format!("{player} took {node}."),
        _ => format!("{player} took {node}, which cost {}.", plural(cost, "node")),
    }
}

fn plural(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", Count(number), if number == 1 { "" } else { "s" })
}
