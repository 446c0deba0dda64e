//! Tells from games over plain squares which of those squares can be trusted.
//!
//! A plain square is one that does nothing, and it is trusted once the program is seen to treat it
//! so. A game is right if it took just the rolls that were written for it, and did not crash.
//! A mistake is one wrong thing that a square might do, such as to send the player elsewhere.

use std::collections::{BTreeMap, BTreeSet};

use hundred_game::{FINISH, START};
use itertools::Itertools;

use crate::problems::hundred_game::follow::{Game, Layout, Mistake, moves};

/// What a game adds to the suspicion of each square that it visits. A wrong game visits many
/// innocent squares and a right one hardly any guilty ones, so a right game weighs more.
const SUSPICION_FROM_WRONG_GAME: i32 = 1;
const SUSPICION_FROM_RIGHT_GAME: i32 = -2;

/// The squares that `plain_games` show to act rightly. These games land only on plain squares.
/// The start and the finish are always included, since no game can be played without them.
///
/// A wrong square can get through one game by luck, and trusting it would put the blame on innocent
/// squares later. So every game that visits a suspect square is left out, even a right one.
pub fn find_trusted_squares(plain_games: &[Game], layout: Layout) -> BTreeSet<usize> {
    // A suspect comes from a wrong game, so each round drops at least that game, and in the end
    // only right games are left.
    let mut games = plain_games.iter().collect_vec();
    while let Some(suspect) = find_most_suspect_square(&games) {
        games.retain(|game| !visited_squares(game).contains(&suspect));
    }

    let mut trusted = BTreeSet::from([START, FINISH]);
    // A mistake on a square can be ruled out only by a game that lands there. So the squares that
    // are not plain fail this test, as no game lands on them.
    for square in START + 1..FINISH {
        if rules_out_every_mistake(&games, square, layout) {
            trusted.insert(square);
        }
    }
    trusted
}

/// The square that is most likely to have spoiled the wrong ones among `games`: it is in many wrong
/// games and few right ones. Returns `None` if all the games are right.
fn find_most_suspect_square(games: &[&Game]) -> Option<usize> {
    let mut suspicion = BTreeMap::new();
    for game in games {
        let weight =
            if game.is_right { SUSPICION_FROM_RIGHT_GAME } else { SUSPICION_FROM_WRONG_GAME };
        for square in visited_squares(game) {
            *suspicion.entry(square).or_insert(0) += weight;
        }
    }

    let wrong_games = games.iter().filter(|game| !game.is_right);
    let suspects = wrong_games.flat_map(|game| visited_squares(game));
    // Every game visits the finish, so that tells nothing. No game gets there in one move, so a
    // wrong game always leaves another square to suspect.
    suspects.filter(|square| *square != FINISH).max_by_key(|square| suspicion.get(square))
}

/// Whether each mistake that `square` could have would have spoiled one of the `right_games`.
fn rules_out_every_mistake(right_games: &[&Game], square: usize, layout: Layout) -> bool {
    let mut visiting_games = right_games.to_vec();
    visiting_games.retain(|game| visited_squares(game).contains(&square));

    Mistake::all_on(square).into_iter().all(|mistake| {
        visiting_games.iter().any(|game| mistake.is_exposed_by(&game.script, square, layout))
    })
}

/// The squares on which the moves of a game should end.
fn visited_squares(game: &Game) -> Vec<usize> {
    moves(&game.script).iter().map(|made| made.to).collect()
}
