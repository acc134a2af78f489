use crate::draw::scene::palette::{Hue, Ink, Theme};
use crate::draw::scene::{Node, Picture, Point, Shape};
use crate::explain::{Attention, Diagram};
use crate::explain::{Explanation, State};
use crate::tree::generate::{self, generate};
use crate::tree::{MAX_NODES, Tree};
use proptest::prelude::*;

use crate::tests::model::{models_with_node, seeded};

const LAPTOP: Point = Point { x: 840.0, y: 530.0 };
const PHONE: Point = Point { x: 300.0, y: 300.0 };

fn diagram(tree: &Tree, state: State, size: Point) -> Diagram {
    let mut diagram = Diagram::new(Explanation::new(tree, state).unwrap());
    diagram.resize(size);
    diagram
}

fn with_x(x: i32) -> State {
    State { x: Some(x), ..State::default() }
}

fn is_labelled(node: &Node) -> bool {
    node.body.iter().any(|shape| matches!(shape, Shape::Text { text, .. } if *text == node.value.to_string()))
}

fn overlap(a: &Node, b: &Node) -> bool {
    (a.at.x - b.at.x).abs() < a.half.x + b.half.x && (a.at.y - b.at.y).abs() < a.half.y + b.half.y
}

/// The shapes, and the corners of the outlines.
fn weight(scene: &Picture) -> usize {
    let corners = |shape: &Shape| if let Shape::Path { d, .. } = shape { d.matches('L').count() } else { 1 };
    scene.nodes.len()
        + scene.edges.len()
        + scene.marks.len()
        + scene.ground.iter().map(corners).sum::<usize>()
}

fn contrast(a: Ink, b: Ink, theme: Theme) -> f64 {
    let luminance = |ink: Ink| {
        let channel =
            |shift: u32| match f64::from(crate::draw::Palette::new(theme).rgb(ink) >> shift & 255) / 255.0 {
                dark if dark <= 0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            };
        0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0) + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn the_palette_meets_wcag_aa() {
    let surface = Hue::Surface.full();
    for theme in [Theme::Light, Theme::Dark] {
        for hue in [Hue::Line, Hue::Red, Hue::Blue, Hue::Left, Hue::Right, Hue::Parent] {
            assert!(contrast(hue.full(), surface, theme) >= 3.0, "{hue:?} outline, {theme:?}");
            assert!(contrast(Hue::Text.full(), hue.tint(), theme) >= 4.5, "text on {hue:?}, {theme:?}");
        }
        for hue in [Hue::Text, Hue::Muted, Hue::Red, Hue::Blue] {
            assert!(contrast(hue.full(), surface, theme) >= 4.5, "{hue:?} text, {theme:?}");
            assert!(contrast(hue.full(), hue.wash(), theme) >= 4.5, "{hue:?} on its wash, {theme:?}");
        }
    }
}

#[test]
fn a_million_nodes_make_a_bounded_scene_at_every_zoom() {
    for shape in generate::Family::ALL {
        let tree = generate(shape, MAX_NODES as u32, 3).unwrap();
        let mut diagram = diagram(&tree, with_x(5), LAPTOP);
        for _ in 0..24 {
            let scene = diagram.scene(Attention::default());
            assert!((1..20_000).contains(&weight(&scene)), "{shape:?}: {}", weight(&scene));
            diagram.steer().zoom_by(2.0, Point { x: 400.0, y: 280.0 });
        }
    }
}

#[test]
fn a_flight_ends_on_a_labelled_node_at_the_far_end_of_any_tree() {
    for shape in generate::Family::ALL {
        let tree = generate(shape, MAX_NODES as u32, 3).unwrap();
        let mut diagram = diagram(&tree, with_x(5), PHONE);
        *diagram.steer() = diagram.flight_to(tree.node(MAX_NODES as i32).unwrap()).at(1.0);
        let scene = diagram.scene(Attention::default());
        let node = scene.nodes.iter().find(|node| node.value == MAX_NODES as i32).unwrap();
        assert!(
            is_labelled(node) && (0.0..PHONE.x).contains(&node.at.x) && (0.0..PHONE.y).contains(&node.at.y)
        );
        assert_eq!(scene.nodes.iter().filter(|other| overlap(node, other)).count(), 1, "{shape:?}");
    }
}

#[test]
fn each_region_is_named_on_the_whole_view_of_a_large_tree() {
    let tree = generate(generate::Family::Complete, 100_001, 0).unwrap();
    let tags = diagram(&tree, with_x(5), LAPTOP).scene(Attention::default()).tags;
    let marks = Vec::from_iter(tags.into_iter().flat_map(|tag| tag.shapes));
    for name in ["left: 16,383", "right: 16,383", "parent side: 67,234"] {
        assert!(marks.iter().any(|mark| matches!(mark, Shape::Text { text, .. } if text == name)), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn fitting_brings_every_node_on_screen((model, x) in models_with_node(99)) {
        let mut diagram = diagram(&model.tree(), with_x(model.values[x]), PHONE);
        diagram.steer().fit();
        for Node { at, half, .. } in diagram.scene(Attention::default()).nodes {
            prop_assert!(at.x >= half.x && at.x + half.x <= PHONE.x && at.y >= half.y && at.y + half.y <= PHONE.y);
        }
    }

    #[test]
    fn an_export_shows_every_node_of_a_small_tree((model, x) in models_with_node(99)) {
        let svg = diagram(&model.tree(), with_x(model.values[x]), PHONE).to_svg(Theme::Light);
        for value in &model.values {
            let label = format!(">{value}</text>");
            prop_assert!(svg.contains(&label), "{}", label);
        }
    }
}
