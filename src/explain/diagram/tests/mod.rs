//! What the tests share: seeded trees, windows, and ways to measure a picture.

mod large;
mod parts;
mod whole;

use fastrand::Rng;

use super::{Attention, Diagram};
use crate::draw::Format;
use crate::draw::scene::{Node, Picture, Point, Shape};
use crate::explain::{Explanation, State};
use crate::tree::generate::{Family, generate};
use crate::tree::{Region, Tree};

const LAPTOP: Point = Point { x: 920.0, y: 480.0 };
const PHONE: Point = Point { x: 372.0, y: 340.0 };
const WINDOWS: [Point; 6] = [
    LAPTOP,
    PHONE,
    Point { x: 440.0, y: 340.0 },
    Point { x: 800.0, y: 300.0 },
    Point { x: 356.0, y: 200.0 },
    Point { x: 280.0, y: 190.0 },
];

fn with_x(x: i32) -> State {
    State { x: Some(x), ..State::default() }
}

fn open(tree: &Tree, state: State, window: Point) -> Diagram {
    let mut diagram = Diagram::new(Explanation::new(tree, state).unwrap());
    diagram.resize(window);
    diagram
}

fn picture(diagram: &Diagram) -> Picture {
    diagram.picture(Attention::default(), None)
}

/// A tree of up to 100 nodes: one of a family, or one with its own taste for forks and for the left.
fn any_tree(rng: &mut Rng) -> Tree {
    let size = if rng.bool() { rng.u32(1..=100) } else { rng.u32(90..=100) };
    if rng.u8(..3) == 0 {
        return generate(rng.choice(Family::ALL).unwrap(), size, rng.u64(..)).unwrap();
    }
    let forks = rng.u8(..100);
    let lefts = rng.u8(..=100);
    let mut values = (1..=size as i32).map(|value| value.to_string()).peekable();
    let mut list = Vec::from_iter(values.next());
    let mut waiting = 1;
    while values.peek().is_some() {
        let is_left = rng.u8(..100) < lefts;
        let children = match rng.u8(..100) {
            ..30 if waiting > 1 => [false, false],
            _ if rng.u8(..100) < forks => [true, true],
            _ => [is_left, !is_left],
        };
        waiting += children.iter().filter(|&&child| child).count();
        waiting -= 1;
        list.extend(children.map(|child| values.next_if(|_| child).unwrap_or("null".into())));
    }
    format!("[{}]", list.join(",")).parse().unwrap()
}

/// A rectangle with round corners, measured apart from the code that placed it.
#[derive(Clone, Copy, Debug)]
struct Outline {
    centre: Point,
    /// Half the size of the rectangle between the centres of the corners.
    core: Point,
    corner: f64,
}

impl Outline {
    fn of(shape: &Shape, origin: Point) -> Option<Self> {
        let Shape::Rect { x, y, width, height, rx, .. } = *shape else { return None };
        let core = Point { x: width / 2.0 - rx, y: height / 2.0 - rx };
        Some(Self { centre: origin.moved(x + width / 2.0, y + height / 2.0), core, corner: rx })
    }

    fn of_node(node: &Node) -> Self {
        Self::of(&node.body[0], node.at).unwrap()
    }

    fn gap(self, other: Self) -> f64 {
        let across = ((self.centre.x - other.centre.x).abs() - self.core.x - other.core.x).max(0.0);
        let down = ((self.centre.y - other.centre.y).abs() - self.core.y - other.core.y).max(0.0);
        across.hypot(down) - self.corner - other.corner
    }

    fn is_within(self, window: Point) -> bool {
        let half = self.core.moved(self.corner, self.corner);
        (half.x..=window.x - half.x).contains(&self.centre.x)
            && (half.y..=window.y - half.y).contains(&self.centre.y)
    }
}

fn texts(shapes: &[Shape]) -> impl Iterator<Item = &str> {
    shapes.iter().filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(&**text) } else { None })
}

fn node(picture: &Picture, value: i32) -> &Node {
    picture.nodes.iter().find(|node| node.value == value).unwrap()
}

/// Whether a value is written in its node, in its callout, or in a tag that names it.
fn is_readable(picture: &Picture, value: i32) -> bool {
    let node = node(picture, value);
    let written = value.to_string();
    texts(&node.body).chain(texts(&node.trim)).any(|text| text == written)
        || picture
            .tags
            .iter()
            .flat_map(|tag| texts(&tag.shapes))
            .any(|text| text.ends_with(&format!("= {value}")))
}
