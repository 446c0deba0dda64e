//! The textbook search once more, this time with a step recorded for all that it does.

use std::rc::Rc;

use anyhow::Result;
use common::Exit;
use find_operations::input::Puzzle;
use find_operations::{Operator, answer_line, fast, limit, step};

use super::event::{Answer, AnswerSource, Call, Event, Try, TryResult};
use super::moment::{Moment, Progress};
use crate::exports::stop_if_too_slow;
use crate::film::Role;
use crate::recorder::Recorder;

/// The search can take for ever, so it is followed for only this many tries. That is enough to
/// finish any puzzle of 12 numbers.
const MOST_TRIES: u32 = 300_000;

/// The exit status that the find_operations program has when the fast search gives up.
const GAVE_UP_STATUS: u8 = 3;

const FIRST_CURSOR: usize = 1;

/// The search for one puzzle's answer.
pub struct Search<'a> {
    progress: Progress,
    try_count: u32,
    recorder: &'a mut Recorder<Moment>,
}

/// How a call, or one try in it, has ended.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Solved,
    Failed,
    /// The search has reached [`MOST_TRIES`], and is followed no further.
    OutOfTries,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: Puzzle, recorder: &'a mut Recorder<Moment>) -> Self {
        let first_call = Call { current: puzzle.numbers[0].into(), tries: Vec::new() };
        let progress = Progress {
            limit: limit(&puzzle.numbers, puzzle.target),
            puzzle: Rc::new(puzzle),
            calls: vec![first_call],
            operations: Vec::new(),
            written_in_c_count: 0,
        };
        Self { progress, try_count: 0, recorder }
    }

    /// Solves the puzzle, and records every step from its start to its answer.
    pub fn solve(mut self) -> Result<()> {
        self.record(Event::Start, FIRST_CURSOR);
        self.record(Event::Limit, FIRST_CURSOR);
        self.record(Event::FirstCall, FIRST_CURSOR);

        let outcome = self.search(FIRST_CURSOR);

        if outcome == Outcome::OutOfTries {
            let is_solved = self.switch_to_fast_search()?;
            self.record_answer(is_solved, AnswerSource::FastSearch);
        } else {
            let is_solved = outcome == Outcome::Solved;
            self.record(Event::SearchOver { is_solved }, self.deepest_cursor());
            self.record_answer(is_solved, AnswerSource::FollowedSearch);
        }
        Ok(())
    }

    /// Does the work of the call with this cursor: it tries each operator on the next number.
    fn search(&mut self, cursor: usize) -> Outcome {
        let puzzle = &self.progress.puzzle;
        if cursor == puzzle.numbers.len() {
            let is_target = self.progress.calls[cursor - 1].current == i64::from(puzzle.target);
            self.record(Event::NoNumberLeft { is_target }, cursor);
            return if is_target { Outcome::Solved } else { Outcome::Failed };
        }

        self.record(Event::Enter, cursor);
        for operator in Operator::ALL {
            let outcome = self.try_operator(operator, cursor);
            if outcome != Outcome::Failed {
                return outcome;
            }
        }

        self.record(Event::Fail, cursor);
        Outcome::Failed
    }

    /// Applies one operator to the number at the cursor, and searches on if the value is in range.
    fn try_operator(&mut self, operator: Operator, cursor: usize) -> Outcome {
        if self.try_count == MOST_TRIES {
            return Outcome::OutOfTries;
        }
        self.try_count += 1;

        let number = self.progress.puzzle.numbers[cursor];
        let call = &mut self.progress.calls[cursor - 1];
        let value = step(call.current, operator, number, self.progress.limit);
        let this_try = Try { operator, value, result: TryResult::Unknown };
        call.tries.push(this_try);
        self.record(Event::Apply(this_try), cursor);

        let Some(value) = value else {
            self.record(Event::Skip(operator), cursor);
            return Outcome::Failed;
        };
        self.go_deeper(operator, value, cursor)
    }

    /// Makes the next call, to go on from the `value` that `operator` has made. If that call fails,
    /// the operator is taken back.
    fn go_deeper(&mut self, operator: Operator, value: i64, cursor: usize) -> Outcome {
        self.progress.operations.push(operator);
        self.progress.calls.push(Call { current: value, tries: Vec::new() });
        self.record(Event::GoDeeper { value }, cursor);

        let try_count_before = self.try_count;
        let outcome = self.search(cursor + 1);

        match outcome {
            Outcome::Solved => {
                self.set_result_of_latest_try(cursor, TryResult::Works);
                self.progress.written_in_c_count += 1;
                self.record(Event::Keep(operator), cursor);
            }
            Outcome::Failed => {
                let tries_below = self.try_count - try_count_before;
                self.set_result_of_latest_try(cursor, TryResult::Failed { tries_below });
                self.progress.operations.pop();
                self.progress.calls.pop();
                self.record(Event::Undo(operator), cursor);
            }
            Outcome::OutOfTries => {}
        }
        outcome
    }

    fn set_result_of_latest_try(&mut self, cursor: usize, result: TryResult) {
        if let Some(latest_try) = self.progress.calls[cursor - 1].tries.last_mut() {
            latest_try.result = result;
        }
    }

    /// Has the fast search answer the puzzle, and returns whether there is a solution.
    ///
    /// The unfinished calls are replaced, so that the last picture shows the way to that solution.
    fn switch_to_fast_search(&mut self) -> Result<bool> {
        let Puzzle { numbers, target } = &*self.progress.puzzle;
        let solution = fast::solve(numbers, *target, &mut |_percent_used| stop_if_too_slow())
            .map_err(|gave_up| Exit { status: GAVE_UP_STATUS, message: gave_up.to_string() })?;

        let is_solved = solution.is_some();
        let operations = solution.unwrap_or_default();
        self.progress.calls = calls_straight_to_solution(numbers, &operations);
        self.progress.written_in_c_count = operations.len();
        self.progress.operations = operations;
        Ok(is_solved)
    }

    fn record_answer(&mut self, is_solved: bool, source: AnswerSource) {
        let solution = if is_solved { Some(self.progress.operations.as_slice()) } else { None };
        let line = answer_line(&self.progress.puzzle.numbers, solution);
        self.record(Event::Answer(Answer { line, is_solved, source }), self.deepest_cursor());
    }

    fn deepest_cursor(&self) -> usize {
        self.progress.calls.len()
    }

    /// Adds one step, in which the call with this cursor acts.
    fn record(&mut self, event: Event, cursor: usize) {
        let role = match event {
            Event::Start => Role::Start,
            Event::NoNumberLeft { is_target: false } => Role::LeafCall { depth: cursor },
            Event::NoNumberLeft { is_target: true } => Role::Success { depth: cursor },
            Event::Keep(_) | Event::SearchOver { is_solved: true } => Role::WayBack,
            Event::Answer(_) => Role::Answer,
            _ => Role::Plain,
        };
        let printed = match &event {
            Event::Answer(answer) => format!("{}\n", answer.line),
            _ => String::new(),
        };
        self.recorder.record(role, &printed, || Moment::new(&self.progress, event, cursor));
    }
}

/// The calls of a search that picks each of these operators at its first try.
fn calls_straight_to_solution(numbers: &[i32], operations: &[Operator]) -> Vec<Call> {
    let no_limit = i64::MAX;

    let mut calls = Vec::new();
    let mut current = i64::from(numbers[0]);
    for (&operator, &number) in operations.iter().zip(&numbers[1..]) {
        let value = step(current, operator, number, no_limit);
        let only_try = Try { operator, value, result: TryResult::Works };
        calls.push(Call { current, tries: vec![only_try] });
        current = value.unwrap_or(current);
    }

    // The last call has no number left to try anything on.
    calls.push(Call { current, tries: Vec::new() });
    calls
}
