//! Two outputs side by side, with nothing in them left invisible.

use itertools::Itertools;

use super::layout::printable;

/// How many characters of a line a column shows.
const WIDEST_COLUMN: usize = 48;
/// The left column is at least as wide as the longest of its headings.
const NARROWEST_COLUMN: usize = "expected".len();
/// How many lines are shown of two outputs in which no difference is marked.
const MOST_UNMARKED_ROWS: usize = 300;
/// Stands in the row after the last line of the shorter output.
const NOTHING: &str = "(nothing)";

/// What the two columns show in one row.
struct Row {
    left: String,
    right: String,
}

/// Two outputs, as lines that still have their line ends.
struct Outputs<'a> {
    left: Vec<&'a str>,
    right: Vec<&'a str>,
}

/// Where two outputs first differ. Both numbers count from 0.
#[derive(Clone, Copy)]
struct Difference {
    row: usize,
    column: usize,
}

/// Shows the right output beside a student's, when the two should be the same text.
pub fn expected_beside_actual(expected: &str, actual: &str, lines_around: usize) -> String {
    in_columns(["expected", "actual"], expected, actual, lines_around)
}

/// Shows two outputs from `lines_around` lines before their first difference to as many after it,
/// and marks that difference. Outputs that are the same are shown from their start.
///
/// ```text
/// expected | actual
/// cd       | cd··
///          |   ^ first difference
/// ```
pub fn in_columns(headings: [&str; 2], left: &str, right: &str, lines_around: usize) -> String {
    let outputs = Outputs::split(left, right);
    let difference = outputs.find_first_difference();

    // The place to show: the difference or, with none, the very start.
    let focus = difference.unwrap_or(Difference { row: 0, column: 0 });
    let start = focus.row.saturating_sub(lines_around);
    // Even two empty outputs get one row, which says that there is nothing.
    let end = outputs.row_count().min(focus.row + lines_around + 1).max(1);

    // Long lines lose `scroll` characters at their start, so that the difference is in sight.
    let scroll = count_characters_to_scroll(focus.column);
    let rows = (start..end).map(|index| outputs.row(index).clipped(scroll)).collect_vec();
    let width = width_of_left_column(&rows);

    let [left_heading, right_heading] = headings;
    let mut lines = vec![format!("{left_heading:width$} | {right_heading}")];
    if start > 0 {
        lines.push(format!("(lines that agree: {start})"));
    }
    for (index, row) in (start..end).zip(&rows) {
        lines.push(format!("{:width$} | {}", row.left, row.right).trim_end().to_owned());

        let is_first_difference = difference.is_some() && index == focus.row;
        if is_first_difference && is_worth_marking(row, focus.column) {
            let spaces = " ".repeat(focus.column - scroll);
            lines.push(format!("{:width$} | {spaces}^ first difference", ""));
        }
    }
    if end < outputs.row_count() {
        lines.push(format!("(lines left out: {})", outputs.row_count() - end));
    }
    lines.join("\n")
}

/// Shows the right answer beside what a program printed in its own words. No difference is marked.
pub fn right_beside_printed(right_answer: &str, printed: &str) -> String {
    let mut rows = vec![Row { left: "right".to_owned(), right: "it printed".to_owned() }];
    for lines in right_answer.lines().zip_longest(printed.lines()).take(MOST_UNMARKED_ROWS) {
        // The shorter text is filled up with empty lines.
        let (left, right) = lines.or_default();
        rows.push(Row { left: left.replace('\t', " "), right: right.replace('\t', " ") });
    }

    let width = width_of_left_column(&rows);
    rows.iter().map(|row| format!("{:width$} | {}", row.left, row.right)).join("\n")
}

impl<'a> Outputs<'a> {
    fn split(left: &'a str, right: &'a str) -> Self {
        Self {
            left: left.split_inclusive('\n').collect(),
            right: right.split_inclusive('\n').collect(),
        }
    }

    fn row_count(&self) -> usize {
        self.left.len().max(self.right.len())
    }

