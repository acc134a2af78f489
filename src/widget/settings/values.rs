//! The settings, typed.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};
use tsify::Tsify;

use crate::explain::debugger::Code;
use crate::explain::words::Lang;
use crate::explain::{Layers, Mode, Overlay, Presenter, Reply, Seat, State};
use crate::notation::Notation;

/// A tree's text can be megabytes, so it is shared and never copied.
pub(crate) type Text = Rc<String>;

const EXAMPLE: &str = "[1,2,3,4,5,6,7,8,9,10,11]";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Name {
    Tree,
    Notation,
    X,
    Mode,
    Overlay,
    Predict,
    Side,
    Y,
    Moves,
    Step,
    Code,
    Controls,
    Theme,
    Show,
    Highlight,
    Fixed,
    Searched,
    Lang,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeChoice {
    #[default]
    Auto,
    Light,
    Dark,
}

/// Everything that attributes and links say. Nodes are named by their value.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Settings {
    /// Too long to cross the boundary with every change of x.
    #[serde(skip)]
    pub tree: Text,
    /// How a list is read. Detected when null.
    pub notation: Option<Notation>,
    /// Red's opening.
    pub x: Option<i32>,
    pub mode: Mode,
    /// A result on every node, in the regions mode.
    pub overlay: Overlay,
    /// Hides counts and verdict until `y` holds the answer.
    pub predict: bool,
    /// Who the reader plays.
    pub side: Seat,
    /// Blue's opening, or with `predict` the reader's answer.
    #[serde(serialize_with = "number_or_none")]
    #[tsify(type = r#"number | "none" | null"#)]
    pub y: Option<Reply>,
    /// Both players' nodes in the order played, without passes.
    pub moves: Vec<i32>,
    pub step: u32,
    /// The listing's language.
    pub code: Code,
    /// `none`, `all`, or some of `modes overlay edit`.
    pub controls: String,
    pub theme: ThemeChoice,
    /// `none`, `all`, or some of `x regions counts best-y panel`.
    pub show: String,
    /// Some of `left right parent x best-y` and node values.
    pub highlight: Option<String>,
    /// The reader cannot change the tree or x.
    pub fixed: bool,
    /// Brute force runs to its end without being started.
    pub searched: bool,
    pub lang: Lang,
}

impl Default for Settings {
    fn default() -> Self {
        let State { x, mode, overlay, predict, side, y, moves, step } = State::default();
        Self {
            tree: Rc::new(EXAMPLE.into()),
            notation: None,
            x,
            mode,
            overlay,
            predict,
            side,
            y,
            moves,
            step,
            code: Code::default(),
            controls: "modes overlay".into(),
            theme: ThemeChoice::default(),
            show: "all".into(),
            highlight: None,
            fixed: false,
            searched: false,
            lang: Lang::default(),
        }
    }
}

impl Settings {
    /// The part that the game cares about.
    pub fn state(&self) -> State {
        let Self { x, mode, overlay, predict, side, y, step, .. } = *self;
        State { x, mode, overlay, predict, side, y, moves: self.moves.clone(), step }
    }

    /// Sets x, and forgets what answered another tree.
    pub fn start_at(&mut self, x: Option<i32>) {
        (self.x, self.y, self.moves, self.step, self.searched) = (x, None, Vec::new(), 0, false);
    }

    pub fn has_control(&self, control: &str) -> bool {
        includes(&self.controls, control)
    }

    /// An answer to a question reveals every layer.
    pub fn shows(&self, layer: &str) -> bool {
        includes(&self.show, layer) || (self.predict && self.y.is_some())
    }

    /// Whether a question is open, so that nothing may give its answer away.
    pub fn is_asking(&self) -> bool {
        self.predict && self.y.is_none()
    }

    pub fn presenter(&self) -> Presenter {
        let has_own_marks = self.mode != Mode::Regions && !self.is_asking();
        let [x, regions, counts, best_y] =
            ["x", "regions", "counts", "best-y"].map(|layer| has_own_marks || self.shows(layer));
        Presenter { lang: self.lang, layers: Layers { x, regions, counts, best_y } }
    }
}

/// The items of a list that spaces or commas separate.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',').filter(|item| !item.is_empty())
}

fn includes(list: &str, wanted: &str) -> bool {
    list == "all" || items(list).any(|item| item == wanted)
}

pub(crate) fn number_or_none<S: Serializer>(reply: &Option<Reply>, serializer: S) -> Result<S::Ok, S::Error> {
    match reply {
        Some(Reply::Node(y)) => serializer.serialize_i32(*y),
        Some(Reply::NoneWins) => serializer.serialize_str("none"),
        None => serializer.serialize_none(),
    }
}
