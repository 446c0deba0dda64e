//! A row for each entry, for the terminal or for a spreadsheet.

use std::io::{self, Write};

use itertools::Itertools;

use super::printable;
use crate::run::Trouble;
use crate::verdict::{Obstacle, Report};

/// What went wrong, in one line.
fn mistakes(report: &Report) -> String {
    match &report.obstacle {
        Some(Obstacle::DoesNotCompile(errors)) => {
            let is_telling = |line: &&str| line.contains("error") || line.contains("undefined");
            errors.lines().find(is_telling).or(errors.lines().next()).unwrap_or("").to_owned()
        }
        Some(Obstacle::CouldNotJudge(reason)) => reason.replace('\n', " "),
        None => {
            let mut findings =
                report.findings.iter().map(|finding| match &finding.comparison.trouble {
                    Some(crash @ Trouble::Crash(_)) => {
                        format!(
                            "{} {}",
                            crash.to_string().lines().next().unwrap_or(""),
                            finding.rule
                        )
                    }
                    _ => finding.rule.clone(),
                });
            findings.join(" ")
        }
    }
}

/// Writes the heading of a table whose names are at most `width` wide.
pub fn heading(first: &str, width: usize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{first:width$}  {:16}  {:>7}  remarks", "result", "right")
}

pub fn row(name: &str, width: usize, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let right = if report.obstacle.is_some() {
        "-".to_owned()
    } else {
        format!("{}/{}", report.passed, report.total())
    };
    let mistakes = Some(mistakes(report)).filter(|text| !text.is_empty());
    let remarks = mistakes.iter().chain(&report.warning).chain(&report.format_note).join(" ");
    let line = format!(
        "{:width$}  {:16}  {right:>7}  {}",
        printable(name),
        report.verdict(),
        printable(&remarks)
    );
    writeln!(out, "{}", line.trim_end())
}

pub const CSV_HEADING: &str = "file,result,passed,cases,mistakes,warning,notes";

pub fn csv_row(name: &str, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let [name, verdict, mistakes, warning, notes] = [
        name,
        report.verdict(),
        &mistakes(report),
        report.warning.as_deref().unwrap_or(""),
        &report.all_notes().join(" "),
    ]
    .map(text_cell);
    writeln!(
        out,
        "{name},{verdict},{},{},{mistakes},{warning},{notes}",
        report.passed,
        report.total()
    )
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}
