//! An explanation with a layout and a camera: all that one widget or one exported picture needs.

use crate::explain::{Explanation, Report, StateError};
use crate::layout::Layout;
use crate::scene::palette::{Hue, Theme};
use crate::scene::{Camera, Captions, Flight, Paint, Picture, Pin, Point, Scene, Slots, describe};
use crate::svg;
use crate::tree::{NodeId, Side};
use crate::words::Label;

/// What the reader is pointing at. It shows on screen, but belongs to no state and no export.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attention {
    /// The node that has the keyboard, or is selected for editing.
    pub cursor: Option<NodeId>,
    /// The node under the pointer, shown as if it were x.
    pub hovered: Option<NodeId>,
    /// The node that a hint names.
    pub hinted: Option<NodeId>,
    /// Whether the tree is being edited.
    pub is_editing: bool,
}

/// A way to move the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the parent.
    Up,
    /// To the first child.
    Down,
    /// Along the level, where a sibling comes first.
    Along(Side),
}

/// An explanation on a screen or a page.
pub struct Diagram {
    explanation: Explanation,
    layout: Layout,
    camera: Camera,
    /// Whether the reader has chosen the view, which is then kept.
    is_steered: bool,
    opens_whole: bool,
}

impl Diagram {
    /// Lays the tree out, in a window of its natural size.
    pub fn new(explanation: Explanation) -> Self {
        let layout = Layout::new(explanation.tree());
        let camera = natural_camera(&explanation, &layout);
        Self { explanation, layout, camera, is_steered: false, opens_whole: false }
    }

    /// The same, but it opens on the whole tree in any window.
    pub(crate) fn whole(explanation: Explanation) -> Self {
        Self { opens_whole: true, ..Self::new(explanation) }
    }

    /// Takes an edited tree. The window stays, and so do the zoom and the place that the reader chose.
    pub(crate) fn replace(&mut self, explanation: Explanation) {
        let fresh =
            Self { is_steered: self.is_steered, opens_whole: self.opens_whole, ..Self::new(explanation) };
        let old = std::mem::replace(self, fresh).camera;
        self.resize(Point { x: old.width(), y: old.height() });
        if self.is_steered {
            self.camera.follow(&old);
        }
    }

    /// Plans a flight to a view in which the node is readable and, were it x, its regions can be told apart.
    pub(crate) fn flight_to(&mut self, node: NodeId) -> Flight {
        let goal = self.place(node);
        self.steer().flight_to(goal)
    }

    /// The explanation.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Changes the explanation, and keeps what it is now about in view.
    pub fn update<T>(
        &mut self,
        change: impl FnOnce(&mut Explanation) -> Result<T, StateError>,
    ) -> Result<T, StateError> {
        let (focus, had_badges) = (self.explanation.focus(), self.explanation.has_badges());
        let result = change(&mut self.explanation)?;
        if self.explanation.has_badges() != had_badges {
            self.resize(Point { x: self.camera.width(), y: self.camera.height() });
        }
        if self.explanation.focus() != focus {
            self.reveal(self.explanation.focus());
        }
        Ok(result)
    }

    /// Sets the window's size in pixels.
    pub fn resize(&mut self, size: Point) {
        self.camera.refit(size, self.explanation.has_badges());
        if !self.is_steered && !self.opens_whole {
            self.camera.open_on(self.place(self.explanation.focus()));
        }
    }

    /// The camera, for the reader to move.
    pub fn steer(&mut self) -> &mut Camera {
        self.is_steered = true;
        &mut self.camera
    }

    /// Pans to a node if it is out of view.
    pub fn reveal(&mut self, node: NodeId) {
        self.camera.reveal(self.place(node));
    }

    /// A node's place in the layout, for the camera.
    pub fn place(&self, node: NodeId) -> Point {
        Camera::place(self.explanation.tree(), &self.layout, node)
    }

    /// The node next to this one in the picture.
    pub fn neighbour(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let tree = self.explanation.tree();
        match direction {
            Direction::Up => tree.parent(node),
            Direction::Down => tree.children(node).into_iter().flatten().next(),
            Direction::Along(side) => self.layout.levels().beside(node, tree.depth(node))[side as usize],
        }
    }

    /// The sentences and numbers beside the picture.
    pub fn report(&self, attention: Attention) -> Report {
        self.preview(attention).as_ref().unwrap_or(&self.explanation).report()
    }

    /// The picture.
    pub fn scene(&self, attention: Attention) -> Scene {
        self.in_english(|captions| self.picture(attention, captions))
    }

    /// The picture, with its tags and its highlight apart.
    pub(crate) fn picture(&self, attention: Attention, captions: &Captions) -> Picture {
        let preview = self.preview(attention);
        let mut dressing = preview.as_ref().unwrap_or(&self.explanation).dressing();
        let chosen_x = self.explanation.x().filter(|_| preview.is_some());
        dressing.pins.extend(chosen_x.map(|x| Pin::ringed(x, Paint::line(Hue::Red, 2.0))));
        let hint = self.explanation.style().words().label(Label::Hint);
        dressing.pins.extend(attention.hinted.map(|node| Pin::tagged(node, &hint, Hue::Text)));
        dressing.pins.extend(attention.cursor.map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.5))));
        if attention.is_editing {
            dressing.slots = Slots::Offered { selected: attention.cursor };
        }
        Picture::new(self.explanation.tree(), &self.layout, &self.camera, &dressing, captions)
    }

    /// The picture as a file: the whole tree, or the part that the reader has zoomed in on.
    pub fn to_svg(&self, theme: Theme) -> String {
        svg::render(&self.in_english(|captions| self.export(captions)), &self.explanation.report(), theme)
    }

    /// What [`Self::to_svg`] draws.
    pub(crate) fn export(&self, captions: &Captions) -> Picture {
        let is_zoomed = self.is_steered && self.camera.can_zoom_out();
        let camera =
            if is_zoomed { self.camera.clone() } else { natural_camera(&self.explanation, &self.layout) };
        Picture::new(self.explanation.tree(), &self.layout, &camera, &self.explanation.dressing(), captions)
    }

    fn in_english(&self, draw: impl FnOnce(&Captions) -> Picture) -> Scene {
        let place = |node, meaning: &str| describe(self.explanation.tree(), node, meaning);
        draw(&Captions { place: &place, is_lit: None }).flatten()
    }

    fn preview(&self, attention: Attention) -> Option<Explanation> {
        self.explanation.preview(self.explanation.tree().value(attention.hovered?))
    }
}

fn natural_camera(explanation: &Explanation, layout: &Layout) -> Camera {
    let mut camera = Camera::new(explanation.tree(), layout, Point::default(), explanation.has_badges());
    camera.refit(camera.natural_size(), explanation.has_badges());
    camera
}
