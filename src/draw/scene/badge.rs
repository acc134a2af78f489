//! The number under a node. In a crowded picture it is left out where it has no room; the colour still shows.

use super::capsule::Capsule;
use super::palette::Hue;
use super::placer::{Anchor, DOWN, LEFT, Placement, Placer, RIGHT, Request};
use super::scale::{BADGE_ROOM, CORNER_REACH, CROWD, LABELLED_RADIUS, LEGIBLE_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::viewport::Viewport;
use crate::tree::NodeId;

/// Nodes this large have room for numbers at full strength.
const ROOMY_RADIUS: f64 = 12.0;

pub(super) struct Badge {
    text: String,
    font: f64,
    half: Point,
    node_radius: f64,
    /// Its node is pinned or pointed at, so it always shows.
    is_required: bool,
    /// The picture is crowded, so it shows only where it is clear of everything.
    is_optional: bool,
}

impl Badge {
    pub fn new(viewport: &Viewport, number: u32, node_radius: f64, is_required: bool) -> Self {
        let (text, font) = (number.to_string(), (node_radius * 0.7).clamp(10.0, 13.0).floor());
        let y = font / 2.0 + 1.0;
        let half = Point { x: (text_width(&text, font) / 2.0 + 2.0).max(y), y };
        let is_tight =
            node_radius < ROOMY_RADIUS || viewport.camera.step().y < 2.0 * node_radius + BADGE_ROOM;
        let is_optional =
            !is_required && is_tight && viewport.camera.draws_every_node() && viewport.tree.size() > CROWD;
        Self { text, font, half, node_radius, is_required, is_optional }
    }

    /// Under the node's `rim`, or else away from its only child. Failing both, anywhere near `anchor`.
    pub fn place(
        &self,
        viewport: &Viewport,
        placer: &mut Placer,
        node: NodeId,
        rim: Capsule,
        anchor: Capsule,
    ) -> Option<Placement> {
        let Viewport { tree, camera, .. } = *viewport;
        if self.node_radius < if self.is_required { LABELLED_RADIUS } else { LEGIBLE_RADIUS } {
            return None;
        }
        let is_optional = self.is_optional;
        if is_optional && viewport.room_in_row(node) < 2.0 * self.half.x + 10.0 {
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
                && placer.is_free(form, if is_optional { 6.0 } else { 0.0 }, rim.centre)
                && !(is_optional && placer.is_on_edge(form))
        };
        // Between two steep edges there is more room further down.
        let lower = [4.0, 8.0].map(|gap| (DOWN, gap)).into_iter().filter(|_| is_optional && sides.len() == 1);
        let corner = (CORNER_REACH - 1.0) * self.node_radius;
        let tries = sides.iter().map(|&side| (side, if side == DOWN { 0.0 } else { corner })).chain(lower);
        match tries.map(|(side, gap)| rim.beside(self.half, side, gap)).find(has_room) {
            Some(form) => Some(placer.take(form)),
            None if self.is_required && !is_cropped => placer
                .place(&Request::new([Anchor { form: anchor, preferred_side: DOWN, cost: 0.0 }], self.half)),
            None => None,
        }
    }

    /// The number, on a patch if an edge would strike it through.
    pub fn draw(self, at: Point, is_crossed: bool) -> impl Iterator<Item = Shape> {
        let is_strong = self.is_required || (!self.is_optional && self.node_radius >= ROOMY_RADIUS);
        let ink = if is_strong { Hue::Text } else { Hue::Muted };
        let patch = Shape::pill(at, 2.0 * self.half.x, 2.0 * self.half.y, Paint::filled(Hue::Surface.full()));
        is_crossed.then_some(patch).into_iter().chain([Shape::text(at, self.font, self.text, ink)])
    }
}
