//! The command line.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};

use crate::engine::{Entry, OwnOption, Problem, Settings, Work};
use crate::problems;

const HELP: &str = "\
Checks a solution against the Rust one, a requirement at a time.

Usage: side_by_side PROBLEM SUBMISSION...  one student, or a class
       side_by_side PROBLEM --run COMMAND  any program with the lesson's I/O
       side_by_side [PROBLEM]              our C against our Rust
       side_by_side [PROBLEM] --bench      time our C against our Rust

A SUBMISSION is one student's file (C, C++, Rust, Python, Java), folder or zip.
A PROBLEM is one of: {problems}.

Options:
  --input FILE       run just this input (`-`: standard input), and show both
  --all              on a terminal: show every failure, not only the first
  --watch            check again each time that the submission is saved
  --exact            also fail another format, and what the handout leaves open
  --csv              write a row for each submission, for a spreadsheet
  --gradescope       write Gradescope's results.json for one submission
{options}  --timeout SECONDS  the time limit for one run (default: 2)
  --quick            with --bench: only try it out, on a few small inputs
  -h, --help         print this help
  -V, --version      print the version

Exit status: 0 all pass, 1 some do not, 2 the check could not be run.
The programs run with your rights, so check strangers' code in a container.

Example:
  side_by_side dice_map mine.c
";

pub enum Request {
    Print(String),
    /// The arguments for the benchmark.
    Bench(Vec<&'static str>),
    Check(Options),
}

/// The form of the report.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Table,
    /// A table of our own C, with any failure in full: there is no file to check alone.
    OurTable,
    Csv,
    Gradescope,
}

pub struct Options {
    pub entries: Vec<Entry>,
    pub form: Form,
    pub settings: Settings,
    pub all: bool,
    pub watch: bool,
    /// The arguments that a command to repeat a failure must carry along.
    pub carried: Vec<String>,
}

/// The arguments as they were typed.
#[derive(Default)]
struct Arguments {
    problem: Option<&'static Problem>,
    paths: Vec<PathBuf>,
    command: Option<String>,
    input: Option<PathBuf>,
    forms: Vec<Form>,
    all: bool,
    watch: bool,
    bench: bool,
    quick: bool,
    settings: Settings,
    carried: Vec<String>,
}

pub fn parse(mut parser: Parser) -> Result<Request> {
    let (mut arguments, mut complaint) = (Arguments::default(), None);
    // A request for help counts even after a bad argument.
    loop {
        let taken = match parser.next() {
            Ok(None) => break,
            Ok(Some(Short('h') | Long("help"))) => {
                return Ok(Request::Print(help()));
            }
            Ok(Some(Short('V') | Long("version"))) => {
                return Ok(Request::Print(format!("side_by_side {}\n", env!("CARGO_PKG_VERSION"))));
            }
            Ok(Some(Long(name))) => arguments.take_option(name.to_owned(), &mut parser),
            Ok(Some(Value(word))) => arguments.take_word(word.into()),
            Ok(Some(other)) => Err(other.unexpected().into()),
            Err(error) => Err(error.into()),
        };
        complaint = complaint.or(taken.err());
    }
    match complaint.or(arguments.check().err()) {
        Some(error) => Err(anyhow!("{error} (try --help)")),
        None => arguments.into_request(),
    }
}

fn problem_names() -> String {
    problems::ALL.iter().map(|problem| problem.name).join(", ")
}

fn own_options() -> impl Iterator<Item = (&'static str, &'static OwnOption)> {
    problems::ALL.iter().filter_map(|problem| Some((problem.name, problem.option.as_ref()?)))
}

fn help() -> String {
    let mut options = own_options().map(|(problem, OwnOption { name, value, help, .. })| {
        format!("  {:19}{problem}: {help}\n", format!("--{name} {value}"))
    });
    HELP.replace("{problems}", &problem_names()).replace("{options}", &options.join(""))
}

