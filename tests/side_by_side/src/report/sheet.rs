//! The rows of the two spreadsheets: the one that `--csv` prints, and `marks.csv` under `--out`.
//!
//! A *part* is one problem of the assignment, and `Marked` holds a student's verdict on each part.

use std::io::Write;

use anyhow::Result;
use csv::{QuoteStyle, Writer, WriterBuilder};

use super::layout::printable;
use super::marks::{Marked, points};
use super::one_line;
use crate::verdict::Audience;

/// A spreadsheet program takes a cell that begins with one of these for a formula, and runs it.
const STARTS_OF_A_FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// One student's row. Each cell knows its heading, so headings and cells cannot get out of step.
#[derive(Default)]
pub struct Row {
    cells: Vec<Cell>,
}

struct Cell {
    heading: String,
    text: String,
}

impl Row {
    /// Makes a row of `--csv`, with a column for each requirement.
    pub fn with_requirements(marked: &Marked) -> Self {
        let mut row = Self::default();
        row.add_result(marked);
        row.add_requirements(marked);
        row.add_points(marked);
        row.add("judged", marked.files());
        row
    }

    /// Makes a row of `--csv` for a sheet whose rows are about different problems.
    pub fn without_requirements(marked: &Marked) -> Self {
        let mut row = Self::default();
        row.add_result(marked);
        row.add_points(marked);
        row.add("judged", marked.files());
        row
    }

    /// Makes a row of `marks.csv`: the total, the points of each part, the status of each
    /// requirement, the notes and the files.
    pub(super) fn of_marks(marked: &Marked, feedback_file: &str) -> Self {
        let mut row = Self::default();
        row.add("student", &marked.name);
        row.add_points(marked);
        row.add("id", &marked.id);
        for part in &marked.parts {
            row.add(part.problem, points(part));
        }
        row.add_requirements(marked);
        row.add("notes", marked.all_notes(Audience::RunsTheChecker));
        row.add("judged", marked.files());
        row.add("feedback", feedback_file);
        row
    }

    /// Makes a row of `marks.csv` for a student whom an interrupt has left out.
    /// Its points are empty, so that nobody takes them for a 0.
    pub(super) fn of_missing_student(marked: &Marked) -> Self {
        let mut row = Self::of_marks(marked, "");
        for cell in &mut row.cells {
            match cell.heading.as_str() {
                // These are known without judging anything.
                "student" | "out_of" | "id" => {}
                "review" => cell.text = "missing: the run was interrupted".to_owned(),
                _ => cell.text.clear(),
            }
        }
        row
    }

    pub fn write_headings(&self, out: &mut dyn Write) -> Result<()> {
        let mut sheet = Writer::from_writer(out);
        sheet.write_record(self.cells.iter().map(|cell| &cell.heading))?;
        Ok(sheet.flush()?)
    }

    pub fn write_cells(&self, out: &mut dyn Write) -> Result<()> {
        let mut sheet = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
        sheet.write_record(self.cells.iter().map(|cell| harmless_cell(&cell.text)))?;
        Ok(sheet.flush()?)
    }

    fn add(&mut self, heading: &str, value: impl ToString) {
        self.cells.push(Cell { heading: heading.to_owned(), text: value.to_string() });
    }

    /// Adds the columns with which `--csv` begins: the file, how it did, and what was wrong.
    fn add_result(&mut self, marked: &Marked) {
        let passed_count: usize = marked.parts.iter().map(|part| part.passed).sum();
        let case_count: usize = marked.parts.iter().map(|part| part.cases).sum();

        self.add("file", &marked.name);
        self.add("result", marked.outcome().word());
        self.add("passed", passed_count);
        self.add("cases", case_count);
        self.add("mistakes", marked.describe_each_part(one_line::mistakes));
        self.add("warning", marked.describe_each_part(one_line::warnings));
        self.add("notes", marked.all_notes(Audience::RunsTheChecker));
    }

    fn add_requirements(&mut self, marked: &Marked) {
        for mark in marked.marks() {
            self.add(&mark.id, mark.status.word());
        }
    }

    fn add_points(&mut self, marked: &Marked) {
        self.add("points", marked.points());
        self.add("out_of", marked.out_of());
        self.add("review", marked.reasons_for_review().join(" "));
    }
}

/// Makes a text printable, and puts an apostrophe before it if it would be run as a formula.
pub(super) fn harmless_cell(text: &str) -> String {
    let looks_like_a_formula = text.trim_start().starts_with(STARTS_OF_A_FORMULA);
    if looks_like_a_formula { format!("'{}", printable(text)) } else { printable(text) }
}
