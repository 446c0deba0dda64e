//! The same moves, looked up instead of worked out. `examples/tables.rs` runs this.
//!
//! Each part of [`Game::step`] has to wait for the one before: add, turn, tip, wrap.
//! But a die can lie in only 24 ways and head in 4, and a square holds one of 6 values.
//! So `step` works out those 576 moves once, and from then on a move is two look-ups.

use std::array;

use crate::{Die, Game, Heading, Position, SIZE};

/// A die and its heading, as one small number. The heading is its remainder by 4.
type Pose = u8;

/// Two faces are enough to tell how a die lies.
fn pose_of(game: &Game) -> Pose {
    (7 * game.die.up + game.die.sides[0]) * 4 + game.heading as u8
}

fn index_of(position: Position) -> usize {
    position.row * SIZE + position.column
}

fn position_at(index: usize) -> Position {
    Position { row: index / SIZE, column: index % SIZE }
}

/// Every move there is.
pub struct Tables {
    /// By pose: the die that it stands for.
    dice: [Option<Die>; 256],
    /// By pose and the square's value: the value to write, and the next pose.
    moves: [[(u8, Pose); 8]; 256],
    /// By square and heading: the next square.
    neighbours: [[usize; 4]; SIZE * SIZE],
}

impl Default for Tables {
    fn default() -> Self {
        let neighbours = array::from_fn(|index| {
            Heading::ALL.map(|heading| index_of(position_at(index).next(heading)))
        });
        let mut tables = Self { dice: [None; 256], moves: [[(0, 0); 8]; 256], neighbours };
        tables.learn(&Game::new([[1; 3]; 3]));
        tables
    }
}

impl Tables {
    /// Records the six moves from this game's pose, and from all poses they lead to.
    fn learn(&mut self, game: &Game) {
        let (pose, Position { row, column }) = (usize::from(pose_of(game)), game.position);
        if self.dice[pose].replace(game.die).is_some() {
            return;
        }
        for square in 1..=6 {
            let mut next = game.clone();
            next.grid[row][column] = square;
            let value = next.step().value;
            self.moves[pose][usize::from(square)] = (value, pose_of(&next));
            self.learn(&next);
        }
    }

    /// Does what `count` calls of [`Game::step`] would do.
    pub fn make_moves(&self, game: &mut Game, count: u8) {
        let (mut pose, mut index) = (pose_of(game), index_of(game.position));
        let squares = game.grid.as_flattened_mut();
        for _ in 0..count {
            (squares[index], pose) = self.moves[usize::from(pose)][usize::from(squares[index])];
            index = self.neighbours[index][usize::from(pose % 4)];
        }
        game.die = self.dice[usize::from(pose)].expect("moves lead only to known poses");
        game.heading = Heading::ALL[usize::from(pose % 4)];
        game.position = position_at(index);
    }
}
