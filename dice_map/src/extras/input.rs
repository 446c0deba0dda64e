//! Text to a map and five dice: read all the numbers, count them, then check each one.

use anyhow::{Error, Result, bail};
use common::{BadInput, List, Reader, Span};

use crate::Square;

const LONGEST_MAP: usize = 1_000_000;
const DICE: usize = 5;

/// A square or a die, and the line on which it stands.
struct Number {
    value: u8,
    /// Half the size of a `usize`, because there may be a million of these.
    line: u32,
}

/// A list as it stood in the input.
struct NumberList {
    numbers: Vec<Number>,
    in_brackets: bool,
    last_line: usize,
}

/// How many numbers a list or a line has, and the line on which they end.
#[derive(Clone, Copy)]
struct Tally {
    count: usize,
    line: usize,
}

/// Reads `map_len`, the squares and the dice. Each may have its name and `=` before it.
///
/// For someone who is typing, [`Span::Line`] stops at the end of the last die's line.
pub fn read(reader: &mut Reader, rest: Span) -> Result<(Vec<Square>, [u8; DICE])> {
    let map_len = read_map_len(reader)?;
    let mut squares = read_list(reader, "map", map_len + DICE, rest)?;

    let dice = if holds_the_dice_too(&squares, map_len, reader)? {
        let numbers = squares.numbers.split_off(map_len);
        NumberList { numbers, in_brackets: false, last_line: squares.last_line }
    } else {
        read_list(reader, "dice_val", DICE, rest)?
    };

    if squares.numbers.len() != map_len || dice.numbers.len() != DICE {
        bail!(wrong_counts(map_len, &squares, &dice));
    }

    let is_over = match rest {
        Span::Line => reader.at_line_end()?,
        Span::Input => List::none_left(reader)?,
    };
    if !is_over {
        bail!(reader.unexpected("nothing after the dice"));
    }

    let map = check_squares(&squares.numbers)?;
    let dice_val = check_dice(&dice.numbers)?;
    Ok((map, dice_val))
}

fn read_map_len(reader: &mut Reader) -> Result<usize> {
    let mut list = open_list(reader, "map_len")?;
    let Some(word) = list.next(reader)? else {
        bail!(reader.unexpected("map_len, the number of squares"));
    };
    let map_len = word.number("map_len", 1..=LONGEST_MAP)?;
    list.close(reader)?;
    Ok(map_len)
}

/// Reads one list. Someone who is typing may stop after `enough` numbers.
fn read_list(reader: &mut Reader, name: &str, enough: usize, rest: Span) -> Result<NumberList> {
    let mut list = open_list(reader, name)?;
    let in_brackets = list.in_brackets();
    let may_stop_at_line_end = rest == Span::Line && !in_brackets;

    let mut numbers = Vec::new();
    while let Some(word) = list.next(reader)? {
        if numbers.len() == LONGEST_MAP + DICE {
            bail!(word.unexpected(format!("at most {LONGEST_MAP} squares and {DICE} dice")));
        }
        let Ok(value) = word.text.parse() else {
            bail!(word.unexpected("a square (9, 1, 2 or 3) or a die (1 to 6)"));
        };
        numbers.push(Number { value, line: word.line as u32 });

        if may_stop_at_line_end && numbers.len() >= enough && reader.at_line_end()? {
            // To close the list would be to wait for another line.
            return Ok(NumberList { numbers, in_brackets, last_line: word.line });
        }
    }

    list.close(reader)?;
    Ok(NumberList { numbers, in_brackets, last_line: reader.last_filled_line() })
}

fn open_list(reader: &mut Reader, name: &str) -> Result<List> {
    List::none_left(reader)?; // skips any blank lines
    reader.skip_label(name)?;
    List::open(reader, Span::Input)
}

/// Without brackets, nothing shows where the squares end, so their list runs on over the dice.
fn holds_the_dice_too(squares: &NumberList, map_len: usize, reader: &mut Reader) -> Result<bool> {
    let count = squares.numbers.len();
    if squares.in_brackets || count <= map_len {
        return Ok(false);
    }
    if count >= map_len + DICE {
        return Ok(true);
    }
    // Either dice are missing, or these are too many squares and the dice follow in brackets.
    reader.at_end()
}

fn check_squares(numbers: &[Number]) -> Result<Vec<Square>> {
    let mut map = Vec::with_capacity(numbers.len());
    for number in numbers {
        let square = match number.value {
            9 => Square::Plain,
            1 => Square::Skip,
            2 => Square::Back,
            3 => Square::Bonus,
            other => bail!(BadInput::at(number.line as usize, "a square (9, 1, 2 or 3)", other)),
        };
        map.push(square);
    }
    Ok(map)
}

/// There must be five `numbers`.
fn check_dice(numbers: &[Number]) -> Result<[u8; DICE]> {
    let mut dice_val = [0; DICE];
    for (index, number) in numbers.iter().enumerate() {
        if number.value < 1 || number.value > 6 {
            bail!(BadInput::at(number.line as usize, "a die from 1 to 6", number.value));
        }
        dice_val[index] = number.value;
    }
    Ok(dice_val)
}

/// The error for too few or too many numbers.
fn wrong_counts(map_len: usize, squares: &NumberList, dice: &NumberList) -> Error {
    // A bracket shows where the squares end.
    if squares.in_brackets || dice.in_brackets {
        let squares = Tally { count: squares.numbers.len(), line: squares.last_line };
        let dice = Tally { count: dice.numbers.len(), line: dice.last_line };
        return blame_squares_or_dice(map_len, squares, dice);
    }

    // So does the usual layout: a line of squares, then a line of dice.
    let lines = tally_each_line(squares, dice);
    if lines.len() == 2 {
        return blame_squares_or_dice(map_len, lines[0], lines[1]);
    }

    // In any other layout, only the total is known.
    let total = squares.numbers.len() + dice.numbers.len();
    let expected = format!("{} and {}", say_squares(map_len), say_dice(DICE));
    let found = format!("{} in place of {}", say(total, "number", "numbers"), map_len + DICE);
    BadInput::at(dice.last_line, expected, found)
}

fn tally_each_line(squares: &NumberList, dice: &NumberList) -> Vec<Tally> {
    let mut lines: Vec<Tally> = Vec::new();
    for number in squares.numbers.iter().chain(&dice.numbers) {
        let line = number.line as usize;
        match lines.last_mut() {
            Some(latest) if latest.line == line => latest.count += 1,
            _ => lines.push(Tally { count: 1, line }),
        }
    }
    lines
}

/// The error that names the first line with a wrong count.
fn blame_squares_or_dice(map_len: usize, squares: Tally, dice: Tally) -> Error {
    let squares_are_right = squares.count == map_len;
    let dice_are_right = dice.count == DICE;

    if squares.line != dice.line {
        if dice_are_right {
            return BadInput::at(squares.line, say_squares(map_len), say_squares(squares.count));
        }
        if squares_are_right {
            return BadInput::at(dice.line, say_dice(DICE), say_dice(dice.count));
        }
    }

    // Both are wrong, or they share a line.
    let expected = format!("{} and {}", say_squares(map_len), say_dice(DICE));
    let found = format!("{} and {}", say_squares(squares.count), say_dice(dice.count));
    BadInput::at(squares.line, expected, found)
}

fn say_squares(count: usize) -> String {
    say(count, "square", "squares")
}

fn say_dice(count: usize) -> String {
    say(count, "die", "dice")
}

fn say(count: usize, singular: &str, plural: &str) -> String {
    let noun = if count == 1 { singular } else { plural };
    format!("{count} {noun}")
}
