//! Finds the first call of a student's `find_operations`, which the handout leaves open.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Result, bail};
use find_operations::input::Puzzle;
use itertools::{Itertools, iproduct};

use crate::engine::judge::Judge;
use crate::engine::{Settings, Subject};
use crate::run::Call;
use crate::toolchain::c::Project;

/// Easy puzzles with one solution each, in which every number matters and `+` alone will not do.
const PROBES: [(&[i32], i32); 6] = [
    (&[9, 4, 3], 8),
    (&[11, 5, 2], 14),
    (&[20, 7, 4, 6], 11),
    (&[9, 4, 7], 35),
    (&[7, 3, 5], 26),
    (&[8, 5, 3, 4], 43),
];

const NONE_FITS: &str = "none of the usual first calls fits";

/// The cursor, current and arr_len of a first call, spelt as the driver takes them.
#[derive(Clone, Copy, PartialEq)]
pub struct FirstCall([&'static str; 3]);

impl FirstCall {
    /// Likeliest first.
    fn usual() -> impl Iterator<Item = Self> {
        let starts = [("1", "first"), ("0", "first"), ("0", "0"), ("1", "0")];
        iproduct!(["n", "n-1"], starts)
            .map(|(length, (cursor, current))| Self([cursor, current, length]))
    }

    /// All that the driver can make.
    fn all() -> impl Iterator<Item = Self> {
        let calls = iproduct!(["1", "0", "-1", "n-1", "n"], ["first", "0", "target"], ["n", "n-1"]);
        calls.map(|call| Self(call.into()))
    }

    pub fn in_words(self) -> String {
        let [cursor, current, length] =
            self.0.map(|word| if word == "first" { "arr[0]" } else { word });
        format!("cursor = {cursor}, current = {current}, arr_len = {length}")
    }

    /// A judge that makes this call.
    pub fn judge<'a>(self, subject: &'a Subject) -> Judge<'a, Puzzle> {
        let mut judge = Judge::new(subject);
        judge.arguments = self.0.map(str::to_owned).into();
        judge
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
            None => bail!(
                "expected -1, 0, 1, n-1 or n, then 0, first or target, then n or n-1, as in 1,first,n"
            ),
        }
    }
}

/// How a first call did on the probes.
struct Score {
    call: FirstCall,
    solved: usize,
    had_trouble: bool,
}

/// The first calls that the function may have been written for, or else why none is known.
pub fn find(subject: &Subject, project: &Project) -> Result<Result<Vec<FirstCall>, String>> {
    let mut scores = score(subject, FirstCall::usual())?;
    if scores.iter().all(|score| score.solved < PROBES.len()) {
        // Either the function or the call is wrong, and its own `main` can tell which.
        if let Some([cursor, current, first, target, length]) = own_call(subject, project)? {
            let is_its_own = |&FirstCall([its_cursor, its_current, its_length]): &FirstCall| {
                let n = length + i64::from(its_length == "n-1");
                let value = |word: &str| match word {
                    "first" => first,
                    "target" => target,
                    "n" => n,
                    "n-1" => n - 1,
                    number => number.parse().unwrap_or_default(),
                };
                [value(its_cursor), value(its_current)] == [cursor, current]
            };
            scores.retain(|score| is_its_own(&score.call));
            if scores.is_empty() {
                // One call may be read in a wrong way, so a rare one must also solve something.
                scores = score(subject, FirstCall::all().filter(is_its_own))?;
                scores.retain(|score| score.solved > 1);
            }
            if scores.is_empty() {
                let own =
                    format!("its own main begins with cursor = {cursor} and current = {current}");
                return Ok(Err(format!("{NONE_FITS}; {own}")));
            }
        } else if scores.iter().all(|it| it.solved < 2) && !scores.iter().all(|it| it.had_trouble) {
            return Ok(Err(format!("{NONE_FITS}; --first-call names another")));
        }
    }

    let best = scores.into_iter().max_set_by_key(|score| score.solved);
    let most = if best[0].solved == PROBES.len() { best.len() } else { 1 };
    Ok(Ok(best.iter().take(most).map(|score| score.call).collect()))
}

fn score(subject: &Subject, calls: impl Iterator<Item = FirstCall>) -> Result<Vec<Score>> {
    // Most of these calls are wrong ones. Once one has hung, the others get less patience.
    let hasty = Settings { time_limit: Some(subject.time_limit() / 4), ..Settings::default() };
    let (mut subject, mut scores) = (*subject, Vec::<Score>::new());
    for call in calls {
        let mut score = Score { call, solved: 0, had_trouble: false };
        for (numbers, target) in PROBES {
            let trial =
                call.judge(&subject).try_case(Puzzle { numbers: numbers.into(), target })?;
            score.solved += usize::from(trial.is_right());
            score.had_trouble |= trial.trouble().is_some();
            if trial.overran() {
                subject.settings = &hasty;
            }
            let is_beaten = !trial.is_right() && scores.iter().any(|it| it.solved == PROBES.len());
            if trial.overran() || is_beaten {
                break;
            }
        }
        scores.push(score);
    }
    Ok(scores)
}

/// The cursor, current, `arr[0]`, target and arr_len in the call that its own `main` makes.
fn own_call(subject: &Subject, project: &Project) -> Result<Option<[i64; 5]>> {
    let Some(program) = project.build_with_stand_in("find_operations", include_str!("spy.c"))?
    else {
        return Ok(None);
    };
    // A `main` that asks for a puzzle may want its length first, so the length comes first.
    let input = "3 7 5\n4\n9\n".to_owned();
    let run = program.run(&Call { input, ..Call::default() }, subject.time_limit())?;
    Ok(run.log.split(' ').filter_map(|word| word.parse().ok()).collect_array())
}
