//! The text box, and the errors and notes under it.

use super::types::{EditorView, Message};
use crate::draw::Count;
use crate::explain::Sentence;
use crate::notation::{Fault, Mend, Notation, Note, Reading};
use crate::solver::{Winner, regions};
use crate::widget::action::Command;
use crate::widget::editor::Remark;
use crate::widget::error::CodedError;
use crate::widget::settings::Settings;
use crate::widget::state::Widget;

impl Message {
    fn note(text: String) -> Self {
        Self { text, is_error: false, is_reply: false, notations: Vec::new(), commands: Vec::new() }
    }

    fn error(text: String) -> Self {
        Self { is_error: true, ..Self::note(text) }
    }

    fn offering(mut self, mend: Mend) -> Self {
        match mend {
            Mend::Renumber => self.commands.push(Command::Renumber),
            Mend::WriteGap { .. } => self.commands.push(Command::WriteGap),
            Mend::ReadAs(notation) => self.notations.push(notation),
        }
        self
    }
}

pub(super) fn editor(Widget { session, editor, .. }: &Widget) -> EditorView {
    let document = session.document();
    let error = editor.text_box.shown_error(document);
    let mark = match (error, document.current().reading()) {
        (Some(error), _) if !matches!(error.fault.code(), "empty" | "too-large") => error.span.clone(),
        // Where the tree is all there is, a mark would say nothing.
        (_, Some(Reading { span, .. })) if span.len() < document.text().trim().len() => span.clone(),
        _ => 0..0,
    };
    EditorView {
        text: editor.text_box.around(document, mark),
        is_wrong: error.is_some(),
        is_shortened: editor.text_box.is_shortened(document),
        is_editing: editor.is_editing(),
        shows_tools: editor.shows_tools(),
    }
}

pub(super) fn all(widget: &Widget) -> Vec<Message> {
    let session = &widget.session;
    let settings = session.settings();
    let mut messages = Vec::new();
    messages.extend(remark(widget));
    messages.extend(text_error(widget));
    messages.extend(session.misspellings().iter().map(|it| Message::error(it.message(settings.lang))));
    messages
        .extend(session.invalid_settings().map(|wrong| Message::error(wrong.error(settings.lang).message)));
    if !session.document().is_attribute_wrong() && session.invalid_settings().next().is_none() {
        messages.extend(state_error(widget));
    }
    if let Some(reading) = session.document().current().reading() {
        messages.extend(reading.notes.iter().filter_map(|&it| note(it, reading, settings)));
        messages.extend(disagreement(reading, settings));
    }
    if settings.offers_editor() {
        messages.extend(editor_notes(widget));
    } else {
        for message in &mut messages {
            message.notations.clear();
            message.commands.clear();
        }
    }
    messages
}

fn remark(widget: &Widget) -> Option<Message> {
    let lang = widget.settings().lang;
    let reply = |sentence| Message { is_reply: true, ..Message::note(lang.say(&[sentence])) };
    Some(match widget.editor.remark()? {
        Remark::Error(error) => Message::error(error.clone()),
        Remark::Unchanged => reply(Sentence::NothingNew),
        Remark::CountsNeedX => reply(Sentence::CountsNeedX),
        Remark::Solution(_) if widget.has_checker => {
            Message { commands: vec![Command::Check], ..reply(Sentence::CanCheck) }
        }
        Remark::Solution(_) => Message::error(lang.fault(&Fault::OnlySolution)),
    })
}

fn text_error(Widget { session, editor, .. }: &Widget) -> Option<Message> {
    let document = session.document();
    let lang = session.settings().lang;
    if !session.settings().offers_editor() && !document.is_attribute_wrong() {
        return None;
    }
    let error = CodedError::in_text(editor.text_box.shown_error(document)?, document.text(), lang);
    let message = Message::error(error.located(lang));
    Some(if error.code == "duplicate" { message.offering(Mend::Renumber) } else { message })
}

/// The first setting that does not fit the tree.
fn state_error(widget: &Widget) -> Option<Message> {
    let settings = widget.settings();
    let explanation = widget.board.explanation()?;
    let (name, error) = match explanation.misfit {
        Some(misfit) => (misfit.name, misfit.error),
        None => ("highlight", settings.unknown_highlight(explanation.tree())?),
    };
    Some(Message::error(CodedError::of_state(error, settings.lang).about(name, settings.lang).message))
}

/// Without an editor, only the notes that say the picture may not be what its author meant.
fn note(note: Note, reading: &Reading, settings: &Settings) -> Option<Message> {
    let lang = settings.lang;
    match (note, settings.offers_editor()) {
        (Note::OutsideConstraints { .. } | Note::OtherReading { .. } | Note::MayBeGap { .. }, false) => None,
        (Note::SeveralTrees, true) => Some(Message {
            commands: vec![Command::EarlierCase, Command::LaterCase],
            ..Message::note(
                lang.say(&[Sentence::WhichCase { number: reading.index + 1, count: reading.count }]),
            )
        }),
        _ => Some(note.mends().into_iter().fold(Message::note(lang.note(note)), Message::offering)),
    }
}

/// Says so when the text expects another answer than its own tree and x give.
fn disagreement(reading: &Reading, settings: &Settings) -> Option<Message> {
    let expected = reading.expected?;
    let answer = regions::solve(&reading.tree, reading.x?).winner == Winner::Blue;
    if expected == answer || settings.predict {
        return None;
    }
    Some(Message::note(settings.lang.say(&[Sentence::ExpectsOtherwise(expected, answer)])))
}

fn editor_notes(Widget { session, editor, .. }: &Widget) -> Vec<Message> {
    let document = session.document();
    let say = |sentence| Message::note(session.settings().lang.say(&[sentence]));
    let mut notes = Vec::new();
    notes.extend(
        document.current().reading().and_then(|it| session.settings().lang.taken(it)).map(Message::note),
    );
    if let Some(notation @ (Notation::Heap | Notation::Preorder)) = document.current().source().notation {
        notes.push(say(Sentence::ReadAs(notation)).offering(Mend::ReadAs(Notation::LevelOrder)));
    }
    if editor.text_box.is_shortened(document) {
        let length = Count(document.text().chars().count() as u64);
        notes.push(Message { commands: vec![Command::WholeText], ..say(Sentence::Shortened(length)) });
    }
    if editor.shows_tools() && document.tree().is_some() && session.settings().x.is_none() {
        notes.push(say(Sentence::CopyNeedsX));
    }
    notes
}
