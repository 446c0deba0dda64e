//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

use crate::engine::Settings;
use crate::problems::{self, Problem};

pub const HELP: &str = "\
Checks a solution against the Rust one, and says which rule it breaks.

Usage: side_by_side [PROBLEM]              our C against our Rust
       side_by_side PROBLEM FILE.c...      one student's file, or a class
       side_by_side PROBLEM --run COMMAND  any program with the exact I/O
       side_by_side [PROBLEM] --bench      time our C against our Rust

PROBLEM is dice_map, die_tipping, find_operations or hundred_game.

Options:
  --input FILE       run just this input (`-`: standard input), and show both
  --exact            fail right values in another format
  --csv              write a row for each file, for a spreadsheet
  --first-call CALL  find_operations: cursor,current,arr_len, as in 1,first,n
  --stdin TEXT       hundred_game: what to type at its menu; \\n ends a line
  --timeout SECONDS  the time limit for one run (default: 2)
  -h, --help         print this help
  -V, --version      print the version

Exit status: 0 all pass, 1 some do not, 2 the check could not be run.
This is no sandbox: programs run with your rights.

Example:
  side_by_side dice_map mine.c
";

pub struct Options {
    pub problem: Option<&'static Problem>,
    pub files: Vec<PathBuf>,
    pub command: Option<String>,
    pub input: Option<PathBuf>,
    pub csv: bool,
    pub bench: bool,
    pub settings: Settings,
    /// The arguments that a command to repeat a failure must carry along.
    pub carried: Vec<String>,
}

pub fn parse(mut arguments: Parser) -> Result<Options> {
    let time_limit = Duration::from_secs(2);
    let mut options = Options {
        problem: None,
        files: Vec::new(),
        command: None,
        input: None,
        csv: false,
        bench: false,
        settings: Settings { exact: false, first_call: None, typed: None, time_limit, input: None },
        carried: Vec::new(),
    };
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("run") => options.command = Some(arguments.value()?.string()?),
            Long("input") => options.input = Some(arguments.value()?.into()),
            Long("csv") => options.csv = true,
            Long("bench") => options.bench = true,
            Long("first-call") => options.settings.first_call = Some(arguments.value()?.parse()?),
            Long("exact") => {
                options.settings.exact = true;
                options.carried.push("--exact".to_owned());
            }
            Long("stdin") => {
                let text = arguments.value()?.string()?.replace('\n', "\\n");
                options.settings.typed = Some(text.replace("\\n", "\n") + "\n");
                options.carried.extend(["--stdin".to_owned(), text]);
            }
            Long("timeout") => {
                let seconds: f64 = arguments.value()?.parse()?;
                ensure!(
                    (0.01..=3600.0).contains(&seconds),
                    "expected a --timeout from 0.01 to 3600"
                );
                options.settings.time_limit = Duration::from_secs_f64(seconds);
                options.carried.extend(["--timeout".to_owned(), seconds.to_string()]);
            }
            Value(name) if options.problem.is_none() => {
                let problem = problems::ALL.into_iter().find(|problem| name == problem.name);
                let known = problems::ALL.map(|problem| problem.name).iter().join(", ");
                options.problem = Some(
                    problem.with_context(|| format!("expected one of {known}, found {name:?}"))?,
                );
            }
            Value(file) => options.files.push(file.into()),
            other => bail!(other.unexpected()),
        }
    }
    options.check()?;
    Ok(options)
}

impl Options {
    /// Refuses options that would otherwise be ignored.
    fn check(&self) -> Result<()> {
        let (has_files, has_command) = (!self.files.is_empty(), self.command.is_some());
        let has_files_for =
            |name| has_files && self.problem.is_some_and(|problem| problem.name == name);
        let Settings { first_call, typed, .. } = &self.settings;
        ensure!(!(has_files && has_command), "give C files or --run, not both");
        ensure!(
            self.problem.is_some() || !(has_command || self.input.is_some()),
            "name a problem first"
        );
        ensure!(
            first_call.is_none() || has_files_for("find_operations"),
            "--first-call is for find_operations in a C file"
        );
        ensure!(
            typed.is_none() || has_files_for("hundred_game"),
            "--stdin is for hundred_game in a C file"
        );
        ensure!(
            !self.bench || !(has_files || has_command || self.csv || self.input.is_some()),
            "--bench takes a problem and nothing else"
        );
        Ok(())
    }
}
