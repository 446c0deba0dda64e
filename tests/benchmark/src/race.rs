//! Times two programs against each other on one input.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::stopwatch::{Laps, Stopwatch};

/// A race has at least this many rounds. Quick programs get more, until either the time or the
/// most rounds are used up.
const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 201;
const MILLISECONDS_TO_SPEND: f64 = 3000.0;

/// One of the two programs in a race.
pub struct Runner {
    pub program: PathBuf,
    pub arguments: &'static [&'static str],
}

/// Runs two programs in turn, so that a busy moment slows both, and checks that they agree.
///
/// Returns five cells for a table: the two times, their ratio, and the two peaks of memory.
pub fn race(first: &Runner, second: &Runner, input: &str, stopwatch: &Stopwatch) -> Result<String> {
    let mut first_laps = Laps::default();
    let mut second_laps = Laps::default();

    for round in 1..=stopwatch.effort.limit(MOST_ROUNDS) {
        let first_lap = stopwatch.time(&first.program, first.arguments, input)?;
        let second_lap = stopwatch.time(&second.program, second.arguments, input)?;
        ensure!(
            first_lap.status == 0
                && second_lap.status == 0
                && first_lap.output == second_lap.output,
            "{:?} disagree",
            [(&first.program, first.arguments), (&second.program, second.arguments)]
        );
        first_laps.record(&first_lap);
        second_laps.record(&second_lap);

        let spent = first_laps.total_milliseconds() + second_laps.total_milliseconds();
        if round >= FEWEST_ROUNDS && spent >= MILLISECONDS_TO_SPEND {
            break;
        }
    }
    Ok(cells(&first_laps, &second_laps))
}

fn cells(first_laps: &Laps, second_laps: &Laps) -> String {
    let first_time = first_laps.median_milliseconds();
    let second_time = second_laps.median_milliseconds();
    let ratio = first_time / second_time;

    let first_peak = first_laps.peak_mebibytes();
    let second_peak = second_laps.peak_mebibytes();
    format!("{first_time:.2} | {second_time:.2} | {ratio:.2} | {first_peak:.1} | {second_peak:.1}")
}
