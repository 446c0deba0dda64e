//! The fast search, with a line on the terminal to show that it is still working.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use common::Exit;
use find_operations::{Operator, fast};

/// The line appears after a second, and is wiped at the end. Giving up is status 3.
pub fn solve_fast(arr: &[i32], target: i32) -> Result<Option<Vec<Operator>>, Exit> {
    let (mut since, mut line) = (None, String::new());
    let outcome = fast::solve(arr, target, &mut |percent| {
        let waited = since.get_or_insert_with(Instant::now).elapsed();
        if waited.as_secs() >= 1 && io::stderr().is_terminal() {
            line = format!("searching: {percent}% of the allowed steps used");
            let _ = write!(io::stderr(), "\r{line}");
        }
    });
    if !line.is_empty() {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(line.len()));
    }
    outcome.map_err(|gave_up| Exit { status: 3, message: gave_up.to_string() })
}
