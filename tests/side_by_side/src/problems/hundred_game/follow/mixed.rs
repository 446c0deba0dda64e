//! Writes *mixed games*, in which the squares meet each other and every face of the die.
//!
//! A square may act rightly in a game of its own, and wrongly after a 6, after a penalty, or the
//! second time. Each such thing is a *situation*. Games are added until they have them all.

use fastrand::Rng;
use hundred_game::{FINISH, Kind, Move, START, step};
use itertools::Itertools;

use super::script::{HIGHEST_ROLL, Script, landing_square};
use crate::problems::hundred_game::BOARD;

const SEED: u64 = 100;
/// Each game is the best of at least this many.
const CANDIDATE_COUNT: usize = 12;
/// The last situations are rare, so the search ends only after this many candidates without one.
const MOST_CANDIDATES: usize = 40;
/// A game stays below 100 moves, for which many programs have room. `count` tests longer ones.
const MOST_MOVES: usize = 90;

/// What the checker can see of a program's game.
#[derive(Clone, Copy, PartialEq)]
pub enum Visible {
    EveryMove,
    /// Only how many rolls it took.
    RollCount,
}

/// Something about a move that a program may get wrong. A special square is any that is not plain.
#[derive(Clone, Copy, PartialEq)]
enum Situation {
    Roll { from: usize, roll: u8 },
    FirstMove { roll: u8 },
    RightAfter { special_square: usize, landed: usize },
    Again { special_square: usize },
}

/// A set of situations. It is asked so often that it has a place for each, and needs no search.
#[derive(Clone)]
struct Situations {
    is_present: Vec<bool>,
}

impl Situations {
    /// A situation is told by two numbers below this one, and by which of the four kinds it is.
    const NUMBER_LIMIT: usize = FINISH + HIGHEST_ROLL;

    fn none() -> Self {
        Self { is_present: vec![false; 4 * Self::NUMBER_LIMIT * Self::NUMBER_LIMIT] }
    }

    fn index_of(situation: Situation) -> usize {
        let (kind, first, second) = match situation {
            Situation::Roll { from, roll } => (0, from, usize::from(roll)),
            Situation::FirstMove { roll } => (1, 0, usize::from(roll)),
            Situation::RightAfter { special_square, landed } => (2, special_square, landed),
            Situation::Again { special_square } => (3, special_square, 0),
        };
        (kind * Self::NUMBER_LIMIT + first) * Self::NUMBER_LIMIT + second
    }

    fn contains(&self, situation: Situation) -> bool {
        self.is_present[Self::index_of(situation)]
    }

    fn extend(&mut self, situations: Vec<Situation>) {
        for situation in situations {
            self.is_present[Self::index_of(situation)] = true;
        }
    }
}

/// The rolls of games that together test every situation that the search finds with these `faces`
/// of the die. Each game costs a run, so they are few and long. A situation counts as tested only
/// if a wrong move there would show in what is `visible` to the checker.
pub fn mixed_games(faces: &[u8], visible: Visible) -> Vec<Script> {
    let mut rng = Rng::with_seed(SEED);
    let mut tested = Situations::none();
    let mut scripts = Vec::new();

    // Each round adds the random game that tests the most new situations, until none tests any.
    loop {
        let mut best_game = Vec::new();
        let mut most_gained = Vec::new();
        for tried_count in 0..MOST_CANDIDATES {
            // The search goes past the usual number of candidates only while it has found nothing.
            if tried_count >= CANDIDATE_COUNT && !most_gained.is_empty() {
                break;
            }
            let Some(game) = write_game(faces, &tested, &mut rng) else { continue };
            let gained = newly_tested(&game, &tested, visible);
            if gained.len() > most_gained.len() {
                best_game = game;
                most_gained = gained;
            }
        }
        if most_gained.is_empty() {
            return scripts;
        }

        tested.extend(most_gained);
        scripts.push(best_game.iter().map(|made| made.roll).collect());
    }
}

/// A random game that makes a move with an untested situation wherever it can. Returns `None` if it
/// gets too long.
fn write_game(faces: &[u8], tested: &Situations, rng: &mut Rng) -> Option<Vec<Move>> {
    let mut met = tested.clone();
    let mut game = Vec::new();
    let mut square = START;

    while game.len() < MOST_MOVES {
        let mut choices = faces.iter().map(|&roll| step(&BOARD, square, roll)).collect_vec();
        rng.shuffle(&mut choices);
        let is_new = |situation| !met.contains(situation);
        let has_a_new_situation =
            |choice: &Move| situations_of(choice, &game).into_iter().any(is_new);
        // If no move has a new situation, any will do.
        let made = choices.into_iter().find_or_first(has_a_new_situation)?;

        met.extend(situations_of(&made, &game));
        square = made.to;
        game.push(made);
        if square == FINISH {
            return Some(game);
        }
    }
    None
}

