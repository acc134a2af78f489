//! One widget's figure: state in, reports and scenes out.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, named, state_error, to_js};
use super::search::run_slice;
use super::tree::CoreTree;
use crate::diagram::{Attention, Diagram, Direction};
use crate::explain::{Action, Explanation, Mode, Overlay, Reply, Seat, State};
use crate::scene::palette::Theme;
use crate::scene::{Flight, Point};
use crate::tree::{NodeId, Side};

/// A figure, what the reader is pointing at, and the flight under way.
#[wasm_bindgen]
pub struct CoreFigure {
    figure: Diagram,
    attention: Attention,
    flight: Option<Flight>,
}

#[wasm_bindgen]
impl CoreFigure {
    /// Lays a tree out, with no x chosen.
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &CoreTree) -> Thrown<Self> {
        let explanation = Explanation::new(tree.tree(), State::default()).map_err(state_error)?;
        Ok(Self { figure: Diagram::new(explanation), attention: Attention::default(), flight: None })
    }

    /// Moves to a state. A `y` of NaN is the claim that none wins.
    #[expect(clippy::too_many_arguments, reason = "an object would have to be deserialised")]
    pub fn set(
        &mut self,
        x: Option<f64>,
        mode: &str,
        overlay: &str,
        predict: bool,
        side: &str,
        y: Option<f64>,
        moves: &[f64],
        step: f64,
    ) -> Thrown<()> {
        let modes = [
            ("regions", Mode::Regions),
            ("play", Mode::Play),
            ("steps", Mode::Steps),
            ("brute-force", Mode::BruteForce),
        ];
        let reply =
            |y: f64| if y.is_nan() { Ok(Reply::NoneWins) } else { convert::value(y).map(Reply::Node) };
        let state = State {
            x: x.map(convert::value).transpose()?,
            mode: named(mode, &modes)?,
            overlay: named(
                overlay,
                &[("none", Overlay::None), ("every-x", Overlay::EveryX), ("every-y", Overlay::EveryY)],
            )?,
            predict,
            side: named(side, &[("red", Seat::Red), ("blue", Seat::Blue), ("both", Seat::Both)])?,
            y: y.map(reply).transpose()?,
            moves: moves.iter().map(|&node| convert::value(node)).collect::<Thrown<_>>()?,
            step: step as u32,
        };
        self.figure.update(|explanation| explanation.set(state)).map_err(state_error)
    }

    /// Does what the reader did. Only `pick` uses the node.
    pub fn act(&mut self, action: &str, node: i32) -> Thrown<()> {
        let actions = [
            ("pick", Action::Pick(node)),
            ("undo", Action::Undo),
            ("restart", Action::Restart),
            ("play-out", Action::PlayOut),
        ];
        let action = named(action, &actions)?;
        self.figure.update(|explanation| explanation.act(action)).map_err(state_error)
    }

    /// x and y as they now stand, each or null, with `y` as in `set`.
    pub fn openings(&self) -> JsValue {
        let state = self.figure.explanation().state();
        to_js(&(state.x, state.y.map(|y| if let Reply::Node(y) = y { f64::from(y) } else { f64::NAN })))
    }

    /// The moves as they now stand.
    pub fn moves(&self) -> Vec<i32> {
        self.figure.explanation().state().moves.clone()
    }

    /// Says what the reader is pointing at. Values that name no node count as none.
    pub fn attend(
        &mut self,
        cursor: Option<i32>,
        hovered: Option<i32>,
        hinted: Option<i32>,
        is_editing: bool,
    ) {
        let [cursor, hovered, hinted] = [cursor, hovered, hinted].map(|value| self.node(value?));
        for (new, old) in [(cursor, self.attention.cursor), (hinted, self.attention.hinted)] {
            if let Some(node) = new.filter(|_| new != old) {
                self.figure.reveal(node);
            }
        }
        self.attention = Attention { cursor, hovered, hinted, is_editing };
    }

    /// The sentences and numbers beside the picture.
    pub fn report(&self) -> JsValue {
        to_js(&self.figure.report(self.attention))
    }

    /// The picture.
    pub fn scene(&self) -> JsValue {
        to_js(&self.figure.scene(self.attention))
    }

    /// The picture as a file.
    pub fn svg(&self, is_dark: bool) -> String {
        self.figure.to_svg(if is_dark { Theme::Dark } else { Theme::Light })
    }

    /// The node that the explanation is now about.
    pub fn focus(&self) -> i32 {
        let explanation = self.figure.explanation();
        explanation.tree().value(explanation.focus())
    }

    /// The node next to this one in the picture.
    pub fn neighbour(&self, node: i32, direction: &str) -> Thrown<Option<i32>> {
        let directions = [
            ("up", Direction::Up),
            ("down", Direction::Down),
            ("left", Direction::Along(Side::Left)),
            ("right", Direction::Along(Side::Right)),
        ];
        let direction = named(direction, &directions)?;
        let found = self.node(node).and_then(|node| self.figure.neighbour(node, direction));
        Ok(found.map(|node| self.figure.explanation().tree().value(node)))
    }

    /// Searches for one slice, and says whether nothing is left to search.
    pub fn search(&mut self) -> Thrown<bool> {
        self.figure.update(|explanation| Ok(explanation.search().is_none_or(run_slice))).map_err(state_error)
    }

    /// Sets the window's size.
    pub fn resize(&mut self, width: f64, height: f64) {
        self.figure.resize(Point { x: width, y: height });
    }

    /// Drags the picture, then magnifies it about a pixel.
    pub fn steer(&mut self, by_x: f64, by_y: f64, factor: f64, about_x: f64, about_y: f64) {
        let camera = self.figure.steer();
        camera.pan(Point { x: by_x, y: by_y });
        camera.zoom_by(factor, Point { x: about_x, y: about_y });
    }

    /// Shows the whole tree.
    pub fn fit(&mut self) {
        self.figure.steer().fit();
    }

    /// Plans a flight to a node.
    pub fn aim(&mut self, node: f64) -> Thrown<()> {
        let goal = self.figure.place(convert::node(self.figure.explanation().tree(), node)?);
        self.flight = Some(self.figure.steer().flight_to(goal));
        Ok(())
    }

    /// Moves along the planned flight, to a time from 0 to 1.
    pub fn fly(&mut self, time: f64) {
        if let Some(flight) = &self.flight {
            *self.figure.steer() = flight.at(time);
        }
    }
}

impl CoreFigure {
    fn node(&self, value: i32) -> Option<NodeId> {
        self.figure.explanation().tree().node(value).ok()
    }
}
