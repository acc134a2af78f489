//! The n and x that are given by name, and which tree each belongs to.

use super::candidate::{Candidate, MOST_KEPT, Place};
use super::error::{Fault, ParseError};
use super::lexer::Lexer;
use super::token::{Kind, Token};

/// So many words are a clause, and so many a label.
const NEAR: usize = 12;
const ADJACENT: usize = 3;

/// `n = 5`, `"x": 2` or `let x: i32 = 2`.
pub(super) struct Setting<'a> {
    pub name: Token<'a>,
    pub value: Token<'a>,
}

/// What the word `n` or `x` that was just taken is set to. `n, x = 5, 2` gives two settings.
pub(super) fn settings<'a>(name: Token<'a>, mut lexer: Lexer<'a>) -> Vec<Setting<'a>> {
    let mut ahead = lexer;
    let [comma, other, equals, first, between, second] = [(); 6].map(|()| ahead.next());
    if let [Kind::Comma, Kind::Equals, Kind::Int(_), Kind::Comma, Kind::Int(_)] =
        [comma, equals, first, between, second].map(|token| token.kind)
        && other.is(&["n", "x"])
    {
        return vec![Setting { name, value: first }, Setting { name: other, value: second }];
    }
    let mut assigned = false;
    // Enough for the longest spelling: a colon, a type, an equals sign and a blank line.
    for _ in 0..8 {
        let token = lexer.next();
        match token.kind {
            Kind::Equals | Kind::Colon => assigned = true,
            Kind::Int(_) if assigned && ends_value(lexer) => return vec![Setting { name, value: token }],
            // In Chinese prose, the next word follows a number without a space.
            Kind::BadNumber if assigned && token.text.is_ascii() => {
                return vec![Setting { name, value: token }];
            }
            Kind::Newline if assigned => {}
            Kind::Mark | Kind::Tab => {}
            _ if token.is(&["int", "i32", "number"]) => {}
            _ => break,
        }
    }
    Vec::new()
}

/// Whether the number just taken is the whole value, and not the start of `1 + left`.
pub(super) fn ends_value(mut after: Lexer) -> bool {
    let [next, operand] = [after.next(), after.next()];
    let is_operand = matches!(operand.kind, Kind::Int(_)) || (operand.kind == Kind::Word && next.text == "+");
    !(matches!(next.text, "+" | "-" | "*" | "/") && is_operand)
}

/// An n, an x, or the two together.
pub(super) struct Group {
    n: Option<i32>,
    x: Option<Result<i32, ParseError>>,
    start: Place,
    end: Place,
    commented: bool,
}

/// How well a group suits a tree. Less is better, and the earlier fields weigh more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    commented: bool,
    distance: Distance,
    unconfirmed: bool,
    incomplete: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    other_line: bool,
    other_paragraph: bool,
}

impl Group {
    /// The distance, if the group can belong to the tree at all.
    fn distance(&self, tree: &Candidate) -> Option<Distance> {
        let is_before = self.start.offset < tree.start.offset;
        let (from, to) = if is_before { (self.end, tree.start) } else { (tree.end, self.start) };
        let words = to.words.saturating_sub(from.words);
        let distance =
            Distance { other_line: to.line > from.line, other_paragraph: to.paragraph > from.paragraph };
        let is_near = words <= if is_before && distance.other_paragraph { ADJACENT } else { NEAR };
        let has_zero = tree.tree.as_ref().is_ok_and(|tree| tree.node(0).is_ok());
        let is_initial_value =
            distance.other_line && (self.n == Some(0) || (self.x == Some(Ok(0)) && !has_zero));
        ((is_near && !is_initial_value) || self.confirms(tree)).then_some(distance)
    }

