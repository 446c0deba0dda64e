//! What one step of the search shows: the lines that it marks, and its picture.
//!
//! A picture has room for only a few calls and numbers, so a step copies only those.

use std::ops::Range;
use std::rc::Rc;

use find_operations::Operator;
use find_operations::input::Puzzle;
use serde_json::{Value, json};

use super::event::{Call, Event, Try, TryResult};
use super::problem::Mark;
use super::sentence::sentence;
use crate::film::Frame;

/// How many calls a picture shows with their tries.
const CALLS_WITH_TRIES: usize = 5;

/// How many calls a picture shows in all. The last row has no room for tries.
const CALLS_SHOWN: usize = CALLS_WITH_TRIES + 1;

/// How many of the puzzle's numbers a picture shows.
const NUMBERS_SHOWN: usize = 12;

/// How many of those numbers come before the one that the first call shown has just used.
const EARLIER_NUMBERS_SHOWN: usize = 3;

/// How far a search has got.
pub struct Progress {
    pub puzzle: Rc<Puzzle>,
    /// How far from zero a value may get.
    pub limit: i64,
    /// The calls that are open, outermost first. Those that lead to a solution stay here after
    /// they have returned.
    pub calls: Vec<Call>,
    /// The Rust version's `operations`, which has each operator from the time that it is tried.
    pub operations: Vec<Operator>,
    /// How many operators the C version has written. It does so only on the way back from a
    /// solution, so it fills the last gap first.
    pub written_in_c_count: usize,
}

impl Progress {
    /// The operators that the Rust version has for these gaps. It has none yet for the later ones.
    fn operators_in_rust(&self, gaps: Range<usize>) -> String {
        let operators = self.operations.iter().take(gaps.end).skip(gaps.start);
        operators.map(|operator| operator.symbol()).collect()
    }

    /// The operators that the C version has for these gaps, with a space where it has none yet.
    fn operators_in_c(&self, gaps: Range<usize>) -> String {
        let gap_count = self.puzzle.numbers.len() - 1;
        let first_written_gap = gap_count - self.written_in_c_count;

        let mut symbols = String::new();
        for gap in gaps {
            if gap >= first_written_gap {
                symbols.push(self.operations[gap].symbol());
            } else {
                symbols.push(' ');
            }
        }
        symbols
    }
}

/// One step, with as much of the search's [`Progress`] as its frame needs.
pub struct Moment {
    pub event: Event,
    pub puzzle: Rc<Puzzle>,
    pub limit: i64,
    /// The cursor of the call that acts.
    pub cursor: usize,
    /// How many calls come before `shown_calls`.
    hidden_call_count: usize,
    shown_calls: Vec<Call>,
    /// The indexes of the numbers that are shown.
    shown_numbers: Range<usize>,
    /// What each version has in the gaps between those numbers.
    operators_in_c: String,
    operators_in_rust: String,
}

impl Moment {
    /// Copies the calls and the operators that are near the call with this cursor.
    pub fn new(progress: &Progress, event: Event, cursor: usize) -> Self {
        let number_count = progress.puzzle.numbers.len();

        // Scroll until the call that acts has a row with room for tries, but not past the deepest
        // call that there can be. There is at most one call for each number.
        let most_hidden_calls = number_count.saturating_sub(CALLS_SHOWN);
        let hidden_call_count = cursor.saturating_sub(CALLS_WITH_TRIES).min(most_hidden_calls);
        let shown_calls = progress.calls.iter().skip(hidden_call_count).take(CALLS_SHOWN);

        let shown_numbers = choose_numbers_to_show(number_count, hidden_call_count);
        let shown_gaps = shown_numbers.start..shown_numbers.end - 1;

        Self {
            event,
            puzzle: Rc::clone(&progress.puzzle),
            limit: progress.limit,
            cursor,
            hidden_call_count,
            shown_calls: shown_calls.cloned().collect(),
            shown_numbers,
            operators_in_c: progress.operators_in_c(shown_gaps.clone()),
            operators_in_rust: progress.operators_in_rust(shown_gaps),
        }
    }

