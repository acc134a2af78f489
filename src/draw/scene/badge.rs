//! The number under a node. It is quiet, and in a crowd it gives way: there the colour carries the result.

use super::capsule::Capsule;
use super::palette::Hue;
use super::placer::{Anchor, DOWN, LEFT, Place, Placer, RIGHT, Wish};
use super::scale::{BADGE_ROOM, CORNER_REACH, LABELLED_RADIUS, LEGIBLE_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::visible::Viewport;
use crate::tree::NodeId;

/// Nodes this large have room for numbers at full strength.
const ROOMY_RADIUS: f64 = 12.0;
/// More nodes than this, and not roomy, are a crowd.
pub(super) const CROWD: u32 = 40;

pub(super) struct Badge {
    text: String,
    font: f64,
    half: Point,
    node_radius: f64,
    /// The reader is looking at this very node, so room has to be found.
    is_wanted: bool,
    /// It is one of a crowd, and shows only where it is clear of everything.
    is_shy: bool,
}

impl Badge {
    pub fn new(viewport: &Viewport, number: u32, node_radius: f64, is_wanted: bool) -> Self {
        let (text, font) = (number.to_string(), (node_radius * 0.7).clamp(10.0, 13.0).floor());
        let y = font / 2.0 + 1.0;
        let half = Point { x: (text_width(&text, font) / 2.0 + 2.0).max(y), y };
        let is_tight =
            node_radius < ROOMY_RADIUS || viewport.camera.step().y < 2.0 * node_radius + BADGE_ROOM;
        let is_shy = !is_wanted && is_tight && viewport.camera.is_spread() && viewport.tree.size() > CROWD;
        Self { text, font, half, node_radius, is_wanted, is_shy }
    }

    /// Under the node's `rim`, or else away from its only child. Failing both, anywhere near `anchor`.
    pub fn place(
        &self,
        viewport: &Viewport,
        placer: &mut Placer,
        node: NodeId,
        rim: Capsule,
        anchor: Capsule,
    ) -> Option<Place> {
        let Viewport { tree, camera, .. } = *viewport;
        if self.node_radius < if self.is_wanted { LABELLED_RADIUS } else { LEGIBLE_RADIUS } {
            return None;
        }
        let is_shy = self.is_shy;
        if is_shy && viewport.room_in_row(node) < 2.0 * self.half.x + 10.0 {
            return None;
        }
        let sides: &[Point] = match tree.children(node) {
            [Some(_), None] => &[DOWN, Point { x: 0.6, y: 0.8 }, RIGHT],
            [None, Some(_)] => &[DOWN, Point { x: -0.6, y: 0.8 }, LEFT],
            _ => &[DOWN],
        };
        let is_cropped = camera.can_zoom_out() && !rim.grown(2.0 * self.half.y).is_within(placer.window);
        let has_room = |&form: &Capsule| {
            (is_cropped || form.is_within(placer.window))
                && placer.is_free(form, if is_shy { 6.0 } else { 0.0 }, rim.centre)
                && !(is_shy && placer.is_on_edge(form))
        };
        // Between two steep edges there is more room further down.
        let lower = [4.0, 8.0].map(|gap| (DOWN, gap)).into_iter().filter(|_| is_shy && sides.len() == 1);
        let corner = (CORNER_REACH - 1.0) * self.node_radius;
        let tries = sides.iter().map(|&side| (side, if side == DOWN { 0.0 } else { corner })).chain(lower);
        match tries.map(|(side, gap)| rim.beside(self.half, side, gap)).find(has_room) {
            Some(form) => Some(placer.take(form)),
            None if self.is_wanted && !is_cropped => {
                placer.place(&Wish::new([Anchor { form: anchor, liked_side: DOWN, cost: 0.0 }], self.half))
            }
            None => None,
        }
    }

    /// The number, on a patch if an edge would strike it through.
    pub fn draw(self, at: Point, is_crossed: bool) -> impl Iterator<Item = Shape> {
        let is_strong = self.is_wanted || (!self.is_shy && self.node_radius >= ROOMY_RADIUS);
        let ink = if is_strong { Hue::Text } else { Hue::Muted };
        let patch = Shape::pill(at, 2.0 * self.half.x, 2.0 * self.half.y, Paint::filled(Hue::Surface.full()));
        is_crossed.then_some(patch).into_iter().chain([Shape::text(at, self.font, self.text, ink)])
    }
}
