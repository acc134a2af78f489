//! Finds room on a picture: it tries places around some anchors, near ones first, and takes the cheapest.

use std::f64::consts::TAU;

use super::capsule::{Capsule, intersect};
use super::scale::LABELLED_RADIUS;
use super::shape::Point;

const GAPS: [f64; 12] = [0.0, 7.0, 12.0, 18.0, 25.0, 33.0, 42.0, 54.0, 70.0, 90.0, 120.0, 160.0];
const DIRECTIONS: u8 = 24;
/// Further from its anchor than this, a thing needs a leader.
const TOUCHING: f64 = 4.0;
const CLEAR_LEADER: f64 = 12.0;
const MOST_ROUNDS: usize = 4;

/// What each fault of a place costs, in pixels of leader that would be as bad.
mod cost {
    /// A place that costs no more is not worth a second try.
    pub const FAIR: f64 = 25.0;
    pub const COVERING: f64 = 10_000.0;
    pub const COVERING_SPECK: f64 = 30.0;
    pub const COVERING_EDGE: f64 = 22.0;
    pub const LEADER: f64 = 6.0;
    /// For each pixel of the thing's width.
    pub const LEADER_UNDER_THING: f64 = 1.6;
    pub const LEADER_OVER_EDGE: f64 = 4.0;
    pub const CROSSING_LEADER: f64 = 50.0;
    /// Of standing opposite the side that an anchor likes.
    pub const WRONG_SIDE: f64 = 12.0;
}

pub(super) const UP: Point = Point { x: 0.0, y: -1.0 };
pub(super) const DOWN: Point = Point { x: 0.0, y: 1.0 };
pub(super) const LEFT: Point = Point { x: -1.0, y: 0.0 };
pub(super) const RIGHT: Point = Point { x: 1.0, y: 0.0 };

/// Something to stand beside.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub form: Capsule,
    pub liked_side: Point,
    /// Of choosing this anchor over the best one.
    pub cost: f64,
}

/// What a place is wanted for.
pub(super) struct Wish<'a> {
    pub anchors: Vec<Anchor>,
    /// Half the width and half the height.
    pub half: Point,
    /// Whether the anchor is so small, or so crowded, that only a leader can single it out.
    pub needs_leader: bool,
    /// What it costs to be mistaken for the name of whatever lies there. A leader makes that less likely.
    pub surcharge: Box<dyn Fn(Capsule) -> f64 + 'a>,
}

impl Wish<'_> {
    pub fn new(anchors: impl Into<Vec<Anchor>>, half: Point) -> Self {
        Self { anchors: anchors.into(), half, needs_leader: false, surcharge: Box::new(|_| 0.0) }
    }
}

/// A place that was found.
pub(super) struct Place {
    pub form: Capsule,
    /// The line from the anchor, broken where it passes under something. Empty if the two touch.
    pub leader: Vec<[Point; 2]>,
    cost: f64,
}

/// What is on a picture so far.
#[derive(Clone, Default)]
pub(super) struct Placer {
    pub window: Point,
    /// What must not be covered.
    pub things: Vec<Capsule>,
    /// The dots and counts of a large tree, which may leave no room at all.
    pub specks: Vec<Capsule>,
    pub edges: Vec<[Point; 2]>,
    pub leaders: Vec<[Point; 2]>,
}

impl Placer {
    /// A place for each wish, by its index, from the back to the front.
    ///
    /// An early wish may take the only good place of a later one. So the one that fared worst is moved to
    /// the head of the queue, a few times, and the best round counts.
    pub fn place_all(&self, wishes: &[Wish]) -> Vec<(usize, Place)> {
        let mut queue: Vec<usize> = (0..wishes.len()).collect();
        let mut rounds: Vec<Vec<(usize, Place)>> = Vec::new();
        while rounds.len() < MOST_ROUNDS {
            let mut placer = self.clone();
            let round: Vec<_> =
                queue.iter().filter_map(|&index| Some((index, placer.place(&wishes[index])?))).collect();
            let worst = round.iter().max_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
            let worst = worst
                .filter(|(index, place)| place.cost > cost::FAIR && *index != queue[0])
                .map(|&(index, _)| index);
            rounds.push(round);
            let Some(worst) = worst else { break };
            queue.sort_by_key(|&index| index != worst);
        }
        // Squares, because one long leader is worse than two short ones.
        let total = |round: &[(usize, Place)]| round.iter().map(|(_, place)| place.cost.powi(2)).sum::<f64>();
        rounds.into_iter().min_by(|a, b| total(a).total_cmp(&total(b))).unwrap_or_default()
    }

