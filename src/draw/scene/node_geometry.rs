//! Where each drawn node stands and how large it is. In a crowd, pinned nodes are made readable.

use super::capsule::Capsule;
use super::scale::{CORNER_REACH, LABELLED_RADIUS, LEGIBLE_RADIUS, PINNED_RADIUS};
use super::shape::{Between, Point, text_width};
use super::style::TreeStyle;
use super::viewport::Viewport;
use super::{scale, spacing};
use crate::tree::NodeId;

/// The size of a node that is to be read at a glance, but not to stand out.
const MODEST_RADIUS: f64 = 8.5;

/// A node's place and size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub node: NodeId,
    pub form: Capsule,
    /// It must be read but has no room to grow, so a larger copy stands near it.
    pub has_callout: bool,
}

impl Body {
    pub fn new(viewport: &Viewport, node: NodeId, radius: f64) -> Self {
        let value = viewport.tree.value(node);
        let font = if scale::characters(value) > 2 { font_size(radius) } else { None };
        let half_text = font.map_or(0.0, |size| text_width(&value.to_string(), size) / 2.0 + radius * 0.2);
        let form = Capsule { centre: viewport.at(node), half: Point { x: radius.max(half_text), y: radius } };
        Self { node, form, has_callout: false }
    }

    pub fn radius(self) -> f64 {
        self.form.half.y
    }
}

/// The size of the value in a node, if one fits.
pub(super) fn font_size(radius: f64) -> Option<f64> {
    (radius >= LABELLED_RADIUS)
        .then(|| (radius * 0.95).between(10.0, 16.0).max(radius * 0.73).min(radius * 1.25).floor())
}

/// The bodies of the drawn nodes from the back to the front, and the radius of the smallest before any grew.
pub(super) fn bodies(viewport: &Viewport, style: &TreeStyle) -> (Vec<Body>, f64) {
    let Viewport { tree, layout, camera, .. } = *viewport;
    let by_depth = camera.is_small.then(|| spacing::radii(tree, layout, camera));
    let radius = |node| match &by_depth {
        Some(radii) => radii[tree.depth(node) as usize],
        None => camera.radius().unwrap_or_else(|| radius_in_crowd(viewport, node)),
    };
    let mut bodies =
        Vec::from_iter(viewport.nodes.iter().map(|&node| Body::new(viewport, node, radius(node))));
    let least_radius = bodies.iter().map(|body| body.radius()).reduce(f64::min).unwrap_or_default();
    let mut raised: Vec<Capsule> = Vec::new();
    for &node in viewport.pinned.iter().chain(&style.pointed) {
        let Some(index) = bodies.iter().position(|body| body.node == node) else { continue };
        if camera.is_small {
            bodies[index] = readable(viewport, &bodies, bodies[index], style);
        } else if camera.radius().is_none() {
            // In a large tree a node may cover dots, though not another that was raised.
            let body = Body::new(viewport, node, PINNED_RADIUS);
            if style.pointed.contains(&node) || raised.iter().all(|other| other.gap(body.form) > 0.0) {
                bodies.remove(index);
                bodies.push(body);
                raised.push(body.form);
            }
        }
    }
    (bodies, least_radius)
}

/// In a small tree a node covers nothing. It grows if there is room, or else gets a callout.
fn readable(viewport: &Viewport, bodies: &[Body], old: Body, style: &TreeStyle) -> Body {
    let Viewport { tree, camera, .. } = *viewport;
    let has_room = |form: &Capsule| {
        let corners = |other: &Body| (CORNER_REACH - 1.0) * (form.half.y + other.radius());
        (camera.can_zoom_out() || form.is_within(camera.size))
            && bodies.iter().all(|other| other.node == old.node || other.form.gap(*form) >= corners(other))
    };
    let is_neighbour = style.centre.is_some_and(|centre| tree.neighbours(centre).contains(&Some(old.node)));
    let radii = [PINNED_RADIUS, MODEST_RADIUS, LEGIBLE_RADIUS].into_iter().skip(usize::from(is_neighbour));
    let mut larger = radii.filter(|&it| it > old.radius()).map(|it| Body::new(viewport, old.node, it).form);
    let form = larger.find(has_room).unwrap_or(old.form);
    let least = if style.pointed.contains(&old.node) { MODEST_RADIUS } else { LABELLED_RADIUS };
    Body { form, has_callout: form.half.y < least, ..old }
}

/// In a large tree whose nodes cannot all be legible, each is as large as its neighbours on the level allow.
fn radius_in_crowd(viewport: &Viewport, node: NodeId) -> f64 {
    let room = viewport.room_in_row(node);
    let row = viewport.camera.step.y;
    let stretch = scale::stretch(scale::characters(viewport.tree.value(node)));
    let labelled = scale::radius_within(room / 2.0 / stretch).min(viewport.camera.metrics.radius_in_row(row));
    if labelled >= LEGIBLE_RADIUS {
        labelled.min(PINNED_RADIUS)
    } else {
        (0.36 * room.min(row * f64::from(viewport.stride))).between(1.5, 3.5)
    }
}