    pub fn into_frame(self) -> Frame {
        Frame { spot: self.mark() as usize, sentence: sentence(&self), picture: self.picture() }
    }

    /// What the numbers before the cursor make.
    pub fn current(&self) -> i64 {
        self.shown_calls[self.cursor - 1 - self.hidden_call_count].current
    }

    /// The number at the cursor, or 0 if no number is left.
    pub fn next_number(&self) -> i32 {
        self.puzzle.numbers.get(self.cursor).copied().unwrap_or_default()
    }

    /// The lines of the code that do this step.
    fn mark(&self) -> Mark {
        match self.event {
            Event::Start => Mark::Start,
            Event::Limit => Mark::Limit,
            Event::FirstCall => Mark::Call,
            Event::Enter => Mark::Enter,
            Event::NoNumberLeft { .. } => Mark::Last,
            Event::Apply(this_try) => self.mark_of_applying(this_try),
            Event::Skip(_) => Mark::Skip,
            Event::GoDeeper { .. } => Mark::Deeper,
            Event::Undo(_) => Mark::Undo,
            Event::Keep(_) => Mark::Found,
            Event::Fail => Mark::Fail,
            Event::SearchOver { is_solved: true } => Mark::Solved,
            Event::SearchOver { is_solved: false } => Mark::Unsolved,
            Event::Answer(_) => Mark::Answer,
        }
    }

    /// The lines of the crate's `step` function that run for this try.
    fn mark_of_applying(&self, this_try: Try) -> Mark {
        match this_try.operator {
            Operator::Add => Mark::Add,
            Operator::Subtract => Mark::Subtract,
            Operator::Multiply if this_try.value.is_some() => Mark::Multiply,
            // The Rust refuses a product that does not fit an i64 before it looks at the limit.
            Operator::Multiply => match self.current().checked_mul(self.next_number().into()) {
                Some(_) => Mark::TooLarge,
                None => Mark::Overflow,
            },
        }
    }

    /// The data for this step's picture: the type `Searching` in `page/find_operations.js`.
    fn picture(&self) -> Value {
        // The cursor of the innermost call that is running, or 0 if none is.
        let depth = match self.event {
            Event::Start | Event::Limit | Event::SearchOver { .. } | Event::Answer(_) => 0,
            Event::GoDeeper { .. } => self.cursor + 1,
            _ => self.cursor,
        };

        json!({
            "calls": self.calls_to_json(),
            "waiting": self.hidden_call_count,
            "depth": depth,
            "numbers": self.puzzle.numbers[self.shown_numbers.clone()],
            "first": self.shown_numbers.start,
            "count": self.puzzle.numbers.len(),
            "target": self.puzzle.target,
            "c": self.operators_in_c,
            "rust": self.operators_in_rust,
        })
    }

    /// Each call that is shown as a list: its current value, and then its tries if they have room.
    fn calls_to_json(&self) -> Vec<Value> {
        let mut rows = Vec::new();
        for (row_index, call) in self.shown_calls.iter().enumerate() {
            let mut row = vec![json!(call.current)];
            if row_index < CALLS_WITH_TRIES {
                row.extend(call.tries.iter().map(try_to_json));
            }
            rows.push(Value::Array(row));
        }
        rows
    }
}

/// The indexes of the numbers to show. They scroll along with the calls, up to the puzzle's end.
fn choose_numbers_to_show(number_count: usize, hidden_call_count: usize) -> Range<usize> {
    let latest_start = number_count.saturating_sub(NUMBERS_SHOWN);
    let start = hidden_call_count.saturating_sub(EARLIER_NUMBERS_SHOWN).min(latest_start);
    let end = number_count.min(start + NUMBERS_SHOWN);
    start..end
}

/// The type `Try` in `page/find_operations.js`.
fn try_to_json(this_try: &Try) -> Value {
    let symbol = this_try.operator.symbol();
    match this_try.result {
        TryResult::Unknown => json!([symbol, this_try.value]),
        TryResult::Failed { tries_below } => json!([symbol, this_try.value, tries_below]),
        TryResult::Works => json!([symbol, this_try.value, true]),
    }
}
