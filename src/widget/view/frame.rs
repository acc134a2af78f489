//! Puts a view together.

use std::rc::Rc;

use super::types::{Effects, Offers, SolutionView, TreeFacts, View};
use super::{allowed, messages, panel, picture};
use crate::explain::{CountQuestion, Mode, Panel, Report};
use crate::widget::action::Command;
use crate::widget::session::{DetourKind, Session, stored_notation};
use crate::widget::settings::{Control, Layer};
use crate::widget::state::Widget;

/// Replaying or editing more nodes than this can take a quarter of a second on a slow device.
const SLOW_NODES: u32 = 200_000;

pub(crate) fn build(widget: &Widget, report: Option<Report>, effects: Effects) -> View {
    let Widget { session, board, pointer, .. } = widget;
    let settings = session.settings();
    let picture = picture::draw(widget).map(Rc::new);
    let allowed = allowed::commands(widget, report.as_ref().map(|report| &report.panel), picture.as_deref());
    View {
        settings: (widget.sent_settings.as_ref() != Some(settings)).then(|| settings.clone()),
        tree: tree_facts(widget),
        solution: board.explanation().and_then(|it| Some(SolutionView::new(it.tree(), it.solution()?))),
        offers: offers(session, &allowed),
        detour: session.detour(),
        is_solved: report.as_ref().is_some_and(|report| is_solved(session, &report.panel)),
        allowed,
        picture,
        cursor: pointer.cursor().filter(|&node| board.node(Some(node)).is_some()),
        panel: report.and_then(|report| panel::build(widget, report)),
        editor: settings.offers_editor().then(|| messages::editor(widget)),
        messages: messages::all(widget),
        announcement: widget.feedback.announcement().into(),
        timer: widget.run.timer(settings.mode, widget.editor.text_box.pause(session.document())),
        effects,
    }
}

fn tree_facts(widget: &Widget) -> TreeFacts {
    let settings = widget.settings();
    let document = widget.session.document();
    let (size, height) = document.tree().map_or((0, 0), |tree| (tree.size(), tree.height()));
    let notation = match document.tree() {
        Some(tree) if !document.is_attribute_wrong() => stored_notation(tree),
        _ => settings.notation,
    };
    let is_costly = settings.mode == Mode::Play || settings.predict || widget.editor.is_editing();
    TreeFacts { id: widget.board.tree_id(), size, height, notation, is_slow: is_costly && size > SLOW_NODES }
}

fn is_solved(session: &Session, panel: &Panel) -> bool {
    match panel {
        Panel::Outcome { correct, .. } => *correct == Some(true),
        Panel::Play { turn, .. } => turn.is_none(),
        _ => session.count_question() == Some(CountQuestion::Solved),
    }
}

fn offers(session: &Session, allowed: &[Command]) -> Offers {
    let settings = session.settings();
    let panel = settings.shows(Layer::Panel);
    Offers {
        panel,
        modes: panel && settings.controls.contains(Control::Modes),
        overlay: settings.offers_overlay(),
        picking: !settings.fixed || settings.predict || settings.mode == Mode::Play,
        way_back: session.detour() == Some(DetourKind::Case) && !allowed.contains(&Command::EndQuiz),
    }
}
