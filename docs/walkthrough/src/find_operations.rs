//! The frames of find_operations: each try of the textbook search, and each way back.

use std::rc::Rc;

use anyhow::Result;
use common::{Exit, List, Reader};
use find_operations::input::{Puzzle, read_puzzle};
use find_operations::{Operator, answer_line, fast, limit, step};
use itertools::Itertools;
use serde_json::json;

use crate::code::Spot;
use crate::film::{Film, Frame, Landmark, Recorder};
use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "find_operations",
    title: "find_operations",
    page: include_str!("../../../find_operations/side-by-side.md"),
    spots: &[&START, &DEEPER, &TOO_FAR, &LAST, &BACK, &FOUND, &ANSWER, &NONE],
    examples: &[(
        "The task's example",
        include_str!("../../../tests/cases/find_operations/sample.in"),
    )],
};

const START: Spot = Spot {
    section: "The first call",
    c: &["memset ... arr[0]"],
    rust: &["find_operations( ... arr[0]"],
};
const DEEPER: Spot = Spot {
    section: "`search`",
    c: &["if (step ... next, limit)"],
    rust: &["if let Some ... next, limit)"],
};
const TOO_FAR: Spot =
    Spot { section: "`step`", c: &["return llabs"], rust: &["-limit..=limit ... then_some"] };
const LAST: Spot = Spot {
    section: "`search`",
    c: &["cursor == arr_len ... return"],
    rust: &["cursor >= arr ... current =="],
};
const BACK: Spot =
    Spot { section: "`search`", c: &["return false"], rust: &["  false", "operations.pop"] };
const FOUND: Spot =
    Spot { section: "`search`", c: &["operations[cursor ... return true"], rust: &["return true"] };
const ANSWER: Spot = Spot {
    section: "`find_operations`",
    c: &["return operations"],
    rust: &["for operator in ... symbol"],
};
const NONE: Spot = Spot {
    section: "`find_operations`",
    c: &["return operations"],
    rust: &["if search ... limit("],
};

/// The search can take for ever. It is followed for this many steps, in all puzzles together.
const MOST_STEPS: u64 = 200_000;
/// How many of the innermost calls a picture has room for.
const SHOWN: usize = 6;

#[derive(Clone, Copy)]
enum Fate {
    /// It is being searched.
    Open,
    TooFar,
    /// It failed, after this many tries below it.
    Failed(u64),
    Works,
}

/// One call of `search`, with the operators that it has tried, and what each made.
#[derive(Clone)]
struct Call {
    cursor: usize,
    current: i64,
    tries: Vec<(Operator, Option<i64>, Fate)>,
}

enum Event {
    Start,
    Try,
    /// No number is left. With whether the target is made.
    Last(bool),
    Back,
    Found,
    /// With the answer, and whether the search was followed to its end.
    Answer(String, bool),
}

struct Moment {
    event: Event,
    puzzle: Rc<Puzzle>,
    /// The calls around the one that acts, and the depth of that one.
    calls: Vec<Call>,
    running: usize,
    /// As the Rust has them: the C writes each only on the way back.
    operations: String,
}

struct Search {
    recorder: Recorder<Moment>,
    steps: u64,
    tries: u64,
    puzzle: Rc<Puzzle>,
    limit: i64,
    calls: Vec<Call>,
    operations: String,
}

pub fn film(mut reader: Reader) -> Result<Film> {
    let (mut recorder, mut steps) = (Recorder::new(), 0);
    loop {
        let puzzle = Rc::new(read_puzzle(&mut reader)?);
        let Puzzle { numbers, target } = &*puzzle;
        let solution = fast::solve(numbers, *target, &mut |_| ());
        let solution =
            solution.map_err(|gave_up| Exit { status: 3, message: gave_up.to_string() })?;
        let (answer, limit) = (answer_line(numbers, solution.as_deref()), limit(numbers, *target));
        let calls = vec![Call { cursor: 1, current: numbers[0].into(), tries: Vec::new() }];
        let mut search = Search {
            recorder,
            steps,
            tries: 0,
            puzzle: puzzle.clone(),
            limit,
            calls,
            operations: String::new(),
        };
        search.record(Event::Start, 1, "");
        // For a long list the program may find another solution than the textbook search does.
        let is_its_own = search.search().is_some() && search.operations == answer.trim();
        search.record(Event::Answer(answer.clone(), is_its_own), 0, &(answer + "\n"));
        Search { recorder, steps, .. } = search;
        if List::none_left(&mut reader)? {
            return Ok(recorder.develop(PROBLEM.spots, json!({}), frame));
        }
    }
}

impl Search {
    /// `running` is the depth of the call that acts.
    fn record(&mut self, event: Event, running: usize, printed: &str) {
        self.steps += 1;
        let first = (running + 1).saturating_sub(SHOWN).min(self.calls.len().saturating_sub(SHOWN));
        let calls = self.calls[first..].iter().take(SHOWN).cloned().collect();
        let (puzzle, operations) = (self.puzzle.clone(), self.operations.clone());
        self.recorder.record(Moment { event, puzzle, calls, running, operations }, printed);
    }

