//! What a result panel says that a submission answered, and should have answered.

use super::candidate::{Candidate, MOST_KEPT};
use super::context::Context;
use super::lexer::Lexer;
use super::token::{Kind, Token};
use super::words;

/// The answers under one label: one for each of the cases above it.
struct Column {
    offset: usize,
    is_expected: bool,
    answers: Vec<bool>,
}

#[derive(Default)]
pub(super) struct Answers(Vec<Column>);

fn answer(word: Token) -> Option<bool> {
    [true, false]
        .into_iter()
        .zip(["true", "false"])
        .find_map(|(answer, text)| word.is(&[text]).then_some(answer))
}

impl Answers {
    /// Looks at the word just taken, which may be the first answer under a label.
    pub fn notice(&mut self, word: Token, mut after: Lexer, context: &Context) {
        let Some(first) = answer(word) else { return };
        let [label, before] = context.words;
        let is_labelled = context.previous[usize::from(context.previous[0].is_sign())] == label;
        let is_output = words::is_output_label(label);
        let is_expected = words::is_expected_label(label)
            || (is_output && !label.opens_line && words::is_expected_label(before));
        if is_labelled && (is_output || is_expected) && self.0.len() < 2 * MOST_KEPT {
            let tokens = std::iter::repeat_with(|| after.next()).filter(|token| token.kind != Kind::Newline);
            let answers = [first].into_iter().chain(tokens.map_while(answer)).take(MOST_KEPT).collect();
            self.0.push(Column { offset: word.start, is_expected, answers });
        }
    }

    /// The trees are in the order of the text.
    pub fn hand_out(self, trees: &mut [&mut Candidate]) {
        for Column { offset, is_expected, answers } in self.0 {
            let above = trees.partition_point(|tree| tree.start.offset < offset);
            let Some(first) = above.checked_sub(answers.len()) else { continue };
            for (tree, answer) in trees[first..].iter_mut().zip(answers) {
                if is_expected { &mut tree.expected } else { &mut tree.output }.get_or_insert(answer);
            }
        }
    }
}
