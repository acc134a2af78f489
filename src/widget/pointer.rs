//! What pointing at the picture means. A handler that gives a `bool` says whether anything changed.

use super::state::Widget;
use super::view::Section;
use crate::draw::{Node, Point, Target};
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

    pub(super) fn has_wedges(&self) -> bool {
        self.last_view.picture.as_ref().is_some_and(|picture| !picture.is_whole)
    }

    pub(super) fn hover(&mut self, at: Option<Point>) -> bool {
        let at = at.filter(|_| !self.editor.is_editing);
        let nearest = |reach| self.last_view.picture.as_ref()?.nearest(at?, reach, |_| true);
        let hovered =
            if let Some(Target::Node(node)) = nearest(HOVER_REACH) { Some(node.value) } else { None };
        let region = match nearest(AREA_REACH) {
            // A preview has regions of its own.
            _ if self.previews(hovered) => None,
            Some(Target::Node(node)) => node.region,
            Some(Target::Tag(region)) => Some(region),
            _ => None,
        };
        let is_new = hovered != self.transient.hovered || region != self.transient.hovered_region;
        self.transient.hovered = hovered;
        self.transient.hovered_region = region;
        is_new
    }

    pub(super) fn tap(&mut self, at: Point, node: Option<i32>, is_repeat: bool) -> bool {
        let reach = if self.has_wedges() { TAP_REACH_AMONG_WEDGES } else { TAP_REACH };
        let picture = self.last_view.picture.as_ref();
        match (node, picture.and_then(|it| it.nearest(at, reach, |it| !matches!(it, Target::Tag(_))))) {
            (None, None) if self.has_wedges() => self.steer(Point::default(), 4.0, Some(at)),
            _ if is_repeat => return false,
            (Some(value), _) | (_, Some(Target::Node(&Node { value, .. }))) => {
                let selects = self.editor.is_editing;
                self.interaction.cursor = selects.then_some(value);
                self.interaction.resume_at = Some(value);
                if !selects || self.x().is_none() {
                    self.pick(value);
                }
            }
            (_, Some(Target::Slot(slot))) => self.add_child(slot.value, slot.side),
            _ => return false,
        }
        true
    }

    pub(super) fn resize(&mut self, size: Point) -> bool {
        let is_new = self.window.replace(size) != Some(size);
        is_new && self.board.as_mut().map(|board| board.diagram.resize(size)).is_some()
    }

    /// Drags the picture, then magnifies it about a point, or else about the middle.
    pub(super) fn steer(&mut self, by: Point, factor: f64, about: Option<Point>) {
        let Some(board) = &mut self.board else { return };
        self.transient.hovered = None;
        board.flight = None;
        let camera = board.diagram.steer();
        camera.pan(by);
        camera.zoom_by(factor, about.unwrap_or(camera.middle()));
    }

    pub(super) fn zoom(&mut self, factor: f64) {
        self.steer(Point::default(), factor, None);
    }

    pub(super) fn go_to_node(&mut self, text: &str) {
        let digits: String = text.chars().filter_map(as_typed).collect();
        let value = digits.parse().ok();
        if let Some((node, board)) = self.node(value).zip(self.board.as_mut()) {
            board.flight = Some(board.diagram.flight_to(node));
            self.interaction.cursor = value;
            self.transient.rejection = None;
            self.effects.starts_flight = true;
            self.effects.reveal = Some(Section::Stage);
        } else if !digits.is_empty() {
            self.reject(self.lang().error(ErrorMessage::NoSuchNode(text.trim())));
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
