//! The text box, and the errors and notes under it.

use super::Editor;
use crate::draw::Count;
use crate::explain::Sentence;
use crate::notation::{Mend, Notation, Note, ParseError, Reading};
use crate::solver::{Winner, regions};
use crate::widget::action::Command;
use crate::widget::error::CodedError;
use crate::widget::settings::Name;
use crate::widget::state::{TreeText, Widget};
use crate::widget::view::{EditorView, Message};

impl Message {
    fn note(text: String) -> Self {
        Self { text, is_error: false, notations: Vec::new(), commands: Vec::new() }
    }

    fn offering(mut self, mend: Mend) -> Self {
        match mend {
            Mend::Renumber => self.commands.push(Command::Renumber),
            Mend::ReadAs(notation) => self.notations.push(notation),
        }
        self
    }

    fn error(text: String) -> Self {
        Self { is_error: true, ..Self::note(text) }
    }
}

impl Widget {
    pub fn editor_view(&self) -> EditorView {
        let Editor { ref text_box, is_editing, shows_tools, .. } = self.editor;
        let mark = match (self.shown_error(), self.case_in_box()) {
            (Some(error), _) if !matches!(error.fault.code(), "empty" | "too-large") => error.span.clone(),
            // Where the tree is all there is, a mark would say nothing.
            (None, Some(Reading { span, .. })) if span.len() < self.editor.text().trim().len() => {
                span.clone()
            }
            _ => 0..0,
        };
        let (is_wrong, is_shortened) = (self.shown_error().is_some(), text_box.is_shortened());
        EditorView { text: text_box.around(mark), is_wrong, is_shortened, is_editing, shows_tools }
    }

    fn shown_error(&self) -> Option<&ParseError> {
        self.editor.text_box.error.as_ref().filter(|_| !self.editor.text_box.error_deferred)
    }

    /// The board's case, if the box still holds the text that it was read from.
    fn case_in_box(&self) -> Option<&Reading> {
        Some(&self.board.as_ref().filter(|_| self.editor.draft().is_none())?.case)
    }

    pub fn messages(&self) -> Vec<Message> {
        let error = self.editor.other_error.clone().map(Message::error).or(self.text_error());
        let invalid = self.settings.invalid().map(|wrong| Message::error(wrong.error(self.lang()).message));
        let mut messages = Vec::from_iter(error.into_iter().chain(invalid));
        if self.tree_text != TreeText::Wrong && self.settings.invalid().next().is_none() {
            messages.extend(self.state_error());
        }
        if let Some(case) = self.case_in_box().filter(|_| self.shown_error().is_none()) {
            messages.extend(case.notes.iter().filter_map(|&note| self.note(note, case)));
            messages.extend(self.disagreement(case).map(Message::note));
        }
        if self.settings().offers_editor() {
            messages.extend(self.editor_notes());
        } else {
            for message in &mut messages {
                message.notations.clear();
                message.commands.clear();
            }
        }
        messages
    }

    fn text_error(&self) -> Option<Message> {
        let is_shown = self.settings().offers_editor() || self.tree_text == TreeText::Wrong;
        let error =
            CodedError::in_text(self.shown_error().filter(|_| is_shown)?, self.editor.text(), self.lang());
        let commands = Vec::from_iter((error.code == "duplicate").then_some(Command::Renumber));
        Some(Message { commands, ..Message::error(error.located(self.lang())) })
    }

    fn state_error(&self) -> Option<Message> {
        let highlight = || Some((Name::Highlight, self.settings().unknown_highlight(self.tree()?)?));
        let (name, error) = self.board.as_ref()?.error.or_else(highlight)?;
        Some(Message::error(CodedError::of_state(error, self.lang()).about(name.word(), self.lang()).message))
    }

    /// Without an editor, only the notes that say the picture may not be what its author meant.
    fn note(&self, note: Note, case: &Reading) -> Option<Message> {
        let (lang, which) = (self.lang(), Sentence::WhichCase { number: case.index + 1, count: case.count });
        match (note, self.settings().offers_editor()) {
            (Note::OutsideConstraints { .. } | Note::OtherReading { .. }, false) => None,
            (Note::SeveralTrees, true) => Some(Message {
                commands: vec![Command::EarlierCase, Command::LaterCase],
                ..Message::note(lang.say(&[which]))
            }),
            _ => Some(note.mends().into_iter().fold(Message::note(lang.note(note)), Message::offering)),
        }
    }

    /// Says so when the text expects another answer than its own tree and x give.
    fn disagreement(&self, reading: &Reading) -> Option<String> {
        let answer = regions::solve(&reading.tree, reading.x?).winner == Winner::Blue;
        let expected =
            reading.expected.filter(|&expected| expected != answer && !self.settings().is_asking())?;
        Some(self.lang().say(&[Sentence::ExpectsOtherwise(expected, answer)]))
    }

    fn editor_notes(&self) -> impl Iterator<Item = Message> {
        let say = |sentence| Message::note(self.lang().say(&[sentence]));
        let (text_box, length) = (&self.editor.text_box, || Count(self.editor.text().chars().count() as u64));
        let notation = text_box.source.notation.filter(|&notation| notation != Notation::LevelOrder);
        let chosen =
            notation.map(|it| say(Sentence::ReadAs(it)).offering(Mend::ReadAs(Notation::LevelOrder)));
        let shortened = text_box
            .is_shortened()
            .then(|| Message { commands: vec![Command::WholeText], ..say(Sentence::Shortened(length())) });
        let lacks_x = self.x().is_none() && self.board.is_some() && self.editor.shows_tools;
        let lacks_x = lacks_x.then(|| say(Sentence::CopyNeedsX));
        [chosen, shortened, lacks_x].into_iter().flatten()
    }
}
