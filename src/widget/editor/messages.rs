//! The text box, and the errors and notes under it.

use crate::explain::Sentence;
use crate::notation::{Case, Mend, Notation, Note, ParseError};
use crate::solver::{Winner, regions};
use crate::widget::action::Command;
use crate::widget::error::CodedError;
use crate::widget::highlight::unknown_highlight;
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
    pub(in crate::widget) fn editor_view(&self) -> EditorView {
        let text = self.editor.text_box.source.text.as_str();
        let mark = match (self.shown_error(), self.case_in_box()) {
            (Some(ParseError { fault, span }), _) if !matches!(fault.code(), "empty" | "too-large") => {
                span.clone()
            }
            // Where the tree is all there is, a mark would say nothing.
            (None, Some(Case { span, .. })) if span.len() < text.trim().len() => span.clone(),
            _ => 0..0,
        };
        EditorView {
            text: self.editor.text_box.around(mark),
            is_wrong: self.shown_error().is_some(),
            is_shortened: self.editor.text_box.is_shortened(),
            is_editing: self.editor.is_editing,
            shows_tools: self.editor.shows_tools,
        }
    }

    fn shown_error(&self) -> Option<&ParseError> {
        self.editor.text_box.error.as_ref().filter(|_| !self.editor.text_box.error_deferred)
    }

    /// The board's case, if the box still holds the text that it was read from.
    fn case_in_box(&self) -> Option<&Case> {
        Some(&self.board.as_ref().filter(|_| self.editor.draft().is_none())?.case)
    }

    pub(in crate::widget) fn messages(&self) -> Vec<Message> {
        let mut messages =
            Vec::from_iter(self.editor.other_error.clone().map(Message::error).or(self.text_error()));
        messages
            .extend(self.settings.invalid().map(|wrong| Message::error(wrong.error(self.words()).message)));
        if self.tree_text != TreeText::Wrong && self.settings.invalid().next().is_none() {
            messages.extend(self.state_error().map(|error| Message::error(error.message)));
        }
        if let Some(case) = self.case_in_box().filter(|_| self.shown_error().is_none()) {
            messages.extend(case.reading.notes.iter().filter_map(|&note| self.note(note, case)));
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
        let error = self
            .shown_error()
            .filter(|_| self.settings().offers_editor() || self.tree_text == TreeText::Wrong)?;
        let error = CodedError::in_text(error, self.editor.text(), self.words());
        let commands = Vec::from_iter((error.code == "duplicate").then_some(Command::Renumber));
        Some(Message { commands, ..Message::error(error.located(self.words())) })
    }

    fn state_error(&self) -> Option<CodedError> {
        let words = self.words();
        match self.board.as_ref()?.error {
            Some((name, error)) => Some(CodedError::of_state(error, words).about(name.word(), words)),
            None => Some(
                CodedError::of_state(unknown_highlight(self.tree()?, self.settings())?, words)
                    .about("highlight", words),
            ),
        }
    }

    /// Without an editor, only the notes that say the picture may not be what its author meant.
    fn note(&self, note: Note, case: &Case) -> Option<Message> {
        let words = self.words();
        match note {
            Note::OutsideConstraints { .. } | Note::OtherReading { .. }
                if !self.settings().offers_editor() =>
            {
                None
            }
            Note::SeveralTrees if self.settings().offers_editor() => Some(Message {
                commands: vec![Command::EarlierCase, Command::LaterCase],
                ..Message::note(
                    words.sentence(Sentence::WhichCase { number: case.index + 1, count: case.count }),
                )
            }),
            _ => Some(note.mends().into_iter().fold(Message::note(words.note(note)), Message::offering)),
        }
    }

    /// Says so when the text expects another answer than its own tree and x give.
    fn disagreement(&self, Case { reading, expected, .. }: &Case) -> Option<String> {
        let answer = regions::solve(&reading.tree, reading.x?).winner == Winner::Blue;
        let expected = expected.filter(|&expected| expected != answer && !self.settings().is_asking())?;
        Some(self.words().sentence(Sentence::ExpectsOtherwise(expected)))
    }

    fn editor_notes(&self) -> impl Iterator<Item = Message> {
        let say = |sentence| Message::note(self.words().sentence(sentence));
        let notation =
            self.editor.text_box.source.notation.filter(|&notation| notation != Notation::LevelOrder);
        let chosen =
            notation.map(|it| Message { notations: vec![Notation::LevelOrder], ..say(Sentence::ReadAs(it)) });
        let shortened = (self.editor.text_box.is_shortened()).then(|| Message {
            commands: vec![Command::WholeText],
            ..say(Sentence::Shortened(self.editor.text().chars().count()))
        });
        let lacks_x = (self.x().is_none() && self.board.is_some() && self.editor.shows_tools)
            .then(|| say(Sentence::CopyNeedsX));
        [chosen, shortened, lacks_x].into_iter().flatten()
    }
}
