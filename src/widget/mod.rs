//! The one owner of a widget's state. An [`Action`] goes in, and a [`View`] comes out. Start at `dispatch`.
//!
//! State flows one way: an action changes the `session`, the `board` is derived from that, and the `view` is
//! read off both. The front end keeps no rule, so all of it is tested without a browser.

mod action;
mod board;
mod commands;
mod diagnosis;
mod dispatch;
mod editor;
pub(crate) mod error;
mod export;
mod feedback;
mod figure;
mod keys;
mod misspelling;
mod pointer;
mod run;
mod session;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use action::Action;
pub(crate) use export::{picture_file, shared_files, shown_file};
pub(crate) use misspelling::OtherAttribute;
pub(crate) use run::search_for;
pub(crate) use session::Saved;
pub(crate) use settings::{Attributes, DEFAULT_TREE, Setting, SettingInfo, Settings, Text, vocabulary};
pub(crate) use state::Widget;
pub(crate) use view::{SolutionView, View};
