//! Judges `memory`, by giving the same runs to builds that treat memory differently.

use std::fs;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::{Evidence, Subject};
use crate::run::{Call, Cause, Program, Run, Trouble, parallel, scratch};
use crate::toolchain::c::{Build, Project};
use crate::toolchain::unless_refused;
use crate::verdict::{Doubt, Finding, Gap, MEMORY, Status, Verdict, Warning};

/// How often to start a sanitized program that fails before it has begun. Older
/// AddressSanitizers do that at random on newer kernels (google/sanitizers issue 1614).
const SANITIZER_STARTS: usize = 12;
const UNSET: &str = "Its result depends on a variable that was never given a value: it changes \
                     when such variables are filled with other bits.";

/// The whole verdict on C or C++. `subject` is its [`Build::Zeros`].
pub fn judge_with_behaviour(subject: &Subject, project: &Project) -> Result<Verdict> {
    let (program, judged) =
        parallel::both(|| project.build(Build::Sanitized), || subject.judge_behaviour());
    let ((mut verdict, mut evidence), program) = (judged?, unless_refused(program)?);
    evidence.retain(|sample| !sample.was_stopped);
    let can_fill = !project.compiler.zeros.is_empty();

    let sanitized = match program.as_ref().filter(|_| !evidence.is_empty()) {
        Some(program) => sanitize(subject, program, &evidence)?,
        None => Sanitized::Absent,
    };
    let mut unset = None;
    if can_fill && !matches!(sanitized, Sanitized::Agrees) && !evidence.is_empty() {
        let pattern = &project.build(Build::Pattern)?;
        let other = Subject { program: pattern, ..*subject };
        unset = first_difference(subject, &other, &evidence)?;
        if unset.is_some() && verdict.failures().next().is_some() {
            let passes = |it: &Verdict| {
                it.checklist.iter().filter(|line| it.passes(line.requirement)).count()
            };
            let score = |it: &Verdict| (passes(it), it.passed);
            let (with_pattern, _) = other.judge_behaviour()?;
            verdict = std::cmp::max_by_key(with_pattern, verdict, score);
        }
    }

    let is_suite = verdict.comparisons.is_empty();
    let shown = |sample: &Run, finding| Finding {
        input: sample.call.repeat.clone().filter(|_| is_suite),
        ..finding
    };
    let mut findings = Vec::new();
    if let Some(sample) = unset {
        let names = project.unset_variables()?.join(", ");
        // A read outside an array finds other bits too, so a finding needs the compiler's word.
        if !names.is_empty() {
            findings.push(shown(
                sample,
                Finding::new(format!("{UNSET} The compiler suspects: {names}.")),
            ));
        } else if !matches!(sanitized, Sanitized::Finds(..)) {
            findings.push(shown(sample, Finding::new(UNSET)));
        }
    }
    // A stray address may lead somewhere harmless in the sanitized build, and crash only this one.
    let is_stray = |it: &&Trouble| it.cause == Cause::BadAddress;
    let bad_access = match &sanitized {
        Sanitized::Finds(sample, trouble) => Some((*sample, trouble)),
        _ => evidence.iter().find_map(|it| Some((&**it, it.trouble.as_ref().filter(is_stray)?))),
    };
    if let Some((sample, trouble)) = bad_access.filter(|_| findings.is_empty()) {
        // A crash at that line has been shown already, with its input.
        let mut earlier = verdict.failures().flat_map(|(_, findings)| findings);
        let is_new = trouble.place.is_none() || earlier.all(|it| it.place != trouble.place);
        findings.push(if is_new { shown(sample, trouble.into()) } else { trouble.into() });
    }

    let status = if !findings.is_empty() {
        Status::Fail(findings)
    } else if evidence.iter().all(|sample| sample.trouble.is_some()) {
        let gap = if verdict.failures().next().is_some() { Gap::Blocked } else { Gap::Open };
        Status::not_judged(gap, "there was no whole run to judge it on")
    } else if matches!(sanitized, Sanitized::Absent) {
        Status::open("the sanitizers, which watch memory, do not work with this compiler here")
    } else if !can_fill {
        Status::open("this compiler cannot fill unset variables, as gcc 12 can")
    } else {
        Status::Pass
    };
    verdict.set(MEMORY, status);
    let has_failed = verdict.failures().next().is_some();
    if has_failed || program.is_some_and(|it| it.lacks_a_return) {
        let lacks_a_return = |warning: &&Warning| warning.message.contains("non-void");
        verdict.warnings = project.warnings()?;
        verdict.warnings.retain(|warning| has_failed || lacks_a_return(&warning));
        let used =
            verdict.warnings.iter().filter(lacks_a_return).find_map(|it| project.used_result(it));
        if let Some(name) = used {
            let note = format!("{name} can end without a return, and then its result is luck.");
            verdict.doubt(Doubt::MissingReturn, note);
        }
    }
    Ok(verdict)
}

