//! The last good tree, on screen.

use serde::{Deserialize, Serialize};

use super::settings::{Name, Settings, Text};
use crate::draw::scene::Point;
use crate::explain::diagram::Diagram;
use crate::explain::{Explanation, Mode, State, StateError};
use crate::notation::{self, Case, Notation, Options, ParseError, Reading};
use crate::tree::Tree;

/// A text, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Source {
    pub text: Text,
    pub notation: Option<Notation>,
    /// Which of its test cases.
    pub case: usize,
}

impl Source {
    pub fn new(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The form in which a tree is stored, which never depends on a guess.
    pub fn stored(tree: &Tree) -> Self {
        Self { notation: stored_notation(tree), ..Self::new(tree.to_string()) }
    }

    /// A draft is still being typed, and need not be closed.
    pub fn read(&self, draft: bool) -> Result<Case, ParseError> {
        notation::read_case(
            &self.text,
            Options { notation: self.notation, draft, renumber: false },
            self.case,
        )
    }
}

pub(super) fn stored_notation(tree: &Tree) -> Option<Notation> {
    notation::needs_notation(tree).then_some(Notation::LevelOrder)
}

/// The case of a tree that came from no text.
pub(super) fn lone_case(reading: impl Into<Reading>) -> Case {
    Case { reading: reading.into(), span: 0..0, index: 0, count: 1, output: None, expected: None }
}

/// A setting that does not fit the tree.
pub(super) type Misfit = (Name, StateError);

pub(super) struct Board {
    pub case: Case,
    pub diagram: Diagram,
}

impl Board {
    /// `state` is what the picture opens on. An `earlier` diagram hands over the reader's view.
    pub fn new(case: Case, state: State, window: Option<Point>, earlier: Option<Diagram>) -> Self {
        let mut explanation =
            Explanation::new(&case.reading.tree, State::default()).expect("the default state names no node");
        show_what_fits(&mut explanation, state);
        let diagram = match earlier {
            Some(mut diagram) => {
                diagram.replace(explanation);
                diagram
            }
            None => {
                let mut diagram = Diagram::whole(explanation);
                window.inspect(|&size| diagram.resize(size));
                diagram
            }
        };
        Self { case, diagram }
    }

    pub fn tree(&self) -> &Tree {
        &self.case.reading.tree
    }

    pub fn explanation(&self) -> &Explanation {
        self.diagram.explanation()
    }

    /// The x that the text named.
    pub fn named_x(&self) -> Option<i32> {
        self.case.reading.x.map(|x| self.tree().value(x))
    }

    pub fn show(&mut self, settings: &Settings, state: State) -> Option<Misfit> {
        let shown = self.diagram.update(|explanation| {
            explanation.set_presenter(settings.presenter());
            Ok(show_what_fits(explanation, state))
        });
        shown.ok().flatten()
    }
}

/// Gives up the step or the moves, then y, then x, until the rest fits.
fn show_what_fits(explanation: &mut Explanation, mut state: State) -> Option<Misfit> {
    let mut error = explanation.set(state.clone()).err()?;
    let is_about_step = state.mode == Mode::Steps && matches!(error, StateError::NoSuchStep(_));
    for name in [if is_about_step { Name::Step } else { Name::Moves }, Name::Y, Name::X] {
        match name {
            Name::X => state.x = None,
            Name::Y => state.y = None,
            _ => (state.moves, state.step) = (Vec::new(), 0),
        }
        match explanation.set(state.clone()) {
            Ok(()) => return Some((name, error)),
            Err(next) => error = next,
        }
    }
    Some((Name::X, error))
}

/// Whether the text reports an answer that differs from the expected one.
pub(super) fn is_failed_submission(case: &Case) -> bool {
    case.output.zip(case.expected).is_some_and(|(output, expected)| output != expected)
}
