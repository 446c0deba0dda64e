//! Two outputs side by side, with nothing in them left invisible.

use itertools::Itertools;

const WIDEST: usize = 48;

/// `text` with control and other unprintable characters written as escapes.
pub fn printable(text: &str) -> String {
    // After a letter, `escape_debug` leaves a combining mark, such as the dots of a ü, as it is.
    let shown = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => format!("a{c}").escape_debug().skip(1).collect(),
    };
    text.chars().map(shown).collect()
}

/// One line of output, with `·` for trailing spaces and a word if its line end is missing.
fn visible(line: &str) -> Vec<char> {
    let (text, ending) =
        line.strip_suffix('\n').map_or((line, " (no line end)"), |text| (text, ""));
    let kept = text.trim_end_matches(' ');
    (printable(kept) + &"·".repeat(text.len() - kept.len()) + ending).chars().collect()
}

/// The right output beside a student's.
pub fn side_by_side(expected: &str, actual: &str, context: usize) -> String {
    in_columns(["expected", "actual"], expected, actual, context)
}

/// The lines within `context` of the first difference, which is marked.
pub fn in_columns(headings: [&str; 2], left: &str, right: &str, context: usize) -> String {
    let [left, right] = [left, right].map(|text| text.split_inclusive('\n').collect_vec());
    let length = left.len().max(right.len());
    let differing = (0..length).find(|&row| left.get(row) != right.get(row));
    let cells = |lines: &[&str], row: usize| match lines.get(row) {
        None if row == lines.len() => "(nothing)".chars().collect(),
        line => line.map_or(Vec::new(), |line| visible(line)),
    };
    let column = differing.map_or(0, |row| {
        cells(&left, row).iter().zip(cells(&right, row)).take_while(|(a, b)| *a == b).count()
    });

    // Long lines are shifted, so that the difference stays in sight.
    let shift = if column < WIDEST - 1 { 0 } else { column - WIDEST / 2 };
    let clip = |cells: Vec<char>| {
        let more = if cells.len() > shift + WIDEST { "…" } else { "" };
        cells.iter().skip(shift).take(WIDEST).collect::<String>() + more
    };
    let middle = differing.unwrap_or(0);
    let rows = middle.saturating_sub(context)..length.min(middle + context + 1).max(1);
    let pairs = rows
        .clone()
        .map(|row| (row, clip(cells(&left, row)), clip(cells(&right, row))))
        .collect_vec();
    let width = pairs.iter().map(|(_, left, _)| left.chars().count()).fold(8, usize::max);

    let [left_heading, right_heading] = headings;
    let mut lines = vec![format!("{left_heading:width$} | {right_heading}")];
    lines.extend((rows.start > 0).then(|| format!("(lines that agree: {})", rows.start)));
    for (row, left, right) in pairs {
        lines.push(format!("{left:width$} | {right}").trim_end().to_owned());
        // A mark under words, or under nothing, tells no more than they do.
        let has_words = |line: &str| line.contains(|c: char| c.is_lowercase() && c != 'x');
        let is_like = has_words(&left) == has_words(&right) || column > 0;
        if Some(row) == differing && is_like && ![&left, &right].contains(&&"(nothing)".to_owned())
        {
            lines.push(format!("{:width$} | {}^ first difference", "", " ".repeat(column - shift)));
        }
    }
    lines.extend((rows.end < length).then(|| format!("(lines left out: {})", length - rows.end)));
    lines.join("\n")
}

/// Two texts in words of their own, and so with no difference to mark.
pub fn beside(right: &str, its: &str) -> String {
    let [left, right] = [right, its].map(|text| text.lines().map(|it| it.replace('\t', " ")));
    let rows = left.zip_longest(right).map(|row| row.or_default()).take(300).collect_vec();
    let width = rows.iter().map(|(left, _)| left.chars().count()).fold(8, usize::max);
    let rows = [("right".to_owned(), "it printed".to_owned())].into_iter().chain(rows);
    rows.map(|(left, right)| format!("{left:width$} | {right}")).join("\n")
}

#[cfg(test)]
mod tests {
    use super::side_by_side;

    #[test]
    fn invisible_differences_are_shown_and_marked() {
        let shown = "\
expected | actual
ab       | ab
cd       | cd··
         |   ^ first difference
e        | \\u{1b}[2J\\r (no line end)";
        assert_eq!(side_by_side("ab\ncd\ne\n", "ab\ncd  \n\x1b[2J\r", 5), shown);
    }

    #[test]
    fn a_difference_far_along_a_line_stays_in_sight() {
        let shown =
            side_by_side(&format!("{}a\n", "+".repeat(500)), &format!("{}b\n", "+".repeat(500)), 5);
        let lines: Vec<_> = shown.lines().collect();
        assert_eq!(lines[1].find('b'), lines[2].find('^'));
        assert!(lines[1].len() < 80);
    }
}
