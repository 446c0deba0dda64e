//! Runs one process, and stops it when it passes a limit on its time, output, memory or files.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process_group};

use super::usage::{Usage, folder_size};
use super::{Call, signals};

/// The bytes in a mebibyte.
pub const MIB: u64 = 1024 * 1024;
/// How many bytes a process may print, on both streams together.
pub const MOST_OUTPUT: u64 = 8 * MIB;
/// How many bytes of memory a student's program may use.
pub const MOST_MEMORY: u64 = 512 * MIB;
/// How many bytes of files a student's program may write.
pub const MOST_FILE_BYTES: u64 = 64 * MIB;
/// How many bytes are read of an output that has not ended. Its start tells all there is to know.
const START_OF_OUTPUT: u64 = 128 * 1024;

/// Most runs end within milliseconds, so the pause between two looks at one is short at first.
const FIRST_PAUSE: Duration = Duration::from_micros(100);
const PAUSE_GROWTH_DIVISOR: u32 = 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// What one process may use.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// The folder whose files may not pass [`MOST_FILE_BYTES`]. With `None`, files are not limited.
    pub size_limited_folder: Option<&'a Path>,
}

/// Which limit a process has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time,
    Output,
    Memory,
    Files,
}

/// How a process came to its end.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// It ended by itself, with this exit status.
    Status(i32),
    /// This signal ended it, as in a crash.
    Signal(i32),
    /// We stopped it at this limit.
    Limit(Limit),
    /// We stopped it because it had printed all that the caller needs.
    PrintedEnough,
}

impl Ending {
    /// Whether it was we who ended the process.
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::Limit(_) | Self::PrintedEnough)
    }
}

impl From<ExitStatus> for Ending {
    fn from(exit: ExitStatus) -> Self {
        match exit.code() {
            Some(status) => Self::Status(status),
            // A process that has ended without a status always has a signal, so the 0 is not used.
            None => Self::Signal(exit.signal().unwrap_or(0)),
        }
    }
}

/// A process that has ended, with what it printed on standard output and on standard error.
pub struct Ended {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// Runs a tool, such as a compiler, with no input and within generous limits.
pub fn run_tool(command: &mut Command) -> Result<Ended> {
    const TOOL_LIMITS: Limits = Limits {
        time: Duration::from_secs(120),
        memory: 4 * MOST_MEMORY,
        size_limited_folder: None,
    };
    run_until(command, &Call::default(), TOOL_LIMITS, &|_| false)
}

/// Runs `command` on the input of `call`, until it ends, or passes one of the `limits`, or
/// `has_printed_enough` is true of its output so far.
pub fn run_until(
    command: &mut Command,
    call: &Call,
    limits: Limits,
    has_printed_enough: &dyn Fn(&str) -> bool,
) -> Result<Ended> {
    let streams = Streams::new()?;
    streams.connect(command, call)?;
    // In one fixed locale, messages and numbers look the same on every machine.
    command.env("LC_ALL", "C.UTF-8").env("LANG", "C.UTF-8").env_remove("LANGUAGE");

    let mut group = ProcessGroup::start(command)?;
    #[cfg(target_os = "linux")]
    if limits.size_limited_folder.is_some() {
        group.limit_file_size();
    }
    group.send_input(call.input.clone());

    let ending = wait_for_ending(&mut group, &streams, limits, has_printed_enough)?;
    drop(group); // This kills whatever is still running.

    // A process that we had to stop may have printed without end, so only the start is read.
    let most_bytes = if ending.was_stopped() { START_OF_OUTPUT } else { MOST_OUTPUT };
    let output = read_start(&streams.output, most_bytes)?;
    let errors = read_start(&streams.errors, most_bytes)?;
    Ok(Ended { ending, output, errors })
}

/// Looks at a running process again and again, until it has ended or should be stopped.
fn wait_for_ending(
    group: &mut ProcessGroup,
    streams: &Streams,
    limits: Limits,
    has_printed_enough: &dyn Fn(&str) -> bool,
) -> Result<Ending> {
    let mut usage = Usage::start(group.leader.id());
    let mut pause = FIRST_PAUSE;

    loop {
        let exit = group.leader.try_wait()?;
        signals::check()?; // This fails if the user has pressed Ctrl-C.

        // Too much output counts even if the process has ended since the last look.
        if streams.total_size()? > MOST_OUTPUT {
            return Ok(Ending::Limit(Limit::Output));
        }
        if let Some(exit) = exit {
            return Ok(Ending::from(exit));
        }

        // The other checks are costly, so they are made less often.
        if usage.is_due_to_be_measured() {
            usage.measure();
            if let Some(limit) = find_passed_limit(&usage, limits) {
                return Ok(Ending::Limit(limit));
            }
            if has_printed_enough(&read_start(&streams.output, START_OF_OUTPUT)?) {
                return Ok(Ending::PrintedEnough);
            }
        }

        thread::sleep(pause);
        // A run that has lasted long is looked at less often.
        pause = LONGEST_PAUSE.min(pause + pause / PAUSE_GROWTH_DIVISOR);
    }
}

/// The limit on time, memory or files that a process has passed, if any.
fn find_passed_limit(usage: &Usage, limits: Limits) -> Option<Limit> {
    if usage.has_taken_longer_than(limits.time) {
        return Some(Limit::Time);
    }
    if usage.memory > limits.memory {
        return Some(Limit::Memory);
    }
    if limits.size_limited_folder.is_some_and(|folder| folder_size(folder) > MOST_FILE_BYTES) {
        return Some(Limit::Files);
    }
    None
}

/// A process, together with all those that it starts. They are killed when this is dropped.
struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    fn start(command: &mut Command) -> Result<Self> {
        // The 0 asks for a new group, whose id is that of the new process.
        let leader = command.process_group(0).spawn()?;
        Ok(Self { leader })
    }

