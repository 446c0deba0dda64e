//! Gradescope's `results.json`: a test for each requirement, worth a point.

use itertools::Itertools;
use serde_json::json;

use super::marks::{Mark, Marked};
use super::{told, warnings, wrong_call};
use crate::verdict::{Gap, Status};

pub fn results(marked: &Marked) -> String {
    let tests = marked.marks().into_iter().map(|Mark { id, requirement, status, is_earned }| {
        let output = match status {
            Status::Fail(findings) => findings.iter().map(|it| told("", it)).join("\n\n"),
            Status::NotJudged(Gap::Open, it) => {
                told("A person must look, and until then it earns 0: ", it)
            }
            Status::NotJudged(Gap::Blocked, it) => told("Not judged: ", it),
            _ if !is_earned => {
                "Nothing is wrong here, but this earns no point while so much else fails."
                    .to_owned()
            }
            Status::NotJudged(Gap::DoesNotApply, it) => told("Does not apply: ", it),
            Status::Pass => requirement.holds_when.to_owned(),
        };
        json!({
            "name": id, "status": if is_earned { "passed" } else { "failed" }, "output": output,
            "score": u8::from(is_earned), "max_score": 1, "output_format": "text",
        })
    });
    let parts = marked.parts.iter().flat_map(|part| {
        let (result, files) = (part.outcome().word(), part.files.join(", "));
        let result = format!("{}: {result}. Judged: {files}", part.problem);
        let result = result.trim_end_matches(" Judged: ").to_owned();
        [Some(result), part.no_marks(), wrong_call(part, usize::MAX), warnings(part, usize::MAX)]
    });
    let output = parts.flatten().chain([marked.all_notes()]).join("\n\n");
    let mut results =
        json!({"output": output.trim_end(), "output_format": "text", "tests": tests.collect_vec()});
    if marked.parts.iter().any(|part| part.no_marks().is_some()) {
        results["score"] = marked.points().into();
    }
    format!("{results:#}\n")
}

/// The results of a check that could not be run.
pub fn failure(message: &str) -> String {
    let output = format!("The checker could not run, and a person must look: {message}");
    format!("{:#}\n", json!({"score": 0, "output": output, "output_format": "text", "tests": []}))
}
