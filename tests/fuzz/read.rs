//! Any text gives a tree that survives being written and read back, or an error inside the text.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tree_coloring_game::notation::{self, Notation, Options};

const NOTATIONS: [Option<Notation>; 4] =
    [None, Some(Notation::LevelOrder), Some(Notation::Heap), Some(Notation::Preorder)];

fuzz_target!(|text: &str| {
    // The length chooses the options, so that the corpus stays plain text.
    let choice = text.len();
    let options =
        Options { notation: NOTATIONS[choice % 4], renumber: choice % 5 == 1, draft: choice % 7 == 1 };
    match notation::read(text, options) {
        Ok(reading) => {
            let stored = Options { notation: Some(Notation::LevelOrder), ..Options::default() };
            let again = notation::read(&reading.tree.to_string(), stored).expect("written text is readable");
            assert_eq!(again.tree, reading.tree);
            assert!(reading.notes.iter().all(|note| note.to_string().ends_with('.')));
        }
        Err(error) => assert!(text.get(error.span.clone()).is_some(), "{error:?} is outside the text"),
    }
});
