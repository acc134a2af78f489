//! The words on a picture: a tag beside a pinned node, and one on the rim of each area.

use super::area::{Silhouette, Span};
use super::capsule::Capsule;
use super::node::NodeBuilder;
use super::palette::Hue;
use super::picture::Tag;
use super::placer::{Anchor, DOWN, LEFT, Placement, Placer, RIGHT, Request, UP};
use super::scale::LABELLED_RADIUS;
use super::shape::{Paint, Point, Shape, text_width};
use super::style::Area;
use super::viewport::Viewport;

/// Of an area's rows, a tag tries about this many.
const MOST_ROWS: usize = 12;

/// A tag that has no place yet.
pub(super) struct TagText<'a> {
    pub text: &'a str,
    pub hue: Hue,
    /// A node's tag is filled with its hue, and an area's is outlined.
    pub is_filled: bool,
    pub region: Option<&'static str>,
    pub is_lit: bool,
}

impl TagText<'_> {
    /// Half its width and half its height.
    pub fn half(&self, window: Point) -> Point {
        let font = font_size(window);
        let padding = if self.is_filled { Point { x: 5.0, y: 2.5 } } else { Point { x: 8.0, y: 4.0 } };
        padding.moved(text_width(self.text, font) / 2.0, font / 2.0)
    }

    pub fn draw(&self, Placement { form, leader, .. }: &Placement, window: Point) -> Tag {
        let (paint, ink) = if self.is_filled {
            (Paint::filled(self.hue.full()), Hue::Surface)
        } else {
            (Paint { fill: Some(Hue::Surface.full()), ..Paint::line(self.hue, 1.5) }, Hue::Text)
        };
        let leader = (!leader.is_empty()).then(|| Shape::lines(leader, Paint::line(self.hue, 1.2)));
        let pill = Shape::pill(form.centre, 2.0 * form.half.x, 2.0 * form.half.y, paint);
        let text = Shape::text(form.centre.moved(0.0, -0.5), font_size(window), self.text.into(), ink);
        let shapes = leader.into_iter().chain([pill, text]).collect();
        Tag { region: self.region, form: *form, shapes, is_lit: self.is_lit }
    }
}

/// A place beside a node.
pub(super) fn beside(node: Capsule, half: Point) -> Request<'static> {
    let sides = [(RIGHT, 0.0), (LEFT, 1.0), (UP, 2.0)];
    let anchors = sides.map(|(preferred_side, cost)| Anchor { form: node, preferred_side, cost });
    Request { needs_leader: node.half.y < LABELLED_RADIUS, ..Request::new(anchors, half) }
}

/// The areas of a picture, for their tags to find their own and avoid the others.
pub(super) struct Areas<'a> {
    pub viewport: &'a Viewport<'a>,
    pub builders: &'a [NodeBuilder],
    pub outlines: &'a [Vec<Silhouette>],
    /// How far an area reaches beyond its outline.
    pub margin: f64,
}