impl Arguments {
    fn take_option(&mut self, name: String, parser: &mut Parser) -> Result<()> {
        match &*name {
            "run" => self.command = Some(parser.value()?.string()?),
            "input" => self.input = Some(parser.value()?.into()),
            "csv" => self.forms.push(Form::Csv),
            "gradescope" => self.forms.push(Form::Gradescope),
            "all" => self.all = true,
            "watch" => self.watch = true,
            "bench" => self.bench = true,
            "quick" => self.quick = true,
            "exact" => {
                self.settings.exact = true;
                self.carried.push("--exact".to_owned());
            }
            "timeout" => {
                let seconds: f64 = parser.value()?.parse()?;
                ensure!(
                    (0.01..=3600.0).contains(&seconds),
                    "expected a --timeout from 0.01 to 3600"
                );
                self.settings.time_limit = Some(Duration::from_secs_f64(seconds));
                self.carried.extend(["--timeout".to_owned(), seconds.to_string()]);
            }
            _ => {
                let Some((_, option)) = own_options().find(|(_, it)| it.name == name) else {
                    bail!(Long(&name).unexpected());
                };
                let value = parser.value()?.string()?.replace('\n', "\\n");
                (option.check)(&value).map_err(|error| anyhow!("--{name} {value}: {error}"))?;
                self.carried.extend([format!("--{name}"), value.clone()]);
                self.settings.options.insert(option.name, value);
            }
        }
        Ok(())
    }

    fn take_word(&mut self, word: PathBuf) -> Result<()> {
        if self.problem.is_some() {
            self.paths.push(word);
        } else {
            self.problem = problems::ALL.iter().copied().find(|p| word == Path::new(p.name));
            ensure!(self.problem.is_some(), "expected one of {}, found {word:?}", problem_names());
        }
        Ok(())
    }

    /// Refuses options that would otherwise be ignored.
    fn check(&self) -> Result<()> {
        let (has_paths, has_command) = (!self.paths.is_empty(), self.command.is_some());
        let has_paths_for = |name| has_paths && self.problem.is_some_and(|p| p.name == name);
        ensure!(!(has_paths && has_command), "give submissions or --run, not both");
        ensure!(self.forms.iter().all_equal(), "give --csv or --gradescope, not both");
        ensure!(
            self.problem.is_some() || !(has_command || self.input.is_some()),
            "name a problem first"
        );
        ensure!(
            !self.forms.contains(&Form::Gradescope)
                || (self.input.is_none() && (has_command || self.paths.len() == 1)),
            "--gradescope takes one submission, and no --input"
        );
        for (problem, OwnOption { name, .. }) in own_options() {
            let is_given = self.settings.options.contains_key(name);
            ensure!(!is_given || has_paths_for(problem), "--{name} is for {problem} in C or C++");
        }
        let is_one_report = self.paths.len() == 1 && self.forms.is_empty();
        ensure!(
            is_one_report || !self.watch,
            "--watch takes one submission, and no --csv or --gradescope"
        );
        ensure!(self.bench || !self.quick, "--quick goes with --bench");
        ensure!(
            !self.bench
                || !(has_paths || has_command || self.input.is_some() || !self.forms.is_empty()),
            "--bench takes a problem and nothing else"
        );
        Ok(())
    }

    fn into_request(self) -> Result<Request> {
        let Self { paths, mut settings, carried, .. } = self;
        let problems = self.problem.map_or(problems::ALL.to_vec(), |problem| vec![problem]);
        if self.bench {
            let name = self.problem.map(|problem| problem.name).into_iter();
            return Ok(Request::Bench(name.chain(self.quick.then_some("--quick")).collect()));
        }
        settings.input = self.input.as_deref().map(read_input).transpose()?;
        for path in &paths {
            fs::metadata(path).with_context(|| format!("cannot read {path:?}"))?;
        }

        let is_ours = self.command.is_none() && paths.is_empty();
        settings.exact |= is_ours;
        let works = match self.command {
            Some(line) => vec![Work::Command(line)],
            None if is_ours => vec![Work::Ours],
            None => paths.into_iter().map(Work::Submitted).collect(),
        };
        let pairs = problems.into_iter().cartesian_product(works);
        let entries = pairs.map(|(problem, work)| Entry { problem, work }).collect_vec();
        let usual = match settings.input {
            None if is_ours => Form::OurTable,
            None if entries.len() > 1 => Form::Table,
            _ => Form::Text,
        };
        let form = self.forms.first().copied().unwrap_or(usual);
        settings.tests_starters =
            matches!(form, Form::Text | Form::Gradescope) && settings.input.is_none();
        Ok(Request::Check(Options {
            entries,
            form,
            settings,
            all: self.all,
            watch: self.watch,
            carried,
        }))
    }
}

fn read_input(path: &Path) -> Result<Vec<u8>> {
    const MOST: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::stdin().take(MOST + 1).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(MOST + 1).read_to_end(&mut bytes)),
    };
    let length = read.with_context(|| format!("cannot read {path:?}"))?;
    ensure!(length as u64 <= MOST, "{path:?} is longer than {} MiB", MOST >> 20);
    Ok(bytes)
}
