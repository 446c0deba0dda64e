//! The frames of find_operations: each try of the textbook search, and each way back.

mod frame;
mod problem;

use std::rc::Rc;

use anyhow::Result;
use common::{Exit, List, Reader};
use find_operations::input::{Puzzle, read_puzzle};
use find_operations::{Operator, answer_line, fast, limit, step};
use serde_json::json;

use crate::film::{Film, Recorder, Role};
use frame::Moment;
pub use problem::PROBLEM;

/// The search can take for ever. This many tries finish any puzzle of 12 numbers.
const MOST_TRIES: u32 = 300_000;

#[derive(Clone, Copy)]
enum Fate {
    /// It is being searched.
    Open,
    /// It failed, after this many tries below it.
    Failed(u32),
    Works,
}

#[derive(Clone, Copy)]
struct Try {
    operator: Operator,
    /// `None` is too far from zero.
    made: Option<i64>,
    fate: Fate,
}

/// One call of `search`. Its cursor is its depth.
#[derive(Clone)]
struct Call {
    current: i64,
    tries: Vec<Try>,
}

#[derive(Clone)]
enum Event {
    Start,
    Limit,
    FirstCall,
    Enter,
    /// No number is left. With whether the target is made.
    Last(bool),
    Tried(Try, Stage),
    Fail,
    /// With whether there is a solution.
    Return(bool),
    Answer {
        line: String,
        is_solved: bool,
        is_followed: bool,
    },
}

/// How far a call has got with one operator.
#[derive(Clone, Copy)]
enum Stage {
    Apply,
    Skip,
    Deeper,
    Undo,
    Found,
}

struct Search {
    puzzle: Rc<Puzzle>,
    limit: i64,
    tries: u32,
    /// Those that lead to a solution stay here after they have returned.
    calls: Vec<Call>,
    /// The Rust's, which has each operator from the time that it is tried.
    operations: Vec<Operator>,
    /// How many of the last of them the C has written. It does so on the way back.
    written: usize,
}

pub fn film(mut reader: Reader) -> Result<Film> {
    let mut recorder = Recorder::new();
    loop {
        Search::new(read_puzzle(&mut reader)?).answer(&mut recorder)?;
        if List::none_left(&mut reader)? {
            return Ok(recorder.develop(json!({}), Moment::frame));
        }
    }
}

impl Search {
    fn new(puzzle: Puzzle) -> Self {
        let limit = limit(&puzzle.numbers, puzzle.target);
        let calls = vec![Call { current: puzzle.numbers[0].into(), tries: Vec::new() }];
        Self { puzzle: puzzle.into(), limit, tries: 0, calls, operations: Vec::new(), written: 0 }
    }

    /// `cursor` is that of the call that acts.
    fn record(&self, recorder: &mut Recorder<Moment>, event: Event, cursor: usize) {
        let (role, printed) = match &event {
            Event::Start => (Role::Start, String::new()),
            Event::Last(_) => (Role::Call(cursor), String::new()),
            Event::Answer { line, .. } => (Role::Answer, format!("{line}\n")),
            _ => (Role::Plain, String::new()),
        };
        recorder.record(role, &printed, || Moment::new(self, event, cursor));
    }

    fn answer(mut self, recorder: &mut Recorder<Moment>) -> Result<()> {
        for event in [Event::Start, Event::Limit, Event::FirstCall] {
            self.record(recorder, event, 1);
        }
        let followed = self.search(recorder);
        let is_solved = match followed {
            Some(is_solved) => {
                self.record(recorder, Event::Return(is_solved), self.calls.len());
                is_solved
            }
            None => self.solve_fast()?,
        };
        let line = answer_line(&self.puzzle.numbers, is_solved.then_some(&self.operations));
        let event = Event::Answer { line, is_solved, is_followed: followed.is_some() };
        self.record(recorder, event, self.calls.len());
        Ok(())
    }

    /// The crate's `search`, with a step at each turn. `None` means that it was cut short.
    fn search(&mut self, recorder: &mut Recorder<Moment>) -> Option<bool> {
        let (cursor, current) = (self.calls.len(), self.calls.last()?.current);
        let Some(&number) = self.puzzle.numbers.get(cursor) else {
            let is_found = current == i64::from(self.puzzle.target);
            self.record(recorder, Event::Last(is_found), cursor);
            return Some(is_found);
        };
        self.record(recorder, Event::Enter, cursor);
        for operator in Operator::ALL {
            if self.tries == MOST_TRIES {
                return None;
            }
            self.tries += 1;
            let made = step(current, operator, number, self.limit);
            let (tried, before) = (Try { operator, made, fate: Fate::Open }, self.tries);
            self.calls[cursor - 1].tries.push(tried);
            self.record(recorder, Event::Tried(tried, Stage::Apply), cursor);
            let Some(next) = made else {
                self.record(recorder, Event::Tried(tried, Stage::Skip), cursor);
                continue;
            };
            self.operations.push(operator);
            self.calls.push(Call { current: next, tries: Vec::new() });
            self.record(recorder, Event::Tried(tried, Stage::Deeper), cursor);
            if self.search(recorder)? {
                self.calls[cursor - 1].tries.last_mut()?.fate = Fate::Works;
                self.written += 1;
                self.record(recorder, Event::Tried(tried, Stage::Found), cursor);
                return Some(true);
            }
            self.calls[cursor - 1].tries.last_mut()?.fate = Fate::Failed(self.tries - before);
            self.operations.pop();
            self.calls.pop();
            self.record(recorder, Event::Tried(tried, Stage::Undo), cursor);
        }
        self.record(recorder, Event::Fail, cursor);
        Some(false)
    }

    /// Puts the way to the fast search's solution in the place of the unfinished search.
    fn solve_fast(&mut self) -> Result<bool> {
        let Puzzle { numbers, target } = &*self.puzzle;
        let solution = fast::solve(numbers, *target, &mut |_| ())
            .map_err(|gave_up| Exit { status: 3, message: gave_up.to_string() })?;
        let is_solved = solution.is_some();
        self.operations = solution.unwrap_or_default();
        self.written = self.operations.len();
        self.calls.clear();
        let mut current = numbers[0].into();
        for (&operator, &number) in self.operations.iter().zip(&numbers[1..]) {
            let made = step(current, operator, number, i64::MAX);
            self.calls
                .push(Call { current, tries: vec![Try { operator, made, fate: Fate::Works }] });
            current = made.unwrap_or(current);
        }
        self.calls.push(Call { current, tries: Vec::new() });
        Ok(is_solved)
    }
}
