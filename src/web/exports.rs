//! Everything that JavaScript can call.

#![expect(private_interfaces, reason = "wasm-bindgen wants `pub`, but only JavaScript can reach these")]

use js_sys::{JsString, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::types::{
    BruteForceResult, Facts, Finished, GameStatus, Note, Notes, Progress, SettingList, Slice, Span, Thrown,
    Vocabulary, from_js, to_js,
};
use crate::explain::{ErrorMessage, Lang, Sentence, StateError};
use crate::notation::{Options, Reading};
use crate::solver::{
    Exposure, Game, Player, Replies, Search, Slip, Strategy, Winner, exposed, regions, slips,
};
use crate::tree::{NodeId, Region, Tree};
use crate::widget::error::{Coded, CodedError, exact, read_array, utf16_offset};
use crate::widget::{Action, Attributes, DEFAULT_TREE, Saved, Settings, SolutionView, View, Widget};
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
    to_js(Vocabulary { terms: widget::vocabulary(), tree: DEFAULT_TREE, defaults: Settings::default() })
}

fn settings(given: Ts<SettingList>) -> Thrown<Settings> {
    Ok(Settings::read_all(&from_js(given)?.0)?)
}

/// Without a view, nothing has changed.
type Update = Thrown<Option<Ts<View>>>;

/// One element's state.
#[wasm_bindgen]
pub struct CoreWidget(Widget);

