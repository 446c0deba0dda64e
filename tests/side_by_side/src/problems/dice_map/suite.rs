//! Chooses the cases of the dice map that every program gets.
//!
//! A case is a *walk*: five dice move a player along a map. A *special* square acts on a player who
//! lands on it, by skipping a die or moving the player. A *topic* is the rule that a case tests.

use dice_map::Square::{self, Back, Bonus, Plain, Skip};
use fastrand::Rng;

use super::walk::{DICE_COUNT, LEFT_OVER_OUTPUT, Walk};
use super::{
    ADDING_DICE, OVERWRITING_OUTPUT, REACHING_THE_END, SQUARES_ACTING, SQUARES_ACTING_NEAR_THE_END,
};
use crate::engine::case::Case;

/// The seed is fixed, so that every run has the same cases.
const SEED: u64 = 2010;

const SPECIAL_SQUARES: [Square; 3] = [Skip, Back, Bonus];
const ALL_ONES: [u8; DICE_COUNT] = [1; DICE_COUNT];
const ALL_SIXES: [u8; DICE_COUNT] = [6; DICE_COUNT];

/// All the cases, sorted so that each topic comes after those that it builds on.
pub fn all() -> Vec<Walk> {
    let mut rng = Rng::with_seed(SEED);
    let mut suite = Vec::new();
    suite.extend(long_plain_maps(&mut rng));
    suite.extend(with_left_over_output());
    suite.extend(short_plain_maps(&mut rng));
    suite.extend(special_last_squares());
    for special in SPECIAL_SQUARES {
        suite.extend(one_square_leading_to(special));
        suite.extend(just_before_the_last_square(special));
    }
    suite.extend(each_square_reached_by_each_die());
    suite.extend(random_walks(&mut rng));

    let topic_order = [
        &ADDING_DICE,
        &OVERWRITING_OUTPUT,
        &REACHING_THE_END,
        &SQUARES_ACTING,
        &SQUARES_ACTING_NEAR_THE_END,
    ];
    suite.sort_by_key(|walk| topic_order.iter().position(|topic| *topic == walk.topic()));

    // A second call in one process shows a function that keeps something between calls.
    let first_case_again = Walk { is_second_call: true, ..suite[0].clone() };
    suite.push(first_case_again);
    suite
}

/// Plain maps that are too long for the dice to reach the end.
fn long_plain_maps(rng: &mut Rng) -> Vec<Walk> {
    let mut walks = vec![plain_walk(9, ALL_ONES), plain_walk(40, ALL_SIXES)];
    for length in [34, 35, 36, 300] {
        walks.push(plain_walk(length, random_dice(rng, 6)));
    }
    walks
}

/// Calls in which `*output` already holds a number, which the function must overwrite.
fn with_left_over_output() -> [Walk; 3] {
    let walks = [
        plain_walk(34, ALL_ONES),
        // These two end on index 0, where a program may think that it has nothing to store.
        Walk::new(&[Plain, Back, Plain, Plain, Plain], ALL_ONES),
        plain_walk(1, ALL_ONES),
    ];
    walks.map(|walk| Walk { output_before: LEFT_OVER_OUTPUT, ..walk })
}

/// Plain maps on which the dice pass the end, land on it, or stop just short of it.
fn short_plain_maps(rng: &mut Rng) -> Vec<Walk> {
    let mut walks = Vec::new();
    for length in [1, 2, 5, 6, 7, 8] {
        walks.push(plain_walk(length, ALL_ONES));
        // Random dice go further than five ones, so they get a longer map.
        walks.push(plain_walk(length + 8, random_dice(rng, 6)));
    }
    walks
}

/// Maps whose last square is special, and must not act. The player lands on it with the last die,
/// lands on it with the first die, or passes it.
fn special_last_squares() -> Vec<Walk> {
    let mut walks = Vec::new();
    for last_square in SPECIAL_SQUARES {
        let map = [Plain, Plain, Plain, Plain, Plain, last_square];
        for dice in [ALL_ONES, [5, 1, 1, 1, 1], ALL_SIXES] {
            walks.push(Walk::new(&map, dice));
        }
    }
    walks
}

/// Maps with two special squares close together. The first die lands on one of them, which leaves
/// the player on `second` or near it. That must not make `second` act: a square acts only when a
/// die lands on it.
fn one_square_leading_to(second: Square) -> [Walk; 5] {
    // The player gets to index 16 at most, so any of these lengths keeps the end out of reach.
    // Adding the number of `second` only keeps the maps from all being equally long.
    let length = 22 + second as usize;
    let walk_with = |first: Square, first_index: u8, second_index: usize| {
        let mut map = vec![Plain; length];
        map[usize::from(first_index)] = first;
        map[second_index] = second;
        Walk::new(&map, [first_index, 4, 1, 3, 2])
    };

    [
        // The player stays put, just before `second`. The 4 is skipped, and the 1 lands on it.
        walk_with(Skip, 5, 6),
        // The player is sent onto `second`: two back, one on, and back to the start.
        walk_with(Back, 5, 3),
        walk_with(Bonus, 5, 6),
        walk_with(Back, 2, 0),
        // Going two back would leave the map, so the player stops at the start and misses `second`.
        walk_with(Back, 1, 2),
    ]
}

/// Maps on which the first die lands on `special`, one square before the last.
fn just_before_the_last_square(special: Square) -> [Walk; 3] {
    [Plain, Skip, Back].map(|last_square| {
        let map = [Plain, Plain, Plain, special, last_square];
        Walk::new(&map, [3, 1, 2, 1, 1])
    })
}

/// Maps with one special square. Every die is a 3, so the first die lands on index 3, the second
/// on index 6, and so on.
fn each_square_reached_by_each_die() -> Vec<Walk> {
    let mut walks = Vec::new();
    for special in SPECIAL_SQUARES {
        for index in [3, 6, 9, 12, 15] {
            let mut map = [Plain; 24];
            map[index] = special;
            walks.push(Walk::new(&map, [3; DICE_COUNT]));
        }
    }
    walks
}

/// Eight long random maps, and four short ones that the player may finish. Low dice keep the player
/// on a short map for longer, so the highest die varies too.
fn random_walks(rng: &mut Rng) -> Vec<Walk> {
    let lengths = [36, 36, 36, 36, 36, 36, 36, 36, 8, 9, 10, 11];
    let highest_dice = (2..=6).cycle();

    let mut walks = Vec::new();
    for (length, highest_die) in lengths.into_iter().zip(highest_dice) {
        let map = random_map(rng, length);
        let dice = random_dice(rng, highest_die);
        walks.push(Walk::new(&map, dice));
    }
    walks
}

fn plain_walk(length: usize, dice: [u8; DICE_COUNT]) -> Walk {
    Walk::new(&vec![Plain; length], dice)
}

fn random_map(rng: &mut Rng, length: usize) -> Vec<Square> {
    // A plain square is twice as likely as each of the others.
    let choices = [Plain, Plain, Skip, Back, Bonus];
    (0..length).map(|_| choices[rng.usize(..choices.len())]).collect()
}

fn random_dice(rng: &mut Rng, highest_die: u8) -> [u8; DICE_COUNT] {
    std::array::from_fn(|_| rng.u8(1..=highest_die))
}
