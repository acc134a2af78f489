//! Puts a view together. Nothing here changes the widget.

use std::rc::Rc;
use std::sync::LazyLock;

use strum::VariantArray;

use super::types::{Effects, Offers, PanelView, SolutionView, Timer, TreeFacts, View};
use crate::draw::IsLit;
use crate::explain::{self, Attention, Mode, Panel, Report, Sentence};
use crate::tree::Region;
use crate::widget::action::{Command, Pointed};
use crate::widget::board::stored_notation;
use crate::widget::editor::DetourKind;
use crate::widget::settings::{Control, Layer, Settings};
use crate::widget::state::{HintStage, TreeText, Widget};

/// Replaying or editing more nodes than this can take a quarter of a second on a slow device.
const SLOW_NODES: u32 = 200_000;
const STEP_MS: f64 = 900.0;
const MOVE_MS: f64 = 550.0;
/// How long an error at the caret waits, since it may be a word half typed.
const ERROR_DELAY_MS: f64 = 1500.0;

/// Games on small complete trees, found once by playing them. The next size would take a visible pause.
static GROWTH: LazyLock<Vec<(u32, f64)>> =
    LazyLock::new(|| (3..=13).step_by(2).filter_map(|n| Some((n, explain::growth(n)? as f64))).collect());

impl Widget {
    pub fn view(&self, report: Option<Report>, settings: &Settings, effects: Effects) -> View {
        let board = self.board.as_ref().filter(|_| self.window.is_some());
        let picture = board.map(|board| Rc::new(board.diagram.picture(self.attention(), self.lit_nodes())));
        let panel = report.as_ref().map(|report| &report.panel);
        let is_allowed = |&command: &Command| self.allows(command, panel, picture.as_deref());
        let allowed = Vec::from_iter(Command::VARIANTS.iter().copied().filter(is_allowed));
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
            timer: self.timer(),
            effects,
        }
    }

    pub fn attention(&self) -> Attention {
        let hinted = if let HintStage::Node(value) = self.transient.hint { Some(value) } else { None };
        let [cursor, hovered, hinted] =
            [self.interaction.cursor, self.transient.hovered, hinted].map(|it| self.node(it));
        Attention { cursor, hovered, hinted, is_editing: self.editor.is_editing }
    }

    /// The next tick that is needed. A deferred error takes it first.
    fn timer(&self) -> Option<Timer> {
        let (milliseconds, only_when_visible) = match self.run.is_running {
            _ if self.editor.text_box.error_deferred => (ERROR_DELAY_MS, false),
            _ if self.transient.replayed_moves.is_some() => (MOVE_MS, true),
            true if self.settings().mode == Mode::Steps => (STEP_MS / self.run.speed, true),
            true => (0.0, false),
            false => return None,
        };
        Some(Timer { id: self.run.timer_id, milliseconds, only_when_visible })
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

    fn panel_view(&self, mut report: Report) -> Option<PanelView> {
        let (explanation, settings) = (self.explanation()?, self.settings());
        if let Some(detail) = self.transient.rejection.clone().or_else(|| self.other_detail(&report.panel)) {
            report.detail = detail;
        }
        if let Some(description) = settings.neutral_title(explanation) {
            (report.headline, report.detail, report.answer) = (description, String::new(), None);
        } else if settings.fixed && report.panel == Panel::Waiting {
            report.headline = self.lang().say(&[Sentence::NoX]);
        }
        let lit_region = match self.transient.pointed {
            Some(Pointed::Region(region)) => Some(region),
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
            moment: settings.moment(explanation),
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
            Some((Pointed::Region(region), x)) => {
                Some(Box::new(move |node| Region::of(tree, x, node) == Some(region)))
            }
            // A preview has other regions than those that the highlight is about.
            None if self.previews(self.transient.hovered) => None,
            _ => self.miscounted_nodes().or_else(|| self.settings().lit_by(marks, explanation)),
        }
    }
}
