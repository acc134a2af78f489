//! What a list means: the three notations, and the choice between them.

use std::ops::Range;

use super::error::{Fault, ParseError};
use super::note::Note;
use super::options::{Notation, Options};
use crate::tree::{Link, MAX_NODES, Outline, Side, Tree};

/// Where a value stands: its place in the list, gaps counted, and its offset in the input.
#[derive(Clone, Copy)]
struct Position {
    slot: u32,
    start: u32,
}

/// A list with this many values is likely to fill its text.
const LONG: usize = 1024;

/// The values of a list. Gaps are only counted, so a list that is mostly gaps costs no memory.
#[derive(Clone, Default)]
pub(super) struct Items {
    pub values: Vec<i32>,
    places: Vec<Position>,
    len: usize,
    /// The most values that the input has room for.
    most: usize,
    /// The positions in `values` of a -1 and of a 0, either of which may turn out to mark gaps.
    maybe_markers: [Option<usize>; 2],
    repeated_marker: Option<i32>,
    /// The whole list in the input.
    pub span: Range<usize>,
}

/// A link for each value, or the position of the first value that has no parent.
type Links = Result<Vec<Link>, usize>;

impl Items {
    pub fn with_at_most(values: usize) -> Self {
        Self { most: values.min(MAX_NODES + 1), ..Self::default() }
    }

    pub fn push_gaps(&mut self, count: usize) {
        self.len += count;
    }

    /// Adds a value, or with `None` a gap.
    #[inline(always)]
    pub fn push(&mut self, item: Option<i32>, span: Range<usize>) -> Result<(), ParseError> {
        if let Some(value) = item
            && (!matches!(value, -1 | 0) || !self.marks_gap(value))
        {
            // One more than the limit, since a -1 or 0 may yet turn out to be a gap.
            if self.values.len() > MAX_NODES || u32::try_from(self.len).is_err() {
                return Err(Fault::TooManyNodes.at(span));
            }
            if self.values.len() == LONG {
                self.reserve();
            }
            self.values.push(value);
            self.places.push(Position { slot: self.len as u32, start: span.start as u32 });
        }
        self.len += 1;
        Ok(())
    }

    /// Reserves once: growing by doubling would touch twice as many new memory pages.
    #[cold]
    fn reserve(&mut self) {
        let more = self.most.saturating_sub(self.values.len());
        self.values.reserve(more);
        self.places.reserve(more);
    }

    /// A repeated -1 or 0 marks gaps, unless it is the root, which no gap can be.
    fn marks_gap(&mut self, value: i32) -> bool {
        if self.repeated_marker.is_none() && self.values.first().is_some_and(|&root| root != value) {
            match self.maybe_markers[(value + 1) as usize] {
                Some(earlier) => {
                    self.turn_into_gap(earlier);
                    self.repeated_marker = Some(value);
                }
                None => self.maybe_markers[(value + 1) as usize] = Some(self.values.len()),
            }
        }
        self.repeated_marker == Some(value)
    }

    fn turn_into_gap(&mut self, position: usize) {
        self.values.remove(position);
        self.places.remove(position);
    }

    /// Looks at a -1 or 0 that occurs once among positive values, and could be a gap. A -1 beside exactly 1..k is
    /// one. Any other stays a value, and the user is offered the gap.
    fn judge_lone_marker(&mut self, span_of: &dyn Fn(usize) -> Range<usize>) -> Option<Note> {
        let ([Some(position), None] | [None, Some(position)]) = self.maybe_markers else { return None };
        if self.repeated_marker.is_some() {
            return None;
        }
        let marker = self.values[position];
        let mut others = self.values.iter().filter(|&&value| value != marker);
        let mut without = self.clone();
        without.turn_into_gap(position);
        if others.clone().any(|&value| value < 1)
            || (without.level_order().is_err() && without.heap().is_err())
        {
            return None;
        }
        // Values in that range are all of it, or else they repeat, which is an error either way.
        if marker == -1 && others.all(|&value| value < self.values.len() as i32) {
            *self = without;
            return Some(Note::GapMarker { marker, lone: true });
        }
        let spells_gaps = self.len > self.values.len();
        let Range { start, end } = span_of(self.places[position].start as usize);
        if spells_gaps { None } else { Some(Note::MayBeGap { marker, start, end }) }
    }

