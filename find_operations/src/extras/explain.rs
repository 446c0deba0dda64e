//! `--explain`: the textbook search as a tree, then the answer worked out.

mod tree;

use std::io::{self, Write};

use common::{Style, WIDTH, wrap};
use itertools::Itertools;

use crate::{Operator, answer_line, limit, step};
use tree::Tree;

/// A text with more lines than this is shortened.
const MOST_LINES: usize = 11;
/// A shortened text keeps this many lines at each end.
const LINES_KEPT: usize = 3;

/// Tells how the puzzle is searched, and what `solution`, a search's answer to it, means.
pub fn explain(
    arr: &[i32],
    expected_val: i32,
    solution: Option<&[Operator]>,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    if arr.is_empty() {
        return Ok(());
    }
    let limit = limit(arr, expected_val);

    let question = format!("Can {} make {expected_val}?", arr.iter().join(" "));
    writeln!(out, "{}\n", shorten(&wrap(&question, WIDTH)))?;

    let tree = Tree { arr, expected_val, limit, solution, style };
    writeln!(out, "The textbook search tries +, then -, then *. At a dead end it goes back.")?;
    writeln!(out, "{}", tree.draw())?;

    match solution {
        Some(operations) => writeln!(out, "{}\n", work_out(arr, operations, limit))?,
        None => writeln!(out, "There is no solution, so the answer has only spaces.")?,
    }

    let answer = answer_line(arr, solution);
    writeln!(out, "The answer, of length {}:", answer.len())?;
    writeln!(out, "{}\n", cut_into_lines(&answer))
}

/// The expression with its brackets, and then each value on the way.
fn work_out(arr: &[i32], solution: &[Operator], limit: i64) -> String {
    let mut current = i64::from(arr[0]);
    let opening_brackets = "(".repeat(solution.len());
    let mut expression = format!("{opening_brackets}{current}");
    let mut steps = String::new();

    for (&operator, &number) in solution.iter().zip(&arr[1..]) {
        let Some(next) = step(current, operator, number, limit) else { break };
        let symbol = operator.symbol();
        expression += &format!(" {symbol} {number})");
        steps += &format!("  {current} {symbol} {number} = {next}\n");
        current = next;
    }
    expression += &format!(" = {current}");

    let wrapped_expression = wrap(&expression, WIDTH);
    format!("{}\n{}", shorten(&wrapped_expression), shorten(&steps))
}

/// Keeps the first and last few lines of a long text.
fn shorten(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    if lines.len() <= MOST_LINES {
        return lines.join("\n");
    }

    let first_lines = lines[..LINES_KEPT].join("\n");
    let last_lines = lines[lines.len() - LINES_KEPT..].join("\n");
    let left_out = lines.len() - 2 * LINES_KEPT;
    format!("{first_lines}\n  ... {left_out} more lines ...\n{last_lines}")
}

/// Begins a new line whenever one is full. `wrap` would drop blanks, and here they count.
fn cut_into_lines(answer: &str) -> String {
    let mut lines = String::new();
    for (index, character) in answer.chars().enumerate() {
        if index > 0 && index % WIDTH == 0 {
            lines.push('\n');
        }
        lines.push(character);
    }
    lines
}
