//! What the host page does: it sets attributes and properties, and reads the tree.

use super::board::{Board, Source, is_failed_submission, stored_notation};
use super::editor::TextBox;
use super::highlight::unknown_highlight;
use super::settings::{Name, Setting, Settings, Text};
use super::state::{Remarks, Screen, TreeText, Widget};
use super::view::View;
use crate::explain::Reply;
use crate::notation::{Notation, Options};
use crate::widget::error::{Failure, exact, read_array};

impl Widget {
    pub(super) fn configure(&mut self, settings: Vec<Setting>) {
        for setting in settings {
            let name = setting.name;
            if name == Name::Tree {
                self.text_box.complaint = None;
            }
            if !self.ledger.set(setting) {
                continue;
            }
            if matches!(name, Name::Tree | Name::Notation) {
                (self.tree_text, self.detour) = (TreeText::Unread, None);
            }
            if !matches!(name, Name::Theme | Name::Highlight | Name::Code) {
                self.undone.clear();
                self.remarks = Remarks::default();
                self.screen.announcement.clear();
            }
        }
    }

    /// Frees the tree and its text. Another tree must be set next.
    pub fn forget_tree(&mut self) {
        // Whatever stayed or came between the large blocks would keep them from joining up for the next tree.
        self.screen = Screen { window: self.screen.window, ..Screen::default() };
        (self.board, self.good) = (None, None);
        self.text_box = TextBox::default();
        self.configure(vec![Setting { name: Name::Tree, text: Some(Text::default()) }]);
    }

    /// Takes an array as the tree, if `parseTree` would. NaN stands for a gap.
    pub fn set_array(&mut self, items: &[f64]) -> View {
        let is_hosts = !self.ledger.by_reader().contains(&Name::Notation);
        let notation = self.settings().notation.filter(|_| is_hosts);
        let checked = read_array(items, Options { notation, ..Options::default() }, self.words());
        // Any other fault shows again, with its place, when the array's text is read.
        if let Err(Failure { code: "syntax" | "too-large", message, .. }) = checked {
            self.text_box.complaint = Some(message);
            return self.view();
        }
        let item = |&number: &f64| exact(number).map_or("null".into(), |value| value.to_string());
        let text = Text::new(format!("[{}]", Vec::from_iter(items.iter().map(item)).join(",")));
        self.configure(vec![Setting { name: Name::Tree, text: Some(text.clone()) }]);
        self.news.written.push(Setting { name: Name::Tree, text: Some(text) });
        // A lone -1 is a value in an array, but could be a gap once the array is text.
        if let Ok(reading) = checked
            && self.settings().notation.is_none()
            && stored_notation(&reading.tree).is_some()
        {
            let is_heap = reading.notes.iter().any(|note| note.code() == "read-as-heap");
            let notation = if is_heap { Notation::Heap } else { Notation::LevelOrder };
            self.ledger.change(|settings| settings.notation = Some(notation));
        }
        self.view()
    }

    /// Whether a cue could set these. Its nodes are looked for in its own tree, or else in this one if asked.
    pub fn check(&self, mut given: Vec<Setting>, checks_nodes: bool) -> Result<(), Failure> {
        let (words, brings_tree) = (self.words(), given.iter().any(|setting| setting.name == Name::Tree));
        given.push(self.settings().write(Name::Lang));
        let cue = Settings::read_all(&given)?;
        let own = Source { text: cue.tree.clone(), notation: cue.notation, case: 0 };
        let own = brings_tree.then(|| own.read(false)).transpose();
        let own = own.map_err(|error| Failure::in_text(&error, &cue.tree, words).about("tree", words))?;
        let Some(tree) = own.as_ref().map(|case| &case.reading.tree).or(self.tree().filter(|_| checks_nodes))
        else {
            return Ok(());
        };
        let y = if let Some(Reply::Node(y)) = cue.y { Some(y) } else { None };
        let mut nodes = cue.x.into_iter().chain(y).chain(cue.moves.iter().copied());
        let unknown = nodes.find_map(|value| tree.node(value).err()).or(unknown_highlight(tree, &cue));
        unknown.map_or(Ok(()), |error| Err(Failure::of_state(error, words)))
    }

    /// The tree as links store it, or else the text that is no tree.
    pub fn stored_tree(&self) -> String {
        match self.tree().filter(|_| self.tree_text == TreeText::Hosts) {
            Some(tree) => tree.to_string(),
            None => self.settings().tree.to_string(),
        }
    }

    pub(super) fn read_hosts_tree(&mut self) {
        let source = self.tree_setting();
        self.make_room_for(source.text.len());
        (self.tree_id, self.screen.flight) = (self.tree_id + 1, None);
        let case = match source.read(false) {
            Ok(case) => case,
            Err(problem) => {
                self.text_box.hold(source, Some(problem));
                self.tree_text = TreeText::Wrong;
                return;
            }
        };
        let reading = &case.reading;
        if self.settings().x.is_some_and(|x| reading.x.is_some() || reading.tree.node(x).is_err()) {
            self.ledger.drop_readers(Name::X);
        }
        let mut state = self.settings().state();
        state.x = state.x.or(reading.x.map(|x| reading.tree.value(x)));
        self.reader.shows_mistakes = is_failed_submission(&case);
        self.text_box = TextBox { complaint: self.text_box.complaint.take(), ..TextBox::default() };
        self.text_box.hold(source.clone(), None);
        (self.good, self.tree_text) = (Some(source), TreeText::Hosts);
        self.board = Some(Board::new(case, state, self.screen.window, None));
    }
}