impl Areas<'_> {
    /// A place on the rim of the area with this index.
    pub fn beside(&self, placer: &Placer, index: usize, area: &Area, half: Point) -> Request<'_> {
        let mut anchors = self.rim(placer, &self.outlines[index], area.hole.is_some());
        anchors.extend(self.under_badges(area).filter(|anchor| anchor.form.is_within(placer.window)));
        let callouts = self
            .builders
            .iter()
            .filter(|builder| builder.body.has_callout && area.holds(self.viewport.tree, builder.body.node));
        let callouts =
            callouts.map(|builder| Anchor { form: builder.anchor(), preferred_side: DOWN, cost: 16.0 });
        anchors.extend(callouts.filter(|anchor| anchor.form.is_within(placer.window)));
        if anchors.is_empty() {
            anchors.extend(self.exit_point(area));
        }
        Request {
            extra_cost: Box::new(move |form| self.overlap_with_others(form, index)),
            ..Request::new(anchors, half)
        }
    }

    /// A subtree prefers its tag below it, and an area around a hole prefers it on top.
    fn rim(&self, placer: &Placer, parts: &[Silhouette], has_hole: bool) -> Vec<Anchor> {
        let cropped = |span: &Span| {
            let span = Span { y: span.y, left: span.left.max(0.0), right: span.right.min(placer.window.x) };
            (span.left <= span.right && (0.0..=placer.window.y).contains(&span.y)).then_some(span)
        };
        let spans: Vec<Span> = parts.iter().flat_map(|part| part.0.iter().filter_map(cropped)).collect();
        let by_height = |a: &&Span, b: &&Span| a.y.total_cmp(&b.y);
        let ends = spans.iter().min_by(by_height).zip(spans.iter().max_by(by_height));
        let Some((highest, lowest)) = ends else { return Vec::new() };

        let anchor = |x, y, preferred_side, cost| {
            let rim = Capsule::disc(Point { x, y }, self.margin - 1.0);
            let node = placer.obstacle_at(rim.centre).filter(|node| node.half.x > rim.half.x);
            Anchor { form: node.unwrap_or(rim), preferred_side, cost }
        };
        let middle = |span: &Span| f64::midpoint(span.left, span.right);
        let mut anchors = vec![
            anchor(middle(lowest), lowest.y, DOWN, 1.0),
            anchor(middle(highest), highest.y, UP, if has_hole { 0.0 } else { 9.0 }),
        ];
        for span in spans.iter().rev().step_by(spans.len().div_ceil(MOST_ROWS)) {
            let off_centre =
                (span.y - f64::midpoint(highest.y, lowest.y)).abs() / (lowest.y - highest.y + 1.0);
            let cost = 4.0 + 8.0 * off_centre;
            anchors.extend([anchor(span.left, span.y, LEFT, cost), anchor(span.right, span.y, RIGHT, cost)]);
        }
        anchors
    }

    /// The numbers of an area's lowest nodes hang over its rim, where the tag would stand.
    fn under_badges(&self, area: &Area) -> impl Iterator<Item = Anchor> {
        let tree = self.viewport.tree;
        let own = self.builders.iter().filter(move |builder| area.holds(tree, builder.body.node));
        let lowest = own.clone().map(|builder| tree.depth(builder.body.node)).max();
        let badges = own
            .filter(move |builder| Some(tree.depth(builder.body.node)) == lowest)
            .filter_map(|builder| builder.badge);
        badges.take(MOST_ROWS).map(|form| Anchor { form: form.grown(1.6), preferred_side: DOWN, cost: 2.0 })
    }

    /// For an area that is out of view: where the edge that leads to it leaves the window.
    fn exit_point(&self, area: &Area) -> Option<Anchor> {
        let Viewport { tree, camera, .. } = *self.viewport;
        let (outside, inside) = match area.hole {
            Some(hole) => (hole, tree.parent(hole)?),
            None => (tree.parent(area.top)?, area.top),
        };
        let (from, to) = (self.viewport.at(outside), self.viewport.at(inside));
        let share = |from: f64, to: f64, size: f64| (to.min(size).max(0.0) - from) / (to - from);
        let share = share(from.x, to.x, camera.width()).min(share(from.y, to.y, camera.height()));
        let anchor =
            Anchor { form: Capsule::disc(from.toward(to, share), 2.0), preferred_side: UP, cost: 0.0 };
        Capsule::disc(from, 0.0).is_within(camera.size()).then_some(anchor)
    }

    /// The width by which a tag covers other areas, which it would then seem to name.
    fn overlap_with_others(&self, form: Capsule, own: usize) -> f64 {
        let others =
            self.outlines.iter().enumerate().filter(|&(index, _)| index != own).flat_map(|(_, parts)| parts);
        let (left, right) = (form.centre.x - form.half.x, form.centre.x + form.half.x);
        let covered =
            |span: Span| (right.min(span.right + self.margin) - left.max(span.left - self.margin)).max(0.0);
        others
            .filter_map(|part| part.span_at(form.centre.y, self.margin + form.half.y / 2.0))
            .map(covered)
            .sum()
    }
}

fn font_size(window: Point) -> f64 {
    match window.x * window.y {
        ..80_000.0 => 11.0,
        ..140_000.0 => 12.0,
        _ => 13.0,
    }
}
