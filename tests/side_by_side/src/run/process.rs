//! Runs one process, with limits on its time, output, memory and files.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process_group};

use super::{Call, signals};

pub const MOST_OUTPUT: u64 = 8 << 20;
const START_OF_OUTPUT: u64 = 128 << 10;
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
    run_until(command, &Call::default(), limits, &|_| false)
}

pub fn run_until(
    command: &mut Command,
    call: &Call,
    limits: Limits,
    is_enough: &dyn Fn(&str) -> bool,
) -> Result<Ended> {
    // Files, unlike pipes, cannot block, and their size is easy to watch.
    let new_file = || tempfile::tempfile().context("cannot make a scratch file");
    let (output, errors) = (new_file()?, new_file()?);
    let error_stream = if call.is_to_show { &output } else { &errors }.try_clone()?;
    command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(error_stream);
    command.env("LC_ALL", "C.UTF-8").env("LANG", "C.UTF-8").env_remove("LANGUAGE");
    let mut group = Group(command.process_group(0).spawn()?);
    #[cfg(target_os = "linux")]
    if limits.folder.is_some() {
        use rustix::process::{Resource, Rlimit, prlimit};
        let most = Rlimit { current: Some(MOST_FILES), maximum: Some(MOST_FILES) };
        let _ = prlimit(Some(Pid::from_child(&group.0)), Resource::Fsize, most);
    }
    let (stdin, input) = (group.0.stdin.take(), call.input.clone());
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));

    let (mut tick, mut spent, mut pause) = (Instant::now(), Duration::ZERO, TICK / 1000);
    let mut threads = Threads::new();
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
            let memory = watch(&group, &mut threads);
            let [ran, waited] =
                [0, 1].map(|n| Duration::from_nanos(threads.values().map(|it| it[n]).sum()));
            // Threads that keep each other waiting are caught by the time that they ran.
            if spent.saturating_sub(waited) > limits.time || ran > 3 * limits.time {
                break Ending::Limit(Limit::Time);
            } else if memory > limits.memory {
                break Ending::Limit(Limit::Memory);
            } else if limits.folder.is_some_and(|folder| size_of(folder) > MOST_FILES) {
                break Ending::Limit(Limit::Files);
            } else if is_enough(&read_back(&output, START_OF_OUTPUT)?) {
                break Ending::Enough;
            }
        }
        thread::sleep(pause);
        pause = (pause + pause / 16).min(TICK / 20);
    };
    drop(group);
    // Of endless output, the start tells all there is to know.
    let most = if matches!(ending, Ending::Limit(_) | Ending::Enough) {
        START_OF_OUTPUT
    } else {
        MOST_OUTPUT
    };
    Ok(Ended { ending, output: read_back(&output, most)?, errors: read_back(&errors, most)? })
}

/// Reads a file without moving the place at which the program writes.
fn read_back(file: &File, most: u64) -> Result<String> {
    let mut bytes = vec![0; file.metadata()?.len().min(most) as usize];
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

/// For each thread that was ever seen, the nanoseconds that it ran, and that it waited for a
/// free core. A busy machine must not charge those to the program.
type Threads = BTreeMap<PathBuf, [u64; 2]>;

/// Brings `threads` up to date, and gives the group's memory. Without `/proc` it sees nothing.
fn watch(group: &Group, threads: &mut Threads) -> u64 {
    let inside =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let pages = inside(Path::new("/proc")).filter_map(|process| {
        let stat = fs::read_to_string(process.join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        fields.get(2).filter(|its_group| its_group.parse() == Ok(group.0.id()))?;
        threads.extend(inside(&process.join("task")).filter_map(|thread| {
            let times = fs::read_to_string(thread.join("schedstat")).ok()?;
            Some((thread, times.split(' ').flat_map(str::parse).next_array()?))
        }));
        fields.get(21)?.parse::<u64>().ok()
    });
    pages.sum::<u64>() * rustix::param::page_size() as u64
}
