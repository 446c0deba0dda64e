//! Gradescope's `results.json`: a test for each requirement, worth a point.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use super::{told, warnings, wrong_call};
use crate::verdict::{Status, Verdict};

pub fn write(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let tests = verdict.checklist.iter().map(|(requirement, status)| {
        // Gradescope knows no third status. What was not judged is held against nobody.
        let (word, score, most, output) = match status {
            Status::Pass => ("passed", 1, 1, requirement.holds_when.to_owned()),
            Status::Fail(findings) => ("failed", 0, 1, findings.iter().map(|it| told("", it)).join("\n\n")),
            Status::NotJudged(_, finding) => ("passed", 0, 0, told("not judged: ", finding)),
        };
        json!({"name": requirement.id, "status": word, "score": score, "max_score": most, "output": output})
    });
    let result = format!("Result: {}", verdict.outcome().word());
    let remarks = [
        Some(result),
        verdict.no_marks(),
        wrong_call(verdict, usize::MAX),
        warnings(verdict, usize::MAX),
    ]
    .into_iter()
    .flatten();
    let output = remarks.chain(verdict.notes.iter().unique().cloned()).join("\n\n");
    let mut results = json!({"output": output, "tests": tests.collect_vec()});
    if verdict.no_marks().is_some() {
        results["score"] = 0.into();
    }
    writeln!(out, "{results:#}")
}
