//! `--explain`: the recursion going down and coming back, and the route it took.

use std::io::{self, Write};

use anyhow::Result;
use common::Style;
use itertools::Itertools;

use crate::dice::Dice;
use crate::game::print_result;
use crate::{Block, Board, FINISH, Move, START, play_game, print_board, step};

const LEGEND: &str = "\
A player starts on 1, follows the numbers, and must land on exactly 100.
  S {n}  snake: down to n    B  boost: five forward   P  penalty: do not move
  M {n}  stairs: up to n     T  trap: five back       past 100: do not move
";

const METHOD: &str = "\
No dice are rolled for this. We keep the chance of standing on each square: at
first, all of it is on square 1. A move splits each square's chance six ways
and sends each part where that roll leads. What arrives on 100 in move n is the
chance that a game takes n moves, and the figures below follow from those.
";

/// A long game shows this many calls at each end, so that it fits a screen.
const SHOWN: usize = 4;

/// Prints the board with a key to its squares.
pub fn board(board: &Board, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{LEGEND}")?;
    print_board(board, out)
}

/// Prints the odds after the way they are worked out.
pub fn odds(board: &Board, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{METHOD}")?;
    crate::print_odds(board, out)
}

/// Plays one game, tells how its calls went, and returns its number of moves.
pub fn game(
    board: &Board,
    dice: &mut Dice,
    player: u8,
    style: Style,
    out: &mut impl Write,
) -> Result<usize> {
    // Play the real game, keeping what it prints and the moves that its rolls make.
    let (mut printed, mut moves) = (Vec::new(), Vec::<Move>::new());
    let mut watched = dice.inspect(|roll| {
        let from = moves.last().map_or(START, |last| last.to);
        moves.extend(roll.as_ref().map(|&roll| step(board, from, roll)));
    });
    let count = play_game(board, &mut watched, player, &mut printed)?;
    let printed = String::from_utf8(printed)?;
    let (lines, calls) = (printed.lines().collect_vec(), count + 1);

    // For each call, what it does going down and coming back. Each is indented one step more.
    let (mut down, mut back) = (Vec::new(), Vec::new());
    let left_out = if calls > 2 * SHOWN + 1 { SHOWN + 1..calls + 1 - SHOWN } else { 0..0 };
    for call in 1..=calls {
        let indent = "  ".repeat(down.len() + 1);
        if !left_out.contains(&call) {
            down.push(match moves.get(call - 1) {
                Some(this) => format!("{indent}call {call} {this}, and waits"),
                None => format!("{indent}call {call} is on {FINISH}, so it calls no further"),
            });
            back.push(format!("{indent}call {call}: {}", style.highlight(lines[calls - call])));
        } else if call == left_out.start {
            down.push(format!("{indent}... {} more calls go down ...", left_out.len()));
            back.push(format!("{indent}... {} more calls come back ...", left_out.len()));
        }
    }
    writeln!(out, "{}", style.highlight(format!("== Player {player}'s game ==")))?;
    writeln!(out, "Going down: each call makes a move, then calls itself before it prints.")?;
    writeln!(out, "{}\n", down.join("\n"))?;
    writeln!(out, "Coming back: the call that began last is the first to print.")?;
    writeln!(out, "{}\n", back.iter().rev().join("\n"))?;
    draw_route(board, &moves, style, out)?;
    write!(out, "\nThe program prints the whole game:\n{printed}")?;
    Ok(count)
}

/// Tells two games, then names the winner.
pub fn duel(board: &Board, dice: &mut Dice, style: Style, out: &mut impl Write) -> Result<()> {
    let first = game(board, dice, 1, style, out)?;
    writeln!(out)?;
    let second = game(board, dice, 2, style, out)?;
    writeln!(out, "\nEach game returned its number of moves, and the lower number wins:")?;
    Ok(print_result(first, second, out)?)
}

fn draw_route(board: &Board, moves: &[Move], style: Style, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "The route. Under a square, #5 means that move 5 ended there, and *5 that")?;
    writeln!(out, "move 5 landed there but was sent away. + means that more moves came there.")?;
    let mut drawn = Vec::new();
    print_board(board, &mut drawn)?;
    for (blocks, line) in board.iter().zip(String::from_utf8_lossy(&drawn).lines()) {
        writeln!(out, "  {line}")?;
        let visits = blocks.iter().map(|block| format!("{:7}", visits(block, moves))).join("");
        if !visits.trim().is_empty() {
            writeln!(out, "  {}", style.highlight(visits.trim_end()))?;
        }
    }
    Ok(())
}

/// The moves that touched this block, in at most six characters.
fn visits(block: &Block, moves: &[Move]) -> String {
    let here = (1..).zip(moves).filter(|(_, this)| [this.to, this.landed].contains(&block.data));
    let mark = |this: &Move| if this.to == block.data { '#' } else { '*' };
    let marks = here.map(|(number, this)| format!("{}{number}", mark(this))).collect_vec();
    let all = marks.concat();
    if all.len() <= 6 { all } else { format!("{}+", marks[0]) }
}
