//! Takes an entry from its files to its verdict: build it, judge its behaviour, then its memory.

pub mod case;
pub mod format;
pub mod judge;
mod memory;
mod problem;
mod statuses;
pub mod trial;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

pub use self::problem::{OwnOption, Problem};
use crate::run::{Call, Program, Run};
use crate::submission::{Submission, Wanted};
use crate::toolchain::c::{Harness, Project};
use crate::toolchain::{self, Recipe, shell};
use crate::verdict::{BUILDS, Finding, MEMORY, Obstacle, Status, Verdict};

/// How to judge.
#[derive(Default)]
pub struct Settings {
    pub exact: bool,
    /// The values of the problems' own options, by name.
    pub options: BTreeMap<&'static str, String>,
    pub time_limit: Option<Duration>,
    /// The one input to try, in place of the suite.
    pub input: Option<Vec<u8>>,
}

#[derive(Clone)]
pub enum Work {
    /// Our own C version, as a whole program.
    Ours,
    Submitted(PathBuf),
    Command(String),
}

/// Something to judge.
pub struct Entry {
    pub problem: &'static Problem,
    pub work: Work,
}

impl Entry {
    pub fn name(&self) -> String {
        match &self.work {
            Work::Ours => self.problem.name.to_owned(),
            Work::Submitted(path) => path.to_string_lossy().into(),
            Work::Command(line) => line.clone(),
        }
    }
}

/// A program that is being judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub entry: &'a Entry,
    pub settings: &'a Settings,
    pub program: &'a Program,
    /// The code, if it runs in its problem's harness and not as a whole program.
    pub project: Option<&'a Project<'a>>,
}

/// The runs that the handout asks a program to get through. Its memory is judged on these.
pub type Evidence = Vec<Rc<Run>>;

impl<'a> Subject<'a> {
    pub fn time_limit(&self) -> Duration {
        self.settings.time_limit.unwrap_or(Duration::from_secs(2))
    }

    /// The value of the problem's own option.
    pub fn option(&self) -> Option<&'a str> {
        self.settings.options.get(self.entry.problem.option.as_ref()?.name).map(String::as_str)
    }

    pub fn run(&self, call: &Call) -> Result<Rc<Run>> {
        self.program.run(call, self.time_limit())
    }

    fn judge_behaviour(&self) -> Result<(Verdict, Evidence)> {
        let reason = match self.settings.input {
            Some(_) => "only one input was run",
            None => "it can be seen only in a C or C++ submission",
        };
        let mut verdict = blank(self.entry.problem, reason);
        verdict.set(BUILDS, Status::Pass);
        let evidence = (self.entry.problem.judge)(self, &mut verdict)?;
        Ok((verdict, evidence))
    }
}

/// A verdict in which nothing is judged yet.
fn blank(problem: &Problem, reason: &str) -> Verdict {
    let requirements = [&[BUILDS], problem.requirements, &[MEMORY]].concat();
    Verdict {
        checklist: requirements.into_iter().map(|it| (it, Status::not_judged(reason))).collect(),
        behaviour: problem.behaviour,
        essential: problem.essential,
        obstacle: None,
        passed: 0,
        cases: (problem.cases)(),
        comparisons: Vec::new(),
        warnings: Vec::new(),
        notes: Vec::new(),
        repeat_with: Vec::new(),
    }
}

/// A submission may also hold programs for others of `all` the problems.
pub fn judge(entry: &Entry, settings: &Settings, all: &[&Problem]) -> Result<Verdict> {
    let all = all.iter().map(|problem| problem.signs()).collect();
    let wanted = Wanted { own: entry.problem.signs(), all };
    let obstacle = match build_and_judge(entry, settings, &wanted) {
        Ok(verdict) => return Ok(verdict),
        Err(error) => error.downcast::<Obstacle>()?,
    };
    let mut verdict = blank(entry.problem, "it was not run");
    let quoting = |headline: &str| {
        Status::Fail(vec![Finding { quote: obstacle.to_string(), ..Finding::new(headline) }])
    };
    let builds = match &obstacle {
        Obstacle::DoesNotCompile(_) => quoting("It does not compile."),
        Obstacle::NoFunction(_) => {
            quoting("It compiles, but does not have the handout's function.")
        }
        Obstacle::Unreadable(reason) | Obstacle::NoTool(reason) => Status::not_judged(reason),
    };
    verdict.set(BUILDS, builds);
    Ok(Verdict { obstacle: Some(obstacle), ..verdict })
}

fn build_and_judge(entry: &Entry, settings: &Settings, wanted: &Wanted) -> Result<Verdict> {
    let judge_whole = |program: &Program| -> Result<Verdict> {
        Ok(Subject { entry, settings, program, project: None }.judge_behaviour()?.0)
    };
    let (submission, harness) = match &entry.work {
        Work::Ours => (Submission::of_c(entry.problem.c_source, wanted)?, &Harness::NONE),
        Work::Submitted(path) => (Submission::open(path, wanted)?, &entry.problem.harness),
        Work::Command(line) => {
            let mut verdict = judge_whole(&shell::program(line))?;
            verdict.leave(&[BUILDS], "it was started with --run");
            return Ok(verdict);
        }
    };
    let dialects = match toolchain::record(submission.language).1 {
        Recipe::Whole(build) => return judge_whole(&build(&submission)?),
        Recipe::LikeC(dialects) => dialects,
    };

    let (project, program) = Project::open(&submission, dialects, harness)?;
    let harnessed = matches!(entry.work, Work::Submitted(_)).then_some(&project);
    let subject = Subject { entry, settings, program: &program, project: harnessed };
    let mut verdict = memory::judge_with_behaviour(&subject, &project)?;
    if verdict.failures().next().is_some() {
        verdict.warnings = project.warnings()?;
    }
    if !project.windows.is_empty() {
        let names = project.windows.join(", ");
        verdict.notes.push(format!("Not standard C, but built with a stand-in: {names}."));
    }
    Ok(verdict)
}
