//! The picture, with what the reader points at.

use crate::draw::{IsLit, Picture};
use crate::explain::Attention;
use crate::tree::Region;
use crate::widget::action::Pointed;
use crate::widget::diagnosis::Diagnosis;
use crate::widget::state::Widget;

/// `None` until the stage has been measured.
pub(super) fn draw(widget: &Widget) -> Option<Picture> {
    let diagram = widget.board.diagram()?;
    widget.board.has_window().then(|| diagram.picture(attention(widget), lit_nodes(widget)))
}

pub(crate) fn attention(widget: &Widget) -> Attention {
    let Widget { board, pointer, .. } = widget;
    Attention {
        cursor: board.node(pointer.cursor()),
        hovered: board.node(pointer.hovered()),
        is_editing: widget.editor.is_editing(),
    }
}

/// What the reader points at in the panel, or else what the host highlights.
pub(crate) fn lit_nodes(widget: &Widget) -> Option<IsLit<'_>> {
    let Widget { session, board, pointer, .. } = widget;
    let explanation = board.explanation()?;
    if let Some(Pointed::Region(region)) = pointer.in_panel()
        && let Some(x) = explanation.x()
    {
        return Some(Box::new(move |node| Region::of(explanation.tree(), x, node) == Some(region)));
    }
    // A preview has other regions than those that the highlight is about.
    if pointer.in_panel().is_none() && pointer.is_previewing(board) {
        return None;
    }
    let settings = session.settings();
    let miscounted = Diagnosis::of(session).and_then(|diagnosis| diagnosis.lit_nodes(pointer.in_panel()));
    miscounted.or_else(|| settings.lit_by(pointer.cue().unwrap_or(&settings.highlight), explanation))
}
