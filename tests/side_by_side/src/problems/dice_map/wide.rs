//! Makes the thousands of *wide* cases that a C or C++ function gets after those of the suite.
//!
//! A case is a *walk*: five dice move a player along a map. Plain chance seldom brings two rules
//! together, so the walks are drawn in several ways.

use std::sync::LazyLock;

use dice_map::Square::{self, Back, Bonus, Plain, Skip};
use fastrand::Rng;
use itertools::Itertools;

use super::walk::{DICE_COUNT, LEFT_OVER_OUTPUT, Walk};
use crate::engine::case::WideCases;

/// The seed is fixed, so that every run has the same walks.
const SEED: u64 = 2010;

/// One walk in so many comes again with a number left over in `*output`.
const WALKS_PER_LEFT_OVER_OUTPUT: usize = 16;

const ALL_SQUARES: [Square; 4] = [Plain, Skip, Back, Bonus];
const HALF_PLAIN: [Square; 6] = [Plain, Plain, Plain, Skip, Back, Bonus];

/// One way to draw walks.
struct Kind {
    count: usize,
    longest_map: usize,
    /// Each square of a map is drawn from these.
    squares: &'static [Square],
    highest_die: u8,
}

const KINDS: [Kind; 7] = [
    Kind { count: 700, longest_map: 40, squares: &[Plain], highest_die: 6 },
    // Maps such as a person would make up.
    Kind { count: 2000, longest_map: 24, squares: &HALF_PLAIN, highest_die: 6 },
    Kind { count: 1200, longest_map: 36, squares: &ALL_SQUARES, highest_die: 6 },
    Kind { count: 30, longest_map: 300, squares: &HALF_PLAIN, highest_die: 6 },
    // Low dice keep the player on a short map, where the start and the end are both near.
    Kind { count: 1500, longest_map: 12, squares: &ALL_SQUARES, highest_die: 3 },
    Kind { count: 800, longest_map: 8, squares: &ALL_SQUARES, highest_die: 2 },
    // Almost every die meets a rule.
    Kind { count: 1000, longest_map: 18, squares: &[Skip, Back, Bonus], highest_die: 6 },
];

/// Every possible map of up to this many squares is tried.
const LONGEST_MAP_TRIED_IN_FULL: usize = 4;

pub static WALKS: LazyLock<WideCases<Walk>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(SEED);
    let mut walks = every_tiny_map(&mut rng);
    for kind in &KINDS {
        walks.extend((0..kind.count).map(|_| random_walk(kind, &mut rng)));
    }

    let repeated = walks.iter().step_by(WALKS_PER_LEFT_OVER_OUTPUT).cloned().collect_vec();
    for walk in repeated {
        walks.push(Walk { output_before: LEFT_OVER_OUTPUT, ..walk });
    }

    WideCases::new(walks)
});

/// Each possible map of a few squares, with dice so low that the game may last.
fn every_tiny_map(rng: &mut Rng) -> Vec<Walk> {
    let mut walks = Vec::new();
    for length in 1..=LONGEST_MAP_TRIED_IN_FULL {
        for map in (0..length).map(|_| ALL_SQUARES).multi_cartesian_product() {
            walks.push(Walk::new(&map, random_dice(rng, 2)));
        }
    }
    walks
}

fn random_walk(kind: &Kind, rng: &mut Rng) -> Walk {
    // Shorter maps are left to `every_tiny_map`.
    let length = rng.usize(LONGEST_MAP_TRIED_IN_FULL..=kind.longest_map);
    let map = (0..length).map(|_| kind.squares[rng.usize(..kind.squares.len())]).collect_vec();
    Walk::new(&map, random_dice(rng, kind.highest_die))
}

fn random_dice(rng: &mut Rng, highest_die: u8) -> [u8; DICE_COUNT] {
    std::array::from_fn(|_| rng.u8(1..=highest_die))
}
