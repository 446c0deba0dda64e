//! The command line.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};

use crate::engine::{Problem, Settings, Work};
use crate::problems::{self, FirstCall, hw08};
use crate::run::parallel;
use crate::submission::download::Download;
use crate::submission::is_zip;
use crate::submission::student::Student;

const HELP: &str = "\
Checks a solution against the Rust one, a requirement at a time.

Usage: side_by_side PROBLEM SUBMISSION...  one student, or several
       side_by_side PROBLEM --class DOWNLOAD --out FOLDER
       side_by_side PROBLEM --run COMMAND  any program with the lesson's I/O
       side_by_side [PROBLEM]              do our C and our Rust print the same?
       side_by_side PROBLEM --input FILE   our C beside our Rust, on that input
       side_by_side [PROBLEM] --bench      time our C against our Rust

A SUBMISSION is one student's file (C, C++, Rust, Python, Java), folder or zip.
A PROBLEM is one of: {problems}.
hw08 is both hundred_game and find_operations.

Options:
  --input FILE       run just this input (`-`: standard input), and show both
  --all              on a terminal: show every failure, not only the first
  --watch            check again each time that the submission is saved
  --exact            also fail another format, and what the handout leaves open
  --class DOWNLOAD   mark a course's zip or folder of many students
  --out FOLDER       write marks.csv, feedback, and files for Moodle or Canvas
  --out-of GRADE     scale the grades in those files, as to 100
  --csv              write a row for each submission, for a spreadsheet
  --gradescope       write Gradescope's results.json for one submission
  --first-call CALL  find_operations: cursor,current,arr_len, as in 1,first,n
  --stdin TEXT       hundred_game: what to type at its menu; \\n ends a line
  --timeout SECONDS  the time limit for one run (default: 2)
  --quick            with --bench: only try it out, on a few small inputs
  -h, --help         print this help
  -V, --version      print the version

Exit status: 0 all pass or agree, 1 some do not, 2 the check could not be run.
The programs run with your rights, so check strangers' code in a container.

Example:
  side_by_side dice_map mine.c
";

pub enum Request {
    Print(String),
    /// The arguments for the benchmark.
    Bench(Vec<&'static str>),
    /// Our C beside our Rust.
    Compare {
        problems: Vec<&'static Problem>,
        settings: Settings,
    },
    Check(Box<Options>),
}

/// The form of the report.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Table,
    Csv,
    Gradescope,
}

/// Where an entry's work is.
pub enum Origin {
    Given(Work),
    /// That of this student in the download.
    Student(usize),
}

/// What gets one row: one student's work on each part of an assignment.
pub struct Entry {
    pub name: String,
    pub parts: Vec<&'static Problem>,
    pub origin: Origin,
}

