//! Gradescope's `results.json`: a test for each requirement, worth a point.
//!
//! Every output is marked as text, because Gradescope would otherwise read it as HTML.
//!
//! A *part* is one problem of the assignment. A *mark* is one requirement, with its status and
//! whether it earns its point.

use itertools::Itertools;
use serde_json::{Value, json};

use super::evidence::{MOST_WARNINGS, describe_finding, describe_warnings};
use super::layout::{join_paragraphs, without_scratch_folder};
use super::marks::{Mark, Marked};
use super::repeat;
use super::wrong_call::{ALL_PRINTED_LINES, describe_wrong_call};
use crate::verdict::{Audience, Finding, Gap, Status, Verdict};

/// Gives the whole file for one student.
pub fn results(marked: &Marked) -> String {
    let tests = marked.marks().iter().map(test_for).collect_vec();

    let mut paragraphs = marked.parts.iter().map(describe_part).collect_vec();
    paragraphs.push(marked.all_notes(Audience::GetsALetter));
    let output = without_scratch_folder(&join_paragraphs(&paragraphs));

    let mut results = json!({"output": output.trim_end(), "output_format": "text", "tests": tests});
    // The handout gives 0 for a whole part that breaks an essential rule. That part's tests already
    // score 0, so `score` only states outright the total that Gradescope would add up by itself.
    if marked.has_part_without_marks() {
        results["score"] = marked.points().into();
    }
    format!("{results:#}\n")
}

/// Gives the whole file for a check that could not be run. The cause may name the teacher's options
/// and paths, so that goes only to standard error.
pub fn failure() -> String {
    let output = "The checker could not run, so this 0 is not your final mark. Please tell your \
                  teacher, who will find the cause in the autograder's output.";
    let results = json!({"score": 0, "output": output, "output_format": "text", "tests": []});
    format!("{results:#}\n")
}

fn test_for(mark: &Mark) -> Value {
    json!({
        "name": mark.id,
        "status": if mark.is_earned { "passed" } else { "failed" },
        "output": without_scratch_folder(&explain(mark)),
        "score": if mark.is_earned { 1 } else { 0 },
        "max_score": 1,
        "output_format": "text",
    })
}

/// Tells the student why a requirement has earned its point, or why not.
fn explain(mark: &Mark) -> String {
    let part = mark.part;
    let describe = |prefix: &str, finding: &Finding| {
        let description = describe_finding(prefix, finding, part.input_route);
        let Some(input) = &finding.input else { return description };
        join_paragraphs(&[description, repeat::without_the_checker(input, mark.requirement, part)])
    };

    match mark.status {
        Status::Fail(findings) => findings.iter().map(|finding| describe("", finding)).join("\n\n"),
        Status::NotJudged(Gap::Open, reason) => {
            describe("Not judged, so it earns 0 until a teacher has looked: ", reason)
        }
        // Another fault is in the way, as when the program does not compile.
        Status::NotJudged(Gap::Blocked, reason) => describe("Not judged: ", reason),
        // No fault was found, yet there is no point: the handout gives 0 for the whole part, or
        // the program meets the requirement only by doing nothing.
        Status::Pass | Status::NotJudged(Gap::DoesNotApply, _) if !mark.is_earned => {
            explain_withheld_point(mark)
        }
        Status::NotJudged(Gap::DoesNotApply, reason) => describe("Does not apply: ", reason),
        Status::Pass => mark.requirement.holds_when.to_owned(),
    }
}

/// Says why a requirement earns no point, although no fault was found in it.
fn explain_withheld_point(mark: &Mark) -> String {
    let reason_for_zero = mark.part.reason_for_zero();
    let reason = reason_for_zero.as_deref().unwrap_or(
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
