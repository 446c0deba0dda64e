//! Runs one process, with limits on its time, output, memory and files.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process_group};

use super::signals;

pub const MOST_OUTPUT: u64 = 8 << 20;
pub const MOST_MEMORY: u64 = 512 << 20;
pub const MOST_FILES: u64 = 64 << 20;
/// How often the costly checks are made.
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub memory: u64,
    /// The folder whose files may not pass [`MOST_FILES`].
    pub folder: Option<&'a Path>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time,
    Output,
    Memory,
    Files,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Status(i32),
    Signal(i32),
    Limit(Limit),
    Enough,
}

pub struct Ended {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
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

/// Runs a tool, such as a compiler, within generous limits.
pub fn run_tool(command: &mut Command) -> Result<Ended> {
    let limits = Limits { time: Duration::from_secs(120), memory: 4 * MOST_MEMORY, folder: None };
    run_until(command.env("LC_ALL", "C.UTF-8"), "", limits, &|_| false)
}

pub fn run_until(
    command: &mut Command,
    input: &str,
    limits: Limits,
    is_enough: &dyn Fn(&str) -> bool,
) -> Result<Ended> {
    // Files, unlike pipes, cannot block, and their size is easy to watch.
    let new_file = || tempfile::tempfile().context("cannot make a scratch file");
    let (output, errors) = (new_file()?, new_file()?);
    command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let mut group = Group(command.process_group(0).spawn()?);
    let (stdin, input) = (group.0.stdin.take(), input.to_owned());
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));

    let (mut tick, mut spent, mut pause) = (Instant::now(), Duration::ZERO, TICK / 1000);
    let ending = loop {
        let status = group.0.try_wait()?;
        signals::check()?;
        if output.metadata()?.len() + errors.metadata()?.len() > MOST_OUTPUT {
            break Ending::Limit(Limit::Output);
        } else if let Some(status) = status {
            break status
                .code()
                .map_or(Ending::Signal(status.signal().unwrap_or(0)), Ending::Status);
        } else if tick.elapsed() >= TICK {
            // After Ctrl-Z a tick can be hours long, and none of that is the program's doing.
            spent += tick.elapsed().min(2 * TICK);
            tick = Instant::now();
            let Usage { memory, waited } = usage_of(&group);
            if spent.saturating_sub(waited) > limits.time || spent > 10 * limits.time {
                break Ending::Limit(Limit::Time);
            } else if memory > limits.memory {
                break Ending::Limit(Limit::Memory);
            } else if limits.folder.is_some_and(|folder| size_of(folder) > MOST_FILES) {
                break Ending::Limit(Limit::Files);
            } else if is_enough(&read_back(&output)?) {
                break Ending::Enough;
            }
        }
        thread::sleep(pause);
        pause = (pause + pause / 16).min(TICK / 20);
    };
    drop(group);
    Ok(Ended { ending, output: read_back(&output)?, errors: read_back(&errors)? })
}

/// Reads a file without moving the place at which the program writes.
fn read_back(file: &File) -> Result<String> {
    let mut bytes = vec![0; file.metadata()?.len().min(MOST_OUTPUT) as usize];
    let length = file.read_at(&mut bytes, 0)?;
    Ok(String::from_utf8_lossy(&bytes[..length]).into())
}

fn size_of(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries.filter_map(|entry| {
        let details = entry.metadata().ok()?;
        Some(if details.is_dir() { size_of(&entry.path()) } else { details.len() }.max(4096))
    });
    sizes.sum()
}

#[derive(Default)]
struct Usage {
    memory: u64,
    /// Time spent waiting for a free core, which a busy machine must not charge to the program.
    waited: Duration,
}

/// What the group has used, or nothing on a system without `/proc`.
fn usage_of(group: &Group) -> Usage {
    let member = |process: PathBuf| {
        let stat = fs::read_to_string(process.join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        fields.get(2).filter(|its_group| its_group.parse() == Ok(group.0.id()))?;
        let pages: u64 = fields.get(21)?.parse().ok()?;
        let times = fs::read_to_string(process.join("schedstat")).unwrap_or_default();
        let waited = times.split(' ').nth(1).and_then(|nanos| nanos.parse().ok()).unwrap_or(0);
        Some((pages * rustix::param::page_size() as u64, Duration::from_nanos(waited)))
    };
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let members = processes.filter_map(|process| member(process.path()));
    members.fold(Usage::default(), |sum, (memory, waited)| Usage {
        memory: sum.memory + memory,
        waited: sum.waited.max(waited),
    })
}
