//! The empty places for children, shown while a tree is edited.

use super::capsule::Capsule;
use super::node_geometry::Body;
use super::palette::Hue;
use super::picture::Slot;
use super::scale::SLOT_RADIUS;
use super::shape::{Paint, Point, Shape};
use super::style::Slots;
use super::viewport::Viewport;
use crate::tree::Side;

/// Every slot if there is room for all, or else those of the selected node.
pub(super) fn offer(viewport: &Viewport, bodies: &[Body], wanted: Slots) -> Vec<Slot> {
    let Slots::Offered { selected } = wanted else { return Vec::new() };
    let (step, window) = (viewport.camera.step(), viewport.camera.size());
    let has_room = |body: &Body| {
        step.x >= 2.6 * SLOT_RADIUS && step.y >= 2.0 * body.radius().max(SLOT_RADIUS) + 1.4 * SLOT_RADIUS
    };
    let room_for_all = bodies.iter().all(has_room);
    let mut slots = Vec::new();
    for body in bodies.iter().filter(|body| room_for_all || Some(body.node) == selected) {
        let reach = body.radius() + SLOT_RADIUS + 2.0;
        let below = if viewport.camera.can_zoom_out() {
            f64::MAX
        } else {
            window.y - body.form.centre.y - SLOT_RADIUS - 1.0
        };
        // At the foot of the window, slots make up for the missing height by standing wider.
        let y = (step.y * 0.5).max(reach).min(below);
        let offset = Point {
            x: (step.x * 0.42).max(SLOT_RADIUS + 1.0).max((reach * reach - y * y).max(0.0).sqrt()),
            y,
        };
        for (side, direction) in [(Side::Left, -1.0), (Side::Right, 1.0)] {
            if viewport.tree.child(body.node, side).is_none() {
                let form = Capsule::disc(body.form.centre.moved(direction * offset.x, offset.y), SLOT_RADIUS);
                let at =
                    if viewport.camera.can_zoom_out() { form } else { form.kept_within(window, 1.0) }.centre;
                slots.push(Slot { value: viewport.tree.value(body.node), is_left: side == Side::Left, at });
            }
        }
    }
    slots
}

pub(super) fn draw(slot: &Slot) -> [Shape; 2] {
    let outline = Paint { fill: Some(Hue::Surface.full()), ..Paint::line(Hue::Muted, 1.0) };
    [
        Shape::pill(slot.at, 2.0 * SLOT_RADIUS, 2.0 * SLOT_RADIUS, outline),
        Shape::text(slot.at, 13.0, "+".into(), Hue::Text),
    ]
}
