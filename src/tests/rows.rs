//! Each row of inputs.jsonl is a text with its tree, x and notes, or with its error and the text that it points at.

use crate::notation::{Notation, Options, read};
use serde_json::{Value, json};

/// What the parser makes of a row's text, in the row's own fields.
fn outcome(row: &Value) -> Value {
    let text = row["text"].as_str().unwrap();
    let notation = row["notation"].as_str().map(|name| match name {
        "heap" => Notation::Heap,
        "preorder" => Notation::Preorder,
        _ => Notation::LevelOrder,
    });
    match read(text, Options { notation, ..Options::default() }) {
        Ok(reading) => json!({
            "tree": reading.tree.to_string(),
            "x": reading.x.map(|x| reading.tree.value(x)),
            "notes": Vec::from_iter(reading.notes.iter().map(|note| note.code())),
        }),
        Err(error) => {
            let message = error.to_string();
            let says = row["says"].as_str().filter(|part| message.contains(part)).unwrap_or(&message);
            json!({ "error": error.fault.code(), "at": text[error.span], "says": says })
        }
    }
}

#[test]
fn every_row_is_read_as_it_says() {
    let mut wrong = Vec::new();
    for line in include_str!("../../tests/node/inputs.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let found = outcome(&row);
        let mut fields = ["tree", "x", "notes", "error", "at", "says"].into_iter();
        if !fields.all(|field| row.get(field).is_none_or(|wanted| found.get(field) == Some(wanted))) {
            wrong.push(format!("{}: {found}", row["name"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
