//! Runs one of our programs, and checks its answers.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::{Run, files, workspace};

/// A program, with the arguments that it always gets.
#[derive(Clone)]
pub struct Program {
    pub(crate) path: PathBuf,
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

    /// A command that starts the program, with the same colour settings on every machine.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env_remove("NO_COLOR").env("TERM", "xterm");
        command
    }

    /// Runs the program on `input`.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(), input.as_ref())
    }

    /// The program's output for `input`, from a run that must succeed without a message.
    #[track_caller]
    pub fn answer(&self, input: impl AsRef<[u8]>) -> String {
        let run = self.run(&input);

        let input = String::from_utf8_lossy(input.as_ref());
        assert_eq!(run.err, "", "on {input:?}");
        assert_eq!(run.status, Some(0), "on {input:?}");
        run.out
    }

    /// Checks that `input` ends the program with this status and message, and returns the output.
    #[track_caller]
    pub fn refuses(&self, input: impl AsRef<[u8]>, status: i32, message: &str) -> String {
        let run = self.run(input);
        assert_eq!(run.err, format!("{}: {message}\n", self.name()));
        assert_eq!(run.status, Some(status), "{message}");
        run.out
    }

    /// Checks that these arguments end the program with status 2, this message and no output.
    #[track_caller]
    pub fn refuses_arguments(&self, arguments: &[&str], message: &str) {
        let message = format!("{message} (try --help)");
        let output = self.with(arguments).refuses("", 2, &message);
        assert_eq!(output, "");
    }

    /// The problem's cases from `tests/cases`, `tests/input_forms` and `tests/readings`. Each is
    /// the path of the input, the input, and the expected output.
    pub fn cases(&self) -> Vec<(PathBuf, String, String)> {
        let mut cases = Vec::new();
        for kind in ["cases", "input_forms", "readings"] {
            let folder = workspace().join("tests").join(kind).join(self.name());
            // Only a task that can be read in more than one way has readings.
            if kind == "readings" && !folder.exists() {
                continue;
            }

            let input_paths = files(&folder, "in");
            assert_eq!(input_paths.len(), files(&folder, "out").len(), "a case lacks a file");

            for path in input_paths {
                let input = fs::read_to_string(&path).unwrap();
                let output = fs::read_to_string(path.with_extension("out")).unwrap();
                cases.push((path, input, output));
            }
        }
        cases
    }

    /// Checks that the program prints the expected output in every case.
    pub fn passes_its_cases(&self) {
        for (path, input, output) in self.cases() {
            assert_eq!(self.answer(input), output, "{}", path.display());
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.path.file_stem().and_then(OsStr::to_str).unwrap()
    }
}
