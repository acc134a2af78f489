//! Everything that JavaScript can call.

#![expect(private_interfaces, reason = "wasm-bindgen wants `pub`, but only JavaScript can reach these")]

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::types::{
    BruteForceResult, Facts, Finished, Given, Note, Notes, Progress, Refusal, Slice, Span, Standing, Thrown,
    Vocabulary, from_js, to_js,
};
use crate::explain::words::{Catalogue, Complaint};
use crate::notation::{self, Fault, Options, Reading};
use crate::solver::game::{Game, Player};
use crate::solver::mistakes::{Exposure, exposed};
use crate::solver::regions::{self, Region, Winner};
use crate::solver::search::Search;
use crate::solver::strategy::{Replies, Strategy};
use crate::tree::{NodeId, Tree};
use crate::widget::error::{Failure, exact, read_array, utf16_offset};
use crate::widget::{self, Action, ByValue, Saved, Settings, View, Widget};

/// How long the API's search holds the thread at a time.
const SLICE_MS: f64 = 10.0;

#[wasm_bindgen]
extern "C" {
    /// Node has no `window`, but it does have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

fn now() -> f64 {
    CLOCK.with(Performance::now)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn vocabulary() -> Thrown<Ts<Vocabulary>> {
    let defaults = Settings::default();
    to_js(Vocabulary { terms: widget::vocabulary(), tree: defaults.tree.to_string(), defaults })
}

/// The error to throw, in the language of these settings.
#[wasm_bindgen(unchecked_return_type = "Error")]
pub fn refusal(refusal: Ts<Refusal>, given: Ts<Given>) -> Thrown<JsValue> {
    let words = settings(given)?.lang.words();
    let failure = match from_js(refusal)? {
        Refusal::NotAnInput => Failure::new("syntax", words.complaint(Complaint::NotAnInput)).between(0, 0),
        Refusal::TooLarge(length) => {
            Failure::new("too-large", words.fault(&Fault::TooMuchText)).between(0, length)
        }
        Refusal::TreeFreed => Failure::new("freed", words.complaint(Complaint::TreeFreed)),
        Refusal::GameFreed => Failure::new("freed", words.complaint(Complaint::GameFreed)),
    };
    Ok(failure.into())
}

fn settings(given: Ts<Given>) -> Thrown<Settings> {
    Ok(Settings::read_all(&from_js(given)?.0)?)
}

/// One element's state.
#[wasm_bindgen]
pub struct CoreWidget(Widget);

#[wasm_bindgen]
impl CoreWidget {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Widget::new(seed.into(), now))
    }

    /// Without a view, nothing has changed.
    pub fn dispatch(&mut self, action: Ts<Action>) -> Thrown<Option<Ts<View>>> {
        self.0.dispatch(from_js(action)?).map(to_js).transpose()
    }

    /// The same for settings that replace a huge tree. That tree waits in JavaScript's memory in case the new
    /// one is refused, because wasm memory never shrinks once it has held both.
    #[wasm_bindgen(js_name = replaceHuge)]
    pub fn replace_huge(&mut self, action: Ts<Action>) -> Thrown<Option<Ts<View>>> {
        let earlier = self.save()?;
        self.0.forget_tree();
        match self.0.dispatch(from_js(action.clone())?) {
            Some(view) if view.panel.is_some() => to_js(view).map(Some),
            _ => {
                self.0.restore(from_js(earlier)?, true);
                self.dispatch(action)
            }
        }
    }

    /// Sets the tree to an array, in which NaN is a gap.
    #[wasm_bindgen(js_name = setArray)]
    pub fn set_array(&mut self, items: &[f64]) -> Thrown<Ts<View>> {
        to_js(self.0.set_array(items))
    }

    pub fn save(&self) -> Thrown<Ts<Saved>> {
        to_js(self.0.save())
    }

    /// Ignores what is not a saved widget, such as one from another release.
    pub fn restore(&mut self, saved: Ts<Saved>, keeps_lang: bool) -> Thrown<Option<Ts<View>>> {
        from_js(saved).ok().map(|saved| to_js(self.0.restore(saved, keeps_lang))).transpose()
    }

    /// What is wrong with a cue's settings. Nodes are checked only if the tree will be this one.
    pub fn check(&self, given: Ts<Given>, checks_nodes: bool) -> Thrown<Option<String>> {
        Ok(self.0.check(from_js(given)?.0, checks_nodes).err().map(|failure| failure.message))
    }

    /// The tree as links store it.
    pub fn tree(&self) -> String {
        self.0.stored_tree()
    }

    /// The text box's whole text.
    pub fn text(&self) -> String {
        self.0.text().into()
    }

    pub fn svg(&self, is_dark: bool) -> Option<String> {
        self.0.to_svg(is_dark)
    }
}

