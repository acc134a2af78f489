//! Every tree of up to 100 nodes, whole, in every window and mode.

use super::*;
use crate::draw::scene::text_width;
use crate::explain::{Mode, Overlay, Reply};
use crate::tree::Side;

struct Case {
    tree: Tree,
    x: i32,
    state: State,
    window: Point,
    diagram: Diagram,
    name: String,
}

fn cases() -> impl Iterator<Item = Case> {
    (0..240).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let tree = any_tree(&mut rng);
        let x = rng.i32(1..=tree.size() as i32);
        let window = rng.choice(WINDOWS).unwrap();
        let state = match rng.u8(..6) {
            0 => State { overlay: Overlay::EveryY, ..with_x(x) },
            1 => State { overlay: Overlay::EveryX, ..with_x(x) },
            2 => State { mode: Mode::Steps, step: rng.u32(..=2 * tree.size()), ..with_x(x) },
            3 => State { mode: Mode::Play, y: (x > 1).then_some(Reply::Node(1)), ..with_x(x) },
            _ => with_x(x),
        };
        let diagram = open(&tree, state.clone(), window);
        Case { name: format!("seed {seed}, {window:?}"), tree, x, state, window, diagram }
    })
}

fn pill(shapes: &[Shape]) -> Outline {
    shapes.iter().find_map(|shape| Outline::of(shape, Point::default())).unwrap()
}

/// A node's body, its callout and its number, but not its rings.
fn solids(node: &Node) -> impl Iterator<Item = Outline> {
    node.body.iter().chain(&node.trim).filter_map(|shape| match *shape {
        Shape::Rect { paint, .. } if paint.fill.and(paint.stroke).is_some() => Outline::of(shape, node.at),
        Shape::Text { x, y, size, ref text, .. } if *text != node.value.to_string() => {
            let core = Point { x: text_width(text, size) / 2.0 - 2.0, y: 0.35 * size - 2.0 };
            Some(Outline { centre: node.at.moved(x, y - 0.35 * size), core, corner: 2.0 })
        }
        _ => None,
    })
}

#[test]
fn every_node_number_and_tag_is_in_the_window_and_on_no_other() {
    for Case { tree, window, diagram, name, .. } in cases() {
        let Picture { nodes, tags, .. } = picture(&diagram);
        assert_eq!(nodes.len(), tree.size() as usize);
        let of_nodes = nodes.iter().flat_map(solids);
        let outlines: Vec<Outline> = of_nodes.chain(tags.iter().map(|tag| pill(&tag.shapes))).collect();
        for (index, outline) in outlines.iter().enumerate() {
            assert!(outline.is_within(window), "{name}: {outline:?}");
            let covered = outlines[..index].iter().find(|other| outline.gap(**other) < -0.01);
            assert!(covered.is_none(), "{name}: {outline:?} on {covered:?}");
        }
    }
}

#[test]
fn children_are_below_their_parent_and_on_their_own_side() {
    for Case { tree, diagram, name, .. } in cases() {
        let picture = picture(&diagram);
        for edge in &picture.edges {
            let lower = tree.node(edge.value).unwrap();
            let upper = tree.value(tree.parent(lower).unwrap());
            assert_eq!(
                (edge.from, edge.to),
                (node(&picture, upper).at, node(&picture, edge.value).at),
                "{name}"
            );
            assert!(edge.to.y > edge.from.y, "{name}: {edge:?}");
            assert_eq!(edge.to.x < edge.from.x, tree.side(lower) == Some(Side::Left), "{name}: {edge:?}");
        }
    }
}

#[test]
fn x_its_neighbours_and_what_the_reader_points_at_are_readable() {
    for Case { tree, x, state, diagram, name, .. } in cases() {
        let resting = picture(&diagram);
        let neighbours = tree.neighbours(tree.node(x).unwrap()).into_iter().flatten();
        for value in neighbours.map(|node| tree.value(node)).chain([x]) {
            assert!(is_readable(&resting, value), "{name}: {value}");
        }
        let last = tree.preorder().next_back();
        for (hovered, cursor) in [(last, None), (None, last)] {
            let pointed = diagram.picture(Attention { hovered, cursor, ..Attention::default() }, None);
            assert!(is_readable(&pointed, tree.value(last.unwrap())), "{name}, {state:?}");
            let mut pairs = resting.nodes.iter().zip(&pointed.nodes);
            assert!(pairs.all(|(before, after)| before.at == after.at), "{name}: pointing moved a node");
        }
    }
}

