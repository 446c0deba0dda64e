//! Times the Rust's speed-ups, which have no C to race against.

use std::io::Write;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::workloads::{self, Problem};
use crate::{Stopwatch, heading, median, peak, race, row};

pub fn run(problem: &Problem, watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    match problem.name {
        "die_tipping" => tables(problem, watch, out),
        "find_operations" => fast_search(watch, out),
        _ => Ok(()),
    }
}

fn tables(problem: &Problem, watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    writeln!(out)?;
    heading("Input | step ms | Tables ms | step ÷ tables | step MiB | Tables MiB", 1, out)?;
    let (label, input) = problem.races[watch.effort.at_most(2) - 1];
    let (step, tables) = (watch.rust(problem.name), watch.rust("examples/tables"));
    row(&format!("{label} | {}", race(watch, [(&step, &[]), (&tables, &[])], &input())?), out)
}

fn fast_search(watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    let program = watch.rust("find_operations");
    writeln!(out)?;
    heading("Numbers | Solved | No solution | Gave up | Median ms | Worst ms | MiB", 1, out)?;
    for (name, count, draw) in workloads::SHAPES.iter().take(watch.effort.at_most(usize::MAX)) {
        let count = watch.effort.at_most(*count);
        let (rng, mut laps) = (&mut Rng::with_seed(1), Vec::new());
        for puzzle in (0..count).map(|_| draw(rng)) {
            let lap = watch.time(&program, &[] as &[&str], &puzzle.input())?;
            let is_sound = matches!(lap.status, 0 | 3)
                && (lap.output.trim().is_empty() || puzzle.is_solved_by(lap.output.trim()));
            ensure!(is_sound, "a wrong answer to {}", puzzle.input());
            laps.push(lap);
        }
        let solved = laps.iter().filter(|lap| !lap.output.trim().is_empty()).count();
        let gave_up = laps.iter().filter(|lap| lap.status == 3).count();
        let worst = laps.iter().map(|lap| lap.milliseconds).fold(0.0, f64::max);
        let counts = format!("{solved} | {} | {gave_up}", count - solved - gave_up);
        row(
            &format!("{name} | {counts} | {:.1} | {worst:.1} | {:.0}", median(&laps), peak(&laps)),
            out,
        )?;
    }
    Ok(())
}