/// A tree, with the language of its errors.
#[derive(Clone)]
struct Spoken {
    tree: Tree,
    words: &'static dyn Catalogue,
}

impl Spoken {
    fn node(&self, number: f64) -> Result<NodeId, Failure> {
        let value = exact(number)
            .ok_or_else(|| Failure::new("unknown-node", self.words.complaint(Complaint::NotANodeValue)))?;
        self.tree.node(value).map_err(|error| Failure::of_state(error, self.words))
    }

    fn values(&self, nodes: impl IntoIterator<Item = NodeId>) -> Vec<i32> {
        nodes.into_iter().map(|node| self.tree.value(node)).collect()
    }
}

/// A tree, with what its text said.
#[wasm_bindgen]
pub struct CoreTree {
    spoken: Spoken,
    reading: Reading,
    span: Span,
}

#[wasm_bindgen]
impl CoreTree {
    pub fn read(text: &str, given: Ts<Given>) -> Thrown<Self> {
        let Settings { notation, lang, .. } = settings(given)?;
        let case = notation::read_case(text, Options { notation, ..Options::default() }, 0)
            .map_err(|error| Failure::in_text(&error, text, lang.words()))?;
        let span =
            Span { start: utf16_offset(text, case.span.start), end: utf16_offset(text, case.span.end) };
        Ok(Self {
            spoken: Spoken { tree: case.reading.tree.clone(), words: lang.words() },
            reading: case.reading,
            span,
        })
    }

    /// NaN is a gap.
    #[wasm_bindgen(js_name = readArray)]
    pub fn read_array(items: &[f64], given: Ts<Given>) -> Thrown<Self> {
        let Settings { notation, lang, .. } = settings(given)?;
        let reading = read_array(items, Options { notation, ..Options::default() }, lang.words())?;
        let span = Span { start: 0, end: items.len() };
        Ok(Self { spoken: Spoken { tree: reading.tree.clone(), words: lang.words() }, reading, span })
    }

    pub fn facts(&self) -> Thrown<Ts<Facts>> {
        let Reading { tree, x, notes } = &self.reading;
        let notes =
            notes.iter().map(|&note| Note { code: note.code(), message: self.spoken.words.note(note) });
        to_js(Facts {
            size: tree.size(),
            x: x.map(|x| tree.value(x)),
            notes: notes.collect(),
            span: self.span,
        })
    }

    /// The tree in level order.
    pub fn text(&self) -> String {
        self.reading.tree.to_string()
    }

    pub fn solve(&self, x: f64) -> Thrown<Ts<ByValue>> {
        let tree = &self.reading.tree;
        to_js(ByValue::new(tree, regions::solve(tree, self.spoken.node(x)?)))
    }

    /// The values in the left subtree, then the right, then the parent side; `solve` says how many each has.
    pub fn regions(&self, x: f64) -> Thrown<Vec<i32>> {
        let (tree, x) = (&self.reading.tree, self.spoken.node(x)?);
        Ok(self.spoken.values(Region::ALL.into_iter().flat_map(|region| region.nodes(tree, x))))
    }

