//! Takes x out of a small tree: how far each node moves, so that the three regions stand clear of each other.
//!
//! The parent side stays. x sinks, and its two subtrees sink further and move outward. If they would then
//! touch the parent side, all three take the shortest way aside or further down.

use crate::tree::{NodeId, Tree};

/// How far x sinks below its row, and its subtrees below x, in rows.
const SINK: f64 = 0.55;
/// The least distance between nodes of different pieces that are within a row of each other, in columns.
const CLEARANCE: f64 = 3.0;
/// A row is about this many columns high.
const ROW: f64 = 2.5;

/// The offset of each node, in columns and rows.
pub(super) fn offsets(tree: &Tree, columns: &[i32], x: NodeId) -> Vec<[f64; 2]> {
    let [_, right] = tree.children(x);
    let outward = |node: NodeId| match right {
        _ if node == x => [0.0, SINK],
        Some(right) if node >= right => [1.0, 2.0 * SINK],
        _ => [-1.0, 2.0 * SINK],
    };
    let is_moved = |node: &NodeId| tree.subtree(x).contains(node);
    let place = |node: NodeId| [f64::from(columns[node.index()]), f64::from(tree.depth(node))];

    // The shortest move aside that clears the parent side after sinking this many more rows, if there is one.
    let aside = |rows: f64| {
        let mut least = f64::MIN;
        let mut most = f64::MAX;
        for moved in tree.preorder().filter(is_moved) {
            let [column, row] = place(moved);
            let [across, down] = outward(moved);
            for other in tree.preorder().filter(|other| !is_moved(other)) {
                let [other_column, other_row] = place(other);
                let gap = other_column - (column + across);
                if (other_row - (row + down + rows)).abs() > 1.2 {
                    continue;
                } else if other < x {
                    least = least.max(gap + CLEARANCE);
                } else {
                    most = most.min(gap - CLEARANCE);
                }
            }
        }
        (least <= most).then(|| [least.max(0.0).min(most), rows])
    };
    let cost = |[columns, rows]: &[f64; 2]| columns.abs() + ROW * rows;
    let moves = (0..=tree.height() + 1).filter_map(|rows| aside(f64::from(rows)));
    let [across, down] = moves.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default();

    let offset =
        |node| if is_moved(&node) { [outward(node)[0] + across, outward(node)[1] + down] } else { [0.0; 2] };
    tree.preorder().map(offset).collect()
}
