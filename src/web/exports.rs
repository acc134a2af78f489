//! Everything that JavaScript can call.

#![expect(private_interfaces, reason = "wasm-bindgen wants `pub`, but only JavaScript can reach these")]

use js_sys::{JsString, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::types::{
    ApiError, BruteForceResult, Facts, Finished, GameStatus, Note, Notes, Progress, SettingList, Slice, Span,
    Thrown, Vocabulary, from_js, to_js,
};
use crate::explain::{Catalogue, ErrorMessage, Sentence};
use crate::notation::{Fault, Options, Reading};
use crate::solver::{
    Exposure, Game, Player, Region, Replies, Search, Slip, Strategy, Winner, exposed, regions, slips,
};
use crate::tree::{NodeId, Tree};
use crate::widget::error::{CodedError, exact, read_array, utf16_offset};
use crate::widget::{Action, Name, Saved, Setting, Settings, SolutionView, View, Widget};
use crate::{notation, widget};

/// How long the API's search holds the thread at a time.
const SLICE_MS: f64 = 10.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn vocabulary() -> Thrown<Ts<Vocabulary>> {
    let defaults = Settings::default();
    to_js(Vocabulary { terms: widget::vocabulary(), tree: defaults.tree.to_string(), defaults })
}

/// The error to throw, in the language of these settings.
#[wasm_bindgen(js_name = apiError, unchecked_return_type = "Error")]
pub fn api_error(kind: Ts<ApiError>, given: Ts<SettingList>) -> Thrown<JsValue> {
    let words = settings(given)?.lang.words();
    let error = match from_js(kind)? {
        ApiError::NotAnInput => {
            CodedError::new("syntax", words.error(ErrorMessage::NotAnInput)).between(0, 0)
        }
        ApiError::TooLarge(length) => {
            CodedError::new("too-large", words.fault(&Fault::TooMuchText)).between(0, length)
        }
        ApiError::TreeFreed => CodedError::new("freed", words.error(ErrorMessage::TreeFreed)),
        ApiError::GameFreed => CodedError::new("freed", words.error(ErrorMessage::GameFreed)),
    };
    Ok(error.into())
}

fn settings(given: Ts<SettingList>) -> Thrown<Settings> {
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

    /// The host's settings with a new tree, in UTF-8, which crosses faster than a long string.
    ///
    /// With `frees_first`, the old tree waits in JavaScript's memory in case the new one is refused, because wasm
    /// memory never shrinks once it has held both.
    pub fn configure(
        &mut self,
        given: Ts<SettingList>,
        tree: &Uint8Array,
        frees_first: bool,
    ) -> Thrown<Option<Ts<View>>> {
        let action = || -> Thrown<Action> {
            let text = String::from_utf8(tree.to_vec()).unwrap_or_default();
            let tree = Setting { name: Name::Tree, text: Some(text.into()) };
            Ok(Action::Configure([vec![tree], from_js(given.clone())?.0].concat()))
        };
        if frees_first {
            let earlier = self.save()?;
            self.0.forget_tree();
            if let Some(view) = self.0.dispatch(action()?).filter(|view| view.panel.is_some()) {
                return to_js(view).map(Some);
            }
            self.0.restore(from_js(earlier)?, true);
        }
        self.0.dispatch(action()?).map(to_js).transpose()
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
        from_js(saved).ok().and_then(|saved| self.0.restore(saved, keeps_lang)).map(to_js).transpose()
    }

    /// What is wrong with a cue's settings.
    #[wasm_bindgen(js_name = checkCue)]
    pub fn check_cue(&self, given: Ts<SettingList>) -> Thrown<Option<String>> {
        Ok(self.0.check_cue(&from_js(given)?.0).err().map(|error| error.message))
    }

    /// What is wrong with these attribute names, which spaces separate.
    pub fn misspellings(&self, names: &str) -> String {
        self.0.misspellings(names).join(" ")
    }

    // A `JsString` is made straight from the text, where a `String` would copy it first.

    /// The `tree` property.
    #[wasm_bindgen(js_name = givenTree)]
    pub fn given_tree(&self) -> JsString {
        self.0.given_tree().into()
    }

    /// The tree as links store it.
    #[wasm_bindgen(js_name = storedTree)]
    pub fn stored_tree(&self) -> JsString {
        self.0.stored_tree().as_str().into()
    }

    /// The text box's whole text.
    pub fn text(&self) -> JsString {
        self.0.text().into()
    }

    pub fn svg(&self, is_dark: bool, fills_window: bool) -> Option<String> {
        self.0.to_svg(is_dark, fills_window)
    }

    /// Each frame of an animation of the widget's tree, as a file of its own.
    pub fn frames(&self, given: Ts<SettingList>) -> Thrown<Vec<String>> {
        Ok(self.0.frame_files(&settings(given)?)?)
    }
}

/// A tree, with the language of its errors.
#[derive(Clone)]
struct LocalizedTree {
    tree: Tree,
    words: &'static dyn Catalogue,
}

impl LocalizedTree {
    fn node(&self, number: f64) -> Result<NodeId, CodedError> {
        let value = exact(number)
            .ok_or_else(|| CodedError::new("unknown-node", self.words.error(ErrorMessage::NotANodeValue)))?;
        self.tree.node(value).map_err(|error| CodedError::of_state(error, self.words))
    }

    fn values(&self, nodes: impl IntoIterator<Item = NodeId>) -> Vec<i32> {
        nodes.into_iter().map(|node| self.tree.value(node)).collect()
    }
}

/// A tree, with what its text said.
#[wasm_bindgen]
pub struct CoreTree {
    localized: LocalizedTree,
    reading: Reading,
    span: Span,
}

#[wasm_bindgen]
impl CoreTree {
    /// `text` is UTF-8.
    pub fn read(text: &[u8], given: Ts<SettingList>) -> Thrown<Self> {
        let text = str::from_utf8(text).unwrap_or_default();
        let Settings { notation, lang, .. } = settings(given)?;
        let case = notation::read_case(text, Options { notation, ..Options::default() }, 0)
            .map_err(|error| CodedError::in_text(&error, text, lang.words()))?;
        let span =
            Span { start: utf16_offset(text, case.span.start), end: utf16_offset(text, case.span.end) };
        Ok(Self {
            localized: LocalizedTree { tree: case.reading.tree.clone(), words: lang.words() },
            reading: case.reading,
            span,
        })
    }

    /// NaN is a gap.
    #[wasm_bindgen(js_name = readArray)]
    pub fn read_array(items: &[f64], given: Ts<SettingList>) -> Thrown<Self> {
        let Settings { notation, lang, .. } = settings(given)?;
        let reading = read_array(items, Options { notation, ..Options::default() }, lang.words())?;
        let span = Span { start: 0, end: items.len() };
        Ok(Self {
            localized: LocalizedTree { tree: reading.tree.clone(), words: lang.words() },
            reading,
            span,
        })
    }

    pub fn facts(&self) -> Thrown<Ts<Facts>> {
        let Reading { tree, x, notes } = &self.reading;
        let notes =
            notes.iter().map(|&note| Note { code: note.code(), message: self.localized.words.note(note) });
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

    pub fn solve(&self, x: f64) -> Thrown<Ts<SolutionView>> {
        let tree = &self.reading.tree;
        to_js(SolutionView::new(tree, regions::solve(tree, self.localized.node(x)?)))
    }

    /// The values in the left subtree, then the right, then the parent side; `solve` says how many each has.
    pub fn regions(&self, x: f64) -> Thrown<Vec<i32>> {
        let (tree, x) = (&self.reading.tree, self.localized.node(x)?);
        Ok(self.localized.values(Region::ALL.into_iter().flat_map(|region| region.nodes(tree, x))))
    }

    pub fn centroids(&self) -> Vec<i32> {
        self.localized.values(regions::centroids(&self.reading.tree))
    }

    /// Two numbers for each y: its value, and Blue's final total.
    pub fn replies(&self, x: f64) -> Thrown<Vec<i32>> {
        let tree = &self.reading.tree;
        let replies = Replies::new(tree, self.localized.node(x)?);
        Ok(tree
            .ascending()
            .iter()
            .filter_map(|&y| Some([tree.value(y), replies.blue(y)? as i32]))
            .flatten()
            .collect())
    }

    pub fn mistakes(&self, x: f64) -> Thrown<Ts<Notes>> {
        let (LocalizedTree { tree, words }, x) = (&self.localized, self.localized.node(x)?);
        let solution = regions::solve(tree, x);
        let note = |it: &Exposure| Note {
            message: words.mistake(it, &solution, tree.size()),
            code: it.mistake.code(),
        };
        to_js(Notes(exposed(tree, x).iter().map(note).collect()))
    }

    pub fn slips(&self, x: f64, left: f64, right: f64, parent: f64) -> Thrown<Ts<Notes>> {
        let (LocalizedTree { tree, words }, x) = (&self.localized, self.localized.node(x)?);
        if [left, right, parent].iter().any(|&count| count as i64 as f64 != count) {
            return Err(CodedError::new("bad-state", words.error(ErrorMessage::NotACount)).into());
        }
        let note = |slip: Slip| Note { code: slip.code(), message: words.sentence(Sentence::Slip(slip)) };
        to_js(Notes(
            slips::fitting(tree, x, [left, right, parent].map(|count| count as i64))
                .into_iter()
                .map(note)
                .collect(),
        ))
    }

    pub fn svg(&self, given: Ts<SettingList>, animate: bool) -> Thrown<String> {
        Ok(widget::picture_file(&self.reading, &settings(given)?, animate)?)
    }

    pub fn play(&self, x: f64, y: f64) -> Thrown<CoreGame> {
        let localized = self.localized.clone();
        let game = Game::new(&localized.tree, localized.node(x)?, localized.node(y)?)
            .map_err(|error| CodedError::of_state(error, localized.words))?;
        Ok(CoreGame { strategy: Strategy::new(&game), game, localized })
    }

    pub fn search(&self, x: f64) -> Thrown<CoreSearch> {
        let tree = self.reading.tree.clone();
        Ok(CoreSearch { search: Search::new(&tree, self.localized.node(x)?), tree })
    }
}

/// A game, and perfect advice on it.
#[wasm_bindgen]
pub struct CoreGame {
    localized: LocalizedTree,
    game: Game,
    strategy: Strategy,
}

#[wasm_bindgen]
impl CoreGame {
    pub fn status(&self) -> Thrown<Ts<GameStatus>> {
        let game = &self.game;
        to_js(GameStatus { turn: game.turn(), score: game.score(), forecast: self.strategy.forecast(game) })
    }

    pub fn owner(&self, node: f64) -> Thrown<Option<Ts<Player>>> {
        self.game.owner(self.localized.node(node)?).map(to_js).transpose()
    }

    pub fn moves(&self) -> Vec<i32> {
        self.localized.values(self.game.moves())
    }

    pub fn legal(&self) -> Vec<i32> {
        self.localized.values(self.game.legal_moves())
    }

    pub fn best(&self) -> Vec<i32> {
        self.localized.values(self.strategy.best_moves(&self.game))
    }

    pub fn play(&mut self, node: f64) -> Thrown<()> {
        self.game
            .play(self.localized.node(node)?)
            .map_err(|error| CodedError::of_state(error, self.localized.words))?;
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
        widget::search_for(search, now, SLICE_MS);
        let games = search.games() as f64;
        let finished =
            search.findings().iter().map(|it| Finished { y: tree.value(it.y), blue: it.blue }).collect();
        let result =
            |blue| BruteForceResult { winner: Winner::when_blue_gets(blue, tree.size()), blue, games };
        to_js(Slice { progress: Progress { games, finished }, result: search.blue().map(result) })
    }
}
