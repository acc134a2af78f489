//! A tree in a valid state.

use super::modes::{Activity, BruteForce, Match, Prediction, RegionsMode, Stepper};
use super::presenter::Presenter;
use super::report::Key;
use super::report::Report;
use super::rules::{Fitted, Misfit, Move, advance, fit};
use super::state::{Mode, Overlay, State, StateError};
use crate::draw::{Shape, TreeStyle, swatch};
use crate::solver::{Search, Solution, Trace, regions};
use crate::tree::{NodeId, Tree};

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
    /// What was left out of the state that was asked for.
    pub(crate) misfit: Option<Misfit>,
    pub(crate) presenter: Presenter,
    activity: Box<dyn Activity>,
}

impl Explanation {
    /// Checks the state against the tree. In a game, the opponent moves until it is the reader's turn.
    pub fn new(tree: &Tree, state: State) -> Result<Self, StateError> {
        Ok(Self::fitting(tree, advance(tree, state, Move::Wait)?, Presenter::default()))
    }

    /// Shows as much of a state as fits the tree.
    pub(crate) fn fitting(tree: &Tree, state: State, presenter: Presenter) -> Self {
        let Fitted { state, record, misfit } = fit(tree, state);
        let x = state.x.and_then(|x| tree.node(x).ok());
        let activity: Box<dyn Activity> = match (state.mode, x) {
            (_, Some(x)) if state.is_question() => {
                Box::new(Prediction::new(record, x, state.y, presenter.shown_moves))
            }
            (Mode::Play, _) => Box::new(Match::new(record, state.side, presenter.shown_moves)),
            (Mode::Steps, Some(x)) => Box::new(Stepper::new(tree, x, state.step)),
            (Mode::BruteForce, Some(x)) => Box::new(BruteForce::new(tree, x)),
            (Mode::Regions, _) if !state.predict => Box::new(RegionsMode::new(tree, x, state.overlay)),
            _ => Box::new(RegionsMode::new(tree, None, Overlay::None)),
        };
        Self { tree: tree.clone(), state, misfit, presenter, activity }
    }

    /// The explanation as it would be with another x, where a click would simply pick that.
    pub(crate) fn preview(&self, x: i32) -> Option<Self> {
        let State { mode, overlay, predict, .. } = self.state;
        let is_plain =
            mode == Mode::Regions && !predict && overlay == Overlay::None && self.taken_out().is_none();
        if !is_plain
            || self.presenter.count_question.is_some()
            || !self.presenter.layers.regions
            || Some(x) == self.state.x
        {
            return None;
        }
        self.tree.node(x).ok()?;
        Some(Self::fitting(&self.tree, State { x: Some(x), ..State::default() }, self.presenter))
    }

    /// Whether the reader has yet to find the answer, so that nothing may give it away.
    pub(crate) fn hides_answer(&self) -> bool {
        self.activity.hides_answer(self.presenter)
    }

    /// x, if its regions stand apart.
    pub(crate) fn taken_out(&self) -> Option<NodeId> {
        const MOST_APART: u32 = 100;
        let is_apart =
            self.presenter.apart && self.state.mode == Mode::Regions && self.tree.size() <= MOST_APART;
        if is_apart { self.x() } else { None }
    }

    /// The pass that the steps mode steps through, unless a question comes first.
    pub(crate) fn trace(&self) -> Option<Trace> {
        let is_stepping = self.state.mode == Mode::Steps && !self.state.is_question();
        if is_stepping { Some(Trace::record(&self.tree, self.x()?)) } else { None }
    }

    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The state that is shown.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Red's opening, once there is one.
    pub(crate) fn x(&self) -> Option<NodeId> {
        self.tree.node(self.state.x?).ok()
    }

    /// The solution for the current x.
    pub fn solution(&self) -> Option<Solution> {
        Some(regions::solve(&self.tree, self.x()?))
    }

    /// The sentences and numbers beside the picture.
    pub fn report(&self) -> Report {
        let mut report = self.activity.report(self.presenter);
        self.keep_used_keys(&mut report.legend);
        report
    }

    /// A legend lists only marks that are there. A large tree is not searched for them, since that would slow each frame.
    fn keep_used_keys(&self, legend: &mut Vec<Key>) {
        const MOST_SEARCHED: u32 = 255;
        if legend.is_empty() || self.tree.size() > MOST_SEARCHED {
            return;
        }
        let styles = Vec::from_iter(self.tree.preorder().map(self.tree_style().node));
        legend.retain(|key| match key.swatch {
            Shape::Text { .. } => styles.iter().any(|style| style.badge.is_some()),
            _ => styles.iter().any(|style| swatch(style) == key.swatch),
        });
    }

    /// How the picture should look.
    pub(crate) fn tree_style(&self) -> TreeStyle<'_> {
        let mut style = self.activity.tree_style(self.presenter);
        // Beside the nodes' own numbers, a wedge's count would be taken for one of them.
        style.shows_counts &= !self.has_badges();
        // An x that is not marked must not be given away by its size.
        style.centre = self.x().filter(|&x| style.pins.iter().any(|pin| pin.node == x));
        style
    }

    /// The node that the last hint points to.
    pub(crate) fn best_move(&self) -> Option<NodeId> {
        self.activity.best_move().or_else(|| self.solution()?.best_y)
    }

    /// The node to keep in view.
    pub(crate) fn focus(&self) -> NodeId {
        self.activity.focus().or(self.x()).unwrap_or(NodeId::ROOT)
    }

    /// Whether nodes carry numbers, which need room.
    pub(crate) fn has_badges(&self) -> bool {
        self.activity.has_badges()
    }

    /// The search of the brute-force mode, for the caller to advance.
    pub(crate) fn search(&mut self) -> Option<&mut Search> {
        self.activity.search()
    }
}