    pub fn centroids(&self) -> Vec<i32> {
        self.spoken.values(regions::centroids(&self.reading.tree))
    }

    /// Two numbers for each y: its value, and Blue's final total.
    pub fn replies(&self, x: f64) -> Thrown<Vec<i32>> {
        let tree = &self.reading.tree;
        let replies = Replies::new(tree, self.spoken.node(x)?);
        Ok(tree
            .ascending()
            .iter()
            .filter_map(|&y| Some([tree.value(y), replies.blue(y)? as i32]))
            .flatten()
            .collect())
    }

    pub fn mistakes(&self, x: f64) -> Thrown<Ts<Notes>> {
        let (Spoken { tree, words }, x) = (&self.spoken, self.spoken.node(x)?);
        let solution = regions::solve(tree, x);
        let note = |it: &Exposure| Note {
            message: words.mistake(it, &solution, tree.size()),
            code: it.mistake.code(),
        };
        to_js(Notes(exposed(tree, x).iter().map(note).collect()))
    }

    pub fn svg(&self, given: Ts<Given>, animate: bool) -> Thrown<String> {
        Ok(widget::picture_file(&self.reading, &settings(given)?, animate)?)
    }

    pub fn play(&self, x: f64, y: f64) -> Thrown<CoreGame> {
        let spoken = self.spoken.clone();
        let game = Game::new(&spoken.tree, spoken.node(x)?, spoken.node(y)?)
            .map_err(|error| Failure::of_state(error, spoken.words))?;
        Ok(CoreGame { strategy: Strategy::new(&game), game, spoken })
    }

    pub fn search(&self, x: f64) -> Thrown<CoreSearch> {
        let tree = self.reading.tree.clone();
        Ok(CoreSearch { search: Search::new(&tree, self.spoken.node(x)?), tree })
    }
}

/// A game, and perfect advice on it.
#[wasm_bindgen]
pub struct CoreGame {
    spoken: Spoken,
    game: Game,
    strategy: Strategy,
}

#[wasm_bindgen]
impl CoreGame {
    pub fn standing(&self) -> Thrown<Ts<Standing>> {
        let game = &self.game;
        to_js(Standing { turn: game.turn(), score: game.score(), forecast: self.strategy.forecast(game) })
    }

    pub fn owner(&self, node: f64) -> Thrown<Option<Ts<Player>>> {
        self.game.owner(self.spoken.node(node)?).map(to_js).transpose()
    }

    pub fn moves(&self) -> Vec<i32> {
        self.spoken.values(self.game.moves())
    }

    pub fn legal(&self) -> Vec<i32> {
        self.spoken.values(self.game.legal_moves())
    }

    pub fn best(&self) -> Vec<i32> {
        self.spoken.values(self.strategy.best_moves(&self.game))
    }

    pub fn play(&mut self, node: f64) -> Thrown<()> {
        self.game
            .play(self.spoken.node(node)?)
            .map_err(|error| Failure::of_state(error, self.spoken.words))?;
        Ok(())
    }

    pub fn undo(&mut self) {
        self.game.undo();
    }
}

/// Brute force in slices of time, so that a page stays responsive without a worker.
#[wasm_bindgen]
pub struct CoreSearch {
    search: Search,
    tree: Tree,
}

#[wasm_bindgen]
impl CoreSearch {
    pub fn slice(&mut self) -> Thrown<Ts<Slice>> {
        let Self { search, tree } = self;
        widget::search_until(search, now, now() + SLICE_MS);
        let games = search.games() as f64;
        let finished =
            search.findings().iter().map(|it| Finished { y: tree.value(it.y), blue: it.blue }).collect();
        let result =
            |blue| BruteForceResult { winner: Winner::when_blue_gets(blue, tree.size()), blue, games };
        to_js(Slice { progress: Progress { games, finished }, result: search.blue().map(result) })
    }
}
