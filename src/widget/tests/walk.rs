//! Seeded random actions, after each of which the widget's promises must hold.

use fastrand::Rng;

use super::*;
use crate::explain::debugger::Code;
use crate::explain::{Mode, Overlay, Seat};
use crate::notation::Notation;
use crate::tree::generate::Family;
use crate::widget::action::Pointed;

const TEXTS: &[&str] = &[
    "[1]",
    "[1,-1,2]",
    "root = [5,3,8], x = 3",
    "[1,2,3,null,4,5,6,null,null,7]",
    "[1,2,3]\r\n3\r\n1\r\n[4,5,6,7,8]\r\n5\r\n5",
    "输入：root = [1,2,3,4,5], n = 5, x = 4\n输出：false\n预期结果：true",
    "TreeNode(1, TreeNode(2))",
    "[1,1]",
    "[1,oops",
    "",
    ",",
    "9",
    "🌳",
];
const SETTINGS: &[&str] = &[
    "x=1",
    "x=2",
    "x=99",
    "x",
    "y=1",
    "y=2",
    "y=none",
    "y",
    "moves=6,2",
    "moves",
    "step=3",
    "step=999",
    "step",
    "mode=play",
    "mode=steps",
    "mode=ply",
    "mode",
    "predict=",
    "predict",
    "predict",
    "notation=heap",
    "notation",
    "highlight=left 2",
    "highlight",
    "show=x panel",
    "show",
    "side=red",
    "searched=",
    "lang=zh",
    "lang",
];
const KEYS: &[&str] = &[
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Enter",
    " ",
    "l",
    "r",
    "s",
    "Delete",
    "+",
    "-",
    "End",
    "Ctrl+z",
];

fn any<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())].clone()
}

fn readers_action(rng: &mut Rng, widget: &Driver) -> Action {
    let at = Point { x: rng.f64() * WINDOW.x, y: rng.f64() * WINDOW.y };
    let nodes = widget.view.picture.iter().flat_map(|picture| &picture.nodes);
    let node = rng.choice(Vec::from_iter(nodes.map(|node| node.value)));
    match rng.u32(..24) {
        0..5 => Action::Tap { at, node, is_repeat: false },
        5..12 if !widget.view.allowed.is_empty() => {
            Action::Press { command: any(rng, &widget.view.allowed), is_repeat: false }
        }
        12 | 13 => Action::Key { chord: any(rng, KEYS).into(), focus: Focus::Picture },
        14 | 15 => {
            Action::Mode(any(rng, &[Mode::Regions, Mode::Regions, Mode::Play, Mode::Steps, Mode::BruteForce]))
        }
        16..19 if widget.view.editor.is_some() => {
            let text = Vec::from_iter(widget.text().chars());
            let new = any(rng, TEXTS);
            let from = if rng.bool() { 0 } else { rng.usize(..=text.len()) };
            let to = if rng.bool() { text.len() } else { from };
            let [before, after] = [&text[..from], &text[to..]].map(String::from_iter);
            let from = before.encode_utf16().count();
            Action::Write { value: before + new + &after, from, caret: from + new.encode_utf16().count() }
        }
        _ => {
            let rare = [
                Action::Tick,
                Action::FinishWriting,
                Action::Tap { at, node: None, is_repeat: false },
                Action::Hover(Some(at)),
                Action::Focus(rng.bool()),
                Action::Overlay(any(rng, &[Overlay::None, Overlay::EveryX, Overlay::EveryY])),
                Action::Side(any(rng, &[Seat::Red, Seat::Blue, Seat::Both])),
                Action::Code(any(rng, <Code as strum::VariantArray>::VARIANTS)),
                Action::Step(rng.u32(..30)),
                Action::Pointed(Some(Pointed::Mistake(rng.usize(..2)))),
                Action::Example(rng.usize(..2)),
                Action::ReadAs(Notation::Heap),
                Action::Generate { family: any(rng, &Family::ALL), size: f64::from(rng.u32(..10)) },
            ];
            any(rng, &rare)
        }
    }
}

/// The headline, what each node is, and the error. Hovering previews another x, so the pointer leaves first.
fn shown(widget: &mut Driver) -> (Option<String>, Vec<String>) {
    widget.send(Action::Hover(None));
    let nodes = widget.view.picture.iter().flat_map(|picture| &picture.nodes);
    let mut labels = Vec::from_iter(nodes.map(|node| node.label.clone()));
    labels.sort();
    (widget.view.panel.as_ref().map(|panel| panel.report.headline.clone()), labels)
}

