//! What the reader points at, with the mouse or the keyboard. No link holds this.

use super::action::Pointed;
use super::board::Board;
use super::settings::Marks;
use crate::draw::{Point, Target};
use crate::explain::Direction;
use crate::tree::{Region, Side};

/// How far outside a target a pointer still counts for it.
const HOVER_REACH: f64 = 3.0;
const TAP_REACH: f64 = 14.0;
/// Among wedges, a tap beside a node zooms in instead.
const TAP_REACH_AMONG_WEDGES: f64 = 4.0;
/// A region's area reaches about this far beyond its nodes.
const AREA_REACH: f64 = 16.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// The node that has the keyboard, or is selected for editing.
    cursor: Option<i32>,
    /// Where the cursor comes back when the picture gets the keyboard again.
    resume_at: Option<i32>,
    hovered: Option<i32>,
    hovered_region: Option<Region>,
    in_panel: Option<Pointed>,
    /// The highlight of the cue that they point at.
    cue: Option<Marks>,
}

impl Pointer {
    pub fn cursor(&self) -> Option<i32> {
        self.cursor
    }

    pub fn hovered(&self) -> Option<i32> {
        self.hovered
    }

    pub fn in_panel(&self) -> Option<Pointed> {
        self.in_panel
    }

    pub fn cue(&self) -> Option<&Marks> {
        self.cue.as_ref()
    }

    /// The region that is pointed at, in the panel or in the picture.
    pub fn region(&self) -> Option<Region> {
        if let Some(Pointed::Region(region)) = self.in_panel { Some(region) } else { self.hovered_region }
    }

    /// Whether the hovered node is shown as x.
    pub fn is_previewing(&self, board: &Board) -> bool {
        previews(board, self.hovered)
    }

    /// Forgets what was under the pointer, once that has moved or changed.
    pub fn lift(&mut self) {
        self.hovered = None;
        self.hovered_region = None;
        self.in_panel = None;
    }

    /// Says whether that is a change.
    pub fn point_in_panel(&mut self, pointed: Option<Pointed>) -> bool {
        std::mem::replace(&mut self.in_panel, pointed) != pointed
    }

    pub fn point_at_cue(&mut self, marks: Option<Marks>) {
        self.cue = marks;
    }

    /// Says whether something else is under the pointer now.
    pub fn hover(&mut self, board: &Board, at: Option<Point>) -> bool {
        let nearest = |reach| board.picture()?.nearest(at?, reach, |_| true);
        let hovered =
            if let Some(Target::Node(node)) = nearest(HOVER_REACH) { Some(node.value) } else { None };
        let region = match nearest(AREA_REACH) {
            // A preview has regions of its own.
            _ if previews(board, hovered) => None,
            Some(Target::Node(node)) => node.region,
            Some(Target::Tag(region)) => Some(region),
            _ => None,
        };
        let is_new = hovered != self.hovered || region != self.hovered_region;
        self.hovered = hovered;
        self.hovered_region = region;
        is_new
    }

    pub fn select(&mut self, node: Option<i32>) {
        self.cursor = node;
    }

    /// A click shows no cursor, but the keyboard goes on from there.
    pub fn note_click(&mut self, node: i32) {
        self.cursor = None;
        self.resume_at = Some(node);
    }

    /// Where the cursor is, or else where it last was, or else the node that the picture is about.
    pub fn cursor_or_start(&self, board: &Board) -> Option<i32> {
        let explanation = board.explanation()?;
        let node = board.node(self.cursor).or(board.node(self.resume_at));
        Some(explanation.tree().value(node.unwrap_or(explanation.focus())))
    }

    pub fn move_cursor(&mut self, board: &Board, direction: Direction) {
        let (Some(node), Some(diagram)) = (board.node(self.cursor_or_start(board)), board.diagram()) else {
            return;
        };
        let next = diagram.neighbour(node, direction).unwrap_or(node);
        self.cursor = Some(diagram.explanation().tree().value(next));
    }

    /// Says whether that is a change.
    pub fn show_cursor(&mut self, board: &Board, is_shown: bool) -> bool {
        let cursor = if is_shown { self.cursor_or_start(board) } else { None };
        if cursor == self.cursor {
            return false;
        }
        self.resume_at = self.cursor.or(self.resume_at);
        self.cursor = cursor;
        true
    }
}

fn previews(board: &Board, node: Option<i32>) -> bool {
    board.explanation().zip(node).is_some_and(|(explanation, x)| explanation.preview(x).is_some())
}

/// What a tap has hit.
pub(super) enum Hit {
    Node(i32),
    /// The empty place for a child of this node.
    Slot(i32, Side),
}

/// The node or the slot that is near enough to a point.
pub(super) fn hit(board: &Board, at: Point) -> Option<Hit> {
    let reach = if board.has_wedges() { TAP_REACH_AMONG_WEDGES } else { TAP_REACH };
    match board.picture()?.nearest(at, reach, |target| !matches!(target, Target::Tag(_)))? {
        Target::Node(node) => Some(Hit::Node(node.value)),
        Target::Slot(slot) => Some(Hit::Slot(slot.value, slot.side)),
        Target::Tag(_) => None,
    }
}

/// A node's value as people type it: grouped as the page writes counts, or in full width.
pub(super) fn typed_value(text: &str) -> Option<i32> {
    let plain = |c: char| match c {
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        '−' | '－' => Some('-'),
        _ if c == ',' || c == '，' || c.is_whitespace() => None,
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect::<String>().parse().ok()
}
