//! The last valid tree, on screen.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::settings::{Name, Settings, Text};
use crate::draw::{Flight, Point};
use crate::explain::{Diagram, Explanation, Mode, State, StateError};
use crate::notation::{self, Notation, Options, ParseError, Reading};
use crate::tree::Tree;

/// A text, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Source {
    pub text: Text,
    pub notation: Option<Notation>,
    /// Which of its test cases.
    pub case: usize,
    /// What the reader last typed or pasted into a text that was already there. A mistake in it is always an error.
    pub edited: Option<(usize, usize)>,
}

impl Source {
    pub fn new(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The form in which a tree is stored, which never depends on a guess.
    pub fn stored(tree: &Tree) -> Self {
        Self { notation: stored_notation(tree), ..Self::new(tree.to_string()) }
    }

    /// What the `tree` and `notation` settings say.
    pub fn of(settings: &Settings) -> Self {
        Self { text: settings.tree.clone(), notation: settings.notation, ..Self::default() }
    }

    pub fn write_to(&self, settings: &mut Settings) {
        settings.tree = self.text.clone();
        settings.notation = self.notation;
    }

    /// A draft is still being typed, and need not be closed.
    pub fn read(&self, draft: bool) -> Result<Reading, ParseError> {
        let mut cases = self.read_all(draft)?;
        cases.swap_remove(self.case.min(cases.len() - 1))
    }

    /// The index of the first case that is wanted.
    pub fn find_case(&self, is_wanted: impl Fn(&Reading) -> bool) -> Option<usize> {
        self.read_all(false).ok()?.iter().position(|case| case.as_ref().is_ok_and(&is_wanted))
    }

    fn read_all(&self, draft: bool) -> Result<Vec<Result<Reading, ParseError>>, ParseError> {
        let edited = self.edited.map(|(start, end)| start..end);
        notation::read_cases(&self.text, Options { notation: self.notation, draft, renumber: false }, edited)
    }
}

pub(super) fn stored_notation(tree: &Tree) -> Option<Notation> {
    notation::needs_notation(tree).then_some(Notation::LevelOrder)
}

pub(super) struct Board {
    pub case: Reading,
    pub diagram: Diagram,
    /// The first setting that does not fit the tree, and why.
    pub error: Option<(Name, StateError)>,
    /// The way to the node that the reader asked for.
    pub flight: Option<Flight>,
    stored_text: OnceCell<Text>,
}

impl Board {
    /// `state` is what the picture opens on. With an `earlier` diagram, the reader's zoom and place are kept.
    pub fn new(case: Reading, state: State, window: Option<Point>, earlier: Option<Diagram>) -> Self {
        let mut explanation =
            Explanation::new(&case.tree, State::default()).expect("any tree can be shown without an x");
        let error = set_valid_part(&mut explanation, state);
        let diagram = match earlier {
            Some(mut diagram) => {
                diagram.replace(explanation);
                diagram
            }
            None => {
                let mut diagram = Diagram::new(explanation);
                window.inspect(|&size| diagram.resize(size));
                diagram
            }
        };
        Self { case, diagram, error, flight: None, stored_text: OnceCell::new() }
    }

    pub fn tree(&self) -> &Tree {
        &self.case.tree
    }

    pub fn explanation(&self) -> &Explanation {
        self.diagram.explanation()
    }

    /// The tree in level order, written when it is first needed. It shares the memory of `given` if that is the same.
    pub fn stored_text(&self, given: &Text) -> Text {
        let write =
            || Some(self.tree().to_string()).filter(|text| text != &**given).map_or(given.clone(), Text::new);
        self.stored_text.get_or_init(write).clone()
    }

    /// The x that the text named.
    pub fn named_x(&self) -> Option<i32> {
        self.case.x.map(|x| self.tree().value(x))
    }

    /// Moves along the flight, to a time from 0 to 1. False if there is none.
    pub fn fly(&mut self, time: f64) -> bool {
        self.flight.as_ref().map(|flight| *self.diagram.steer() = flight.at(time)).is_some()
    }

    pub fn show(&mut self, settings: &Settings, state: State) {
        let shown = self.diagram.update(|explanation| {
            explanation.presenter = settings.presenter();
            Ok(set_valid_part(explanation, state))
        });
        self.error = shown.ok().flatten();
    }
}

/// Drops the step or the moves, then y, then x, until the rest fits.
fn set_valid_part(explanation: &mut Explanation, mut state: State) -> Option<(Name, StateError)> {
    let mut error = explanation.set(state.clone()).err()?;
    let is_about_step = state.mode == Mode::Steps && matches!(error, StateError::NoSuchStep(_));
    for name in [if is_about_step { Name::Step } else { Name::Moves }, Name::Y, Name::X] {
        match name {
            Name::X => state.x = None,
            Name::Y => state.y = None,
            _ => state = State { moves: Vec::new(), step: 0, ..state },
        }
        match explanation.set(state.clone()) {
            Ok(()) => return Some((name, error)),
            Err(next) => error = next,
        }
    }
    Some((Name::X, error))
}
