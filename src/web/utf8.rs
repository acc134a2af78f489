//! A string's trip into wasm memory, without the copy and the loop that wasm-bindgen's own way takes.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::notation::MAX_TEXT;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Progress;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> usize;

    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;
}

/// The text as UTF-8. One that is too long is cut just past the limit, for the reader to refuse.
pub(super) fn encode(text: &JsString) -> Vec<u8> {
    let units = text.length() as usize;
    // Nearly every text is ASCII, and fits at the first try.
    let mut room = units;
    loop {
        let mut bytes = vec![0; room.min(MAX_TEXT + 4)];
        let progress = TextEncoder::new().encode_into(text, &mut bytes);
        let (unread, written) = (units - progress.read(), progress.written());
        if unread == 0 || written > MAX_TEXT {
            bytes.truncate(written);
            return bytes;
        }
        room = written + 3 * unread;
    }
}
