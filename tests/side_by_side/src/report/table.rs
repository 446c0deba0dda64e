//! A row for each entry, for the terminal or for a spreadsheet.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use itertools::Itertools;

use super::printable;
use crate::engine::Entry;
use crate::verdict::{Finding, Obstacle, Outcome, Status, Verdict};

/// Writes the row of entry `index`, after a heading that begins with `first` if that is due.
pub fn row(
    first: &str,
    entries: &[Entry],
    index: usize,
    verdict: &Verdict,
    out: &mut impl Write,
) -> io::Result<()> {
    let widths = entries.iter().map(|entry| printable(&entry.name()).chars().count());
    let width = widths.fold(first.len(), usize::max);
    if index == 0 {
        writeln!(out, "{first:width$}  {:16}  failed", "result")?;
    }

    let mut remarks = verdict.failures().map(|(requirement, _)| requirement.id).join(", ");
    let left =
        verdict.checklist.iter().filter(|(_, status)| matches!(status, Status::NotJudged(..)));
    let left = left.map(|(requirement, _)| requirement.id).join(", ");
    match verdict.outcome() {
        Outcome::DoesNotCompile | Outcome::CouldNotJudge => remarks = mistakes(verdict),
        _ if left.is_empty() || verdict.obstacle.is_some() => {}
        _ => remarks += &format!(" (not judged: {left})"),
    }
    let (name, result) = (printable(&entries[index].name()), verdict.outcome().word());
    writeln!(
        out,
        "{}",
        format!("{name:width$}  {result:16}  {}", printable(remarks.trim())).trim_end()
    )
}

/// Like [`row`], as CSV. The requirements get columns when all entries are for one problem.
pub fn csv_row(
    entries: &[Entry],
    index: usize,
    verdict: &Verdict,
    out: &mut impl Write,
) -> io::Result<()> {
    let is_one_problem = entries.iter().map(|entry| entry.problem.name).all_equal();
    let checklist = if is_one_problem { &verdict.checklist[..] } else { &[] };
    if index == 0 {
        let heading = ["file", "result", "passed", "cases", "mistakes", "warning", "notes"];
        let ids = checklist.iter().map(|(requirement, _)| requirement.id);
        csv::Writer::from_writer(&mut *out).write_record(heading.into_iter().chain(ids))?;
    }
    let warnings = verdict.warnings.iter().take(super::MOST_WARNINGS);
    let warnings =
        warnings.map(|it| format!("{}:{}: {}.", it.place.file, it.place.line, it.message));
    let cells = [
        text_cell(&entries[index].name()),
        text_cell(verdict.outcome().word()),
        verdict.passed.to_string(),
        verdict.cases.to_string(),
        text_cell(&mistakes(verdict)),
        text_cell(&verdict.no_marks().into_iter().chain(warnings).join(" ")),
        text_cell(&verdict.notes.iter().unique().join(" ")),
    ];
    let statuses = checklist.iter().map(|(_, status)| text_cell(status.word()));
    let mut sheet = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    sheet.write_record(cells.into_iter().chain(statuses))?;
    sheet.flush()
}

/// What went wrong, in one line.
fn mistakes(verdict: &Verdict) -> String {
    let brief = |finding: &Finding| match &finding.place {
        Some(place) => format!("{} ({}:{})", finding.summary(), place.file, place.line),
        None => finding.summary(),
    };
    let failures = verdict.failures().map(|(requirement, findings)| {
        format!("{}: {}", requirement.id, findings.iter().map(brief).join(" "))
    });
    let behaviour = verdict.checklist.iter().find(|line| line.0 == verdict.behaviour);
    match (&verdict.obstacle, verdict.outcome(), behaviour) {
        (Some(Obstacle::DoesNotCompile(errors)), ..) => {
            let is_telling = |line: &&str| ["rror", "undefined"].iter().any(|it| line.contains(it));
            errors.lines().find(is_telling).or(errors.lines().next()).unwrap_or("").to_owned()
        }
        (Some(obstacle), Outcome::CouldNotJudge, _) => obstacle.to_string(),
        (_, Outcome::CouldNotJudge, Some((_, Status::NotJudged(_, it)))) => it.headline.clone(),
        _ => failures.collect_vec().join(" "),
    }
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
