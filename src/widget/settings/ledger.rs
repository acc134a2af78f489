//! Who set what. The host's settings stay until it changes them; the reader's go when they no longer fit.

use std::mem;

use super::text::Setting;
use super::values::{Name, Settings};

#[derive(Default)]
pub(in crate::widget) struct Ledger {
    settings: Settings,
    /// The host's texts that could not be read.
    wrong: Vec<Setting>,
    by_reader: Vec<Name>,
    /// Changes that the host did not make, and has yet to hear of.
    unreported: Vec<Name>,
}

impl Ledger {
    /// The reverse of [`Self::texts`] and [`Self::by_reader`].
    pub fn restored(texts: Vec<Setting>, by_reader: Vec<Name>) -> Self {
        let mut ledger = Self::default();
        for setting in texts {
            ledger.set(setting);
        }
        Self { by_reader, unreported: Name::all().collect(), ..ledger }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn first_wrong(&self) -> Option<&Setting> {
        self.wrong.iter().min_by_key(|setting| setting.name as u8)
    }

    pub fn by_reader(&self) -> &[Name] {
        &self.by_reader
    }

    pub fn texts(&self) -> Vec<Setting> {
        Name::all().map(|name| self.text(name)).collect()
    }

    /// A change by the host. Says whether it changed the value.
    pub fn set(&mut self, setting: Setting) -> bool {
        let (name, before) = (setting.name, self.settings.clone());
        self.wrong.retain(|wrong| wrong.name != name);
        self.by_reader.retain(|&other| other != name);
        self.unreported.retain(|&other| other != name);
        if !self.settings.read(&setting) {
            self.wrong.push(setting);
        }
        let is_changed = self.settings.differs(name, &before);
        if is_changed {
            dependents(name).iter().for_each(|&dependent| self.drop_readers(dependent));
        }
        is_changed
    }

    /// A change by the reader, or by the widget on their behalf.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        for name in Name::all().filter(|&name| self.settings.differs(name, &before)) {
            self.wrong.retain(|wrong| wrong.name != name);
            for list in [&mut self.by_reader, &mut self.unreported] {
                list.extend((!list.contains(&name)).then_some(name));
            }
        }
    }

    /// Resets a setting, if it is the reader's.
    pub fn drop_readers(&mut self, name: Name) {
        if self.by_reader.contains(&name) {
            self.change(|settings| settings.copy(name, &Settings::default()));
        }
    }

    /// What the host's attributes must become.
    pub fn report(&mut self) -> Vec<Setting> {
        mem::take(&mut self.unreported).into_iter().map(|name| self.text(name)).collect()
    }

    fn text(&self, name: Name) -> Setting {
        let wrong = self.wrong.iter().find(|setting| setting.name == name);
        wrong.cloned().unwrap_or_else(|| self.settings.write(name))
    }
}

/// What stops making sense when the host changes a setting.
fn dependents(name: Name) -> &'static [Name] {
    match name {
        Name::Tree => &[Name::Notation, Name::Y, Name::Moves, Name::Step, Name::Searched],
        Name::X => &[Name::Y, Name::Moves, Name::Searched],
        Name::Y => &[Name::Moves],
        _ => &[],
    }
}
