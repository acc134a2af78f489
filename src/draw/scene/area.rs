//! The filled shapes behind the nodes: soft areas, and wedges for folded subtrees.

use super::camera::Camera;
use super::palette::Hue;
use super::shape::{Between, Paint, Point, Shape, text_width};
use super::silhouette::{Silhouette, Span};
use super::style::{Area, Fill, TreeStyle};
use super::viewport::Viewport;
use crate::draw::numbers::count;
use crate::tree::NodeId;

/// How far an area reaches beyond the centres of its nodes.
pub(super) fn margin(camera: &Camera, least_radius: f64) -> f64 {
    if !camera.is_small && camera.radius().is_none() {
        return 9.0;
    }
    let padding = ((camera.step.x - least_radius) * 0.7).min(least_radius * 0.6).between(3.0, 9.0);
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
    let width = 2.0 * margin;
    let wash = Some(area.hue.wash());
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
    let top = heights.clone().next()?;
    let bottom = heights.next_back()?;
    let place = |text: &String, y: f64| {
        let upper = silhouette.span_at(y - 5.0, 0.0)?;
        let lower = silhouette.span_at(y + 5.0, 0.0)?;
        let left = upper.left.max(lower.left);
        let right = upper.right.min(lower.right);
        let at = Point { x: (left + right) / 2.0, y };
        (right - left >= text_width(text, SIZE) + 2.0).then(|| Shape::text(at, SIZE, text.clone(), Hue::Text))
    };
    let rounded = (number >= 1000).then(|| format!("{}k", (number + 500) / 1000));
    let mut texts = [count(number).to_string()].into_iter().chain(rounded);
    texts.find_map(|text| {
        [0.5, 0.65, 0.35, 0.8].iter().find_map(|share| place(&text, top + (bottom - top) * share))
    })
}
