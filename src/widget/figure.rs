//! What the settings make of an explanation, on screen and in a file alike.

use super::settings::{Layer, Mark, Marks, Settings};
use crate::draw::IsLit;
use crate::explain::debugger::{Moment, moment};
use crate::explain::{Explanation, Sentence, StateError};
use crate::tree::{Region, Tree};

impl Settings {
    /// `None` if the marks name nothing that may be shown.
    pub(super) fn lit_by<'a>(&self, marks: &Marks, explanation: &'a Explanation) -> Option<IsLit<'a>> {
        let tree = explanation.tree();
        let x = explanation.x();
        let mut regions = Vec::new();
        let mut nodes = Vec::new();
        for &mark in &marks.members {
            match mark {
                Mark::Region(_) if x.is_none() => {}
                Mark::Region(region) => regions.push(Some(region)),
                Mark::X => nodes.extend(x),
                Mark::BestY if explanation.hides_answer() => {}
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
    pub(super) fn unknown_highlight(&self, tree: &Tree) -> Option<StateError> {
        let unknown = |mark: &Mark| if let Mark::Node(value) = *mark { tree.node(value).err() } else { None };
        self.highlight.members.iter().find_map(unknown).map(StateError::from)
    }

    /// A title without the verdict, for a figure whose panel and picture both hide it.
    pub(super) fn neutral_title(&self, explanation: &Explanation) -> Option<String> {
        let layers = self.presenter().layers;
        let n = explanation.tree().size();
        let is_told = self.shows(Layer::Panel) || self.predict || (layers.counts && layers.best_y);
        let x = if layers.x { explanation.state().x } else { None };
        (!is_told).then(|| self.lang.say(&[Sentence::Bare { n, x }]))
    }

    /// The listing at the explanation's step, if it is in the steps mode.
    pub(super) fn moment(&self, explanation: &Explanation) -> Option<Moment> {
        let (trace, x) = explanation.trace().zip(explanation.x())?;
        Some(moment(explanation.tree(), x, &trace, explanation.state().step, self.code))
    }
}
