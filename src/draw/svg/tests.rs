use super::wrap::wrap;
use super::{Caption, Listing, Look, animation, still};
use crate::draw::scene::palette::{Hue, Theme};
use crate::draw::scene::picture::Tag;
use crate::draw::scene::{Picture, Shape, text_width};

#[test]
fn english_breaks_at_spaces_but_not_at_glued_ones() {
    let lines = wrap("Blue takes y\u{a0}=\u{a0}1 and wins.", |line| line.chars().count() <= 13);
    assert_eq!(lines, ["Blue takes", "y\u{a0}=\u{a0}1", "and wins."]);
}

#[test]
fn a_line_rather_ends_with_a_sentence_or_a_clause_and_strands_no_last_word() {
    let text = "Red wins, 7 to 4, even against Blue's best y. Answer: false";
    let lines = |width: usize| wrap(text, |line| line.len() <= width).join(" / ");
    assert_eq!(lines(54), "Red wins, 7 to 4, even against Blue's best y. / Answer: false");
    assert_eq!(lines(43), "Red wins, 7 to 4, even against Blue's / best y. Answer: false");
    assert_eq!(lines(30), "Red wins, 7 to 4, / even against Blue's best y. / Answer: false");
    let chinese =
        wrap("最大的是左子树，占三个节点中的一个。", |line| line.chars().count() <= 12);
    assert_eq!(chinese, ["最大的是左子树，", "占三个节点中的一个。"]);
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

/// A picture of nothing but these words.
fn words(texts: &[&str]) -> Picture {
    let tag = |text: &&str| {
        let shape = Shape::Text { x: 0.0, y: 0.0, size: 10.0, text: text.to_string(), ink: Hue::Text.full() };
        Tag { form: Default::default(), region: None, shapes: vec![shape], is_lit: false }
    };
    Picture { width: 300.0, height: 200.0, tags: texts.iter().map(tag).collect(), ..Picture::default() }
}

#[test]
fn text_stays_text() {
    let hostile = "<b>&\"\u{1}父";
    let caption = Caption {
        title: hostile.into(),
        detail: hostile.into(),
        description: hostile.into(),
        bars: None,
        listing: Some(Listing { lines: vec![], marked: 0, variables: hostile.into() }),
        legend: Vec::new(),
        is_shown: true,
    };
    let file = still(words(&[hostile]), caption, &Look::new(Theme::Light), hostile);
    assert!(file.is_ascii() && !file.contains("<b>"));
    assert_eq!(file.matches("&#60;b&#62;&#38;&#34; &#29238;").count(), 8);
}

#[test]
fn a_hidden_caption_leaves_the_picture_alone_with_its_title() {
    let caption = Caption { title: "Red wins".into(), detail: "Why".into(), ..Caption::default() };
    let file = still(words(&[]), caption, &Look::new(Theme::Dark), "en");
    assert!(file.contains(r#"viewBox="0 0 300 200""#) && file.contains("<title>Red wins</title>"));
    assert!(!file.contains("<text"));
}

#[test]
fn an_animation_writes_each_piece_once_with_the_times_at_which_it_shows() {
    let frames: [&[&str]; 5] =
        [&["all", "first"], &["all", "twice"], &["all"], &["all", "twice"], &["all", "twice"]];
    let file =
        animation(&frames.map(|texts| (words(texts), Caption::default())), &Look::new(Theme::Light), "en");
    let line_of = |text: &str| {
        let lines: Vec<&str> = file.lines().filter(|line| line.contains(&format!(">{text}<"))).collect();
        assert_eq!(lines.len(), 1, "{text}");
        lines[0]
    };
    assert!(line_of("all").starts_with("<text"));
    assert!(line_of("first").starts_with(r#"<g class="tcg5 tcg5-0-1" visibility="hidden">"#));
    assert!(line_of("twice").starts_with(r#"<g class="tcg5 tcg5-1-2-3">"#));
    // Five frames and a rest of three make eight beats.
    let steps = "0.00%{visibility:hidden}12.50%{visibility:visible}25.00%{visibility:hidden}37.50%{visibility:visible}";
    assert!(file.contains(&format!("@keyframes tcg5-1-2-3{{{steps}}}")));
    assert!(file.contains("<style>@media (prefers-reduced-motion:no-preference){"));
}

#[test]
fn a_coordinate_is_written_to_a_tenth() {
    let written =
        [12.0, 12.34, 0.96, -0.04, -0.25, -8000.5].map(|number| crate::draw::Px(number).to_string());
    assert_eq!(written, ["12", "12.3", "1", "0", "-0.3", "-8000.5"]);
}
