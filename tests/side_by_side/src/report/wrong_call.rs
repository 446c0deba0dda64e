//! Shows the first wrong call that a starter's own tests have found, in those tests' own words:
//!
//! ```text
//! WRONG  STEP 1   dice(9, map, {1, 1, 1, 1, 1}, &output)
//!        yours      output 777
//!        printed    the first line that the call printed
//!                   and the second
//!        should be  output 5
//! ```

use common::{WIDTH, wrap};
use itertools::Itertools;

use super::evidence::quote_source_line;
use super::layout::{indented, printable};
use crate::verdict::{Verdict, WrongCall};

/// As a limit on the printed lines, this keeps them all.
pub const ALL_PRINTED_LINES: usize = usize::MAX;

/// The label of the first of the lines that the call printed.
const PRINTED_LABEL: &str = "printed";
/// The column in which the text after each label begins.
const TEXT_COLUMN: usize = 18;

/// Lays out the wrong call with at most `most_printed_lines` of what it printed, and says where in
/// the student's file to look. If there is no wrong call, the text is empty.
pub fn describe_wrong_call(verdict: &Verdict, most_printed_lines: usize) -> String {
    let Some(call) = &verdict.wrong_call else { return String::new() };

    let mut lines = Vec::new();
    // The starter's tests are not part of the marking, so a call can be wrong while no requirement
    // fails. The note keeps the report from seeming to contradict itself.
    if verdict.failures().next().is_none() {
        let note = "Note: Nothing fails, but the starter's own tests find a wrong call.";
        lines.push(note.to_owned());
    }
    for line in limit_printed_lines(&call.lines, most_printed_lines) {
        lines.push(wrap_with_hanging_indent(&line));
    }
    if let Some(where_to_look) = say_where_to_look(call, verdict) {
        lines.push(where_to_look);
    }
    lines.join("\n")
}

/// Splits the tests' text into lines, and keeps only the first `most` of those under `printed`.
/// If any are dropped, the last one that is kept ends in three dots.
fn limit_printed_lines(text: &str, most: usize) -> Vec<String> {
    let mut lines = text.lines().map(str::to_owned).collect_vec();
    let Some(start) = find_printed_label(&lines) else { return lines };

    // The further lines have no label, and are indented more than a line that has one.
    let label_indentation = indentation(&lines[start]);
    let further_lines =
        lines[start + 1..].iter().take_while(|line| indentation(line) > label_indentation);
    let printed_count = 1 + further_lines.count();
    if printed_count <= most {
        return lines;
    }

    lines.drain(start + most..start + printed_count);
    if most > 0 {
        lines[start + most - 1] += " ...";
    }
    lines
}

/// Finds the index of the line that has the label `printed`.
fn find_printed_label(lines: &[String]) -> Option<usize> {
    // The first line under the heading has a label, so it shows how far labels are indented.
    let label_indentation = indentation(lines.get(1)?);
    lines.iter().position(|line| {
        indentation(line) == label_indentation && line.trim_start().starts_with(PRINTED_LABEL)
    })
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Wraps a long line so that it goes on under its text, and not under its label.
fn wrap_with_hanging_indent(line: &str) -> String {
    let line_break = format!("\n{}", " ".repeat(TEXT_COLUMN));
    let wrapped = wrap(line, WIDTH).replace('\n', &line_break);
    indented(&wrapped, 0)
}

/// Points to the line on which the function begins.
///
/// A call that never ended has crashed or hung. If one of the checker's own runs has broken off at
/// a known line, that line is likely to be of more use, and is shown instead.
fn say_where_to_look(call: &WrongCall, verdict: &Verdict) -> Option<String> {
    if !call.has_ended {
        for finding in verdict.failures().flat_map(|(_, findings)| findings) {
            // Only a finding about a run that broke off has a place.
            if let Some(place) = &finding.place {
                return Some(quote_source_line(place, &finding.headline));
            }
        }
    }

    let function = call.place.as_ref()?;
    Some(format!("       look at    {}:{}", printable(&function.file), function.line))
}

#[cfg(test)]
mod tests {
    use super::{ALL_PRINTED_LINES, limit_printed_lines};

    const STEP: &str = "WRONG  STEP 1   dice()";
    const FIRST: &str = "       printed    one";
    const SECOND: &str = "                  two";
    const SHOULD_BE: &str = "       should be  output 5";

    fn limited_to(most: usize) -> Vec<String> {
        limit_printed_lines(&[STEP, FIRST, SECOND, SHOULD_BE].join("\n"), most)
    }

    #[test]
    fn printed_lines_within_the_limit_are_all_kept() {
        assert_eq!(limited_to(2), [STEP, FIRST, SECOND, SHOULD_BE]);
        assert_eq!(limited_to(ALL_PRINTED_LINES), [STEP, FIRST, SECOND, SHOULD_BE]);
    }

    #[test]
    fn only_printed_lines_are_dropped() {
        assert_eq!(limited_to(1), [STEP, "       printed    one ...", SHOULD_BE]);
        assert_eq!(limited_to(0), [STEP, SHOULD_BE]);
    }

    #[test]
    fn the_width_of_the_columns_does_not_matter() {
        for margin in [" ", "\t", "            "] {
            // The word "printed" also begins a further line of the rule, where it is no label.
            let notes = ["rule it is", "  printed last", "printed one", "  two", "should be 5"];
            let notes = notes.map(|note| format!("{margin}{note}"));
            let text = format!("{STEP}\n{}", notes.join("\n"));

            assert_eq!(limit_printed_lines(&text, 0), [STEP, &notes[0], &notes[1], &notes[4]]);
        }
    }
}
