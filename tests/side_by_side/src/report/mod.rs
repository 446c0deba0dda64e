//! Verdicts in words: one in full, many as a table, or one for Gradescope.

mod columns;
pub mod gradescope;
pub mod table;

use std::env;
use std::io::{self, Write};

use common::{WIDTH, wrap};
use itertools::Itertools;

pub use self::columns::printable;
use self::columns::{beside, side_by_side};
use crate::engine::{Entry, Work};
use crate::run::Place;
use crate::verdict::{Comparison, Finding, Gap, MEMORY, Requirement, Status, Verdict};

const MOST_WARNINGS: usize = 6;

/// Writes all of a verdict. `carried` are the options that a command to repeat a failure needs.
pub fn in_full(
    entry: &Entry,
    verdict: &Verdict,
    carried: &[String],
    out: &mut impl Write,
) -> io::Result<()> {
    let is_suite = verdict.comparisons.is_empty();
    let mut parts = vec![format!("{}: {}", printable(&entry.name()), verdict.outcome().word())];
    if verdict.files.iter().any(|file| !entry.name().ends_with(file)) {
        parts[0] += &format!("\n{}", prose(&format!("Judged: {}", verdict.files.join(", ")), 0));
    }
    parts.extend(is_suite.then(|| checklist(verdict)));
    for (input, both) in &verdict.comparisons {
        parts.push(format!("  Input:\n{}\n\n{}", prose(input, 4), comparison(both, 1000)));
    }
    parts.extend(verdict.no_marks().map(|text| prose(&text, 0)));

    parts.extend(warnings(verdict));

    let call =
        command_for(entry).into_iter().chain(carried.to_vec()).chain(verdict.repeat_with.clone());
    let call = call.map(|word| quote(&word)).join(" ");
    for (requirement, findings) in verdict.failures().chain(doubts(verdict)) {
        for finding in findings {
            let id = if !verdict.failures().any(|(failed, _)| failed == requirement) {
                format!("{} is not judged: ", requirement.id)
            } else if is_suite || requirement == MEMORY {
                format!("{}: ", requirement.id)
            } else {
                String::new()
            };
            parts.push(told(&id, finding));
            parts.extend(finding.input.as_ref().map(|input| {
                let input = input.replace('\n', "\\n");
                // `printf` would take a leading minus for an option.
                let printf = if input.starts_with('-') { "printf --" } else { "printf" };
                format!("  To repeat it:\n    {printf} '{input}' | {call} --input -")
            }));
        }
    }
    let notes = verdict.notes.iter().unique().map(|note| prose(&format!("Note: {note}"), 0));
    parts.extend(Some(notes.collect_vec().join("\n")).filter(|text| !text.is_empty()));
    writeln!(out, "{}", parts.join("\n\n"))
}

/// What the program did where a requirement is left to a person.
fn doubts(verdict: &Verdict) -> impl Iterator<Item = (Requirement, &[Finding])> {
    verdict.checklist.iter().filter_map(|(requirement, status)| match status {
        Status::NotJudged(Gap::Open, it) if it.input.is_some() || !it.printed.is_empty() => {
            Some((*requirement, std::slice::from_ref(&**it)))
        }
        _ => None,
    })
}

fn checklist(verdict: &Verdict) -> String {
    let width = verdict.checklist.iter().map(|(it, _)| it.id.len()).fold(0, usize::max);
    let mut lines = verdict.checklist.iter().map(|line @ (requirement, status)| {
        let text = Verdict::remark(line);
        let head = format!("  {:10}  {:width$}  ", status.word(), requirement.id);
        format!("{head}{}", prose(text, head.len()).trim_start())
    });
    lines.join("\n")
}

/// One finding with its evidence, after `prefix`.
fn told(prefix: &str, finding: &Finding) -> String {
    let Finding { headline, quote, place, input, comparison: both, printed, steps } = finding;
    let head = [
        prose(&format!("{prefix}{headline}"), 0),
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

fn warnings(verdict: &Verdict) -> Option<String> {
    verdict.warnings.first()?;
    let shown = verdict.warnings.iter().take(MOST_WARNINGS);
    let shown = shown.map(|warning| at(&warning.place, &warning.message)).join("\n");
    Some(format!("The compiler warns about these lines:\n{shown}"))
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

/// The checker's command line for this entry alone.
fn command_for(entry: &Entry) -> Vec<String> {
    let checker = env::args_os().next().unwrap_or("side_by_side".into());
    let work = match entry.work {
        Work::Ours => vec![],
        Work::Submitted(_) if entry.name().starts_with('-') => vec![format!("./{}", entry.name())],
        Work::Submitted(_) => vec![entry.name()],
        Work::Command(_) => vec!["--run".to_owned(), entry.name()],
    };
    [vec![checker.to_string_lossy().into(), entry.problem.name.to_owned()], work].concat()
}

/// `word` as a shell needs it, with any control character spelt out.
fn quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./,".contains(c)) {
        word.to_owned()
    } else if word.contains(char::is_control) {
        let escapes = word.bytes().map(|byte| format!("\\{byte:03o}")).join("");
        format!("\"$(printf '{escapes}')\"")
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

fn indented(text: &str, by: usize) -> String {
    let line = |line: &str| {
        format!("{:by$}{}", "", printable(&line.replace('\t', "    ")).chars().take(300).join(""))
    };
    text.lines().map(|text| line(text).trim_end().to_owned()).join("\n")
}

fn prose(text: &str, indent: usize) -> String {
    let shortened = |line: &str| line.chars().take(2000).collect::<String>();
    indented(&text.lines().map(|line| wrap(&shortened(line), WIDTH - indent)).join("\n"), indent)
}
