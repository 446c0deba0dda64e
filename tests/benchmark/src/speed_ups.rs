//! Times the Rust's speed-ups, which have no C to race against.

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::puzzles::{PUZZLE_KINDS, Puzzle, PuzzleKind};
use crate::race::{Runner, race};
use crate::stopwatch::{Effort, Lap, Laps, Stopwatch};
use crate::table;
use crate::workloads::Problem;

/// The exit status of `find_operations` when the fast search has used up its budget.
const GAVE_UP: i32 = 3;

/// Prints the table for this problem's speed-up, if it has one.
pub fn print_table(problem: &Problem, stopwatch: &Stopwatch) -> Result<()> {
    match problem.name {
        "die_tipping" => print_look_up_tables(problem, stopwatch),
        "find_operations" => print_fast_search(stopwatch),
        _ => Ok(()),
    }
}

/// Races Die Tipping as it is, where each move calls `step`, against the version with tables.
fn print_look_up_tables(problem: &Problem, stopwatch: &Stopwatch) -> Result<()> {
    table::print_blank_line()?;
    table::print_heading("Input", "step ms | Tables ms | step ÷ tables | step MiB | Tables MiB")?;

    let [sample, usual_size, _] = &problem.workloads;
    let workload = match stopwatch.effort {
        Effort::Full => usual_size,
        Effort::Quick => sample,
    };
    let input = (workload.make_input)();

    let with_step = Runner { program: stopwatch.rust_binary(problem.name), arguments: &[] };
    let with_tables = Runner { program: stopwatch.rust_binary("examples/tables"), arguments: &[] };
    let figures = race(&with_step, &with_tables, &input, stopwatch)?;
    table::print_row(&format!("{} | {figures}", workload.label))
}

fn print_fast_search(stopwatch: &Stopwatch) -> Result<()> {
    table::print_blank_line()?;
    table::print_heading("Numbers", "Solved | No solution | Gave up | Median ms | Worst ms | MiB")?;

    let kind_count = stopwatch.effort.limit(PUZZLE_KINDS.len());
    for kind in &PUZZLE_KINDS[..kind_count] {
        print_fast_search_row(kind, stopwatch)?;
    }
    Ok(())
}

/// Draws puzzles of one kind, and runs the search once on each.
fn print_fast_search_row(kind: &PuzzleKind, stopwatch: &Stopwatch) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut laps = Laps::default();
    let mut solved_count = 0;
    let mut no_solution_count = 0;
    let mut gave_up_count = 0;

    for _ in 0..stopwatch.effort.limit(kind.puzzle_count) {
        let puzzle = (kind.draw)(&mut rng);
        let lap = time_search(&puzzle, stopwatch)?;
        laps.record(&lap);

        if lap.status == GAVE_UP {
            gave_up_count += 1;
        } else if lap.output.trim().is_empty() {
            no_solution_count += 1;
        } else {
            solved_count += 1;
        }
    }

    let counts = format!("{solved_count} | {no_solution_count} | {gave_up_count}");
    let median = laps.median_milliseconds();
    let worst = laps.worst_milliseconds();
    let peak = laps.peak_mebibytes();
    table::print_row(&format!("{} | {counts} | {median:.1} | {worst:.1} | {peak:.0}", kind.label))
}

/// Runs the search on one puzzle. A solution that it prints is worked out again to check it.
fn time_search(puzzle: &Puzzle, stopwatch: &Stopwatch) -> Result<Lap> {
    let program = stopwatch.rust_binary("find_operations");
    let no_arguments: &[&str] = &[];
    let lap = stopwatch.time(&program, no_arguments, &puzzle.input())?;

    let operators = lap.output.trim();
    let has_ended_well = lap.status == 0 || lap.status == GAVE_UP;
    let has_wrong_solution = !operators.is_empty() && !puzzle.is_solved_by(operators);
    ensure!(has_ended_well && !has_wrong_solution, "a wrong answer to {}", puzzle.input());
    Ok(lap)
}