/// The situations of the move `made`, which follows `earlier_moves`: its roll from its square, and
/// whether it is the first move, comes right after a special square, or lands on one again.
///
/// `landing_square` is `landed`, except that it counts all rolls past the finish as one square.
fn situations_of(made: &Move, earlier_moves: &[Move]) -> Vec<Situation> {
    let mut situations = vec![Situation::Roll { from: made.from, roll: made.roll }];

    match earlier_moves.last() {
        None => situations.push(Situation::FirstMove { roll: made.roll }),
        Some(previous) if is_special(previous) => {
            let special_square = landing_square(previous);
            situations.push(Situation::RightAfter { special_square, landed: made.landed });
        }
        Some(_) => {}
    }

    let square = landing_square(made);
    if is_special(made) && earlier_moves.iter().map(landing_square).contains(&square) {
        situations.push(Situation::Again { special_square: square });
    }
    situations
}

fn is_special(made: &Move) -> bool {
    made.kind != Some(Kind::Plain)
}

/// The situations in `game` that are not yet `tested`, and in which a wrong move would be seen.
fn newly_tested(game: &[Move], tested: &Situations, visible: Visible) -> Vec<Situation> {
    let mut gained = Vec::new();
    for (index, made) in game.iter().enumerate() {
        let mut situations = situations_of(made, &game[..index]);
        situations.retain(|situation| !tested.contains(*situation) && !gained.contains(situation));
        if situations.is_empty() {
            continue;
        }

        if visible == Visible::EveryMove || slip_changes_roll_count(made, &game[index + 1..]) {
            gained.extend(situations);
        }
    }
    gained
}

/// Whether the game takes another number of rolls after the likeliest slip in the move `made`: a
/// special square does nothing, or a plain move is not made. Often it does not, because a snake or
/// a penalty brings the player back in step with the right game.
fn slip_changes_roll_count(made: &Move, later_moves: &[Move]) -> bool {
    let mut square = if is_special(made) { made.landed.min(FINISH) } else { made.from };
    for later in later_moves {
        if square == FINISH {
            return true;
        }
        square = step(&BOARD, square, later.roll).to;
    }
    square != FINISH
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Visible, is_special, landing_square, mixed_games};
    use crate::problems::hundred_game::follow::{Layout, Mistake, OVERSHOOT, moves};

    /// This is why a program that plays these games rightly needs no games for single squares.
    #[test]
    fn any_mistake_on_any_square_spoils_a_game() {
        let scripts = mixed_games(&[1, 2, 3, 4, 5, 6], Visible::RollCount);
        for game_count in 1..=4 {
            for layout in [Layout::ONE_GAME, Layout::ONE_GAME.with_roll_after_finish()] {
                let layout = Layout { game_count, ..layout };
                for square in 2..=OVERSHOOT {
                    for mistake in Mistake::all_on(square) {
                        let exposes =
                            |script: &Vec<u8>| mistake.is_exposed_by(script, square, layout);
                        assert!(scripts.iter().any(exposes), "square {square}, {game_count} games");
                    }
                }
            }
        }
    }

    #[test]
    fn every_roll_is_made_from_every_square_and_after_every_special_one() {
        for visible in [Visible::EveryMove, Visible::RollCount] {
            let scripts = mixed_games(&[1, 2, 3, 4, 5, 6], visible);
            let games = scripts.iter().map(|script| moves(script)).collect_vec();
            assert!(games.len() <= 34, "{} games", games.len());

            // A move can begin on any square but the finish and the 27 with a letter.
            let rolls = games.iter().flatten().map(|made| (made.from, made.roll));
            assert_eq!(rolls.unique().count(), 72 * 6);
            assert_eq!(scripts.iter().map(|script| script[0]).unique().count(), 6);

            // The overshoot is a special square too.
            let pairs = games.iter().flat_map(|game| game.iter().tuple_windows());
            let after_special = pairs.filter(|(previous, _)| is_special(previous));
            let landings =
                after_special.map(|(previous, next)| (landing_square(previous), next.landed));
            let landing_counts = landings.unique().counts_by(|(special_square, _)| special_square);
            assert_eq!(landing_counts.len(), 28);
            assert!(landing_counts.values().all(|&count| count >= 6), "{landing_counts:?}");

            // Only the stairs on 7 cannot be reached twice.
            let repeated = games.iter().flat_map(|game| {
                game.iter().filter(|made| is_special(made)).map(landing_square).duplicates()
            });
            assert_eq!(repeated.unique().count(), 27);
        }
    }
}
