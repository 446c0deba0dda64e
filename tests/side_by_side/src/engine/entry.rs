//! Takes one *entry*, a piece of work for one problem, all the way from its files to its verdict.
//!
//! An *obstacle* is whatever keeps the work from being run, such as a compile error. A *harness* is
//! our own C code that is built around the student's, to call and watch it.

use std::path::PathBuf;

use anyhow::Result;
use common::Exit;

use super::c_program;
use super::checklist::{judge_behaviour, verdict_for_obstacle};
use super::problem::{Problem, Subject};
use super::settings::Settings;
use super::starter::BegunFile;
use crate::run::{self, Program, parallel};
use crate::source::{Language, Source};
use crate::submission::{Submission, Wanted};
use crate::toolchain::c::{Harness, Project};
use crate::toolchain::{self, Recipe, RustCode, shell};
use crate::verdict::{BUILDS, Doubt, Gap, Obstacle, Outcome, Status, Verdict};

/// What there is to judge.
#[derive(Clone)]
pub enum Work {
    /// Our own C version, as a whole program.
    Ours,
    /// A student's file, folder or zip.
    Submitted(PathBuf),
    /// A line for the shell, as `--run` gives it.
    Command(String),
}

/// Judges `work` as a solution to `problem`.
///
/// A submission may also hold programs for other problems. `wanted` tells those apart.
pub fn judge(
    problem: &Problem,
    work: &Work,
    settings: &Settings,
    wanted: Wanted,
) -> Result<Verdict> {
    let entry = Entry { problem, work, settings, wanted };

    // Counting the test cases makes them, and a problem keeps those that are slow to make. So this
    // gets them ready while the compiler works. The count itself is not needed.
    let prepare_cases = problem.cases;
    let mut submission = None;
    let (_, judged) = parallel::both(prepare_cases, || entry.open_and_judge(&mut submission));
    let mut verdict = account_for_obstacles(problem, judged)?;

    if !cfg!(target_os = "linux") {
        verdict.notes.push("The checker is tested only on Linux, and not on this system.".into());
    }
    // There is none for a `--run` command, or if the files could not be opened.
    if let Some(submission) = &submission {
        add_files_and_warnings(submission, &mut verdict);
        entry.note_copy_of_our_solution(submission, &mut verdict);
        entry.add_help_from_starter(submission, &mut verdict)?;
    }
    Ok(verdict)
}

/// Gives a verdict also where an [`Obstacle`] has ended the judging. Any other error is passed on.
///
/// A full scratch folder can cut a build or an output short, which would look like the student's
/// fault. So if anything went wrong, we first make sure that the folder has room.
fn account_for_obstacles(problem: &Problem, judged: Result<Verdict>) -> Result<Verdict> {
    let has_gone_wrong = match &judged {
        Ok(verdict) => verdict.outcome() != Outcome::Pass,
        // An `Exit` means that the checker itself must end, as after Ctrl-C.
        Err(error) => !error.is::<Exit>(),
    };
    if has_gone_wrong {
        if let Err(no_room) = run::check_room() {
            // `NoTool` is the obstacle that blames this machine, and not the student.
            let obstacle = Obstacle::NoTool(format!("{no_room:#}"));
            return Ok(verdict_for_obstacle(problem, obstacle));
        }
    }

    match judged {
        Ok(verdict) => Ok(verdict),
        Err(error) => {
            let obstacle = error.downcast::<Obstacle>()?;
            Ok(verdict_for_obstacle(problem, obstacle))
        }
    }
}

/// Says which files were judged and which were passed over. Under a failure, it also adds what
/// the compiler warned about.
fn add_files_and_warnings(submission: &Submission, verdict: &mut Verdict) {
    verdict.passed_over = submission.passed_over.clone();

    // A program that was built has named its files already.
    if verdict.files.is_empty() {
        verdict.files = submission.sources.iter().map(|source| source.name.clone()).collect();
    }

    if verdict.failures().next().is_some() {
        verdict.warnings.extend(submission.warnings.clone());
    }
}

/// One piece of work, with all that is needed to judge it.
struct Entry<'a> {
    problem: &'a Problem,
    work: &'a Work,
    settings: &'a Settings,
    /// How to pick the problem's program from the files of a submission.
    wanted: Wanted,
}

