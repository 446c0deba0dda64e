//! Measures the time, memory and disk space that a running program uses.
//!
//! Most of it is read from Linux's `/proc`. Without that, only the clock and the files are seen.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How often a program is measured.
const INTERVAL: Duration = Duration::from_millis(100);

/// What the processes of one group have used, as of the last measurement.
pub struct Usage {
    group_id: u32,
    last_measured: Instant,
    /// The time that has passed on the clock.
    elapsed: Duration,
    /// Every thread that was ever seen, by its folder in `/proc`. One that has ended still counts.
    threads: BTreeMap<PathBuf, ThreadTimes>,
    /// The bytes of memory in use.
    pub memory: u64,
}

impl Usage {
    /// Starts the clock for a process group that has just been started.
    pub fn start(group_id: u32) -> Self {
        Self {
            group_id,
            last_measured: Instant::now(),
            elapsed: Duration::ZERO,
            threads: BTreeMap::new(),
            memory: 0,
        }
    }

    pub fn is_due_to_be_measured(&self) -> bool {
        self.last_measured.elapsed() >= INTERVAL
    }

    /// Brings the times and the memory up to date.
    pub fn measure(&mut self) {
        // A gap counts as two intervals at most, since Ctrl-Z may have paused us for hours.
        self.elapsed += self.last_measured.elapsed().min(2 * INTERVAL);
        self.last_measured = Instant::now();

        self.memory = 0;
        for process_folder in paths_in(Path::new("/proc")) {
            let Some(process) = read_process(&process_folder) else { continue };
            if process.group_id == self.group_id {
                self.memory += process.memory;
                self.measure_threads(&process_folder);
            }
        }
    }

    fn measure_threads(&mut self, process_folder: &Path) {
        for thread_folder in paths_in(&process_folder.join("task")) {
            if let Some(times) = read_thread_times(&thread_folder) {
                self.threads.insert(thread_folder, times);
            }
        }
    }

    /// Whether the program has used up its time. Waiting for a free core does not count, so that
    /// a busy machine fails nobody.
    pub fn has_taken_longer_than(&self, limit: Duration) -> bool {
        // Many endless threads keep each other waiting, so the waiting alone would excuse them
        // for ever. They are caught when together they have run for this many times the limit.
        const LIMITS_FOR_ALL_THREADS: u32 = 3;

        let waiting: Duration = self.threads.values().map(|thread| thread.waiting).sum();
        let running: Duration = self.threads.values().map(|thread| thread.running).sum();
        self.elapsed.saturating_sub(waiting) > limit || running > LIMITS_FOR_ALL_THREADS * limit
    }
}

struct Process {
    group_id: u32,
    /// In bytes.
    memory: u64,
}

/// Reads a folder such as `/proc/42`. Gives `None` if that is no process, or one that has ended.
fn read_process(process_folder: &Path) -> Option<Process> {
    // The file reads `42 (name) S 1 42 ...`. These are positions among the fields after the name.
    const GROUP_FIELD: usize = 2;
    const PAGES_IN_USE_FIELD: usize = 21;

    let stat = fs::read_to_string(process_folder.join("stat")).ok()?;
    let (_, after_name) = stat.rsplit_once(") ")?;
    let fields: Vec<&str> = after_name.split(' ').collect();

    let group_id = fields.get(GROUP_FIELD)?.parse().ok()?;
    let page_count: u64 = fields.get(PAGES_IN_USE_FIELD)?.parse().ok()?;
    Some(Process { group_id, memory: page_count * rustix::param::page_size() as u64 })
}

struct ThreadTimes {
    /// How long it has run on a core.
    running: Duration,
    /// How long it was ready to run, but no core was free.
    waiting: Duration,
}

/// Reads a thread's `schedstat`, which begins with the nanoseconds that it has run and waited.
fn read_thread_times(thread_folder: &Path) -> Option<ThreadTimes> {
    let schedstat = fs::read_to_string(thread_folder.join("schedstat")).ok()?;
    let mut fields = schedstat.split(' ');
    let running = Duration::from_nanos(fields.next()?.parse().ok()?);
    let waiting = Duration::from_nanos(fields.next()?.parse().ok()?);
    Some(ThreadTimes { running, waiting })
}

/// The bytes that a folder takes up, with the folders inside it.
pub fn folder_size(folder: &Path) -> u64 {
    // Every entry counts as at least one disk block, so that endless empty files add up too.
    const BLOCK_SIZE: u64 = 4096;

    let mut total = 0;
    for path in paths_in(folder) {
        let Ok(metadata) = path.symlink_metadata() else { continue };
        let size = if metadata.is_dir() { folder_size(&path) } else { metadata.len() };
        total += size.max(BLOCK_SIZE);
    }
    total
}

/// What can be read of a folder's entries. They come and go while the program runs.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}
