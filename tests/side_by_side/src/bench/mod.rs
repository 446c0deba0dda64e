//! `--bench`: the tables of `docs/performance.md`.

mod stopwatch;
mod workloads;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;

use self::stopwatch::{Lap, Stopwatch};
use crate::engine::Case;
use crate::problems::Problem;
use crate::problems::find_operations::solves;

const NO_ARGUMENTS: &[&str] = &[];

pub fn run(problems: &[&Problem], out: &mut impl Write) -> Result<()> {
    let watch = Stopwatch::build()?;
    heading("Program | Input | C ms | Rust ms | C ÷ Rust | C MiB | Rust MiB", 2, out)?;
    for &problem in problems {
        let name = problem.name;
        let arguments = problem.arguments;
        for (label, input) in workloads::races(problem) {
            let figures = race(
                &watch,
                [(&watch.c(name), arguments), (&watch.rust(name), arguments)],
                &input,
            )?;
            row(&format!("{name} | {label} | {figures}"), out)?;
        }
    }
    if problems.iter().any(|problem| problem.name == "find_operations") {
        fast_search(&watch, out)?;
    }

    writeln!(out)?;
    heading("side_by_side on our C as a student's file | Median ms", 1, out)?;
    for problem in problems {
        let file = watch.c(problem.name).with_extension("c");
        let arguments = [problem.name.as_ref(), file.as_os_str()];
        let laps: Vec<_> = (0..3)
            .map(|_| watch.time(&watch.rust("side_by_side"), &arguments, ""))
            .try_collect()?;
        ensure!(laps.iter().all(|lap| lap.status == 0), "our C version fails the checker");
        row(&format!("{} | {:.0}", problem.name, median(&laps)), out)?;
    }
    Ok(())
}

/// Runs two programs in turn, checks that they agree, and gives the cells of their row.
fn race(watch: &Stopwatch, sides: [(&Path, &[&str]); 2], input: &str) -> Result<String> {
    let (mut laps, mut spent) = ([Vec::new(), Vec::new()], 0.0);
    while laps[0].len() < 5 || (spent < 3000.0 && laps[0].len() < 201) {
        let [first, second] =
            sides.map(|(program, arguments)| watch.time(program, arguments, input));
        let pair = [first?, second?];
        ensure!(
            pair[0].output == pair[1].output && pair.iter().all(|lap| lap.status == 0),
            "{sides:?} disagree"
        );
        for (laps, lap) in laps.iter_mut().zip(pair) {
            spent += lap.milliseconds;
            laps.push(Lap { output: String::new(), ..lap });
        }
    }
    let ([first, second], [first_peak, second_peak]) =
        (laps.each_ref().map(|l| median(l)), laps.each_ref().map(|l| peak(l)));
    Ok(format!(
        "{first:.2} | {second:.2} | {:.2} | {first_peak:.1} | {second_peak:.1}",
        first / second
    ))
}

fn fast_search(watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    let program = watch.rust("find_operations");
    writeln!(out)?;
    heading("Numbers | Solved | No solution | Gave up | Median ms | Worst ms | MiB", 1, out)?;
    for (name, count, draw) in workloads::SHAPES {
        let (rng, mut laps) = (&mut Rng::with_seed(1), Vec::new());
        for puzzle in (0..count).map(|_| draw(rng)) {
            let lap = watch.time(&program, NO_ARGUMENTS, &puzzle.input())?;
            let is_sound = matches!(lap.status, 0 | 3)
                && (lap.output.trim().is_empty() || solves(&puzzle, &lap.output));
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

    writeln!(out)?;
    heading(
        "Input | --plain ms | Default ms | --plain ÷ default | --plain MiB | Default MiB",
        1,
        out,
    )?;
    let figures = race(
        watch,
        [(&program, &["--plain"]), (&program, &[])],
        &workloads::small_puzzles(100_000),
    )?;
    row(&format!("100,000 × 6 numbers | {figures}"), out)
}

fn median(laps: &[Lap]) -> f64 {
    laps.iter()
        .map(|lap| lap.milliseconds)
        .sorted_by(f64::total_cmp)
        .nth(laps.len() / 2)
        .unwrap_or(0.0)
}

fn peak(laps: &[Lap]) -> f64 {
    laps.iter().map(|lap| lap.mebibytes).fold(0.0, f64::max)
}

/// Begins a Markdown table whose first `labels` columns are text and the rest figures.
fn heading(cells: &str, labels: usize, out: &mut impl Write) -> Result<()> {
    row(cells, out)?;
    row(
        &(0..cells.split('|').count()).map(|n| if n < labels { "---" } else { "--:" }).join(" | "),
        out,
    )
}

fn row(cells: &str, out: &mut impl Write) -> Result<()> {
    writeln!(out, "| {cells} |")?;
    Ok(out.flush()?)
}
