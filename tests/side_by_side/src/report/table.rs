//! A table for the terminal, with one line for each student.
//!
//! A *part* is one problem of the assignment, and `Marked` holds a student's verdict on each part.

use itertools::Itertools;

use super::layout::printable;
use super::marks::Marked;
use super::one_line;
use crate::verdict::{Outcome, Status, Verdict};

const RESULT_WIDTH: usize = "does not compile".len();
const POINTS_WIDTH: usize = "points".len();

/// Each row is printed as soon as it is ready, so the width of the names is measured beforehand.
pub struct Table {
    name_heading: &'static str,
    name_width: usize,
}

impl Table {
    /// Makes a table whose first column has this heading, and is wide enough for all these names.
    pub fn new<'a>(name_heading: &'static str, names: impl Iterator<Item = &'a str>) -> Self {
        let longest_name = names.map(|name| printable(name).chars().count()).max().unwrap_or(0);
        Self { name_heading, name_width: longest_name.max(name_heading.len()) }
    }

    pub fn headings(&self) -> String {
        self.line(self.name_heading, "result", "points", "failed")
    }

    pub fn row(&self, marked: &Marked) -> String {
        let name = printable(&marked.name);
        let points = format!("{}/{}", marked.points(), marked.out_of());
        let failed = printable(&marked.describe_each_part(say_what_failed));
        self.line(&name, marked.outcome().word(), &points, &failed)
    }

    fn line(&self, name: &str, result: &str, points: &str, failed: &str) -> String {
        let name_width = self.name_width;
        let line = format!(
            "{name:name_width$}  {result:RESULT_WIDTH$}  {points:>POINTS_WIDTH$}  {failed}"
        );
        line.trim_end().to_owned()
    }
}

/// Fills the last column for one part, as in `moves (not judged: edges)`.
/// A part that does not compile or could not be judged gets the reason for that.
fn say_what_failed(part: &Verdict) -> String {
    if matches!(part.outcome(), Outcome::DoesNotCompile | Outcome::CouldNotJudge) {
        // For these outcomes, this is the compiler's first error, or why nothing was judged.
        return one_line::mistakes(part);
    }

    let failed = part.failures().map(|(requirement, _)| requirement.id).join(", ");
    let not_judged = part
        .checklist
        .iter()
        .filter(|line| matches!(line.status, Status::NotJudged(..)))
        .map(|line| line.requirement.id)
        .join(", ");

    // A program may compile and still not run, as when it lacks the handout's function. That is a
    // failure, and there is no need to list all that was not judged because of it.
    let could_not_be_run = part.obstacle.is_some();
    if not_judged.is_empty() || could_not_be_run {
        return failed;
    }
    format!("{failed} (not judged: {not_judged})").trim().to_owned()
}
