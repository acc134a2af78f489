//! Detours: a quiz, an example or a link takes the board, and one command returns to the reader's own work.

use super::adopt::Viewpoint;
use super::state::{Detour, DetourKind};
use crate::explain::{Mode, Overlay};
use crate::notation::Reading;
use crate::solver::puzzle;
use crate::tree::Tree;
use crate::widget::settings::{Layer, Name, Scope, Setting, Text};
use crate::widget::state::{Transient, TreeText, Widget};

impl Widget {
    pub fn quiz(&mut self) {
        let (tree, x) = puzzle(self.next_seed());
        self.visit_case(tree.value(x), tree, true);
    }

    /// Opens the smallest case that exposes a listed mistake.
    pub fn open_example(&mut self, index: usize) {
        if let Some(diagnosis) = self.diagnosis().filter(|_| !self.settings().fixed)
            && let Some(exposure) = diagnosis.exposures.get(index)
            && let (text, x) = exposure.mistake.smallest_case()
            && let Ok(tree) = text.parse()
        {
            self.visit_case(x, tree, false);
        }
    }

    fn visit_case(&mut self, x: i32, tree: Tree, predict: bool) {
        self.begin_detour(self.editor.detour().unwrap_or(DetourKind::Case));
        self.adopt(Reading::from(tree), None, Viewpoint::Whole, |settings| {
            settings.start_at(Some(x));
            settings.mode = Mode::Regions;
            settings.overlay = Overlay::None;
            settings.predict = predict;
            // The regions' shading would give the answer away. The reader's own answer brings it.
            if predict && settings.shows(Layer::Panel) {
                settings.read(&Setting { name: Name::Show, text: Some(Text::new("x panel".into())) });
            }
        });
    }

    /// Brings back the layers that a quiz hid, once its question is gone.
    pub fn end_quiz_layers(&mut self) {
        let detour = self.editor.detour.as_ref().filter(|_| !self.settings().predict);
        let quiz = detour.filter(|detour| detour.kind == DetourKind::Case);
        if let Some(show) = quiz.and_then(|quiz| quiz.home.setting(Name::Show)) {
            self.settings.change(|settings| _ = settings.read(show));
        }
    }

    /// Shows exactly what a link says. Only preferences that it does not mention stay as they are.
    pub fn visit_link(&mut self, given: Vec<Setting>) {
        self.begin_detour(DetourKind::Link);
        let defaults = Name::ALL.iter().filter(|name| name.scope() != Scope::Preference);
        for setting in defaults.map(|&name| Setting { name, text: None }).chain(given) {
            self.settings.set_and_report(setting);
        }
        self.tree_text = TreeText::Unread;
        self.transient = Transient::default();
        self.editor.other_error = None;
        self.editor.is_editing = false;
    }

    /// A detour from a detour has the same home.
    fn begin_detour(&mut self, kind: DetourKind) {
        let mut home = self.take_detour().map_or_else(|| self.snapshot(), |detour| detour.home);
        if home.setting(Name::Show).is_none() {
            home.settings.extend(self.settings().write_all(Scope::Figure));
        }
        self.editor.detour = Some(Detour { home, kind, is_changed: false });
    }

    pub fn end_quiz(&mut self) {
        self.return_from_detour();
        if self.settings().predict {
            self.choose_mode(self.settings().mode);
        }
    }

    pub fn return_from_detour(&mut self) {
        if let Some(detour) = self.take_detour() {
            self.resume(detour.home, Viewpoint::Whole);
        }
    }

    /// The reader brings a tree of their own instead of returning. Undo now leads home, and a link's highlight ends.
    pub(super) fn abandon_detour(&mut self) {
        let Some(Detour { home, .. }) = self.editor.detour.take() else { return };
        let figure = home.settings.iter().filter(|setting| setting.name.scope() == Scope::Figure);
        self.settings.change(|settings| figure.for_each(|setting| _ = settings.read(setting)));
        self.editor.history.record(home);
    }

    fn take_detour(&mut self) -> Option<Detour> {
        let detour = self.editor.detour.take()?;
        if detour.is_changed {
            self.record();
        }
        Some(detour)
    }
}
