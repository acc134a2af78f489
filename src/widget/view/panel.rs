//! What stands beside the picture.

use std::sync::LazyLock;

use super::types::PanelView;
use crate::draw::IsLit;

use crate::explain::{self, Panel, Report, Sentence};
use crate::solver::Region;
use crate::widget::action::Pointed;
use crate::widget::export::{current_moment, neutral_title};
use crate::widget::highlight::highlight;
use crate::widget::state::{HintStage, Widget};

/// Games on small complete trees, found once by playing them. The next size would take a visible pause.
static GROWTH: LazyLock<Vec<(u32, f64)>> =
    LazyLock::new(|| (3..=13).step_by(2).filter_map(|n| Some((n, explain::growth(n)? as f64))).collect());

impl Widget {
    pub(super) fn panel_view(&self, mut report: Report) -> Option<PanelView> {
        let (explanation, settings) = (self.explanation()?, self.settings());
        if let Some(detail) = self.transient.rejection.clone().or_else(|| self.other_detail(&report.panel)) {
            report.detail = detail;
        }
        if let Some(description) = neutral_title(explanation, settings) {
            (report.headline, report.detail, report.answer) = (description, String::new(), None);
        } else if settings.fixed && report.panel == Panel::Waiting {
            report.headline = self.lang().say(&[Sentence::NoX]);
        }
        let lit_region = match self.transient.pointed {
            Some(Pointed::Region(index)) => Some(index),
            _ => self.transient.hovered_region,
        };
        let notice = match self.transient.has_left_quiz {
            true => Some(Sentence::QuizEnded),
            false => self.interaction.text_lacks_x.then(|| Sentence::TextHasNoX(self.x())),
        };
        Some(PanelView {
            notice: notice.map(|notice| self.lang().say(&[notice])),
            is_rejection: self.transient.rejection.is_some(),
            has_idea: self.transient.hint != HintStage::None,
            shows_forecast: matches!(report.panel, Panel::Play { can_play_out, turn, .. } if can_play_out || turn.is_none()),
            is_running: self.run.is_running,
            lit_region,
            step: self.shown_step(),
            speed: self.run.speed,
            moment: current_moment(explanation, settings),
            mistakes: self.mistakes(),
            growth: if matches!(report.panel, Panel::Search { .. }) { GROWTH.clone() } else { Vec::new() },
            report,
        })
    }

    /// What the reader should hear instead of the report's own detail.
    pub fn other_detail(&self, panel: &Panel) -> Option<String> {
        let lang = self.lang();
        match (panel, self.transient.hint) {
            (Panel::Play { hint: Some(hint), .. }, HintStage::Idea) => Some(hint.idea.into()),
            (Panel::Play { hint: Some(hint), .. }, HintStage::Node(node)) => {
                Some(lang.paragraph(&[hint.idea, &lang.say(&[Sentence::Take(node)])]))
            }
            (&Panel::Search { games, is_done: false, .. }, _) if games > 0.0 && !self.run.is_running => {
                Some(lang.say(&[Sentence::Stopped(games as u64)]))
            }
            _ => None,
        }
    }

    /// What the reader points at in the panel, or else what the host highlights.
    pub fn lit_nodes(&self) -> Option<IsLit<'_>> {
        let explanation = self.explanation()?;
        let tree = explanation.tree();
        let marks = self.interaction.cue.as_ref().unwrap_or(&self.settings().highlight);
        match self.transient.pointed.zip(explanation.x()) {
            Some((Pointed::Region(index), x)) => {
                let region = *Region::ALL.get(index)?;
                Some(Box::new(move |node| Region::of(tree, x, node) == Some(region)))
            }
            // A preview has other regions than those that the highlight is about.
            None if self.previews(self.transient.hovered) => None,
            _ => self.miscounted_nodes().or_else(|| highlight(explanation, self.settings(), marks)),
        }
    }
}
