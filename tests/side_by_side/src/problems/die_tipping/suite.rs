//! Chooses the cases of Die Tipping that every program gets.
//!
//! A case is a *session*: the 3×3 *centre* of the grid, and then commands that each say how many
//! moves to make. Its *focus* says which of the printed views of the grid are judged.

use std::array;

use die_tipping::input::Command::{Moves, Other, Stop};
use fastrand::Rng;

use super::session::{Centre, Focus, Session, stays_away_from_the_edge};

// The seeds are fixed, so that every run has the same cases.
const CENTRE_SEED: u64 = 2;
const COMMAND_SEED: u64 = 2010;

/// The centre in the handout's sample run.
pub const SAMPLE_CENTRE: Centre = [[1, 3, 5], [1, 6, 5], [1, 1, 5]];
/// One of the rare centres that keep the die away from the edge for over 100 moves.
const EDGE_AVOIDING_CENTRE: Centre = [[4, 3, 5], [3, 6, 1], [5, 1, 4]];

/// All the cases. Plain moves come first, because the later cases build on them.
pub fn all() -> Vec<Session> {
    let mut centre_rng = Rng::with_seed(CENTRE_SEED);
    let mut command_rng = Rng::with_seed(COMMAND_SEED);

    let mut suite = vec![
        Session::new(SAMPLE_CENTRE, [Moves(1), Moves(1), Moves(3)]),
        // 100 is the highest command that must be obeyed.
        Session::new(EDGE_AVOIDING_CENTRE, [Moves(100), Moves(1)]),
    ];
    suite.extend(short_games_away_from_the_edge(&mut centre_rng));
    suite.extend(long_games(&mut centre_rng, &mut command_rng));
    suite.extend(stopping_at_zero());
    suite.extend(commands_to_ignore());
    suite
}

/// Games on random centres that keep the die away from the edge. Each makes the same number of
/// moves: one at a time, in a few commands, or all at once.
fn short_games_away_from_the_edge(centre_rng: &mut Rng) -> Vec<Session> {
    const GAME_COUNT: usize = 12;
    const MOVE_COUNT: usize = 16;
    let command_lists = [vec![1; MOVE_COUNT], vec![2, 5, 9], vec![MOVE_COUNT as u8]];

    let mut sessions = Vec::new();
    for move_counts in command_lists.into_iter().cycle().take(GAME_COUNT) {
        // Centres are drawn until one suits. The seed is fixed, so this ends alike in every run.
        let mut centre = random_centre(centre_rng);
        while !stays_away_from_the_edge(centre, MOVE_COUNT) {
            centre = random_centre(centre_rng);
        }
        sessions.push(Session::new(centre, move_counts.into_iter().map(Moves)));
    }
    sessions
}

/// Random games that are long enough to take the die to the edge. Those with low commands show
/// nearly every move, and those with high commands make many moves.
fn long_games(centre_rng: &mut Rng, command_rng: &mut Rng) -> Vec<Session> {
    let mut sessions = Vec::new();
    for highest_command in [1, 1, 1, 1, 3, 3, 10, 10, 100, 100, 100, 100] {
        // Low commands make few moves each, so there are more of them: from 220 down to 22.
        let command_count = 20 + 200 / highest_command;
        let commands = (0..command_count).map(|_| Moves(command_rng.u8(1..=highest_command)));
        sessions.push(Session::new(random_centre(centre_rng), commands));
    }
    sessions
}

/// Sessions with 0 as the first or the second command. In two of them a move follows that 0, and
/// must not be made.
fn stopping_at_zero() -> [Session; 4] {
    // Every session ends with a 0 that is not listed here.
    let command_lists =
        [vec![], vec![Moves(1)], vec![Stop, Moves(1)], vec![Moves(2), Stop, Moves(1)]];
    command_lists.map(|commands| Session {
        centre: EDGE_AVOIDING_CENTRE,
        commands,
        focus: Focus::ViewCount,
    })
}

/// Two sessions for each word that must be ignored: one has it before the first move, and the
/// other has it twice between two moves.
fn commands_to_ignore() -> Vec<Session> {
    // The last word is 2^32 + 1, which becomes 1 when it is cut to 32 bits.
    let words = ["101", "-3", "1000", "abc", "1.5", "2x", "4294967297"];

    let mut sessions = Vec::new();
    for word in words {
        let ignored = Other(word.to_owned());
        let at_the_start = vec![ignored.clone(), Moves(1)];
        let between_moves = vec![Moves(1), ignored.clone(), ignored, Moves(2)];
        for commands in [at_the_start, between_moves] {
            // A program that obeys the word prints an extra view. To catch that, we judge one view
            // more than the commands ask for.
            let focus = Focus::OneMoreView;
            sessions.push(Session { centre: EDGE_AVOIDING_CENTRE, commands, focus });
        }
    }
    sessions
}

fn random_centre(rng: &mut Rng) -> Centre {
    array::from_fn(|_row| array::from_fn(|_column| rng.u8(1..=6)))
}
