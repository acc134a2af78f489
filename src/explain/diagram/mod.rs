//! An explanation with a layout and a camera: all that one widget or one exported picture needs.

#[cfg(test)]
mod tests;

use crate::draw::layout::Layout;
use crate::draw::scene::palette::{Hue, Theme};
use crate::draw::scene::{
    Camera, Captions, Emphasis, Flight, Paint, Picture, Pin, Point, Scene, Slots, describe,
};
use crate::draw::svg;
use crate::explain::words::Label;
use crate::explain::{Explanation, Report, StateError};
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

/// An explanation on a screen or a page.
///
/// ```
/// use tree_coloring_game::{Diagram, Explanation, State, Theme};
///
/// let diagram = Diagram::new(Explanation::new(&"[1,2,3]".parse()?, State::default())?);
/// assert_eq!(diagram.scene(Default::default()).nodes.len(), 3);
/// assert!(diagram.to_svg(Theme::Dark).starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Diagram {
    explanation: Explanation,
    layout: Layout,
    camera: Camera,
    view: View,
    /// Whether a small tree opens whole even if that costs it its labels.
    opens_whole: bool,
}

/// Who chose what the camera sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    /// Nobody, and there is no window yet.
    Unseen,
    /// Nobody: it follows the window.
    Opening,
    /// The diagram, to show a new x.
    Framed,
    /// The reader.
    Steered,
}

impl Diagram {
    /// Lays the tree out, in a window of its natural size.
    pub fn new(explanation: Explanation) -> Self {
        let layout = Layout::new(explanation.tree());
        let camera = natural_camera(&explanation, &layout);
        Self { explanation, layout, camera, view: View::Unseen, opens_whole: false }
    }

    /// The same, but it opens on the whole tree in any window.
    pub(crate) fn whole(explanation: Explanation) -> Self {
        Self { opens_whole: true, ..Self::new(explanation) }
    }

    /// Takes an edited tree. The window stays, and so do the zoom and the place if they were chosen.
    pub(crate) fn replace(&mut self, explanation: Explanation) {
        self.layout = Layout::new(explanation.tree());
        self.explanation = explanation;
        match self.view {
            View::Unseen => self.camera = natural_camera(&self.explanation, &self.layout),
            _ => self.resize(self.camera.size()),
        }
    }

    /// Plans a flight to a view in which the node is readable and, were it x, its regions can be told apart.
    pub(crate) fn flight_to(&mut self, node: NodeId) -> Flight {
        self.view = View::Steered;
        self.camera.flight_around(self.explanation.tree(), &self.layout, node)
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
        let (x, focus) = (self.explanation.x(), self.explanation.focus());
        let had_badges = self.explanation.has_badges();
        let result = change(&mut self.explanation)?;
        self.camera.refit(self.camera.size(), self.explanation.has_badges());
        if self.view == View::Opening && self.explanation.has_badges() != had_badges {
            self.resize(self.camera.size());
        }
        if let Some(new_x) = self.explanation.x().filter(|&new_x| Some(new_x) != x) {
            self.frame(new_x);
        }
        if self.explanation.focus() != focus {
            self.reveal(self.explanation.focus());
        }
        Ok(result)
    }

    /// Sets the window's size in pixels.
    pub fn resize(&mut self, size: Point) {
        let new = if self.opens_whole { Camera::whole } else { Camera::new };
        let mut camera = new(self.explanation.tree(), &self.layout, size, self.explanation.has_badges());
        match self.view {
            View::Framed | View::Steered => camera.follow(&self.camera),
            View::Unseen | View::Opening => {
                self.view = View::Opening;
                if !self.opens_whole {
                    camera.open_on(self.place(self.explanation.focus()));
                }
            }
        }
        self.camera = camera;
    }

    /// The camera, for the reader to move.
    pub fn steer(&mut self) -> &mut Camera {
        self.view = View::Steered;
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
        let emphasis = self.emphasis(attention.hovered.into_iter().chain(attention.cursor).collect());
        let chosen_x = self.explanation.x().filter(|_| preview.is_some());
        dressing.pins.extend(chosen_x.map(|x| Pin::ringed(x, Paint::line(Hue::Red, 2.0))));
        let hint = self.explanation.style().words().label(Label::Hint);
        dressing.pins.extend(attention.hinted.map(|node| Pin::tagged(node, &hint, Hue::Text)));
        dressing.pins.extend(attention.cursor.map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.5))));
        if attention.is_editing {
            dressing.slots = Slots::Offered { selected: attention.cursor };
        }
        Picture::new(self.explanation.tree(), &self.layout, &self.camera, &dressing, &emphasis, captions)
    }

    /// The picture as a file: the whole tree, or the part that the reader has zoomed in on.
    pub fn to_svg(&self, theme: Theme) -> String {
        svg::render(&self.in_english(|captions| self.export(captions)), &self.explanation.report(), theme)
    }

    /// What [`Self::to_svg`] draws.
    pub(crate) fn export(&self, captions: &Captions) -> Picture {
        let is_zoomed = self.view == View::Steered && self.camera.can_zoom_out();
        let camera = if is_zoomed { self.camera.clone() } else { self.camera_for_export() };
        let (dressing, emphasis) = (self.explanation.dressing(), self.emphasis(Vec::new()));
        Picture::new(self.explanation.tree(), &self.layout, &camera, &dressing, &emphasis, captions)
    }

    /// A tall tree is spread over the smallest page on which it is easy to read, if that is a shorter one.
    fn camera_for_export(&self) -> Camera {
        let (tree, natural) = (self.explanation.tree(), natural_camera(&self.explanation, &self.layout));
        if !self.opens_whole || !natural.draws_every_node() {
            return natural;
        }
        let has_badges = self.explanation.has_badges();
        let heights =
            (6..).map(|step| 120.0 * f64::from(step)).take_while(|&height| height < natural.height());
        heights
            .map(|height| Camera::whole(tree, &self.layout, Point { x: 1.5 * height, y: height }, has_badges))
            .find(|camera| camera.least_radius(tree, &self.layout) >= if has_badges { 10.0 } else { 8.5 })
            .unwrap_or(natural)
    }

    /// In a large tree, moves to where the regions of x can be told apart, unless they already can.
    fn frame(&mut self, x: NodeId) {
        let (tree, camera) = (self.explanation.tree(), &self.camera);
        if self.view == View::Unseen
            || camera.draws_every_node()
            || camera.shows_around(tree, &self.layout, x)
        {
            return;
        }
        self.camera = camera.flight_around(tree, &self.layout, x).at(1.0);
        if self.view == View::Opening {
            self.view = View::Framed;
        }
    }

    /// An x that is not marked must not be given away by its size.
    fn emphasis(&self, pointed: Vec<NodeId>) -> Emphasis {
        let is_marked = |&x: &NodeId| self.explanation.dressing().pins.iter().any(|pin| pin.node == x);
        Emphasis { centre: self.explanation.x().filter(is_marked), pointed }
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
