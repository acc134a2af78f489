//! Where each drawn node stands and how large it is. In a crowd, those that matter are made readable.

use super::capsule::Capsule;
use super::scale::{self, CORNER_REACH, LABELLED_RADIUS, LEGIBLE_RADIUS, PINNED_RADIUS};
use super::shape::{Point, text_width};
use super::spacing;
use super::visible::Viewport;
use crate::tree::{NodeId, Side};

/// The furthest that a node is moved to make room for its label.
const LONGEST_NUDGE: i32 = 16;
/// The size of a node that is to be read at a glance, but not to stand out.
const MODEST_RADIUS: f64 = 8.5;

/// The nodes that must be readable however crowded the picture is, beside the pinned ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Emphasis {
    /// The node that the picture is about. It and its neighbours may be nudged out of the crowd.
    pub centre: Option<NodeId>,
    /// What the reader points at, which must not move from under the pointer.
    pub pointed: Vec<NodeId>,
}

/// A node's place and size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub node: NodeId,
    pub form: Capsule,
    /// Whether it is pinned or emphasised.
    pub matters: bool,
    /// It matters but has no room to grow, so a larger copy stands near it.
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
        Self { node, form, matters: false, has_callout: false }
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
pub(super) struct Bodies {
    pub all: Vec<Body>,
    /// The radius of the smallest, before any grew.
    pub least_radius: f64,
}

impl Bodies {
    pub fn new(viewport: &Viewport, nodes: &[NodeId], emphasis: &Emphasis) -> Self {
        let Viewport { tree, layout, camera, .. } = *viewport;
        let shared = camera.radius().filter(|_| !camera.is_spread());
        let by_depth =
            (shared.is_none() && camera.draws_every_node()).then(|| spacing::radii(tree, layout, camera));
        let radius = |node| match (shared, &by_depth) {
            (Some(radius), _) => radius,
            (None, Some(radii)) => radii[tree.depth(node) as usize],
            (None, None) => radius_in_crowd(viewport, node),
        };
        let all: Vec<Body> = nodes.iter().map(|&node| Body::new(viewport, node, radius(node))).collect();
        let least_radius = all.iter().map(|body| body.radius()).reduce(f64::min).unwrap_or_default();
        let mut bodies = Self { all, least_radius };

        for &node in viewport.pinned.iter().chain(&emphasis.pointed) {
            let Some(index) = bodies.index(node) else { continue };
            let is_pointed = emphasis.pointed.contains(&node);
            if camera.draws_every_node() {
                bodies.make_readable(viewport, index, emphasis.centre, is_pointed);
            } else if shared.is_none() {
                bodies.raise(viewport, index, is_pointed);
            } else {
                bodies.all[index].matters = true;
            }
        }
        bodies
    }

    pub fn index(&self, node: NodeId) -> Option<usize> {
        self.all.iter().position(|body| body.node == node)
    }

    /// In a large tree a node may cover dots, though not another node that matters.
    fn raise(&mut self, viewport: &Viewport, index: usize, is_pointed: bool) {
        let raised = Body { matters: true, ..Body::new(viewport, self.all[index].node, PINNED_RADIUS) };
        if is_pointed || self.all.iter().all(|other| !other.matters || other.form.gap(raised.form) > 0.0) {
            self.all.remove(index);
            self.all.push(raised);
        }
    }

    /// In a small tree a node covers nothing. It grows where it is, or a little aside, or gets a callout.
    fn make_readable(&mut self, viewport: &Viewport, index: usize, centre: Option<NodeId>, is_pointed: bool) {
        let old = self.all[index];
        if old.matters {
            return;
        }
        let is_neighbour =
            centre.is_some_and(|centre| viewport.tree.neighbours(centre).contains(&Some(old.node)));
        let radii: &[f64] = if is_neighbour {
            &[MODEST_RADIUS, LEGIBLE_RADIUS]
        } else {
            &[PINNED_RADIUS, MODEST_RADIUS, LEGIBLE_RADIUS]
        };
        let forms = || {
            let larger = radii.iter().filter(|&&radius| radius > old.radius());
            larger.map(|&radius| Body::new(viewport, old.node, radius).form)
        };
        let may_move = (is_neighbour || centre == Some(old.node)) && old.radius() < LABELLED_RADIUS;
        let form = forms()
            .find(|&form| self.has_room(viewport, old.node, form))
            .or_else(|| forms().filter(|_| may_move).find_map(|form| self.nudged(viewport, old.node, form)))
            .unwrap_or(old.form);
        let has_callout = form.half.y < if is_pointed { MODEST_RADIUS } else { LABELLED_RADIUS };
        self.all[index] = Body { form, matters: true, has_callout, ..old };
    }

    /// The nearest place with room from which the node's edges still run the same ways.
    fn nudged(&self, viewport: &Viewport, node: NodeId, form: Capsule) -> Option<Capsule> {
        // A node must stay nearer to its own row than the next row is.
        if viewport.camera.step().y <= f64::from(LONGEST_NUDGE) {
            return None;
        }
        let shifts = || (-LONGEST_NUDGE..=LONGEST_NUDGE).rev().step_by(2).map(f64::from);
        let distance = |moved: &Capsule| moved.centre.distance(form.centre);
        let mut places: Vec<Capsule> = shifts()
            .flat_map(|y| shifts().map(move |x| Capsule { centre: form.centre.moved(x, y), ..form }))
            .filter(|moved| distance(moved) <= f64::from(LONGEST_NUDGE))
            .collect();
        places.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        places
            .into_iter()
            .find(|&moved| self.keeps_sides(viewport, node, moved) && self.has_room(viewport, node, moved))
    }

    fn keeps_sides(&self, viewport: &Viewport, node: NodeId, form: Capsule) -> bool {
        let tree = viewport.tree;
        // A small tree's bodies are in preorder.
        let at =
            |other: NodeId| if other == node { form.centre } else { self.all[other.index()].form.centre };
        let mut lower_ends = tree.children(node).into_iter().flatten().chain([node]);
        lower_ends.all(|lower| {
            let Some(upper) = tree.parent(lower) else { return true };
            let outward = if tree.side(lower) == Some(Side::Left) { -1.0 } else { 1.0 };
            // A sibling may need the other half of the room under the parent.
            let has_sibling = lower == node && tree.children(upper).iter().all(Option::is_some);
            let least = if has_sibling { form.half.x * CORNER_REACH } else { 1.0 };
            (at(lower).x - at(upper).x) * outward >= least && at(lower).y - at(upper).y >= form.half.y
        })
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
    let labelled = scale::radius_within(room / 2.0 / stretch).min(viewport.camera.needs().radius_in_row(row));
    if labelled >= LEGIBLE_RADIUS {
        labelled.min(PINNED_RADIUS)
    } else {
        (0.36 * room.min(row * f64::from(viewport.stride))).clamp(1.5, 3.5)
    }
}
