//! Says in one line what a verdict holds, for a cell of a table or a sheet.

use itertools::Itertools;

use super::evidence::MOST_WARNINGS;
use crate::verdict::{Audience, Finding, Obstacle, Outcome, Status, Verdict};

/// Says what went wrong: the compiler's first error, why nothing was judged, or each failure.
pub fn mistakes(verdict: &Verdict) -> String {
    if let Some(Obstacle::DoesNotCompile(messages)) = &verdict.obstacle {
        return find_first_error(messages).to_owned();
    }
    if verdict.outcome() == Outcome::CouldNotJudge {
        return why_not_judged(verdict);
    }

    let mut failures = Vec::new();
    for (requirement, findings) in verdict.failures() {
        let summaries = findings.iter().map(summary_with_place).join(" ");
        failures.push(format!("{}: {summaries}", requirement.id));
    }
    failures.join(" ")
}

/// Finds the first line of a compiler's messages that names an error, or else takes the very first.
/// The lines before it say things like "In function 'main'".
fn find_first_error(messages: &str) -> &str {
    for line in messages.lines() {
        // "rror" is in gcc's "error" and in Python's "SyntaxError". A linker says "undefined".
        if line.contains("rror") || line.contains("undefined") {
            return line;
        }
    }
    messages.lines().next().unwrap_or("")
}

/// Says why the program could not be run or, if it ran, why its main requirement was not judged.
/// The text is empty if that requirement was judged after all.
fn why_not_judged(verdict: &Verdict) -> String {
    if let Some(obstacle) = &verdict.obstacle {
        return obstacle.to_string();
    }

    for line in &verdict.checklist {
        let Status::NotJudged(_, reason) = &line.status else { continue };
        let is_main_requirement = line.requirement == verdict.behaviour;
        if is_main_requirement {
            return reason.headline_for(Audience::RunsTheChecker);
        }
    }
    String::new()
}

fn summary_with_place(finding: &Finding) -> String {
    match &finding.place {
        Some(place) => format!("{} ({}:{})", finding.summary(), place.file, place.line),
        None => finding.summary(),
    }
}

/// Says that the handout gives 0, if it does, and then what the compiler warns about.
pub fn warnings(verdict: &Verdict) -> String {
    let mut sentences = Vec::new();
    if let Some(reason) = verdict.reason_for_zero() {
        sentences.push(reason);
    }
    for warning in verdict.warnings.iter().take(MOST_WARNINGS) {
        let place = &warning.place;
        sentences.push(format!("{}:{}: {}.", place.file, place.line, warning.message));
    }
    sentences.join(" ")
}
