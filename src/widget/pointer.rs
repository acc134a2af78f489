//! What pointing at the picture means, and how the reader moves its camera.

use super::state::Widget;
use super::view::Spot;
use crate::draw::scene::{Camera, Picture, Point, Shape};
use crate::explain::words::Complaint;
use crate::tree::Side;

/// How far outside a target a pointer still counts for it.
const HOVER_REACH: f64 = 3.0;
const TAP_REACH: f64 = 14.0;
/// Among wedges, a tap beside a node zooms in instead.
const TAP_REACH_AMONG_WEDGES: f64 = 4.0;
/// A region's area reaches about this far beyond its nodes.
const AREA_REACH: f64 = 16.0;
const SLOT_HALF: Point = Point { x: 8.0, y: 8.0 };

/// Something on the picture that can be pointed at: a circle or a pill.
#[derive(Clone, Copy)]
pub(super) struct Target {
    at: Point,
    half: Point,
    kind: Kind,
    /// The index of its region.
    region: Option<usize>,
}

#[derive(Clone, Copy)]
enum Kind {
    Node(i32),
    Slot(i32, Side),
    Tag,
}

pub(super) fn targets(scene: &Picture) -> Vec<Target> {
    let index = |name| ["left", "right", "parent"].iter().position(|&region| Some(region) == name);
    let nodes = (scene.nodes.iter()).map(|node| Target {
        at: node.at,
        half: node.half,
        kind: Kind::Node(node.value),
        region: index(node.region),
    });
    let slots = scene.slots.iter().map(|slot| {
        let kind = Kind::Slot(slot.value, if slot.is_left { Side::Left } else { Side::Right });
        Target { at: slot.at, half: SLOT_HALF, kind, region: None }
    });
    let tags = scene.tags.iter().filter_map(|tag| {
        tag.shapes.iter().find_map(|shape| {
            let Shape::Rect { x, y, width, height, .. } = *shape else { return None };
            let half = Point { x: width / 2.0, y: height / 2.0 };
            Some(Target { at: half.moved(x, y), half, kind: Kind::Tag, region: Some(index(tag.region)?) })
        })
    });
    nodes.chain(slots).chain(tags).collect()
}

impl Target {
    /// Negative inside.
    fn distance(&self, point: Point) -> f64 {
        let along = ((point.x - self.at.x).abs() - (self.half.x - self.half.y)).max(0.0);
        along.hypot(point.y - self.at.y) - self.half.y
    }
}

impl Widget {
    fn nearest(&self, point: Point, reach: f64, counts: fn(&Target) -> bool) -> Option<Target> {
        let near =
            self.screen.targets.iter().filter(|target| counts(target) && target.distance(point) <= reach);
        near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).copied()
    }

    /// Whether pointing at this node shows it as x.
    pub(super) fn previews(&self, node: Option<i32>) -> bool {
        self.board.as_ref().zip(node).is_some_and(|(board, x)| board.explanation().preview(x).is_some())
    }

    /// `None` if the pointer is still on the same thing.
    pub(super) fn hover(&mut self, at: Option<Point>) -> Option<()> {
        let at = at.filter(|_| !self.reader.is_editing);
        let hovered = match at.and_then(|at| self.nearest(at, HOVER_REACH, |_| true)) {
            Some(Target { kind: Kind::Node(value), .. }) => Some(value),
            _ => None,
        };
        // A preview has regions of its own.
        let at = at.filter(|_| !self.previews(hovered));
        let region = at.and_then(|at| self.nearest(at, AREA_REACH, |_| true)?.region);
        let remarks = &mut self.remarks;
        ((hovered, region) != (remarks.hovered, remarks.pointed_region))
            .then(|| (remarks.hovered, remarks.pointed_region) = (hovered, region))
    }

    pub(super) fn tap(&mut self, at: Point, node: Option<i32>, is_repeat: bool) -> Option<()> {
        let reach = if self.screen.is_whole { TAP_REACH } else { TAP_REACH_AMONG_WEDGES };
        let nearest = self.nearest(at, reach, |target| !matches!(target.kind, Kind::Tag));
        match node.map(Kind::Node).or(nearest.map(|target| target.kind)) {
            None if !self.screen.is_whole => self.steer(Point::default(), 4.0, at),
            _ if is_repeat => None,
            Some(Kind::Slot(parent, side)) => self.add_child(parent, side),
            Some(Kind::Node(value)) => {
                let selects = self.reader.is_editing;
                (self.reader.cursor, self.reader.resume_at) = (selects.then_some(value), Some(value));
                if !selects || self.x().is_none() {
                    self.pick(value);
                }
                Some(())
            }
            _ => None,
        }
    }

    /// `None` if that is the size already.
    pub(super) fn resize(&mut self, size: Point) -> Option<()> {
        if self.screen.window.replace(size) == Some(size) {
            return None;
        }
        self.board.as_mut()?.diagram.resize(size);
        Some(())
    }

    /// The camera, in the reader's hands. That ends a flight.
    pub(super) fn camera(&mut self) -> Option<&mut Camera> {
        self.screen.flight = None;
        Some(self.board.as_mut()?.diagram.steer())
    }

    pub(super) fn steer(&mut self, by: Point, factor: f64, about: Point) -> Option<()> {
        self.remarks.hovered = None;
        let camera = self.camera()?;
        camera.pan(by);
        camera.zoom_by(factor, about);
        Some(())
    }

    pub(super) fn go_to_node(&mut self, text: &str) -> Option<()> {
        let digits: String = text.chars().filter_map(as_typed).collect();
        if digits.is_empty() {
            return None;
        }
        let value = digits.parse().ok();
        let Some(node) = self.node(value) else {
            self.refuse(self.words().complaint(Complaint::NoSuchNode(text.trim())));
            return Some(());
        };
        self.screen.flight = Some(self.board.as_mut()?.diagram.flight_to(node));
        (self.reader.cursor, self.remarks.refusal) = (value, None);
        (self.news.takes_off, self.news.reveal) = (true, Some(Spot::Stage));
        Some(())
    }

    pub(super) fn fly(&mut self, time: f64) -> Option<()> {
        *self.board.as_mut()?.diagram.steer() = self.screen.flight.as_ref()?.at(time);
        Some(())
    }
}

/// A character of a number as people type it: grouped as the page writes counts, or in full width.
fn as_typed(c: char) -> Option<char> {
    match c {
        ',' | '，' => None,
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        '−' | '－' => Some('-'),
        _ => Some(c).filter(|c| !c.is_whitespace()),
    }
}
