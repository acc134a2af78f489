//! The filled shapes behind the nodes, and their outlines: soft areas, and wedges for folded subtrees.

use std::ops::RangeInclusive;

use super::camera::Camera;
use super::palette::Hue;
use super::shape::{Paint, Point, Shape, text_width};
use super::style::{Area, Fill, TreeStyle};
use super::viewport::Viewport;
use crate::draw::numbers::{Px, count};
use crate::tree::NodeId;

/// How far an area reaches beyond the centres of its nodes.
pub(super) fn margin(camera: &Camera, least_radius: f64) -> f64 {
    if !camera.is_small && camera.radius().is_none() {
        return 9.0;
    }
    let padding = ((camera.step.x - least_radius) * 0.7).min(least_radius * 0.6).clamp(3.0, 9.0);
    (least_radius + padding).min(camera.margin().x.min(camera.margin().y) - 2.0)
}

/// An area with a hole has three parts: what lies above the hole, and a flank on either side of it.
pub(super) fn outline(viewport: &Viewport, area: &Area) -> Vec<Silhouette> {
    let Viewport { tree, rows, .. } = viewport;
    let Some(hole) = area.hole else { return vec![Silhouette::of_subtree(viewport, area.top, rows)] };
    let (above, beside) = rows.split_at(rows.partition_point(|&row| row < tree.depth(hole)));
    let mut parts = vec![Silhouette::of_subtree(viewport, area.top, above)];
    let Some(&first_beside) = beside.first() else { return parts };

    let levels = viewport.layout.levels();
    let nodes = levels.within(first_beside, &viewport.tree.subtree(area.top));
    let (before, rest) = nodes.split_at(nodes.partition_point(|&node| node < hole));
    let after = &rest[rest.partition_point(|node| viewport.tree.subtree(hole).contains(node))..];
    for flank in [before, after] {
        let (Some(&first), Some(&last)) = (flank.first(), flank.last()) else { continue };
        let span = |&row| Span::between(viewport, levels.ancestor(first, row), levels.ancestor(last, row));
        let mut silhouette = Silhouette(Vec::from_iter(above.last().map(span)));
        silhouette.extend(viewport, &(first..=*viewport.tree.subtree(last).end()), beside);
        parts.push(silhouette);
    }
    parts
}

/// The area over a slightly larger one in the surface's colour, which keeps neighbours apart.
pub(super) fn fill(area: &Area, outline: &[Silhouette], margin: f64) -> [Shape; 2] {
    let d: String = outline.iter().map(Silhouette::path).collect();
    let (width, wash) = (2.0 * margin, Some(area.hue.wash()));
    [
        Shape::Path { d: d.clone(), paint: Paint::line(Hue::Surface, width + (0.5 * margin).min(5.0)) },
        Shape::Path { d, paint: Paint { fill: wash, stroke: wash, width, dashed: false } },
    ]
}

/// A folded subtree in its exact outline, and its count if there is room.
pub(super) fn wedge(viewport: &Viewport, style: &TreeStyle, top: NodeId) -> (Shape, Option<Shape>) {
    let silhouette = Silhouette::of_subtree(viewport, top, &viewport.rows);
    let d = silhouette.path();
    let node_style = (style.node)(top);
    let hue = if node_style.is_local { Hue::Line } else { node_style.hue };
    let fill = if node_style.is_local || node_style.fill == Fill::Hollow { hue.wash() } else { hue.tint() };
    let body = Shape::Path { d, paint: Paint { fill: Some(fill), ..Paint::line(hue, 0.8) } };

    let count = style.shows_counts.then(|| count_in(viewport, &silhouette, viewport.tree.subtree_size(top)));
    (body, count.flatten())
}

/// A number in full, or else in thousands, as near the middle of the visible outline as it fits.
fn count_in(viewport: &Viewport, silhouette: &Silhouette, number: u32) -> Option<Shape> {
    const SIZE: f64 = 10.0;
    let mut heights =
        silhouette.0.iter().map(|span| span.y).filter(|y| (0.0..viewport.camera.height()).contains(y));
    let (top, bottom) = (heights.clone().next()?, heights.next_back()?);
    let place = |text: &String, y: f64| {
        let (upper, lower) = (silhouette.span_at(y - 5.0, 0.0)?, silhouette.span_at(y + 5.0, 0.0)?);
        let (left, right) = (upper.left.max(lower.left), upper.right.min(lower.right));
        let at = Point { x: (left + right) / 2.0, y };
        (right - left >= text_width(text, SIZE) + 2.0).then(|| Shape::text(at, SIZE, text.clone(), Hue::Text))
    };
    let rounded = (number >= 1000).then(|| format!("{}k", (number + 500) / 1000));
    let mut texts = [count(number).to_string()].into_iter().chain(rounded);
    texts.find_map(|text| {
        [0.5, 0.65, 0.35, 0.8].iter().find_map(|share| place(&text, top + (bottom - top) * share))
    })
}

/// One row of an outline, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub y: f64,
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn between(viewport: &Viewport, first: NodeId, last: NodeId) -> Self {
        let (first, last) = (viewport.at(first), viewport.at(last));
        Self { y: first.y, left: viewport.keep_near(first.x), right: viewport.keep_near(last.x) }
    }
}

/// Spans from the top down.
#[derive(Clone, Debug, Default)]
pub(super) struct Silhouette(pub Vec<Span>);

impl Silhouette {
    /// The outline of a subtree.
    pub fn of_subtree(viewport: &Viewport, top: NodeId, rows: &[u32]) -> Self {
        let depth = viewport.tree.depth(top);
        let mut silhouette = Self::default();
        if rows.first().is_some_and(|&first| first <= depth) && viewport.rows.last() >= Some(&depth) {
            silhouette.0.push(Span::between(viewport, top, top));
        }
        let below = &rows[rows.partition_point(|&row| row <= depth)..];
        silhouette.extend(viewport, &viewport.tree.subtree(top), below);
        silhouette
    }

    /// Adds the nodes in a range of ids, row by row, until a row has none.
    pub fn extend(&mut self, viewport: &Viewport, ids: &RangeInclusive<NodeId>, rows: &[u32]) {
        for &depth in rows {
            let nodes = viewport.layout.levels().within(depth, ids);
            let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) else { break };
            self.0.push(Span::between(viewport, first, last));
        }
    }

    /// The outline as an SVG path: down the left side and up the right.
    fn path(&self) -> String {
        let down = self.0.iter().map(|span| (span.left, span.y));
        let up = self.0.iter().rev().map(|span| (span.right, span.y));
        let corners = Vec::from_iter(down.chain(up).map(|(x, y)| format!("{} {}", Px(x), Px(y))));
        if corners.is_empty() { String::new() } else { format!("M{}Z", corners.join("L")) }
    }

    /// The outline at any height, reaching `margin` above its first row and below its last.
    pub fn span_at(&self, y: f64, margin: f64) -> Option<Span> {
        let below = self.0.partition_point(|span| span.y < y);
        match (self.0[..below].last(), self.0.get(below)) {
            (Some(upper), Some(lower)) => {
                let blend = |from: f64, to: f64| from + (to - from) * (y - upper.y) / (lower.y - upper.y);
                Some(Span { y, left: blend(upper.left, lower.left), right: blend(upper.right, lower.right) })
            }
            (upper, lower) => upper.or(lower).copied().filter(|end| (end.y - y).abs() <= margin),
        }
    }
}
