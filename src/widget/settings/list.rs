//! Every setting, declared once. The tree's text is none: the session's document owns it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::declare::settings;
use super::value::{Control, Layer, Marks, Set, Text, ThemeChoice, Value, number_or_none};
use crate::explain::{Advice, Code, Lang, Layers, Mode, Overlay, Presenter, Reply, Seat, State};
use crate::notation::{Notation, Reading};

/// What a setting belongs to, which decides when it is saved and restored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// How to read the `tree` attribute.
    Source,
    /// Where the reader is in their work. Undo restores it.
    Position,
    /// How an author presents the figure. A link sets it for as long as its detour lasts.
    Figure,
    /// Only the reader or the host changes it.
    Preference,
}

// Name => field: type = default, scope[, reset by another setting];
settings! {
    /// How a list is read. Detected when absent.
    Notation => notation: Option<Notation> = None, Source;
    /// Red's opening. When absent, the x that the text names.
    X => x: Option<i32> = None, Position;
    /// What the reader is doing.
    Mode => mode: Mode = Mode::Regions, Position;
    /// A result on every node, in the regions mode.
    Overlay => overlay: Overlay = Overlay::None, Position;
    /// Hides counts and verdict until `y` holds the answer.
    Predict => predict: bool = false, Position;
    /// Who the reader plays.
    Side => side: Seat = Seat::Blue, Position;
    /// Blue's opening, or with `predict` the reader's answer.
    #[serde(serialize_with = "number_or_none")]
    #[tsify(type = r#"number | "none" | null"#)]
    Y => y: Option<Reply> = None, Position, reset by X;
    /// Both players' nodes in the order played, without passes.
    Moves => moves: Vec<i32> = Vec::new(), Position, reset by X or Y;
    /// The place in the steps, from 0 to 2n + 3.
    Step => step: u32 = 0, Position;
    /// The listing's language.
    Code => code: Code = Code::Python, Preference;
    /// `none`, `all`, or some of `modes overlay edit`.
    #[tsify(type = "string")]
    Controls => controls: Set<Control> = Set::of("modes overlay"), Figure;
    /// `auto` follows the inherited text colour.
    Theme => theme: ThemeChoice = ThemeChoice::Auto, Preference;
    /// `none`, `all`, or some of `x regions counts best-y panel`.
    #[tsify(type = "string")]
    Show => show: Set<Layer> = Set::of("all"), Figure, reset by Predict;
    /// Some of `left right parent x best-y` and node values.
    #[tsify(type = "string | null")]
    Highlight => highlight: Marks = Marks::default(), Figure;
    /// The reader cannot change the tree or x.
    Fixed => fixed: bool = false, Figure;
    /// Brute force runs to its end without being started.
    Searched => searched: bool = false, Position, reset by X;
    /// In the regions mode, the three regions stand away from x.
    Apart => apart: bool = false, Figure;
    Lang => lang: Lang = Lang::En, Preference;
}

impl Settings {
    /// The part that the game cares about.
    pub fn state(&self) -> State {
        let Self { x, mode, overlay, predict, side, y, step, .. } = *self;
        State { x, mode, overlay, predict, side, y, moves: self.moves.clone(), step }
    }

    /// The same, with the x that a text names unless another is set.
    pub fn state_in(&self, Reading { tree, x, .. }: &Reading) -> State {
        State { x: self.x.or(x.map(|x| tree.value(x))), ..self.state() }
    }

    /// Sets x, y and the moves. A finished search counts only for its own x.
    pub fn set_game(&mut self, State { x, y, moves, .. }: State) {
        self.searched &= x == self.x;
        self.x = x;
        self.y = y;
        self.moves = moves;
    }

    /// Sets Blue's opening, with no moves after it.
    pub fn answer(&mut self, y: Option<Reply>) {
        self.y = y;
        self.moves.clear();
    }

    /// Sets x on a new tree, and drops what belonged to the old one.
    pub fn start_at(&mut self, x: Option<i32>) {
        self.x = x;
        self.answer(None);
        self.step = 0;
        self.searched = false;
    }

    /// Asks about x. The regions' shading would give the answer away, so the reader's own answer brings it.
    pub fn ask(&mut self) {
        self.predict = true;
        if self.shows(Layer::Panel) {
            self.show = Set::of("x panel");
        }
    }

    /// A question's answer ends with it, and so does what it hid.
    pub fn end_question(&mut self) {
        if self.predict {
            self.predict = false;
            self.answer(None);
            self.reset(Name::Show);
        }
    }

    /// Any answer to a question brings the panel. A right one brings the other layers too, which `Prediction` sees to.
    pub fn shows(&self, layer: Layer) -> bool {
        self.show.contains(layer) || (layer == Layer::Panel && self.predict && self.y.is_some())
    }

    /// Whether a question is open, so that nothing may give its answer away.
    pub fn is_asking(&self) -> bool {
        self.predict && self.y.is_none()
    }

    /// Whether this is the regions mode with no question in it.
    pub fn is_counting(&self) -> bool {
        self.mode == Mode::Regions && !self.predict
    }

    pub fn offers_overlay(&self) -> bool {
        self.is_counting() && self.controls.contains(Control::Overlay)
    }

    pub fn offers_editor(&self) -> bool {
        self.controls.contains(Control::Edit) && !self.fixed && self.shows(Layer::Panel)
    }

    pub fn presenter(&self) -> Presenter {
        let has_own_marks = self.mode != Mode::Regions && !self.is_asking();
        let [x, regions, counts, best_y] =
            [Layer::X, Layer::Regions, Layer::Counts, Layer::BestY].map(|it| has_own_marks || self.shows(it));
        Presenter {
            lang: self.lang,
            layers: Layers { x, regions, counts, best_y },
            apart: self.apart,
            ..Presenter::default()
        }
    }
}
