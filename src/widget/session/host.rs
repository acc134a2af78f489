//! What the host page does: it sets attributes and properties, and follows links.

use super::{DetourKind, Origin, Parsed, Session, Source, stored_notation};
use crate::notation::{Notation, Note, Options, Reading};
use crate::widget::error::{Coded, exact, read_array};
use crate::widget::misspelling::{Misspelling, OtherAttribute};
use crate::widget::settings::{Attributes, DEFAULT_TREE, Name, Scope, Setting, Text};

impl Session {
    pub fn configure(&mut self, Attributes { tree, settings }: Attributes) {
        let before = self.document.attribute();
        for setting in settings {
            let scope = setting.name.scope();
            if self.settings.set(setting) && scope == Scope::Position {
                self.begin_position();
            }
        }
        let is_first = self.document.revision() == 0;
        let tree = tree.or_else(|| is_first.then(|| DEFAULT_TREE.to_owned().into()));
        match tree {
            Some(text) if is_first || text != before.text => {
                self.load_from_host(Parsed::new(Source::attribute(text, self.hosts_notation())));
            }
            _ if self.settings().notation != before.notation => {
                self.load_from_host(Parsed::new(Source::attribute(before.text, self.settings().notation)));
            }
            _ => {}
        }
        self.fill_in_x();
        // The host knows what it has set.
        self.changes.tree_attribute = None;
    }

    /// Looks for attributes that were meant as ours. A tree under another name takes the default one away, so that its
    /// verdict is not mistaken for the author's.
    pub fn check_attributes(&mut self, others: &[OtherAttribute]) {
        self.misspellings = others.iter().filter_map(Misspelling::of).collect();
        if self.misspellings.iter().any(Misspelling::means_tree) && self.document.text() == DEFAULT_TREE {
            self.forget_tree();
        }
    }

    /// Takes an array as the tree, if `parseTree` would. NaN stands for a gap.
    pub fn set_array(&mut self, items: &[f64]) -> Coded<()> {
        let notation = self.hosts_notation();
        let reading =
            match read_array(items, Options { notation, ..Options::default() }, self.settings().lang) {
                Err(error) if matches!(error.code, "syntax" | "too-large") => return Err(error),
                result => result.ok(),
            };
        let item = |&number: &f64| exact(number).map_or("null".into(), |value| value.to_string());
        let text = Text::new(format!("[{}]", Vec::from_iter(items.iter().map(item)).join(",")));
        if text != self.document.attribute().text {
            self.load_from_host(match reading {
                Some(reading) => {
                    let source = Source::attribute(text.clone(), notation.or(notation_as_text(&reading)));
                    Parsed::with_cases(source, Ok(vec![Ok(reading)]))
                }
                // Parsing the text gives the same error, with its place in the box.
                None => Parsed::new(Source::attribute(text.clone(), notation)),
            });
        }
        self.changes.tree_attribute = Some(text);
        Ok(())
    }

    /// Shows exactly what a link says, as a detour. Only preferences that it does not mention stay as they are.
    pub fn visit_link(&mut self, Attributes { tree, settings }: Attributes) {
        self.begin_detour(DetourKind::Link);
        let defaults = Name::ALL.iter().filter(|name| name.scope() != Scope::Preference);
        for setting in defaults.map(|&name| Setting { name, text: None }).chain(settings) {
            self.settings.set_and_report(setting);
        }
        let text = tree.unwrap_or_else(|| DEFAULT_TREE.to_owned().into());
        let source = Source::attribute(text, self.settings().notation);
        self.cues.start_from(source.clone());
        let text = self.document.parse(source);
        // The last good tree is another's, and must not pass for the link's.
        if text.error().is_some() {
            self.document.clear();
        }
        self.load(text, Origin::Host);
        self.begin_position();
    }

    /// Frees the tree and its text. Another tree must be set next.
    pub fn forget_tree(&mut self) {
        self.document.clear();
        self.cues.start_from(Source::default());
    }

    fn load_from_host(&mut self, text: Parsed) {
        self.detour = None;
        self.cues.start_from(text.source().clone());
        self.load(text, Origin::Host);
    }

    /// A notation that the widget wrote for its last tree says nothing about the host's next.
    fn hosts_notation(&self) -> Option<Notation> {
        if self.settings.is_changed_by_reader(Name::Notation) { None } else { self.settings().notation }
    }
}

/// A lone -1 is a value in an array, but could be a gap once the array is text.
fn notation_as_text(reading: &Reading) -> Option<Notation> {
    let stored = stored_notation(&reading.tree)?;
    Some(if reading.notes.contains(&Note::ReadAsHeap) { Notation::Heap } else { stored })
}
