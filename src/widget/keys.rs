//! What each key means, where.

use super::action::{Command, Focus};
use super::editor::Edit;
use crate::explain::Direction;
use crate::tree::Side;

pub(super) enum Meaning {
    /// The key is taken even while its command is not allowed, or else the page would scroll.
    Press(Command),
    /// The key is left to the page while its command is not allowed.
    Offer(Command),
    MoveCursor(Direction),
    Pick,
    Zoom(f64),
    Edit(Edit),
}

/// What a key's meaning depends on.
pub(super) struct Context {
    pub focus: Focus,
    pub has_editor: bool,
    pub is_editing: bool,
    pub is_stepping: bool,
}

/// `None` leaves the key to the browser.
pub(super) fn meaning(chord: &str, context: Context) -> Option<Meaning> {
    let Context { focus, has_editor, is_editing, is_stepping } = context;
    Some(match (chord, focus) {
        (_, Focus::Field) => return None,
        ("Ctrl+z", _) if has_editor => Meaning::Press(Command::Undo),
        ("Ctrl+Shift+z" | "Ctrl+y", _) if has_editor => Meaning::Press(Command::Redo),
        (_, Focus::TextBox) | (" ", Focus::Button) => return None,
        ("ArrowLeft", _) if is_stepping => Meaning::Press(Command::StepBack),
        ("ArrowRight", _) if is_stepping => Meaning::Press(Command::StepForward),
        ("Home", _) if is_stepping => Meaning::Press(Command::FirstStep),
        ("End", _) if is_stepping => Meaning::Press(Command::LastStep),
        (" ", _) if is_stepping => Meaning::Press(Command::Run),
        // A presenter's clicker. At either end the key is left to the slides.
        ("PageUp", _) => Meaning::Offer(Command::StepBack),
        ("PageDown", _) => Meaning::Offer(Command::StepForward),
        (_, Focus::Picture) => return in_picture(chord, is_editing),
        _ => return None,
    })
}

fn in_picture(chord: &str, is_editing: bool) -> Option<Meaning> {
    Some(match chord {
        "ArrowUp" => Meaning::MoveCursor(Direction::Up),
        "ArrowDown" => Meaning::MoveCursor(Direction::Down),
        "ArrowLeft" | "Shift+ArrowLeft" => Meaning::MoveCursor(Direction::Along(Side::Left)),
        "ArrowRight" | "Shift+ArrowRight" => Meaning::MoveCursor(Direction::Along(Side::Right)),
        "Enter" | " " => Meaning::Pick,
        "+" | "=" => Meaning::Zoom(2.0),
        "-" => Meaning::Zoom(0.5),
        "0" => Meaning::Press(Command::Fit),
        "l" if is_editing => Meaning::Edit(Edit::Add(Side::Left)),
        "r" if is_editing => Meaning::Edit(Edit::Add(Side::Right)),
        "s" if is_editing => Meaning::Edit(Edit::Swap),
        "Delete" | "Backspace" if is_editing => Meaning::Edit(Edit::Remove),
        _ => return None,
    })
}
