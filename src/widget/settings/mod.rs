//! The one vocabulary of attributes, properties, links, `toSvg` and the command line.
//!
//! `list` declares the settings, `value` gives each type its text form, and `tracked` knows who set which.

mod declare;
mod list;
mod text;
mod tracked;
mod value;

pub(crate) use list::{Name, Scope, Settings};
pub(crate) use text::{Attributes, DEFAULT_TREE, Setting, SettingInfo, vocabulary};
pub(super) use tracked::TrackedSettings;
pub(crate) use value::{Control, Layer, Mark, Marks, Text, ThemeChoice, Value, number_or_none};
