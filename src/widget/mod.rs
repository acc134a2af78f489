//! The one owner of a widget's state. An [`Action`] goes in, and a [`View`] comes out.
//!
//! The front end keeps no rule: what a click or a key means, what is allowed and what a change resets are
//! all decided here, and tested without a browser. `state` holds the data, and each other file adds the
//! methods for one kind of action.

mod action;
mod board;
mod commands;
mod dispatch;
mod editor;
pub(crate) mod error;
mod export;
mod highlight;
mod host;
mod keys;
mod modes;
mod pointer;
mod saved;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use action::Action;
pub(crate) use export::picture_file;
pub(crate) use modes::search_until;
pub(crate) use saved::Saved;
pub(crate) use settings::{Setting, Settings, Term, vocabulary};
pub(crate) use state::Widget;
pub(crate) use view::{ByValue, View};
