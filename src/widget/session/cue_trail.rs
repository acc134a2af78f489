//! What the next cue needs to know of the past: what the author wrote, and what earlier cues did to it.

use super::document::Source;
use crate::widget::settings::{Name, Scope, Settings};

#[derive(Clone)]
pub(super) struct Figure {
    pub source: Source,
    pub settings: Settings,
}

#[derive(Default)]
pub(super) struct CueTrail {
    /// The text as the host last gave it.
    authors_text: Source,
    /// The figure before the latest run of cues, and after it.
    latest: Option<[Figure; 2]>,
}

impl CueTrail {
    pub fn start_from(&mut self, authors_text: Source) {
        *self = Self { authors_text, latest: None };
    }

    pub fn authors_text(&self) -> &Source {
        &self.authors_text
    }

    /// A cue has turned the first figure into the second.
    pub fn note(&mut self, before: Figure, after: Figure) {
        self.latest = Some([before, after]);
    }

    /// The figure without what cues did to it, as far as nobody has built on that since.
    pub fn undo(&self, mut now: Figure) -> Figure {
        let Some([before, after]) = &self.latest else { return now };
        let is_work = |name: Name| matches!(name.scope(), Scope::Source | Scope::Position);
        let untouched =
            Vec::from_iter(Name::ALL.iter().filter(|&&it| !now.settings.differs(it, &after.settings)));
        let is_work_untouched = now.source == after.source
            && Name::ALL.iter().all(|name| !is_work(*name) || untouched.contains(&name));
        if is_work_untouched {
            now.source = before.source.clone();
        }
        for &name in untouched {
            if is_work_untouched || !is_work(name) {
                now.settings.read(&before.settings.write(name));
            }
        }
        now
    }
}
