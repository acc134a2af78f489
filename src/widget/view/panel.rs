//! The panel beside the picture, and what a screen reader hears of it.

use std::sync::LazyLock;

use super::mistakes;
use super::types::PanelView;
use crate::explain::{self, Hint, Panel, Report, Sentence};
use crate::widget::state::Widget;

/// Games on small complete trees, found once by playing them. The next size would take a visible pause.
static GROWTH: LazyLock<Vec<(u32, f64)>> =
    LazyLock::new(|| (3..=13).step_by(2).filter_map(|n| Some((n, explain::growth(n)? as f64))).collect());

pub(super) fn build(widget: &Widget, mut report: Report) -> Option<PanelView> {
    let Widget { session, board, run, feedback, .. } = widget;
    let explanation = board.explanation()?;
    let settings = session.settings();
    if let Some(detail) =
        feedback.rejection().map(String::from).or_else(|| other_detail(widget, &report.panel))
    {
        report.detail = detail;
    }
    if let Some(title) = settings.neutral_title(explanation) {
        report = Report { headline: title, detail: String::new(), answer: None, ..report };
    } else if settings.fixed && report.panel == Panel::Waiting {
        report.headline = settings.lang.say(&[Sentence::NoX]);
    }
    let mut notices = Vec::new();
    if session.position().has_left_question {
        notices.push(Sentence::QuizEnded);
    }
    if session.case().lacks_x {
        notices.push(Sentence::TextHasNoX(settings.x));
    }
    Some(PanelView {
        notice: (!notices.is_empty()).then(|| settings.lang.say(&notices)),
        is_rejection: feedback.rejection().is_some(),
        is_hint: !matches!(session.position().hint, Hint::None | Hint::Answer)
            && !matches!(report.panel, Panel::Outcome { .. } | Panel::Counts { .. }),
        shows_forecast: matches!(report.panel, Panel::Play { can_play_out, turn, .. } if can_play_out || turn.is_none()),
        is_running: run.is_running(),
        lit_region: widget.pointer.region(),
        step: session.step(),
        speed: run.speed(),
        moment: settings.moment(explanation),
        mistakes: mistakes::build(session, widget.pointer.in_panel()),
        growth: if matches!(report.panel, Panel::Search { .. }) { GROWTH.clone() } else { Vec::new() },
        report,
    })
}

/// What the reader should hear instead of the report's own detail.
pub(crate) fn other_detail(widget: &Widget, panel: &Panel) -> Option<String> {
    match *panel {
        Panel::Search { games, is_done: false, .. } if games > 0.0 && !widget.run.is_running() => {
            Some(widget.settings().lang.say(&[Sentence::Stopped(games as u64)]))
        }
        _ => None,
    }
}

/// What a screen reader is told after the reader's action.
pub(crate) fn spoken(widget: &Widget, Report { headline, detail, answer, panel, .. }: &Report) -> String {
    let settings = widget.settings();
    if let Some(title) = widget.board.explanation().and_then(|it| settings.neutral_title(it)) {
        return title;
    }
    let answer = answer.map(|answer| answer.to_string()).unwrap_or_default();
    match panel {
        Panel::Play { .. } => settings.lang.paragraph(&[detail, headline, &answer]),
        Panel::Steps { .. } => settings.lang.paragraph(&[headline, &answer]),
        _ => settings.lang.paragraph(&[headline, detail, &answer]),
    }
}
