//! The text report on one part of an assignment: all of it, or only the first failure.
//!
//! A *finding* is one fault with its evidence. The *wrong call* is the first call of the student's
//! function that fails the tests that come with our starter files.

use common::{Style, WIDTH};
use itertools::Itertools;

use super::evidence::{MOST_WARNINGS, describe_comparison, describe_finding, describe_warnings};
use super::layout::{self, indented, join_paragraphs, printable, wrap_and_indent};
use super::text_settings::TextSettings;
use super::wrong_call::{ALL_PRINTED_LINES, describe_wrong_call};
use super::{repeat, screen};
use crate::terminal::Size;
use crate::verdict::{Finding, Gap, MEMORY, Obstacle, Outcome, Requirement, Status, Verdict};

/// A terminal of 24 rows, less one for the next prompt.
const SMALL_SCREEN: Size = Size { rows: 23, columns: WIDTH };
/// A brief report shows this many of the lines that a wrong call printed, if there is room.
const MANY_LINES: usize = 8;
/// It shows this many if there is less room, or if nothing fails.
const FEW_LINES: usize = 3;

/// Under `--input` the reader has asked to see the outputs, so these limits are generous.
const LINES_FOR_A_GIVEN_INPUT: usize = 1000;
const LONGEST_TRANSCRIPT: usize = 300;

/// The width of the checklist's first column.
const STATUS_WIDTH: usize = "not judged".len();
/// What stands before each of the checklist's three columns.
const GAP: &str = "  ";

/// The escape codes that switch a terminal's colour.
const GREEN: &str = "\x1b[32m";
const YELLOW: &str = "\x1b[33m";
const BOLD_RED: &str = "\x1b[1;31m";
const NO_COLOUR: &str = "\x1b[0m";

/// The report on one part. A method for a paragraph returns an empty text if it has nothing to say.
pub struct PartReport<'a> {
    /// What the first line calls the work.
    pub title: String,
    pub verdict: &'a Verdict,
    pub settings: &'a TextSettings<'a>,
}