pub struct Options {
    pub entries: Vec<Entry>,
    pub download: Option<Download>,
    pub out: Option<PathBuf>,
    /// The grade that full points give.
    pub out_of: Option<f64>,
    /// Whether a table ends with a summary, also through a pipe.
    pub is_a_class: bool,
    pub form: Form,
    pub settings: Settings,
    pub all: bool,
    /// What to watch.
    pub watch: Vec<PathBuf>,
    /// The arguments that a command to repeat a failure must carry along, and for which problem.
    pub carried: Vec<(Option<&'static str>, String)>,
}

impl Options {
    pub fn student(&self, entry: &Entry) -> Option<(&Download, &Student)> {
        let (Origin::Student(index), Some(download)) = (&entry.origin, &self.download) else {
            return None;
        };
        Some((download, &download.students[*index]))
    }
}

/// The arguments as they were typed.
#[derive(Default)]
struct Arguments {
    parts: Vec<&'static Problem>,
    class: Option<PathBuf>,
    out: Option<PathBuf>,
    out_of: Option<f64>,
    paths: Vec<PathBuf>,
    command: Option<String>,
    input: Option<PathBuf>,
    forms: Vec<Form>,
    all: bool,
    watch: bool,
    bench: bool,
    quick: bool,
    settings: Settings,
    carried: Vec<(Option<&'static str>, String)>,
}

pub fn parse(mut parser: Parser) -> Result<Request> {
    let (mut arguments, mut complaint) = (Arguments::default(), None);
    // A request for help counts even after a bad argument.
    loop {
        let taken = match parser.next() {
            Ok(None) => break,
            Ok(Some(Short('h') | Long("help"))) => {
                return Ok(Request::Print(HELP.replace("{problems}", &problem_names())));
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
    problems::ALL.iter().map(|problem| problem.name).chain([hw08::NAME]).join(", ")
}

fn number(parser: &mut Parser, flag: &str, range: RangeInclusive<f64>) -> Result<f64> {
    let number = parser.value()?.parse()?;
    ensure!(range.contains(&number), "expected a {flag} from {} to {}", range.start(), range.end());
    Ok(number)
}

impl Arguments {
    fn take_option(&mut self, name: String, parser: &mut Parser) -> Result<()> {
        match &*name {
            "run" => self.command = Some(parser.value()?.string()?),
            "input" => self.input = Some(parser.value()?.into()),
            "class" if self.class.is_none() => self.class = Some(parser.value()?.into()),
            "out" => self.out = Some(parser.value()?.into()),
            "out-of" => self.out_of = Some(number(parser, "--out-of", 1.0..=10_000.0)?),
            "csv" => self.forms.push(Form::Csv),
            "gradescope" => self.forms.push(Form::Gradescope),
            "all" => self.all = true,
            "watch" => self.watch = true,
            "bench" => self.bench = true,
            "quick" => self.quick = true,
            "exact" => {
                self.settings.exact = true;
                self.carry(None, &["--exact"]);
            }
            "timeout" => {
                let seconds = number(parser, "--timeout", 0.01..=3600.0)?;
                self.settings.time_limit = Some(Duration::from_secs_f64(seconds));
                self.carry(None, &["--timeout", &seconds.to_string()]);
            }
            "first-call" => {
                let call = parser.value()?.string()?;
                call.parse::<FirstCall>().map_err(|it| anyhow!("--first-call {call}: {it}"))?;
                self.carry(Some("find_operations"), &["--first-call", &call]);
                self.settings.first_call = Some(call);
            }
            "stdin" => {
                let keys = parser.value()?.string()?.replace('\n', "\\n");
                self.carry(Some("hundred_game"), &["--stdin", &keys]);
                self.settings.keys = Some(keys);
            }
            _ => bail!(Long(&name).unexpected()),
        }
        Ok(())
    }

    fn carry(&mut self, problem: Option<&'static str>, words: &[&str]) {
        self.carried.extend(words.iter().map(|word| (problem, word.to_string())));
    }

    fn take_word(&mut self, word: PathBuf) -> Result<()> {
        if !self.parts.is_empty() {
            self.paths.push(word);
        } else if word == Path::new(hw08::NAME) {
            self.parts = hw08::PARTS.into();
        } else {
            self.parts.extend(problems::ALL.iter().find(|it| word == Path::new(it.name)));
            ensure!(!self.parts.is_empty(), "expected one of {}, found {word:?}", problem_names());
        }
        Ok(())
    }

    /// Whether the paths are one student's loose files for the parts of an assignment.
    fn has_loose_parts(&self) -> bool {
        let is_loose = |path: &PathBuf| path.is_file() && !is_zip(&path.to_string_lossy());
        self.parts.len() > 1
            && (1..=self.parts.len()).contains(&self.paths.len())
            && self.paths.iter().all(is_loose)
            && self.paths.iter().map(|it| it.file_name()).all_unique()
    }

    /// Refuses options that would otherwise be ignored.
    fn check(&self) -> Result<()> {
        let (has_paths, has_command, has_input) =
            (!self.paths.is_empty(), self.command.is_some(), self.input.is_some());
        let (has_files, is_one) =
            (has_paths || self.class.is_some(), self.paths.len() == 1 || self.has_loose_parts());
        let (has_out, is_gradescope) = (self.out.is_some(), self.forms.contains(&Form::Gradescope));
        let does_more = has_files || has_command || has_input || !self.forms.is_empty();
        let (is_unnamed, has_parts) = (self.parts.is_empty(), self.parts.len() > 1);
        let is_no_upload = has_input || !(has_command || is_one);
        let is_unwatchable = !is_one || has_out || !self.forms.is_empty();
        let refusals = [
            (has_files && has_command, "give submissions or --run, not both"),
            (has_paths && self.class.is_some(), "give submissions or --class, not both"),
            (!self.forms.iter().all_equal(), "give --csv or --gradescope, not both"),
            (is_unnamed && (has_files || has_command || has_input), "name a problem first"),
            (has_parts && (has_command || has_input), "--run and --input take one problem"),
            (is_gradescope && is_no_upload, "--gradescope takes one submission, and no --input"),
            (
                has_out && (!has_files || has_input),
                "--out takes --class or submissions, and no --input",
            ),
            (self.out_of.is_some() && !has_out, "--out-of goes with --out"),
            (
                self.watch && is_unwatchable,
                "--watch takes one submission, and no --csv, --gradescope or --out",
            ),
            (self.quick && !self.bench, "--quick goes with --bench"),
            (self.bench && does_more, "--bench takes a problem and nothing else"),
        ];
        if let Some((_, refusal)) = refusals.into_iter().find(|(applies, _)| *applies) {
            bail!(refusal);
        }
        for (problem, flag) in self.carried.iter().filter_map(|it| Some((it.0?, &it.1))) {
            let is_of_use = has_files && self.parts.iter().any(|part| part.name == problem);
            ensure!(is_of_use, "{flag} is for {problem} in C or C++");
        }
        Ok(())
    }

    fn download(&self) -> Result<Option<Download>> {
        let Some(path) = &self.class else {
            return Ok(self.has_loose_parts().then(|| Download::of_files(&self.paths)));
        };
        let parts = self.parts.iter().map(|part| part.signs()).collect_vec();
        let download =
            Download::open(path, &parts).with_context(|| format!("cannot read {path:?}"))?;
        ensure!(!download.students.is_empty(), "there is no student in {path:?}");
        Ok(Some(download))
    }

    fn entries(&self, download: Option<&Download>) -> Vec<Entry> {
        let entry =
            |name: &str, origin| Entry { name: name.to_owned(), parts: self.parts.clone(), origin };
        let submitted = |path: &PathBuf| {
            // What goes to the students must not show the teacher's folders.
            let name = path.file_name().filter(|_| self.out.is_some()).unwrap_or(path.as_os_str());
            entry(&name.to_string_lossy(), Origin::Given(Work::Submitted(path.clone())))
        };
        let ours = |part: &&'static Problem| Entry {
            parts: vec![*part],
            ..entry(part.name, Origin::Given(Work::Ours))
        };
        match (download, &self.command) {
            (Some(Download { students, .. }), _) => {
                (0..).zip(students).map(|(n, it)| entry(&it.name, Origin::Student(n))).collect()
            }
            (_, Some(line)) => vec![entry(line, Origin::Given(Work::Command(line.clone())))],
            _ if !self.paths.is_empty() => self.paths.iter().map(submitted).collect(),
            _ if self.parts.is_empty() => problems::ALL.iter().map(ours).collect(),
            _ => self.parts.iter().map(ours).collect(),
        }
    }

    fn into_request(self) -> Result<Request> {
        if self.bench {
            let names = self.parts.iter().map(|part| part.name);
            return Ok(Request::Bench(names.chain(self.quick.then_some("--quick")).collect()));
        }
        for path in self.paths.iter().chain(&self.class) {
            fs::metadata(path).with_context(|| format!("cannot read {path:?}"))?;
        }
        let download = self.download()?;
        let entries = self.entries(download.as_ref());
        let Self { mut settings, carried, out, out_of, all, .. } = self;
        let is_ours = matches!(entries[0].origin, Origin::Given(Work::Ours));
        let is_a_class = self.class.is_some() || out.is_some();
        settings.input = self.input.as_deref().map(read_input).transpose()?;
        if is_ours && self.forms.is_empty() {
            let problems = entries.into_iter().flat_map(|entry| entry.parts).collect();
            return Ok(Request::Compare { problems, settings });
        }
        let form = self.forms.first().copied().unwrap_or(match settings.input {
            None if is_a_class || entries.len() > 1 => Form::Table,
            _ => Form::Text,
        });
        settings.exact |= is_ours;
        settings.cores = parallel::cores().div_ceil(entries.len());
        settings.tests_starters = settings.input.is_none()
            && (out.is_some() || matches!(form, Form::Text | Form::Gradescope));
        let watch = if self.watch { self.paths } else { Vec::new() };
        Ok(Request::Check(Box::new(Options {
            entries,
            download,
            out,
            out_of,
            is_a_class,
            form,
            settings,
            all,
            watch,
            carried,
        })))
    }
}

fn read_input(path: &Path) -> Result<Vec<u8>> {
    const MOST: u64 = 16 << 20;
    if path == Path::new("-") && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "side_by_side: type the input, then Enter and Ctrl-D");
    }
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::stdin().take(MOST + 1).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(MOST + 1).read_to_end(&mut bytes)),
    };
    let length = read.with_context(|| format!("cannot read {path:?}"))?;
    ensure!(length as u64 <= MOST, "{path:?} is longer than {} MiB", MOST >> 20);
    Ok(bytes)
}
