//! What crosses the boundary for the API. A widget's actions and views are in `widget`.

use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

use super::incoming::Incoming;
use crate::solver::{Player, Score, Winner};
use crate::widget::error::{CodedError, TextPosition};
use crate::widget::{OtherAttribute, Setting, SettingInfo, Settings};

#[derive(Clone, Deserialize, Tsify)]
pub(super) struct SettingList(pub Vec<Setting>);

#[derive(Deserialize, Tsify)]
pub(super) struct OtherAttributes(pub Vec<OtherAttribute>);

/// The settings' names and defaults, which the build writes out for code that runs before the wasm does.
#[derive(Serialize, Tsify)]
pub(super) struct Vocabulary {
    pub terms: Vec<SettingInfo>,
    pub defaults: Settings,
    pub tree: &'static str,
}

#[derive(Serialize, Tsify)]
pub(super) struct Facts {
    pub size: u32,
    pub x: Option<i32>,
    pub notes: Vec<Note>,
    pub span: Span,
}

/// A remark, with a code for programs.
#[derive(Serialize, Tsify)]
pub(super) struct Note {
    pub code: &'static str,
    pub message: String,
}

#[derive(Serialize, Tsify)]
pub(super) struct Notes(pub Vec<Note>);

/// Offsets into a string or an array, as it was given.
#[derive(Clone, Copy, Serialize, Tsify)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Serialize, Tsify)]
pub(super) struct GameStatus {
    pub turn: Option<Player>,
    pub score: Score,
    pub forecast: Score,
}

#[derive(Serialize, Tsify)]
pub(super) struct Slice {
    pub progress: Progress,
    pub result: Option<BruteForceResult>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Progress {
    pub games: f64,
    pub finished: Vec<Finished>,
}

/// A y that has been searched, with Blue's total.
#[derive(Serialize, Tsify)]
pub(super) struct Finished {
    pub y: i32,
    pub blue: u32,
}

#[derive(Serialize, Tsify)]
pub(super) struct BruteForceResult {
    pub winner: Winner,
    /// Blue's best total.
    pub blue: u32,
    pub games: f64,
}

/// A result, or an `Error` for JavaScript to throw.
pub(super) type Thrown<T> = Result<T, JsValue>;

/// `None` becomes `null`, as tsify's declarations say.
pub(super) fn to_js<T: Tsify + Serialize>(value: T) -> Thrown<Ts<T>> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible())?))
}

pub(super) fn from_js<T: Tsify + serde::de::DeserializeOwned>(value: Ts<T>) -> Thrown<T> {
    T::deserialize(Incoming(value.js_value())).map_err(|error| JsError::from(error).into())
}

pub(super) fn settings(given: Ts<SettingList>) -> Thrown<Settings> {
    Ok(Settings::read_all(&from_js(given)?.0)?)
}

impl From<CodedError> for JsValue {
    fn from(CodedError { code, message, place, setting }: CodedError) -> Self {
        let error = js_sys::Error::new(&message);
        let set = |name: &str, value: JsValue| {
            Reflect::set(&error, &name.into(), &value).expect("a new error takes any property");
        };
        set("code", code.into());
        if let Some(name) = setting {
            set("setting", name.into());
        }
        if let Some(TextPosition { start, end, line, column }) = place {
            for (name, number) in [("start", start), ("end", end), ("line", line), ("column", column)] {
                set(name, number.into());
            }
        }
        error.into()
    }
}
