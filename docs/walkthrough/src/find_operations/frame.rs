//! What one step of the search says and shows. A picture has room for only a few calls and numbers.

use std::iter;
use std::rc::Rc;

use find_operations::Operator;
use find_operations::input::Puzzle;
use itertools::Itertools;
use serde_json::{Value, json};

use super::problem::At;
use super::{Call, Event, Fate, Search, Stage, Try};
use crate::film::{Frame, cut};

/// How many calls a picture shows with their tries. It shows one more without.
const CALLS: usize = 5;
const NUMBERS: usize = 12;

/// The part of a [`Search`] that is around the call that acts.
pub struct Moment {
    event: Event,
    puzzle: Rc<Puzzle>,
    limit: i64,
    cursor: usize,
    /// How many calls come before `calls`.
    waiting: usize,
    calls: Vec<Call>,
    /// The index of the first number that is shown, and of the first operator in `c` and `rust`.
    first: usize,
    c: String,
    rust: String,
}

impl Moment {
    pub(super) fn new(search: &Search, event: Event, cursor: usize) -> Self {
        let Search { puzzle, limit, calls, operations, written, .. } = search;
        let count = puzzle.numbers.len();
        let waiting = cursor.saturating_sub(CALLS).min(count.saturating_sub(CALLS + 1));
        let first = waiting.saturating_sub(3).min(count.saturating_sub(NUMBERS));
        let gaps = first..count.min(first + NUMBERS) - 1;
        let symbol = |gap: usize| operations.get(gap).map(|operator| operator.symbol());
        let in_c = |gap| symbol(gap).filter(|_| gap + written >= count - 1).unwrap_or(' ');
        Self {
            event,
            puzzle: puzzle.clone(),
            limit: *limit,
            cursor,
            waiting,
            calls: calls.iter().skip(waiting).take(CALLS + 1).cloned().collect(),
            first,
            c: gaps.clone().map(in_c).collect(),
            rust: gaps.map_while(symbol).collect(),
        }
    }

    pub fn frame(self) -> Frame {
        let (at, sentence) = self.sentence();
        Frame { spot: at as usize, sentence, picture: self.picture() }
    }

    fn current(&self) -> i64 {
        self.calls[self.cursor - 1 - self.waiting].current
    }

    fn number(&self) -> i32 {
        self.puzzle.numbers.get(self.cursor).copied().unwrap_or_default()
    }

    fn sentence(&self) -> (At, String) {
        let Self { limit, cursor, .. } = self;
        let Puzzle { numbers, target } = &*self.puzzle;
        let (current, number) = (self.current(), self.number());
        match &self.event {
            Event::Start => {
                let list = list(numbers);
                (At::Start, format!("Can {list} make {target}? The answer starts out blank."))
            }
            Event::Limit => (
                At::Limit,
                format!("Without signs, the numbers and the target add up to {limit}: the limit."),
            ),
            Event::FirstCall => {
                (At::Call, format!("The first call has cursor 1 and current {current}."))
            }
            Event::Enter => (
                At::Enter,
                format!(
                    "Call {cursor} has {current}, and tries +, - and * on the next number, {number}."
                ),
            ),
            Event::Last(true) => {
                (At::Last, format!("No number is left, and {current} is the target: it works."))
            }
            Event::Last(false) => {
                (At::Last, format!("No number is left, and {current} is not {target}: a dead end."))
            }
            Event::Tried(tried, stage) => self.of_try(*tried, *stage),
            Event::Fail => (
                At::Fail,
                format!(
                    "No operator works between {current} and {number}, so call {cursor} fails."
                ),
            ),
            Event::Return(false) => {
                (At::Unsolved, format!("The search is over, and nothing makes {target}."))
            }
            Event::Return(true) if numbers.len() == 1 => {
                (At::Solved, "The search is over, and no operator is needed.".into())
            }
            Event::Return(true) => {
                (At::Solved, "The search is over, and every gap has its operator.".into())
            }
            Event::Answer { line, is_solved, is_followed } => {
                let answer = match (numbers.len(), is_solved) {
                    (1, _) => "an empty line, as one number has no gaps".into(),
                    (_, false) => "a space for each gap".into(),
                    (_, true) => format!("\"{}\"", cut(line, 30)),
                };
                let lead = match is_followed {
                    true => "The program prints the answer:",
                    false => "This search is too long to follow. The fast search answers with",
                };
                (At::Answer, format!("{lead} {answer}."))
            }
        }
    }

