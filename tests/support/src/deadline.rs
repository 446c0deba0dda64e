//! Makes a test that would hang fail instead.

use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Far more than an ordinary run needs, even on a busy machine.
pub const ALLOWED: Duration = Duration::from_secs(300);

/// Unless this is dropped in time, it names the test and ends the whole test program.
///
/// Nothing gentler would do: the test may be stuck in any read, write or wait.
pub struct Deadline {
    _alive: Sender<()>,
}

impl Deadline {
    /// Starts the clock. The process `child`, if given, is ended too.
    pub fn start(child: Option<u32>) -> Self {
        Self::after(ALLOWED, child)
    }

    pub(crate) fn after(allowed: Duration, child: Option<u32>) -> Self {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        let (alive, dropped) = mpsc::channel();
        thread::spawn(move || {
            if dropped.recv_timeout(allowed) == Err(RecvTimeoutError::Timeout) {
                // The test harness would hold back what `eprintln!` writes.
                let _ = writeln!(io::stderr(), "{test} FAILED: still waiting after {allowed:?}");
                if let Some(id) = child {
                    let _ = Command::new("sh").arg("-c").arg(format!("kill -9 {id}")).status();
                }
                process::exit(101);
            }
        });
        Self { _alive: alive }
    }
}