#[wasm_bindgen]
impl CoreWidget {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Widget::new(seed.into(), now))
    }

    pub fn dispatch(&mut self, action: Ts<Action>) -> Update {
        self.0.dispatch(from_js(action)?).map(to_js).transpose()
    }

    /// The host's settings with a new tree, in UTF-8, which crosses faster than a long string.
    ///
    /// With `frees_first`, the old tree waits in JavaScript's memory in case the new one is refused, because wasm
    /// memory never shrinks once it has held both.
    pub fn configure(&mut self, given: Ts<SettingList>, tree: &Uint8Array, frees_first: bool) -> Update {
        let action = || -> Thrown<Action> {
            let text = String::from_utf8(tree.to_vec()).unwrap_or_default();
            Ok(Action::Configure(Attributes { tree: Some(text.into()), settings: from_js(given.clone())?.0 }))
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
    pub fn restore(&mut self, saved: Ts<Saved>, keeps_lang: bool) -> Update {
        from_js(saved).ok().and_then(|saved| self.0.restore(saved, keeps_lang)).map(to_js).transpose()
    }

    /// What is wrong with a cue's settings.
    #[wasm_bindgen(js_name = checkCue)]
    pub fn check_cue(&self, cue: Ts<Attributes>) -> Thrown<Option<String>> {
        Ok(self.0.check_cue(&from_js(cue)?).err().map(|error| error.message))
    }

    /// What is wrong with these attribute names, which spaces separate.
    pub fn misspellings(&self, names: &str) -> String {
        widget::misspellings(names, self.0.settings().lang).join(" ")
    }

    // A `JsString` is made straight from the text, where a `String` would copy it first.

    /// The `tree` property.
    #[wasm_bindgen(js_name = givenTree)]
    pub fn given_tree(&self) -> JsString {
        self.0.given_tree().as_str().into()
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
        widget::shown_file(&self.0, is_dark, fills_window)
    }

    /// Each frame of an animation of the widget's tree, as a file of its own.
    pub fn frames(&self, given: Ts<SettingList>) -> Thrown<Vec<String>> {
        Ok(widget::frame_files(&self.0, &settings(given)?)?)
    }
}

/// A tree, with what its text said.
#[wasm_bindgen]
#[derive(Clone)]
pub struct CoreTree {
    reading: Reading,
    span: Span,
    /// The language of its notes and errors.
    lang: Lang,
}

#[wasm_bindgen]
impl CoreTree {
    /// `text` is UTF-8.
    pub fn read(text: &[u8], given: Ts<SettingList>) -> Thrown<Self> {
        let text = str::from_utf8(text).unwrap_or_default();
        let Settings { notation, lang, .. } = settings(given)?;
        let reading = notation::read_case(text, Options { notation, ..Options::default() }, 0)
            .map_err(|error| CodedError::in_text(&error, text, lang))?;
        let span =
            Span { start: utf16_offset(text, reading.span.start), end: utf16_offset(text, reading.span.end) };
        Ok(Self { reading, span, lang })
    }

    /// NaN is a gap.
    #[wasm_bindgen(js_name = readArray)]
    pub fn read_array(items: &[f64], given: Ts<SettingList>) -> Thrown<Self> {
        let Settings { notation, lang, .. } = settings(given)?;
        let reading = read_array(items, Options { notation, ..Options::default() }, lang)?;
        Ok(Self { reading, span: Span { start: 0, end: items.len() }, lang })
    }

    pub fn facts(&self) -> Thrown<Ts<Facts>> {
        let Reading { tree, x, notes, .. } = &self.reading;
        let notes =
            notes.iter().map(|&note| Note { code: note.code(), message: self.lang.note(note) }).collect();
        to_js(Facts { size: tree.size(), x: x.map(|x| tree.value(x)), notes, span: self.span })
    }

    /// The tree in level order.
    pub fn text(&self) -> String {
        self.tree().to_string()
    }

    pub fn solve(&self, x: f64) -> Thrown<Ts<SolutionView>> {
        to_js(SolutionView::new(self.tree(), regions::solve(self.tree(), self.node(x)?)))
    }

    /// The values in one region.
    pub fn region(&self, x: f64, region: Ts<Region>) -> Thrown<Vec<i32>> {
        Ok(self.values(from_js(region)?.nodes(self.tree(), self.node(x)?)))
    }

    pub fn centroids(&self) -> Vec<i32> {
        self.values(regions::centroids(self.tree()))
    }

    /// Two numbers for each y: its value, and Blue's final total.
    pub fn replies(&self, x: f64) -> Thrown<Vec<i32>> {
        let (tree, replies) = (self.tree(), Replies::new(self.tree(), self.node(x)?));
        let pairs = tree.ascending().iter().filter_map(|&y| Some([tree.value(y), replies.blue(y)? as i32]));
        Ok(pairs.flatten().collect())
    }

    pub fn mistakes(&self, x: f64) -> Thrown<Ts<Notes>> {
        let (tree, x) = (self.tree(), self.node(x)?);
        let solution = regions::solve(tree, x);
        let note =
            |it: &Exposure| Note { code: it.mistake.code(), message: self.lang.mistake(it, &solution) };
        to_js(Notes(exposed(tree, x).iter().map(note).collect()))
    }

    pub fn slips(&self, x: f64, left: f64, right: f64, parent: f64) -> Thrown<Ts<Notes>> {
        let (x, counts) = (self.node(x)?, [left, right, parent].map(|count| count as i64));
        if counts.map(|count| count as f64) != [left, right, parent] {
            return Err(CodedError::new("bad-state", self.lang.error(ErrorMessage::NotACount)).into());
        }
        let note = |slip: Slip| Note { code: slip.into(), message: self.lang.say(&[Sentence::Slip(slip)]) };
        to_js(Notes(slips::fitting(self.tree(), x, counts).into_iter().map(note).collect()))
    }

    pub fn svg(&self, given: Ts<SettingList>, animate: bool) -> Thrown<String> {
        Ok(widget::picture_file(&self.reading, &settings(given)?, animate)?)
    }

    pub fn play(&self, x: f64, y: f64) -> Thrown<CoreGame> {
        let game = self.localize(Game::new(self.tree(), self.node(x)?, self.node(y)?))?;
        Ok(CoreGame { strategy: Strategy::new(&game), game, tree: self.clone() })
    }

    pub fn search(&self, x: f64) -> Thrown<CoreSearch> {
        Ok(CoreSearch { search: Search::new(self.tree(), self.node(x)?), tree: self.tree().clone() })
    }

    fn tree(&self) -> &Tree {
        &self.reading.tree
    }

    fn node(&self, number: f64) -> Coded<NodeId> {
        let no_value = || CodedError::new("unknown-node", self.lang.error(ErrorMessage::NotANodeValue));
        self.localize(self.tree().node(exact(number).ok_or_else(no_value)?))
    }

    fn values(&self, nodes: impl IntoIterator<Item = NodeId>) -> Vec<i32> {
        nodes.into_iter().map(|node| self.tree().value(node)).collect()
    }

    fn localize<T>(&self, result: Result<T, impl Into<StateError>>) -> Coded<T> {
        result.map_err(|error| CodedError::of_state(error, self.lang))
    }
}

/// A game, and perfect advice on it.
#[wasm_bindgen]
pub struct CoreGame {
    tree: CoreTree,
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
        self.game.owner(self.tree.node(node)?).map(to_js).transpose()
    }

    pub fn moves(&self) -> Vec<i32> {
        self.tree.values(self.game.moves())
    }

    pub fn legal(&self) -> Vec<i32> {
        self.tree.values(self.game.legal_moves())
    }

    pub fn best(&self) -> Vec<i32> {
        self.tree.values(self.strategy.best_moves(&self.game))
    }

    pub fn play(&mut self, node: f64) -> Thrown<()> {
        Ok(self.tree.localize(self.game.play(self.tree.node(node)?).map(drop))?)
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
