//! Puts a view together. Nothing here changes the widget.

use std::rc::Rc;

use strum::VariantArray;

use super::types::{Effects, Offers, SolutionView, TreeFacts, View};
use crate::explain::{Attention, Mode, Report};
use crate::widget::action::Command;
use crate::widget::board::stored_notation;
use crate::widget::editor::DetourKind;
use crate::widget::settings::{Control, Layer, Settings};
use crate::widget::state::{HintStage, TreeText, Widget};

/// Replaying or editing more nodes than this can take a quarter of a second on a slow device.
const SLOW_NODES: u32 = 200_000;

impl Widget {
    pub fn view(&self, report: Option<Report>, settings: &Settings, effects: Effects) -> View {
        let board = self.board.as_ref().filter(|_| self.window.is_some());
        let picture = board.map(|board| Rc::new(board.diagram.picture(self.attention(), self.lit_nodes())));
        let mut allowed = Command::VARIANTS.to_vec();
        allowed
            .retain(|&it| self.allows(it, report.as_ref().map(|report| &report.panel), picture.as_deref()));
        View {
            settings: (self.last_view.settings.as_ref() != Some(settings)).then(|| settings.clone()),
            tree: self.tree_facts(),
            solution: self.explanation().and_then(|it| Some(SolutionView::new(it.tree(), it.solution()?))),
            offers: self.offers(&allowed),
            detour: self.editor.detour(),
            allowed,
            picture,
            cursor: self.interaction.cursor.filter(|_| self.node(self.interaction.cursor).is_some()),
            panel: report.and_then(|report| self.panel_view(report)),
            editor: settings.offers_editor().then(|| self.editor_view()),
            messages: self.messages(),
            announcement: self.last_view.announcement.clone(),
            timer: self
                .run
                .timer(self.editor.text_box.error_deferred, self.transient.replayed_moves.is_some()),
            effects,
        }
    }

    pub fn attention(&self) -> Attention {
        let hinted = if let HintStage::Node(value) = self.transient.hint { Some(value) } else { None };
        let [cursor, hovered, hinted] =
            [self.interaction.cursor, self.transient.hovered, hinted].map(|it| self.node(it));
        Attention { cursor, hovered, hinted, is_editing: self.editor.is_editing }
    }

    fn tree_facts(&self) -> TreeFacts {
        let (settings, tree) = (self.settings(), self.tree());
        let (size, height) = tree.map_or((0, 0), |tree| (tree.size(), tree.height()));
        let notation =
            tree.filter(|_| self.tree_text != TreeText::Wrong).map_or(settings.notation, stored_notation);
        let is_costly = settings.mode == Mode::Play || settings.predict || self.editor.is_editing;
        TreeFacts { id: self.tree_id, size, height, notation, is_slow: is_costly && size > SLOW_NODES }
    }

    fn offers(&self, allowed: &[Command]) -> Offers {
        let settings = self.settings();
        let panel = settings.shows(Layer::Panel);
        Offers {
            panel,
            modes: panel && settings.controls.contains(Control::Modes),
            overlay: settings.offers_overlay(),
            picking: !settings.fixed || settings.predict || settings.mode == Mode::Play,
            way_back: self.editor.detour() == Some(DetourKind::Case) && !allowed.contains(&Command::EndQuiz),
        }
    }
}
