//! The reader's control of the camera, and what lies under a point of the picture that they see.

use crate::draw::{Flight, Picture, Point, Shape};
use crate::explain::Diagram;
use crate::tree::{NodeId, Side};

const SLOT_HALF: Point = Point { x: 8.0, y: 8.0 };

#[derive(Default)]
pub(super) struct CameraControl {
    window: Option<Point>,
    flight: Option<Flight>,
    targets: Vec<Target>,
    /// Whether the picture folds subtrees into wedges.
    has_wedges: bool,
}

/// Something on the picture that can be pointed at: a circle or a pill.
#[derive(Clone, Copy)]
pub(super) struct Target {
    at: Point,
    half: Point,
    pub kind: TargetKind,
    /// The index of its region.
    pub region: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TargetKind {
    Node(i32),
    Slot(i32, Side),
    Tag,
}

impl CameraControl {
    /// The stage's size, once the front end has measured it.
    pub fn window(&self) -> Option<Point> {
        self.window
    }

    pub fn has_wedges(&self) -> bool {
        self.has_wedges
    }

    /// Says whether the size is new.
    pub fn resize(&mut self, size: Point) -> bool {
        self.window.replace(size) != Some(size)
    }

    /// Drags the picture, then magnifies it about a point, or else about the middle.
    pub fn steer(&mut self, diagram: &mut Diagram, by: Point, factor: f64, about: Option<Point>) {
        self.end_flight();
        let window = self.window.unwrap_or_default();
        let camera = diagram.steer();
        camera.pan(by);
        camera.zoom_by(factor, about.unwrap_or(Point { x: window.x / 2.0, y: window.y / 2.0 }));
    }

    pub fn plan_flight(&mut self, diagram: &mut Diagram, node: NodeId) {
        self.flight = Some(diagram.flight_to(node));
    }

    /// Moves along the flight, to a time from 0 to 1. False if there is none.
    pub fn fly(&self, diagram: &mut Diagram, time: f64) -> bool {
        self.flight.as_ref().map(|flight| *diagram.steer() = flight.at(time)).is_some()
    }

    pub fn end_flight(&mut self) {
        self.flight = None;
    }

    /// Notes where things are on the picture that is about to be shown.
    pub fn show(&mut self, picture: Option<&Picture>) {
        self.has_wedges = picture.is_some_and(|picture| !picture.is_whole);
        self.targets = picture.map(targets).unwrap_or_default();
    }

    /// The nearest target that is at most `reach` away.
    pub fn nearest(&self, point: Point, reach: f64, accepts: fn(TargetKind) -> bool) -> Option<Target> {
        let near =
            self.targets.iter().filter(|target| accepts(target.kind) && target.distance(point) <= reach);
        near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).copied()
    }
}

fn targets(picture: &Picture) -> Vec<Target> {
    let index = |name| ["left", "right", "parent"].iter().position(|&region| Some(region) == name);
    let nodes = picture.nodes.iter().map(|node| Target {
        at: node.at,
        half: node.half,
        kind: TargetKind::Node(node.value),
        region: index(node.region),
    });
    let slots = picture.slots.iter().map(|slot| {
        let kind = TargetKind::Slot(slot.value, if slot.is_left { Side::Left } else { Side::Right });
        Target { at: slot.at, half: SLOT_HALF, kind, region: None }
    });
    let tags = picture.tags.iter().filter_map(|tag| {
        tag.shapes.iter().find_map(|shape| {
            let Shape::Rect { x, y, width, height, .. } = *shape else { return None };
            let half = Point { x: width / 2.0, y: height / 2.0 };
            Some(Target {
                at: half.moved(x, y),
                half,
                kind: TargetKind::Tag,
                region: Some(index(tag.region)?),
            })
        })
    });
    nodes.chain(slots).chain(tags).collect()
}

impl Target {
    /// Negative inside.
    fn distance(&self, point: Point) -> f64 {
        let along = ((point.x - self.at.x).abs() - (self.half.x - self.half.y)).max(0.0);
        (along.powi(2) + (point.y - self.at.y).powi(2)).sqrt() - self.half.y
    }
}