    /// The crate's `search`, with a frame at each turn. `None` means that it was cut short.
    fn search(&mut self) -> Option<bool> {
        let depth = self.calls.len();
        let Call { cursor, current, .. } = self.calls[depth - 1];
        let Some(&number) = self.puzzle.numbers.get(cursor) else {
            let is_found = current == i64::from(self.puzzle.target);
            self.record(Event::Last(is_found), depth, "");
            return Some(is_found);
        };
        for operator in Operator::ALL {
            if self.steps > MOST_STEPS {
                return None;
            }
            let next = step(current, operator, number, self.limit);
            self.calls[depth - 1].tries.push((
                operator,
                next,
                next.map_or(Fate::TooFar, |_| Fate::Open),
            ));
            self.tries += 1;
            let (Some(current), before) = (next, self.tries) else {
                self.record(Event::Try, depth, "");
                continue;
            };
            self.operations.push(operator.symbol());
            self.calls.push(Call { cursor: cursor + 1, current, tries: Vec::new() });
            self.record(Event::Try, depth, "");
            let is_found = self.search()?;
            let fate = if is_found { Fate::Works } else { Fate::Failed(self.tries - before) };
            self.calls[depth - 1].tries.last_mut()?.2 = fate;
            if is_found {
                self.record(Event::Found, depth, "");
                return Some(true);
            }
            self.operations.pop();
            self.calls.pop();
        }
        self.record(Event::Back, depth, "");
        Some(false)
    }
}

fn frame(Moment { event, puzzle, calls, running, operations }: &Moment) -> Frame {
    let Puzzle { numbers, target } = &**puzzle;
    let call = calls.iter().find(|call| call.cursor == *running).unwrap_or(&calls[0]);
    let (cursor, current, number) =
        (call.cursor, call.current, numbers.get(call.cursor).unwrap_or(&0));
    let (sign, next) = call.tries.last().map_or((' ', None), |it| (it.0.symbol(), it.1));
    let (spot, sentence) = match (event, next) {
        (Event::Start, _) => (
            &START,
            format!(
                "Can {} make {target}? The first call has cursor 1 and current {current}.",
                short(numbers)
            ),
        ),
        (Event::Try, Some(next)) => (
            &DEEPER,
            format!("Try {current} {sign} {number} = {next}, and let a new call search the rest."),
        ),
        (Event::Try, None) => (
            &TOO_FAR,
            format!(
                "Try {current} {sign} {number}: that is too far from zero ever to come back to {target}."
            ),
        ),
        (Event::Last(true), _) => {
            (&LAST, format!("No number is left, and {current} is the target: return true."))
        }
        (Event::Last(false), _) => (
            &LAST,
            format!(
                "No number is left, and {current} is not {target}: a dead end, so return false."
            ),
        ),
        (Event::Back, _) => (
            &BACK,
            format!("No operator works between {current} and {number}: return false, and back up."),
        ),
        (Event::Found, _) => (
            &FOUND,
            format!(
                "The rest works after {current} {sign} {number}, so {sign} stays in place {}: return true.",
                cursor - 1
            ),
        ),
        (Event::Answer(_, false), _) => (
            &ANSWER,
            "This search is too long to follow, so the answer comes from the fast search."
                .to_owned(),
        ),
        (Event::Answer(answer, _), _) if numbers.len() > 1 && answer.trim().is_empty() => {
            (&NONE, format!("Nothing makes {target}, so the answer is a space for each gap."))
        }
        (Event::Answer(answer, _), _) => {
            (&ANSWER, format!("The search is over, and the answer is \"{answer:.40}\"."))
        }
    };
    let (landmark, operations, depth) = match event {
        Event::Answer(answer, _) => (Some(Landmark::Answer), answer, 0),
        Event::Last(_) => (Some(Landmark::Call(*running)), operations, *running),
        _ => (None, operations, running + usize::from(*spot == DEEPER)),
    };

    let first = calls[0].cursor - 1;
    let calls = calls.iter().map(|Call { cursor, current, tries }| {
        let tries = tries.iter().map(|(operator, value, fate)| {
            let (fate, below) = match fate {
                Fate::Open => ("open", 0),
                Fate::TooFar => ("far", 0),
                Fate::Failed(below) => ("failed", *below),
                Fate::Works => ("works", 0),
            };
            json!([operator.symbol(), value, fate, below])
        });
        json!({"cursor": cursor, "current": current, "number": numbers.get(*cursor), "tries": tries.collect_vec()})
    });
    let picture = json!({
        "calls": calls.collect_vec(), "depth": depth, "target": target, "count": numbers.len(),
        "operations": operations.chars().skip(first).take(SHOWN - 1).join(""),
        "numbers": numbers.iter().skip(first).take(SHOWN).collect_vec(),
    });
    Frame { spot, sentence, picture, landmark }
}

fn short(numbers: &[i32]) -> String {
    let more = if numbers.len() > SHOWN {
        format!(" and {} more", numbers.len() - SHOWN)
    } else {
        String::new()
    };
    numbers.iter().take(SHOWN).join(" ") + &more
}
