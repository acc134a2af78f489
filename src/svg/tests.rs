use super::wrap::wrap;
use crate::scene::text_width;

#[test]
fn english_breaks_at_spaces_but_not_at_glued_ones() {
    let lines = wrap("Blue takes y\u{a0}=\u{a0}1 and wins.", |line| line.chars().count() <= 13);
    assert_eq!(lines, ["Blue takes", "y\u{a0}=\u{a0}1 and", "wins."]);
}

#[test]
fn chinese_breaks_between_characters_and_keeps_its_punctuation() {
    let text = "二号玩家选择父节点（共 128 个），就能获胜。左子树、右子树都太小。";
    for width in 60..300 {
        let fits = |line: &str| text_width(line, 13.0) <= f64::from(width);
        let lines = wrap(text, fits);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().any(|line| line.contains("128")), "{lines:?}");
        for line in lines {
            assert!(
                fits(line) && !line.starts_with(['，', '。', '、', '）']) && !line.ends_with('（'),
                "{line}"
            );
        }
    }
}

#[test]
fn a_word_that_is_too_long_is_cut() {
    assert_eq!(wrap("abcdefg", |line| line.len() <= 3), ["abc", "def", "g"]);
    assert_eq!(wrap("ab", |_| false), ["a", "b"]);
}
