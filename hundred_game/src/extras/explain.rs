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
  S {n}  snake: down to n     B  boost: five forward    P  penalty: stay put
  M {n}  stairs: up to n      T  trap: five back        past 100: stay put
";

const METHOD: &str = "\
No dice are rolled for this. We keep the chance of standing on each square: at
first, all of it is on square 1. A move splits each square's chance six ways
and sends each part where that roll leads. What arrives on 100 in move n is the
chance that a game takes n moves, and the figures below follow from those.
";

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

    // One step of indent for each call, squeezed to fit when the game is long.
    let call =
        |number: usize| format!("{:1$}call {number}", "", 2 + (number - 1) * 14 / count.max(7));
    writeln!(out, "{}", style.highlight(format!("== Player {player}'s game ==")))?;
    writeln!(out, "\nGoing down: each call makes a move, then calls itself before it prints.")?;
    for (number, this) in (1..).zip(&moves) {
        writeln!(out, "{} {this}, and waits", call(number))?;
    }
    writeln!(out, "{} is on {FINISH}, so it calls no further", call(count + 1))?;

    writeln!(out, "\nComing back: the last call to begin is the first to go on, and to print.")?;
    for (number, line) in (0..=count + 1).rev().zip(String::from_utf8(printed)?.lines()) {
        let speaker = if number > 0 { call(number) } else { "  its caller".to_owned() };
        writeln!(out, "{speaker}: {}", style.highlight(line))?;
    }
    draw_route(board, &moves, style, out)?;
    Ok(count)
}

/// Tells two games, then names the winner.
pub fn duel(board: &Board, dice: &mut Dice, style: Style, out: &mut impl Write) -> Result<()> {
    let first = game(board, dice, 1, style, out)?;
    writeln!(out)?;
    let second = game(board, dice, 2, style, out)?;
    writeln!(out, "\nEach game returned its number of moves, and fewer wins:")?;
    Ok(print_result(first, second, out)?)
}

fn draw_route(board: &Board, moves: &[Move], style: Style, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nThe route: move n ended on #n, and was sent away from *n. + means more.")?;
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
    let marks = (1..).zip(moves).filter_map(|(number, this)| match block.data {
        square if square == this.to => Some(format!("#{number}")),
        square if square == this.landed => Some(format!("*{number}")),
        _ => None,
    });
    let marks = marks.collect_vec();
    let all = marks.concat();
    if all.len() <= 6 { all } else { format!("{}+", marks[0]) }
}
