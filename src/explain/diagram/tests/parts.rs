//! Captions, the spotlight, and edits.

use super::*;
use crate::draw::scene::palette::Theme;
use crate::draw::svg::{self, Caption};

fn example() -> Tree {
    generate(Family::Complete, 11, 0).unwrap()
}

fn lit(values: &[i32]) -> Picture {
    let tree = example();
    let is_lit = |node| values.contains(&tree.value(node));
    open(&tree, with_x(2), LAPTOP).picture(Attention::default(), &Captions { is_lit: Some(&is_lit), ..PLAIN })
}

#[test]
fn an_area_and_its_tag_are_lit_when_all_its_nodes_are() {
    let whole = lit(&[4, 8, 9, 5]);
    let spotlight = whole.spotlight.unwrap();
    assert_eq!(
        (spotlight.nodes, spotlight.edges, spotlight.ground),
        (vec![4, 8, 9, 5], vec![8, 9], vec![4, 5])
    );
    let lit_tags: Vec<_> = whole.tags.iter().filter(|tag| tag.is_lit).filter_map(|tag| tag.region).collect();
    assert_eq!(lit_tags, ["left"]);
}

#[test]
fn a_file_marks_lit_nodes_and_fades_the_rest() {
    let file = svg::still(&lit(&[4, 8]), &Caption::default(), Theme::Light, "en");
    let nodes_with =
        |mark| file.lines().filter(|line| line.contains("data-value") && line.contains(mark)).count();
    assert_eq!((nodes_with("data-highlighted"), nodes_with("opacity")), (2, 9));
}

#[test]
fn the_caller_words_each_nodes_label() {
    let tree = example();
    let place = |node, _: &str| format!("节点 {}", tree.value(node));
    let picture = open(&tree, with_x(2), PHONE).export(&Captions { place: &place, is_lit: None });
    assert_eq!(node(&picture, 7).label, "节点 7");
    assert_eq!(picture.spotlight, None);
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
    assert!(
        picture(&diagram).scene.can_zoom_out && (is.x - was.x).hypot(is.y - was.y) < 15.0,
        "{was:?} to {is:?}"
    );
}
