//! Times the checker on one right file, as a student waits for it at each save.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::stopwatch::{Laps, Stopwatch, workspace};
use crate::table;
use crate::workloads::Problem;

/// The two builds that the checker cannot do without. `$1` is the source.
const TWO_COMPILES: &str = r#"for flag in -w -fsanitize=address,undefined; do
    ${CC:-cc} -g $flag "$1" -o "$1.out" || exit
done"#;

const RUNS_FOR_C: usize = 9;
/// Python and Java take seconds for each run, so they get fewer.
const RUNS_FOR_OTHER_LANGUAGES: usize = 5;
const FILES_IN_A_CLASS: usize = 20;

pub fn print_tables(problems: &[&Problem], stopwatch: &Stopwatch) -> Result<()> {
    print_our_c(problems, stopwatch)?;
    if problems.iter().any(|problem| problem.name == "dice_map") {
        print_other_languages(stopwatch)?;
    }
    Ok(())
}

fn print_our_c(problems: &[&Problem], stopwatch: &Stopwatch) -> Result<()> {
    table::print_blank_line()?;
    table::print_heading("Our C", "Its two compiles ms | 1 file ms | ÷ compiles | 20 files ms")?;

    for problem in problems {
        let name = problem.name;
        let file = stopwatch.c_source(name);
        let class = vec![file.as_path(); stopwatch.effort.limit(FILES_IN_A_CLASS)];

        let compile_time = time_two_compiles(&file, stopwatch)?;
        let file_time = time_checker(name, &[&file], RUNS_FOR_C, stopwatch)?;
        let class_time = time_checker(name, &class, 1, stopwatch)?;

        let ratio = file_time / compile_time;
        let figures = format!("{compile_time:.0} | {file_time:.0} | {ratio:.1} | {class_time:.0}");
        table::print_row(&format!("{name} | {figures}"))?;
    }
    Ok(())
}

fn print_other_languages(stopwatch: &Stopwatch) -> Result<()> {
    table::print_blank_line()?;
    table::print_heading("A right dice_map in", "1 file ms")?;

    for (language, extension) in [("Python", "py"), ("Java", "java")] {
        let file = workspace().join("tests/solutions/dice_map/plain").with_extension(extension);
        let figure = match time_checker("dice_map", &[&file], RUNS_FOR_OTHER_LANGUAGES, stopwatch) {
            Ok(milliseconds) => format!("{milliseconds:.0}"),
            Err(_) => "does not run here".to_owned(),
        };
        table::print_row(&format!("{language} | {figure}"))?;
    }
    Ok(())
}

fn time_two_compiles(file: &Path, stopwatch: &Stopwatch) -> Result<f64> {
    let arguments = ["-c".as_ref(), TWO_COMPILES.as_ref(), "sh".as_ref(), file.as_os_str()];
    median_milliseconds(Path::new("/bin/sh"), &arguments, RUNS_FOR_C, stopwatch)
}

fn time_checker(
    problem: &str,
    files: &[&Path],
    run_count: usize,
    stopwatch: &Stopwatch,
) -> Result<f64> {
    let mut arguments = vec![OsStr::new(problem)];
    for file in files {
        arguments.push(file.as_os_str());
    }
    median_milliseconds(&stopwatch.rust_binary("side_by_side"), &arguments, run_count, stopwatch)
}

/// The median time of `run_count` runs with no input. Every run must succeed.
fn median_milliseconds(
    program: &Path,
    arguments: &[&OsStr],
    run_count: usize,
    stopwatch: &Stopwatch,
) -> Result<f64> {
    let mut laps = Laps::default();
    for _ in 0..stopwatch.effort.limit(run_count) {
        let lap = stopwatch.time(program, arguments, "")?;
        ensure!(lap.status == 0, "{program:?} fails on {arguments:?}");
        laps.record(&lap);
    }
    Ok(laps.median_milliseconds())
}
