//! Chooses the cases of Die Tipping that every program gets.
//!
//! A case is a *session*: the 3×3 *centre* of the grid, and then commands that each say how many
//! moves to make. Its *focus* says which of the printed views of the grid are judged.
//! A *word* is a command that the program must ignore, such as `abc` or `101`.

use std::array;

use die_tipping::input::Command::{Moves, Other, Stop};
use fastrand::Rng;
use itertools::Itertools;

use super::session::{Centre, Focus, Session, stays_away_from_the_edge};

// The seeds are fixed, so that every run has the same cases.
const CENTRE_SEED: u64 = 2;
const COMMAND_SEED: u64 = 2010;

/// The centre in the handout's sample run.
pub const SAMPLE_CENTRE: Centre = [[1, 3, 5], [1, 6, 5], [1, 1, 5]];
/// One of the rare centres that keep the die away from the edge for over 100 moves.
pub const EDGE_AVOIDING_CENTRE: Centre = [[4, 3, 5], [3, 6, 1], [5, 1, 4]];
/// On this centre the die turns in each of its first three moves, and never heads north.
const TURNING_CENTRE: Centre = [[6, 4, 3], [6, 2, 5], [1, 3, 1]];
/// From the sample's centre, this many moves end on the edge of the grid.
const MOVES_TO_THE_EDGE: u8 = 22;
/// From the sample's centre, each of these moves takes the die over an edge into another corner.
const MOVES_TO_WRAP_INTO_EACH_CORNER: [usize; 4] = [761, 774, 648, 264];

/// The highest command of each long game, and how many commands each has.
const HIGHEST_COMMANDS: [u8; 6] = [1, 3, 10, 100, 1, 100];
const COMMANDS_PER_LONG_GAME: usize = 300;
/// This many of the long games are played again, with words among their commands.
const GAMES_WITH_WORDS: usize = 4;

/// Words that must be ignored, and that get sessions of their own.
const USUAL_WORDS: [&str; 3] = ["101", "-3", "abc"];
/// More of them, for the long games. -1 is `EOF` in C. Cut to a byte, 256 is 0, and 257 and -255
/// are 1. So is 65537, cut to two bytes.
const RARE_WORDS: [&str; 11] =
    ["-1", "-100", "102", "1000", "256", "257", "-255", "65537", "q", "X", "stop"];
/// Words that the handout leaves open. The last is 2^32 + 1, which is 1 when cut to 32 bits.
const ODD_WORDS: [&str; 3] = ["1.5", "2x", "4294967297"];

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

    let long_games = long_games(&mut centre_rng, &mut command_rng);
    suite.extend(long_games.clone());
    suite.extend(stopping_at_zero());
    suite.extend(stopping_in_each_corner());

    // A word may make a program hang, and a report shows such a session without simplifying it.
    // So the shortest sessions with words come first.
    suite.extend(USUAL_WORDS.map(word_before_a_move));
    suite.extend(USUAL_WORDS.map(word_around_every_move));
    suite.push(word_before_zero());
    for game in &long_games[..GAMES_WITH_WORDS] {
        suite.push(with_words_mixed_in(game, &mut command_rng));
    }
    suite.extend(ODD_WORDS.map(word_around_every_move));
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

/// Random games that take the die to the edge many times. Those with low commands show nearly every
/// move. Those with high commands make thousands of moves, so that the die crosses each side with
/// each face up, and after each kind of turn.
fn long_games(centre_rng: &mut Rng, command_rng: &mut Rng) -> Vec<Session> {
    let mut sessions = Vec::new();
    for highest_command in HIGHEST_COMMANDS {
        // A round has every command from 1 to the highest. Mistakes gather at those two ends, so
        // each end comes once more for every ten commands.
        let extra_ends = [1, highest_command].repeat(usize::from(highest_command) / 10);
        let one_round = (1..=highest_command).chain(extra_ends);

        let counts = one_round.cycle().take(COMMANDS_PER_LONG_GAME);
        let mut commands = counts.map(Moves).collect_vec();
        command_rng.shuffle(&mut commands);
        sessions.push(Session::new(random_centre(centre_rng), commands));
    }
    sessions
}

/// Sessions with 0 as the first or the second command. In three of them a move follows that 0, and
/// must not be made.
fn stopping_at_zero() -> [Session; 5] {
    // Every session ends with a 0 that is not listed here.
    let sessions = [
        Session::new(EDGE_AVOIDING_CENTRE, []),
        Session::new(EDGE_AVOIDING_CENTRE, [Moves(1)]),
        Session::new(EDGE_AVOIDING_CENTRE, [Stop, Moves(1)]),
        Session::new(EDGE_AVOIDING_CENTRE, [Moves(2), Stop, Moves(1)]),
        Session::new(SAMPLE_CENTRE, [Moves(MOVES_TO_THE_EDGE), Stop, Moves(1)]),
    ];
    sessions.map(|session| Session { focus: Focus::ViewCount, ..session })
}

