//! Lays out a finding with its evidence, and the compiler's warnings.
//!
//! A *finding* is one fault of a program, or the reason why a requirement was not judged.

use itertools::Itertools;

use super::columns::{expected_beside_actual, right_beside_printed};
use super::layout::{indented, join_non_empty, wrap_and_indent};
use crate::source::Place;
use crate::verdict::{Comparison, Finding, InputRoute, Verdict};

/// No report shows more of the compiler's warnings than this.
pub const MOST_WARNINGS: usize = 6;
/// How many lines of the two outputs a finding shows on each side of their first difference.
const LINES_AROUND_A_DIFFERENCE: usize = 5;
/// A line that an input has this many times in a row is shown once, with a count.
const FEWEST_LINES_TO_FOLD: usize = 4;

/// Lays out one finding: `prefix` and what is wrong, then a paragraph for each piece of evidence.
/// `route` is how the input reached the program.
pub fn describe_finding(prefix: &str, finding: &Finding, route: InputRoute) -> String {
    let mut opening = vec![wrap_and_indent(&format!("{prefix}{}", finding.summary()), 0)];
    opening.push(indented(&finding.quote, 4));
    if let Some(place) = &finding.place {
        // The summary has said what is wrong, so the line needs no message of its own.
        opening.push(quote_source_line(place, ""));
    }

    let mut paragraphs = vec![join_non_empty(&opening, "\n")];
    if !finding.right_move.is_empty() {
        paragraphs.push(describe_right_steps(&finding.right_move));
    }
    if let Some(input) = &finding.input {
        let heading = match route {
            // This input was not typed: it is the rolls that our stand-in for `rand` gave.
            InputRoute::Rolled | InputRoute::RolledWithExtraCalls => "When the die shows",
            _ => "On this input",
        };
        let input = wrap_and_indent(&fold_repeated_lines(input), 4);
        paragraphs.push(format!("  {heading}:\n{input}"));
    }
    if let Some(comparison) = &finding.comparison {
        // Two empty outputs are not worth showing, as after a crash where none was expected.
        let is_blank = comparison.expected.is_empty() && comparison.actual.is_empty();
        if !is_blank || comparison.remark.is_some() {
            paragraphs.push(describe_comparison(comparison, LINES_AROUND_A_DIFFERENCE));
        }
    }
    if !finding.printed.is_empty() {
        paragraphs.push(format!("  It printed:\n{}", indented(&finding.printed, 4)));
    }
    if !finding.remark.is_empty() {
        paragraphs.push(wrap_and_indent(&finding.remark, 2));
    }
    if !finding.steps.is_empty() {
        paragraphs.push(describe_right_steps(&finding.steps));
    }
    paragraphs.join("\n\n")
}

fn describe_right_steps(steps: &str) -> String {
    format!("  What should happen:\n{}", wrap_and_indent(steps, 4))
}

/// Shortens an input that repeats itself: nine lines of `3` become `3   (9 such lines)`.
fn fold_repeated_lines(input: &str) -> String {
    let mut lines = Vec::new();
    for (count, line) in input.lines().dedup_with_count() {
        if count >= FEWEST_LINES_TO_FOLD {
            lines.push(format!("{line}   ({count} such lines)"));
        } else {
            lines.extend(vec![line.to_owned(); count]);
        }
    }
    lines.join("\n")
}

/// Shows the right output beside the program's, and under them any remark about the run.
/// If they should be the same text, only `lines_around` lines on each side of a difference show.
pub fn describe_comparison(comparison: &Comparison, lines_around: usize) -> String {
    let Comparison { expected, actual, is_literal: should_be_same_text, remark } = comparison;
    let outputs = if *should_be_same_text {
        indented(&expected_beside_actual(expected, actual, lines_around), 4)
    } else if actual.is_empty() {
        // No line of the program's could be put beside a right one.
        describe_right_steps(expected)
    } else {
        indented(&right_beside_printed(expected, actual), 4)
    };

    let mut paragraphs = vec![outputs];
    if let Some(remark) = remark {
        paragraphs.push(wrap_and_indent(remark, 2));
    }
    paragraphs.join("\n\n")
}

/// Gives `file:line: message`, and under it the text of that line of the student's file.
pub fn quote_source_line(place: &Place, message: &str) -> String {
    let heading = wrap_and_indent(&format!("{}:{}: {message}", place.file, place.line), 2);
    format!("{heading}\n{}", indented(&place.text, 6))
}

/// Lists the compiler's first `most` warnings under a heading. With none, the text is empty.
pub fn describe_warnings(verdict: &Verdict, most: usize) -> String {
    let mut warnings = Vec::new();
    for warning in verdict.warnings.iter().take(most.min(MOST_WARNINGS)) {
        warnings.push(quote_source_line(&warning.place, &warning.message));
    }

    if warnings.is_empty() {
        return String::new();
    }
    format!("The compiler warns about these lines:\n{}", warnings.join("\n"))
}
