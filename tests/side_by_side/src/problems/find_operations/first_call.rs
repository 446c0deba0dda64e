//! Finds the first call of a student's `find_operations`, which the handout leaves open.

use std::str::FromStr;

use anyhow::{Context, Result};
use find_operations::input::Puzzle;
use itertools::{Itertools, iproduct};

use crate::engine::judge::Judge;
use crate::engine::{Settings, Subject};
use crate::run::Call;
use crate::source::Source;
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

const OWN: &str = "as in its own main";
const BY_TRIAL: &str = "found by trial; --first-call overrides it";
const NOT_ITS_OWN: &str = "found by trial, since the call in its own main does not work";
const NONE_FITS: &str = "none of the usual first calls fits";
/// What the driver takes for each argument. The first two may also be any number.
const WORDS: [&[&str]; 3] = [&["n-1", "n", "3^(n-1)"], &["first", "target"], &["n", "n-1"]];

/// The cursor, current and arr_len of a first call, spelt as the driver takes them.
#[derive(Clone, PartialEq)]
pub struct FirstCall(pub [String; 3]);

impl FirstCall {
    /// Likeliest first.
    fn usual() -> impl Iterator<Item = Self> {
        let starts = [("1", "first"), ("0", "first"), ("0", "0"), ("1", "0")];
        iproduct!(["n", "n-1"], starts)
            .map(|(length, (cursor, current))| Self([cursor, current, length].map(str::to_owned)))
    }

    /// Every call that gives these arguments on this puzzle, likeliest first.
    fn readings([cursor, current, first, target, length]: [i64; 5]) -> Vec<Self> {
        let word = |at: usize, which: usize, number: i64| {
            WORDS[at].get(which).map_or(number.to_string(), ToString::to_string)
        };
        let readings = iproduct!(0..2, 0..4, 0..3).filter_map(|(less, a, b)| {
            let n = length + less as i64;
            let power = 3_i64.checked_pow((n - 1).try_into().ok()?).unwrap_or(0);
            let fits =
                [n - 1, n, power, cursor][a] == cursor && [first, target, current][b] == current;
            fits.then(|| Self([word(0, a, cursor), word(1, b, current), word(2, less, 0)]))
        });
        readings.sorted_by_key(|call| !call.is_usual()).collect()
    }

    fn is_usual(&self) -> bool {
        Self::usual().contains(self)
    }

    /// Whether it has a number that may stand for something that changes with the puzzle.
    pub fn is_a_guess(&self) -> bool {
        self.0
            .iter()
            .any(|word| word.parse::<i32>().is_ok_and(|number| !(-1..=1).contains(&number)))
    }

    pub fn in_words(&self) -> String {
        let [cursor, current, length] =
            self.0.each_ref().map(|word| word.replace("first", "arr[0]"));
        format!("cursor = {cursor}, current = {current}, arr_len = {length}")
    }

    /// A judge that makes this call.
    pub fn judge<'a>(&self, subject: &'a Subject) -> Judge<'a, Puzzle> {
        let mut judge = Judge::new(subject);
        judge.arguments = self.0.to_vec();
        judge
    }
}

impl FromStr for FirstCall {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let spelt = text.replace(' ', "").replace("arr[0]", "first");
        let is_known = |(at, word): (usize, &String)| {
            WORDS[at].contains(&&**word) || (at < 2 && word.parse::<i32>().is_ok())
        };
        let words = spelt.split(',').map(str::to_owned).collect_array();
        words.filter(|words| words.iter().enumerate().all(is_known)).map(Self).context(
            "expected a number, n-1, n or 3^(n-1), then a number, first or target, then n or n-1, as in 1,first,n",
        )
    }
}

/// How a first call did on the probes.
struct Score {
    call: FirstCall,
    solved: usize,
    had_trouble: bool,
}

impl Score {
    fn is_full(&self) -> bool {
        self.solved == PROBES.len()
    }
}

/// The first calls that the function may have been written for, and how they were found.
pub type Found = (Vec<FirstCall>, &'static str);

/// The call in its own `main` comes before any found by trial. Fails with the reason.
pub fn find(subject: &Subject, project: &Project) -> Result<Result<Found, String>> {
    if let Some(call) = &subject.settings.first_call {
        return Ok(Ok((vec![call.parse()?], "as given")));
    }
    let own = own_call(subject, project)?;
    let best = |calls: Vec<FirstCall>, is_its_own: bool| -> Result<Vec<Score>> {
        let mut scores = score(subject, calls.into_iter())?;
        // One call may be read in several ways, so a rare reading must also solve something.
        let is_plausible = is_its_own || scores.iter().all(|score| score.had_trouble);
        scores.retain(|it| it.solved > 1 || (it.call.is_usual() && is_plausible));
        let mut best = scores.into_iter().max_set_by_key(|score| score.solved);
        best.truncate(if best.first().is_some_and(Score::is_full) { usize::MAX } else { 1 });
        Ok(best)
    };
    let (mut scores, mut how) = (best(own.map_or(Vec::new(), FirstCall::readings), true)?, OWN);
    if !scores.first().is_some_and(Score::is_full) {
        let usual = best(FirstCall::usual().collect(), false)?;
        let is_better =
            |it: &Score| it.is_full() || (scores.is_empty() && (own.is_none() || it.solved > 1));
        if usual.first().is_some_and(is_better) {
            (scores, how) = (usual, if own.is_some() { NOT_ITS_OWN } else { BY_TRIAL });
        }
    }
    Ok(match (own, scores.is_empty()) {
        (_, false) => Ok((scores.into_iter().map(|score| score.call).collect(), how)),
        (Some([cursor, current, ..]), true) => Err(format!(
            "{NONE_FITS}; its own main begins with cursor = {cursor} and current = {current}"
        )),
        (None, true) => Err(format!("{NONE_FITS}; --first-call names another")),
    })
}

fn score(subject: &Subject, calls: impl Iterator<Item = FirstCall>) -> Result<Vec<Score>> {
    // Most of these calls are wrong ones. Once one has hung, the others get less patience.
    let hasty = Settings { time_limit: Some(subject.time_limit() / 4), ..Settings::default() };
    let (mut subject, mut scores) = (*subject, Vec::<Score>::new());
    for call in calls {
        let mut score = Score { call: call.clone(), solved: 0, had_trouble: false };
        for (numbers, target) in PROBES {
            let trial =
                call.judge(&subject).try_case(Puzzle { numbers: numbers.into(), target })?;
            score.solved += usize::from(trial.is_right());
            score.had_trouble |= trial.trouble().is_some();
            if trial.overran() {
                subject.settings = &hasty;
            }
            let is_beaten = !trial.is_right() && scores.iter().any(Score::is_full);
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
    if !project.sources().any(Source::has_main) {
        return Ok(None);
    }
    let Some(program) = project.build_with_stand_in("find_operations", include_str!("spy.c"))?
    else {
        return Ok(None);
    };
    // A `main` that asks for a puzzle may want its length first, so the length comes first.
    let input = "3 7 5\n4\n9\n".to_owned();
    let run = program.run(&Call { input, ..Call::default() }, subject.time_limit())?;
    Ok(run.log.split(' ').filter_map(|word| word.parse().ok()).collect_array())
}