    /// Has the system refuse any one file above [`MOST_FILE_BYTES`]. A fast disk could take far
    /// more than that between two of our own measurements.
    #[cfg(target_os = "linux")]
    fn limit_file_size(&self) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let most_bytes = Rlimit { current: Some(MOST_FILE_BYTES), maximum: Some(MOST_FILE_BYTES) };
        let _ = prlimit(Some(Pid::from_child(&self.leader)), Resource::Fsize, most_bytes);
    }

    /// Writes the input on another thread, since writing blocks while the process does not read.
    fn send_input(&mut self, input: String) {
        let Some(mut stdin) = self.leader.stdin.take() else { return };
        thread::spawn(move || {
            // This fails if the process ends before it has read everything, which it may do.
            let _ = stdin.write_all(input.as_bytes());
        });
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill(); // The leader may have moved to another group.
        let _ = self.leader.wait();
    }
}

/// The files that take what a process prints. Unlike a pipe, a file never blocks its writer, and
/// its size is easy to watch.
struct Streams {
    output: File,
    errors: File,
}

impl Streams {
    fn new() -> Result<Self> {
        let output = tempfile::tempfile().context("cannot make a scratch file")?;
        let errors = tempfile::tempfile().context("cannot make a scratch file")?;
        Ok(Self { output, errors })
    }

    /// Makes `command` print into these files, and read from a pipe.
    fn connect(&self, command: &mut Command, call: &Call) -> Result<()> {
        // In a run that is shown to a person, both streams are mixed, as on a terminal.
        let file_for_errors = if call.is_to_show { &self.output } else { &self.errors };
        command.stdin(Stdio::piped());
        command.stdout(self.output.try_clone()?);
        command.stderr(file_for_errors.try_clone()?);
        Ok(())
    }

    fn total_size(&self) -> Result<u64> {
        Ok(self.output.metadata()?.len() + self.errors.metadata()?.len())
    }
}

/// Reads the start of a file as text, without moving the position at which the process writes.
fn read_start(file: &File, most_bytes: u64) -> Result<String> {
    let wanted_length = file.metadata()?.len().min(most_bytes);
    let mut bytes = vec![0; wanted_length as usize];
    let length = file.read_at(&mut bytes, 0)?;
    Ok(String::from_utf8_lossy(&bytes[..length]).into_owned())
}
