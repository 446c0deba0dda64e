//! Reports as text: one entry in full, or many as a table.

mod columns;
pub mod table;

use std::io::{self, Write};

use common::{WIDTH, wrap};
use itertools::Itertools;

pub use self::columns::printable;
use self::columns::side_by_side;
use crate::verdict::{Comparison, Obstacle, Report};

/// Writes all of a report. `call` is the checker's command line for this entry alone.
pub fn in_full(
    name: &str,
    report: &Report,
    call: &[String],
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{}: {}", printable(name), report.verdict())?;
    match &report.obstacle {
        Some(Obstacle::DoesNotCompile(errors)) => writeln!(out, "\n{}", indented(errors, 2))?,
        Some(Obstacle::CouldNotJudge(reason)) => writeln!(out, "\n{}", prose(reason, 2))?,
        None if report.skipped > 0 => {
            writeln!(
                out,
                ", {} of {} cases right, {} not run",
                report.passed,
                report.total(),
                report.skipped
            )?;
        }
        None => writeln!(out, ", {} of {} cases right", report.passed, report.total())?,
    }
    let warning = report.warning.iter().map(|warning| format!("Warning: {warning}"));
    for note in warning.chain(report.all_notes().cloned()) {
        writeln!(out, "{}", prose(&note, 2))?;
    }

    for comparison in &report.comparisons {
        writeln!(out, "\n  Input:")?;
        compare(comparison, 1000, out)?;
    }
    for finding in &report.findings {
        writeln!(out, "\n{}", prose(&format!("Broken rule: {}", finding.rule), 0))?;
        writeln!(out, "\n  Smallest failing input found, from {}:", finding.source)?;
        compare(&finding.comparison, 5, out)?;
        if !finding.explanation.is_empty() {
            writeln!(out, "\n  What should happen:\n{}", indented(&finding.explanation, 4))?;
        }
        let input = finding.comparison.input.replace('\n', "\\n");
        let call = call.iter().chain(&report.repeat_with).map(|word| quote(word)).join(" ");
        // `printf` would take a leading minus for an option.
        let printf = if input.starts_with('-') { "printf --" } else { "printf" };
        writeln!(out, "\n  To repeat it:\n    {printf} '{input}' | {call} --input -")?;
    }
    Ok(())
}

fn compare(comparison: &Comparison, context: usize, out: &mut impl Write) -> io::Result<()> {
    let Comparison { input, expected, actual, trouble, remark } = comparison;
    writeln!(out, "{}", prose(input, 4))?;
    writeln!(out, "\n{}", indented(&side_by_side(expected, actual, context), 4))?;
    let mut remarks = trouble.iter().map(ToString::to_string).chain(remark.clone());
    remarks.try_for_each(|remark| writeln!(out, "\n{}", prose(&remark, 2)))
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
    let line = |line: &str| format!("{:by$}{}", "", printable(line).chars().take(300).join(""));
    text.lines().map(|text| line(text).trim_end().to_owned()).join("\n")
}

fn prose(text: &str, indent: usize) -> String {
    let shortened = |line: &str| line.chars().take(2000).collect::<String>();
    indented(&text.lines().map(|line| wrap(&shortened(line), WIDTH - indent)).join("\n"), indent)
}