    /// `span_of` turns the offset of a value into its span.
    pub fn into_tree(
        mut self,
        options: Options,
        guess_lone_marker: bool,
        span_of: &dyn Fn(usize) -> Range<usize>,
        notes: &mut Vec<Note>,
    ) -> Result<Tree, ParseError> {
        notes.extend(self.repeated_marker.map(|marker| Note::GapMarker { marker, lone: false }));
        if guess_lone_marker {
            notes.extend(self.judge_lone_marker(span_of));
        }
        if let Some(excess) = self.places.get(MAX_NODES) {
            return Err(Fault::TooManyNodes.at(span_of(excess.start as usize)));
        }
        let links = match (self.places.first(), options.notation) {
            (None, _) => return Err(Fault::NoNodes.at(self.span)),
            (Some(Position { slot: 1.., .. }), _) => Err(0),
            (_, Some(Notation::LevelOrder)) => self.level_order(),
            (_, Some(Notation::Heap)) => self.heap(),
            (_, Some(Notation::Preorder)) => self.preorder(),
            (_, None) => self.detect(notes),
        };
        let Self { values, places, .. } = self;
        // The closure owns the places, so that they are freed before the tree is made.
        let span_at = move |position: usize| span_of(places[position].start as usize);
        let links = links.map_err(|orphan| Fault::Orphan(values[orphan]).at(span_at(orphan)))?;
        options.build(Outline { values, links }, Box::new(span_at))
    }

    fn detect(&self, notes: &mut Vec<Note>) -> Links {
        let links = match self.level_order() {
            Ok(links) => links,
            Err(orphan) => {
                let links = self.heap().or(Err(orphan))?;
                notes.push(Note::ReadAsHeap);
                return Ok(links);
            }
        };
        // Values hang in the same order in every notation, so different links mean a different tree.
        let differs = |other: Links| other.is_ok_and(|other| other != links);
        let has_inner_gap = self.places.last().is_some_and(|last| last.slot as usize >= self.places.len());
        let heap = has_inner_gap && differs(self.heap());
        let preorder = self.len == 2 * self.values.len() + 1 && differs(self.preorder());
        if heap || preorder {
            notes.push(Note::OtherReading { heap, preorder });
        }
        Ok(links)
    }

    /// Gives each value after the root the link that `link_for(position, slot)` finds.
    fn link_all(&self, mut link_for: impl FnMut(usize, usize) -> Option<Link>) -> Links {
        let mut links = vec![Link::ROOT; self.places.len()];
        let places = &self.places[..];
        let found = &mut links[..];
        for position in 1..places.len() {
            let Some(link) = link_for(position, places[position].slot as usize) else { return Err(position) };
            found[position] = link;
        }
        Ok(links)
    }

    /// Slots 2k + 1 and 2k + 2 belong to the k-th value.
    fn level_order(&self) -> Links {
        self.link_all(|position, slot| {
            let parent = (slot - 1) / 2;
            if parent < position { Some(Link::new(parent, side_of(slot))) } else { None }
        })
    }

    /// Slots 2k + 1 and 2k + 2 belong to slot k.
    fn heap(&self) -> Links {
        let mut parent = 0;
        self.link_all(|_, slot| {
            while (self.places[parent].slot as usize) < (slot - 1) / 2 {
                parent += 1;
            }
            (self.places[parent].slot as usize == (slot - 1) / 2).then(|| Link::new(parent, side_of(slot)))
        })
    }

    /// Each slot fills the most recently freed place.
    fn preorder(&self) -> Links {
        let mut free_links = Vec::new();
        self.link_all(|position, slot| {
            free_links.extend([Side::Right, Side::Left].map(|side| Link::new(position - 1, side)));
            let gaps = slot - self.places[position - 1].slot as usize - 1;
            free_links.truncate(free_links.len().saturating_sub(gaps));
            free_links.pop()
        })
    }
}

fn side_of(slot: usize) -> Side {
    if slot % 2 == 1 { Side::Left } else { Side::Right }
}
