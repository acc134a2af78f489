//! What web pages and word processors add to a text: HTML tags, and look-alikes of ASCII characters.

pub(super) enum Tag {
    Formatting,
    LineEnd,
    /// `<nil>`, as Go prints a gap.
    Gap,
    Other,
}

/// Tags that change how a text looks, but neither what it says nor where its lines end.
const INLINE: &[&str] = &[
    "a", "b", "big", "code", "em", "font", "i", "kbd", "mark", "samp", "small", "span", "strong", "tt", "u",
    "var", "wbr",
];
const BLOCKS: &[&str] = &["div", "h1", "h2", "h3", "h4", "h5", "h6", "li", "ol", "p", "pre", "ul"];

/// The tag that these bytes hold after a `<`, and how many of them it takes.
pub(super) fn tag(bytes: &[u8]) -> Option<(Tag, usize)> {
    const LONGEST: usize = 300;
    const DEEPEST: i32 = 5;
    if !bytes.first().is_some_and(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'/' | b'>')) {
        return None;
    }
    // Type arguments nest, as in `vector<optional<int>>`.
    let mut depth = 1;
    let end = bytes.iter().take(LONGEST).position(|byte| {
        depth += i32::from(*byte == b'<') - i32::from(*byte == b'>');
        *byte == b'\n' || !(1..=DEEPEST).contains(&depth)
    })?;
    let inside = bytes[..=end].strip_suffix(b">")?;
    if is_comparison(inside) {
        return None;
    }
    let closing = inside.strip_prefix(b"/");
    let name = closing.unwrap_or(inside).split(|byte| matches!(byte, b' ' | b'/')).next()?;
    let is = |names: &[&str]| names.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name));
    let tag = if is(&["br"]) || (closing.is_some() && is(BLOCKS)) {
        Tag::LineEnd
    } else if is(INLINE) || is(BLOCKS) {
        Tag::Formatting
    } else if name == inside && is(&["nil", "null"]) {
        Tag::Gap
    } else {
        Tag::Other
    };
    Some((tag, end + 1))
}

/// Whether this is code between two comparisons, as in `i<n; i++) if (a>b`.
fn is_comparison(inside: &[u8]) -> bool {
    let count = |wanted: &[u8]| inside.iter().filter(|byte| wanted.contains(byte)).count();
    let is_code = count(b"([{") != count(b")]}")
        || count(b";&|") > 0
        || inside.ends_with(b"-")
        || inside.ends_with(b"=");
    is_code && count(b"\"'") == 0
}

pub(super) fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii()
}

pub(super) fn to_ascii(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '“' | '”' => '"',
        '−' | '–' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '│' | '├' | '└' | '┌' | '─' => '|',
        _ => c,
    }
}
