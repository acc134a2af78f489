//! What pointing at the picture means. A handler that gives a `bool` says whether anything changed.

use super::camera::TargetKind;
use super::state::Widget;
use super::view::Section;
use crate::draw::Point;
use crate::explain::ErrorMessage;

/// How far outside a target a pointer still counts for it.
const HOVER_REACH: f64 = 3.0;
const TAP_REACH: f64 = 14.0;
/// Among wedges, a tap beside a node zooms in instead.
const TAP_REACH_AMONG_WEDGES: f64 = 4.0;
/// A region's area reaches about this far beyond its nodes.
const AREA_REACH: f64 = 16.0;

impl Widget {
    /// Whether pointing at this node shows it as x.
    pub(super) fn previews(&self, node: Option<i32>) -> bool {
        self.explanation().zip(node).is_some_and(|(explanation, x)| explanation.preview(x).is_some())
    }

    pub(super) fn hover(&mut self, at: Option<Point>) -> bool {
        let at = at.filter(|_| !self.editor.is_editing());
        let nearest = |reach| self.camera.nearest(at?, reach, |_| true);
        let hovered = match nearest(HOVER_REACH).map(|target| target.kind) {
            Some(TargetKind::Node(value)) => Some(value),
            _ => None,
        };
        // A preview has regions of its own.
        let region = nearest(AREA_REACH).and_then(|target| target.region).filter(|_| !self.previews(hovered));
        let is_new = hovered != self.transient.hovered || region != self.transient.hovered_region;
        self.transient.hovered = hovered;
        self.transient.hovered_region = region;
        is_new
    }

    pub(super) fn tap(&mut self, at: Point, node: Option<i32>, is_repeat: bool) -> bool {
        let reach = if self.camera.has_wedges() { TAP_REACH_AMONG_WEDGES } else { TAP_REACH };
        let nearest = self.camera.nearest(at, reach, |kind| kind != TargetKind::Tag);
        match node.map(TargetKind::Node).or(nearest.map(|target| target.kind)) {
            None if self.camera.has_wedges() => self.steer(Point::default(), 4.0, Some(at)),
            Some(TargetKind::Slot(parent, side)) if !is_repeat => self.add_child(parent, side),
            Some(TargetKind::Node(value)) if !is_repeat => {
                let selects = self.editor.is_editing();
                self.interaction.cursor = selects.then_some(value);
                self.interaction.resume_at = Some(value);
                if !selects || self.x().is_none() {
                    self.pick(value);
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn resize(&mut self, size: Point) -> bool {
        self.camera.resize(size) && self.board.as_mut().map(|board| board.diagram.resize(size)).is_some()
    }

    pub(super) fn steer(&mut self, by: Point, factor: f64, about: Option<Point>) {
        self.transient.hovered = None;
        if let Some(board) = &mut self.board {
            self.camera.steer(&mut board.diagram, by, factor, about);
        }
    }

    pub(super) fn zoom(&mut self, factor: f64) {
        self.steer(Point::default(), factor, None);
    }

    pub(super) fn go_to_node(&mut self, text: &str) {
        let digits: String = text.chars().filter_map(as_typed).collect();
        let value = digits.parse().ok();
        if let Some((node, board)) = self.node(value).zip(self.board.as_mut()) {
            self.camera.plan_flight(&mut board.diagram, node);
            self.interaction.cursor = value;
            self.transient.rejection = None;
            self.effects.starts_flight = true;
            self.effects.reveal = Some(Section::Stage);
        } else if !digits.is_empty() {
            self.reject(self.words().error(ErrorMessage::NoSuchNode(text.trim())));
        }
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
