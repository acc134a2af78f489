//! The text box, and the errors and notes under it.

use super::types::{EditorView, Message};
use crate::explain::words::Sentence;
use crate::notation::{Case, Mend, Notation, Note, ParseError};
use crate::solver::regions::{self, Winner};
use crate::widget::action::Command;
use crate::widget::error::Failure;
use crate::widget::highlight::unknown_highlight;
use crate::widget::state::{TreeText, Widget};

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
    pub(super) fn editor_view(&self) -> EditorView {
        let text = self.text_box.source.text.as_str();
        let mark = match (self.problem(), self.case_in_box()) {
            (Some(ParseError { fault, span }), _) if !matches!(fault.code(), "empty" | "too-large") => {
                span.clone()
            }
            // Where the tree is all there is, a mark would say nothing.
            (None, Some(Case { span, .. })) if span.len() < text.trim().len() => span.clone(),
            _ => 0..0,
        };
        EditorView {
            text: self.text_box.around(mark),
            is_wrong: self.problem().is_some(),
            is_shortened: self.text_box.is_shortened(),
            is_editing: self.reader.is_editing,
            shows_generator: self.reader.shows_generator,
        }
    }

    /// The whole text, of which the box may show only a part.
    pub fn text(&self) -> &str {
        &self.text_box.source.text
    }

    fn problem(&self) -> Option<&ParseError> {
        self.text_box.problem.as_ref().filter(|_| !self.text_box.is_patient)
    }

    /// The board's case, if the box still holds the text that it was read from.
    fn case_in_box(&self) -> Option<&Case> {
        Some(&self.board.as_ref().filter(|_| self.good.as_ref() == Some(&self.text_box.source))?.case)
    }

    pub(super) fn messages(&self) -> Vec<Message> {
        let mut messages =
            Vec::from_iter(self.text_box.complaint.clone().map(Message::error).or(self.text_error()));
        if self.tree_text != TreeText::Wrong {
            messages.extend(self.setting_failure().map(|failure| Message::error(failure.message)));
        }
        if let Some(case) = self.case_in_box().filter(|_| self.problem().is_none()) {
            messages.extend(case.reading.notes.iter().filter_map(|&note| self.note(note, case)));
            messages.extend(self.disagreement(case).map(Message::note));
        }
        if self.offers_editor() {
            messages.extend(self.editor_notes());
        } else {
            messages
                .iter_mut()
                .for_each(|message| (message.notations, message.commands) = (Vec::new(), Vec::new()));
        }
        messages
    }

    fn text_error(&self) -> Option<Message> {
        let problem = self.problem().filter(|_| self.offers_editor() || self.tree_text == TreeText::Wrong)?;
        let failure = Failure::in_text(problem, self.text(), self.words());
        let commands = Vec::from_iter((failure.code == "duplicate").then_some(Command::Renumber));
        Some(Message { commands, ..Message::error(failure.located(self.words())) })
    }

    fn setting_failure(&self) -> Option<Failure> {
        let words = self.words();
        if let Some(wrong) = self.ledger.first_wrong() {
            return Some(wrong.name.rejection(wrong.text.as_ref()?, words));
        }
        match self.misfit {
            Some((name, error)) => Some(Failure::of_state(error, words).about(name.word(), words)),
            None => Some(
                Failure::of_state(unknown_highlight(self.tree()?, self.settings())?, words)
                    .about("highlight", words),
            ),
        }
    }

    /// Without an editor, only the notes that say the picture may not be what its author meant.
    fn note(&self, note: Note, case: &Case) -> Option<Message> {
        let words = self.words();
        match note {
            Note::OutsideConstraints { .. } | Note::OtherReading { .. } if !self.offers_editor() => None,
            Note::SeveralTrees if self.offers_editor() => Some(Message {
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
        let notation = self.text_box.source.notation.filter(|&notation| notation != Notation::LevelOrder);
        let chosen =
            notation.map(|it| Message { notations: vec![Notation::LevelOrder], ..say(Sentence::ReadAs(it)) });
        let shortened = (self.text_box.is_shortened()).then(|| Message {
            commands: vec![Command::WholeText],
            ..say(Sentence::Shortened(self.text().chars().count()))
        });
        let lacks_x = (self.x().is_none() && self.board.is_some()).then(|| say(Sentence::CopyNeedsX));
        [chosen, shortened, lacks_x].into_iter().flatten()
    }
}
