//! The input: the centre of the grid, and then commands.

use anyhow::Result;
use common::Reader;

use crate::extras::forgiving_input::note_if_list;
pub use crate::extras::forgiving_input::read_centre;

const MOST_MOVES: i32 = 100;

/// A word that follows the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// 1 to 100: make that many moves, then print the view.
    Moves(u8),
    /// 0, or the end of the input.
    Stop,
    /// Anything else, which is ignored.
    Other(String),
}

/// Reads the next command.
pub fn read_command(reader: &mut Reader) -> Result<Command> {
    let Some(word) = reader.word()? else {
        return Ok(Command::Stop);
    };
    note_if_list(reader, &word);

    // A word that is no number counts as -1, and so it is ignored too.
    let number: i32 = word.text.parse().unwrap_or(-1);
    if number == 0 {
        Ok(Command::Stop)
    } else if number >= 1 && number <= MOST_MOVES {
        Ok(Command::Moves(number as u8))
    } else {
        Ok(Command::Other(word.text))
    }
}