    fn of_try(&self, Try { operator, made, .. }: Try, stage: Stage) -> (At, String) {
        let Self { limit, cursor, .. } = self;
        let (current, number, sign) = (self.current(), self.number(), operator.symbol());
        let sum = match number {
            ..0 => format!("{current} {sign} ({number})"),
            0.. => format!("{current} {sign} {number}"),
        };
        let then = match operator {
            Operator::Multiply => "No operator is left",
            _ => "On to the next operator",
        };
        let applied = match (operator, made) {
            (Operator::Add, _) => At::Add,
            (Operator::Subtract, _) => At::Subtract,
            (Operator::Multiply, Some(_)) => At::Multiply,
            (Operator::Multiply, None) if current.checked_mul(number.into()).is_some() => {
                At::TooLarge
            }
            (Operator::Multiply, None) => At::Overflow,
        };
        match (stage, made) {
            (Stage::Apply, Some(made)) => (applied, format!("Try {sum} = {made}.")),
            (Stage::Apply, None) => (
                applied,
                format!("Try {sum}: that is more than {limit} from zero, too far to come back."),
            ),
            (Stage::Skip, _) | (_, None) => (At::Skip, format!("So {sum} gets no call. {then}.")),
            (Stage::Deeper, Some(made)) => {
                (At::Deeper, format!("Call {} is to search the rest, from {made}.", cursor + 1))
            }
            (Stage::Undo, _) => (
                At::Undo,
                format!("Back in call {cursor}: {sum} has failed, and is undone. {then}."),
            ),
            (Stage::Found, _) => (
                At::Found,
                format!(
                    "Back in call {cursor}: the rest works after {sum}, so gap {cursor} gets {sign}."
                ),
            ),
        }
    }

    fn picture(&self) -> Value {
        let Self { event, cursor, waiting, first, c, rust, .. } = self;
        let Puzzle { numbers, target } = &*self.puzzle;
        let depth = match event {
            Event::Start | Event::Limit | Event::Return(_) | Event::Answer { .. } => 0,
            Event::Tried(_, Stage::Deeper) => cursor + 1,
            _ => *cursor,
        };
        let calls = self.calls.iter().enumerate().map(|(row, Call { current, tries })| {
            let tries = tries.iter().filter(|_| row < CALLS).map(|it| match it.fate {
                Fate::Open => json!([it.operator.symbol(), it.made]),
                Fate::Failed(below) => json!([it.operator.symbol(), it.made, below]),
                Fate::Works => json!([it.operator.symbol(), it.made, true]),
            });
            iter::once(json!(current)).chain(tries).collect::<Value>()
        });
        json!({
            "calls": calls.collect::<Value>(), "waiting": waiting, "depth": depth,
            "numbers": numbers[*first..numbers.len().min(first + NUMBERS)], "first": first,
            "count": numbers.len(), "target": target, "c": c, "rust": rust,
        })
    }
}

/// As many of the numbers as fit a sentence.
fn list(numbers: &[i32]) -> String {
    let mut width = 0;
    let fitting = numbers.iter().take_while(|number| {
        width += number.to_string().len() + 1;
        width <= 40
    });
    let shown = fitting.collect_vec();
    match numbers.len() - shown.len() {
        0 => shown.iter().join(" "),
        more => format!("{} and {more} more", shown.iter().join(" ")),
    }
}
