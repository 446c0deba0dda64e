//! Judges `memory`, by repeating a program's runs on builds that treat memory differently.
//!
//! What a program does is judged on its *plain* build, in which a variable that was never given
//! a value holds zeros. Two more builds show what that one hides:
//!
//! - In the *pattern* build, such variables hold other bits. If an answer changes, it depends on
//!   one of them (`unset.rs`).
//! - The *sanitized* build has that pattern too, and also stops at any access to memory that is
//!   not the program's own (`sanitizers.rs`).
//!
//! A function that ends without a `return` leaves its result unset. `missing_return.rs` looks for
//! that in the same way.

pub mod missing_return;
mod sanitizers;
mod unset;

use std::sync::Arc;

use anyhow::Result;

use self::sanitizers::Sanitized;
use super::checklist::{Judgement, judge_behaviour};
use super::problem::Subject;
use crate::run::{Cause, Program, Run, Trouble};
use crate::toolchain::c::{Build, Project};
use crate::verdict::{Finding, Gap, MEMORY, Status, Verdict};

const DEPENDS_ON_UNSET: &str = "Its result depends on a variable that was never given a value: \
                                it changes when such variables start with different contents. \
                                Give each variable a value before you read it.";

/// Looks for bad accesses and unset variables, and adds the status of `memory` to the verdict.
///
/// `behaviour` holds the verdict on the plain build's answers, and the runs to repeat here.
/// `sanitized_program` is `None` if the compiler could not make that build.
///
/// If answers depend on an unset variable, the pattern build's verdict is given instead where it
/// passes more. The student should not lose points because we chose zeros.
pub fn judge(
    plain: &Subject,
    project: &Project,
    sanitized_program: Option<&Program>,
    behaviour: Judgement,
) -> Result<Verdict> {
    let Judgement { mut verdict, evidence: plain_runs } = behaviour;

    let mut sanitized = sanitizers::repeat_runs(plain, sanitized_program, &plain_runs)?;
    // An index past an array of one element may be no error: old C ends a structure with
    // `int items[1]`, and has `malloc` make room for more. Our sanitized build is stricter about
    // that than the compiler's default, so the runs are repeated on a build with the default.
    if sanitized.blames_array_of_one() {
        let lenient_program = project.build(Build::SanitizedByDefault)?;
        sanitized = sanitizers::repeat_runs(plain, Some(&lenient_program), &plain_runs)?;
    }

    // The sanitized build has the pattern too. If it gave the same results, so would the pattern
    // build, which then need not be made.
    let may_use_unset = !plain_runs.is_empty() && !matches!(sanitized, Sanitized::Agrees);
    let mut run_changed_by_pattern = None;
    if may_use_unset && can_fill_unset_variables(project) {
        let pattern_program = project.build(Build::Pattern)?;
        let pattern = Subject { program: &pattern_program, ..*plain };
        run_changed_by_pattern = unset::find_changed_run(plain, &pattern, &plain_runs)?;
        if run_changed_by_pattern.is_some() {
            verdict = verdict_of_better_build(verdict, &pattern)?;
        }
    }

    let observations = Observations { plain_runs: &plain_runs, sanitized, run_changed_by_pattern };
    let status = observations.status(project, &verdict)?;
    verdict.set(MEMORY, status);
    Ok(verdict)
}

/// Older compilers have no flag that fills unset variables, whether with zeros or a pattern.
fn can_fill_unset_variables(project: &Project) -> bool {
    !project.compiler.zero_fill_flags.is_empty()
}

/// If the plain build has failed anything, judges the pattern build too, and keeps the better
/// verdict. A tie goes to the plain build.
fn verdict_of_better_build(plain_verdict: Verdict, pattern: &Subject) -> Result<Verdict> {
    if plain_verdict.failures().next().is_none() {
        return Ok(plain_verdict);
    }
    let pattern_verdict = judge_behaviour(pattern)?.verdict;

    if Score::of(&pattern_verdict) > Score::of(&plain_verdict) {
        Ok(pattern_verdict)
    } else {
        Ok(plain_verdict)
    }
}

/// How well a build has done. The requirements count first, and the cases break a tie.
#[derive(PartialEq, PartialOrd)]
struct Score {
    passed_requirements: usize,
    passed_cases: usize,
}

impl Score {
    fn of(verdict: &Verdict) -> Self {
        let passed = verdict.checklist.iter().filter(|line| matches!(line.status, Status::Pass));
        Self { passed_requirements: passed.count(), passed_cases: verdict.passed }
    }
}

