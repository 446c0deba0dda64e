//! find_operations: its requirements, and how a student's function is judged.

mod first_call;
mod models;
mod puzzles;
mod variables;

use anyhow::Result;
use find_operations::input::Puzzle;
use itertools::Itertools;

use self::first_call::FirstCall;
use crate::engine::judge::by_cases;
use crate::engine::trial::Trial;
use crate::engine::{Evidence, OwnOption, Problem, Subject, case};
use crate::toolchain::c::{Function, Harness};
use crate::verdict::{Requirement, Status, Verdict};

const SOLVES: Requirement =
    Requirement { id: "solves", holds_when: "a solution is n-1 operators that work, then a NUL" };
const NO_SOLUTION: Requirement =
    Requirement { id: "no_solution", holds_when: "with no solution it gives n-1 spaces" };
const RECURSIVE: Requirement =
    Requirement { id: "recursive", holds_when: "the search calls itself" };
const NO_GLOBALS: Requirement =
    Requirement { id: "no_globals", holds_when: "it has no global or static variable" };

pub static PROBLEM: Problem = Problem {
    name: "find_operations",
    handout_name: "HW08part2",
    c_source: include_str!("../../../../../find_operations/c/HW08part2.c"),
    starters: &[
        include_str!("../../../../../find_operations/starter/HW08part2.c"),
        include_str!("../../../../../find_operations/starter/find_operations.rs"),
    ],
    requirements: &[SOLVES, NO_SOLUTION, RECURSIVE, NO_GLOBALS],
    behaviour: SOLVES,
    essential: Some(RECURSIVE),
    harness: Harness {
        function: Some(Function {
            name: "find_operations",
            prototype: "char* find_operations(int arr[], int expected_val, char operations[],\n\
                        \x20                     size_t arr_len, int cursor, int current)",
            bridge: include_str!("bridge.c"),
        }),
        support: include_str!("driver.c"),
    },
    arguments: &[],
    option: Some(OwnOption {
        name: "first-call",
        value: "CALL",
        help: "cursor,current,arr_len, as in 1,first,n",
        check: |text| text.parse().map(|_: FirstCall| ()),
    }),
    cases: case::count::<Puzzle>,
    judge,
};

fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let Some(project) = subject.project else {
        return by_cases::<Puzzle>(subject, verdict);
    };
    let is_suite = subject.settings.input.is_none();
    if is_suite {
        verdict.set(NO_GLOBALS, variables::judge(project)?);
    }
    let (calls, how) = match subject.option() {
        Some(call) => (vec![call.parse()?], "as given"),
        None => match first_call::find(subject, project)? {
            Ok(calls) => (calls, "found by trial; --first-call overrides it"),
            Err(reason) => {
                verdict.set_all(&[SOLVES], &Status::open(&reason));
                verdict.set_all(
                    &[NO_SOLUTION, RECURSIVE],
                    &Status::open("its first call is not known"),
                );
                return Ok(Vec::new());
            }
        },
    };

    // The call under which it does best is the one that counts.
    let (before, mut evidence) = (verdict.clone(), None);
    for call in calls {
        let (mut judge, mut attempt) = (call.judge(subject), before.clone());
        attempt.notes.push(format!("First call: {} ({how}).", call.in_words()));
        if subject.option().is_none() {
            attempt.repeat_with = vec!["--first-call".to_owned(), call.to_string()];
        }
        let its_evidence = judge.judge(&mut attempt)?;
        if is_suite {
            attempt.set(RECURSIVE, recursion(&judge.trials));
        }
        if evidence.is_none() || attempt.passed > verdict.passed {
            (*verdict, evidence) = (attempt, Some(its_evidence));
        }
        if verdict.passed == verdict.cases || judge.trials.iter().any(Trial::overran) {
            break;
        }
    }
    Ok(evidence.unwrap_or_default())
}

/// Whether the search was seen to call itself. A recursive helper, for powers say, is no search.
fn recursion(trials: &[Trial<Puzzle>]) -> Status {
    let logs = trials.iter().filter_map(|trial| {
        let numbers = trial.run.log.split(' ').filter_map(|word| word.parse::<usize>().ok());
        let (own_calls, largest) = numbers.collect_tuple()?;
        Some((trial.case.numbers.len(), own_calls, largest))
    });
    let logs = logs.collect_vec();
    if logs.iter().any(|&(length, own_calls, largest)| own_calls > 0 || largest > 4 * length) {
        Status::Pass
    } else if logs.iter().all(|&(length, ..)| length < 5) {
        Status::blocked_by(SOLVES)
    } else if logs.iter().any(|&(.., largest)| largest > 0) {
        Status::open("a helper calls itself, but too few times to be the search; read it")
    } else {
        Status::fail("No function called itself, directly or through others, on any puzzle.")
    }
}
