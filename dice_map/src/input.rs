//! Text to a map and five dice.

use anyhow::{Error, Result, bail};
use common::{BadInput, List, Reader, Span, Word};

use crate::Square;

const LONGEST_MAP: usize = 1_000_000;
const DICE: usize = 5;

/// Reads `map_len`, the squares and the dice, bare or in the statement's notation.
///
/// Nothing may follow the dice, as far as `rest` reaches. For someone who is
/// typing, [`Span::Line`] gives the answer without waiting for the end of input.
pub fn read(reader: &mut Reader, rest: Span) -> Result<(Vec<Square>, [u8; DICE])> {
    let map_len = read_map_len(reader)?;
    let mut values = Values { map_len, ..Values::default() };

    // Only brackets tell where the map ends. Without them, one list holds it all.
    reader.skip_label("map")?;
    let in_brackets = values.read_list(reader, rest)?;
    let squares = values.count;
    if !values.are_done(reader, rest)? {
        reader.skip_label("dice_val")?;
        values.read_list(reader, rest)?;
    }
    if !values.are_done(reader, rest)? && !reader.at_end()? {
        bail!(reader.unexpected("nothing after the dice"));
    }

    let dice = values.count - squares;
    let found = if in_brackets || dice > 0 {
        ((squares, dice) != (map_len, DICE)).then(|| format!("{squares} squares and {dice} dice"))
    } else {
        (squares != map_len + DICE).then(|| ways_to_split(squares, map_len))
    };
    match (found, values.first_mistake) {
        (Some(found), _) => {
            bail!(BadInput::at(reader.last_filled_line(), expected(map_len), found))
        }
        (None, Some(mistake)) => Err(mistake),
        (None, None) => Ok((values.map, values.dice)),
    }
}

fn read_map_len(reader: &mut Reader) -> Result<usize> {
    reader.skip_label("map_len")?;
    let mut list = List::open(reader, Span::Input)?;
    let Some(word) = list.next(reader)? else {
        bail!(reader.unexpected("map_len, the number of squares"));
    };
    let map_len = word.number("map_len", 1..=LONGEST_MAP)?;
    list.close(reader)?;
    Ok(map_len)
}

/// The values after `map_len`, as far as they have been read.
#[derive(Default)]
struct Values {
    map_len: usize,
    count: usize,
    map: Vec<Square>,
    dice: [u8; DICE],
    /// Held back, since a wrong count makes dice look like bad squares.
    first_mistake: Option<Error>,
}

impl Values {
    /// Reads one list, and says whether it stood in brackets.
    fn read_list(&mut self, reader: &mut Reader, rest: Span) -> Result<bool> {
        let mut list = List::open(reader, Span::Input)?;
        let in_brackets = list.in_brackets();
        while let Some(word) = list.next(reader)? {
            if self.count == LONGEST_MAP + DICE {
                let found = format!("more than {} values", self.count);
                bail!(BadInput::at(word.line, expected(self.map_len), found));
            }
            match self.store(&word) {
                Err(mistake) if word.text.parse::<i64>().is_err() => return Err(mistake),
                Err(mistake) => _ = self.first_mistake.get_or_insert(mistake),
                Ok(()) => {}
            }
            self.count += 1;
            if !in_brackets && self.are_done(reader, rest)? {
                return Ok(false);
            }
        }
        list.close(reader)?;
        Ok(in_brackets)
    }

    fn store(&mut self, word: &Word) -> Result<()> {
        if self.count < self.map_len {
            self.map.push(match word.text.parse() {
                Ok(9) => Square::Plain,
                Ok(1) => Square::Skip,
                Ok(2) => Square::Back,
                Ok(3) => Square::Bonus,
                _ => bail!(word.unexpected("a square (9, 1, 2 or 3)")),
            });
        } else if let Some(die) = self.dice.get_mut(self.count - self.map_len) {
            *die = word.number("a die", 1..=6)?;
        } else {
            bail!(word.unexpected("nothing after the dice"));
        }
        Ok(())
    }

    fn are_done(&self, reader: &mut Reader, rest: Span) -> Result<bool> {
        Ok(rest == Span::Line && self.count >= self.map_len + DICE && reader.at_line_end()?)
    }
}

fn expected(map_len: usize) -> String {
    format!("{map_len} squares and {DICE} dice")
}

/// With no brackets to go by, either the map or the dice may be the wrong length.
fn ways_to_split(count: usize, map_len: usize) -> String {
    let mut found = format!("{count} values in place of {}", map_len + DICE);
    if let Some(squares) = count.checked_sub(DICE) {
        found += &format!(": {squares} squares and {DICE} dice");
        if let Some(dice) = count.checked_sub(map_len) {
            found += &format!(", or {map_len} squares and {dice} dice");
        }
    }
    found
}
