//! `--explain`: the textbook search as a tree, then the answer worked out.

use std::io::{self, Write};

use common::{Style, WIDTH, wrap};
use itertools::Itertools;

use crate::fast::IN_ORDER;
use crate::{Operator, answer_line, limit, step};

/// The tree of this many numbers is drawn whole.
const WHOLE_TREE: usize = 4;
/// In a bigger one, dead ends are followed for this many lines and then folded.
const LINES_OF_DEAD_ENDS: usize = 12;
/// Any deeper, and a line may not fit.
const DEEPEST: usize = 8;

/// Tells how the puzzle is searched, and what `solution`, a search's answer to it, means.
pub fn explain(
    arr: &[i32],
    expected_val: i32,
    solution: Option<&[Operator]>,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(&first) = arr.first() else { return Ok(()) };
    let question = format!("Can {} make {expected_val}?", arr.iter().join(" "));
    writeln!(out, "{}\n", wrap(&question, WIDTH))?;

    let limit = limit(arr, expected_val);
    let lines_left = if arr.len() <= WHOLE_TREE { usize::MAX } else { LINES_OF_DEAD_ENDS };
    // For a long list, the fast search returns any solution and not the first.
    let passed_are_dead = solution.is_none() || arr.len() <= IN_ORDER;
    let mut tree = Tree {
        arr,
        expected_val,
        limit,
        style,
        passed_are_dead,
        lines_left,
        dropped: false,
        folded: false,
    };
    writeln!(out, "The textbook search tries +, then -, then *, and backs out of each dead end.")?;
    writeln!(out, "{first}")?;
    tree.draw(1, first.into(), solution, "", out)?;
    tree.write_footnotes(out)?;

    let answer = answer_line(arr, solution);
    match solution {
        Some(operations) => {
            work_out(arr, operations, limit, out)?;
            writeln!(out, "The answer is the operators ({}):", answer.len())?;
        }
        None => {
            writeln!(out, "\nThere is no solution: nothing makes {expected_val}.\n")?;
            writeln!(out, "The answer is a space in place of each operator ({}):", answer.len())?;
        }
    }
    let lines = answer.chars().chunks(WIDTH).into_iter().map(String::from_iter).join("\n");
    writeln!(out, "{lines}\n")
}

struct Tree<'a> {
    arr: &'a [i32],
    expected_val: i32,
    limit: i64,
    style: Style,
    /// Whether every branch before the answer is known to hold no solution.
    passed_are_dead: bool,
    lines_left: usize,
    dropped: bool,
    folded: bool,
}

impl Tree<'_> {
    /// Draws the branches from `current`. `path` is the way to the answer, if it lies here.
    fn draw(
        &mut self,
        cursor: usize,
        current: i64,
        path: Option<&[Operator]>,
        stem: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some(&number) = self.arr.get(cursor) else { return Ok(()) };
        let left = self.arr.len() - 1 - cursor;
        for operator in Operator::ALL {
            let path = path.and_then(|path| path.strip_prefix(&[operator]));
            let is_last = path.is_some() || operator == Operator::Multiply;
            let (fork, below) = if is_last { ("\\_", "  ") } else { ("|_", "| ") };
            write!(out, "{stem}{fork} {} {number}", operator.symbol())?;
            self.lines_left = self.lines_left.saturating_sub(1);

            match step(current, operator, number, self.limit) {
                None => {
                    self.dropped = true;
                    writeln!(out, "  too far")?;
                }
                Some(next) if left == 0 && next == self.expected_val.into() => {
                    writeln!(out, " = {next}  {}", self.style.highlight("the target!"))?;
                }
                Some(next) if left == 0 => writeln!(out, " = {next}  dead end")?,
                Some(next) if cursor < DEEPEST && (path.is_some() || self.lines_left > 0) => {
                    writeln!(out, " = {next}")?;
                    self.draw(cursor + 1, next, path, &format!("{stem}{below}"), out)?;
                }
                Some(next) => {
                    self.folded = true;
                    let endings = if left < 10 {
                        3_u32.pow(left as u32).to_string()
                    } else {
                        format!("3^{left}")
                    };
                    let outcome = match path {
                        Some(_) => ", one works",
                        None if self.passed_are_dead => ", all dead",
                        None => "",
                    };
                    writeln!(out, " = {next}  [{endings} endings{outcome}]")?;
                }
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn write_footnotes(&self, out: &mut impl Write) -> io::Result<()> {
        if self.dropped {
            writeln!(
                out,
                "Too far: more than {} from zero, the target and all numbers together.",
                self.limit
            )?;
        }
        if self.folded {
            writeln!(
                out,
                "The tree is cut short: [ ] says how many ways to go on are left out there."
            )?;
        }
        if !self.passed_are_dead {
            writeln!(
                out,
                "With over {IN_ORDER} numbers, a branch that is left out may hold a solution too."
            )?;
        }
        Ok(())
    }
}

/// Writes the bracketed expression and its running values.
fn work_out(
    arr: &[i32],
    operations: &[Operator],
    limit: i64,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut current = i64::from(arr[0]);
    let (mut expression, mut steps) =
        (format!("{}{current}", "(".repeat(operations.len())), String::new());
    for (operator, &number) in operations.iter().zip(&arr[1..]) {
        let Some(next) = step(current, *operator, number, limit) else { break };
        expression += &format!(" {} {number})", operator.symbol());
        steps += &format!("  {current} {} {number} = {next}\n", operator.symbol());
        current = next;
    }
    writeln!(out, "\n{}\n{steps}", wrap(&format!("{expression} = {current}"), WIDTH))
}
