//! `--explain`: the textbook search as a tree, then the answer worked out.

use std::io::{self, Write};

use common::{Style, WIDTH, wrap};
use itertools::Itertools;

use super::fast::IN_ORDER;
use crate::{Operator, answer_line, limit, step};

/// Up to this many numbers the tree is drawn whole. With more, one path is followed.
const WHOLE_TREE: usize = 4;
/// Any deeper, and the tree would not fit a screen.
const DEEPEST: usize = 6;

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
    writeln!(out, "{}\n", shorten(&wrap(&question, WIDTH)))?;

    let limit = limit(arr, expected_val);
    let drawn = Tree { arr, expected_val, limit, solution, style }.draw(&[], first.into(), "");
    writeln!(out, "The textbook search tries +, then -, then *. At a dead end it goes back.")?;
    write!(out, "{first}\n{drawn}")?;
    if drawn.contains("too far") {
        writeln!(out, "too far: the value is not between -{limit} and {limit}.")?;
        writeln!(out, "         From there, + and - cannot get back to the target.")?;
    }
    if drawn.contains("endings") {
        writeln!(out, "[ ]: the ways to go on from there, which are not drawn.")?;
    }

    match solution {
        Some(operations) => writeln!(out, "\n{}\n", work_out(arr, operations, limit))?,
        None => writeln!(out, "\nThere is no solution, so the answer has only spaces.")?,
    }
    let answer = answer_line(arr, solution);
    let lines = answer.chars().chunks(WIDTH).into_iter().map(String::from_iter).join("\n");
    writeln!(out, "The answer, of length {}:\n{lines}\n", answer.len())
}

struct Tree<'a> {
    arr: &'a [i32],
    expected_val: i32,
    limit: i64,
    solution: Option<&'a [Operator]>,
    style: Style,
}

impl Tree<'_> {
    /// The branches from `current`, which the operators `so_far` have made.
    fn draw(&self, so_far: &[Operator], current: i64, stem: &str) -> String {
        let (cursor, mut lines) = (so_far.len() + 1, String::new());
        let Some(&number) = self.arr.get(cursor) else { return lines };
        let left = self.arr.len() - 1 - cursor;
        for operator in Operator::ALL {
            let path = [so_far, &[operator]].concat();
            let works = self.solution.is_some_and(|solution| solution.starts_with(&path));
            let is_first = self.solution.is_none() && operator == Operator::Add;
            let follow = cursor < DEEPEST && (works || is_first || self.arr.len() <= WHOLE_TREE);
            let is_last = works || operator == Operator::Multiply;
            let (fork, below) = if is_last { ("\\_", "  ") } else { ("|_", "| ") };
            let rest = match step(current, operator, number, self.limit) {
                None => "  too far\n".to_owned(),
                Some(next) if left == 0 && next == self.expected_val.into() => {
                    format!(" = {next}  {}\n", self.style.highlight("the target!"))
                }
                Some(next) if left == 0 => format!(" = {next}  dead end\n"),
                Some(next) if follow => {
                    format!(" = {next}\n{}", self.draw(&path, next, &format!("{stem}{below}")))
                }
                Some(next) => format!(" = {next}  [{}]\n", self.endings(left, works)),
            };
            if cursor == 1 && self.arr.len() == WHOLE_TREE && operator != Operator::Add {
                lines += &format!("\n{current}, again\n"); // each third is a screen of its own
            }
            lines += &format!("{stem}{fork} {} {number}{rest}", operator.symbol());
            if is_last {
                break;
            }
        }
        lines
    }

    /// Stands for a branch with `left` operators still to choose.
    fn endings(&self, left: usize, works: bool) -> String {
        let ways = if left < 10 { 3_u32.pow(left as u32).to_string() } else { format!("3^{left}") };
        match self.solution {
            _ if works => format!("{ways} endings, one works"),
            // For a long list, the fast search returns any solution and not the first.
            Some(_) if self.arr.len() > IN_ORDER => format!("{ways} endings, some may work"),
            _ => format!("{ways} endings, none works"),
        }
    }
}

/// The expression with its brackets, and then each value on the way.
fn work_out(arr: &[i32], solution: &[Operator], limit: i64) -> String {
    let (mut current, mut steps) = (i64::from(arr[0]), String::new());
    let mut expression = format!("{}{current}", "(".repeat(solution.len()));
    for (operator, &number) in solution.iter().zip(&arr[1..]) {
        let Some(next) = step(current, *operator, number, limit) else { break };
        expression += &format!(" {} {number})", operator.symbol());
        steps += &format!("  {current} {} {number} = {next}\n", operator.symbol());
        current = next;
    }
    let expression = wrap(&format!("{expression} = {current}"), WIDTH);
    format!("{}\n{}", shorten(&expression), shorten(&steps))
}

/// Keeps the first and last few lines of a long text.
fn shorten(text: &str) -> String {
    match &text.lines().collect_vec()[..] {
        [a, b, c, middle @ .., x, y, z] if middle.len() > 5 => {
            format!("{a}\n{b}\n{c}\n  ... {} more lines ...\n{x}\n{y}\n{z}", middle.len())
        }
        all => all.join("\n"),
    }
}
