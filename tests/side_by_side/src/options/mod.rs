//! Reads the command line. Nothing here touches a file: `plan` opens what the options name.

mod conflicts;
mod help;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};

pub use self::conflicts::refuse_conflicts;
use crate::engine::{Problem, Settings};
use crate::problems::{self, FirstCall, hw08};
use crate::report::JudgingOption;

/// What `--out-of` accepts.
const FULL_GRADES: RangeInclusive<f64> = 1.0..=10_000.0;
/// What `--timeout` accepts, in seconds.
const TIME_LIMITS: RangeInclusive<f64> = 0.01..=3600.0;

/// What a command line asks for.
pub enum Request {
    /// To print the help or the version, and do nothing else.
    Print(String),
    Run(Box<Options>),
}

/// The command line as it was typed. A field that is named after a flag holds that flag's value.
#[derive(Default)]
pub struct Options {
    /// The problem that was named, or both parts of `hw08`. It is empty if none was named.
    pub parts: Vec<&'static Problem>,
    /// The paths that follow the name of the problem.
    pub submissions: Vec<PathBuf>,
    pub class: Option<PathBuf>,
    pub run: Option<String>,
    pub input: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub out_of: Option<f64>,
    pub csv: bool,
    pub gradescope: bool,
    pub all: bool,
    pub watch: bool,
    pub bench: bool,
    pub quick: bool,
    /// What `--exact`, `--timeout`, `--first-call` and `--stdin` have set.
    pub settings: Settings,
    /// Those four as they were given, for the command that a report offers to repeat a failure.
    pub judging_options: Vec<JudgingOption>,
}

/// Reads all the arguments, and fails with the first mistake among them.
///
/// It reads on after a mistake, because a later `--help` or `--version` is still answered.
pub fn parse(mut parser: Parser) -> Result<Request> {
    let mut options = Options::default();
    let mut first_mistake = None;

    while let Some(argument) = parser.next().transpose() {
        let result = match argument {
            Ok(Short('h') | Long("help")) => return Ok(Request::Print(help::help())),
            Ok(Short('V') | Long("version")) => return Ok(Request::Print(help::version())),
            Ok(Long(name)) => options.take_flag(name.to_owned(), &mut parser),
            Ok(Value(word)) => options.take_word(word.into()),
            Ok(unknown) => Err(unknown.unexpected().into()),
            Err(error) => Err(error.into()),
        };
        if first_mistake.is_none() {
            first_mistake = result.err();
        }
    }

    match first_mistake {
        Some(mistake) => Err(point_to_help(mistake)),
        None => Ok(Request::Run(Box::new(options))),
    }
}

fn point_to_help(mistake: anyhow::Error) -> anyhow::Error {
    anyhow!("{mistake} (try --help)")
}

impl Options {
    /// Whether there are students' files to judge, given one by one or as a whole class.
    pub fn has_students_files(&self) -> bool {
        !self.submissions.is_empty() || self.class.is_some()
    }

    /// Whether any work was named. Without any, the checker looks at our own C versions.
    pub fn has_work(&self) -> bool {
        self.has_students_files() || self.run.is_some()
    }

    /// Whether the report is to be read by another program.
    pub fn has_csv_or_gradescope(&self) -> bool {
        self.csv || self.gradescope
    }

    /// Takes in the flag `--name`, and reads its value from the parser if it has one.
    fn take_flag(&mut self, name: String, parser: &mut Parser) -> Result<()> {
        match name.as_str() {
            "run" => self.run = Some(parser.value()?.string()?),
            "input" => self.input = Some(parser.value()?.into()),
            // A second `--class` falls to the last arm and is refused. If it replaced the first,
            // a whole class would go unmarked.
            "class" if self.class.is_none() => self.class = Some(parser.value()?.into()),
            "out" => self.out = Some(parser.value()?.into()),
            "out-of" => self.out_of = Some(read_number(parser, "--out-of", FULL_GRADES)?),
            "csv" => self.csv = true,
            "gradescope" => self.gradescope = true,
            "all" => self.all = true,
            "watch" => self.watch = true,
            "bench" => self.bench = true,
            "quick" => self.quick = true,
            "exact" => self.set_exact(),
            "timeout" => self.set_time_limit(read_number(parser, "--timeout", TIME_LIMITS)?),
            "first-call" => self.set_first_call(parser.value()?.string()?)?,
            "stdin" => self.set_menu_keys(&parser.value()?.string()?),
            _ => bail!(Long(&name).unexpected()),
        }
        Ok(())
    }

    /// Takes in a word that is no flag. The first names the problem, and the rest are submissions.
    fn take_word(&mut self, word: PathBuf) -> Result<()> {
        if self.parts.is_empty() {
            self.parts = find_parts(&word)?;
        } else {
            self.submissions.push(word);
        }
        Ok(())
    }

    fn set_exact(&mut self) {
        self.settings.exact = true;
        self.judging_options.push(JudgingOption {
            flag: "--exact",
            value: None,
            only_for_problem: None,
        });
    }

    fn set_time_limit(&mut self, seconds: f64) {
        self.settings.time_limit = Some(Duration::from_secs_f64(seconds));
        self.judging_options.push(JudgingOption {
            flag: "--timeout",
            value: Some(seconds.to_string()),
            only_for_problem: None,
        });
    }

    /// Takes in `--first-call`: the arguments with which a student's recursive `find_operations`
    /// is first called, as in `1,first,n`.
    fn set_first_call(&mut self, call: String) -> Result<()> {
        // It is parsed here only to report a mistake at once. The settings keep it as text.
        if let Err(reason) = call.parse::<FirstCall>() {
            bail!("--first-call {call}: {reason}");
        }

        self.settings.first_call = Some(call.clone());
        self.judging_options.push(JudgingOption {
            flag: "--first-call",
            value: Some(call),
            only_for_problem: Some("find_operations"),
        });
        Ok(())
    }

    fn set_menu_keys(&mut self, keys: &str) {
        // A real line end is spelt `\n`, as the help has it, so that a command stays on one line.
        let keys = keys.replace('\n', "\\n");

        self.settings.keys = Some(keys.clone());
        self.judging_options.push(JudgingOption {
            flag: "--stdin",
            value: Some(keys),
            only_for_problem: Some("hundred_game"),
        });
    }
}

/// Returns the problems that a name stands for: two for `hw08`, and otherwise one.
fn find_parts(name: &Path) -> Result<Vec<&'static Problem>> {
    if name == Path::new(hw08::NAME) {
        return Ok(hw08::PARTS.to_vec());
    }
    match problems::ALL.iter().find(|problem| name == Path::new(problem.name)) {
        Some(problem) => Ok(vec![problem]),
        None => bail!("expected one of {}, found {name:?}", help::problem_names()),
    }
}

/// Reads the value of `flag`, which must be a number within `range`.
fn read_number(parser: &mut Parser, flag: &str, range: RangeInclusive<f64>) -> Result<f64> {
    let number = parser.value()?.parse()?;
    ensure!(
        range.contains(&number),
        "{flag} needs a number from {} to {}",
        range.start(),
        range.end()
    );
    Ok(number)
}
