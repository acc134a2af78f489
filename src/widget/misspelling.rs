//! Attributes that an author meant as ours.

use serde::Deserialize;
use tsify::Tsify;

use super::settings::{Name, Value};
use crate::explain::{Code, ErrorMessage, Lang};

/// An attribute that is neither ours nor HTML's, with the start of its value.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub(crate) struct OtherAttribute {
    pub name: String,
    pub value: String,
}

pub(crate) struct Misspelling {
    given: String,
    meant: &'static str,
}

impl Misspelling {
    pub fn of(OtherAttribute { name, value }: &OtherAttribute) -> Option<Self> {
        let is_list = value
            .trim_start()
            .strip_prefix('[')
            .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-'));
        let meant = if name == "root" || (is_list && nearest(name) != Some("moves")) {
            "tree"
        } else if name == "language" && Code::read(value).is_some() {
            "code"
        } else {
            nearest(name)?
        };
        Some(Self { given: name.clone(), meant })
    }

    pub fn means_tree(&self) -> bool {
        self.meant == "tree"
    }

    pub fn message(&self, lang: Lang) -> String {
        lang.error(ErrorMessage::Misspelt(&self.given, self.meant))
    }
}

/// Of our names that are a slip away or begin alike, the one that begins most alike.
fn nearest(given: &str) -> Option<&'static str> {
    // Names with other characters are those of frameworks.
    if !given.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return None;
    }
    let shared = |name: &str| given.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
    let is_near = |name: &&str| {
        let is_slip = shared(name) > 0 && strsim::osa_distance(given, name) <= 1 + name.len() / 8;
        let begins_alike = shared(name) >= given.len().min(name.len()).clamp(3, 5);
        name.len() > 3 && (is_slip || begins_alike)
    };
    let ours = Name::ALL.iter().map(|name| name.word()).chain(["tree"]);
    ours.filter(is_near).max_by_key(|name| shared(name)).filter(|&name| name != given)
}
