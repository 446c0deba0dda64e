//! Playing: parts (c) and (d) of the handout.
//!
//! [`play_single`] makes one move, calls itself for the rest of the game, and
//! only then prints its own move. So the last move is printed first, and no
//! list of moves is needed: each one waits in its own call.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::io::{self, Write};

use anyhow::{Result, bail};

use crate::board::{Board, FINISH, Kind, START, position};
use crate::dice::Dice;

/// Each waiting call needs memory, so a game may not go on for ever.
const MOST_MOVES: usize = 1000;

/// One roll and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The die, 1 to 6.
    pub roll: u8,
    /// The square where the move began.
    pub from: usize,
    /// The square that the roll led to, which may be past the finish.
    pub landed: usize,
    /// The kind of that square, or `None` for an overshoot: a roll past 100.
    pub kind: Option<Kind>,
    /// The square where the move ended.
    pub to: usize,
}

/// Makes one move.
pub fn step(board: &Board, from: usize, roll: u8) -> Move {
    let landed = from + usize::from(roll);
    if landed < START || landed > FINISH {
        return Move { roll, from, landed, kind: None, to: from };
    }
    let (x, y) = position(landed);
    let block = &board[x][y];
    let to = match block.kind {
        Kind::Penalty => from,
        _ => board[block.jump_x][block.jump_y].data,
    };
    Move { roll, from, landed, kind: Some(block.kind), to }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rolled {}, {} -> {}", self.roll, self.from, self.landed)?;
        let word = match self.kind {
            Some(Kind::Plain) => return Ok(()),
            Some(Kind::Snake) => "snake",
            Some(Kind::Stairs) => "stairs",
            Some(Kind::Boost) => "boost",
            Some(Kind::Trap) => "trap",
            Some(Kind::Penalty) => "penalty",
            None => "overshoot",
        };
        write!(f, " -> {} ({word})", self.to)
    }
}

/// The next roll, or an error if the game cannot go on.
fn roll_die(dice: &mut Dice, player: u8, square: usize, made: usize) -> Result<u8> {
    if made >= MOST_MOVES {
        bail!("player {player} is still on square {square} after {MOST_MOVES} moves");
    }
    match dice.next() {
        Some(roll) => roll,
        None => bail!("the rolls ran out with player {player} on square {square}"),
    }
}

/// Part (c): plays the rest of the game from `square`, and prints it last to
/// first. `made` is the number of moves so far. Returns the game's total.
pub fn play_single(
    board: &Board,
    dice: &mut Dice,
    player: u8,
    square: usize,
    made: usize,
    out: &mut impl Write,
) -> Result<usize> {
    if square == FINISH {
        // The first thing printed, so a game that never gets here prints nothing.
        writeln!(out, "Player {player}")?;
        return Ok(made);
    }
    let roll = roll_die(dice, player, square, made)?;
    let this = step(board, square, roll);
    let moves = play_single(board, dice, player, this.to, made + 1, out)?;
    writeln!(out, "Move {}: {this}", made + 1)?;
    Ok(moves)
}

/// Plays and prints one player's whole game, and returns its number of moves.
pub fn play_game(
    board: &Board,
    dice: &mut Dice,
    player: u8,
    out: &mut impl Write,
) -> Result<usize> {
    let moves = play_single(board, dice, player, START, 0, out)?;
    writeln!(out, "Player {player} finished in {moves} moves.")?;
    Ok(moves)
}

pub(crate) fn print_result(first: usize, second: usize, out: &mut impl Write) -> io::Result<()> {
    match first.cmp(&second) {
        Ordering::Less => writeln!(out, "Player 1 wins, {first} moves to {second}."),
        Ordering::Greater => writeln!(out, "Player 2 wins, {second} moves to {first}."),
        Ordering::Equal => writeln!(out, "Draw, {first} moves each."),
    }
}

/// Part (d): plays two separate games and names the winner.
pub fn play_duel(board: &Board, dice: &mut Dice, out: &mut impl Write) -> Result<()> {
    let first = play_game(board, dice, 1, out)?;
    writeln!(out)?;
    let second = play_game(board, dice, 2, out)?;
    writeln!(out)?;
    print_result(first, second, out)?;
    Ok(())
}
