//! The ways to change the tree other than typing. Each is one step for undo.

use crate::explain::Reply;
use crate::notation::{self, Mend, Notation, Options};
use crate::tree::{Side, Tree, edit};
use crate::widget::session::{Origin, Parsed, Session, Source};

/// A change at one node of the picture.
#[derive(Clone, Copy)]
pub(crate) enum Edit {
    Add(Side),
    Swap,
    Remove,
}

pub(crate) fn move_to_case(session: &mut Session, by: isize) {
    let text = session.document().current().clone();
    let case = text.source().case.saturating_add_signed(by);
    session.record();
    session.load(text.at_case(case), Origin::New);
}

pub(crate) fn read_as(session: &mut Session, notation: Notation) {
    let source = session.document().current().source().clone();
    let source = Source { notation: Some(notation), is_draft: false, is_attribute: false, ..source };
    session.record();
    session.load(Parsed::new(source), Origin::Edit);
}

/// Writes `null` for the lone -1 or 0 that a note is about.
pub(crate) fn write_gap(session: &mut Session) {
    let current = session.document().current();
    let mut mends = current.reading().into_iter().flat_map(|it| &it.notes).flat_map(|note| note.mends());
    let Some(Mend::WriteGap { start, end }) = mends.find(|mend| matches!(mend, Mend::WriteGap { .. })) else {
        return;
    };
    let source = current.source();
    let text = [&source.text[..start], "null", &source.text[end..]].concat();
    let source = Source { notation: source.notation, case: source.case, ..Source::new(text) };
    session.record();
    session.load(Parsed::new(source), Origin::Edit);
}

/// A tree that was generated. x stays if it can.
pub(crate) fn replace_tree(session: &mut Session, tree: Tree) {
    let x = session.settings().x.filter(|&x| tree.node(x).is_ok());
    session.record_and_stay();
    session.load_tree(tree, Origin::New, |settings| settings.start_at(x));
}

/// Gives the node to select next, unless the edit is impossible. x stays on its node, or else goes to that one.
pub(crate) fn edit(session: &mut Session, value: i32, edit: Edit) -> Option<i32> {
    let tree = session.document().tree()?;
    let node = tree.node(value).ok()?;
    let edited = match edit {
        Edit::Add(side) => edit::add_child(tree, node, side),
        Edit::Swap => edit::swap_sides(tree, node),
        Edit::Remove => edit::remove_subtree(tree, node),
    }?;
    let selected = match edit {
        Edit::Add(side) => edited.value(edited.child(edited.node(value).ok()?, side)?),
        Edit::Swap => value,
        Edit::Remove => tree.value(tree.parent(node)?),
    };
    let x = session.settings().x.map(|x| if edited.node(x).is_ok() { x } else { selected });
    session.record_edit();
    session.load_tree(edited, Origin::Edit, |settings| settings.start_at(x));
    Some(selected)
}

/// Numbers the nodes 1..n. x and the game stay on their nodes, and so does `cursor`, whose new value it gives.
pub(crate) fn renumber(session: &mut Session, cursor: Option<i32>) -> Option<i32> {
    let Some(old) = session.document().current().reading().map(|reading| reading.tree.clone()) else {
        renumber_text(session);
        return None;
    };
    let new = edit::renumber(&old);
    let renamed = |value| old.node(value).map_or(value, |node| new.value(node));
    let state = session.settings().state();
    session.record();
    session.load_tree(new.clone(), Origin::Edit, |settings| {
        settings.x = state.x.map(renamed);
        settings.y = state.y.map(|y| if let Reply::Node(y) = y { Reply::Node(renamed(y)) } else { y });
        settings.moves = state.moves.into_iter().map(renamed).collect();
        settings.step = state.step;
    });
    cursor.map(renamed)
}

/// For a text that repeats a value, in which no value says which node x is.
fn renumber_text(session: &mut Session) {
    let source = session.document().current().source().clone();
    let options = Options { notation: source.notation, renumber: true, draft: true };
    session.record();
    match notation::read_case(&source.text, options, source.case) {
        Ok(reading) => session.load_tree(reading.tree, Origin::New, |settings| settings.start_at(None)),
        Err(error) => session.load(Parsed::with_cases(source, Err(error)), Origin::Edit),
    }
}
