//! Looks for moves that a program leaves out of its list, or lists with a wrong square.
//!
//! The words of a line cannot be read, so this proves nothing. It only finds a reason for a person
//! to look: most moves have a line with their squares, in the right order, but some have none.
//!
//! A `Game` is one run of the program, in which it may play the same rolls several times.

use hundred_game::{FINISH, Kind, Move, START};
use itertools::Itertools;

use super::follow::{Game, moves};
use super::words::words;

/// If fewer than this share of the moves have a line, the program lists them in some other way.
const LEAST_PERCENT_WITH_A_LINE: usize = 75;

/// The squares of a move that its line shows. A program may print either, or both.
#[derive(Clone, Copy)]
enum Shown {
    SquareBefore,
    SquareAfter,
    Both,
}

/// The moves of one game from last to first, and the numbers in each line that was printed for it.
struct Listing {
    moves: Vec<Move>,
    lines: Vec<Vec<usize>>,
}

/// Whether the program prints a line for most moves, but not for all. Each of `runs` took the right
/// number of rolls, and `game_index` says which of the games in a run is printed last to first.
pub fn seem_incomplete(runs: &[Game], game_index: usize) -> bool {
    let listings = runs.iter().map(|run| read_listing(run, game_index)).collect_vec();
    let move_count: usize = listings.iter().map(|listing| listing.moves.len()).sum();
    let count_by = |shown| -> usize {
        listings.iter().map(|listing| count_moves_with_a_line(listing, shown)).sum()
    };
    let is_most_but_not_all =
        |count: usize| count * 100 >= move_count * LEAST_PERCENT_WITH_A_LINE && count < move_count;

    // A program may print only the square before each move, or only the one after. Each move begins
    // where the last ended, so the wrong one of these guesses fits most moves too. Take the better.
    let count_by_one_square = count_by(Shown::SquareBefore).max(count_by(Shown::SquareAfter));
    is_most_but_not_all(count_by_one_square) || is_most_but_not_all(count_by(Shown::Both))
}

/// The moves that the run's game number `game_index` should list, from last to first, and the
/// numbers in each line that was printed after that game's last roll.
fn read_listing(game: &Game, game_index: usize) -> Listing {
    let mut moves = moves(&game.script);
    // A roll past the finish or onto a penalty goes nowhere, so it need not have a line.
    moves.retain(|made| made.landed <= FINISH && made.kind != Some(Kind::Penalty));
    moves.reverse();

    let mut lines = Vec::new();
    for line in text_after_game(game, game_index).lines() {
        if !line.trim().is_empty() {
            lines.push(words(line).iter().filter_map(|word| word.parse().ok()).collect());
        }
    }
    Listing { moves, lines }
}

/// What was printed between the last roll of one game in the run and the first roll of the next.
fn text_after_game(game: &Game, game_index: usize) -> String {
    let games_so_far = vec![game.script.as_slice(); game_index + 1];
    let roll_count = game.layout.rand_calls_before_next_game(&games_so_far);
    game.trace.text_per_roll(roll_count - 1).next().unwrap_or_default()
}

/// The most moves that can each be given a line of their own, with both kept in their order. This
/// is the usual table for a longest common subsequence, kept a row at a time.
fn count_moves_with_a_line(listing: &Listing, shown: Shown) -> usize {
    let Listing { moves, lines } = listing;

    // At index n, the answer for the moves so far and the first n lines.
    let mut counts = vec![0; lines.len() + 1];
    for made in moves {
        let without_move = counts.clone();
        for (index, numbers) in lines.iter().enumerate() {
            counts[index + 1] = if may_tell_of(made, numbers, shown) {
                without_move[index] + 1
            } else {
                without_move[index + 1].max(counts[index])
            };
        }
    }
    counts[lines.len()]
}

/// Whether a line with these numbers may be about the move.
fn may_tell_of(made: &Move, numbers: &[usize], shown: Shown) -> bool {
    // These may be told in words alone, as in "Start", "Trap!" or "Finish".
    if made.kind != Some(Kind::Plain) || made.from == START || made.to == FINISH {
        return true;
    }
    match shown {
        Shown::SquareBefore => numbers.contains(&made.from),
        Shown::SquareAfter => numbers.contains(&made.to),
        Shown::Both => numbers.contains(&made.from) && numbers.contains(&made.to),
    }
}