#[test]
fn every_region_has_its_tag_near_it() {
    for Case { tree, x, window, name, .. } in cases() {
        let picture = picture(&open(&tree, with_x(x), window));
        for region in Region::ALL {
            let tags: Vec<_> = picture.tags.iter().filter(|tag| tag.region == Some(region)).collect();
            let members =
                region.nodes(&tree, tree.node(x).unwrap()).map(|member| node(&picture, tree.value(member)));
            let gaps = members.flat_map(solids).map(|outline| outline.gap(pill(&tags[0].shapes)));
            let Some(gap) = gaps.reduce(f64::min) else {
                assert!(tags.is_empty(), "{name}");
                continue;
            };
            assert!(tags.len() == 1 && gap < 120.0, "{name}: {region:?} is {gap} away");
        }
    }
}

#[test]
fn a_new_x_or_mode_moves_no_node() {
    for Case { tree, window, diagram, name, .. } in cases() {
        let bare = picture(&open(&tree, State::default(), window));
        let dressed = picture(&diagram);
        for (before, after) in bare.nodes.iter().zip(&dressed.nodes) {
            assert_eq!(before.at, after.at, "{name}: {}", after.value);
        }
    }
}

#[test]
fn tall_trees_use_the_width() {
    for family in [Family::Chain, Family::Zigzag, Family::Caterpillar] {
        for window in [LAPTOP, PHONE] {
            let nodes = picture(&open(&generate(family, 99, 0).unwrap(), with_x(40), window)).nodes;
            let xs = || nodes.iter().map(|node| node.at.x);
            let used = xs().fold(0.0, f64::max) - xs().fold(f64::MAX, f64::min);
            assert!(used > 0.8 * window.x, "{family:?}: {used} of {}", window.x);
        }
    }
}

#[test]
fn numbers_show_on_every_node_of_a_small_tree_and_thin_out_in_a_crowd() {
    let numbered = |size| {
        let state = State { overlay: Overlay::EveryX, ..State::default() };
        let nodes = picture(&open(&generate(Family::Complete, size, 0).unwrap(), state, LAPTOP)).nodes;
        nodes.iter().filter(|node| texts(&node.trim).count() > 0).count()
    };
    assert_eq!(numbered(31), 31);
    assert!((7..50).contains(&numbered(99)), "{}", numbered(99));
}

#[test]
fn the_longest_values_fit_too() {
    let values: Vec<String> = (0..31).map(|index| (i32::MIN + index).to_string()).collect();
    for (size, window) in [3, 7, 31].into_iter().flat_map(|size| WINDOWS.map(|window| (size, window))) {
        let tree: Tree = format!("[{}]", values[..size].join(",")).parse().unwrap();
        let picture = picture(&open(&tree, with_x(i32::MIN + 1), window));
        let outlines: Vec<Outline> = picture.nodes.iter().map(Outline::of_node).collect();
        for (index, outline) in outlines.iter().enumerate() {
            assert!(outline.is_within(window), "{size} in {window:?}");
            assert!(outlines[..index].iter().all(|other| outline.gap(*other) >= 0.0), "{size} in {window:?}");
        }
        assert!(is_readable(&picture, i32::MIN + 1));
    }
}

#[test]
fn no_window_or_gesture_is_too_odd() {
    let lengths = [0.0, 1.0, -5.0, 40.0, 1e9, f64::NAN, f64::INFINITY];
    for (family, size) in [(Family::Chain, 1), (Family::Zigzag, 40), (Family::Random, 300)] {
        let tree = generate(family, size, 0).unwrap();
        for (x, y) in lengths.into_iter().flat_map(|x| lengths.map(|y| (x, y))) {
            let mut diagram = open(&tree, State { overlay: Overlay::EveryY, ..with_x(1) }, Point { x, y });
            diagram.steer().zoom_by(x, Point { x: y, y: x });
            diagram.steer().pan(Point { x, y });
            *diagram.steer() = diagram.flight_to(tree.node(1).unwrap()).at(1.0);
            let drawn = diagram.picture(Attention { is_editing: true, ..Attention::default() }, None);
            assert!(!format!("{drawn:?}").contains("NaN"), "{family:?} in {x} by {y}");
        }
    }
}

#[test]
fn an_export_labels_every_node_on_a_page_of_sane_height() {
    for Case { diagram, name, .. } in cases().take(60) {
        let scene = diagram.export(Format::Page, None);
        assert!(scene.nodes.iter().all(|node| texts(&node.body).count() == 1), "{name}");
        assert!(scene.height < 2000.0, "{name}: {}", scene.height);
    }
}
