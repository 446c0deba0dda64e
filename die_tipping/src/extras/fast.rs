//! The same moves, looked up instead of worked out. `examples/tables.rs` runs this.
//!
//! Each part of [`Game::step`] has to wait for the one before: add, turn, tip, wrap.
//! But a die can lie in only 24 ways and head in 4, and a square holds one of 6 values.
//! So `step` works out those 576 moves once, and from then on a move is two look-ups.

use crate::{Die, Game, Heading, Position, SIZE};

/// A die and its heading, as one small number. The heading is its remainder by 4.
type Pose = u8;

/// Room for every `u8`, so that a look-up need not check that its pose is in the table.
const POSE_SLOTS: usize = 256;
/// Room for the values 1 to 6, rounded up to a power of two, by which it is quick to multiply.
const VALUE_SLOTS: usize = 8;

fn pose_of(game: &Game) -> Pose {
    // Two faces are enough to tell how a die lies. They make the digits of a number in base 7.
    let north_face = game.die.sides[Heading::North as usize];
    let faces = 7 * game.die.up + north_face;
    faces * 4 + game.heading as u8
}

fn heading_number(pose: Pose) -> usize {
    usize::from(pose % 4)
}

/// The squares are numbered from 0, row after row.
fn index_of(position: Position) -> usize {
    position.row * SIZE + position.column
}

fn position_at(index: usize) -> Position {
    Position { row: index / SIZE, column: index % SIZE }
}

/// What one move leads to.
#[derive(Clone, Copy, Default)]
struct Outcome {
    value_to_write: u8,
    next_pose: Pose,
}

/// Every move there is.
pub struct Tables {
    /// By pose: the die that it stands for.
    dice: [Option<Die>; POSE_SLOTS],
    /// By pose, then by the square's value.
    outcomes: [[Outcome; VALUE_SLOTS]; POSE_SLOTS],
    /// By square, then by heading: the next square.
    neighbours: [[usize; 4]; SIZE * SIZE],
}

impl Default for Tables {
    fn default() -> Self {
        let mut tables = Self {
            dice: [None; POSE_SLOTS],
            outcomes: [[Outcome::default(); VALUE_SLOTS]; POSE_SLOTS],
            neighbours: [[0; 4]; SIZE * SIZE],
        };

        for index in 0..SIZE * SIZE {
            for heading in Heading::ALL {
                let neighbour = position_at(index).next(heading);
                tables.neighbours[index][heading as usize] = index_of(neighbour);
            }
        }

        // Any centre will do, since `learn` tries every value under the die.
        let start = Game::new([[1; 3]; 3]);
        tables.learn(&start);
        tables
    }
}

impl Tables {
    /// Records the six moves from this game's pose, and from all poses they lead to.
    fn learn(&mut self, game: &Game) {
        let pose = usize::from(pose_of(game));
        let is_known = self.dice[pose].is_some();
        if is_known {
            return;
        }
        self.dice[pose] = Some(game.die);

        for value in 1..=6 {
            let mut trial = game.clone();
            trial.grid[game.position.row][game.position.column] = value;
            let this_move = trial.step();

            let outcome = Outcome { value_to_write: this_move.value, next_pose: pose_of(&trial) };
            self.outcomes[pose][usize::from(value)] = outcome;
            self.learn(&trial);
        }
    }

    /// Does what `count` calls of [`Game::step`] would do.
    pub fn make_moves(&self, game: &mut Game, count: u8) {
        let mut pose = pose_of(game);
        let mut index = index_of(game.position);
        let squares = game.grid.as_flattened_mut(); // the same grid, seen as one long row

        for _ in 0..count {
            let value = squares[index];
            let outcome = self.outcomes[usize::from(pose)][usize::from(value)];
            squares[index] = outcome.value_to_write;
            pose = outcome.next_pose;
            index = self.neighbours[index][heading_number(pose)];
        }

        game.die = self.dice[usize::from(pose)].expect("moves lead only to known poses");
        game.heading = Heading::ALL[heading_number(pose)];
        game.position = position_at(index);
    }
}
