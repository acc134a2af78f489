//! The types that settings have, each with its text form. People store these texts, so they must read for ever.
//!
//! Case never matters, and every number is read by [`whole_number`].

use std::rc::Rc;

use serde::{Serialize, Serializer};
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

use crate::explain::{Advice, Code, Lang, Mode, Overlay, Reply, Seat};
use crate::notation::Notation;
use crate::tree::Region;

/// A tree's text can be megabytes, so it is shared and never copied.
pub(crate) type Text = Rc<String>;

pub(crate) trait Value: Sized {
    /// What an error says that the text may be.
    const ADVICE: Advice;

    /// `text` is trimmed and in lower case.
    fn parse(text: &str) -> Option<Self>;

    /// `None` for a value that is written by leaving the attribute out.
    fn write(&self) -> Option<Text>;

    fn read(text: &str) -> Option<Self> {
        Self::parse(&text.trim().to_ascii_lowercase())
    }
}

fn written(value: impl ToString) -> Option<Text> {
    Some(Rc::new(value.to_string()))
}

impl Value for bool {
    const ADVICE: Advice = Advice::OneOf(&[]);

    fn parse(text: &str) -> Option<Self> {
        Some(text != "false")
    }

    fn write(&self) -> Option<Text> {
        if *self { written("") } else { None }
    }
}

/// A node.
impl Value for i32 {
    const ADVICE: Advice = Advice::Node;

    fn parse(text: &str) -> Option<Self> {
        whole_number(text)?.parse().ok()
    }

    fn write(&self) -> Option<Text> {
        written(self)
    }
}

/// A step.
impl Value for u32 {
    const ADVICE: Advice = Advice::WholeNumber;

    fn parse(text: &str) -> Option<Self> {
        // A step beyond `u32` is beyond any tree's last, and the tree says so.
        Some(whole_number(text).filter(|it| !it.starts_with('-'))?.parse().unwrap_or(u32::MAX))
    }

    fn write(&self) -> Option<Text> {
        written(self)
    }
}

impl Value for Reply {
    const ADVICE: Advice = Advice::NodeOrNone;

    fn parse(text: &str) -> Option<Self> {
        if text == "none" { Some(Self::NoneWins) } else { i32::parse(text).map(Self::Node) }
    }

    fn write(&self) -> Option<Text> {
        if let Self::Node(y) = self { written(y) } else { written("none") }
    }
}

impl Value for Vec<i32> {
    const ADVICE: Advice = Advice::Nodes;

    fn parse(text: &str) -> Option<Self> {
        items(text.trim_matches(['[', ']'])).map(i32::parse).collect()
    }

    fn write(&self) -> Option<Text> {
        written(Vec::from_iter(self.iter().map(i32::to_string)).join(","))
    }
}

impl<T: Value> Value for Option<T> {
    const ADVICE: Advice = T::ADVICE;

    fn parse(text: &str) -> Option<Self> {
        T::parse(text).map(Some)
    }

    fn write(&self) -> Option<Text> {
        self.as_ref()?.write()
    }
}

/// An enum that is written as the name of its variant.
pub(crate) trait Choice: VariantArray + VariantNames + Copy + PartialEq {
    /// The part of a text that names the variant.
    fn name_in(text: &str) -> &str {
        text
    }
}

impl Choice for Notation {}
impl Choice for Mode {}
impl Choice for Overlay {}
impl Choice for Seat {}
impl Choice for Code {}
impl Choice for ThemeChoice {}
impl Choice for Control {}
impl Choice for Layer {}
impl Choice for Lang {
    fn name_in(tag: &str) -> &str {
        tag.split('-').next().unwrap_or(tag)
    }
}

impl<T: Choice> Value for T {
    const ADVICE: Advice = Advice::OneOf(<T as VariantNames>::VARIANTS);

    fn parse(text: &str) -> Option<Self> {
        let index = <T as VariantNames>::VARIANTS.iter().position(|&name| name == T::name_in(text))?;
        Some(<T as VariantArray>::VARIANTS[index])
    }

    fn write(&self) -> Option<Text> {
        let index = <T as VariantArray>::VARIANTS.iter().position(|variant| variant == self)?;
        written(<T as VariantNames>::VARIANTS[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ThemeChoice {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Control {
    Modes,
    Overlay,
    Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layer {
    X,
    Regions,
    Counts,
    BestY,
    Panel,
}

/// `none`, `all`, or some choices. Properties give back the text, so it is kept too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Set<T> {
    text: String,
    #[serde(skip)]
    members: Vec<T>,
}

impl<T: Choice> Set<T> {
    pub(super) fn of(text: &str) -> Self {
        Self::parse(text).expect("a default is valid")
    }

    pub fn contains(&self, member: T) -> bool {
        self.members.contains(&member)
    }
}

impl<T: Choice> Value for Set<T> {
    const ADVICE: Advice = Advice::SomeOf(<T as VariantNames>::VARIANTS);

    fn parse(text: &str) -> Option<Self> {
        let members = match text {
            "" => return None,
            "none" => Vec::new(),
            "all" => <T as VariantArray>::VARIANTS.to_vec(),
            _ => items(text).map(T::parse).collect::<Option<_>>()?,
        };
        Some(Self { text: text.into(), members })
    }

    fn write(&self) -> Option<Text> {
        written(&self.text)
    }
}

/// Something that can be highlighted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Region(Region),
    X,
    BestY,
    Node(i32),
}

/// What `highlight` names, with its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Marks {
    text: Option<String>,
    #[serde(skip)]
    pub members: Vec<Mark>,
}

impl Value for Marks {
    const ADVICE: Advice = Advice::WordsAndNodes(&["left", "right", "parent", "x", "best-y"]);

    fn parse(text: &str) -> Option<Self> {
        let mark = |item| match item {
            "left" => Some(Mark::Region(Region::Left)),
            "right" => Some(Mark::Region(Region::Right)),
            "parent" => Some(Mark::Region(Region::Parent)),
            "x" => Some(Mark::X),
            "best-y" => Some(Mark::BestY),
            _ => i32::parse(item).map(Mark::Node),
        };
        if matches!(text, "" | "none") {
            return Some(Self::default());
        }
        Some(Self { text: Some(text.into()), members: items(text).map(mark).collect::<Option<_>>()? })
    }

    fn write(&self) -> Option<Text> {
        written(self.text.as_ref()?)
    }
}

/// The items of a list that spaces or commas separate.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',').filter(|item| !item.is_empty())
}

/// The digits before and after the point, if the text is a decimal number.
pub(super) fn decimal(text: &str) -> Option<(&str, &str)> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    (is_digits(whole.strip_prefix(['+', '-']).unwrap_or(whole)) && is_digits(fraction))
        .then_some((whole, fraction))
}

/// `3`, or `3.0` as a notebook would write it, without the fraction.
fn whole_number(text: &str) -> Option<&str> {
    decimal(text).filter(|(_, fraction)| fraction.trim_matches('0').is_empty()).map(|(whole, _)| whole)
}

pub(crate) fn number_or_none<S: Serializer>(reply: &Option<Reply>, serializer: S) -> Result<S::Ok, S::Error> {
    match reply {
        Some(Reply::Node(y)) => serializer.serialize_i32(*y),
        Some(Reply::NoneWins) => serializer.serialize_str("none"),
        None => serializer.serialize_none(),
    }
}
