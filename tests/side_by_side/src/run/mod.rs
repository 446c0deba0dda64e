//! Runs other people's programs, within limits. Nothing here knows about any one problem.
//!
//! A [`Program`] is given a [`Call`], which is its input and its arguments. What comes of that is
//! recorded as a [`Run`]. A *harness* is our own C, which is linked into a student's C program.

pub mod crash;
pub mod message;
pub mod parallel;
mod place;
pub mod process;
pub mod signals;
mod usage;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use rustix::process::{Resource, Rlimit, setrlimit};
use tempfile::TempDir;

pub use self::crash::{Cause, Trouble};
use self::process::{Ended, Ending, Limit, Limits, MOST_MEMORY, MOST_OUTPUT};
use crate::source::Source;

/// Variables that make a program's output complete and the same in every run.
const REPEATABLE_ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUNBUFFERED", "1"), // What was printed before a time-out is kept.
    ("PYTHONDONTWRITEBYTECODE", "1"), // No run leaves files for the next.
    ("PYTHONHASHSEED", "0"),   // A set has the same order each time.
    ("RUST_BACKTRACE", "0"),   // A panic prints only its message.
];

/// How the name of every scratch folder begins.
pub const SCRATCH_PREFIX: &str = "side_by_side.";

/// Makes a new, empty folder, which is removed when the value is dropped.
pub fn scratch() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir();
    folder.context("cannot make a scratch folder (set TMPDIR to a folder that you can write to)")
}

/// Fails if the scratch folder is so full that a build or an output may have been cut short.
/// To find out, it writes a file as large as the largest output that a run may have.
pub fn check_room() -> Result<()> {
    let folder = scratch()?;
    let filling = vec![1; MOST_OUTPUT as usize];
    let written = fs::write(folder.path().join("room"), filling);
    written.context("the scratch folder is full (set TMPDIR to another)")
}

/// Changes two settings of this process, which every program that it starts will inherit.
/// Where the system refuses a change, we do without it.
pub fn prepare() {
    // A crash should leave no core dump behind.
    let no_bytes = Rlimit { current: Some(0), maximum: Some(0) };
    let _ = setrlimit(Resource::Core, no_bytes);

    // With the same addresses in every run, even a stray read gives the same report twice.
    #[cfg(target_os = "linux")]
    {
        use nix::sys::personality::{self, Persona};
        if let Ok(persona) = personality::get() {
            let _ = personality::set(persona | Persona::ADDR_NO_RANDOMIZE);
        }
    }
}

/// Everything that a program is given for one run.
#[derive(Clone, Default)]
pub struct Call {
    /// The text on its standard input.
    pub input: String,
    pub arguments: Vec<String>,
    /// The names and values of variables that are added to its environment.
    pub environment: Vec<(&'static str, String)>,
    /// What a user can give to `--input` to get this run again, if that is possible.
    pub repeat: Option<String>,
    /// Whether the run is made to show a person all that the program prints. Then standard error
    /// is mixed into the output, and a harness lets the student's own printing through.
    pub is_to_show: bool,
}

/// The record of one run: everything that the program was given, and everything that it gave.
#[derive(Clone, Default)]
pub struct Run {
    pub call: Call,
    /// What it printed on standard output.
    pub output: String,
    /// What a harness wrote to the file `$SIDE_BY_SIDE_LOG`, such as a line for each `rand()`.
    pub log: String,
    /// The exit status of a program that ended by itself, and otherwise 0.
    pub status: i32,
    /// What it printed on standard error.
    pub errors: String,
    /// The part of `errors` that is worth showing in a report.
    pub message: String,
    /// Why it did not come to an ordinary end, if it did not.
    pub trouble: Option<Trouble>,
    /// Whether we stopped it, either at a limit or because it had printed enough.
    pub was_stopped: bool,
}

impl Run {
    /// The kind of trouble that ended the run, if there was any.
    pub fn cause(&self) -> Option<Cause> {
        self.trouble.as_ref().map(|trouble| trouble.cause)
    }

    /// Whether it was stopped at a limit. Such runs are slow, so callers make few of them.
    pub fn hit_a_limit(&self) -> bool {
        self.trouble.as_ref().is_some_and(Trouble::is_a_limit)
    }
}

/// The last few lines of what a program printed, without the blank ones.
pub fn last_lines(text: &str) -> String {
    const LINE_COUNT: usize = 4;
    text.lines().filter(|line| !line.trim().is_empty()).tail(LINE_COUNT).join("\n")
}

/// How a program is started.
pub enum Launch {
    /// A line for the shell, as `--run` gives it.
    Shell(String),
    /// An executable, followed by its first arguments.
    Words(Vec<OsString>),
}

/// A program that is ready to run.
pub struct Program {
    pub launch: Launch,
    /// The names and values of variables that it gets in every run.
    pub environment: Vec<(&'static str, String)>,
    /// The student's files that it is made of. The line of a crash is looked for in these.
    pub sources: Vec<Source>,
    /// The folders that its messages may put before a file's name. Reports leave them out.
    pub folders: Vec<PathBuf>,
    /// Whether its build warned of a missing `return`, with which it may pass by luck.
    pub lacks_a_return: bool,
}

impl Program {
    pub fn new(launch: Launch, sources: Vec<Source>, folders: Vec<PathBuf>) -> Self {
        Self { launch, environment: Vec::new(), sources, folders, lacks_a_return: false }
    }

