//! Who set what. The host's settings stay until it changes them; the reader's go when they no longer fit.

use std::mem;

use super::list::{Name, Settings};
use super::text::Setting;

#[derive(Default)]
pub(in crate::widget) struct TrackedSettings {
    settings: Settings,
    /// The host's texts that are no value of their setting.
    invalid: Vec<Setting>,
    /// The host's value of each setting that the reader has changed.
    replaced: Vec<Setting>,
    /// Changes that the host did not make, and has not been told of.
    unreported: Vec<Name>,
}

impl TrackedSettings {
    /// The reverse of [`Self::texts`] and [`Self::replaced`].
    pub fn restored(texts: Vec<Setting>, replaced: Vec<Setting>) -> Self {
        let mut tracked = Self::default();
        for setting in texts {
            tracked.set(setting);
        }
        Self { replaced, unreported: Name::ALL.into(), ..tracked }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    /// The host's texts that could not be read, in the order of the list.
    pub fn invalid(&self) -> impl Iterator<Item = &Setting> {
        Name::ALL.iter().filter_map(|&name| self.invalid.iter().find(|setting| setting.name == name))
    }

    pub fn replaced(&self) -> &[Setting] {
        &self.replaced
    }

    pub fn is_changed_by_reader(&self, name: Name) -> bool {
        self.replaced.iter().any(|setting| setting.name == name)
    }

    pub fn texts(&self) -> Vec<Setting> {
        Name::ALL.iter().map(|&name| self.text(name)).collect()
    }

    /// A change by the host. Says whether it changed the value.
    pub fn set(&mut self, setting: Setting) -> bool {
        let name = setting.name;
        let before = self.settings.clone();
        self.invalid.retain(|other| other.name != name);
        self.replaced.retain(|other| other.name != name);
        self.unreported.retain(|&other| other != name);
        if !self.settings.read(&setting) {
            self.invalid.push(setting);
        }
        let is_changed = self.settings.differs(name, &before);
        if is_changed {
            let dependents = Name::ALL.iter().filter(|other| other.reset_by().contains(&name));
            dependents.for_each(|&dependent| self.reset_if_changed_by_reader(dependent));
        }
        is_changed
    }

    /// A change by the reader, or by the widget on their behalf.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        for &name in Name::ALL.iter().filter(|&&name| self.settings.differs(name, &before)) {
            self.invalid.retain(|other| other.name != name);
            if !self.is_changed_by_reader(name) {
                self.replaced.push(before.write(name));
            }
            if !self.unreported.contains(&name) {
                self.unreported.push(name);
            }
        }
    }

    /// The same, but for the settings that hold a value of the host's.
    pub fn change_around_host(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut wanted = self.settings.clone();
        change(&mut wanted);
        for &name in Name::ALL {
            let is_hosts = || !self.is_changed_by_reader(name) && self.text(name).text.is_some();
            if wanted.differs(name, &self.settings) && !is_hosts() {
                self.change(|settings| settings.read_each([&wanted.write(name)]));
            }
        }
    }

    /// Resets a setting, if it is the reader's.
    fn reset_if_changed_by_reader(&mut self, name: Name) {
        if self.is_changed_by_reader(name) {
            self.change(|settings| settings.reset(name));
        }
    }

    /// Sets a value as the host would, but reports it, since it came from elsewhere.
    pub fn set_and_report(&mut self, setting: Setting) {
        let name = setting.name;
        self.set(setting);
        self.unreported.push(name);
    }

    /// What the host's attributes must become.
    pub fn take_unreported(&mut self) -> Vec<Setting> {
        mem::take(&mut self.unreported).into_iter().map(|name| self.text(name)).collect()
    }

    fn text(&self, name: Name) -> Setting {
        let wrong = self.invalid.iter().find(|setting| setting.name == name);
        wrong.cloned().unwrap_or_else(|| self.settings.write(name))
    }
}