/// Sessions in which 0 comes late: after many views, right after the command 100, and when the die
/// has just wrapped into a corner.
fn stopping_in_each_corner() -> [Session; 4] {
    MOVES_TO_WRAP_INTO_EACH_CORNER.map(|move_count| {
        let mut commands = vec![Moves(1); move_count % 100];
        commands.extend(vec![Moves(100); move_count / 100]);
        commands.extend([Stop, Moves(1)]);
        Session { centre: SAMPLE_CENTRE, commands, focus: Focus::ViewCount }
    })
}

fn word_before_a_move(word: &str) -> Session {
    let commands = vec![Other(word.to_owned()), Moves(1)];
    Session { centre: TURNING_CENTRE, commands, focus: Focus::OneMoreView }
}

/// A short session with `word` before, between and after its moves, and once twice in a row.
fn word_around_every_move(word: &str) -> Session {
    let mut commands = Vec::new();
    for (word_count, move_count) in [(1, 1), (2, 1), (1, 2)] {
        commands.extend(vec![Other(word.to_owned()); word_count]);
        commands.push(Moves(move_count));
    }
    commands.push(Other(word.to_owned()));

    // A program that obeys the last word prints an extra view. To catch that, we judge one view
    // more than the commands ask for.
    Session { centre: TURNING_CENTRE, commands, focus: Focus::OneMoreView }
}

/// A session in which 0 must still end the program, right after a word.
fn word_before_zero() -> Session {
    let commands = vec![Moves(1), Other("abc".to_owned()), Stop, Moves(1)];
    Session { centre: TURNING_CENTRE, commands, focus: Focus::OneMoreView }
}

/// A copy of `game` with random words before about half of its commands, at times several in a row.
/// This way, words come while the die heads in each direction, has each face up, and is at the
/// edges and corners.
fn with_words_mixed_in(game: &Session, rng: &mut Rng) -> Session {
    let words = [USUAL_WORDS.as_slice(), &RARE_WORDS].concat();

    let mut commands = Vec::new();
    for command in &game.commands {
        while rng.bool() {
            commands.push(Other(words[rng.usize(..words.len())].to_owned()));
        }
        commands.push(command.clone());
    }
    Session::new(game.centre, commands)
}

fn random_centre(rng: &mut Rng) -> Centre {
    array::from_fn(|_row| array::from_fn(|_column| rng.u8(1..=6)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use die_tipping::{Game, Heading};
    use itertools::Itertools;

    use super::MOVES_TO_WRAP_INTO_EACH_CORNER;
    use super::{MOVES_TO_THE_EDGE, Other, SAMPLE_CENTRE, TURNING_CENTRE, all};

    #[test]
    fn the_chosen_centres_do_what_they_are_chosen_for() {
        let mut game = Game::new(TURNING_CENTRE);
        for _ in 0..3 {
            let heading_before = game.heading();
            game.step();
            assert!(![Heading::North, heading_before].contains(&game.heading()));
        }

        let mut game = Game::new(SAMPLE_CENTRE);
        for _ in 0..MOVES_TO_THE_EDGE {
            game.step();
        }
        assert!(game.view(game.position()).contains('X'));
    }

    #[test]
    fn the_die_wraps_into_each_corner_where_it_is_said_to() {
        let corners = MOVES_TO_WRAP_INTO_EACH_CORNER.map(|move_count| {
            let mut game = Game::new(SAMPLE_CENTRE);
            for _ in 1..move_count {
                game.step();
            }
            let before = game.position();
            game.step();
            let after = game.position();

            assert_eq!(before.row.abs_diff(after.row) + before.column.abs_diff(after.column), 10);
            [after.row, after.column]
        });
        assert_eq!(corners, [[0, 0], [0, 10], [10, 0], [10, 10]]);
    }

    #[test]
    fn every_command_comes_and_a_word_meets_every_pose_heading_side_and_corner() {
        let mut poses_and_headings = BTreeSet::new();
        let mut shapes_of_the_edge = BTreeSet::new();
        for session in all() {
            let mut game = Game::new(session.centre);
            for command in &session.commands {
                if let super::Moves(count) = command {
                    for _ in 0..*count {
                        game.step();
                    }
                } else if let Other(_) = command {
                    poses_and_headings.insert((game.die().sides, game.heading() as u8));
                    let view = game.view(game.position());
                    shapes_of_the_edge
                        .insert(view.chars().positions(|cell| cell == 'X').collect_vec());
                }
            }
        }
        assert_eq!(poses_and_headings.len(), 24 * 4);
        // Four sides, four corners, and a view with no X.
        assert_eq!(shapes_of_the_edge.len(), 9);
        assert_eq!(all().iter().flat_map(super::Session::move_counts).unique().count(), 100);
    }
}
