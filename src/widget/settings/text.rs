//! The settings as attributes and links hold them. People store these texts, so they must read for ever.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::values::{Name, Settings, Text, ThemeChoice, items};
use crate::explain::debugger::Code;
use crate::explain::words::{Advice, Catalogue, Complaint, Lang};
use crate::explain::{Mode, Overlay, Reply, Seat};
use crate::notation::Notation;
use crate::widget::error::Failure;

/// One setting as text. Without a text it has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Setting {
    pub name: Name,
    #[tsify(type = "string | null")]
    pub text: Option<Text>,
}

/// A setting's name with the words that its values are made of, for help texts.
#[derive(Serialize, Tsify)]
pub(crate) struct Term {
    name: Name,
    choices: Vec<&'static str>,
}

type Choices<T> = &'static [(&'static str, T)];

const NAMES: Choices<Name> = &[
    ("tree", Name::Tree),
    ("notation", Name::Notation),
    ("x", Name::X),
    ("mode", Name::Mode),
    ("overlay", Name::Overlay),
    ("predict", Name::Predict),
    ("side", Name::Side),
    ("y", Name::Y),
    ("moves", Name::Moves),
    ("step", Name::Step),
    ("code", Name::Code),
    ("controls", Name::Controls),
    ("theme", Name::Theme),
    ("show", Name::Show),
    ("highlight", Name::Highlight),
    ("fixed", Name::Fixed),
    ("searched", Name::Searched),
    ("lang", Name::Lang),
];
const NOTATIONS: Choices<Notation> =
    &[("level-order", Notation::LevelOrder), ("heap", Notation::Heap), ("preorder", Notation::Preorder)];
const MODES: Choices<Mode> = &[
    ("regions", Mode::Regions),
    ("play", Mode::Play),
    ("steps", Mode::Steps),
    ("brute-force", Mode::BruteForce),
];
const OVERLAYS: Choices<Overlay> =
    &[("none", Overlay::None), ("every-x", Overlay::EveryX), ("every-y", Overlay::EveryY)];
const SEATS: Choices<Seat> = &[("red", Seat::Red), ("blue", Seat::Blue), ("both", Seat::Both)];
const THEMES: Choices<ThemeChoice> =
    &[("auto", ThemeChoice::Auto), ("light", ThemeChoice::Light), ("dark", ThemeChoice::Dark)];

pub(crate) fn vocabulary() -> Vec<Term> {
    Name::all().map(|name| Term { name, choices: name.choices() }).collect()
}

impl Name {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(_, name)| name)
    }

    pub fn word(self) -> &'static str {
        word_for(self, NAMES)
    }

    fn choices(self) -> Vec<&'static str> {
        fn words<T>(choices: Choices<T>) -> Vec<&'static str> {
            choices.iter().map(|&(word, _)| word).collect()
        }
        match self {
            Self::Notation => words(NOTATIONS),
            Self::Mode => words(MODES),
            Self::Overlay => words(OVERLAYS),
            Self::Side => words(SEATS),
            Self::Code => Code::ALL.map(Code::name).into(),
            Self::Theme => words(THEMES),
            Self::Lang => words(Lang::ALL),
            Self::Controls => vec!["modes", "overlay", "edit"],
            Self::Show => vec!["x", "regions", "counts", "best-y", "panel"],
            Self::Highlight => vec!["left", "right", "parent", "x", "best-y"],
            _ => Vec::new(),
        }
    }

    /// Why this setting cannot have this text.
    pub fn rejection(self, text: &str, words: &dyn Catalogue) -> Failure {
        const LONGEST_QUOTE: usize = 40;
        let choices = self.choices();
        let advice = match self {
            Self::X | Self::Y | Self::Moves if items(text).all(is_decimal) => {
                let cause = words.complaint(Complaint::NotANodeValue);
                return Failure::new("unknown-node", words.complaint(Complaint::About(self.word(), &cause)));
            }
            Self::X => Advice::Node,
            Self::Y => Advice::NodeOrNone,
            Self::Moves => Advice::Nodes,
            Self::Step => Advice::WholeNumber,
            Self::Controls | Self::Show => Advice::SomeOf(&choices),
            Self::Highlight => Advice::WordsAndNodes(&choices),
            _ => Advice::OneOf(&choices),
        };
        let text = text.trim();
        let cut = text.char_indices().nth(LONGEST_QUOTE).map(|(end, _)| format!("{}…", &text[..end]));
        let text = cut.as_deref().unwrap_or(text);
        let message = words.complaint(Complaint::WrongValue { name: self.word(), text, advice });
        Failure { setting: Some(self.word()), ..Failure::new("bad-state", message) }
    }
}

impl Settings {
    /// Reads them all, and refuses the first that is wrong, in their own language.
    pub fn read_all(given: &[Setting]) -> Result<Self, Failure> {
        let mut settings = Self::default();
        let wrong: Vec<_> = given.iter().filter(|setting| !settings.read(setting)).collect();
        match wrong.first() {
            Some(Setting { name, text: Some(text) }) => Err(name.rejection(text, settings.lang.words())),
            _ => Ok(settings),
        }
    }

    /// Reads one, and says whether its text was right. A wrong one gives way to the default.
    pub fn read(&mut self, Setting { name, text }: &Setting) -> bool {
        let is_flag = matches!(name, Name::Predict | Name::Fixed | Name::Searched);
        match text {
            Some(text) if *name == Name::Tree => self.tree = Rc::clone(text),
            Some(text) if is_flag || !text.trim().is_empty() => {
                if self.parse(*name, text.trim()).is_none() {
                    self.copy(*name, &Self::default());
                    return false;
                }
            }
            _ => self.copy(*name, &Self::default()),
        }
        true
    }

