//! Cues: words in an author's text that put a figure into a state, and the checks that tell the author of a mistake.

use super::board::Source;
use super::error::{Coded, CodedError};
use super::settings::{Name, Scope, Setting, Settings};
use super::state::{Transient, TreeText, Widget};
use crate::explain::{ErrorMessage, Explanation, Mode};

impl Widget {
    /// The figure as its author wrote it, with the cue's settings. So a cue shows the same whatever came before it.
    fn with_cue(&self, cue: &[Setting]) -> Settings {
        let mut settings = self.settings().clone();
        let sets = |scope| cue.iter().any(|it| it.name.scope() == scope && it.name != Name::Highlight);
        let is_restored = |name: Name| match name.scope() {
            Scope::Preference => false,
            scope => sets(scope) || sets(Scope::Source) || sets(Scope::Position),
        };
        for setting in self.settings.replaced().iter().filter(|it| is_restored(it.name)) {
            settings.read(setting);
        }
        // The author's y and moves answer the author's x.
        let authors = settings.clone();
        cue.iter().for_each(|setting| _ = settings.read(setting));
        for name in [Name::Y, Name::Moves].into_iter().filter(|&name| cue.iter().all(|it| it.name != name)) {
            if name.reset_by().iter().any(|&cause| settings.differs(cause, &authors)) {
                settings.reset(name);
            }
        }
        settings
    }

    /// With `replays`, a game that the cue sets is shown move by move.
    pub(super) fn follow_cue(&mut self, cue: &[Setting], replays: bool) {
        let settings = self.with_cue(cue);
        if Source::of(&settings) != Source::of(self.settings()) {
            self.record();
            self.editor.forget_detour();
            self.tree_text = TreeText::Unread;
        }
        let replays = replays && settings.mode == Mode::Play && cue.iter().any(|it| it.name == Name::Moves);
        self.settings.change(|old| *old = settings);
        self.transient = Transient { replayed_moves: replays.then_some(0), ..Transient::default() };
        self.run.is_running = false;
        self.run.restart_timer();
    }

    /// What would be wrong if this cue were clicked.
    pub fn check_cue(&self, cue: &[Setting]) -> Coded<()> {
        let lang = self.lang();
        if cue.is_empty() {
            return Err(CodedError::new("bad-state", lang.error(ErrorMessage::IdleCue)));
        }
        Settings::read_all(&[cue, &[self.settings().write(Name::Lang)]].concat())?;
        // The figure reports its own mistakes.
        let Some(board) = self.board.as_ref().filter(|board| board.error.is_none()) else { return Ok(()) };
        let settings = self.with_cue(cue);
        let source = Source::of(&settings);
        let case =
            if source == Source::of(self.settings()) { Ok(board.case.clone()) } else { source.read(false) };
        let reading =
            case.map_err(|error| CodedError::in_text(&error, &source.text, lang).about("tree", lang))?;
        let error = Explanation::new(&reading.tree, settings.state_in(&reading)).err();
        let error = error.or(settings.unknown_highlight(&reading.tree));
        error.map_or(Ok(()), |error| Err(CodedError::of_state(error, lang)))
    }

    /// A message for each of these attribute names that is nearly a setting's.
    pub fn misspellings(&self, names: &str) -> Vec<String> {
        let message = |given: &str| {
            let is_near = |name: &&str| {
                let is_alike = name.len() > 3 && given.starts_with(&name[..1]);
                is_alike && strsim::osa_distance(given, name) <= 1 + name.len() / 8
            };
            let name =
                Name::ALL.iter().map(|name| name.word()).find(is_near).filter(|&name| name != given)?;
            Some(self.lang().error(ErrorMessage::Misspelt(given, name)))
        };
        names.split(' ').filter_map(message).collect()
    }
}
