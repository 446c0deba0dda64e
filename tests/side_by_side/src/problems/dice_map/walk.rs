//! A *walk* is one case of the dice map: five dice move a player along a row of squares. A special
//! square *acts* on a player who lands on it, and the game ends at the last square.

use dice_map::Square::{self, Plain};
use dice_map::{Player, step};

/// A game has this many dice.
pub const DICE_COUNT: usize = 5;

/// What a caller may have left in `*output`. It is far past the end of every map in the suite.
pub const LEFT_OVER_OUTPUT: usize = 7000;

/// A program's test for the end of the map may be wrong by this many squares.
const END_MARGIN: usize = 2;

/// One call of the student's `dice` function.
#[derive(Clone, PartialEq)]
pub struct Walk {
    /// The squares. There is at least one.
    pub map: Vec<Square>,
    /// The dice, each from 1 to 6.
    pub dice: [u8; DICE_COUNT],
    /// What `*output` holds before the call.
    pub output_before: usize,
    /// Whether the same process has made the same call before.
    pub is_second_call: bool,
}

impl Walk {
    /// A first call, with 0 in `*output`.
    pub fn new(map: &[Square], dice: [u8; DICE_COUNT]) -> Self {
        Self { map: map.into(), dice, output_before: 0, is_second_call: false }
    }

    pub fn last_index(&self) -> usize {
        self.map.len() - 1
    }

    /// Whether any square could act. The last one never does, since the game ends there.
    pub fn has_special_squares(&self) -> bool {
        self.map[..self.last_index()].iter().any(|&square| square != Plain)
    }

    /// Whether any die leads to the end of the map, or close to it. If none does, then a program
    /// whose only mistake is its test for the end still gets this walk right.
    pub fn comes_near_the_end(&self) -> bool {
        let mut player = Player::default();
        for die in self.dice {
            let reached = player.index + usize::from(die);
            if reached + END_MARGIN >= self.last_index() {
                return true;
            }
            player = step(&self.map, player, die);
        }
        false
    }

    /// A copy in which a square is plain unless a die points at it or the player stands on it.
    pub fn with_only_visited_squares(&self) -> Self {
        let mut map = vec![Plain; self.map.len()];
        let mut player = Player::default();
        for die in self.dice {
            let pointed_at = self.last_index().min(player.index + usize::from(die));
            player = step(&self.map, player, die);
            map[pointed_at] = self.map[pointed_at];
            map[player.index] = self.map[player.index];
        }
        Self { map, ..self.clone() }
    }

    /// How many dice the game takes, up to and including the one that ends it. A die that a square
    /// throws away counts too.
    pub fn used_dice_count(&self) -> usize {
        let mut player = Player::default();
        let mut count = 0;
        for die in self.dice {
            player = step(&self.map, player, die);
            count += 1;
            if player.index >= self.last_index() {
                break;
            }
        }
        count
    }
}
