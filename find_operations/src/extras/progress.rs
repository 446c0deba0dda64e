//! A line on the terminal that shows a long search to be alive.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Appears after a second, and wipes itself when dropped.
#[derive(Default)]
pub struct Progress {
    first_report: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn report(&mut self, percent: usize) {
        let since = *self.first_report.get_or_insert_with(Instant::now);
        if since.elapsed() >= Duration::from_secs(1) && io::stderr().is_terminal() {
            let line = format!("searching: {percent}% of the budget used");
            let _ = write!(io::stderr(), "\r{line}");
            self.width = line.len();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
        }
    }
}
