//! Takes an entry from its files to its verdict: build it, judge its behaviour, then its memory.

pub mod case;
pub mod format;
pub mod judge;
mod memory;
#[cfg(test)]
pub mod near_miss;
mod problem;
mod starter;
mod statuses;
pub mod trial;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use common::Exit;

pub use self::problem::Problem;
use self::starter::Begun;
use crate::run::crash::without_folders;
use crate::run::{self, Call, Program, Run, parallel};
use crate::source::Source;
use crate::submission::{Submission, Wanted};
use crate::toolchain::c::{Harness, Project};
use crate::toolchain::{self, Recipe, shell};
use crate::verdict::ChecklistLine;
use crate::verdict::{BUILDS, Doubt, Finding, Gap, MEMORY, Obstacle, Outcome, Status, Verdict};

const ONLY_IN_C: &str = "it can be seen only in a C or C++ submission";

/// How to judge.
#[derive(Default)]
pub struct Settings {
    pub exact: bool,
    /// Whether the report has room for the first wrong call of a starter's tests.
    pub tests_starters: bool,
    /// How to call `find_operations` first, and what to type at the 100 game's menu.
    pub first_call: Option<String>,
    pub keys: Option<String>,
    pub time_limit: Option<Duration>,
    /// How many runs of one program may be made at once.
    pub cores: usize,
    /// The one input to try, in place of the suite.
    pub input: Option<Vec<u8>>,
}

impl Settings {
    pub fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(2))
    }
}

#[derive(Clone)]
pub enum Work {
    /// Our own C version, as a whole program.
    Ours,
    Submitted(PathBuf),
    Command(String),
}

/// A program that is being judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub program: &'a Program,
    /// The code, if it runs in its problem's harness and not as a whole program.
    pub project: Option<&'a Project<'a>>,
}

/// The runs that the handout asks a program to get through. Its memory is judged on these.
pub type Evidence = Vec<Arc<Run>>;

impl Subject<'_> {
    pub fn time_limit(&self) -> Duration {
        self.settings.time_limit()
    }

    pub fn run(&self, call: &Call) -> Result<Arc<Run>> {
        self.run_until(call, &|_| false)
    }

    fn run_until(&self, call: &Call, is_enough: &dyn Fn(&str) -> bool) -> Result<Arc<Run>> {
        let run = self.program.run_until(call, self.time_limit(), is_enough)?;
        toolchain::needs(&run).map_or(Ok(run), |obstacle| Err(obstacle.into()))
    }

    /// Makes a run again, to show all that it prints as that comes.
    pub fn transcript(&self, run: &Run) -> Result<String> {
        let call = Call { is_to_show: true, ..run.call.clone() };
        let text = match run.was_stopped && !run.output.is_empty() {
            true => run.output.clone() + &run.errors,
            false => self.program.run(&call, self.time_limit())?.output.clone(),
        };
        let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("side_by_side: "));
        let text = without_folders(
            &format::without_colour(&lines.collect::<String>()),
            &self.program.folders,
        );
        Ok(text.replace('\x1e', ""))
    }

    fn judge_behaviour(&self) -> Result<(Verdict, Evidence)> {
        let mut verdict = match self.settings.input {
            Some(_) => blank(self.problem, &Status::open("only one input was run")),
            None => blank(self.problem, &Status::open(ONLY_IN_C)),
        };
        verdict.set(BUILDS, Status::Pass);
        verdict.set(MEMORY, Status::not_judged(Gap::DoesNotApply, ONLY_IN_C));
        verdict.files = self.program.sources.iter().map(|source| source.name.clone()).collect();
        let evidence = (self.problem.judge)(self, &mut verdict)?;
        Ok((verdict, evidence))
    }
}

/// A verdict in which nothing is judged yet.
fn blank(problem: &Problem, status: &Status) -> Verdict {
    let requirements = [&[BUILDS], problem.requirements, &[MEMORY]].concat();
    Verdict {
        problem: problem.name,
        checklist: requirements
            .into_iter()
            .map(|it| ChecklistLine { requirement: it, status: status.clone() })
            .collect(),
        behaviour: problem.behaviour,
        essential: problem.essential,
        cases: (problem.cases)(),
        input_is: problem.input_is,
        ..Verdict::default()
    }
}