#[test]
fn a_fresh_widget_given_the_attributes_or_the_saved_session_shows_the_same() {
    let mut compared = 0;
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut widget = open("x=3");
        let mut done = Vec::new();
        for _ in 0..250 {
            done.push(match rng.u32(..12) {
                0 => Action::Configure(link(any(&mut rng, SETTINGS))),
                1 if rng.bool() => Action::Configure(link(&format!("tree={}", any(&mut rng, TEXTS)))),
                _ => readers_action(&mut rng, &widget),
            });
            widget.send(done[done.len() - 1].clone());
            let latest = &done[done.len().saturating_sub(6)..];
            // How far a search has got is no part of the state.
            if widget.settings().mode == Mode::BruteForce && widget.view.tree.size > 11 {
                continue;
            }
            let expected = shown(&mut widget);
            let mut reloaded = widget.reloaded();
            assert_eq!(shown(&mut reloaded), expected, "seed {seed}, reloaded after {latest:?}");
            assert_eq!(reloaded.widget.text(), widget.widget.text(), "seed {seed}, after {latest:?}");
            let mut fresh = Driver::with(widget.attributes.clone());
            // With a wrong tree, the last good picture rightly stays.
            // A hint is no part of the state either.
            if fresh.view.panel.is_some() && widget.widget.session.position().hint == Default::default() {
                assert_eq!(shown(&mut fresh), expected, "seed {seed}, after {latest:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn every_tree_that_the_reader_had_can_be_reached_again() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut widget = open("x=3");
        let mut owned = vec![widget.widget.stored_tree().to_string()];
        for _ in 0..40 {
            let action = readers_action(&mut rng, &widget);
            // As in any editor, a change after an undo gives up what was undone.
            let is_undo = matches!(&action, Action::Key { chord, .. } if chord == "Ctrl+z")
                || matches!(action, Action::Press { command: Command::Undo, .. });
            if !is_undo
                && widget.send(action)
                && widget.view.detour.is_none()
                && !widget.widget.session.document().current().source().is_draft
            {
                owned.push(widget.widget.stored_tree().to_string());
            }
        }
        let mut reached = vec![widget.widget.stored_tree().to_string()];
        for command in [Command::Return, Command::Undo] {
            while widget.allows(command) {
                reached.push(widget.press(command).widget.stored_tree().to_string());
            }
        }
        assert_eq!(owned.iter().find(|tree| !reached.contains(tree)), None, "seed {seed}");
    }
}

#[test]
fn a_pasted_case_is_the_one_on_screen_whatever_came_before() {
    let cases = [
        ("[1,2,3]\n3\n1", "[1,2,3]", 1),
        ("Input: root = [1,2,3,4,5], n = 5, x = 4\nOutput: true", "[1,2,3,4,5]", 4),
        ("from tree import *\nroot = TreeNode(5, TreeNode(3), TreeNode(8))\nx = 8", "[5,3,8]", 8),
    ];
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut widget = open("x=3");
        for _ in 0..30 {
            for _ in 0..any(&mut rng, &[0, 0, 1, 4]) {
                widget.send(readers_action(&mut rng, &widget));
            }
            let (text, tree, x) = any(&mut rng, &cases);
            let caret = rng.choice(Vec::from_iter(widget.text().char_indices())).map_or(0, |(at, _)| at);
            widget.splice(caret, caret, text);
            assert_eq!((widget.text().as_str(), widget.errors().as_str()), (text, ""), "seed {seed}");
            assert_eq!(
                (widget.widget.stored_tree().as_str(), widget.settings().x),
                (tree, Some(x)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_action_changes_the_tree_or_x_of_a_fixed_figure() {
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let mut widget = open(any(&mut Rng::with_seed(seed), &["x=3&fixed=", "x=3&fixed=&predict="]));
        for _ in 0..200 {
            let action = readers_action(&mut rng, &widget);
            widget.send(action.clone());
            assert_eq!(
                (widget.widget.stored_tree().as_str(), widget.settings().x),
                (EXAMPLE, Some(3)),
                "{action:?}"
            );
        }
    }
}

#[test]
fn in_chinese_no_english_word_is_left() {
    let code = ["true", "false", "null", "oops", "treenode", "val", "left", "right", "root", "mib"];
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let mut widget = open("x=3&lang=zh");
        for _ in 0..200 {
            widget.send(readers_action(&mut rng, &widget));
            let Report { headline, detail, legend, .. } = widget.report();
            let texts = [headline, detail, &widget.view.announcement].into_iter();
            let texts = texts
                .chain(legend.iter().map(|key| &key.text))
                .chain(widget.nodes().iter().map(|node| &node.label));
            for text in texts.chain(widget.view.messages.iter().map(|message| &message.text)) {
                // An error quotes the reader's own text.
                let unquoted = String::from_iter(text.split(['“', '”']).step_by(2));
                let mut words = unquoted.split(|c: char| !c.is_ascii_alphabetic()).map(str::to_lowercase);
                assert_eq!(
                    words.find(|word| word.len() > 2 && !code.contains(&word.as_str())),
                    None,
                    "{text}"
                );
            }
        }
    }
}
