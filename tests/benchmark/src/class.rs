//! Times the marking of a whole class, and watches the checker's own memory.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::stopwatch::Stopwatch;
use crate::table;
use crate::workloads::Problem;

const TIME_BETWEEN_LOOKS_AT_MEMORY: Duration = Duration::from_millis(20);

/// The two ways to have a class marked.
#[derive(Clone, Copy)]
enum Marking {
    /// Every file is an argument, and the checker prints a mark sheet.
    Sheet,
    /// The checker reads a course's download, and writes a folder of marks and feedback.
    Download,
}

impl Marking {
    fn label(self) -> &'static str {
        match self {
            Self::Sheet => "--csv",
            Self::Download => "--class --out",
        }
    }
}

pub fn print_table(problem: &Problem, stopwatch: &Stopwatch) -> Result<()> {
    table::print_blank_line()?;
    table::print_heading(&format!("A class of {}", problem.name), "Students | ms a file | MiB")?;

    let classes = [(Marking::Sheet, 20), (Marking::Download, 20), (Marking::Download, 200)];
    for (marking, full_size) in classes {
        let student_count = stopwatch.effort.limit(full_size);
        let mut command = set_up_class(problem, marking, student_count, stopwatch)?;

        // The stopwatch is not used here, since its peak of memory would count the compilers too.
        let start = Instant::now();
        let mut checker = command.spawn()?;
        let mebibytes = watch_memory_until_the_end(&mut checker)?;
        ensure!(checker.wait()?.success(), "our C version fails the checker");
        let time_per_file = start.elapsed().as_millis() / student_count as u128;

        let label = marking.label();
        table::print_row(&format!(
            "`{label}` | {student_count} | {time_per_file} | {mebibytes:.1}"
        ))?;
    }
    Ok(())
}

/// Makes a fresh folder in which every student has handed in our C version, and returns the
/// command that marks them all.
fn set_up_class(
    problem: &Problem,
    marking: Marking,
    student_count: usize,
    stopwatch: &Stopwatch,
) -> Result<Command> {
    let folder = stopwatch.scratch_folder.join("class");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("download"))?;

    let mut files = Vec::new();
    for id in 0..student_count {
        let file = format!("download/student_{id}_1_{}", problem.c_file);
        fs::copy(stopwatch.c_source(problem.name), folder.join(&file))?;
        files.push(file);
    }

    let mut command = Command::new(stopwatch.rust_binary("side_by_side"));
    command.arg(problem.name).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
    match marking {
        Marking::Sheet => command.args(files).arg("--csv"),
        Marking::Download => command.args(["--class", "download", "--out", "marks"]),
    };
    Ok(command)
}

/// Waits until the process has ended, and returns the last peak of memory that was seen, in MiB.
fn watch_memory_until_the_end(process: &mut Child) -> Result<f64> {
    let mut peak_kibibytes = 0.0;
    while process.try_wait()?.is_none() {
        if let Some(kibibytes) = read_peak_kibibytes(process.id()) {
            peak_kibibytes = kibibytes;
        }
        thread::sleep(TIME_BETWEEN_LOOKS_AT_MEMORY);
    }
    Ok(peak_kibibytes / 1024.0)
}

/// The most memory that a process has used so far. Linux gives it as `VmHWM:    5736 kB`.
fn read_peak_kibibytes(process_id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process_id}/status")).ok()?;
    let (_, after_label) = status.split_once("VmHWM:")?;
    after_label.split_whitespace().next()?.parse().ok()
}
