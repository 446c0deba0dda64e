//! Runs one process, with limits on its time, output and memory.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use common::Exit;
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::{Run, crash};

const MOST_OUTPUT: u64 = 8 << 20;
pub const MOST_MEMORY: usize = 512 << 20;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C is an error from [`run`], so that everything gets cleaned up.
pub fn catch_interrupts() -> Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Why a program did not come to an ordinary end.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Crash(String),
    Time,
    Output,
    Memory,
}

impl Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crash(how) => write!(f, "It crashed: {how}"),
            Self::Time => write!(f, "It did not end within the time limit."),
            Self::Output => write!(f, "It printed more than {} MiB of output.", MOST_OUTPUT >> 20),
            Self::Memory => write!(f, "It used more than {} MiB of memory.", MOST_MEMORY >> 20),
        }
    }
}

/// A child that leads its own process group. The whole group ends with it.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill(); // in case it has left the group
        let _ = self.0.wait();
    }
}

pub fn run(command: &mut Command, input: &str, time_limit: Duration) -> Result<Run> {
    // Files, unlike pipes, cannot block, and their size is easy to watch.
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let started = Instant::now();
    let child = command.process_group(0).spawn();
    let mut group =
        Group(child.with_context(|| format!("cannot start {:?}", command.get_program()))?);
    let (stdin, input) = (group.0.stdin.take(), input.to_owned());
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));

    let ending = loop {
        let (ended, elapsed) = (group.0.try_wait()?, started.elapsed());
        if INTERRUPTED.load(Ordering::Relaxed) {
            bail!(Exit { status: 130, message: "interrupted".to_owned() });
        } else if output.metadata()?.len() + errors.metadata()?.len() > MOST_OUTPUT {
            break Err(Trouble::Output);
        } else if let Some(status) = ended {
            break Ok(status);
        } else if elapsed > time_limit {
            break Err(Trouble::Time);
        } else if elapsed.as_millis() > 50 && memory_of(&group) > MOST_MEMORY {
            break Err(Trouble::Memory);
        }
        thread::sleep((elapsed / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)));
    };
    drop(group);

    let (output, errors) = (read_back(output)?, read_back(errors)?);
    // A shell reports a signal as 128 plus its number, so do the same.
    let status = ending.as_ref().map_or(0, |s| s.code().unwrap_or(128 + s.signal().unwrap_or(0)));
    let trouble = ending.err().or_else(|| crash::describe(status, &errors).map(Trouble::Crash));
    Ok(Run { output, errors, status, trouble })
}

fn read_back(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The bytes that the group holds in memory, or 0 on a system without `/proc`.
fn memory_of(group: &Group) -> usize {
    let pages_in_group = |process: fs::DirEntry| -> Option<usize> {
        let stat = fs::read_to_string(process.path().join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let (its_group, pages) = (fields.get(2)?, fields.get(21)?);
        pages.parse().ok().filter(|_| its_group.parse() == Ok(group.0.id()))
    };
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(pages_in_group).sum::<usize>() * rustix::param::page_size()
}
