//! Test cases for other people's solutions: a few for a [`grader`], and thousands for the [`checker`].
//!
//! Both keep LeetCode's limits: n is odd and at most 100, and the values are 1..n.

pub(crate) mod checker;
pub(crate) mod grader;
mod random;
#[cfg(test)]
mod tests;
