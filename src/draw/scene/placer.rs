//! Finds room for a label: it tries places around some anchors, near ones first, and takes the cheapest.

use std::iter::successors;

use super::capsule::{Capsule, intersect};
use super::scale::LABELLED_RADIUS;
use super::shape::Point;

const GAPS: [f64; 12] = [0.0, 7.0, 12.0, 18.0, 25.0, 33.0, 42.0, 54.0, 70.0, 90.0, 120.0, 160.0];
const DIRECTIONS: usize = 24;
/// The cosine and sine of the 15° between two directions.
const TURN: Point = Point { x: 0.965_925_826, y: 0.258_819_045 };
/// A label further than this from its anchor needs a leader line.
const TOUCHING: f64 = 4.0;
const CLEAR_LEADER: f64 = 12.0;
/// A label keeps this far from the edge of the picture.
const BORDER: f64 = 5.0;
const MOST_ROUNDS: usize = 4;

/// Penalties for a place, each as the length of leader line that would be as bad.
mod cost {
    /// A place that costs no more is not worth a second try.
    pub const FAIR: f64 = 25.0;
    pub const COVERING: f64 = 10_000.0;
    pub const COVERING_DOT: f64 = 30.0;
    pub const COVERING_EDGE: f64 = 22.0;
    pub const LEADER: f64 = 6.0;
    /// For each pixel of the obstacle's width.
    pub const LEADER_UNDER_OBSTACLE: f64 = 1.6;
    pub const LEADER_OVER_EDGE: f64 = 4.0;
    pub const CROSSING_LEADER: f64 = 50.0;
    /// For standing opposite an anchor's preferred side.
    pub const WRONG_SIDE: f64 = 12.0;
    /// How much of a request's extra cost remains for a label that has a leader.
    pub const SHARE_WITH_LEADER: f64 = 0.4;
}

pub(super) const UP: Point = Point { x: 0.0, y: -1.0 };
pub(super) const DOWN: Point = Point { x: 0.0, y: 1.0 };
pub(super) const LEFT: Point = Point { x: -1.0, y: 0.0 };
pub(super) const RIGHT: Point = Point { x: 1.0, y: 0.0 };

/// Something to stand beside, its preferred side, and the penalty for choosing it.
#[derive(Clone, Copy)]
pub(super) struct Anchor(pub Capsule, pub Point, pub f64);

/// A label that needs a place.
pub(super) struct Request<'a> {
    pub anchors: Vec<Anchor>,
    /// Half the width and half the height.
    pub half: Point,
    /// Whether the anchor is so small, or so crowded, that only a leader can single it out.
    pub needs_leader: bool,
    /// A further penalty for a place. A leader reduces it, since it shows what the label belongs to.
    pub extra_cost: Box<dyn Fn(Capsule) -> f64 + 'a>,
}

impl Request<'_> {
    pub fn new(anchors: Vec<Anchor>, half: Point, needs_leader: bool) -> Self {
        Self { anchors, half, needs_leader, extra_cost: Box::new(|_| 0.0) }
    }
}

/// A place that was found.
pub(super) struct Placement {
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
    pub obstacles: Vec<Capsule>,
    /// The dots and counts of a large tree, which may leave no room at all.
    pub dots: Vec<Capsule>,
    pub edges: Vec<[Point; 2]>,
    pub leaders: Vec<[Point; 2]>,
}

impl Placer {
    /// A place for each request, by its index, from the back to the front.
    ///
    /// An early request may take the only good place of a later one. So the one that fared worst is moved to
    /// the head of the queue, a few times, and the best round counts.
    pub fn place_all(&self, requests: &[Request]) -> Vec<(usize, Placement)> {
        let mut queue: Vec<usize> = (0..requests.len()).collect();
        let mut rounds: Vec<Vec<(usize, Placement)>> = Vec::new();
        while rounds.len() < MOST_ROUNDS {
            let mut placer = self.clone();
            let round =
                Vec::from_iter(queue.iter().filter_map(|&at| Some((at, placer.place(&requests[at])?))));
            let worst =
                round.iter().map(|(index, place)| (*index, place.cost)).max_by(|a, b| a.1.total_cmp(&b.1));
            rounds.push(round);
            let Some((worst, _)) = worst.filter(|&(index, it)| it > cost::FAIR && index != queue[0]) else {
                break;
            };
            queue.retain(|&index| index != worst);
            queue.insert(0, worst);
        }
        // Squares, because one long leader is worse than two short ones.
        let total = |round: &[(usize, Placement)]| round.iter().map(|it| it.1.cost.powi(2)).sum::<f64>();
        rounds.into_iter().min_by(|a, b| total(a).total_cmp(&total(b))).unwrap_or_default()
    }

