//! Trees too large to draw node by node.

use super::*;

fn assert_regions_show(diagram: &Diagram, x: i32, window: Point, name: &str) {
    let tree = diagram.explanation().tree();
    let picture = picture(diagram);
    let [left, right, parent] = tree.neighbours(tree.node(x).unwrap());
    let body = Outline::of_node(node(&picture, x));
    assert!(body.is_within(window) && texts(&node(&picture, x).body).count() == 1, "{name}");
    for child in [left, right].into_iter().flatten() {
        let child = Outline::of_node(node(&picture, tree.value(child)));
        assert!(child.is_within(window) && child.gap(body) > 0.0, "{name}: {child:?}");
    }
    for (gate, part) in [(left, Region::Left), (right, Region::Right), (parent, Region::Parent)] {
        assert_eq!(
            picture.tags.iter().any(|tag| tag.region == Some(part)),
            gate.is_some(),
            "{name}: {part:?}"
        );
    }
}

#[test]
fn going_to_a_node_or_picking_it_shows_its_regions() {
    for family in Family::ALL {
        let tree = generate(family, 100_000, 1).unwrap();
        for window in [LAPTOP, PHONE] {
            let [mut flown, mut picked] = [(); 2].map(|()| open(&tree, State::default(), window));
            for x in [3, 50, 500, 1, 5001, 99_999] {
                let name = format!("{family:?}, x = {x}, {window:?}");
                *flown.steer() = flown.flight_to(tree.node(x).unwrap()).at(1.0);
                for diagram in [&mut flown, &mut picked] {
                    diagram.show(Explanation::new(&tree, with_x(x)).unwrap());
                    assert_regions_show(diagram, x, window, &name);
                }
            }
        }
    }
}

#[test]
fn a_large_tree_opens_whole_and_keeps_the_view_that_a_pick_chose() {
    let tree = generate(Family::Random, 100_000, 1).unwrap();
    let mut diagram = Diagram::new(Explanation::new(&tree, State::default()).unwrap());
    diagram.show(Explanation::new(&tree, with_x(500)).unwrap());
    diagram.resize(LAPTOP);
    assert!(!picture(&diagram).can_zoom_out);

    diagram.show(Explanation::new(&tree, with_x(5000)).unwrap());
    diagram.resize(LAPTOP.moved(0.0, -40.0));
    assert_regions_show(&diagram, 5000, LAPTOP, "after a resize");
    assert!(!diagram.export(Format::Page, None).can_zoom_out);
}