    /// Takes the best place that is left. There is none only for a wish without an anchor.
    pub fn place(&mut self, wish: &Wish) -> Option<Place> {
        let directions: Vec<Point> = (0..DIRECTIONS)
            .map(|index| (TAU * f64::from(index) / f64::from(DIRECTIONS)).sin_cos())
            .map(|(y, x)| Point { x, y })
            .collect();
        let least_gap = if wish.needs_leader { CLEAR_LEADER } else { 0.0 };
        let (mut best, mut least) = (None, f64::INFINITY);
        for gap in GAPS.into_iter().filter(|&gap| gap >= least_gap) {
            for anchor in &wish.anchors {
                for &direction in &directions {
                    let liking = anchor.cost + direction.distance(anchor.liked_side) / 2.0 * cost::WRONG_SIDE;
                    if liking + gap >= least {
                        continue;
                    }
                    let form =
                        anchor.form.beside(wish.half, direction, gap + 0.1).kept_within(self.window, 2.0);
                    let real_gap = anchor.form.gap(form);
                    let leader = (real_gap > TOUCHING).then(|| anchor.form.bridge(form));
                    let own = liking
                        + gap.max(real_gap)
                        + (least_gap - real_gap).max(0.0)
                        + (wish.surcharge)(form) * if real_gap > CLEAR_LEADER { 0.4 } else { 1.0 };
                    if let Some(cost) = self.cost_below(least, own, form, leader) {
                        (best, least) = (Some((form, leader)), cost);
                    }
                }
            }
        }
        let (form, leader) = best?;
        let place =
            Place { form, leader: leader.map_or(Vec::new(), |line| self.in_the_open(line)), cost: least };
        self.things.push(form.grown(1.5));
        self.leaders.extend(leader);
        Some(place)
    }

    /// Takes a place that the caller has found.
    pub fn take(&mut self, form: Capsule) -> Place {
        self.things.push(form);
        Place { form, leader: Vec::new(), cost: 0.0 }
    }

    /// The stretches of a line that lie on nothing large enough to hold text.
    fn in_the_open(&self, [from, to]: [Point; 2]) -> Vec<[Point; 2]> {
        let crossed: Vec<Capsule> =
            self.crossed_by([from, to]).filter(|thing| thing.half.x >= LABELLED_RADIUS).collect();
        let is_open = |point: Point| crossed.iter().all(|thing| thing.gap(Capsule::disc(point, 0.0)) > 0.0);
        let points: Vec<Point> = (0..=100).map(|step| from.toward(to, f64::from(step) / 100.0)).collect();
        let stretches = points.split(|&point| !is_open(point));
        stretches.filter_map(|stretch| Some([*stretch.first()?, *stretch.last()?])).collect()
    }

    fn crossed_by(&self, line: [Point; 2]) -> impl Iterator<Item = Capsule> {
        self.things.iter().map(|thing| thing.grown(-1.1)).filter(move |thing| thing.is_crossed(line))
    }

    /// Whether nothing is within `gap` of a form, but for the thing that it belongs to.
    pub fn is_free(&self, form: Capsule, gap: f64, owner: Point) -> bool {
        self.things.iter().chain(&self.specks).all(|thing| thing.centre == owner || thing.gap(form) >= gap)
    }

    pub fn is_on_edge(&self, form: Capsule) -> bool {
        self.edges.iter().any(|&edge| form.is_crossed(edge))
    }

    /// The largest thing that is centred on a point.
    pub fn thing_at(&self, point: Point) -> Option<Capsule> {
        let here = self.things.iter().filter(|thing| thing.centre.distance(point) < 0.5);
        here.copied().max_by(|a, b| a.half.y.total_cmp(&b.half.y))
    }

    /// The whole cost of a place, unless it reaches the limit.
    fn cost_below(&self, limit: f64, own: f64, form: Capsule, leader: Option<[Point; 2]>) -> Option<f64> {
        let add = |sum: f64, cost: f64| Some(sum + cost).filter(|&sum| sum < limit);
        let depths = self.things.iter().map(|thing| -thing.gap(form)).filter(|&depth| depth > 0.0);
        let sum = depths.map(|depth| cost::COVERING * (1.0 + depth)).try_fold(add(0.0, own)?, add)?;
        let specks = self.specks.iter().filter(|speck| speck.gap(form) < 0.0).map(|_| cost::COVERING_SPECK);
        let edges = self.edges.iter().filter(|&&edge| form.is_crossed(edge)).map(|_| cost::COVERING_EDGE);
        let leaders =
            self.leaders.iter().filter(|&&other| form.is_crossed(other)).map(|_| cost::CROSSING_LEADER);
        let sum = specks.chain(edges).chain(leaders).try_fold(sum, add)?;

        let Some(line) = leader else { return Some(sum) };
        let things = self.crossed_by(line).map(|thing| 2.0 * thing.half.x * cost::LEADER_UNDER_THING);
        let edges = self.edges.iter().filter(|&&edge| intersect(edge, line)).map(|_| cost::LEADER_OVER_EDGE);
        let leaders =
            self.leaders.iter().filter(|&&other| intersect(other, line)).map(|_| cost::CROSSING_LEADER);
        things.chain(edges).chain(leaders).try_fold(add(sum, cost::LEADER)?, add)
    }
}
