//! The settings as attributes and links hold them: a name and a text.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::list::{Name, Scope, Settings};
use super::value::{Text, decimal, items};
use crate::explain::{Advice, ErrorMessage, Lang};
use crate::widget::error::{Coded, CodedError};

/// An error quotes this many characters of a wrong value.
const LONGEST_QUOTE: usize = 40;

/// One setting as text. Without a text it has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Setting {
    pub name: Name,
    #[tsify(type = "string | null")]
    pub text: Option<Text>,
}

/// The tree of a widget that is given none.
pub(crate) const DEFAULT_TREE: &str = "[1,2,3,4,5,6,7,8,9,10,11]";

/// What a host, a link or a cue says.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub(crate) struct Attributes {
    #[tsify(type = "string | null")]
    pub tree: Option<Text>,
    pub settings: Vec<Setting>,
}

impl Attributes {
    pub fn sets(&self, name: Name) -> bool {
        self.settings.iter().any(|setting| setting.name == name)
    }
}

/// A setting's name with the words that its values are made of, for help texts.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SettingInfo {
    name: Name,
    choices: &'static [&'static str],
    /// Whether its scope is [`Scope::Figure`].
    is_figure: bool,
}

pub(crate) fn vocabulary() -> Vec<SettingInfo> {
    let info = |&name: &Name| {
        let choices = match name.advice() {
            Advice::OneOf(choices) | Advice::SomeOf(choices) | Advice::WordsAndNodes(choices) => choices,
            _ => &[],
        };
        SettingInfo { name, choices, is_figure: name.scope() == Scope::Figure }
    };
    Name::ALL.iter().map(info).collect()
}

impl Setting {
    /// Why the setting cannot have this text.
    pub fn error(&self, lang: Lang) -> CodedError {
        let name = self.name.word();
        let advice = self.name.advice();
        let text = self.text.as_ref().map_or("", |text| text.trim());
        let takes_nodes = matches!(advice, Advice::Node | Advice::NodeOrNone | Advice::Nodes);
        if takes_nodes && items(text).all(|item| decimal(item).is_some()) {
            return CodedError::new("unknown-node", lang.error(ErrorMessage::NotANodeValue))
                .about(name, lang);
        }
        let cut = text.char_indices().nth(LONGEST_QUOTE).map(|(end, _)| format!("{}…", &text[..end]));
        let message =
            lang.error(ErrorMessage::WrongValue { name, text: cut.as_deref().unwrap_or(text), advice });
        CodedError { setting: Some(name), ..CodedError::new("bad-state", message) }
    }
}

impl Settings {
    /// Reads them all, and refuses the first that is wrong, in their own language.
    pub fn read_all(given: &[Setting]) -> Coded<Self> {
        let mut settings = Self::default();
        let wrong: Vec<_> = given.iter().filter(|setting| !settings.read(setting)).collect();
        match wrong.first() {
            Some(setting) => Err(setting.error(settings.lang)),
            None => Ok(settings),
        }
    }

    /// Reads those that are valid, and gives the rest their defaults.
    pub fn read_each<'a>(&mut self, given: impl IntoIterator<Item = &'a Setting>) {
        for setting in given {
            self.read(setting);
        }
    }

    /// Reads one, and says whether its text was valid. A blank or a wrong text gives the default.
    pub fn read(&mut self, Setting { name, text }: &Setting) -> bool {
        self.reset(*name);
        text.as_ref().is_none_or(|text| self.set_text(*name, text) || text.trim().is_empty())
    }

    /// One as text, which it has only where it differs from its default.
    pub fn write(&self, name: Name) -> Setting {
        let text = if self.differs(name, &Self::default()) { self.text(name) } else { None };
        Setting { name, text }
    }

    /// All that have this scope, as text.
    pub fn write_all(&self, scope: Scope) -> Vec<Setting> {
        Name::ALL.iter().filter(|name| name.scope() == scope).map(|&name| self.write(name)).collect()
    }
}
