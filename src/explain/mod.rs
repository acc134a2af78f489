//! A tree and a [`State`], turned into what the reader is shown and told.
//!
//! Each mode is one `Activity` in a file of its own. It chooses what to say, and `words` says it.

mod activity;
pub(crate) mod debugger;
pub(crate) mod diagram;
mod looks;
mod modes;
mod report;
mod state;
mod style;
mod verdict;
pub(crate) mod words;

pub use diagram::Diagram;
pub use modes::growth;
pub use report::*;
pub use state::{Action, Mode, Overlay, Reply, Seat, State, StateError};
pub(crate) use style::{Layers, Style};

use crate::draw::scene::Dressing;
use crate::solver::game::Player;
use crate::solver::regions::{self, Solution};
use crate::solver::search::Search;
use crate::solver::trace::Trace;
use crate::tree::{NodeId, Tree};
use activity::Activity;
use modes::{BruteForce, Counting, Match, Prediction, Stepper};

/// A tree in a valid state, with what the reader is shown and told.
///
/// ```
/// use tree_coloring_game::{Explanation, State};
///
/// let explanation = Explanation::new(&"[1,2,3]".parse()?, State { x: Some(2), ..State::default() })?;
/// assert_eq!(explanation.report().answer, Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Explanation {
    tree: Tree,
    state: State,
    style: Style,
    activity: Box<dyn Activity>,
}

impl Explanation {
    /// Checks the state against the tree. In a game, the opponent moves until it is the reader's turn.
    pub fn new(tree: &Tree, mut state: State) -> Result<Self, StateError> {
        let x = state.x.map(|x| tree.node(x)).transpose()?;
        if let Some(Reply::Node(y)) = state.y {
            tree.node(y)?;
        }
        state.moves.iter().try_for_each(|&value| tree.node(value).map(drop))?;
        let activity: Box<dyn Activity> = match (state.mode, x) {
            (mode, Some(x)) if state.predict && (state.y.is_none() || mode == Mode::Regions) => {
                Box::new(Prediction::new(tree, x, state.y)?)
            }
            // The opponent opens first, and then there is a question to ask.
            (Mode::Play, None) if state.predict && !state.side.plays(Player::Red) => {
                return Self::new(tree, State { x: Some(tree.value(regions::centroid(tree))), ..state });
            }
            (Mode::Play, _) => Box::new(Match::new(tree, &mut state)?),
            (Mode::Steps, Some(x)) => Box::new(Stepper::new(tree, x, state.step)?),
            (Mode::BruteForce, Some(x)) => Box::new(BruteForce::new(tree, x)),
            (Mode::Regions, _) if !state.predict => Box::new(Counting::new(tree, x, state.overlay)),
            _ => Box::new(Counting::new(tree, None, Overlay::None)),
        };
        Ok(Self { tree: tree.clone(), state, style: Style::default(), activity })
    }

    /// Moves to another state. After an error nothing has changed.
    pub fn set(&mut self, state: State) -> Result<(), StateError> {
        if state == self.state || self.activity.follow(&self.state, &state) {
            self.state = state;
        } else {
            *self = Self { style: self.style, ..Self::new(&self.tree, state)? };
        }
        Ok(())
    }

    /// Does what the reader did. After an error nothing has changed.
    pub fn act(&mut self, action: Action) -> Result<(), StateError> {
        let mut state = self.state.clone();
        self.activity.act(action, &mut state)?;
        self.set(state)
    }

    /// The explanation as it would be with another x, where a click would simply pick that.
    pub fn preview(&self, x: i32) -> Option<Self> {
        let State { mode, overlay, predict, .. } = self.state;
        let is_plain = mode == Mode::Regions && !predict && overlay == Overlay::None;
        if !is_plain || !self.style.layers.regions || Some(x) == self.state.x {
            return None;
        }
        let preview = Self::new(&self.tree, State { x: Some(x), ..State::default() }).ok()?;
        Some(Self { style: self.style, ..preview })
    }

    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn restyle(&mut self, style: Style) {
        self.style = style;
    }

    /// The recording that the steps mode steps through.
    pub(crate) fn trace(&self) -> Option<&Trace> {
        self.activity.trace()
    }

    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The state, with the opponent's moves.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Red's opening, once there is one.
    pub fn x(&self) -> Option<NodeId> {
        self.tree.node(self.state.x?).ok()
    }

    /// The solution for the current x.
    pub fn solution(&self) -> Option<Solution> {
        Some(regions::solve(&self.tree, self.x()?))
    }

    /// The sentences and numbers beside the picture.
    pub fn report(&self) -> Report {
        self.activity.report(self.style)
    }

    /// How the picture should look.
    pub fn dressing(&self) -> Dressing<'_> {
        let mut dressing = self.activity.dressing(self.style);
        // Beside the nodes' own numbers, a wedge's count would be taken for one of them.
        dressing.shows_counts &= !self.has_badges();
        dressing
    }

    /// The node to keep in view.
    pub fn focus(&self) -> NodeId {
        self.activity.focus().or(self.x()).unwrap_or(NodeId::ROOT)
    }

    /// Whether nodes carry numbers, which need room.
    pub fn has_badges(&self) -> bool {
        self.activity.has_badges()
    }

    /// The search of the brute-force mode, for the caller to advance.
    pub fn search(&mut self) -> Option<&mut Search> {
        self.activity.search()
    }
}