    fn row(&self, index: usize) -> Row {
        Row { left: show_line(&self.left, index), right: show_line(&self.right, index) }
    }

    /// The column is counted in the lines as they are shown, where an escape takes several places.
    fn find_first_difference(&self) -> Option<Difference> {
        let row = (0..self.row_count()).find(|&row| self.left.get(row) != self.right.get(row))?;

        let shown = self.row(row);
        let pairs = shown.left.chars().zip(shown.right.chars());
        let column = pairs.take_while(|(left, right)| left == right).count();
        Some(Difference { row, column })
    }
}

impl Row {
    fn clipped(&self, scroll: usize) -> Self {
        Self { left: clip(&self.left, scroll), right: clip(&self.right, scroll) }
    }
}

/// Gives what a column shows in the row at `index`, which may lie past the last of these lines.
fn show_line(lines: &[&str], index: usize) -> String {
    match lines.get(index) {
        Some(line) => make_visible(line),
        None if index == lines.len() => NOTHING.to_owned(),
        None => String::new(),
    }
}

/// Shows each space at the end of a line as `·`, and says so if the line end is missing.
fn make_visible(line: &str) -> String {
    let text = line.strip_suffix('\n').unwrap_or(line);
    let trimmed = text.trim_end_matches(' ');
    let trailing_space_count = text.len() - trimmed.len();

    let mut shown = printable(trimmed) + &"·".repeat(trailing_space_count);
    if !line.ends_with('\n') {
        shown += " (no line end)";
    }
    shown
}

/// A difference far along a line would be out of sight. Then this many characters are left off the
/// start of every line, which brings the difference to the middle of its column.
fn count_characters_to_scroll(column_of_difference: usize) -> usize {
    let is_in_sight = column_of_difference < WIDEST_COLUMN - 1;
    if is_in_sight { 0 } else { column_of_difference - WIDEST_COLUMN / 2 }
}

/// Skips `scroll` characters, and gives as many of the next as fit a column. `…` marks a cut end.
fn clip(line: &str, scroll: usize) -> String {
    let mut shown: String = line.chars().skip(scroll).take(WIDEST_COLUMN).collect();
    if line.chars().count() > scroll + WIDEST_COLUMN {
        shown.push('…');
    }
    shown
}

fn width_of_left_column(rows: &[Row]) -> usize {
    let widest = rows.iter().map(|row| row.left.chars().count()).max().unwrap_or(0);
    widest.max(NARROWEST_COLUMN)
}

/// Whether a mark under this column of the row would show the reader anything.
///
/// It would not if one side has no line at all, or if the two are plainly of different kinds from
/// their first character on, as `+x-` is beside `no solution`.
fn is_worth_marking(row: &Row, column: usize) -> bool {
    if row.left == NOTHING || row.right == NOTHING {
        return false;
    }
    column > 0 || has_words(&row.left) == has_words(&row.right)
}

/// An `x` makes no word, since it is the sign for multiplication in find_operations.
fn has_words(line: &str) -> bool {
    line.chars().any(|character| character.is_lowercase() && character != 'x')
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::expected_beside_actual;

    const LINES_AROUND: usize = 5;

    #[test]
    fn invisible_differences_are_shown_and_marked() {
        let expected = "ab\ncd\ne\n";
        let actual = "ab\ncd  \n\x1b[2J\r";

        let shown = "\
expected | actual
ab       | ab
cd       | cd··
         |   ^ first difference
e        | \\u{1b}[2J\\r (no line end)";
        assert_eq!(expected_beside_actual(expected, actual, LINES_AROUND), shown);
    }

    #[test]
    fn a_difference_far_along_a_line_stays_in_sight() {
        let same_start = "+".repeat(500);
        let expected = format!("{same_start}a\n");
        let actual = format!("{same_start}b\n");

        let shown = expected_beside_actual(&expected, &actual, LINES_AROUND);
        let (_headings, row, mark) = shown.lines().collect_tuple().unwrap();
        assert_eq!(row.find('b'), mark.find('^'));
        assert!(row.len() < 80);
    }
}
