//! Text to rolls.

use anyhow::Result;
use common::{List, Reader, Span};

/// The rolls in one list or several, each read only when a game asks for it.
pub fn listed(reader: Reader) -> impl Iterator<Item = Result<u8>> {
    ListedRolls { reader, open_list: None }
}

struct ListedRolls<'a> {
    reader: Reader<'a>,
    /// The list that the latest roll came from.
    open_list: Option<List>,
}

impl ListedRolls<'_> {
    /// The next roll, or `None` at the end of the input.
    fn read_roll(&mut self) -> Result<Option<u8>> {
        loop {
            let mut list = match self.open_list.take() {
                Some(list) => list,
                None => {
                    if self.reader.at_end()? {
                        return Ok(None);
                    }
                    List::open(&mut self.reader, Span::Input)?
                }
            };

            if let Some(word) = list.next(&mut self.reader)? {
                self.open_list = Some(list); // put back for the next roll
                let roll = word.number("a roll", 1..=6)?;
                return Ok(Some(roll));
            }
            list.close(&mut self.reader)?;
        }
    }
}

impl Iterator for ListedRolls<'_> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        match self.read_roll() {
            Ok(Some(roll)) => Some(Ok(roll)),
            Ok(None) => None,
            Err(error) => Some(Err(error)),
        }
    }
}
