//! Measures how far apart two places in a text are, as a person sees it.

use std::ops::Range;

use crate::notation::token::Token;

/// The offsets of the live text's words, line ends and blank lines, in ascending order.
#[derive(Default)]
pub(in crate::notation) struct Ruler {
    words: Vec<u32>,
    line_ends: Vec<u32>,
    blank_lines: Vec<u32>,
}

/// Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::notation) enum Distance {
    SameLine,
    SameParagraph,
    OtherParagraph,
}

impl Ruler {
    pub fn add_word(&mut self, word: Token) {
        // Chinese has no spaces, and about two characters to a word.
        const WORD_BYTES: usize = 6;
        let count = if word.text.as_bytes()[0].is_ascii() { 1 } else { word.text.len().div_ceil(WORD_BYTES) };
        self.words.resize(self.words.len() + count, word.start as u32);
    }

    pub fn add_line_end(&mut self, newline: Token) {
        self.line_ends.push(newline.start as u32);
        if newline.opens_line {
            self.blank_lines.push(newline.start as u32);
        }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn words_in(&self, span: &Range<usize>) -> usize {
        count(&self.words, span)
    }

    pub fn distance(&self, span: &Range<usize>) -> Distance {
        match (count(&self.line_ends, span), count(&self.blank_lines, span)) {
            (0, _) => Distance::SameLine,
            (_, 0) => Distance::SameParagraph,
            _ => Distance::OtherParagraph,
        }
    }
}

fn count(offsets: &[u32], span: &Range<usize>) -> usize {
    let before = |end: usize| offsets.partition_point(|&offset| (offset as usize) < end);
    before(span.end).saturating_sub(before(span.start))
}
