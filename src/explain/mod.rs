//! A tree and a [`State`], turned into what the reader is shown and told.
//!
//! Each mode is one `Activity` in a file of its own, together with the sentences it says.

mod brute_force;
mod counting;
mod looks;
mod play;
mod predict;
mod report;
mod state;
mod steps;
mod verdict;

pub use brute_force::growth;
pub use report::*;
pub use state::{Mode, Overlay, Reply, Seat, State, StateError};

use crate::regions::{self, Solution};
use crate::scene::Dressing;
use crate::search::Search;
use crate::tree::{NodeId, Tree};
use brute_force::BruteForce;
use counting::Counting;
use play::Match;
use predict::Prediction;
use steps::Stepper;

/// Something the reader does that the rules of the game have a say in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Clicks the node with this value: x, y or a move, whichever is due.
    Pick(i32),
    /// Takes back the reader's last move, and what the opponent did since.
    Undo,
    /// Takes back all the reader's moves.
    Restart,
    /// Finishes the game with best moves on both sides.
    PlayOut,
}

/// One mode's part of an explanation.
trait Activity {
    fn report(&self) -> Report;

    fn dressing(&self) -> Dressing<'_>;

    /// Changes the state as the action asks. In most modes a click picks x, and nothing else applies.
    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        if let Action::Pick(x) = action {
            state.choose_x(Some(x));
        }
        Ok(())
    }

    /// Takes on a state without starting over, if nothing that was costly to work out has changed.
    fn follow(&mut self, _old: &State, _new: &State) -> bool {
        false
    }

    /// The node to keep in view, if it is not x.
    fn focus(&self) -> Option<NodeId> {
        None
    }

    /// Whether nodes carry numbers, which need room.
    fn has_badges(&self) -> bool {
        false
    }

    fn search(&mut self) -> Option<&mut Search> {
        None
    }
}

/// A tree in a valid state.
pub struct Explanation {
    tree: Tree,
    state: State,
    activity: Box<dyn Activity>,
}

impl Explanation {
    /// Checks the state against the tree. In a game, the opponent moves until it is the reader's turn.
    pub fn new(tree: &Tree, mut state: State) -> Result<Self, StateError> {
        let x = state.x.map(|x| tree.node(x)).transpose()?;
        let activity: Box<dyn Activity> = match (state.mode, x) {
            (mode, Some(x)) if state.predict && (state.y.is_none() || mode == Mode::Regions) => {
                Box::new(Prediction::new(tree, x, state.y)?)
            }
            (Mode::Play, _) => Box::new(Match::new(tree, &mut state)?),
            (Mode::Steps, Some(x)) => Box::new(Stepper::new(tree, x, state.step)?),
            (Mode::BruteForce, Some(x)) => Box::new(BruteForce::new(tree, x)),
            (Mode::Regions, _) if !state.predict => Box::new(Counting::new(tree, x, state.overlay)),
            _ => Box::new(Counting::new(tree, None, Overlay::None)),
        };
        Ok(Self { tree: tree.clone(), state, activity })
    }

    /// Moves to another state. After an error nothing has changed.
    pub fn set(&mut self, state: State) -> Result<(), StateError> {
        if state == self.state || self.activity.follow(&self.state, &state) {
            self.state = state;
        } else {
            *self = Self::new(&self.tree, state)?;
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
        let applies =
            mode == Mode::Regions && !predict && overlay == Overlay::None && Some(x) != self.state.x;
        applies.then(|| Self::new(&self.tree, State { x: Some(x), ..State::default() }).ok()).flatten()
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
        self.activity.report()
    }

    /// How the picture should look.
    pub fn dressing(&self) -> Dressing<'_> {
        let mut dressing = self.activity.dressing();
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
