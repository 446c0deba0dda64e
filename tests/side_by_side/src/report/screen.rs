//! Measures how much of a terminal a text takes up, and cuts it to fit.

use crate::engine::format::without_colour;
use crate::terminal::Size;

pub fn fits(text: &str, room: Size) -> bool {
    let row_count: usize = text.lines().map(|line| count_rows(line, room)).sum();
    row_count <= room.rows
}

/// Returns the whole text if it fits, and otherwise its start with a line on how to see the rest.
pub fn cut_to_fit(text: &str, room: Size) -> String {
    if fits(text, room) {
        return text.to_owned();
    }

    let rows_for_text = room.rows.saturating_sub(1); // The last row is for the advice.
    let mut kept_lines = Vec::new();
    let mut used_rows = 0;
    for line in text.lines() {
        used_rows += count_rows(line, room);
        // The first line holds the verdict, so it is kept however small the terminal is.
        if used_rows > rows_for_text && !kept_lines.is_empty() {
            break;
        }
        kept_lines.push(line);
    }
    kept_lines.join("\n") + "\n... To see the rest, check once without --watch.\n"
}

/// A terminal wraps a long line over several rows, and gives even an empty line a row.
fn count_rows(line: &str, room: Size) -> usize {
    let width = without_colour(line).chars().count();
    width.div_ceil(room.columns).max(1)
}
