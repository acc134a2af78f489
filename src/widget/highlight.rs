//! Which nodes a highlight lights.

use super::settings::{Mark, Marks, Settings};
use crate::draw::IsLit;
use crate::explain::{Explanation, StateError};
use crate::solver::Region;
use crate::tree::Tree;

/// `None` if the marks name nothing that may be shown.
pub(super) fn highlight<'a>(
    explanation: &'a Explanation,
    settings: &Settings,
    marks: &Marks,
) -> Option<IsLit<'a>> {
    let (tree, x) = (explanation.tree(), explanation.x());
    let (mut regions, mut nodes) = (Vec::new(), Vec::new());
    for &mark in &marks.members {
        match mark {
            Mark::Region(region) => regions.extend(x.map(|_| Some(region))),
            Mark::X => nodes.extend(x),
            Mark::BestY if settings.is_asking() => {}
            Mark::BestY => nodes.extend(explanation.solution().and_then(|solution| solution.best_y)),
            Mark::Node(value) => nodes.extend(tree.node(value).ok()),
        }
    }
    if regions.is_empty() && nodes.is_empty() {
        return None;
    }
    let region_of = move |node| Region::of(tree, x?, node);
    Some(Box::new(move |node| nodes.contains(&node) || regions.contains(&region_of(node))))
}

/// The first value in `highlight` that is no node.
pub(super) fn unknown_highlight(tree: &Tree, settings: &Settings) -> Option<StateError> {
    let unknown = |mark: &Mark| if let Mark::Node(value) = *mark { tree.node(value).err() } else { None };
    settings.highlight.members.iter().find_map(unknown).map(StateError::from)
}