    /// One as text, which it has only where it differs from its default. The tree always has one.
    pub fn write(&self, name: Name) -> Setting {
        let text = match name {
            Name::Tree => Some(Rc::clone(&self.tree)),
            _ => {
                self.text(name).filter(|text| Some(text) != Self::default().text(name).as_ref()).map(Rc::new)
            }
        };
        Setting { name, text }
    }

    /// Takes one over from other settings.
    pub fn copy(&mut self, name: Name, other: &Self) {
        match name {
            Name::Tree => self.tree = Rc::clone(&other.tree),
            Name::Notation => self.notation = other.notation,
            Name::X => self.x = other.x,
            Name::Mode => self.mode = other.mode,
            Name::Overlay => self.overlay = other.overlay,
            Name::Predict => self.predict = other.predict,
            Name::Side => self.side = other.side,
            Name::Y => self.y = other.y,
            Name::Moves => self.moves.clone_from(&other.moves),
            Name::Step => self.step = other.step,
            Name::Code => self.code = other.code,
            Name::Controls => self.controls.clone_from(&other.controls),
            Name::Theme => self.theme = other.theme,
            Name::Show => self.show.clone_from(&other.show),
            Name::Highlight => self.highlight.clone_from(&other.highlight),
            Name::Fixed => self.fixed = other.fixed,
            Name::Searched => self.searched = other.searched,
            Name::Lang => self.lang = other.lang,
        }
    }

    pub fn differs(&self, name: Name, other: &Self) -> bool {
        match name {
            Name::Tree => self.tree != other.tree,
            Name::Moves => self.moves != other.moves,
            _ => self.text(name) != other.text(name),
        }
    }

    fn parse(&mut self, name: Name, text: &str) -> Option<()> {
        let is_on = !text.eq_ignore_ascii_case("false");
        let is_choice = |item: &str| name.choices().contains(&item);
        let some_of =
            || (matches!(text, "none" | "all") || items(text).all(is_choice)).then(|| text.to_owned());
        match name {
            Name::Tree => self.tree = Rc::new(text.into()),
            Name::Notation => self.notation = Some(choice(text, NOTATIONS)?),
            Name::X => self.x = Some(node(text)?),
            Name::Mode => self.mode = choice(text, MODES)?,
            Name::Overlay => self.overlay = choice(text, OVERLAYS)?,
            Name::Predict => self.predict = is_on,
            Name::Side => self.side = choice(text, SEATS)?,
            Name::Y if text == "none" => self.y = Some(Reply::NoneWins),
            Name::Y => self.y = Some(Reply::Node(node(text)?)),
            Name::Moves => {
                self.moves = items(text.trim_matches(['[', ']'])).map(node).collect::<Option<_>>()?
            }
            // A step beyond `u32` is beyond any tree's last, and the tree says so.
            Name::Step => self.step = is_digits(text).then(|| text.parse().unwrap_or(u32::MAX))?,
            Name::Code => {
                self.code = Code::ALL.into_iter().find(|code| text.eq_ignore_ascii_case(code.name()))?
            }
            Name::Controls => self.controls = some_of()?,
            Name::Theme => self.theme = choice(text, THEMES)?,
            Name::Show => self.show = some_of()?,
            Name::Highlight if text == "none" => self.highlight = None,
            Name::Highlight => {
                let is_known = |item| is_choice(item) || item.parse::<i32>().is_ok();
                self.highlight = Some(items(text).all(is_known).then(|| text.to_owned())?);
            }
            Name::Fixed => self.fixed = is_on,
            Name::Searched => self.searched = is_on,
            Name::Lang => self.lang = choice(text.split('-').next()?, Lang::ALL)?,
        }
        Some(())
    }

    fn text(&self, name: Name) -> Option<String> {
        let flag = |is_on: bool| is_on.then(String::new);
        Some(match name {
            Name::Tree => self.tree.to_string(),
            Name::Notation => word_for(self.notation?, NOTATIONS).into(),
            Name::X => self.x?.to_string(),
            Name::Mode => word_for(self.mode, MODES).into(),
            Name::Overlay => word_for(self.overlay, OVERLAYS).into(),
            Name::Predict => flag(self.predict)?,
            Name::Side => word_for(self.side, SEATS).into(),
            Name::Y => match self.y? {
                Reply::Node(y) => y.to_string(),
                Reply::NoneWins => "none".into(),
            },
            Name::Moves => Vec::from_iter(self.moves.iter().map(i32::to_string)).join(","),
            Name::Step => self.step.to_string(),
            Name::Code => self.code.name().into(),
            Name::Controls => self.controls.clone(),
            Name::Theme => word_for(self.theme, THEMES).into(),
            Name::Show => self.show.clone(),
            Name::Highlight => self.highlight.clone()?,
            Name::Fixed => flag(self.fixed)?,
            Name::Searched => flag(self.searched)?,
            Name::Lang => word_for(self.lang, Lang::ALL).into(),
        })
    }
}

fn choice<T: Copy>(text: &str, choices: Choices<T>) -> Option<T> {
    choices.iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

fn word_for<T: PartialEq>(value: T, choices: Choices<T>) -> &'static str {
    choices.iter().find(|(_, choice)| *choice == value).map_or("", |&(word, _)| word)
}

/// `3`, or `3.0` as a notebook would write it.
fn node(text: &str) -> Option<i32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    whole.parse().ok().filter(|_| is_digits(fraction) && fraction.trim_matches('0').is_empty())
}

fn is_decimal(text: &str) -> bool {
    text.trim_start_matches(['+', '-']).splitn(2, '.').all(is_digits)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
