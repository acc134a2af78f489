//! Captions, the highlight, and edits.

use super::*;
use crate::draw::scene::palette::Theme;
use crate::draw::svg::{self, Caption, Look};
use crate::explain::Presenter;
use crate::explain::words::Lang;

fn example() -> Tree {
    generate(Family::Complete, 11, 0).unwrap()
}

fn lit(values: &[i32]) -> Picture {
    let tree = example();
    let is_lit = |node| values.contains(&tree.value(node));
    open(&tree, with_x(2), LAPTOP).picture(Attention::default(), Some(Box::new(is_lit)))
}

#[test]
fn an_area_and_its_tag_are_lit_when_all_its_nodes_are() {
    let whole = lit(&[4, 8, 9, 5]);
    let highlight = whole.highlight.unwrap();
    assert_eq!(
        (highlight.nodes, highlight.edges, highlight.ground),
        (vec![4, 8, 9, 5], vec![8, 9], vec![4, 5])
    );
    let lit_tags: Vec<_> = whole.tags.iter().filter(|tag| tag.is_lit).filter_map(|tag| tag.region).collect();
    assert_eq!(lit_tags, [Region::Left]);
}

#[test]
fn a_file_marks_lit_nodes_and_fades_the_rest() {
    let file = svg::still(lit(&[4, 8]), Caption::default(), &Look::new(Theme::Light), "en");
    let nodes_with =
        |mark| file.lines().filter(|line| line.contains("data-value") && line.contains(mark)).count();
    assert_eq!((nodes_with("data-highlighted"), nodes_with("opacity")), (2, 9));
}

#[test]
fn a_nodes_label_is_in_the_explanations_language() {
    let mut explanation = Explanation::new(&example(), with_x(2)).unwrap();
    explanation.presenter = Presenter { lang: Lang::Zh, ..Presenter::default() };
    let picture = Diagram::new(explanation).export(Format::Page, None);
    assert_eq!(node(&picture, 7).label, "7，3 的右子节点，父节点一侧");
    assert_eq!(picture.highlight, None);
}

#[test]
fn an_edit_keeps_the_window_and_the_readers_view() {
    let [before, after] = [98, 99].map(|size| generate(Family::Complete, size, 0).unwrap());
    let edited = || Explanation::new(&after, State::default()).unwrap();
    let mut diagram = open(&before, State::default(), PHONE);
    diagram.replace(edited());
    assert_eq!(picture(&diagram), picture(&open(&after, State::default(), PHONE)));

    let mut diagram = open(&before, State::default(), PHONE);
    diagram.steer().zoom_by(3.0, Point { x: 100.0, y: 200.0 });
    let was = node(&picture(&diagram), 9).at;
    diagram.replace(edited());
    let is = node(&picture(&diagram), 9).at;
    assert!(picture(&diagram).can_zoom_out && (is.x - was.x).hypot(is.y - was.y) < 15.0, "{was:?} to {is:?}");
}
