//! An explanation with a layout and a camera: all that one widget or one exported picture needs.

#[cfg(test)]
mod tests;

use super::{Explanation, Presenter, Report, with_places};
use crate::draw::{
    Camera, Flight, Format, Hue, IsLit, Layout, Look, Paint, Picture, Pin, Point, Slots, Theme, TreeStyle,
    svg,
};
use crate::solver::Search;
use crate::tree::{NodeId, Side};

/// What the reader is pointing at. It shows on screen, but belongs to no state and no export.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attention {
    /// The node that has the keyboard, or is selected for editing.
    pub(crate) cursor: Option<NodeId>,
    /// The node under the pointer, shown as if it were x.
    pub(crate) hovered: Option<NodeId>,
    /// Whether the tree is being edited.
    pub(crate) is_editing: bool,
}

/// A way to move the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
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
    framing: Framing,
}

/// Who chose what the camera sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Framing {
    /// Nobody, and there is no window yet.
    NoWindow,
    /// Nobody: it follows the window.
    Opening,
    /// The diagram, to show a new x.
    AroundX,
    /// The reader.
    Steered,
}

impl Diagram {
    /// Lays the tree out. It opens whole, in any window.
    pub fn new(explanation: Explanation) -> Self {
        let mut layout = Layout::new(explanation.tree());
        layout.take_out(explanation.tree(), explanation.taken_out());
        let camera =
            Camera::new(explanation.tree(), &layout, Point { x: 900.0, y: 520.0 }, explanation.has_badges());
        Self { explanation, layout, camera, framing: Framing::NoWindow }
    }

    /// Takes an edited tree. The window stays, and so do the zoom and the place if they were chosen.
    pub(crate) fn replace(&mut self, explanation: Explanation) {
        self.layout = Layout::new(explanation.tree());
        self.explanation = explanation;
        self.resize(self.camera.size);
    }

    /// Plans a flight to a view in which the node is readable and, were it x, its regions can be told apart.
    pub(crate) fn flight_to(&mut self, node: NodeId) -> Flight {
        self.framing = Framing::Steered;
        self.camera.flight_around(self.explanation.tree(), &self.layout, node)
    }

    /// The explanation.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Shows another state of the same tree, and keeps what it is about in view.
    pub(crate) fn show(&mut self, explanation: Explanation) {
        let before = std::mem::replace(&mut self.explanation, explanation);
        self.refit(before.has_badges());
        if let Some(x) = self.explanation.x()
            && before.x() != Some(x)
        {
            self.frame(x);
        }
        if self.explanation.focus() != before.focus() {
            self.reveal(self.explanation.focus());
        }
    }

    /// Presents the same state in another way. A search goes on where it was.
    pub(crate) fn present(&mut self, presenter: Presenter) {
        self.explanation.presenter = presenter;
        self.refit(self.explanation.has_badges());
    }

    /// Takes another presenter's language and layers for a moment. Returns what `restore` needs.
    pub(crate) fn try_on(&mut self, Presenter { lang, layers, apart, .. }: Presenter) -> (Presenter, Camera) {
        let before = (self.explanation.presenter, self.camera.clone());
        self.present(Presenter { lang, layers, apart, ..before.0 });
        before
    }

    pub(crate) fn restore(&mut self, (presenter, camera): (Presenter, Camera)) {
        self.present(presenter);
        self.camera = camera;
    }

    /// The search of the brute-force mode, for the caller to advance.
    pub(crate) fn search(&mut self) -> Option<&mut Search> {
        self.explanation.search()
    }

    /// Makes room for badges, and for regions that stand apart.
    fn refit(&mut self, had_badges: bool) {
        self.camera.refit(self.camera.size, self.explanation.has_badges());
        let has_moved = self.layout.take_out(self.explanation.tree(), self.explanation.taken_out());
        if has_moved || (self.framing == Framing::Opening && self.explanation.has_badges() != had_badges) {
            self.resize(self.camera.size);
        }
    }

    /// Sets the window's size in pixels.
    pub(crate) fn resize(&mut self, size: Point) {
        let mut camera =
            Camera::new(self.explanation.tree(), &self.layout, size, self.explanation.has_badges());
        if matches!(self.framing, Framing::AroundX | Framing::Steered) {
            camera.follow(&self.camera);
        } else {
            self.framing = Framing::Opening;
        }
        self.camera = camera;
    }