/// What the sanitized build made of the evidence.
enum Sanitized<'a> {
    /// It does not build, or does not start.
    Absent,
    /// Every run gave what it gave without the sanitizers.
    Agrees,
    Differs,
    Finds(&'a Run, Trouble),
}

fn sanitize<'a>(
    subject: &Subject,
    program: &Program,
    evidence: &'a Evidence,
) -> Result<Sanitized<'a>> {
    let cores = subject.settings.cores;
    let shares = evidence.chunks(evidence.len().div_ceil(cores)).collect_vec();
    let agrees = |share: &&[_]| agrees_on_all(subject, program, share);
    if !parallel::map(&shares, cores, agrees, |_| false)?.contains(&false) {
        return Ok(Sanitized::Agrees);
    }
    let mut agrees = true;
    for plain in evidence {
        let call = &plain.call;
        let mut runs = (0..SANITIZER_STARTS).map(|_| program.run(call, subject.time_limit()));
        let Some(run) = runs.find(|run| run.as_ref().map_or(true, has_started)).transpose()? else {
            return Ok(Sanitized::Absent);
        };
        agrees &= is_alike(&run, plain);
        let Some(trouble) = run.trouble.clone() else { continue };
        match trouble.cause {
            // A bare fault outside the student's code says nothing that the plain run does not.
            Cause::BadAddress if trouble.place.is_none() => break,
            // The sanitizers make each call larger, and take any address near the stack for its end.
            Cause::OutOfStack if plain.cause() != Some(Cause::OutOfStack) => {}
            Cause::Sanitizer | Cause::BadAddress | Cause::OutOfStack => {
                return Ok(Sanitized::Finds(plain, trouble));
            }
            _ if !agrees => break,
            _ => {}
        }
    }
    Ok(if agrees { Sanitized::Agrees } else { Sanitized::Differs })
}

/// The quick way to clear a program: all runs from one start, as `runtime.c` tells.
fn agrees_on_all(subject: &Subject, program: &Program, evidence: &[Arc<Run>]) -> Result<bool> {
    let folder = scratch()?;
    for (number, Run { call, .. }) in evidence.iter().map(Arc::as_ref).enumerate() {
        let variables = call.environment.iter().map(|(name, it)| format!("{name}={it}\n")).join("");
        fs::write(folder.path().join(number.to_string()), variables + "\n" + &call.input)?;
    }
    let environment = vec![("SIDE_BY_SIDE_RUNS", folder.path().to_string_lossy().into())];
    let call =
        Call { environment, arguments: evidence[0].call.arguments.clone(), ..Call::default() };
    let all = program.run(&call, subject.time_limit() * evidence.len() as u32)?;
    let expected: String = evidence.iter().map(|run| &*run.output).collect();
    Ok(has_started(&all) && all.status == 0 && all.trouble.is_none() && all.output == expected)
}

fn has_started(run: &Arc<Run>) -> bool {
    run.errors.contains("side_by_side: started")
}

/// The first run on which the two builds differ, although each agrees with itself.
fn first_difference<'a>(
    zeros: &Subject,
    pattern: &Subject,
    evidence: &'a Evidence,
) -> Result<Option<&'a Run>> {
    for run in evidence {
        let call = &run.call;
        let other = pattern.run(call)?;
        if !is_alike(run, &other) {
            let is_steady = is_alike(run, &*zeros.run(call)?)
                && (other.was_stopped || is_alike(&other, &*pattern.run(call)?));
            return Ok(is_steady.then_some(run));
        }
    }
    Ok(None)
}

fn is_alike(one: &Run, other: &Run) -> bool {
    one.output == other.output && one.trouble.is_some() == other.trouble.is_some()
}