impl Entry<'_> {
    /// Opens the work, builds it and judges it.
    ///
    /// The submission is left in `opened`, so that its files can be named even if this fails.
    fn open_and_judge(&self, opened: &mut Option<Submission>) -> Result<Verdict> {
        let submission = match self.work {
            Work::Command(line) => return self.judge_command(line),
            Work::Submitted(path) => Submission::open(path, &self.wanted)?,
            Work::Ours => {
                let file_name = format!("{}.c", self.problem.name);
                Submission::of_text(&file_name, self.problem.c_source)?
            }
        };

        let submission = opened.insert(submission);
        self.build_and_judge(submission)
    }

    /// Judges a program that is started by a line for the shell, and so is not built by us.
    fn judge_command(&self, line: &str) -> Result<Verdict> {
        let mut verdict = self.judge_whole_program(&shell::program(line), None)?;
        verdict.set(
            BUILDS,
            Status::not_judged(Gap::DoesNotApply, "the checker compiles nothing for a command"),
        );
        Ok(verdict)
    }

    /// Builds a submission in the way that its language needs, and judges the program.
    fn build_and_judge(&self, submission: &mut Submission) -> Result<Verdict> {
        // Some handouts say how the code must be written (its *form*), such as by recursion. To
        // judge that, Rust gets a second build that traces its calls. With `--input`, only the
        // answers are judged.
        let is_form_judged = self.problem.asks_about_form() && self.settings.input.is_none();
        if is_form_judged && matches!(submission.language, Language::Rust | Language::Cargo) {
            let (program, code) = toolchain::build_rust_with_tracing(submission)?;
            return self.judge_whole_program(&program, Some(&code));
        }

        let recipe = toolchain::recipe(submission.language);
        match recipe {
            // Such a program is judged by input and output alone.
            Recipe::Whole(build) => {
                let program = toolchain::build(submission, build)?;
                self.judge_whole_program(&program, None)
            }
            // C and C++ are compiled in the harness. A dialect is one version of the language.
            Recipe::LikeC(dialects) => {
                // A file that was given alone needs the headers that lie beside it.
                toolchain::c::find_headers(submission, dialects)?;

                // Opening a project compiles it, in each dialect in turn until one works.
                let (project, program) =
                    Project::open(submission, dialects, self.harness(), &self.wanted.own)?;
                self.judge_c_program(&program, &project)
            }
        }
    }

    /// The code to build around C or C++. Our own version is run just as it is.
    fn harness(&self) -> &Harness {
        if self.is_ours() { &Harness::NONE } else { &self.problem.harness }
    }

    fn is_ours(&self) -> bool {
        matches!(self.work, Work::Ours)
    }

    /// Judges a program by its input and output, and by its `rust` code if that is given.
    fn judge_whole_program(&self, program: &Program, rust: Option<&RustCode>) -> Result<Verdict> {
        let subject = Subject {
            problem: self.problem,
            settings: self.settings,
            program,
            project: None,
            rust,
        };
        Ok(judge_behaviour(&subject)?.verdict)
    }

    /// Judges the `program` that was built from a `project` in C or C++.
    fn judge_c_program(&self, program: &Program, project: &Project) -> Result<Verdict> {
        let subject = Subject {
            problem: self.problem,
            settings: self.settings,
            program,
            // Our own version has no harness, so the problem must take it as a whole program.
            project: if self.is_ours() { None } else { Some(project) },
            rust: None,
        };
        c_program::judge(&subject, project)
    }

    /// Tells the teacher if a file that was handed in is our own C version.
    fn note_copy_of_our_solution(&self, submission: &Submission, verdict: &mut Verdict) {
        if self.is_ours() {
            return;
        }

        // Tokens leave out spacing and comments, so changing only those hides nothing.
        let our_source = Source::decode("", self.problem.c_source.as_bytes());
        let our_tokens = our_source.tokens_with_literals();
        let copy =
            submission.sources.iter().find(|source| source.tokens_with_literals() == our_tokens);

        if let Some(copy) = copy {
            let name = &copy.name;
            let note =
                format!("{name} is our published solution, apart from spacing and comments.");
            verdict.doubt(Doubt::OurSolution, note);
        }
    }

    /// Fits the report to a student who began from a starter, a file of ours with functions left
    /// to write. If the settings say so, adds the first call that fails the starter's own
    /// tests. No status changes.
    fn add_help_from_starter(&self, submission: &Submission, verdict: &mut Verdict) -> Result<()> {
        // Work that could not be run has no failure to explain.
        if verdict.obstacle.is_some() {
            return Ok(());
        }
        let Some(file) = BegunFile::find(self.problem.starters, &submission.sources) else {
            return Ok(());
        };

        // A failure may name a mistake: "It behaves like a program that ...". While a function is
        // still to write, that would describe our placeholder and not the student's code.
        if file.has_unfinished_step() {
            remove_named_mistakes(verdict);
        }
        if self.settings.tests_starters {
            verdict.wrong_call = file.first_wrong_call(self.settings.time_limit())?;
        }
        Ok(())
    }
}

/// Takes the sentence "It behaves like a program that ..." out of every failure.
fn remove_named_mistakes(verdict: &mut Verdict) {
    for line in &mut verdict.checklist {
        if let Status::Fail(findings) = &mut line.status {
            for finding in findings {
                finding.mistake = None;
            }
        }
    }
}
