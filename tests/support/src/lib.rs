//! Runs the real binaries for the tests.
//!
//! The tests themselves live in each problem's crate, because only there does
//! Cargo build the binary first and say where it is.

mod arbitrary;
mod c_version;
#[cfg(unix)]
mod contract;
mod deadline;
#[cfg(unix)]
mod terminal;
mod tools;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

pub use arbitrary::arbitrary_inputs;
pub use c_version::CVersion;
pub use deadline::Deadline;
#[cfg(unix)]
pub use terminal::Terminal;
pub use tools::{has_tool, is_installed, skip, skip_or_fail_in_ci};

/// The root of the workspace.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The files in `folder` that end in `.extension`, of which there must be some.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|p| p.extension() == Some(extension.as_ref())).collect();
    assert!(!paths.is_empty(), "no .{extension} files in {}", folder.display());
    paths.sort();
    paths
}

/// What a finished program left.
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
    /// Runs `command` on `input`, which may be endless. It has a [`Deadline`].
    pub fn of(command: &mut Command, input: impl Read + Send) -> Self {
        Self::within(deadline::ALLOWED, command, input)
    }

    /// The same with another deadline, for a run that takes minutes.
    pub fn within(allowed: Duration, command: &mut Command, mut input: impl Read + Send) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _deadline = Deadline::after(allowed, Some(child.id()));
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || io::copy(&mut input, &mut stdin));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// A program, with the arguments that it always gets.
#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    /// The program at `path`, whose file name is that of its problem.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), arguments: Vec::new() }
    }

    /// The same program with more arguments.
    pub fn with(&self, arguments: &[&str]) -> Self {
        let mut program = self.clone();
        program.arguments.extend(arguments.iter().map(ToString::to_string));
        program
    }

    /// A command that starts it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env_remove("NO_COLOR").env("TERM", "xterm");
        command
    }

    /// Runs it on `input`.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(), input.as_ref())
    }

    /// Its output for `input`, from a run that must succeed without a message.
    #[track_caller]
    pub fn answer(&self, input: impl AsRef<[u8]>) -> String {
        let run = self.run(&input);
        let input = String::from_utf8_lossy(input.as_ref());
        assert_eq!((run.status, &*run.err), (Some(0), ""), "on {input:?}");
        run.out
    }

    /// Checks that `input` ends it with this status and message, and returns the output.
    #[track_caller]
    pub fn refuses(&self, input: impl AsRef<[u8]>, status: i32, message: &str) -> String {
        let run = self.run(input);
        assert_eq!(run.err, format!("{}: {message}\n", self.name()));
        assert_eq!(run.status, Some(status), "{message}");
        run.out
    }

    /// Checks that these arguments are status 2 with this message.
    #[track_caller]
    pub fn refuses_arguments(&self, arguments: &[&str], message: &str) {
        assert_eq!(self.with(arguments).refuses("", 2, &format!("{message} (try --help)")), "");
    }

    /// The problem's cases from all three folders, as the input's path, the input and the output.
    pub fn cases(&self) -> Vec<(PathBuf, String, String)> {
        let read = |path: &Path| fs::read_to_string(path).unwrap();
        let mut cases = Vec::new();
        for kind in ["cases", "input_forms", "readings"] {
            let folder = workspace().join("tests").join(kind).join(self.name());
            if kind != "readings" || folder.exists() {
                let inputs = files(&folder, "in");
                assert_eq!(inputs.len(), files(&folder, "out").len(), "a case lacks a file");
                for path in inputs {
                    cases.push((path.clone(), read(&path), read(&path.with_extension("out"))));
                }
            }
        }
        cases
    }

    /// Checks every case.
    pub fn passes_its_cases(&self) {
        for (path, input, output) in self.cases() {
            assert_eq!(self.answer(input), output, "{}", path.display());
        }
    }

    fn name(&self) -> &str {
        self.path.file_stem().and_then(OsStr::to_str).unwrap()
    }
}
