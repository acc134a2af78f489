//! The session on screen. What it shows is derived from the session; only the camera and a search are its own.

use std::rc::Rc;

use crate::draw::{Flight, Picture, Point};
use crate::explain::{Diagram, Explanation, Presenter, State};
use crate::solver::Search;
use crate::tree::{NodeId, Tree};

/// How a new tree takes the place of the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// It opens whole.
    Whole,
    /// The reader's zoom and place stay.
    InPlace,
}

#[derive(Default)]
pub(super) struct Board {
    diagram: Option<Diagram>,
    /// What the diagram was last asked to show, which may be more than fits its tree.
    state: State,
    /// Changes with each new tree.
    tree_id: u32,
    /// The stage's size, once the front end has measured it.
    window: Option<Point>,
    /// The way to the node that the reader asked for.
    flight: Option<Flight>,
    /// What was last drawn, which is what the pointer is over.
    picture: Option<Rc<Picture>>,
}

impl Board {
    /// `arrival` is `None` while the tree is the one that is shown already.
    pub fn show(&mut self, tree: &Tree, state: State, presenter: Presenter, arrival: Option<Arrival>) {
        let explain = || Explanation::fitting(tree, state.clone(), presenter);
        match (&mut self.diagram, arrival) {
            (Some(diagram), None)
                if state == self.state
                    && presenter.shown_moves == diagram.explanation().presenter.shown_moves =>
            {
                diagram.present(presenter)
            }
            (Some(diagram), None) => diagram.show(explain()),
            (Some(diagram), Some(Arrival::InPlace)) => diagram.replace(explain()),
            _ => {
                self.clear();
                let diagram = self.diagram.insert(Diagram::new(explain()));
                if let Some(size) = self.window {
                    diagram.resize(size);
                }
            }
        }
        self.state = state;
        if arrival.is_some() {
            self.tree_id += 1;
            self.flight = None;
        }
    }

    /// Frees the tree, and the small allocations that would fragment the heap between two large ones.
    pub fn clear(&mut self) {
        *self = Self { tree_id: self.tree_id, window: self.window, ..Self::default() };
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        self.diagram.as_ref()
    }

    pub fn diagram_mut(&mut self) -> Option<&mut Diagram> {
        self.diagram.as_mut()
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.diagram().map(Diagram::explanation)
    }

    pub fn tree_id(&self) -> u32 {
        self.tree_id
    }

    pub fn node(&self, value: Option<i32>) -> Option<NodeId> {
        self.explanation()?.tree().node(value?).ok()
    }

    pub fn search(&mut self) -> Option<&mut Search> {
        self.diagram.as_mut()?.search()
    }

    /// Whether the stage has been measured.
    pub fn has_window(&self) -> bool {
        self.window.is_some()
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_deref()
    }

    pub fn keep_picture(&mut self, picture: Option<Rc<Picture>>) {
        self.picture = picture;
    }

    pub fn has_wedges(&self) -> bool {
        self.picture().is_some_and(|picture| !picture.is_whole)
    }

    /// Says whether the picture has changed.
    pub fn resize(&mut self, size: Point) -> bool {
        if self.window.replace(size) == Some(size) {
            return false;
        }
        let Some(diagram) = &mut self.diagram else { return false };
        diagram.resize(size);
        true
    }

    /// Drags the picture, then magnifies it about a point, or else about the middle.
    pub fn steer(&mut self, by: Point, factor: f64, about: Option<Point>) {
        let Some(diagram) = &mut self.diagram else { return };
        self.flight = None;
        let camera = diagram.steer();
        camera.pan(by);
        camera.zoom_by(factor, about.unwrap_or(camera.middle()));
    }

    /// Pans to a node if it is out of view.
    pub fn reveal(&mut self, value: Option<i32>) {
        if let Some(node) = self.node(value)
            && let Some(diagram) = &mut self.diagram
        {
            diagram.reveal(node);
        }
    }

    pub fn plan_flight(&mut self, node: NodeId) {
        self.flight = self.diagram.as_mut().map(|diagram| diagram.flight_to(node));
    }

    /// Moves along the flight, to a time from 0 to 1. False if there is none.
    pub fn fly(&mut self, time: f64) -> bool {
        let (Some(flight), Some(diagram)) = (&self.flight, &mut self.diagram) else { return false };
        *diagram.steer() = flight.at(time);
        true
    }
}
