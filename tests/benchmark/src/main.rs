//! The tables of `docs/performance.md`. `side_by_side --bench` starts this.
//!
//! Arguments: `[PROBLEM] [--quick]`

mod checker;
mod class;
mod speed_ups;
mod stopwatch;
mod workloads;

use std::env;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;

use self::stopwatch::{Lap, Stopwatch};
use self::workloads::{PROBLEMS, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Full,
    /// One of everything, unoptimised. It shows that the benchmark runs, and measures nothing.
    Quick,
}

impl Effort {
    fn at_most(self, count: usize) -> usize {
        if self == Self::Full { count } else { 1 }
    }
}

fn main() -> Result<()> {
    let (quick, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|word| word == "--quick");
    let is_named =
        |problem: &&Problem| names.is_empty() || names.iter().any(|name| name == problem.name);
    let problems = PROBLEMS.iter().filter(is_named).collect_vec();
    ensure!(!problems.is_empty(), "the benchmark has no inputs for {}", names.join(" "));
    let effort = if quick.is_empty() { Effort::Full } else { Effort::Quick };
    run(&problems, effort, &mut io::stdout())
}

fn run(problems: &[&Problem], effort: Effort, out: &mut impl Write) -> Result<()> {
    let watch = Stopwatch::build(effort)?;
    heading("Program | Input | C ms | Rust ms | C ÷ Rust | C MiB | Rust MiB", 2, out)?;
    for &&Problem { name, arguments, races, .. } in problems {
        for (label, input) in races.iter().take(effort.at_most(races.len())) {
            let figures = race(
                &watch,
                [(&watch.c(name), arguments), (&watch.rust(name), arguments)],
                &input(),
            )?;
            row(&format!("{name} | {label} | {figures}"), out)?;
        }
    }
    for problem in problems {
        speed_ups::run(problem, &watch, out)?;
    }

    checker::run(problems, &watch, out)?;
    class::run(problems[0], &watch, out)
}

/// Runs two programs in turn, checks that they agree, and gives the cells of their row.
fn race(watch: &Stopwatch, sides: [(&Path, &[&str]); 2], input: &str) -> Result<String> {
    let (mut laps, mut spent) = ([Vec::new(), Vec::new()], 0.0);
    while laps[0].len() < watch.effort.at_most(5)
        || (spent < 3000.0 && laps[0].len() < watch.effort.at_most(201))
    {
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
