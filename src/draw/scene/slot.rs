//! The empty places for children, shown while a tree is edited.

use super::capsule::Capsule;
use super::node_geometry::Body;
use super::palette::Hue;
use super::picture::Slot;
use super::scale::SLOT_RADIUS as RADIUS;
use super::shape::{Paint, Point, Shape};
use super::style::Slots;
use super::viewport::Viewport;
use crate::tree::Side;

/// Every slot if there is room for all, or else those of the selected node.
pub(super) fn offer(viewport: &Viewport, bodies: &[Body], wanted: Slots) -> Vec<Slot> {
    let Slots::Offered { selected } = wanted else { return Vec::new() };
    let Viewport { tree, camera, .. } = *viewport;
    let step = camera.step;
    let is_cropped = camera.can_zoom_out();
    let has_room = |body: &Body| step.y >= 2.0 * body.radius().max(RADIUS) + 1.4 * RADIUS;
    let room_for_all = step.x >= 2.6 * RADIUS && bodies.iter().all(has_room);
    let mut slots = Vec::new();
    for &Body { node, form, .. } in bodies.iter().filter(|body| room_for_all || Some(body.node) == selected) {
        let reach = form.half.y + RADIUS + 2.0;
        let below = if is_cropped { f64::MAX } else { camera.height() - form.centre.y - RADIUS - 1.0 };
        // At the foot of the window, slots make up for the missing height by standing wider.
        let y = (step.y * 0.5).max(reach).min(below);
        let x = (step.x * 0.42).max(RADIUS + 1.0).max((reach * reach - y * y).max(0.0).sqrt());
        for (side, x) in [(Side::Left, -x), (Side::Right, x)] {
            if tree.child(node, side).is_some() {
                continue;
            }
            let form = Capsule::disc(form.centre.moved(x, y), RADIUS);
            let at = if is_cropped { form } else { form.kept_within(camera.size, 1.0) }.centre;
            slots.push(Slot { value: tree.value(node), side, at });
        }
    }
    slots
}

pub(super) fn draw(slot: &Slot) -> [Shape; 2] {
    let outline = Shape::pill(slot.at, Point { x: RADIUS, y: RADIUS }, Paint::outlined(Hue::Muted, 1.0));
    [outline, Shape::text(slot.at, 13.0, "+".into(), Hue::Text)]
}
