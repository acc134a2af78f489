//! A widget, driven as the front end drives it.

mod cues;
mod diagnosis;
mod figures;
mod host;
mod keeping;
mod modes;
mod pasting;
mod questions;
mod walk;
mod writing;

use super::action::{Action, Command, Focus};
use super::settings::{Attributes, Name, Setting, Settings, Text};
use super::{View, Widget};
use crate::draw::scene::{Node, Point, Shape};
use crate::explain::Report;

const EXAMPLE: &str = "[1,2,3,4,5,6,7,8,9,10,11]";
const WINDOW: Point = Point { x: 900.0, y: 480.0 };

/// A widget with its latest view, and the attributes that an element would have.
struct Driver {
    widget: Widget,
    view: View,
    attributes: Attributes,
    /// Otherwise it skips them, as for a reader who wants no motion.
    watches_replays: bool,
}

/// `tree=[1,2,3]&x=1`, where a name alone is a setting without a text.
fn link(text: &str) -> Attributes {
    let mut attributes = Attributes::default();
    for pair in text.split('&').filter(|pair| !pair.is_empty()) {
        let (word, text) = pair.split_once('=').map_or((pair, None), |(word, text)| (word, Some(text)));
        let text = text.map(|text| text.to_owned().into());
        match Name::ALL.iter().find(|name| name.word() == word) {
            Some(&name) => attributes.settings.push(Setting { name, text }),
            None if word == "tree" => attributes.tree = text,
            None => panic!("there is no attribute {word}"),
        }
    }
    attributes
}

/// A widget with all its controls.
fn open(text: &str) -> Driver {
    Driver::with(link(&format!("controls=all&{text}")))
}

impl Driver {
    fn with(attributes: Attributes) -> Self {
        // Each look at this clock ends a slice of the search.
        fn now() -> f64 {
            static TIME: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
            100.0 * f64::from(TIME.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
        }
        let mut widget = Widget::new(1145, now);
        let view = widget.dispatch(Action::Configure(attributes.clone())).unwrap();
        let mut driver = Self { widget, attributes, view, watches_replays: false };
        driver.reflect();
        driver.send(Action::Resize(WINDOW));
        driver
    }

    /// Says whether there was a view.
    fn send(&mut self, action: Action) -> bool {
        if let Action::Configure(Attributes { tree, settings }) = action.clone() {
            self.set_attributes(tree, settings);
        }
        let Some(view) = self.widget.dispatch(action) else { return false };
        self.take(view);
        if !self.watches_replays && self.view.timer.is_some_and(|timer| timer.is_replay) {
            let effects = std::mem::take(&mut self.view.effects);
            self.send(Action::SkipReplay);
            self.view.effects = effects;
        }
        true
    }

    fn take(&mut self, view: View) {
        self.view = view;
        self.reflect();
    }

    fn reflect(&mut self) {
        self.set_attributes(self.view.effects.written_tree.clone(), self.view.effects.written.clone());
    }

    fn set_attributes(&mut self, tree: Option<Text>, settings: Vec<Setting>) {
        self.attributes.tree = tree.or(self.attributes.tree.take());
        for setting in settings {
            self.attributes.settings.retain(|other| other.name != setting.name);
            self.attributes.settings.push(setting);
        }
    }

    /// As a page does on reload.
    fn reloaded(&self) -> Self {
        let mut fresh = Self::with(Attributes::default());
        let view = fresh.widget.restore(self.widget.save(), false).unwrap();
        fresh.take(view);
        fresh
    }

    fn set(&mut self, text: &str) -> &mut Self {
        self.send(Action::Configure(link(text)));
        self
    }

    #[track_caller]
    fn press(&mut self, command: Command) -> &mut Self {
        assert!(self.send(Action::Press { command, is_repeat: false }), "{command:?} is not allowed");
        self
    }

    fn click(&mut self, node: i32) -> &mut Self {
        self.send(Action::Tap { at: Point::default(), node: Some(node), is_repeat: false });
        self
    }

    fn key(&mut self, chord: &str, focus: Focus) -> bool {
        self.send(Action::Key { chord: chord.into(), focus })
    }

    /// Puts `new` in place of the first `old` in the box, as a paste or a key does.
    fn replace(&mut self, old: &str, new: &str) -> &mut Self {
        let from = self.text().find(old).unwrap();
        self.splice(from, from + old.len(), new)
    }

    fn splice(&mut self, from: usize, to: usize, new: &str) -> &mut Self {
        let text = self.text();
        let units = |text: &str| text.encode_utf16().count();
        let value = [&text[..from], new, &text[to..]].concat();
        let from = units(&text[..from]);
        self.send(Action::Write { value, from, caret: from + units(new) });
        self
    }

    fn append(&mut self, new: &str) -> &mut Self {
        self.splice(self.text().len(), self.text().len(), new)
    }

    fn paste(&mut self, new: &str) -> &mut Self {
        self.splice(0, self.text().len(), new)
    }

    fn type_keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|key| _ = self.append(&key.to_string()));
        self
    }

    fn text(&self) -> String {
        self.view.editor.as_ref().unwrap().text.concat()
    }

    fn marked(&self) -> &str {
        &self.view.editor.as_ref().unwrap().text[1]
    }

    fn settings(&self) -> &Settings {
        self.widget.sent_settings.as_ref().unwrap()
    }

    /// The tree, x, y and moves, as a link has them.
    fn position(&self) -> String {
        let texts = [Name::X, Name::Y, Name::Moves].map(|name| self.settings().write(name).text);
        let texts = texts.into_iter().flatten().map(|text| text.to_string());
        Vec::from_iter([self.widget.stored_tree().to_string()].into_iter().chain(texts)).join(" ")
    }

    fn report(&self) -> &Report {
        &self.view.panel.as_ref().unwrap().report
    }

    fn notice(&self) -> &str {
        self.view.panel.as_ref().unwrap().notice.as_deref().unwrap_or_default()
    }

    fn nodes(&self) -> &[Node] {
        &self.view.picture.as_ref().unwrap().nodes
    }

    fn node(&self, value: i32) -> &Node {
        self.nodes().iter().find(|node| node.value == value).unwrap()
    }

    fn lit(&self) -> Option<Vec<i32>> {
        let mut nodes = self.view.picture.as_ref().unwrap().highlight.as_ref()?.nodes.clone();
        nodes.sort_unstable();
        Some(nodes)
    }

    fn messages(&self, are_errors: bool) -> String {
        let messages = self.view.messages.iter().filter(|message| message.is_error == are_errors);
        Vec::from_iter(messages.map(|message| message.text.as_str())).join("\n")
    }

    fn errors(&self) -> String {
        self.messages(true)
    }

    fn allows(&self, command: Command) -> bool {
        self.view.allowed.contains(&command)
    }
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "“{text}” does not say “{part}”");
}

fn complete(n: u32) -> String {
    format!("[{}]", Vec::from_iter((1..=n).map(|value| value.to_string())).join(","))
}

fn tags(widget: &Driver) -> String {
    let shapes = widget.view.picture.as_ref().unwrap().tags.iter().flat_map(|tag| &tag.shapes);
    let mut texts = Vec::from_iter(
        shapes.filter_map(|it| if let Shape::Text { text, .. } = it { Some(&**text) } else { None }),
    );
    texts.sort_unstable();
    texts.join("; ")
}
