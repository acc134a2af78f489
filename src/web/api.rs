//! What the JavaScript API calls: trees, games and searches.

#![expect(private_interfaces, reason = "wasm-bindgen wants `pub`, but only JavaScript can reach these")]

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::runtime::now;
use super::types::{
    BruteForceResult, Facts, Finished, GameStatus, Note, Notes, Progress, SettingList, Slice, Span, Thrown,
    Vocabulary, from_js, settings, to_js,
};
use crate::draw::Layout;
use crate::explain::{ErrorMessage, Lang, Sentence, StateError};
use crate::notation::{self, Fault, MAX_TEXT, Options, Reading};
use crate::solver::{
    Exposure, Game, Player, Replies, Search, Slip, Strategy, Winner, exposed, regions, slips,
};
use crate::tree::{NodeId, Region, Tree};
use crate::widget::error::{Coded, CodedError, exact, read_array, utf16_offset};
use crate::widget::{self, DEFAULT_TREE, Settings, SolutionView};

/// How long the API's search holds the thread at a time.
const SLICE_MS: f64 = 10.0;

#[wasm_bindgen]
pub fn vocabulary() -> Thrown<Ts<Vocabulary>> {
    to_js(Vocabulary { terms: widget::vocabulary(), tree: DEFAULT_TREE, defaults: Settings::default() })
}

/// Throws if a text or an array is too long to read. Wasm memory would never shrink once that was copied in.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(length: f64, given: Ts<SettingList>) -> Thrown<()> {
    if length <= MAX_TEXT as f64 {
        return Ok(());
    }
    let fault = Fault::TooMuchText;
    let error = CodedError::new(fault.code(), settings(given)?.lang.fault(&fault));
    Err(error.between(0, length as usize).into())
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

    /// What was taken from the text, unless that was a plain test case.
    pub fn taken(&self) -> Option<String> {
        self.lang.taken(&self.reading)
    }

    /// The tree in level order.
    pub fn text(&self) -> String {
        self.tree().to_string()
    }

    /// Six numbers for each node, which cross far faster than objects: its value, its parent's, its left and
    /// right child's, its depth and its column. Any number could be a value, so a node's own stands for a
    /// neighbour that it lacks.
    pub fn nodes(&self) -> Vec<i32> {
        let tree = self.tree();
        let layout = Layout::new(tree);
        let mut numbers = Vec::with_capacity(6 * tree.size() as usize);
        for &node in tree.ascending() {
            let [left, right] = tree.children(node);
            for relative in [Some(node), tree.parent(node), left, right] {
                numbers.push(tree.value(relative.unwrap_or(node)));
            }
            numbers.push(tree.depth(node) as i32);
            numbers.push(layout.column(node));
        }
        numbers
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
        let tree = self.tree();
        let replies = Replies::new(self.tree(), self.node(x)?);
        let pairs = tree.ascending().iter().filter_map(|&y| Some([tree.value(y), replies.blue(y)? as i32]));
        Ok(pairs.flatten().collect())
    }

    pub fn mistakes(&self, x: f64) -> Thrown<Ts<Notes>> {
        let tree = self.tree();
        let x = self.node(x)?;
        let solution = regions::solve(tree, x);
        let note =
            |it: &Exposure| Note { code: it.mistake.code(), message: self.lang.mistake(it, &solution) };
        to_js(Notes(exposed(tree, x).iter().map(note).collect()))
    }

    pub fn slips(&self, x: f64, left: f64, right: f64, parent: f64) -> Thrown<Ts<Notes>> {
        let x = self.node(x)?;
        let counts = [left, right, parent].map(|count| count as i64);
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
