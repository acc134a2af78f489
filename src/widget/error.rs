//! An error as programs and people get it: a code, a message in their language, and perhaps a place.

use crate::explain::{ErrorMessage, Lang, StateError};
use crate::notation::{self, Options, ParseError, Reading};

pub(crate) type Coded<T> = Result<T, CodedError>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CodedError {
    pub code: &'static str,
    pub message: String,
    pub place: Option<TextPosition>,
    /// The setting whose text could not be read.
    pub setting: Option<&'static str>,
}

/// Offsets count as JavaScript does. In a list they are indexes, on line 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextPosition {
    pub start: usize,
    pub end: usize,
    pub line: usize,
    pub column: usize,
}

impl CodedError {
    pub fn new(code: &'static str, message: String) -> Self {
        Self { code, message, place: None, setting: None }
    }

    pub fn of_state(error: impl Into<StateError>, lang: Lang) -> Self {
        let error = error.into();
        Self::new(error.code(), lang.error(error.message()))
    }

    pub fn in_text(ParseError { fault, span }: &ParseError, text: &str, lang: Lang) -> Self {
        let before = text.get(..span.start).unwrap_or(text);
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let place = TextPosition {
            start: utf16_offset(text, span.start),
            end: utf16_offset(text, span.end),
            line: before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1,
            column: before[line_start..].trim_start_matches('\u{feff}').encode_utf16().count() + 1,
        };
        Self { place: Some(place), ..Self::new(fault.code(), lang.fault(fault)) }
    }

    /// The same with the place as indexes into a list.
    pub fn between(self, start: usize, end: usize) -> Self {
        Self { place: Some(TextPosition { start, end, line: 1, column: start + 1 }), ..self }
    }

    /// The message under the name of the setting that caused it.
    pub fn about(self, name: &str, lang: Lang) -> Self {
        Self { message: lang.error(ErrorMessage::About(name, &self.message)), ..self }
    }

    /// The message, after its line and column where they help.
    pub fn located(&self, lang: Lang) -> String {
        match self.place {
            Some(TextPosition { line, column, .. }) if self.code != "empty" => {
                lang.error(ErrorMessage::At { line, column, message: &self.message })
            }
            _ => self.message.clone(),
        }
    }
}

pub(crate) fn utf16_offset(text: &str, offset: usize) -> usize {
    let before = text.get(..offset).unwrap_or(text);
    if before.is_ascii() { before.len() } else { before.encode_utf16().count() }
}

/// Numbers arrive as `f64`, because wasm-bindgen would turn 2.7 into 2 without a word.
pub(crate) fn exact(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// Reads a script's array, in which NaN stands for a gap.
pub(crate) fn read_array(items: &[f64], options: Options, lang: Lang) -> Coded<Reading> {
    if let Some(index) = items.iter().position(|&item| !item.is_nan() && exact(item).is_none()) {
        let error = CodedError::new("syntax", lang.error(ErrorMessage::BadItem(index)));
        return Err(error.between(index, index + 1));
    }
    notation::read_list(items.iter().map(|&item| exact(item)), options).map_err(|it| {
        CodedError::new(it.fault.code(), lang.fault(&it.fault)).between(it.span.start, it.span.end)
    })
}
