//! The one vocabulary of attributes, properties, links, `toSvg` and the command line.
//!
//! `values` has the typed settings, `text` their text form, and `ledger` who set which.

mod ledger;
mod text;
mod values;

pub(super) use ledger::Ledger;
pub(crate) use text::{Setting, Term, vocabulary};
pub(crate) use values::{Name, Settings, Text, ThemeChoice, items, number_or_none};
