//! Attributes that an author meant as ours.

use super::settings::Name;
use crate::explain::{ErrorMessage, Lang};

/// A message for each of these attribute names that is nearly one of ours.
pub(crate) fn misspellings(names: &str, lang: Lang) -> Vec<String> {
    let message = |given: &str| {
        let is_near = |name: &&str| {
            let is_alike = name.len() > 3 && given.starts_with(&name[..1]);
            is_alike && strsim::osa_distance(given, name) <= 1 + name.len() / 8
        };
        let mut ours = ["tree"].into_iter().chain(Name::ALL.iter().map(|name| name.word()));
        let name = ours.find(is_near).filter(|&name| name != given)?;
        Some(lang.error(ErrorMessage::Misspelt(given, name)))
    };
    names.split(' ').filter_map(message).collect()
}
