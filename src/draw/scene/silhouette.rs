//! The outline of a set of nodes, row by row.

use std::ops::RangeInclusive;

use super::viewport::Viewport;
use crate::draw::Px;
use crate::tree::NodeId;

/// One row of an outline, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub y: f64,
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn between(viewport: &Viewport, first: NodeId, last: NodeId) -> Self {
        let first = viewport.at(first);
        let last = viewport.at(last);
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
    pub fn path(&self) -> String {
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
