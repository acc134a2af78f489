//! The export behind `testCases`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::solver::cases::grader::{self, TestCase};

/// Each case is JSON, and leaves the wasm as it is made, since that memory never shrinks.
#[wasm_bindgen(js_name = testCases, unchecked_return_type = "string[]")]
pub fn test_cases(count: u32, seed: u32) -> Array {
    let lines = Array::new();
    grader::test_cases(count, seed.into(), |TestCase { tree, x, expected }| {
        let line =
            format!(r#"{{"root":{tree},"n":{},"x":{},"expected":{expected}}}"#, tree.size(), tree.value(x));
        lines.push(&line.into());
    });
    lines
}