    /// The fit, unless the tree has no use for the group or the next tree is nearer to it.
    fn fit(&self, tree: &Candidate, next: Option<&Candidate>) -> Option<Fit> {
        let distance = self.distance(tree)?;
        let is_next_nearer = self.start.offset >= tree.start.offset
            && next.and_then(|next| self.distance(next)).is_some_and(|other| other < distance);
        let is_wanted = match (tree.numbers.n, tree.numbers.x) {
            (None, None) => true,
            // These are the variables of a call that was already read, and no other tree's.
            (Some(_), Some(x)) => self.x == Some(Ok(x)),
            (Some(_), None) => self.n.is_none(),
            (None, Some(_)) => self.x.is_none() && !distance.other_paragraph,
        };
        let incomplete = self.n.is_none() || self.x.is_none();
        (is_wanted && !is_next_nearer).then(|| Fit {
            commented: self.commented,
            distance,
            unconfirmed: !self.confirms(tree),
            incomplete,
        })
    }

    fn give_to(self, tree: &mut Candidate) {
        tree.numbers.n = tree.numbers.n.or(self.n);
        match self.x {
            Some(Ok(x)) => tree.numbers.x = Some(x),
            Some(Err(error)) => tree.refuse(error),
            None => {}
        }
    }

    fn confirms(&self, tree: &Candidate) -> bool {
        self.x.is_some() && self.n.is_some() && self.n == tree.size()
    }
}

/// The groups of one text, in its order.
#[derive(Default)]
pub(super) struct Names {
    groups: Vec<Group>,
    /// Whether the last group can take the name that it lacks.
    is_open: bool,
}

impl Names {
    pub fn add(&mut self, setting: &Setting, place: Place) {
        let (n, x) = match (setting.name.is(&["n"]), setting.value.kind) {
            (true, Kind::Int(n)) => (Some(n), None),
            (true, _) => return,
            (false, Kind::Int(x)) => (None, Some(Ok(x))),
            (false, _) => (None, Some(Err(setting.value.blame(Fault::NotAValue)))),
        };
        // The name itself is a word.
        let end = Place { words: place.words + 1, ..place };
        match self.groups.last_mut() {
            Some(last)
                if self.is_open
                    && last.n.is_some() != n.is_some()
                    && place.words <= last.end.words + NEAR =>
            {
                (last.n, last.x, last.end) = (last.n.or(n), last.x.take().or(x), end);
                self.is_open = false;
            }
            _ => self.is_open = self.push(Group { n, x, start: place, end, commented: false }),
        }
    }

    /// Keeps the names before a tree apart from those after it.
    pub fn pass_tree(&mut self) {
        self.is_open = false;
    }

    /// Takes over the names of a comment at this place that has no tree of its own.
    pub fn adopt(&mut self, comment: Self, place: Place, words: usize) {
        for group in comment.groups {
            // Only a comment that says little else is about the tree beside it.
            if words <= NEAR {
                self.push(Group { start: place, end: place, commented: true, ..group });
                self.is_open = false;
            }
        }
    }

    fn push(&mut self, group: Group) -> bool {
        let has_room = self.groups.len() < 2 * MOST_KEPT;
        self.groups.extend(has_room.then_some(group));
        has_room
    }

    /// Gives each group to one tree at most. The trees are in the order of the text.
    pub fn hand_out(&mut self, trees: &mut [&mut Candidate]) {
        let mut groups: Vec<Option<Group>> = self.groups.drain(..).map(Some).collect();
        let starts: Vec<usize> = groups.iter().flatten().map(|group| group.start.offset).collect();
        let first_from = |tree: &Candidate| starts.partition_point(|&start| start < tree.start.offset);
        let mut from = 0;
        for index in 0..trees.len() {
            let (earlier, later) = trees.split_at_mut(index + 1);
            let (tree, next) = (&mut *earlier[index], later.first().map(|next| &**next));
            let (own, to) = (first_from(tree), next.map_or(starts.len(), first_from));
            // Twice, since n may stand before the tree and x after it.
            for _ in 0..2 {
                let nearest_first = (from..own).rev().chain(own..to);
                let fits = nearest_first.filter_map(|at| Some((groups[at].as_ref()?.fit(tree, next)?, at)));
                let Some(best) = fits.min_by_key(|&(fit, _)| fit).and_then(|(_, at)| groups[at].take())
                else {
                    break;
                };
                best.give_to(tree);
            }
            from = own;
        }
        self.groups = groups.into_iter().flatten().collect();
    }
}
