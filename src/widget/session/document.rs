//! The one owner of the tree's text: what the box holds, its cases or its error, and the last good tree.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use crate::notation::{self, Cases, Notation, Options, ParseError, Reading};
use crate::tree::Tree;
use crate::widget::settings::Text;

/// A text, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub text: Text,
    pub notation: Option<Notation>,
    /// Which of its test cases.
    pub case: usize,
    /// What the reader last typed into a text that was already there. A mistake in it is always an error.
    pub edited: Option<(usize, usize)>,
    /// It is still being typed, so a list need not be closed.
    pub is_draft: bool,
    /// The `tree` attribute holds this very text. For any other, it holds the tree in its stored form.
    pub is_attribute: bool,
}

impl Source {
    pub fn new(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn attribute(text: Text, notation: Option<Notation>) -> Self {
        Self { text, notation, is_attribute: true, ..Self::default() }
    }
}

/// A text with its test cases.
#[derive(Clone, Default)]
pub(crate) struct Parsed {
    source: Source,
    cases: Cases,
    stored: OnceCell<Text>,
}

impl Parsed {
    pub fn new(source: Source) -> Self {
        let options = Options { notation: source.notation, draft: source.is_draft, ..Options::default() };
        let cases = notation::read_cases(&source.text, options, source.edited.map(|(start, end)| start..end));
        Self::with_cases(source, cases)
    }

    /// For a text that has been parsed already.
    pub fn with_cases(source: Source, cases: Result<Cases, ParseError>) -> Self {
        Self { source, cases: cases.unwrap_or_else(|error| vec![Err(error)]), stored: OnceCell::new() }
    }

    /// A text that is not parsed for now, and so gives neither a tree nor an error.
    pub fn unread(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn is_unread(&self) -> bool {
        self.cases.is_empty()
    }

    /// A tree that came from no text gets its stored form for one.
    pub fn of_tree(tree: Tree) -> Self {
        let source = Source { notation: stored_notation(&tree), ..Source::new(tree.to_string()) };
        Self { stored: source.text.clone().into(), source, cases: vec![Ok(tree.into())] }
    }

    /// The same text at another of its cases.
    pub fn at_case(self, case: usize) -> Self {
        let is_attribute = self.source.is_attribute && case == self.source.case;
        Self { source: Source { case, is_attribute, ..self.source }, stored: OnceCell::new(), ..self }
    }

    pub fn find_case(&self, is_wanted: impl Fn(&Reading) -> bool) -> Option<usize> {
        self.cases.iter().position(|case| case.as_ref().is_ok_and(&is_wanted))
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.case()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&ParseError> {
        self.case()?.as_ref().err()
    }

    fn case(&self) -> Option<&Result<Reading, ParseError>> {
        self.cases.get(self.source.case).or(self.cases.last())
    }

    /// The tree in level order, written when it is first needed. It shares the text's memory if that is the same.
    fn stored(&self) -> Source {
        let Some(Reading { tree, .. }) = self.reading() else { return self.source.clone() };
        let write = || {
            let text = tree.to_string();
            if text == *self.source.text { self.source.text.clone() } else { text.into() }
        };
        Source::attribute(self.stored.get_or_init(write).clone(), stored_notation(tree))
    }
}

/// The notation that keeps a tree's stored form from depending on a guess.
pub(crate) fn stored_notation(tree: &Tree) -> Option<Notation> {
    notation::needs_notation(tree).then_some(Notation::LevelOrder)
}

#[derive(Default)]
pub(crate) struct Document {
    /// What the box holds.
    current: Parsed,
    /// The text before it, for as long as the current one gives no tree.
    last_good: Option<Parsed>,
    revision: u32,
}

impl Document {
    pub(super) fn replace(&mut self, text: Parsed) {
        let earlier = std::mem::replace(&mut self.current, text);
        if self.current.reading().is_some() {
            self.last_good = None;
        } else if earlier.reading().is_some() {
            self.last_good = Some(earlier);
        }
        self.revision += 1;
    }

    /// Frees both texts and their trees.
    pub(super) fn clear(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::default() };
    }

    /// From now on, the `tree` attribute holds the stored form.
    pub(super) fn detach_from_attribute(&mut self) {
        for text in self.last_good.iter_mut().chain([&mut self.current]) {
            text.source.is_attribute = false;
        }
    }

    /// Parses a text, unless it is one of the two that are held.
    pub fn parse(&self, source: Source) -> Parsed {
        let mut held = self.last_good.iter().chain([&self.current]);
        let same = held.find(|text| text.source == source && !text.is_unread());
        same.cloned().unwrap_or_else(|| Parsed::new(source))
    }

    /// Changes with each new text.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn current(&self) -> &Parsed {
        &self.current
    }

    /// The whole text, of which the box may show only a part.
    pub fn text(&self) -> &str {
        &self.current.source.text
    }

    /// What the picture is drawn from.
    pub fn good(&self) -> Option<&Parsed> {
        if self.current.reading().is_some() { Some(&self.current) } else { self.last_good.as_ref() }
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.good()?.reading()
    }

    pub fn tree(&self) -> Option<&Tree> {
        Some(&self.reading()?.tree)
    }

    /// Whether the `tree` attribute holds no tree. The other attributes are then not about the picture.
    pub fn is_attribute_wrong(&self) -> bool {
        self.published().reading().is_none()
    }

    /// What the `tree` and `notation` attributes say.
    pub fn attribute(&self) -> Source {
        let text = self.published();
        if text.source.is_attribute { text.source.clone() } else { text.stored() }
    }

    /// The tree as links store it, or else the text that is no tree.
    pub fn stored(&self) -> Source {
        self.published().stored()
    }

    /// The x that the `tree` attribute names.
    pub fn attributes_x(&self) -> Option<i32> {
        let text = self.published();
        if text.source.is_attribute { named_x(text.reading()?) } else { None }
    }

    /// The text that the host is told of. The reader's own half-written one is not.
    fn published(&self) -> &Parsed {
        match &self.last_good {
            Some(good) if !self.current.source.is_attribute => good,
            _ => &self.current,
        }
    }
}

pub(crate) fn named_x(reading: &Reading) -> Option<i32> {
    reading.x.map(|x| reading.tree.value(x))
}