/// A submission may also hold programs for others of `all` the problems.
pub fn judge(
    problem: &Problem,
    work: &Work,
    settings: &Settings,
    all: &[&Problem],
) -> Result<Verdict> {
    let all = all.iter().map(|problem| problem.signs()).collect();
    let wanted = Wanted { own: problem.signs(), all };
    let mut submission = None;
    // To count the cases is to make them, and that can be done while the compiler works.
    let (_, judged) = parallel::both(problem.cases, || {
        build_and_judge(problem, work, settings, &wanted, &mut submission)
    });
    let may_blame = match &judged {
        Ok(verdict) => verdict.outcome() != Outcome::Pass,
        Err(error) => !error.is::<Exit>(),
    };
    let mut verdict = match (may_blame.then(run::check_room), judged) {
        (Some(Err(error)), _) => stopped(problem, Obstacle::NoTool(format!("{error:#}"))),
        (_, Err(error)) => stopped(problem, error.downcast()?),
        (_, Ok(verdict)) => verdict,
    };
    if !cfg!(target_os = "linux") {
        verdict.notes.push("The checker is tested only on Linux, and not on this system.".into());
    }
    let Some(submission) = submission else { return Ok(verdict) };
    verdict.passed_over = submission.passed_over.clone();
    let ours = Source::decode("", problem.c_source.as_bytes());
    let ours = ours.pieces();
    let copy = submission.sources.iter().find(|source| source.pieces() == ours);
    if let (Some(copy), Work::Submitted(_)) = (copy, work) {
        let note = format!("{} is our published solution, spacing and comments aside.", copy.name);
        verdict.doubt(Doubt::OurSolution, note);
    }
    if verdict.files.is_empty() {
        verdict.files = submission.sources.iter().map(|source| source.name.clone()).collect();
    }
    if verdict.failures().next().is_some() {
        verdict.warnings.extend(submission.warnings.clone());
    }
    if let Some(begun) = Begun::find(problem, &submission).filter(|_| verdict.obstacle.is_none()) {
        begun.drop_models(&mut verdict);
        if settings.tests_starters {
            verdict.wrong_call = begun.first_wrong_call(settings.time_limit())?;
        }
    }
    Ok(verdict)
}

/// The verdict on a submission that could not be run.
pub fn stopped(problem: &Problem, obstacle: Obstacle) -> Verdict {
    let quoting =
        |headline: &str| Finding { quote: obstacle.to_string(), ..Finding::new(headline) }.into();
    let no_function = "It compiles, but does not have the handout's function.";
    let (gap, builds) = match &obstacle {
        Obstacle::DoesNotCompile(_) => (Gap::Blocked, quoting("It does not compile.")),
        Obstacle::NoFunction(_) => (Gap::Blocked, quoting(no_function)),
        Obstacle::Misnamed(_) => (Gap::Open, quoting(no_function)),
        Obstacle::Missing(reason) => (Gap::Blocked, Status::not_judged(Gap::Blocked, reason)),
        Obstacle::Unreadable(reason) | Obstacle::NoTool(reason) => {
            (Gap::Open, Status::open(reason))
        }
    };
    let mut verdict = blank(problem, &Status::not_judged(gap, "it was not run"));
    verdict.set(BUILDS, builds);
    Verdict { obstacle: Some(obstacle), ..verdict }
}

/// Leaves the submission in `opened`, so that its files can be named whatever goes wrong.
fn build_and_judge(
    problem: &Problem,
    work: &Work,
    settings: &Settings,
    wanted: &Wanted,
    opened: &mut Option<Submission>,
) -> Result<Verdict> {
    let judge_whole = |program: &Program| -> Result<Verdict> {
        Ok(Subject { problem, settings, program, project: None }.judge_behaviour()?.0)
    };
    let Problem { name, c_source, harness, .. } = problem;
    let (submission, harness) = match work {
        Work::Ours => (Submission::of_text(&format!("{name}.c"), c_source)?, None),
        Work::Submitted(path) => (Submission::open(path, wanted)?, Some(harness)),
        Work::Command(line) => {
            let mut verdict = judge_whole(&shell::program(line))?;
            verdict.set(BUILDS, Status::not_judged(Gap::DoesNotApply, "it was started with --run"));
            return Ok(verdict);
        }
    };
    let submission = opened.insert(submission);
    let dialects = match toolchain::record(submission.language).1 {
        Recipe::Whole(recipe) => return judge_whole(&toolchain::build(submission, recipe)?),
        Recipe::LikeC(dialects) => dialects,
    };

    toolchain::c::find_headers(submission, dialects)?;
    let (project, program) =
        Project::open(submission, dialects, harness.unwrap_or(&Harness::NONE), &wanted.own)?;
    let subject =
        Subject { problem, settings, program: &program, project: harness.and(Some(&project)) };
    let mut verdict = memory::judge_with_behaviour(&subject, &project)?;
    if !project.windows.is_empty() {
        let names = project.windows.join(", ");
        verdict.notes.push(format!("Not standard C, but built with a stand-in: {names}."));
    }
    Ok(verdict)
}
