//! Breaks text into lines: at spaces, and between the characters of a script that has none.

use crate::draw::is_wide;

const NEVER_FIRST: &str = "，。、；：！？）】》〉」』”’…,.;:!?)]%";
const NEVER_LAST: &str = "（【《〈「『“‘([";

/// The lines, each as long as `fits` allows. Only a word that is too long by itself is cut.
pub(super) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim_end();
    while !rest.is_empty() {
        let (line, after) = rest.split_at(end_of_line(rest, &fits));
        lines.push(line.trim_end());
        rest = after.trim_start();
    }
    lines
}

fn end_of_line(text: &str, fits: impl Fn(&str) -> bool) -> usize {
    if fits(text) {
        return text.len();
    }
    let (mut last_break, mut last_cut) = (None, None);
    for (before, (index, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if last_cut.is_some() && !fits(text[..index].trim_end()) {
            break;
        }
        last_cut = Some(index);
        if may_break(before, after) {
            last_break = Some(index);
        }
    }
    last_break.or(last_cut).unwrap_or(text.len())
}

fn may_break(before: char, after: char) -> bool {
    let is_glued = [before, after].contains(&'\u{a0}');
    let is_forbidden = is_glued || after == ' ' || NEVER_FIRST.contains(after) || NEVER_LAST.contains(before);
    (before == ' ' || is_wide(before) || is_wide(after)) && !is_forbidden
}
