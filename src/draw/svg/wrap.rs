//! Breaks text into lines: at spaces, and between the characters of a script that has none. A line rather ends with
//! a sentence or a clause than be full, and leaves no sentence's last word to the next.

use crate::draw::is_wide;

const NEVER_FIRST: &str = "，。、；：！？）】》〉」』”’…,.;:!?)]%";
const NEVER_LAST: &str = "（【《〈「『“‘([";
const SENTENCE_ENDS: [char; 6] = ['.', '!', '?', '。', '！', '？'];
const CLAUSE_ENDS: [char; 6] = [',', ':', ';', '，', '：', '；'];

/// From the worst to the best. A sentence or a clause counts only if it fills about half of the line.
#[derive(PartialEq, PartialOrd)]
enum Break {
    BeforeLastWord,
    BetweenWords,
    AfterClause,
    AfterSentence,
}

/// The lines, none longer than `fits` allows. Only a word that is too long by itself is cut.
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
    let mut ends = text.char_indices().map(|(start, c)| start + c.len_utf8());
    // Even a character that does not fit takes a line.
    let first = ends.next().unwrap_or(0);
    let longest = ends.take_while(|&end| fits(text[..end].trim_end())).last().unwrap_or(first);

    let breaks = breaks(text);
    let follows = |end: usize, marks: [char; 6]| text[..end].trim_end().ends_with(marks);
    let mut best = longest;
    let mut best_kind = Break::BeforeLastWord;
    for (&end, &next) in breaks.iter().zip(&breaks[1..]).take_while(|&(&end, _)| end <= longest) {
        let kind = if follows(end, SENTENCE_ENDS) && 5 * end >= 2 * longest {
            Break::AfterSentence
        } else if follows(end, CLAUSE_ENDS) && 2 * end >= longest {
            Break::AfterClause
        } else if follows(next, SENTENCE_ENDS) {
            Break::BeforeLastWord
        } else {
            Break::BetweenWords
        };
        if kind >= best_kind {
            best = end;
            best_kind = kind;
        }
    }
    best
}

/// Where a line may end, the end of the text included.
fn breaks(text: &str) -> Vec<usize> {
    let mut breaks = Vec::new();
    for (before, (index, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if may_break(before, after) {
            breaks.push(index);
        }
    }
    breaks.push(text.len());
    breaks
}

fn may_break(before: char, after: char) -> bool {
    let is_glued = [before, after].contains(&'\u{a0}');
    let is_forbidden = is_glued || after == ' ' || NEVER_FIRST.contains(after) || NEVER_LAST.contains(before);
    (before == ' ' || is_wide(before) || is_wide(after)) && !is_forbidden
}
