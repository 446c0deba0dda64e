//! Prints the tables of `docs/performance.md`. `side_by_side --bench` starts this.
//!
//! Arguments: `[PROBLEM] [--quick]`

mod checker;
mod class;
mod puzzles;
mod race;
mod speed_ups;
mod stopwatch;
mod table;
mod workloads;

use std::env;

use anyhow::{Result, ensure};

use crate::race::{Runner, race};
use crate::stopwatch::{Effort, Stopwatch};
use crate::workloads::{PROBLEMS, Problem};

fn main() -> Result<()> {
    let mut effort = Effort::Full;
    let mut names = Vec::new();
    for argument in env::args().skip(1) {
        if argument == "--quick" {
            effort = Effort::Quick;
        } else {
            names.push(argument);
        }
    }

    let mut problems = Vec::new();
    for problem in PROBLEMS {
        if names.is_empty() || names.iter().any(|name| name == problem.name) {
            problems.push(problem);
        }
    }
    ensure!(!problems.is_empty(), "the benchmark has no inputs for {}", names.join(" "));

    print_tables(&problems, &Stopwatch::build(effort)?)
}

fn print_tables(problems: &[&Problem], stopwatch: &Stopwatch) -> Result<()> {
    print_c_against_rust(problems, stopwatch)?;
    for problem in problems {
        speed_ups::print_table(problem, stopwatch)?;
    }
    checker::print_tables(problems, stopwatch)?;
    class::print_table(problems[0], stopwatch)
}

fn print_c_against_rust(problems: &[&Problem], stopwatch: &Stopwatch) -> Result<()> {
    table::print_heading("Program | Input", "C ms | Rust ms | C ÷ Rust | C MiB | Rust MiB")?;

    for problem in problems {
        let c = Runner { program: stopwatch.c_binary(problem.name), arguments: problem.arguments };
        let rust =
            Runner { program: stopwatch.rust_binary(problem.name), arguments: problem.arguments };

        let workload_count = stopwatch.effort.limit(problem.workloads.len());
        for workload in &problem.workloads[..workload_count] {
            let input = (workload.make_input)();
            let figures = race(&c, &rust, &input, stopwatch)?;
            table::print_row(&format!("{} | {} | {figures}", problem.name, workload.label))?;
        }
    }
    Ok(())
}
