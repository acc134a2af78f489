//! The one owner of a widget's state. An [`Action`] goes in, and a [`View`] comes out.
//!
//! The front end keeps no rule: what a click or a key means, what is allowed and what a change resets are
//! all decided here, and tested without a browser. Start at `dispatch`. `state` holds the data: the
//! settings, the board that follows them, the `editor` and the `run`.

mod action;
mod board;
mod commands;
mod cue;
mod diagnosis;
mod dispatch;
mod editor;
pub(crate) mod error;
mod export;
mod figure;
mod host;
mod keys;
mod modes;
mod pointer;
mod run;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use action::Action;
pub(crate) use editor::Saved;
pub(crate) use export::picture_file;
pub(crate) use run::search_for;
pub(crate) use settings::{Name, Setting, SettingInfo, Settings, vocabulary};
pub(crate) use state::Widget;
pub(crate) use view::{SolutionView, View};
