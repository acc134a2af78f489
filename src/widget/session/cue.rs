//! Cues: words in an author's text that put a figure into a state. Each shows the same, whatever came before it.

use super::cue_trail::Figure;
use super::{Origin, Session, Source};
use crate::explain::{ErrorMessage, Explanation, Mode};
use crate::widget::error::{Coded, CodedError};
use crate::widget::misspelling::{Misspelling, OtherAttribute};
use crate::widget::settings::{Attributes, Name, Scope, Settings};

impl Session {
    pub fn follow_cue(&mut self, cue: &Attributes) {
        let before = self.cues.undo(self.figure());
        let Figure { source, settings } = self.with_cue(before.clone(), cue);
        if source != *self.document.current().source() {
            self.record();
            self.detour = None;
            self.load(self.document.parse(source), Origin::Host);
        }
        let notation = self.settings().notation;
        self.settings.change(|old| *old = Settings { notation, ..settings });
        self.fill_in_x();
        self.begin_position();
        self.let_opponent_move();
        self.cues.note(before, self.figure());
    }

    /// What would be wrong if this cue were clicked.
    pub fn check_cue(&self, cue: &Attributes, others: &[OtherAttribute]) -> Coded<()> {
        let lang = self.settings().lang;
        let refuse = |message| Err(CodedError::new("bad-state", lang.error(message)));
        if let Some(misspelling) = others.iter().find_map(Misspelling::of) {
            return Err(CodedError::new("bad-state", misspelling.message(lang)));
        }
        if cue.tree.is_none() && cue.settings.is_empty() {
            return refuse(ErrorMessage::IdleCue);
        }
        Settings::read_all(&[&cue.settings[..], &[self.settings().write(Name::Lang)]].concat())?;
        // The figure reports its own mistakes.
        if self.document.tree().is_none_or(|tree| Explanation::new(tree, self.settings().state()).is_err()) {
            return Ok(());
        }
        let Figure { source, settings } = self.with_cue(self.cues.undo(self.figure()), cue);
        for (name, mode, word) in [(Name::Step, Mode::Steps, "steps"), (Name::Moves, Mode::Play, "play")] {
            if cue.sets(name) && settings.mode != mode && settings.write(name).text.is_some() {
                return refuse(ErrorMessage::NeedsMode(name.word(), word));
            }
        }
        let text = self.document.parse(source);
        if let Some(error) = text.error() {
            return Err(CodedError::in_text(error, &text.source().text, lang).about("tree", lang));
        }
        let Some(reading) = text.reading() else { return Ok(()) };
        let error = Explanation::new(&reading.tree, settings.state_in(reading)).err();
        match error.or(settings.unknown_highlight(&reading.tree)) {
            Some(error) => Err(CodedError::of_state(error, lang)),
            None => Ok(()),
        }
    }

    fn figure(&self) -> Figure {
        Figure { source: self.document.current().source().clone(), settings: self.settings().clone() }
    }

    /// The figure as its author wrote it, with the cue's attributes. One that only presents it leaves the reader's work.
    fn with_cue(&self, Figure { mut source, mut settings }: Figure, cue: &Attributes) -> Figure {
        let sets =
            |scope| cue.settings.iter().any(|it| it.name.scope() == scope && it.name != Name::Highlight);
        let sets_work = cue.tree.is_some() || sets(Scope::Source) || sets(Scope::Position);
        let is_restored = |scope| scope != Scope::Preference && (sets_work || sets(scope));
        settings.read_each(self.settings.replaced().iter().filter(|it| is_restored(it.name.scope())));

        let authors = settings.clone();
        settings.read_each(&cue.settings);
        if sets_work {
            let text = cue.tree.as_ref().unwrap_or(&self.cues.authors_text().text);
            source = Source::attribute(text.clone(), settings.notation);
        }
        // The author's y and moves answer the author's tree and x.
        let is_other_tree = sets_work && source.text != self.cues.authors_text().text;
        for name in [Name::Y, Name::Moves] {
            let is_stale =
                is_other_tree || name.reset_by().iter().any(|&cause| settings.differs(cause, &authors));
            if is_stale && !cue.sets(name) {
                settings.reset(name);
            }
        }
        Figure { source, settings }
    }
}
