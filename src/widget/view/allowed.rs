//! When each command is allowed.

use strum::VariantArray;

use crate::draw::Picture;
use crate::explain::{self, Panel, Seat};
use crate::widget::action::Command::{self, *};
use crate::widget::diagnosis;
use crate::widget::settings::Control;
use crate::widget::state::Widget;

pub(super) fn commands(widget: &Widget, panel: Option<&Panel>, picture: Option<&Picture>) -> Vec<Command> {
    let is_allowed = |&command: &Command| {
        anywhere(widget, command, picture)
            || panel.is_some_and(|panel| in_mode(widget, command, panel))
            || (widget.settings().offers_editor() && in_editor(widget, command))
    };
    Command::VARIANTS.iter().copied().filter(is_allowed).collect()
}

fn anywhere(widget: &Widget, command: Command, picture: Option<&Picture>) -> bool {
    let settings = widget.settings();
    match command {
        Return => widget.session.detour().is_some(),
        Quiz => !settings.fixed && (settings.predict || settings.offers_overlay()),
        EndQuiz => !settings.fixed && settings.predict && settings.controls.contains(Control::Overlay),
        Mistakes => diagnosis::is_offered(&widget.session),
        ShowStep => diagnosis::is_offered(&widget.session) && settings.controls.contains(Control::Modes),
        Check => widget.has_checker,
        ZoomIn => picture.is_some_and(|picture| picture.can_zoom_in),
        ZoomOut | Fit => picture.is_some_and(|picture| picture.can_zoom_out),
        _ => false,
    }
}

fn in_mode(widget: &Widget, command: Command, panel: &Panel) -> bool {
    let settings = widget.settings();
    let progress = widget.session.position();
    let step = widget.session.step();
    match (command, panel) {
        (NoneWins, Panel::Question) | (Retry, Panel::Outcome { .. }) => true,
        (Hint, Panel::Question | Panel::Outcome { correct: Some(false), .. }) => {
            progress.hint < explain::Hint::Counts
        }
        // The last hint would be the answer.
        (Hint, Panel::CountQuestion) => progress.hint < explain::Hint::Regions,
        (
            ShowAnswer,
            Panel::Question | Panel::CountQuestion | Panel::Outcome { correct: Some(false), .. },
        ) => true,

        (_, Panel::Play { .. }) if widget.run.replayed_moves().is_some() => false,
        (UndoMove | Restart, Panel::Play { can_undo, .. }) => {
            let took_only_x =
                settings.moves.is_empty() && (settings.side == Seat::Red || settings.y.is_none());
            *can_undo && !(settings.fixed && took_only_x)
        }
        (RedoMove, Panel::Play { .. }) => !progress.undone.is_empty(),
        (Hint, Panel::Play { turn: player, .. }) => player.is_some() && progress.hint < explain::Hint::Counts,
        (ShowAnswer, Panel::Play { turn, .. }) => turn.is_some(),
        (PlayOut, Panel::Play { can_play_out, .. }) => *can_play_out,

        (FirstStep | StepBack, Panel::Steps { .. }) => step > 0,
        (StepForward | LastStep, Panel::Steps { last, .. }) => step < *last,
        (JumpToX, Panel::Steps { at_x, .. }) => step != *at_x,
        (Run | CopyCode, Panel::Steps { .. }) => true,
        (Run, Panel::Search { is_done, .. }) => !is_done,
        _ => false,
    }
}

fn in_editor(widget: &Widget, command: Command) -> bool {
    let Widget { session, editor, .. } = widget;
    let document = session.document();
    let case = document.current().reading();
    match command {
        Edit => document.tree().is_some() && !session.settings().is_asking(),
        Tools | Renumber | WriteGap => true,
        Undo => session.can_undo(),
        Redo => session.can_redo(),
        EarlierCase => case.is_some_and(|case| case.index > 0),
        LaterCase => case.is_some_and(|case| case.index + 1 < case.count),
        WholeText => editor.text_box.is_shortened(document),
        CopyTestcase => session.tree_and_x().is_some(),
        _ => editor.is_editing() && at_selection(widget, command),
    }
}

fn at_selection(widget: &Widget, command: Command) -> bool {
    let selection = widget.session.document().tree().zip(widget.session.node(widget.pointer.cursor()));
    let Some((tree, node)) = selection else { return false };
    let [left, right, parent] = tree.neighbours(node);
    match command {
        AddLeft => left.is_none(),
        AddRight => right.is_none(),
        Swap => left.is_some() || right.is_some(),
        Remove => parent.is_some(),
        _ => false,
    }
}
