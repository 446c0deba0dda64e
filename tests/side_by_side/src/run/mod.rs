//! Running other people's programs. Nothing here knows the rules.

mod crash;
pub mod process;
mod shell;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

pub use process::Trouble;

/// A new folder, removed when dropped.
pub fn scratch() -> Result<TempDir> {
    tempfile::Builder::new()
        .prefix("side_by_side.")
        .tempdir()
        .context("cannot make a scratch folder")
}

pub enum Launch {
    Shell(String),
    Binary(PathBuf),
    /// A binary whose harness leaves the output in the file `answer`.
    Harnessed(PathBuf),
}

/// What one run of a subject gave.
pub struct Run {
    pub output: String,
    pub errors: String,
    pub status: i32,
    pub trouble: Option<Trouble>,
}

impl Run {
    /// Whether it had to be stopped.
    pub fn overran(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Time | Trouble::Output | Trouble::Memory))
    }
}

/// A program that is being judged, in a scratch folder of its own.
pub struct Subject {
    folder: TempDir,
    launch: Launch,
    time_limit: Duration,
    /// How many runs had to be stopped. Each costs time, so judges keep it low.
    pub overruns: usize,
    pub arguments: Vec<String>,
    pub environment: Vec<(&'static str, String)>,
}

impl Subject {
    pub fn new(folder: TempDir, launch: Launch, time_limit: Duration) -> Self {
        let (arguments, environment) = Default::default();
        Self { folder, launch, time_limit, overruns: 0, arguments, environment }
    }

    /// A shell command, written as if it ran in the current folder.
    pub fn command(line: &str, time_limit: Duration) -> Result<Self> {
        Ok(Self::new(scratch()?, Launch::Shell(shell::with_full_paths(line)), time_limit))
    }

    pub fn run(&mut self, input: &str) -> Result<Run> {
        self.run_with(input, "symbolize=0")
    }

    /// Repeats a crash to learn its line, which is too slow to do on every run.
    pub fn locate(&mut self, trouble: &mut Option<Trouble>, input: &str) -> Result<()> {
        if let Some(Trouble::Crash(how)) = trouble {
            if let Some(Trouble::Crash(located)) = self.run_with(input, "symbolize=1")?.trouble {
                *how = located;
            }
        }
        Ok(())
    }

    fn run_with(&mut self, input: &str, symbolize: &str) -> Result<Run> {
        let mut command = match &self.launch {
            Launch::Shell(line) => shell::command(line, &self.arguments),
            Launch::Binary(path) | Launch::Harnessed(path) => {
                let mut command = Command::new(path);
                command.args(&self.arguments);
                command
            }
        };
        let megabytes = process::MOST_MEMORY >> 20;
        command.current_dir(&self.folder).envs(self.environment.clone());
        command.env("UBSAN_OPTIONS", "color=never").env(
            "ASAN_OPTIONS",
            format!("color=never:detect_leaks=0:{symbolize}:max_allocation_size_mb={megabytes}"),
        );

        let answer = self.folder.path().join("answer");
        let _ = fs::remove_file(&answer);
        // A program that has hung once gets less of the benefit of the doubt.
        let time_limit = if self.overruns == 0 { self.time_limit } else { self.time_limit / 4 };
        let mut run = process::run(&mut command, input, time_limit)?;

        match &self.launch {
            Launch::Shell(_) if matches!(run.status, 126 | 127) => {
                bail!("cannot start the command: {}", run.errors.trim());
            }
            Launch::Harnessed(_) => {
                run.output = String::from_utf8_lossy(&fs::read(answer).unwrap_or_default()).into();
            }
            _ => {}
        }
        self.overruns += usize::from(run.overran());
        Ok(run)
    }
}
