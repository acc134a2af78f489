//! A puzzle or an example takes the board for a while. The reader's own work waits until they return.

use serde::{Deserialize, Serialize};

use super::adopt::Viewpoint;
use super::history::Work;
use crate::explain::{Mode, Overlay};
use crate::solver::mistakes::exposed;
use crate::solver::puzzle::puzzle;
use crate::tree::Tree;
use crate::widget::board::lone_case;
use crate::widget::state::Widget;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::widget) struct Detour {
    home: Work,
    /// The reader has changed the tree that is visiting, which makes it their work too.
    pub is_touched: bool,
}

impl Widget {
    pub(in crate::widget) fn quiz(&mut self) {
        let (tree, x) = puzzle(self.next_seed());
        self.visit(tree.value(x), tree, true);
    }

    /// Opens the smallest case that exposes a listed mistake.
    pub(in crate::widget) fn open_example(&mut self, index: usize) -> Option<()> {
        let exposures = exposed(self.tree()?, self.node(self.x())?);
        let (text, x) = exposures.get(index).filter(|_| !self.settings().fixed)?.mistake.smallest_case();
        self.visit(x, text.parse().ok()?, false);
        Some(())
    }

    fn visit(&mut self, x: i32, tree: Tree, predict: bool) {
        let home = self.take_home().unwrap_or_else(|| self.work());
        self.adopt(lone_case(tree), None, Viewpoint::Whole, |settings| {
            settings.start_at(Some(x));
            (settings.mode, settings.overlay, settings.predict) = (Mode::Regions, Overlay::None, predict);
        });
        self.detour = Some(Detour { home, is_touched: false });
    }

    pub(in crate::widget) fn end_quiz(&mut self) {
        self.end_detour();
        if self.settings().predict {
            self.choose_mode(self.settings().mode);
        }
    }

    pub(in crate::widget) fn end_detour(&mut self) {
        if let Some(home) = self.take_home() {
            self.resume(home, Viewpoint::Whole);
        }
    }

    /// The reader brings a new tree instead of returning, so undo is now the way home.
    pub(super) fn leave_detour(&mut self) {
        if let Some(Detour { home, .. }) = self.detour.take() {
            self.history.record(home);
        }
    }

    fn take_home(&mut self) -> Option<Work> {
        let Detour { home, is_touched } = self.detour.take()?;
        if is_touched {
            self.record();
        }
        Some(home)
    }
}
