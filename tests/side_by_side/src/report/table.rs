//! A row for each student, for the terminal or for a spreadsheet.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use csv::{QuoteStyle, Writer, WriterBuilder};
use itertools::Itertools;

use super::marks::Marked;
use super::{MOST_WARNINGS, printable, prose};
use crate::verdict::ChecklistLine;
use crate::verdict::{Finding, Obstacle, Outcome, Status, Verdict};

pub fn heading(first: &str, width: usize) -> String {
    format!("{first:width$}  {:16}  points  failed", "result")
}

pub fn row(marked: &Marked, width: usize) -> String {
    let remarks = marked.each(|part| {
        let failed = part.failures().map(|(requirement, _)| requirement.id).join(", ");
        let left =
            part.checklist.iter().filter(|line| matches!(line.status, Status::NotJudged(..)));
        let left = left.map(|line| line.requirement.id).join(", ");
        match part.outcome() {
            Outcome::DoesNotCompile | Outcome::CouldNotJudge => mistakes(part),
            _ if left.is_empty() || part.obstacle.is_some() => failed,
            _ => format!("{failed} (not judged: {left})").trim().to_owned(),
        }
    });
    let (name, result) = (printable(&marked.name), marked.outcome().word());
    let points = format!("{}/{}", marked.points(), marked.out_of());
    format!("{name:width$}  {result:16}  {points:>6}  {}", printable(&remarks))
        .trim_end()
        .to_owned()
}

/// What a class did as a whole.
#[derive(Default)]
pub struct Summary {
    /// By place in the checklist: the requirement, and how many failed it.
    failed: BTreeMap<usize, (String, usize)>,
    to_review: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, marked: &Marked) {
        for (place, mark) in marked.marks().into_iter().enumerate() {
            self.failed.entry(place).or_insert((mark.id, 0)).1 +=
                usize::from(matches!(mark.status, Status::Fail(_)));
        }
        let review = marked.review();
        let what = match marked.open().len() {
            _ if review.is_empty() => return,
            open if open == marked.out_of() => "everything",
            _ => &review,
        };
        self.to_review.push(format!("{}: {what}", [&*marked.name, &marked.id].join(" ").trim()));
    }

    /// `strays` are the files that are in no row.
    pub fn text(mut self, strays: &[String]) -> String {
        let is_clear = self.to_review.is_empty();
        self.to_review.extend(is_clear.then(|| "nobody".to_owned()));
        let mut counts = self.failed.values().map(|(id, count)| format!("{count:5}  {id}"));
        let (counts, names) = (counts.join("\n"), prose(&self.to_review.join("\n"), 2));
        let text = format!(
            "\nHow many failed each requirement:\n{counts}\n\nWho needs a look:\n{names}\n"
        );
        match strays.is_empty() {
            true => text,
            false => {
                format!("{text}\nIn no row, and not judged:\n{}\n", prose(&strays.join("\n"), 2))
            }
        }
    }
}

/// A row of `--csv`. The requirements get columns when all rows are for one assignment.
pub fn csv_cells(marked: &Marked, has_requirements: bool) -> Vec<(String, String)> {
    let warnings = |part: &Verdict| {
        let warnings = part.warnings.iter().take(MOST_WARNINGS);
        let warnings =
            warnings.map(|it| format!("{}:{}: {}.", it.place.file, it.place.line, it.message));
        part.no_marks().into_iter().chain(warnings).join(" ")
    };
    let sum =
        |figure: fn(&Verdict) -> usize| marked.parts.iter().map(figure).sum::<usize>().to_string();
    let first = [
        ("file", marked.name.clone()),
        ("result", marked.outcome().word().to_owned()),
        ("passed", sum(|part| part.passed)),
        ("cases", sum(|part| part.cases)),
        ("mistakes", marked.each(mistakes)),
        ("warning", marked.each(warnings)),
        ("notes", marked.all_notes()),
    ];
    let statuses = status_cells(marked).filter(|_| has_requirements);
    named(first)
        .chain(statuses)
        .chain(point_cells(marked))
        .chain(named([("judged", marked.files())]))
        .collect()
}

pub(super) fn named<const N: usize>(
    cells: [(&str, String); N],
) -> impl Iterator<Item = (String, String)> {
    cells.into_iter().map(|(column, cell)| (column.to_owned(), cell))
}

pub(super) fn point_cells(marked: &Marked) -> impl Iterator<Item = (String, String)> {
    named([
        ("points", marked.points().to_string()),
        ("out_of", marked.out_of().to_string()),
        ("review", marked.review()),
    ])
}

pub(super) fn status_cells(marked: &Marked) -> impl Iterator<Item = (String, String)> {
    marked.marks().into_iter().map(|mark| (mark.id, mark.status.word().to_owned()))
}

/// Writes the cells, after the names of their columns if they are the first.
pub fn write_csv(cells: &[(String, String)], is_first: bool, out: &mut impl Write) -> Result<()> {
    if is_first {
        Writer::from_writer(&mut *out).write_record(cells.iter().map(|(column, _)| column))?;
    }
    let mut sheet = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    sheet.write_record(cells.iter().map(|(_, cell)| text_cell(cell)))?;
    Ok(sheet.flush()?)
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
    let behaviour = verdict.checklist.iter().find(|line| line.requirement == verdict.behaviour);
    match (&verdict.obstacle, verdict.outcome(), behaviour) {
        (Some(Obstacle::DoesNotCompile(errors)), ..) => {
            let is_telling = |line: &&str| ["rror", "undefined"].iter().any(|it| line.contains(it));
            errors.lines().find(is_telling).or(errors.lines().next()).unwrap_or("").to_owned()
        }
        (Some(obstacle), Outcome::CouldNotJudge, _) => obstacle.to_string(),
        (
            _,
            Outcome::CouldNotJudge,
            Some(ChecklistLine { status: Status::NotJudged(_, it), .. }),
        ) => it.headline.clone(),
        _ => failures.collect_vec().join(" "),
    }
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
pub(super) fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
