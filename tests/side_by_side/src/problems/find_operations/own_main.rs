//! Sees how the student's own `main` calls `find_operations`.
//!
//! The handout leaves open what the first call passes as `cursor` (how far the recursion has come),
//! `current` (the value so far) and `arr_len`.
//!
//! We see only the values for one puzzle. A *word* is a rule that may have given such a value, as
//! `driver.c` spells it: `n-1` (for a list of n numbers), `first`, `target`, or a fixed number.

use anyhow::Result;
use itertools::{Itertools, iproduct};

use super::first_call::FirstCall;
use crate::engine::Subject;
use crate::run::Call;
use crate::source::Source;
use crate::toolchain::c::Project;

/// What is typed to a `main` that asks for a puzzle. Some want the length of the list first and
/// some do not, so this begins with a 3 that serves as either a length or a number.
const TYPED_PUZZLE: &str = "3 7 5\n4\n9\n";

/// The values that `main` passed to `find_operations`, for one puzzle.
#[derive(Clone, Copy)]
pub struct ObservedCall {
    pub cursor: i64,
    pub current: i64,
    /// `arr[0]`.
    first_number: i64,
    target: i64,
    arr_len: i64,
}

/// Runs the student's `main` with `spy.c` in place of their function, and reads the arguments that
/// the spy logs. Gives `None` if there is no `main`, or it does not build, or it makes no call.
pub fn observe_call(subject: &Subject, project: &Project) -> Result<Option<ObservedCall>> {
    if !project.sources().any(Source::has_main) {
        return Ok(None);
    }
    let program = project.build_with_stand_in("find_operations", include_str!("spy.c"))?;
    let Some(program) = program else { return Ok(None) };

    let call = Call { input: TYPED_PUZZLE.to_owned(), ..Call::default() };
    let run = program.run(&call, subject.time_limit())?;
    Ok(ObservedCall::from_log(&run.log))
}

impl ObservedCall {
    fn from_log(log: &str) -> Option<Self> {
        let numbers = log.split(' ').filter_map(|word| word.parse().ok());
        let [cursor, current, first_number, target, arr_len] = numbers.collect_array()?;
        Some(Self { cursor, current, first_number, target, arr_len })
    }

    /// Every first call that would pass these very values, with the usual calls first. Values do
    /// not show how they were worked out: a cursor of 2 on three numbers may be `n-1`, or always 2.
    pub fn interpretations(&self) -> Vec<FirstCall> {
        // `arr_len` counts either the numbers or the gaps between them.
        let mut calls = self.interpretations_with("n", self.arr_len);
        calls.extend(self.interpretations_with("n-1", self.arr_len + 1));

        calls.sort_by_key(|call| !call.is_usual());
        calls
    }

    /// The interpretations in which `arr_len` is this word, and so the list has this many numbers.
    fn interpretations_with(&self, arr_len_word: &str, number_count: i64) -> Vec<FirstCall> {
        let cursor_words = self.cursor_words(number_count);
        let current_words = self.current_words();
        let pairs = iproduct!(&cursor_words, &current_words);
        pairs.map(|(cursor, current)| FirstCall::new(cursor, current, arr_len_word)).collect()
    }

    /// Every word that would give the observed `cursor`, if the list has this many numbers.
    fn cursor_words(&self, number_count: i64) -> Vec<String> {
        // A list cannot have fewer than one number.
        let Ok(gap_count) = u32::try_from(number_count - 1) else { return Vec::new() };
        // Each gap between two numbers takes one of three operators. Some functions number all
        // these strings of operators, and count the cursor down. A count that overflows is taken
        // as 0, which at worst adds a word that is tried in vain.
        let operator_string_count = 3_i64.checked_pow(gap_count).unwrap_or(0);

        let mut words = Vec::new();
        if self.cursor == number_count - 1 {
            words.push("n-1".to_owned());
        }
        if self.cursor == number_count {
            words.push("n".to_owned());
        }
        if self.cursor == operator_string_count {
            words.push("3^(n-1)".to_owned());
        }
        // Any value may also be a fixed number.
        words.push(self.cursor.to_string());
        words
    }

    /// The ways to spell the observed value of `current`.
    fn current_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        if self.current == self.first_number {
            words.push("first".to_owned());
        }
        if self.current == self.target {
            words.push("target".to_owned());
        }
        words.push(self.current.to_string());
        words
    }
}