/// All that the three builds have shown.
struct Observations<'a> {
    plain_runs: &'a [Arc<Run>],
    sanitized: Sanitized<'a>,
    /// A run of the plain build for which the pattern build gives another result.
    run_changed_by_pattern: Option<&'a Run>,
}

impl Observations<'_> {
    /// The status of `memory`. It fails for an unset variable, or else for a bad access. With
    /// neither, it passes only if every way of finding an error could be tried.
    fn status(&self, project: &Project, verdict: &Verdict) -> Result<Status> {
        if let Some(finding) = self.unset_variable_finding(project, verdict)? {
            return Ok(finding.into());
        }
        if let Some(finding) = self.bad_access_finding(verdict) {
            return Ok(finding.into());
        }

        let has_any_run_ended_normally = self.plain_runs.iter().any(|run| run.trouble.is_none());
        let status = if !has_any_run_ended_normally {
            // If another requirement has failed, the student must mend that before `memory` can be
            // judged. If none has, no fault of theirs is proved, so a person must look.
            let gap = if verdict.failures().next().is_some() { Gap::Blocked } else { Gap::Open };
            Status::not_judged(
                gap,
                "the checker has no run that ended normally to judge it on; see the lines above",
            )
        } else if matches!(self.sanitized, Sanitized::NotRun) {
            Status::open(
                "the compiler's memory checks (sanitizers) did not run here; try another compiler",
            )
        } else if matches!(self.sanitized, Sanitized::Unfinished) {
            Status::open(
                "a run broke off under the compiler's memory checks (sanitizers), so not all was \
                 checked; try it yourself with -fsanitize=address",
            )
        } else if !can_fill_unset_variables(project) {
            Status::open(
                "this compiler cannot test for variables with no value; use gcc 12 or later",
            )
        } else {
            Status::Pass
        };
        Ok(status)
    }

    /// Reports a result that depends on a variable that was never given a value, if there is one.
    /// Names the variables that the compiler warns of.
    fn unset_variable_finding(
        &self,
        project: &Project,
        verdict: &Verdict,
    ) -> Result<Option<Finding>> {
        let Some(run) = self.run_changed_by_pattern else { return Ok(None) };
        let suspects = project.unset_variables()?.join(", ");

        // A read outside an array also finds other bits in another build. So where the sanitizers
        // have found an error, a variable gets the blame only if the compiler suspects one.
        if suspects.is_empty() && matches!(self.sanitized, Sanitized::Finds { .. }) {
            return Ok(None);
        }

        let mut headline = DEPENDS_ON_UNSET.to_owned();
        if !suspects.is_empty() {
            headline += &format!(" The compiler suspects: {suspects}.");
        }
        Ok(Some(Finding { input: input_to_show(run, verdict), ..Finding::new(headline) }))
    }

    /// Reports a use of memory that is not the program's own, if the sanitized or the plain build
    /// has shown one.
    fn bad_access_finding(&self, verdict: &Verdict) -> Option<Finding> {
        if let Sanitized::Finds { plain_run, trouble } = &self.sanitized {
            return Some(describe_bad_access(plain_run, trouble, verdict));
        }

        // A wild address may lead somewhere harmless in the sanitized build, and crash only the
        // plain one.
        let crashed_run =
            self.plain_runs.iter().find(|run| run.cause() == Some(Cause::BadAddress))?;
        // The cause was read from the run's `trouble`, so that is always there.
        let trouble = crashed_run.trouble.as_ref()?;
        Some(describe_bad_access(crashed_run, trouble, verdict))
    }
}

/// Words a bad access as a finding. Its input is left out if another requirement already shows
/// a crash on the same line, with an input of its own.
fn describe_bad_access(run: &Run, trouble: &Trouble, verdict: &Verdict) -> Finding {
    let mut earlier_findings = verdict.failures().flat_map(|(_, findings)| findings);
    let is_already_shown =
        trouble.place.is_some() && earlier_findings.any(|earlier| earlier.place == trouble.place);

    let mut finding = Finding::from(trouble);
    if !is_already_shown {
        finding.input = input_to_show(run, verdict);
    }
    finding
}

/// The input that repeats a run, unless the user gave it with `--input` and so knows it.
fn input_to_show(run: &Run, verdict: &Verdict) -> Option<String> {
    let is_users_own_input = !verdict.comparisons.is_empty();
    if is_users_own_input { None } else { run.call.repeat.clone() }
}

/// Whether two runs printed the same, and either both or neither came to an ordinary end.
fn have_same_result(one: &Run, other: &Run) -> bool {
    one.output == other.output && one.trouble.is_some() == other.trouble.is_some()
}
