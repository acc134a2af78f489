//! The words on a picture: a tag beside a pinned node, and one on the rim of each area.

use super::capsule::Capsule;
use super::painter::Painter;
use super::palette::Hue;
use super::picture::Tag;
use super::placer::{Anchor, DOWN, LEFT, Placement, Placer, RIGHT, Request, UP};
use super::scale::LABELLED_RADIUS;
use super::shape::{Paint, Point, Shape, text_width};
use super::silhouette::Span;
use super::style::{Area, Slots};

/// Of an area's rows, a tag tries about this many.
const MOST_ROWS: usize = 12;
/// How much wider a text is in bold.
const BOLD: f64 = 1.1;

/// A tag that has no place yet.
struct Label<'a> {
    text: &'a str,
    hue: Hue,
    /// A node's tag is filled with its hue, and an area's is outlined.
    area: Option<&'a Area>,
    is_lit: bool,
}

impl Painter<'_> {
    pub fn tags(&self, placer: &Placer) -> Vec<Tag> {
        let font = match placer.window.x * placer.window.y {
            ..80_000.0 => 11.0,
            ..140_000.0 => 12.0,
            _ => 13.0,
        };
        let half = |text, x, y| Point { x, y }.moved(BOLD * text_width(text, font) / 2.0, font / 2.0);
        let mut labels = Vec::new();
        let mut requests = Vec::new();
        for pin in self.style.pins.iter().filter(|pin| placer.shows(self.viewport.at(pin.node))) {
            let node = self.nodes.iter().find(|node| node.body.node == pin.node);
            let (Some((text, hue)), Some(form)) = (&pin.tag, node.map(|it| it.anchor())) else { continue };
            let anchors = vec![Anchor(form, RIGHT, 0.0), Anchor(form, LEFT, 1.0), Anchor(form, UP, 2.0)];
            labels.push(Label { text, hue: *hue, area: None, is_lit: self.is_lit(pin.node) });
            requests.push(Request::new(anchors, half(text, 5.0, 2.5), form.half.y < LABELLED_RADIUS));
        }
        // The smallest areas, which come last, have the fewest places to choose from. Slots leave no room.
        let areas = self.style.areas.iter().enumerate().rev();
        let has_room = self.style.slots == Slots::Hidden;
        for (index, area) in areas.filter(|(_, area)| has_room && !area.tag.is_empty()) {
            let is_lit = self.is_area_lit(area);
            labels.push(Label { text: &area.tag, hue: area.hue, area: Some(area), is_lit });
            let request = Request::new(self.anchors(placer, index, area), half(&area.tag, 8.0, 4.0), false);
            requests.push(Request { extra_cost: Box::new(move |form| self.overlap(form, index)), ..request });
        }
        let places = placer.place_all(&requests);
        places.iter().map(|(index, place)| self.draw(&labels[*index], place, font)).collect()
    }

    fn draw(&self, &Label { text, hue, area, is_lit }: &Label, place: &Placement, font: f64) -> Tag {
        let (paint, ink) = match area {
            Some(_) => (Paint::outlined(hue, 1.5), Hue::Text),
            None => (Paint::filled(hue.full()), Hue::Surface),
        };
        let Placement { form, ref leader, .. } = *place;
        let mut shapes =
            Vec::from_iter((!leader.is_empty()).then(|| Shape::lines(leader, Paint::line(hue, 1.2))));
        shapes.push(Shape::pill(form.centre, form.half, paint));
        shapes.push(Shape::text(form.centre.moved(0.0, -0.5), font, text.into(), ink));
        let region = area.and_then(|area| area.region);
        Tag { region, form, shapes, is_lit }
    }

    /// What the tag of the area with this index may stand beside.
    fn anchors(&self, placer: &Placer, index: usize, area: &Area) -> Vec<Anchor> {
        // The numbers of an area's lowest nodes hang over its rim, where the tag would stand.
        let depth = |node| self.viewport.tree.depth(node);
        let lowest = self.nodes_in(area).map(|node| depth(node.body.node)).max();
        let badges =
            self.nodes_in(area).filter(|it| Some(depth(it.body.node)) == lowest).filter_map(|it| it.badge);
        let badges = badges.take(MOST_ROWS).map(|form| Anchor(form.grown(1.6), DOWN, 2.0));
        let callouts = self.nodes_in(area).filter(|node| node.body.has_callout);
        let others = badges.chain(callouts.map(|node| Anchor(node.anchor(), DOWN, 16.0)));
        let mut anchors = self.rim(placer, index, area.hole.is_some());
        anchors.extend(others.filter(|Anchor(form, ..)| form.is_within(placer.window)));
        if anchors.is_empty() {
            anchors.extend(self.exit_point(placer, area));
        }
        anchors
    }

    /// A subtree prefers its tag below it, and an area around a hole prefers it on top.
    fn rim(&self, placer: &Placer, index: usize, has_hole: bool) -> Vec<Anchor> {
        let cropped = |span: &Span| {
            let span = Span { y: span.y, left: span.left.max(0.0), right: span.right.min(placer.window.x) };
            (span.left <= span.right && (0.0..=placer.window.y).contains(&span.y)).then_some(span)
        };
        let spans: Vec<Span> =
            self.outlines[index].iter().flat_map(|part| &part.0).filter_map(cropped).collect();
        let by_height = |a: &&Span, b: &&Span| a.y.total_cmp(&b.y);
        let ends = spans.iter().min_by(by_height).zip(spans.iter().max_by(by_height));
        let Some((top, bottom)) = ends else { return Vec::new() };
        let anchor = |x, y, preferred_side, cost| {
            let rim = Capsule::disc(Point { x, y }, self.margin - 1.0);
            let node = placer.obstacle_at(rim.centre).filter(|node| node.half.x > rim.half.x);
            Anchor(node.unwrap_or(rim), preferred_side, cost)
        };
        let mut anchors = vec![
            anchor(f64::midpoint(bottom.left, bottom.right), bottom.y, DOWN, 1.0),
            anchor(f64::midpoint(top.left, top.right), top.y, UP, if has_hole { 0.0 } else { 9.0 }),
        ];
        for span in spans.iter().rev().step_by(spans.len().div_ceil(MOST_ROWS)) {
            let off_centre = (span.y - f64::midpoint(top.y, bottom.y)).abs() / (bottom.y - top.y + 1.0);
            let cost = 4.0 + 8.0 * off_centre;
            anchors.extend([anchor(span.left, span.y, LEFT, cost), anchor(span.right, span.y, RIGHT, cost)]);
        }
        anchors
    }

    /// For an area that is out of view: where the edge that leads to it leaves the window.
    fn exit_point(&self, placer: &Placer, area: &Area) -> Option<Anchor> {
        let (outside, inside) = match area.hole {
            Some(hole) => (hole, self.viewport.tree.parent(hole)?),
            None => (self.viewport.tree.parent(area.top)?, area.top),
        };
        let from = self.viewport.at(outside);
        let to = self.viewport.at(inside);
        let share = |from: f64, to: f64, size: f64| (to.min(size).max(0.0) - from) / (to - from);
        let share = share(from.x, to.x, placer.window.x).min(share(from.y, to.y, placer.window.y));
        placer.shows(from).then_some(Anchor(Capsule::disc(from.toward(to, share), 2.0), UP, 0.0))
    }

    /// The width by which a tag covers other areas, which it would then seem to name.
    fn overlap(&self, Capsule { centre, half }: Capsule, own: usize) -> f64 {
        let others = self.outlines[..own].iter().chain(&self.outlines[own + 1..]).flatten();
        let left = centre.x - half.x;
        let right = centre.x + half.x;
        let margin = self.margin;
        let covered = |span: Span| (right.min(span.right + margin) - left.max(span.left - margin)).max(0.0);
        others.filter_map(|part| part.span_at(centre.y, margin + half.y / 2.0)).map(covered).sum()
    }
}