    /// Runs the program to its end. A time-out counts only if it happens twice.
    pub fn run(&self, call: &Call, time_limit: Duration) -> Result<Arc<Run>> {
        self.run_until(call, time_limit, &|_| false)
    }

    /// Like [`Self::run`], but stops the program once `has_printed_enough` is true of its output.
    pub fn run_until(
        &self,
        call: &Call,
        time_limit: Duration,
        has_printed_enough: &dyn Fn(&str) -> bool,
    ) -> Result<Arc<Run>> {
        let mut run = self.run_once(call, time_limit, has_printed_enough)?;
        // One time-out may be the machine's fault, so the program gets a second try.
        if run.cause() == Some(Cause::Limit(Limit::Time)) {
            run = self.run_once(call, time_limit, has_printed_enough)?;
        }
        Ok(Arc::new(run))
    }

    /// Runs the program in a new, empty folder, and records what came of it. It is stopped early
    /// at a limit, or once `has_printed_enough` is true of its output so far.
    fn run_once(
        &self,
        call: &Call,
        time_limit: Duration,
        has_printed_enough: &dyn Fn(&str) -> bool,
    ) -> Result<Run> {
        let folder = scratch()?;
        // A harness may note here what the program does. Without one, the log stays empty.
        let log_file = folder.path().join(".log");

        let mut command = self.command(&call.arguments);
        command.current_dir(&folder);
        self.set_environment(&mut command, call, &log_file);

        let limits = Limits {
            time: time_limit,
            memory: MOST_MEMORY,
            size_limited_folder: Some(folder.path()),
        };
        let ended = process::run_until(&mut command, call, limits, has_printed_enough)?;
        if self.shell_could_not_start(&ended) {
            bail!("cannot start the command: {}", ended.errors.trim());
        }

        let status = match ended.ending {
            Ending::Status(status) => status,
            // A program that crashed or was stopped has no exit status, so 0 stands in for it.
            // The fields `trouble` and `was_stopped` below record how it really ended.
            Ending::Signal(_) | Ending::Limit(_) | Ending::PrintedEnough => 0,
        };
        Ok(Run {
            call: call.clone(),
            log: fs::read_to_string(log_file).unwrap_or_default(),
            status,
            message: message::shorten(&ended.errors, &self.folders),
            trouble: crash::describe(self, &ended),
            was_stopped: ended.ending.was_stopped(),
            output: ended.output,
            errors: ended.errors,
        })
    }

    /// The command that starts the program with these arguments.
    fn command(&self, arguments: &[String]) -> Command {
        match &self.launch {
            Launch::Words(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).args(arguments);
                command
            }
            Launch::Shell(line) => shell_command(line, arguments),
        }
    }

    /// Sets the variables of one run. Of two values for one name, the later wins.
    fn set_environment(&self, command: &mut Command, call: &Call, log_file: &Path) {
        command.env("SIDE_BY_SIDE_LOG", log_file);
        command.envs(REPEATABLE_ENVIRONMENT);
        command.envs(self.environment.clone());
        command.envs(call.environment.clone());
        if call.is_to_show {
            command.env("SIDE_BY_SIDE_SHOW", "1");
        }
    }

    /// Whether the shell never got as far as the program, as after a typing error in `--run`.
    fn shell_could_not_start(&self, ended: &Ended) -> bool {
        const NOT_EXECUTABLE: i32 = 126;
        const NOT_FOUND: i32 = 127;

        let is_a_shell_line = matches!(self.launch, Launch::Shell(_));
        let has_such_a_status = matches!(ended.ending, Ending::Status(NOT_EXECUTABLE | NOT_FOUND));
        // A program may end with those statuses too, but then the shell does not complain.
        let has_shell_complained = ended.errors.starts_with("sh: ");
        is_a_shell_line && has_such_a_status && has_shell_complained
    }
}

/// The command that has the shell run `line`, with `arguments` added at the end of the line.
fn shell_command(line: &str, arguments: &[String]) -> Command {
    let mut script = line.to_owned();
    if !arguments.is_empty() {
        script += " \"$@\"";
    }

    let mut command = Command::new("sh");
    // The word after the script is the name that the shell goes by. The rest become `"$@"`.
    command.args(["-c", &script, "sh"]).args(arguments);
    command
}
