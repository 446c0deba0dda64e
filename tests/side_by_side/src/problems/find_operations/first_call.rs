//! Judges a student's `find_operations`, whose first call the handout leaves open.

use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Result, bail};
use itertools::{Itertools, iproduct};

use super::{Puzzle, is_homework};
use crate::engine::cases::{Case, Judge, Strictness};
use crate::run::Subject;
use crate::toolchain::Harness;
use crate::verdict::Report;

pub const HARNESS: Harness = Harness::Function {
    prototype: "char* find_operations(int arr[], int expected_val, char operations[], \
                size_t arr_len, int cursor, int current)",
    bridge: include_str!("bridge.c"),
    driver: include_str!("driver.c"),
};

/// Easy puzzles with one solution each, in which every number matters.
const PROBES: [(&[i32], i32); 4] =
    [(&[5, 3], 8), (&[9, 4, 3], 15), (&[7, 3, 5], 26), (&[8, 5, 3, 4], 35)];

/// The cursor, current and arr_len of a first call, spelt as the driver takes them.
#[derive(Clone, Copy, PartialEq)]
pub struct FirstCall([&'static str; 3]);

impl FirstCall {
    /// Likeliest first.
    fn all() -> impl Iterator<Item = Self> {
        let starts = [("1", "first"), ("0", "first"), ("0", "0"), ("1", "0")];
        iproduct!(["n", "n-1"], starts)
            .map(|(length, (cursor, current))| Self([cursor, current, length]))
    }

    fn in_words(self) -> String {
        let [cursor, current, length] =
            self.0.map(|word| if word == "first" { "arr[0]" } else { word });
        format!("cursor = {cursor}, current = {current}, arr_len = {length}")
    }

    fn apply_to(self, subject: &mut Subject) {
        subject.arguments = self.0.map(str::to_owned).into();
    }
}

impl Display for FirstCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}

impl FromStr for FirstCall {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let spelt = text.replace(' ', "").replace("arr[0]", "first");
        match Self::all().find(|call| call.to_string() == spelt) {
            Some(call) => Ok(call),
            None => bail!("expected 0 or 1, then 0 or first, then n or n-1, as in 1,first,n"),
        }
    }
}

/// The first calls that solve the most probes, and how many that is.
fn likeliest(subject: &mut Subject) -> Result<(Vec<FirstCall>, usize)> {
    let mut scores = Vec::new();
    for call in FirstCall::all() {
        call.apply_to(subject);
        let (mut solved, overruns) = (0, subject.overruns);
        for (numbers, target) in PROBES {
            let puzzle = Puzzle { numbers: numbers.into(), target };
            solved += usize::from(puzzle.accepts(&subject.run(&puzzle.input())?.output));
            if subject.overruns > overruns {
                break;
            }
        }
        scores.push((call, solved));
    }
    let best = scores.into_iter().max_set_by_key(|(_, solved)| *solved);
    Ok((best.iter().map(|(call, _)| *call).collect(), best[0].1))
}

/// Judges the function under the first call that is `given`, or that suits it best.
pub fn judge(
    subject: &mut Subject,
    given: Option<FirstCall>,
    input: Option<&[u8]>,
) -> Result<Report> {
    let (calls, how) = match given {
        Some(call) => (vec![call], "as given"),
        None => match likeliest(subject)? {
            (calls, 0) => {
                (calls[..1].to_vec(), "a guess, as none of the usual ones works; see --first-call")
            }
            (calls, _) => (calls, "found by trial; --first-call overrides it"),
        },
    };
    let mut reports = Vec::new();
    for call in calls {
        call.apply_to(subject);
        let mut judge = Judge { subject, strictness: Strictness::Values, is_fair: is_homework };
        let mut report = judge.judge(input)?;
        report.notes.insert(0, format!("First call: {} ({how}).", call.in_words()));
        report.repeat_with = vec!["--first-call".to_owned(), call.to_string()];
        let is_final = report.passes() || report.skipped > 0;
        reports.push(report);
        if is_final {
            break;
        }
    }
    Ok(reports.into_iter().min_by_key(|report| Reverse(report.passed)).unwrap_or_default())
}
