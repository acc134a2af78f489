//! Going back to earlier work: by undo, or from a detour into a quiz, an example or a link.

use super::history::{Detour, DetourKind, Snapshot};
use super::{Origin, Session, Source};
use crate::explain::{Mode, Overlay};
use crate::tree::Tree;
use crate::widget::settings::{Name, Scope};

impl Session {
    /// Keeps the present work for undo, as the reader is about to change it.
    pub fn record(&mut self) {
        if self.detour() == Some(DetourKind::Link) {
            self.abandon_detour();
        }
        self.history.record(self.snapshot());
        if let Some(detour) = &mut self.detour {
            detour.is_changed = true;
        }
    }

    /// The same before a tree of the reader's own, which ends any detour.
    pub fn record_and_stay(&mut self) {
        self.record();
        self.abandon_detour();
    }

    /// The same before an edit on the picture.
    pub fn record_edit(&mut self) {
        self.record();
        self.history.note_edit_on_picture();
    }

    /// Another x is no step for undo, unless it ends a game.
    pub(super) fn record_new_x(&mut self) {
        self.history.note_new_x();
        if self.settings().y.is_some() {
            self.history.record(self.snapshot());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.last().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        let x = self.settings().x;
        let Some((work, keeps_x)) = self.history.undo(self.snapshot()) else { return };
        self.restore(work, Origin::Edit);
        if keeps_x && self.node(x).is_some() && x != self.settings().x {
            self.change(|settings| settings.start_at(x));
        }
    }

    pub fn redo(&mut self) {
        if let Some(work) = self.history.redo(self.snapshot()) {
            self.restore(work, Origin::Edit);
        }
    }

    pub fn detour(&self) -> Option<DetourKind> {
        self.detour.as_ref().map(|detour| detour.kind)
    }

    /// Asks about another case, as a detour.
    pub fn visit_puzzle(&mut self, tree: Tree, x: i32) {
        self.visit_case(tree, x);
        self.change(|settings| settings.ask());
    }

    /// Shows another case with the mistakes that fail on it, as a detour.
    pub fn visit_example(&mut self, tree: Tree, x: i32) {
        self.visit_case(tree, x);
        self.case.shows_mistakes = true;
    }

    pub fn return_from_detour(&mut self) {
        if let Some(detour) = self.end_detour() {
            self.restore(detour.home, Origin::New);
        }
    }

    fn visit_case(&mut self, tree: Tree, x: i32) {
        self.begin_detour(self.detour().unwrap_or(DetourKind::Case));
        self.load_tree(tree, Origin::New, |settings| {
            settings.start_at(Some(x));
            settings.mode = Mode::Regions;
            settings.overlay = Overlay::None;
        });
    }

    /// A detour from a detour has the same home.
    pub(super) fn begin_detour(&mut self, kind: DetourKind) {
        let home = self.end_detour().map(|detour| detour.home).unwrap_or_else(|| {
            let mut home = self.snapshot();
            home.settings.extend(self.settings().write_all(Scope::Figure));
            home
        });
        self.detour = Some(Detour { home, kind, is_changed: false });
    }

    fn end_detour(&mut self) -> Option<Detour> {
        let detour = self.detour.take()?;
        if detour.is_changed {
            self.record();
        }
        Some(detour)
    }

    /// The reader stays instead of returning. Undo now leads home, and the way that a link presented its figure ends.
    fn abandon_detour(&mut self) {
        let Some(Detour { home, .. }) = self.detour.take() else { return };
        let figure = home.settings.iter().filter(|setting| setting.name.scope() == Scope::Figure);
        self.settings.change(|settings| settings.read_each(figure));
        self.history.record(home);
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let current = self.document.current();
        let mut settings = self.settings().write_all(Scope::Position);
        // What a question hides is part of the question.
        if self.settings().predict {
            settings.push(self.settings().write(Name::Show));
        }
        Snapshot {
            good: self.document.good().map(|text| text.source().clone()),
            broken: current
                .reading()
                .is_none()
                .then(|| Source { is_draft: false, ..current.source().clone() }),
            settings,
            case: self.case.clone(),
        }
    }

    fn restore(&mut self, work: Snapshot, origin: Origin) {
        for source in work.good.into_iter().chain(work.broken) {
            self.load(self.document.parse(source), origin);
        }
        self.change(|settings| {
            settings.end_question();
            settings.read_each(&work.settings);
        });
        self.case = work.case;
    }
}
