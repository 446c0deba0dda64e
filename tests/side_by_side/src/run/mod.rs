//! Running other people's programs. Nothing here knows a problem.

pub mod crash;
pub mod parallel;
pub mod process;
pub mod signals;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use rustix::process::{Resource, Rlimit, setrlimit};
use tempfile::TempDir;

pub use crash::{Cause, Trouble};
use process::{Ending, Limit, Limits};

use crate::source::Source;

/// A new folder, removed when dropped.
pub fn scratch() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("side_by_side.").tempdir();
    folder.context("cannot make a scratch folder (is TMPDIR right?)")
}

/// Fails if the scratch folder is so full that a build or an output may have been cut short.
pub fn check_room() -> Result<()> {
    let written = fs::write(scratch()?.path().join("room"), vec![1; 8 << 20]);
    written.context("the scratch folder is full (set TMPDIR to another)")
}

/// Settings that every child inherits: no core dumps, and on Linux the same addresses each time,
/// so that even a stray read gives the same report twice. Where that is refused, we do without.
pub fn prepare() {
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    #[cfg(target_os = "linux")]
    {
        use nix::sys::personality::{Persona, get, set};
        let _ = get().and_then(|persona| set(persona | Persona::ADDR_NO_RANDOMIZE));
    }
}

/// All that one run is given.
#[derive(Clone, Default)]
pub struct Call {
    pub input: String,
    pub arguments: Vec<String>,
    pub environment: Vec<(&'static str, String)>,
    /// What to give `--input` to get this run again, if that is possible.
    pub repeat: Option<String>,
    /// Whether all that it prints, on either stream, is to be its output.
    pub is_to_show: bool,
}

/// The one record of a run: all that it was given, and all that it gave.
#[derive(Clone, Default)]
pub struct Run {
    pub call: Call,
    pub output: String,
    /// What the harness saw.
    pub log: String,
    /// The status of a program that ended by itself, and otherwise 0.
    pub status: i32,
    /// What it said on standard error, and that cut down to what matters.
    pub errors: String,
    pub message: String,
    pub trouble: Option<Trouble>,
    /// Whether it was stopped, at a limit or because it had printed enough.
    pub was_stopped: bool,
}

impl Run {
    pub fn cause(&self) -> Option<Cause> {
        self.trouble.as_ref().map(|trouble| trouble.cause)
    }

    /// Whether it was stopped at a limit. Such runs are slow, so few are made.
    pub fn overran(&self) -> bool {
        self.trouble.as_ref().is_some_and(Trouble::is_a_limit)
    }
}

/// The end of what a program printed.
pub fn last_lines(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).tail(4).join("\n")
}

pub enum Launch {
    /// A line for the shell.
    Shell(String),
    /// A program and its first arguments.
    Words(Vec<OsString>),
}

/// A program that is ready to run.
pub struct Program {
    pub launch: Launch,
    pub environment: Vec<(&'static str, String)>,
    /// The files that it is made of, and the folders that messages may put before their names.
    pub sources: Vec<Source>,
    pub folders: Vec<PathBuf>,
    /// Whether its build has warned of a missing `return`, with which it may pass by luck.
    pub lacks_a_return: bool,
}

impl Program {
    pub fn new(launch: Launch, sources: Vec<Source>, folders: Vec<PathBuf>) -> Self {
        Self { launch, environment: Vec::new(), sources, folders, lacks_a_return: false }
    }

    /// Runs it to its end. A time-out counts only if it happens again.
    pub fn run(&self, call: &Call, time: Duration) -> Result<Arc<Run>> {
        self.run_until(call, time, &|_| false)
    }

    /// Like [`Self::run`], but stops a program that goes on when its output `is_enough`.
    pub fn run_until(
        &self,
        call: &Call,
        time: Duration,
        is_enough: &dyn Fn(&str) -> bool,
    ) -> Result<Arc<Run>> {
        let run = self.run_once(call, time, is_enough)?;
        let is_slow = run.cause() == Some(Cause::Limit(Limit::Time));
        Ok(Arc::new(if is_slow { self.run_once(call, time, is_enough)? } else { run }))
    }

    fn run_once(
        &self,
        call: &Call,
        time: Duration,
        is_enough: &dyn Fn(&str) -> bool,
    ) -> Result<Run> {
        let folder = scratch()?;
        let log = folder.path().join(".log");
        let mut command = self.command(&call.arguments);
        command.current_dir(&folder).env("SIDE_BY_SIDE_LOG", &log);
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        command.env("PYTHONHASHSEED", "0").env("RUST_BACKTRACE", "0");
        command.envs(self.environment.iter().chain(&call.environment).cloned());
        let limits = Limits { time, memory: process::MOST_MEMORY, folder: Some(folder.path()) };
        command.envs(call.is_to_show.then_some(("SIDE_BY_SIDE_SHOW", "1")));
        let ended = process::run_until(&mut command, call, limits, is_enough)?;

        let status = if let Ending::Status(status) = ended.ending { status } else { 0 };
        let is_from_the_shell = ended.errors.starts_with("sh: ");
        if matches!((&self.launch, status), (Launch::Shell(_), 126 | 127)) && is_from_the_shell {
            bail!("cannot start the command: {}", ended.errors.trim());
        }
        Ok(Run {
            call: call.clone(),
            log: fs::read_to_string(log).unwrap_or_default(),
            status,
            message: crash::message(self, &ended.errors),
            trouble: crash::describe(self, &ended),
            was_stopped: matches!(ended.ending, Ending::Limit(_) | Ending::Enough),
            output: ended.output,
            errors: ended.errors,
        })
    }

    fn command(&self, arguments: &[String]) -> Command {
        let words = match &self.launch {
            Launch::Words(words) => words.clone(),
            Launch::Shell(line) => {
                let rest = if arguments.is_empty() { "" } else { " \"$@\"" };
                ["sh", "-c", &format!("{line}{rest}"), "sh"].map(Into::into).into()
            }
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(arguments);
        command
    }
}
