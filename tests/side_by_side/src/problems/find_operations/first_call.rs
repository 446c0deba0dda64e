//! The first call of a student's `find_operations`.
//!
//! The handout does not say what `cursor`, `current` and `arr_len` are when the recursion begins.
//! One student starts with cursor 1 and `arr[0]`, another with 0 and 0, and both may be right.

use std::str::FromStr;

use anyhow::{Context, Result};
use find_operations::input::Puzzle;
use itertools::Itertools;

use crate::engine::Subject;
use crate::engine::judge::Judge;

// The words that `driver.c` works out anew for each puzzle. `n` is how many numbers it has.
const CURSOR_WORDS: [&str; 3] = ["n-1", "n", "3^(n-1)"];
const CURRENT_WORDS: [&str; 2] = ["first", "target"];
const ARR_LEN_WORDS: [&str; 2] = ["n", "n-1"];

/// The three arguments that the handout leaves open, spelt as `driver.c` takes them.
/// `--first-call 1,first,n` gives them in this order.
#[derive(Clone, PartialEq)]
pub struct FirstCall {
    /// A number, or one of [`CURSOR_WORDS`].
    cursor: String,
    /// A number, or one of [`CURRENT_WORDS`].
    current: String,
    /// One of [`ARR_LEN_WORDS`].
    arr_len: String,
    /// Whether `operations` starts as an empty string, in place of the handout's spaces.
    starts_empty: bool,
}

impl FirstCall {
    pub(super) fn new(cursor: &str, current: &str, arr_len: &str) -> Self {
        Self {
            cursor: cursor.to_owned(),
            current: current.to_owned(),
            arr_len: arr_len.to_owned(),
            starts_empty: false,
        }
    }

    pub(super) fn with_empty_operations(&self) -> Self {
        Self { starts_empty: true, ..self.clone() }
    }

    /// The calls that most functions are written for, likeliest first. `cursor` is 1 or 0, and
    /// `current` is the first number or 0.
    pub(super) fn usual() -> Vec<Self> {
        let mut calls = Vec::new();
        for arr_len in ARR_LEN_WORDS {
            calls.push(Self::new("1", "first", arr_len));
            calls.push(Self::new("0", "first", arr_len));
            calls.push(Self::new("0", "0", arr_len));
            calls.push(Self::new("1", "0", arr_len));
        }
        calls
    }

    pub(super) fn is_usual(&self) -> bool {
        Self::usual().contains(self)
    }

    /// Whether the call has a number other than -1, 0 or 1. Such a number was seen for one puzzle
    /// only, and the student's `main` may work out a different one for each puzzle.
    pub(super) fn has_unexplained_number(&self) -> bool {
        let mut numbers = self.arguments().into_iter().filter_map(|word| word.parse::<i32>().ok());
        numbers.any(|number| !(-1..=1).contains(&number))
    }

    /// The call as a report shows it.
    pub(super) fn in_words(&self) -> String {
        let Self { cursor, current, arr_len, .. } = self;
        let current = current.replace("first", "arr[0]");
        format!("cursor = {cursor}, current = {current}, arr_len = {arr_len}")
    }

    /// The three words, as `--first-call` and `driver.c` take them.
    pub(super) fn arguments(&self) -> Vec<String> {
        vec![self.cursor.clone(), self.current.clone(), self.arr_len.clone()]
    }

    /// Makes a judge that starts the function with this call.
    pub(super) fn make_judge<'a>(&self, subject: &'a Subject) -> Judge<'a, Puzzle> {
        let mut judge = Judge::new(subject);
        judge.arguments = self.arguments();
        if self.starts_empty {
            judge.arguments.push("empty".to_owned());
        }
        judge
    }
}

impl FromStr for FirstCall {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text).context(
            "expected cursor,current,arr_len, as in 1,first,n. cursor is a number, \
                 n-1, n or 3^(n-1); current is a number, first or target; arr_len is n or \
                 n-1",
        )
    }
}

/// Reads a call such as `1,first,n`. It may have spaces, and `arr[0]` in place of `first`.
fn parse(text: &str) -> Option<FirstCall> {
    let text = text.replace(' ', "").replace("arr[0]", "first");
    let [cursor, current, arr_len] = text.split(',').collect_array()?;

    let is_cursor_valid = CURSOR_WORDS.contains(&cursor) || cursor.parse::<i32>().is_ok();
    let is_current_valid = CURRENT_WORDS.contains(&current) || current.parse::<i32>().is_ok();
    if !is_cursor_valid || !is_current_valid || !ARR_LEN_WORDS.contains(&arr_len) {
        return None;
    }
    Some(FirstCall::new(cursor, current, arr_len))
}
