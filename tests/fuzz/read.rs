//! Any text gives cases whose trees survive being written and read back, or an error inside the text. And no
//! comment changes the case that it stands beside.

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
    for index in [0, usize::MAX] {
        check_case(text, options, index);
    }
    if !text.contains(['\0', '/']) {
        check_as_comment(text);
    }
});

fn check_case(text: &str, options: Options, index: usize) {
    match notation::read_case(text, options, index) {
        Ok(reading) => {
            let stored = Options { notation: Some(Notation::LevelOrder), ..Options::default() };
            let again = notation::read(&reading.tree.to_string(), stored).expect("written text is readable");
            assert_eq!(again.tree, reading.tree);
            assert!(reading.notes.iter().all(|note| note.to_string().ends_with('.')));
            assert_eq!(reading.index, index.min(reading.count - 1));
            assert!(text.get(reading.span.clone()).is_some_and(|tree| !tree.is_empty()), "{reading:?}");
        }
        Err(error) => assert!(text.get(error.span.clone()).is_some(), "{error:?} is outside the text"),
    }
}

fn check_as_comment(comment: &str) {
    let text = format!("/* {comment} */\nroot = [4,2,5,1,3], n = 5, x = 2\n/* {comment} */");
    let reading = notation::read(&text, Options::default()).expect("the live case is read");
    let x = reading.x.map(|x| reading.tree.value(x));
    assert_eq!((reading.tree.to_string().as_str(), x), ("[4,2,5,1,3]", Some(2)));
}
