//! Runs any command to its end.

use std::io::{self, Read};
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::Duration;

use crate::deadline::{ALLOWED, Deadline};

/// How a program ended, and what it printed.
#[derive(Debug, PartialEq)]
pub struct Run {
    /// The exit status, or `None` after a signal.
    pub status: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Run {
    /// Runs `command` on `input`, which may be endless. The run has a [`Deadline`].
    pub fn of(command: &mut Command, input: impl Read + Send) -> Self {
        Self::within(ALLOWED, command, input)
    }

    /// The same as [`Run::of`] with another deadline, for a run that takes minutes.
    pub fn within(allowed: Duration, command: &mut Command, mut input: impl Read + Send) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _deadline = Deadline::after(allowed, Some(child.id()));

        // One thread writes the input while this one reads the output. Otherwise both pipes
        // could fill up, and the test and the program would wait for each other.
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || io::copy(&mut input, &mut stdin));
            child.wait_with_output().unwrap()
        });
        Self::from_output(output)
    }

    pub(crate) fn from_output(output: Output) -> Self {
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
