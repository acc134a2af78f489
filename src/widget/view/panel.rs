//! What stands beside the picture.

use std::sync::LazyLock;

use super::types::{Call, Debugger, PanelView};
use crate::draw::IsLit;
use crate::explain::debugger::{CallFrame, Moment};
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
            report.headline = self.words().sentence(Sentence::NoX);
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
            notice: notice.map(|notice| self.words().sentence(notice)),
            is_rejection: self.transient.rejection.is_some(),
            has_idea: self.transient.hint != HintStage::None,
            shows_forecast: matches!(
                report.panel,
                Panel::Play { can_play_out: true, .. } | Panel::Play { turn: None, .. }
            ),
            is_running: self.run.is_running(),
            lit_region,
            debugger: current_moment(explanation, settings).map(|moment| self.debugger(moment)),
            mistakes: self.mistakes(),
            growth: if matches!(report.panel, Panel::Search { .. }) { GROWTH.clone() } else { Vec::new() },
            report,
        })
    }

    /// What the reader should hear instead of the report's own detail.
    pub(in crate::widget) fn other_detail(&self, panel: &Panel) -> Option<String> {
        let words = self.words();
        match (panel, self.transient.hint) {
            (Panel::Play { hint: Some(hint), .. }, HintStage::Idea) => Some(hint.idea.into()),
            (Panel::Play { hint: Some(hint), .. }, HintStage::Node(node)) => {
                Some(words.paragraph(&[hint.idea.into(), words.sentence(Sentence::Take(node))]))
            }
            (&Panel::Search { games, is_done: false, .. }, _) if games > 0.0 && !self.run.is_running() => {
                Some(words.sentence(Sentence::Stopped(games as u64)))
            }
            _ => None,
        }
    }

    fn debugger(&self, Moment { line, variables, frames, call_sites, .. }: Moment) -> Debugger {
        let call = |CallFrame { node, waits_for, left_size }| Call {
            node,
            waits_for: waits_for.map(|side| ["left", "right"][side as usize]),
            left_size,
        };
        let frames = frames.into_iter().map(call).collect();
        Debugger { step: self.shown_step(), speed: self.run.speed(), line, call_sites, variables, frames }
    }

    /// What the reader points at in the panel, or else what the host highlights.
    pub(in crate::widget) fn lit_nodes(&self) -> Option<IsLit<'_>> {
        let explanation = self.explanation()?;
        let tree = explanation.tree();
        match self.transient.pointed.zip(explanation.x()) {
            Some((Pointed::Region(index), x)) => {
                let region = *Region::ALL.get(index)?;
                Some(Box::new(move |node| Region::of(tree, x, node) == Some(region)))
            }
            // A preview has other regions than those that the highlight is about.
            None if self.previews(self.transient.hovered) => None,
            _ => self.miscounted_nodes().or_else(|| {
                highlight(
                    explanation,
                    self.settings(),
                    self.interaction.cue.as_ref().unwrap_or(&self.settings().highlight),
                )
            }),
        }
    }
}
