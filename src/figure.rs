//! A lesson with a layout and a camera: all that one widget or one exported picture needs.

use crate::layout::Layout;
use crate::lesson::{Lesson, Report, StateError};
use crate::scene::palette::{Hue, Theme};
use crate::scene::{Camera, Paint, Pin, Point, Scene, Slots};
use crate::svg;
use crate::tree::{NodeId, Side};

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

/// A lesson on a screen or a page.
pub struct Figure {
    lesson: Lesson,
    layout: Layout,
    camera: Camera,
    /// Whether the reader has chosen the view, which is then kept.
    is_steered: bool,
}

impl Figure {
    /// Lays the tree out, in a window of its natural size.
    pub fn new(lesson: Lesson) -> Self {
        let layout = Layout::new(lesson.tree());
        let camera = natural_camera(&lesson, &layout);
        Self { lesson, layout, camera, is_steered: false }
    }

    /// The lesson.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// Changes the lesson, and keeps what it is now about in view.
    pub fn update<T>(
        &mut self,
        change: impl FnOnce(&mut Lesson) -> Result<T, StateError>,
    ) -> Result<T, StateError> {
        let (focus, had_badges) = (self.lesson.focus(), self.lesson.has_badges());
        let result = change(&mut self.lesson)?;
        if self.lesson.has_badges() != had_badges {
            self.resize(Point { x: self.camera.width(), y: self.camera.height() });
        }
        if self.lesson.focus() != focus {
            self.reveal(self.lesson.focus());
        }
        Ok(result)
    }

    /// Sets the window's size in pixels.
    pub fn resize(&mut self, size: Point) {
        self.camera.refit(size, self.lesson.has_badges());
        if !self.is_steered {
            self.camera.open_on(self.place(self.lesson.focus()));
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
        Camera::place(self.lesson.tree(), &self.layout, node)
    }

    /// The node next to this one in the picture.
    pub fn neighbour(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let tree = self.lesson.tree();
        match direction {
            Direction::Up => tree.parent(node),
            Direction::Down => tree.children(node).into_iter().flatten().next(),
            Direction::Along(side) => self.layout.levels().beside(node, tree.depth(node))[side as usize],
        }
    }

    /// The sentences and numbers beside the picture.
    pub fn report(&self, attention: Attention) -> Report {
        self.preview(attention).as_ref().unwrap_or(&self.lesson).report()
    }

    /// The picture.
    pub fn scene(&self, attention: Attention) -> Scene {
        let preview = self.preview(attention);
        let mut dressing = preview.as_ref().unwrap_or(&self.lesson).dressing();
        let chosen_x = self.lesson.x().filter(|_| preview.is_some());
        dressing.pins.extend(chosen_x.map(|x| Pin::ringed(x, Paint::line(Hue::Red, 2.0))));
        dressing.pins.extend(attention.hinted.map(|node| Pin::tagged(node, "hint", Hue::Text)));
        dressing.pins.extend(attention.cursor.map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.5))));
        if attention.is_editing {
            dressing.slots = Slots::Offered { selected: attention.cursor };
        }
        Scene::new(self.lesson.tree(), &self.layout, &self.camera, &dressing)
    }

    /// The picture as a file: the whole tree, or the part that the reader has zoomed in on.
    pub fn to_svg(&self, theme: Theme) -> String {
        let is_zoomed = self.is_steered && self.camera.can_zoom_out();
        let camera = if is_zoomed { self.camera.clone() } else { natural_camera(&self.lesson, &self.layout) };
        let scene = Scene::new(self.lesson.tree(), &self.layout, &camera, &self.lesson.dressing());
        svg::render(&scene, &self.lesson.report(), theme)
    }

    fn preview(&self, attention: Attention) -> Option<Lesson> {
        self.lesson.preview(self.lesson.tree().value(attention.hovered?))
    }
}

fn natural_camera(lesson: &Lesson, layout: &Layout) -> Camera {
    let mut camera = Camera::new(lesson.tree(), layout, Point::default(), lesson.has_badges());
    camera.refit(camera.natural_size(), lesson.has_badges());
    camera
}
