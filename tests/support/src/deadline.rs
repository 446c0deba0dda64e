//! Makes a test that would hang fail instead.

use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Far more than an ordinary run needs, even on a busy machine.
pub const ALLOWED: Duration = Duration::from_secs(300);

/// The status with which Rust's test programs end when a test has failed.
const FAILED_TEST_STATUS: i32 = 101;

/// Unless this is dropped in time, it names the test and ends the whole test program.
///
/// Nothing gentler would do: the test may be stuck in any read, write or wait.
pub struct Deadline {
    /// Nothing is ever sent. Dropping this closes the channel, which wakes the waiting thread.
    _sender: Sender<()>,
}

impl Deadline {
    /// Starts the clock. If time runs out, the process with the id `child` is ended too.
    pub fn start(child: Option<u32>) -> Self {
        Self::after(ALLOWED, child)
    }

    pub(crate) fn after(allowed: Duration, child: Option<u32>) -> Self {
        let test_name = thread::current().name().unwrap_or("a test").to_owned();
        let (sender, receiver) = mpsc::channel();

        thread::spawn(move || {
            if receiver.recv_timeout(allowed) == Err(RecvTimeoutError::Timeout) {
                end_the_test_program(&test_name, allowed, child);
            }
        });
        Self { _sender: sender }
    }
}

fn end_the_test_program(test_name: &str, allowed: Duration, child: Option<u32>) {
    // The test harness would hold back what `eprintln!` writes.
    let _ = writeln!(io::stderr(), "{test_name} FAILED: still waiting after {allowed:?}");

    if let Some(id) = child {
        let _ = Command::new("sh").arg("-c").arg(format!("kill -9 {id}")).status();
    }
    process::exit(FAILED_TEST_STATUS);
}
