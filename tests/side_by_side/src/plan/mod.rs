//! Opens what the command line names, and decides what to judge and how to report it.
//!
//! *Work* is what is to be judged: submissions, a `--class` or a `--run` command. An *entry* is the
//! work that gets one row or report. A *download* is a course's zip or folder of many students.

mod entries;
mod input;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

pub use self::entries::{Entry, Origin};
use crate::engine::{Problem, Settings};
use crate::options::{self, Options};
use crate::report::JudgingOption;
use crate::run::parallel;
use crate::submission::download::Download;

/// What the checker is to do.
pub enum Task {
    /// Start the benchmark with these arguments.
    Benchmark { arguments: Vec<&'static str> },
    /// Run our C beside our Rust.
    Compare { problems: Vec<&'static Problem>, settings: Settings },
    /// Judge programs against the requirements.
    Check(Box<Plan>),
}

/// The form of the report on standard output.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A checklist and the evidence, for each entry.
    Text,
    /// One line for each entry.
    Table,
    Csv,
    Gradescope,
}

/// What to judge, and how to report it.
pub struct Plan {
    /// There is always at least one.
    pub entries: Vec<Entry>,
    /// The download that all the entries come from, if they come from one.
    pub download: Option<Arc<Download>>,
    pub settings: Settings,
    pub form: Form,
    /// Whether a teacher is marking a class, as `--class` or `--out` shows.
    pub is_a_class: bool,
    /// The folder for the marks and the feedback, from `--out`.
    pub marks_folder: Option<PathBuf>,
    /// The grade that full points give, from `--out-of`.
    pub full_grade: Option<f64>,
    /// Whether a terminal too gets every failure, and not only the first.
    pub shows_all_failures: bool,
    /// The files and folders that `--watch` looks at. Without that flag there are none.
    pub watched_paths: Vec<PathBuf>,
    pub judging_options: Vec<JudgingOption>,
}

impl Plan {
    pub fn is_watching(&self) -> bool {
        !self.watched_paths.is_empty()
    }
}

/// Checks that the options go together and that their files can be read, and says what to do.
pub fn choose_task(mut options: Options) -> Result<Task> {
    options::refuse_conflicts(&options, entries::count_submissions(&options))?;
    if options.bench {
        return Ok(Task::Benchmark { arguments: benchmark_arguments(&options) });
    }

    refuse_missing_paths(&options)?;
    let download = entries::open_download(&options)?.map(Arc::new);
    if let Some(path) = &options.input {
        options.settings.input = Some(input::read(path)?);
    }

    // With no work named, our own C is compared with our Rust. But a report that a program will
    // read needs verdicts, so for that our C is judged as a student's would be.
    if !options.has_work() && !options.has_csv_or_gradescope() {
        let problems = entries::named_problems_or_all(&options);
        return Ok(Task::Compare { problems, settings: options.settings });
    }
    Ok(Task::Check(Box::new(plan_check(options, download))))
}

fn benchmark_arguments(options: &Options) -> Vec<&'static str> {
    let mut arguments: Vec<&str> = options.parts.iter().map(|part| part.name).collect();
    if options.quick {
        arguments.push("--quick");
    }
    arguments
}

/// A mistyped path ends the run before anything is judged, so that it costs no student a mark.
fn refuse_missing_paths(options: &Options) -> Result<()> {
    let mut paths = options.submissions.clone();
    if let Some(class) = &options.class {
        paths.push(class.clone());
    }

    for path in paths {
        fs::metadata(&path).with_context(|| format!("cannot read {path:?}"))?;
    }
    Ok(())
}

/// Lists the entries to judge, and works out the settings that the options only imply.
fn plan_check(mut options: Options, download: Option<Arc<Download>>) -> Plan {
    let entries = entries::list(&options, download.as_ref());
    let form = choose_form(&options, entries.len());

    // With no work named, our own C is judged. `exact` makes it fail even for what a student is
    // forgiven, such as other spacing.
    if !options.has_work() {
        options.settings.exact = true;
    }
    // The entries are judged at the same time, so they share the cores. The list is never empty.
    options.settings.cores = parallel::cores().div_ceil(entries.len());
    // The tests that come with the starter files take time, so they run only if they are shown.
    options.settings.tests_starters = shows_results_of_starter_tests(&options, form);

    Plan {
        entries,
        download,
        form,
        is_a_class: is_a_class(&options),
        settings: options.settings,
        marks_folder: options.out,
        full_grade: options.out_of,
        shows_all_failures: options.all,
        watched_paths: if options.watch { options.submissions } else { Vec::new() },
        judging_options: options.judging_options,
    }
}

fn is_a_class(options: &Options) -> bool {
    options.class.is_some() || options.out.is_some()
}

/// Unless a flag decides, a class or several entries get a table, and a single one a full text.
fn choose_form(options: &Options, entry_count: usize) -> Form {
    if options.csv {
        return Form::Csv;
    }
    if options.gradescope {
        return Form::Gradescope;
    }
    // `--input` asks to see the outputs, and a table has no room for them.
    if options.input.is_some() {
        return Form::Text;
    }
    if is_a_class(options) || entry_count > 1 { Form::Table } else { Form::Text }
}

/// Whether any report will show the first wrong call that a starter's own tests find.
fn shows_results_of_starter_tests(options: &Options, form: Form) -> bool {
    let writes_feedback_files = options.out.is_some();
    let has_a_full_report = writes_feedback_files || matches!(form, Form::Text | Form::Gradescope);
    has_a_full_report && options.input.is_none()
}
