//! Gradescope's `results.json`: a test for each requirement, worth a point.
//!
//! Every output is marked as text, because Gradescope would otherwise read it as HTML.

use itertools::Itertools;
use serde_json::{Value, json};

use super::evidence::{MOST_WARNINGS, describe_finding, describe_warnings};
use super::layout::join_paragraphs;
use super::marks::{Mark, Marked};
use super::wrong_call::{ALL_PRINTED_LINES, describe_wrong_call};
use crate::verdict::{Audience, Gap, Status, Verdict};

/// Gives the whole file for one student.
pub fn results(marked: &Marked) -> String {
    let tests = marked.marks().iter().map(test_for).collect_vec();

    let mut paragraphs = marked.parts.iter().map(describe_part).collect_vec();
    paragraphs.push(marked.all_notes(Audience::GetsALetter));
    let output = join_paragraphs(&paragraphs);

    let mut results = json!({"output": output.trim_end(), "output_format": "text", "tests": tests});
    // The handout gives 0 for a whole part that breaks an essential rule. That part's tests already
    // score 0, so `score` only states outright the total that Gradescope would add up by itself.
    if marked.has_part_without_marks() {
        results["score"] = marked.points().into();
    }
    format!("{results:#}\n")
}

/// Gives the whole file for a check that could not be run.
pub fn failure(message: &str) -> String {
    let output = format!(
        "The checker could not run, so this 0 is not your final mark. Please tell your teacher. \
         The error was: {message}"
    );
    let results = json!({"score": 0, "output": output, "output_format": "text", "tests": []});
    format!("{results:#}\n")
}

fn test_for(mark: &Mark) -> Value {
    json!({
        "name": mark.id,
        "status": if mark.is_earned { "passed" } else { "failed" },
        "output": explain(mark),
        "score": if mark.is_earned { 1 } else { 0 },
        "max_score": 1,
        "output_format": "text",
    })
}

/// Tells the student why a requirement has earned its point, or why not.
fn explain(mark: &Mark) -> String {
    match mark.status {
        Status::Fail(findings) => {
            findings.iter().map(|finding| describe_finding("", finding)).join("\n\n")
        }
        Status::NotJudged(Gap::Open, reason) => {
            describe_finding("Not judged, so it earns 0 until a teacher has looked: ", reason)
        }
        // Another fault is in the way, as when the program does not compile.
        Status::NotJudged(Gap::Blocked, reason) => describe_finding("Not judged: ", reason),
        // These two earn the point, unless the handout gives 0 for the whole part, or the program
        // meets the requirement only by doing nothing.
        Status::Pass | Status::NotJudged(Gap::DoesNotApply, _) if !mark.is_earned => {
            explain_withheld_point(mark)
        }
        Status::NotJudged(Gap::DoesNotApply, reason) => {
            describe_finding("Does not apply: ", reason)
        }
        Status::Pass => mark.requirement.holds_when.to_owned(),
    }
}

/// Says why a requirement earns no point, although no fault was found in it.
fn explain_withheld_point(mark: &Mark) -> String {
    let reason = mark.reason_for_zero.as_deref().unwrap_or(
        "A program that does no real work could pass this test too, so it counts only when the \
         checker sees some of your program work. Start with the other tests that have no point.",
    );
    format!("The checker found no fault here, but this test earns no point yet. {reason}")
}

/// Gives the result of one part, and whatever belongs to no single requirement of it.
fn describe_part(part: &Verdict) -> String {
    let mut result = format!("{}: {}.", part.problem, part.outcome().word());
    if !part.files.is_empty() {
        result += &format!(" Judged: {}", part.files.join(", "));
    }

    join_paragraphs(&[
        result,
        part.reason_for_zero().unwrap_or_default(),
        describe_wrong_call(part, ALL_PRINTED_LINES),
        describe_warnings(part, MOST_WARNINGS),
    ])
}
