//! Verdicts in words: one in full, many as a table, or one for Gradescope.

mod columns;
pub mod folder;
pub mod gradescope;
pub mod marks;
pub mod table;
pub mod text;
pub mod upload;

use common::{WIDTH, wrap};
use itertools::Itertools;

use self::columns::{beside, side_by_side};
pub use self::columns::{in_columns, printable};
use crate::source::Place;
use crate::verdict::{Comparison, Finding, Verdict, WrongCall};

const MOST_WARNINGS: usize = 6;

/// One finding with its evidence, after `prefix`.
fn told(prefix: &str, finding: &Finding) -> String {
    let Finding { quote, place, input, comparison: both, printed, steps, .. } = finding;
    let head = [
        prose(&format!("{prefix}{}", finding.summary()), 0),
        indented(quote, 4),
        place.as_ref().map(|place| at(place, "")).unwrap_or_default(),
    ];
    let parts = [
        Some(head.iter().filter(|text| !text.is_empty()).join("\n")),
        input.as_ref().map(|input| format!("  On this input:\n{}", short(input))),
        both.as_ref().map(|both| comparison(both, 5)),
        (!printed.is_empty()).then(|| format!("  It printed:\n{}", indented(printed, 4))),
        (!steps.is_empty()).then(|| format!("  What should happen:\n{}", prose(steps, 4))),
    ];
    parts.iter().flatten().join("\n\n")
}

/// An input, with a long column of short lines folded into one.
fn short(input: &str) -> String {
    let runs = input.lines().dedup_with_count();
    let mut lines = runs.map(|(count, line)| match count {
        ..4 => vec![line; count].join("\n"),
        _ => format!("{line}   ({count} such lines)"),
    });
    prose(&lines.join("\n"), 4)
}

fn at(Place { file, line, text }: &Place, message: &str) -> String {
    format!("{}\n{}", prose(&format!("{file}:{line}: {message}"), 2), indented(text, 6))
}

fn warnings(verdict: &Verdict, most: usize) -> Option<String> {
    let shown = verdict.warnings.iter().take(most.min(MOST_WARNINGS));
    let shown = shown.map(|warning| at(&warning.place, &warning.message)).join("\n");
    (!shown.is_empty()).then(|| format!("The compiler warns about these lines:\n{shown}"))
}

/// The first wrong call of a starter's tests, with at most `most` lines of what it printed.
fn wrong_call(verdict: &Verdict, most: usize) -> Option<String> {
    let WrongCall { lines, has_ended, place } = verdict.wrong_call.as_ref()?;
    let mut lines = lines.lines().map(str::to_owned).collect_vec();
    if let Some(first) = lines.iter().position(|line| line.starts_with("       printed")) {
        let rest = lines[first + 1..].iter().take_while(|line| line.starts_with("        "));
        let end = first + 1 + rest.count();
        if lines.drain(end.min(first + most)..end).count() > 0 && most > 0 {
            lines[first + most - 1] += " ...";
        }
    }
    let mut lines = lines
        .iter()
        .map(|line| indented(&wrap(line, WIDTH).replace('\n', &format!("\n{:18}", "")), 0))
        .collect_vec();
    let mut findings = verdict.failures().flat_map(|(_, findings)| findings);
    let crash = findings.find(|finding| finding.place.is_some()).filter(|_| !has_ended);
    lines.extend(crash.and_then(|it| Some(at(it.place.as_ref()?, &it.headline))));
    let place = place.iter().filter(|_| crash.is_none());
    lines.extend(place.map(|it| format!("       look at    {}:{}", printable(&it.file), it.line)));
    if verdict.failures().next().is_none() {
        let note = "Note: Nothing fails, but the starter's own tests find a wrong call.";
        lines.insert(0, note.to_owned());
    }
    Some(lines.join("\n"))
}

fn comparison(both: &Comparison, context: usize) -> String {
    let Comparison { expected, actual, is_literal, remark } = both;
    let columns = if *is_literal {
        side_by_side(expected, actual, context)
    } else {
        beside(expected, actual)
    };
    let columns = indented(&columns, 4);
    [columns].into_iter().chain(remark.iter().map(|remark| prose(remark, 2))).join("\n\n")
}

pub fn indented(text: &str, by: usize) -> String {
    let line = |line: &str| {
        format!("{:by$}{}", "", printable(&line.replace('\t', "    ")).chars().take(300).join(""))
    };
    text.lines().map(|text| line(text).trim_end().to_owned()).join("\n")
}

pub fn prose(text: &str, indent: usize) -> String {
    let shortened = |line: &str| line.chars().take(2000).collect::<String>();
    indented(&text.lines().map(|line| wrap(&shortened(line), WIDTH - indent)).join("\n"), indent)
}
