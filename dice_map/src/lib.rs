//! The dice map: walk along a row of squares with five dice, and say where you stop.
//!
//! On the map `9 1 9 9 9 2 9 9` with the dice `1 2 1 3 1`, the first die lands
//! on the 1, which throws the second away. The third leads to index 2, the
//! fourth to the 2 at index 5 and so back to 3, and the last to index 4.

mod extras {
    pub mod explain;
    pub mod input;
}

pub use extras::{explain::explain, input};

/// A square of the map, by what it does to a player who lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Nothing happens.
    Plain = 9,
    /// The next die is thrown away.
    Skip = 1,
    /// Back two squares. From index 1, back to index 0.
    Back = 2,
    /// One more square forward.
    Bonus = 3,
}

/// The player between two dice. The default is the start of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Where the player stands, counted from 0.
    pub index: usize,
    /// The square that acted after the last die, or `None` if no square acted.
    pub landed_on: Option<Square>,
}

/// Uses one die. A player on the last index stays there: the game is over.
pub fn step(map: &[Square], player: Player, die: u8) -> Player {
    let last = map.len().saturating_sub(1);
    let reached = player.index + usize::from(die);
    if player.landed_on == Some(Square::Skip) {
        return Player { index: player.index, landed_on: None };
    }
    if reached >= last {
        return Player { index: last, landed_on: None };
    }
    let index = match map[reached] {
        Square::Back => reached.saturating_sub(2),
        Square::Bonus => reached + 1,
        Square::Plain | Square::Skip => reached,
    };
    Player { index, landed_on: Some(map[reached]) }
}

/// The player's final index.
///
/// In C this is `void dice(int map_len, int *map, int *dice_val, int *output)`.
/// A slice knows its own length, and the output is simply returned.
pub fn dice(map: &[Square], dice_val: [u8; 5]) -> usize {
    let mut player = Player::default();
    for die in dice_val {
        player = step(map, player, die);
    }
    player.index
}
