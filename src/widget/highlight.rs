//! Which nodes stand out.

use super::settings::{Settings, items};
use crate::draw::scene::IsLit;
use crate::explain::Explanation;
use crate::solver::regions::Region;
use crate::tree::{Tree, UnknownNode};

/// The nodes that a highlight names, unless it names nothing that may be shown. A cue's outranks the settings'.
pub(super) fn highlight<'a>(
    explanation: &'a Explanation,
    settings: &Settings,
    cue: Option<&str>,
) -> Option<IsLit<'a>> {
    let (tree, x) = (explanation.tree(), explanation.x());
    let (mut regions, mut nodes) = (Vec::new(), Vec::new());
    for item in items(cue.or(settings.highlight.as_deref())?) {
        match item {
            "left" => regions.extend(x.map(|_| Region::Left)),
            "right" => regions.extend(x.map(|_| Region::Right)),
            "parent" => regions.extend(x.map(|_| Region::Parent)),
            "x" => nodes.extend(x),
            "best-y" if settings.is_asking() => {}
            "best-y" => nodes.extend(explanation.solution().and_then(|solution| solution.best_y)),
            value => nodes.extend(value.parse().ok().and_then(|value| tree.node(value).ok())),
        }
    }
    if regions.is_empty() && nodes.is_empty() {
        return None;
    }
    let region_of = move |node| Region::of(tree, x?, node);
    Some(Box::new(move |node| {
        nodes.contains(&node) || region_of(node).is_some_and(|it| regions.contains(&it))
    }))
}

/// The first value in `highlight` that is no node.
pub(super) fn unknown_highlight(tree: &Tree, settings: &Settings) -> Option<UnknownNode> {
    items(settings.highlight.as_deref()?).find_map(|item| tree.node(item.parse().ok()?).err())
}