impl PartReport<'_> {
    pub fn in_full(&self) -> String {
        let paragraphs = [
            self.overview(),
            describe_wrong_call(self.verdict, ALL_PRINTED_LINES),
            self.why_no_marks(),
            describe_warnings(self.verdict, MOST_WARNINGS),
            self.findings().join("\n\n"),
            self.notes(),
        ];
        join_paragraphs(&paragraphs) + "\n"
    }

    /// Shows only the first finding, or the wrong call in its place, and counts the other findings.
    pub fn in_brief(&self) -> String {
        let findings = self.findings();

        // For a student who works from a starter, its first wrong call is the best place to begin.
        let has_failure = self.verdict.failures().next().is_some();
        if has_failure && self.verdict.wrong_call.is_some() {
            return self.wrong_call_on_one_screen(findings.len());
        }

        let hidden_count = findings.len().saturating_sub(1);
        let paragraphs = [
            self.overview(),
            // A starter's tests run apart from the checklist, so one can fail where no requirement
            // does. Without a wrong call this is empty.
            describe_wrong_call(self.verdict, FEW_LINES),
            self.why_no_marks(),
            describe_warnings(self.verdict, MOST_WARNINGS),
            findings.first().cloned().unwrap_or_default(),
            self.notes(),
            offer_more_findings(hidden_count),
        ];
        join_paragraphs(&paragraphs) + "\n"
    }

    /// Shows as much of the brief report as fits in `room`.
    pub fn within(&self, room: Size) -> String {
        let brief = self.in_brief();
        if screen::fits(&brief, room) {
            return brief;
        }

        // After a compile error, the checklist only says that nothing was run. It is left out to
        // make room for the errors, whose last lines may say how to mend them.
        if let Some(Obstacle::DoesNotCompile(errors)) = &self.verdict.obstacle {
            let errors_alone = format!("{}\n{}\n", self.result(), without_spacing_lines(errors));
            return screen::cut_to_fit(&errors_alone, room);
        }
        screen::cut_to_fit(&brief, room)
    }

    /// Shows the wrong call in place of the findings, in the fullest way that fits a small screen.
    fn wrong_call_on_one_screen(&self, finding_count: usize) -> String {
        // The limit is on how many of the call's printed lines, and how many warnings, are shown.
        for limit in [MANY_LINES, FEW_LINES] {
            let report = self.wrong_call_report(limit, finding_count);
            if screen::fits(&report, SMALL_SCREEN) {
                return report;
            }
        }

        // Giving up the blank lines frees some rows, so the search starts again from the highest
        // limit. At 0 there is nothing more to cut, and the report stands even if it is too long.
        let mut limit = MANY_LINES;
        loop {
            let report = self.wrong_call_report(limit, finding_count).replace("\n\n", "\n");
            if limit == 0 || screen::fits(&report, SMALL_SCREEN) {
                return report;
            }
            limit -= 1;
        }
    }

    /// Shows the wrong call with at most `limit` lines of what it printed, and as many warnings.
    /// The findings are only counted.
    fn wrong_call_report(&self, limit: usize, finding_count: usize) -> String {
        let paragraphs = [
            self.overview(),
            describe_wrong_call(self.verdict, limit),
            describe_warnings(self.verdict, limit),
            offer_more_findings(finding_count),
        ];
        join_paragraphs(&paragraphs) + "\n"
    }

    /// Gives the result and the checklist. Under `--input` the checklist gives way to all that the
    /// program printed (the transcript), and to each input with its right and its actual output.
    fn overview(&self) -> String {
        let mut paragraphs = vec![self.result()];
        if let Some(Obstacle::Missing(reason)) = &self.verdict.obstacle {
            // The checklist would only say on each line that nothing was run.
            paragraphs.push(wrap_and_indent(&format!("Nothing was run: {reason}."), 2));
        } else if !self.is_for_a_given_input() {
            paragraphs.push(self.checklist());
        }

        // There are a transcript and comparisons only under `--input`.
        if !self.verdict.transcript.trim().is_empty() {
            paragraphs.push(describe_transcript(&self.verdict.transcript));
        }
        for compared in &self.verdict.comparisons {
            let input = wrap_and_indent(&compared.input, 4);
            paragraphs.push(format!("  Input:\n{input}"));
            paragraphs.push(describe_comparison(&compared.comparison, LINES_FOR_A_GIVEN_INPUT));
        }
        paragraphs.join("\n\n")
    }

    fn is_for_a_given_input(&self) -> bool {
        !self.verdict.comparisons.is_empty()
    }

    /// Gives a line such as `mine.c: FAIL`, and names the judged files unless the title does so.
    fn result(&self) -> String {
        let outcome = self.verdict.outcome();
        let colour = match outcome {
            Outcome::Pass => GREEN,
            Outcome::CouldNotJudge => YELLOW,
            Outcome::Fail | Outcome::DoesNotCompile => BOLD_RED,
        };
        let result = format!("{}: {}", printable(&self.title), self.paint(outcome.word(), colour));

        let files = &self.verdict.files;
        if files.iter().all(|file| self.title.ends_with(file)) {
            return result;
        }
        let judged = wrap_and_indent(&format!("Judged: {}", files.join(", ")), 0);
        format!("{result}\n{judged}")
    }

    /// Lists the requirements in three columns: the status, the id and a remark.
    fn checklist(&self) -> String {
        let checklist = &self.verdict.checklist;
        let id_width = checklist.iter().map(|line| line.requirement.id.len()).max().unwrap_or(0);
        let remark_column = GAP.len() + STATUS_WIDTH + GAP.len() + id_width + GAP.len();

        let mut rows = Vec::new();
        for line in checklist {
            let status = self.status_cell(&line.status);
            let id = line.requirement.id;
            // A long remark wraps within its column. Only its first line needs no indent.
            let remark = Verdict::remark(line, self.settings.audience());
            let remark = wrap_and_indent(&remark, remark_column);
            rows.push(format!("{GAP}{status}{GAP}{id:id_width$}{GAP}{}", remark.trim_start()));
        }
        rows.join("\n")
    }

    fn status_cell(&self, status: &Status) -> String {
        let colour = match status {
            Status::Pass => GREEN,
            Status::NotJudged(..) => YELLOW,
            Status::Fail(_) => BOLD_RED,
        };
        self.paint(&format!("{:STATUS_WIDTH$}", status.word()), colour)
    }

    fn paint(&self, text: &str, colour: &str) -> String {
        match self.settings.style {
            Style::Plain => text.to_owned(),
            Style::Colour => format!("{colour}{text}{NO_COLOUR}"),
        }
    }

    fn why_no_marks(&self) -> String {
        match self.verdict.reason_for_zero() {
            Some(reason) => wrap_and_indent(&reason, 0),
            None => String::new(),
        }
    }

    /// Describes each failure. Then, for each requirement that is left to a person, it shows what
    /// the program did.
    fn findings(&self) -> Vec<String> {
        let mut descriptions = Vec::new();

        for (requirement, findings) in self.verdict.failures() {
            // Under `--input` there is no checklist to refer to, so a finding is not headed by its
            // requirement's id. `memory` keeps its id, since it can fail beside a right output.
            let is_named = !self.is_for_a_given_input() || requirement == MEMORY;
            let prefix = if is_named { format!("{}: ", requirement.id) } else { String::new() };
            for finding in findings {
                descriptions.push(self.describe(&prefix, requirement, finding));
            }
        }

        for line in &self.verdict.checklist {
            // `Open` means that the checker could not tell, and so leaves it to a person.
            let Status::NotJudged(Gap::Open, finding) = &line.status else { continue };
            // Without evidence this would only repeat the remark in the checklist.
            let has_evidence = finding.input.is_some() || !finding.printed.is_empty();
            if has_evidence {
                let prefix = format!("{} is not judged: ", line.requirement.id);
                descriptions.push(self.describe(&prefix, line.requirement, finding));
            }
        }
        descriptions
    }

    /// Describes one finding and, if it comes with an input, how to repeat it.
    fn describe(&self, prefix: &str, requirement: Requirement, finding: &Finding) -> String {
        let description = describe_finding(prefix, finding, self.verdict.input_route);
        let Some(input) = &finding.input else { return description };
        let advice = match &self.settings.command_line {
            Some(command_line) => repeat::with_the_checker(input, self.verdict, command_line),
            None => repeat::without_the_checker(input, requirement, self.verdict),
        };
        join_paragraphs(&[description, advice])
    }

    fn notes(&self) -> String {
        layout::notes(&self.verdict.notes.told_to(self.settings.audience()))
    }
}

/// A compiler's errors, fit to be shown, without the lines that hold only the `|` of its margin.
fn without_spacing_lines(errors: &str) -> String {
    let kept = errors.lines().filter(|line| line.trim() != "|").join("\n");
    indented(&kept, 0)
}

/// Shows all that the program printed, up to a limit.
fn describe_transcript(transcript: &str) -> String {
    let lines = transcript.trim_end().lines().collect_vec();
    let shown = lines.iter().take(LONGEST_TRANSCRIPT).join("\n");
    let mut text = format!("  All that it printed, as it came:\n{}", indented(&shown, 4));

    if lines.len() > LONGEST_TRANSCRIPT {
        text += &format!("\n    (lines left out: {})", lines.len() - LONGEST_TRANSCRIPT);
    }
    text
}

fn offer_more_findings(hidden_count: usize) -> String {
    match hidden_count {
        0 => String::new(),
        1 => "Add --all to see 1 more finding.".to_owned(),
        _ => format!("Add --all to see {hidden_count} more findings."),
    }
}