    /// Takes the best place that is left. There is none only for a request without an anchor.
    pub fn place(&mut self, request: &Request) -> Option<Placement> {
        let turned = |Point { x, y }| Point { x: x * TURN.x - y * TURN.y, y: x * TURN.y + y * TURN.x };
        let directions: Vec<Point> =
            successors(Some(RIGHT), |&it| Some(turned(it))).take(DIRECTIONS).collect();
        let least_gap = if request.needs_leader { CLEAR_LEADER } else { 0.0 };
        let mut best = None;
        let mut least = f64::INFINITY;
        for gap in GAPS.into_iter().filter(|&gap| gap >= least_gap) {
            for &Anchor(anchor, preferred_side, penalty) in &request.anchors {
                for &direction in &directions {
                    let preference = penalty + direction.distance(preferred_side) / 2.0 * cost::WRONG_SIDE;
                    if preference + gap >= least {
                        continue;
                    }
                    let form =
                        anchor.beside(request.half, direction, gap + 0.1).kept_within(self.window, BORDER);
                    let real_gap = anchor.gap(form);
                    let leader = (real_gap > TOUCHING).then(|| anchor.bridge(form));
                    let share = if real_gap > CLEAR_LEADER { cost::SHARE_WITH_LEADER } else { 1.0 };
                    let own = preference + gap.max(real_gap) + (least_gap - real_gap).max(0.0);
                    let own = own + (request.extra_cost)(form) * share;
                    if let Some(cost) = self.cost_below(least, own, form, leader) {
                        (best, least) = (Some((form, leader)), cost);
                    }
                }
            }
        }
        let (form, leader) = best?;
        let parts = leader.map_or(Vec::new(), |line| self.uncovered_parts(line));
        self.obstacles.push(form.grown(1.5));
        self.leaders.extend(leader);
        Some(Placement { form, leader: parts, cost: least })
    }

    pub fn shows(&self, point: Point) -> bool {
        Capsule::disc(point, 0.0).is_within(self.window)
    }

    /// The stretches of a line that lie on nothing large enough to hold text.
    fn uncovered_parts(&self, [from, to]: [Point; 2]) -> Vec<[Point; 2]> {
        let crossed = Vec::from_iter(self.crossed_by([from, to]).filter(|it| it.half.x >= LABELLED_RADIUS));
        let is_open = |point| crossed.iter().all(|obstacle| obstacle.gap(Capsule::disc(point, 0.0)) > 0.0);
        let points: Vec<Point> = (0..=100).map(|step| from.toward(to, f64::from(step) / 100.0)).collect();
        let stretches = points.split(|&point| !is_open(point));
        stretches.filter_map(|stretch| Some([*stretch.first()?, *stretch.last()?])).collect()
    }

    fn crossed_by(&self, line: [Point; 2]) -> impl Iterator<Item = Capsule> {
        let cores = self.obstacles.iter().map(|obstacle| obstacle.grown(-1.1));
        cores.filter(move |core| core.is_crossed(line))
    }

    /// Whether nothing is within `gap` of a form, but for the obstacle that it belongs to.
    pub fn is_free(&self, form: Capsule, gap: f64, owner: Point) -> bool {
        let mut others = self.obstacles.iter().chain(&self.dots);
        others.all(|obstacle| obstacle.centre == owner || obstacle.gap(form) >= gap)
    }

    pub fn is_on_edge(&self, form: Capsule) -> bool {
        self.edges.iter().any(|&edge| form.is_crossed(edge))
    }

    /// The largest obstacle that is centred on a point.
    pub fn obstacle_at(&self, point: Point) -> Option<Capsule> {
        let here = self.obstacles.iter().filter(|obstacle| obstacle.centre.distance(point) < 0.5);
        here.copied().max_by(|a, b| a.half.y.total_cmp(&b.half.y))
    }

    /// The whole cost of a place, unless it reaches the limit.
    fn cost_below(&self, limit: f64, own: f64, form: Capsule, leader: Option<[Point; 2]>) -> Option<f64> {
        let add = |sum: f64, cost: f64| Some(sum + cost).filter(|&sum| sum < limit);
        let depths = self.obstacles.iter().map(|obstacle| -obstacle.gap(form)).filter(|&depth| depth > 0.0);
        let sum = depths.map(|depth| cost::COVERING * (1.0 + depth)).try_fold(add(0.0, own)?, add)?;
        let dots = self.dots.iter().filter(|dot| dot.gap(form) < 0.0).map(|_| cost::COVERING_DOT);
        let edges = self.edges.iter().filter(|&&edge| form.is_crossed(edge)).map(|_| cost::COVERING_EDGE);
        let leaders = self.leaders.iter().filter(|&&it| form.is_crossed(it)).map(|_| cost::CROSSING_LEADER);
        let sum = dots.chain(edges).chain(leaders).try_fold(sum, add)?;

        let Some(line) = leader else { return Some(sum) };
        let obstacles =
            self.crossed_by(line).map(|obstacle| 2.0 * obstacle.half.x * cost::LEADER_UNDER_OBSTACLE);
        let edges = self.edges.iter().filter(|&&edge| intersect(edge, line)).map(|_| cost::LEADER_OVER_EDGE);
        let leaders = self.leaders.iter().filter(|&&it| intersect(it, line)).map(|_| cost::CROSSING_LEADER);
        obstacles.chain(edges).chain(leaders).try_fold(add(sum, cost::LEADER)?, add)
    }
}
