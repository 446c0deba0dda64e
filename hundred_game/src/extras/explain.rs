//! `--explain`: the recursion going down and coming back, and the route it took.

use std::io::{self, Write};

use anyhow::Result;
use common::Style;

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
const CALLS_SHOWN: usize = 4;

/// The columns of one block on the printed board.
const BLOCK_WIDTH: usize = 7;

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
    // Play the real game, keeping what it prints and the rolls that it takes.
    let mut printed = Vec::new();
    let mut rolls = Vec::new();
    let mut watched_dice = std::iter::from_fn(|| {
        let next_roll = dice.next();
        if let Some(Ok(roll)) = next_roll {
            rolls.push(roll);
        }
        next_roll
    });
    let move_count = play_game(board, &mut watched_dice, player, &mut printed)?;
    let printed = String::from_utf8(printed)?;
    let moves = replay(board, &rolls);

    writeln!(out, "{}", style.highlight(format!("== Player {player}'s game ==")))?;
    tell_calls(&moves, &printed, style, out)?;
    draw_route(board, &moves, style, out)?;
    write!(out, "\nThe program prints the whole game:\n{printed}")?;
    Ok(move_count)
}

/// Tells two games, then names the winner.
pub fn duel(board: &Board, dice: &mut Dice, style: Style, out: &mut impl Write) -> Result<()> {
    let first = game(board, dice, 1, style, out)?;
    writeln!(out)?;
    let second = game(board, dice, 2, style, out)?;
    writeln!(out, "\nEach game returned its number of moves, and the lower number wins:")?;
    print_result(first, second, out)?;
    Ok(())
}

/// The moves that these rolls make, first to last.
fn replay(board: &Board, rolls: &[u8]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut square = START;
    for &roll in rolls {
        let this_move = step(board, square, roll);
        square = this_move.to;
        moves.push(this_move);
    }
    moves
}

/// Tells what each call does going down, and which line of `printed` it prints coming back.
fn tell_calls(moves: &[Move], printed: &str, style: Style, out: &mut impl Write) -> io::Result<()> {
    let printed_lines: Vec<&str> = printed.lines().collect();

    // There is a call for each move, and a last one that finds the game over.
    let call_count = moves.len() + 1;
    let middle_count = call_count.saturating_sub(2 * CALLS_SHOWN);

    let mut going_down = Vec::new();
    let mut coming_back = Vec::new();
    for call in 1..=call_count {
        let indent = "  ".repeat(going_down.len() + 1);

        // One line stands for all the calls in the middle, if there are several.
        let is_in_middle = call > CALLS_SHOWN && call <= CALLS_SHOWN + middle_count;
        if is_in_middle && middle_count > 1 {
            if call == CALLS_SHOWN + 1 {
                going_down.push(format!("{indent}... {middle_count} more calls go down ..."));
                coming_back.push(format!("{indent}... {middle_count} more calls come back ..."));
            }
            continue;
        }

        if call == call_count {
            going_down.push(format!("{indent}call {call} is on {FINISH}, so it calls no further"));
        } else {
            going_down.push(format!("{indent}call {call} {}, and waits", moves[call - 1]));
        }
        let its_line = style.highlight(printed_lines[call_count - call]);
        coming_back.push(format!("{indent}call {call}: {its_line}"));
    }
    coming_back.reverse();

    writeln!(out, "Going down: each call makes a move, then calls itself before it prints.")?;
    writeln!(out, "{}\n", going_down.join("\n"))?;
    writeln!(out, "Coming back: the call that began last is the first to print.")?;
    writeln!(out, "{}\n", coming_back.join("\n"))
}

fn draw_route(board: &Board, moves: &[Move], style: Style, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "The route. Under a square, #5 means that move 5 ended there, and *5 that")?;
    writeln!(out, "move 5 landed there but was sent away. + means that more moves came there.")?;

    let mut printed_board = Vec::new();
    print_board(board, &mut printed_board)?;
    let printed_board = String::from_utf8_lossy(&printed_board);

    for (row, printed_row) in board.iter().zip(printed_board.lines()) {
        writeln!(out, "  {printed_row}")?;

        let mut marks = String::new();
        for block in row {
            marks += &format!("{:BLOCK_WIDTH$}", marks_under(block, moves));
        }
        let marks = marks.trim_end();
        if !marks.is_empty() {
            writeln!(out, "  {}", style.highlight(marks))?;
        }
    }
    Ok(())
}

/// The moves that touched this block, short enough to leave a blank before the next block.
fn marks_under(block: &Block, moves: &[Move]) -> String {
    let mut marks = Vec::new();
    for (index, this_move) in moves.iter().enumerate() {
        let number = index + 1;
        if this_move.to == block.data {
            marks.push(format!("#{number}"));
        } else if this_move.landed == block.data {
            marks.push(format!("*{number}"));
        }
    }

    let all_marks = marks.concat();
    if all_marks.len() < BLOCK_WIDTH { all_marks } else { format!("{}+", marks[0]) }
}