    /// The camera, for the reader to move.
    pub(crate) fn steer(&mut self) -> &mut Camera {
        self.framing = Framing::Steered;
        &mut self.camera
    }

    /// Pans to a node if it is out of view.
    pub(crate) fn reveal(&mut self, node: NodeId) {
        self.camera.reveal(self.place(node));
    }

    /// A node's place in the layout, for the camera.
    pub(crate) fn place(&self, node: NodeId) -> Point {
        Camera::place(self.explanation.tree(), &self.layout, node)
    }

    /// The node next to this one in the picture.
    pub(crate) fn neighbour(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let tree = self.explanation.tree();
        match direction {
            Direction::Up => tree.parent(node),
            Direction::Down => tree.children(node).into_iter().flatten().next(),
            Direction::Along(side) => self.layout.levels().beside(node, tree.depth(node))[side as usize],
        }
    }

    /// The sentences and numbers beside the picture.
    pub(crate) fn report(&self, attention: Attention) -> Report {
        self.preview(attention).as_ref().unwrap_or(&self.explanation).report()
    }

    /// What the screen shows, while the reader points at this.
    pub fn scene(&self, attention: Attention) -> Picture {
        self.picture(attention, None)
    }

    /// The picture as a file that stands alone, with the report under it.
    pub fn to_svg(&self, theme: Theme) -> String {
        let lang = self.explanation.presenter.lang;
        let picture = self.export(Format::Page, None);
        svg::still(picture, self.explanation.report().caption(lang), &Look::new(theme), lang.tag())
    }

    /// The scene, with all but the lit nodes faded.
    pub(crate) fn picture(&self, attention: Attention, is_lit: Option<IsLit>) -> Picture {
        let preview = self.preview(attention);
        let mut style = preview.as_ref().unwrap_or(&self.explanation).tree_style();
        style.pointed.extend(attention.hovered.into_iter().chain(attention.cursor));
        if preview.is_some()
            && let Some(x) = self.explanation.x()
        {
            style.pins.push(Pin::ringed(x, Paint::line(Hue::Red, 2.0)));
        }
        style.pins.extend(attention.cursor.map(|node| Pin::ringed(node, Paint::line(Hue::Text, 2.5))));
        if attention.is_editing {
            style.slots = Slots::Offered { selected: attention.cursor };
        }
        self.draw(&self.camera, TreeStyle { is_lit, ..style })
    }

    /// What a file shows: the whole tree, or the part that the reader has zoomed in on.
    pub(crate) fn export(&self, format: Format, is_lit: Option<IsLit>) -> Picture {
        let mut camera =
            Camera::for_file(self.explanation.tree(), &self.layout, self.explanation.has_badges(), format);
        if self.framing == Framing::Steered && self.camera.can_zoom_out() {
            match format {
                Format::Page => camera = self.camera.clone(),
                Format::Slide { .. } => camera.follow(&self.camera),
            }
        }
        let style = TreeStyle { is_lit, ..self.explanation.tree_style() };
        self.draw(&camera, style)
    }

    fn draw(&self, camera: &Camera, mut style: TreeStyle) -> Picture {
        // An x that is taken out fades, with its edges.
        if let Some(x) = self.explanation.taken_out() {
            style.is_lit.get_or_insert(Box::new(move |node| node != x));
        }
        let tree = self.explanation.tree();
        let lang = self.explanation.presenter.lang;
        Picture::new(tree, &self.layout, camera, &with_places(style, tree, lang))
    }

    /// In a large tree, moves to where the regions of x can be told apart, unless they already can.
    fn frame(&mut self, x: NodeId) {
        let tree = self.explanation.tree();
        let camera = &self.camera;
        if self.framing == Framing::NoWindow || camera.is_small || camera.shows_around(tree, &self.layout, x)
        {
            return;
        }
        self.camera = camera.flight_around(tree, &self.layout, x).at(1.0);
        if self.framing == Framing::Opening {
            self.framing = Framing::AroundX;
        }
    }

    /// The explanation with the hovered node as x, if a click would pick that.
    pub(crate) fn preview(&self, attention: Attention) -> Option<Explanation> {
        self.explanation.preview(self.explanation.tree().value(attention.hovered?))
    }
}
