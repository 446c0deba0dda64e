//! The fast search, with a line on the terminal to show that it is still working.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use common::Exit;
use find_operations::{Operator, fast};

const GAVE_UP_STATUS: u8 = 3;

/// The line appears after a second, and is wiped at the end.
pub fn solve_fast(arr: &[i32], target: i32) -> Result<Option<Vec<Operator>>, Exit> {
    // Most searches end before their first report, and so never read the clock.
    let mut first_report = None;
    let mut line = String::new();
    let mut show_progress = |percent| {
        let waited = first_report.get_or_insert_with(Instant::now).elapsed();
        if waited.as_secs() >= 1 && io::stderr().is_terminal() {
            line = format!("searching: {percent}% of the allowed steps used");
            let _ = write!(io::stderr(), "\r{line}");
        }
    };

    let outcome = fast::solve(arr, target, &mut show_progress);

    if !line.is_empty() {
        let blanks = " ".repeat(line.len());
        let _ = write!(io::stderr(), "\r{blanks}\r");
    }
    match outcome {
        Ok(solution) => Ok(solution),
        Err(gave_up) => Err(Exit { status: GAVE_UP_STATUS, message: gave_up.to_string() }),
    }
}
