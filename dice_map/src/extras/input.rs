//! Text to a map and five dice: read all the numbers, count them, then check each one.

use anyhow::{Result, bail};
use common::{BadInput, List, Reader, Span};

use crate::Square::{self, Back, Bonus, Plain, Skip};

const LONGEST_MAP: usize = 1_000_000;
const DICE: usize = 5;

/// A square or a die, and the line on which it stands.
struct Number {
    value: u8,
    line: u32,
}

/// A list's numbers, and whether it stood in brackets.
type Listed = (Vec<Number>, bool);

/// Reads `map_len`, the squares and the dice. Each may have its name and `=` before it.
///
/// For someone who is typing, [`Span::Line`] stops at the end of the last die's line.
pub fn read(reader: &mut Reader, rest: Span) -> Result<(Vec<Square>, [u8; DICE])> {
    let map_len = read_map_len(reader)?;
    let (mut squares, in_brackets) = read_list(reader, "map", map_len + DICE, rest)?;
    let dice = if !in_brackets && squares.len() > map_len {
        squares.split_off(map_len) // without brackets, one list holds the dice too
    } else {
        read_list(reader, "dice_val", DICE, rest)?.0
    };

    if squares.len() != map_len || dice.len() != DICE {
        let found = if in_brackets {
            format!("{} squares and {} dice", squares.len(), dice.len())
        } else {
            format!("{} numbers in place of {}", squares.len() + dice.len(), map_len + DICE)
        };
        let expected = format!("{map_len} squares and {DICE} dice");
        bail!(BadInput::at(reader.last_filled_line(), expected, found));
    }
    let is_over = if rest == Span::Line { reader.at_line_end()? } else { List::none_left(reader)? };
    if !is_over {
        bail!(reader.unexpected("nothing after the dice"));
    }

    let map = squares.into_iter().map(|Number { value, line }| {
        let square = [Plain, Skip, Back, Bonus].into_iter().find(|&square| square as u8 == value);
        square.ok_or_else(|| BadInput::at(line as usize, "a square (9, 1, 2 or 3)", value))
    });
    let map = map.collect::<Result<_>>()?;
    if let Some(die) = dice.iter().find(|die| !(1..=6).contains(&die.value)) {
        bail!(BadInput::at(die.line as usize, "a die from 1 to 6", die.value));
    }
    Ok((map, std::array::from_fn(|i| dice[i].value)))
}

fn read_map_len(reader: &mut Reader) -> Result<usize> {
    let mut list = open_list(reader, "map_len")?;
    let expected = "map_len, the number of squares";
    let word = list.next(reader)?.ok_or_else(|| reader.unexpected(expected))?;
    let map_len = word.number("map_len", 1..=LONGEST_MAP)?;
    list.close(reader)?;
    Ok(map_len)
}

/// Reads one list. Typing may stop after `full` numbers.
fn read_list(reader: &mut Reader, name: &str, full: usize, rest: Span) -> Result<Listed> {
    let mut list = open_list(reader, name)?;
    let (mut numbers, in_brackets) = (Vec::new(), list.in_brackets());
    while let Some(word) = list.next(reader)? {
        if numbers.len() == LONGEST_MAP + DICE {
            bail!(word.unexpected(format!("at most {LONGEST_MAP} squares and {DICE} dice")));
        }
        let expected = "a square (9, 1, 2 or 3) or a die (1 to 6)";
        let value = word.text.parse().map_err(|_| word.unexpected(expected))?;
        numbers.push(Number { value, line: word.line as u32 });
        if rest == Span::Line && !in_brackets && numbers.len() >= full && reader.at_line_end()? {
            return Ok((numbers, false));
        }
    }
    list.close(reader)?;
    Ok((numbers, in_brackets))
}

fn open_list(reader: &mut Reader, name: &str) -> Result<List> {
    List::none_left(reader)?; // skips any blank lines
    reader.skip_label(name)?;
    List::open(reader, Span::Input)
}
