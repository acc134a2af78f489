//! Where each drawn node stands and how large it is. In a crowd, pinned nodes are made readable.

use super::capsule::Capsule;
use super::scale::{CORNER_REACH, LABELLED_RADIUS, LEGIBLE_RADIUS, PINNED_RADIUS};
use super::shape::{Point, text_width};
use super::style::TreeStyle;
use super::viewport::Viewport;
use super::{fit, scale};
use crate::tree::NodeId;

/// The size of a node that is to be read at a glance, but not to stand out.
const MODEST_RADIUS: f64 = 8.5;

/// A node's place and size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub node: NodeId,
    pub form: Capsule,
    /// Whether it is pinned or emphasised.
    pub is_important: bool,
    /// It is important but has no room to grow, so a larger copy stands near it.
    pub has_callout: bool,
}

impl Body {
    pub fn new(viewport: &Viewport, node: NodeId, radius: f64) -> Self {
        let value = viewport.tree.value(node);
        let half_text = match font_size(radius) {
            Some(size) if scale::characters(value) > 2 => {
                text_width(&value.to_string(), size) / 2.0 + radius * 0.2
            }
            _ => 0.0,
        };
        let form = Capsule { centre: viewport.at(node), half: Point { x: radius.max(half_text), y: radius } };
        Self { node, form, is_important: false, has_callout: false }
    }

    pub fn radius(self) -> f64 {
        self.form.half.y
    }
}

/// The size of the value in a node, if one fits.
pub(super) fn font_size(radius: f64) -> Option<f64> {
    (radius >= LABELLED_RADIUS)
        .then(|| (radius * 0.95).clamp(10.0, 16.0).max(radius * 0.73).min(radius * 1.25).floor())
}

/// The bodies of the drawn nodes, from the back to the front.
pub(super) struct NodeGeometry {
    pub all: Vec<Body>,
    /// The radius of the smallest, before any grew.
    pub least_radius: f64,
}

impl NodeGeometry {
    pub fn new(viewport: &Viewport, nodes: &[NodeId], style: &TreeStyle) -> Self {
        let Viewport { tree, layout, camera, .. } = *viewport;
        let shared = camera.radius().filter(|_| !camera.draws_every_node());
        let by_depth = camera.draws_every_node().then(|| fit::radii(tree, layout, camera));
        let radius = |node| match (shared, &by_depth) {
            (Some(radius), _) => radius,
            (None, Some(radii)) => radii[tree.depth(node) as usize],
            (None, None) => radius_in_crowd(viewport, node),
        };
        let all: Vec<Body> = nodes.iter().map(|&node| Body::new(viewport, node, radius(node))).collect();
        let least_radius = all.iter().map(|body| body.radius()).reduce(f64::min).unwrap_or_default();
        let mut bodies = Self { all, least_radius };

        for &node in viewport.pinned.iter().chain(&style.pointed) {
            let Some(index) = bodies.index(node) else { continue };
            if camera.draws_every_node() {
                bodies.make_readable(viewport, index, style);
            } else if shared.is_none() {
                bodies.raise(viewport, index, style.pointed.contains(&node));
            }
        }
        bodies
    }

    pub fn index(&self, node: NodeId) -> Option<usize> {
        self.all.iter().position(|body| body.node == node)
    }

    /// In a large tree a node may cover dots, though not another important node.
    fn raise(&mut self, viewport: &Viewport, index: usize, is_pointed: bool) {
        let raised = Body { is_important: true, ..Body::new(viewport, self.all[index].node, PINNED_RADIUS) };
        if is_pointed || self.all.iter().all(|other| !other.is_important || other.form.gap(raised.form) > 0.0)
        {
            self.all.remove(index);
            self.all.push(raised);
        }
    }

    /// In a small tree a node covers nothing. It grows if there is room, or else gets a callout.
    fn make_readable(&mut self, viewport: &Viewport, index: usize, style: &TreeStyle) {
        let old = self.all[index];
        let is_neighbour =
            style.centre.is_some_and(|centre| viewport.tree.neighbours(centre).contains(&Some(old.node)));
        let radii =
            [PINNED_RADIUS, MODEST_RADIUS, LEGIBLE_RADIUS].into_iter().skip(usize::from(is_neighbour));
        let mut larger = radii
            .filter(|&radius| radius > old.radius())
            .map(|radius| Body::new(viewport, old.node, radius).form);
        let form = larger.find(|&form| self.has_room(viewport, old.node, form)).unwrap_or(old.form);
        let least = if style.pointed.contains(&old.node) { MODEST_RADIUS } else { LABELLED_RADIUS };
        self.all[index] = Body { form, is_important: true, has_callout: form.half.y < least, ..old };
    }

    fn has_room(&self, viewport: &Viewport, node: NodeId, form: Capsule) -> bool {
        let corners = |other: &Body| (CORNER_REACH - 1.0) * (form.half.y + other.radius());
        (viewport.camera.can_zoom_out() || form.is_within(viewport.camera.size()))
            && self.all.iter().all(|other| other.node == node || other.form.gap(form) >= corners(other))
    }
}

/// In a large tree whose nodes cannot all be legible, each is as large as its neighbours on the level allow.
fn radius_in_crowd(viewport: &Viewport, node: NodeId) -> f64 {
    let room = viewport.room_in_row(node);
    let row = viewport.camera.step().y;
    let stretch = scale::stretch(scale::characters(viewport.tree.value(node)));
    let labelled =
        scale::radius_within(room / 2.0 / stretch).min(viewport.camera.metrics().radius_in_row(row));
    if labelled >= LEGIBLE_RADIUS {
        labelled.min(PINNED_RADIUS)
    } else {
        (0.36 * room.min(row * f64::from(viewport.stride))).clamp(1.5, 3.5)
    }
}
