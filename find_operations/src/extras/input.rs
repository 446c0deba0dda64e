//! Text to puzzles.

mod thousands;

use anyhow::{Result, bail};
use common::{BadInput, List, Reader, Span};

use thousands::ThousandsCheck;

const MOST_NUMBERS: usize = 1000;

/// Some numbers, and what they should make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1 to 1,000 numbers.
    pub numbers: Vec<i32>,
    /// The value to reach.
    pub target: i32,
}

/// What one line of the input holds.
struct Line {
    numbers: Vec<i32>,
    /// For the user, if the line may not mean what they think.
    note: Option<String>,
}

/// Reads a line of numbers and a line with the target.
pub fn read_puzzle(reader: &mut Reader) -> Result<Puzzle> {
    let line = read_numbers(reader, "a line of numbers")?;
    if let Some(note) = line.note {
        reader.note(note);
    }

    if List::none_left(reader)? {
        bail!(reader.unexpected("the target on the next line"));
    }
    let target = read_target(reader, "a line with the target")?;
    Ok(Puzzle { numbers: line.numbers, target })
}

/// Reads a puzzle that was given on the command line.
pub fn from_arguments(numbers: &str, target: &str) -> Result<Puzzle> {
    let (puzzle, _note) = from_arguments_with_note(numbers, target)?;
    Ok(puzzle)
}

/// The same, with any note for the user on how the numbers were read.
#[doc(hidden)]
pub fn from_arguments_with_note(numbers: &str, target: &str) -> Result<(Puzzle, Option<String>)> {
    // An argument counts as one line, even if it was pasted with line breaks.
    let numbers_text = numbers.replace(['\r', '\n'], " ");
    let target_text = target.replace(['\r', '\n'], " ");

    let mut numbers_reader = Reader::new(numbers_text.as_bytes());
    let line = read_numbers(&mut numbers_reader, "numbers to go with --target")?;

    let mut target_reader = Reader::new(target_text.as_bytes());
    let target = read_target(&mut target_reader, "a number after --target")?;

    let puzzle = Puzzle { numbers: line.numbers, target };
    Ok((puzzle, line.note))
}

/// Reads a line of one or more numbers. If there are none, the error asks for `expected`.
fn read_numbers(reader: &mut Reader, expected: &str) -> Result<Line> {
    let mut list = List::open(reader, Span::Line)?;
    let line = read_items(&mut list, reader)?;
    if line.numbers.is_empty() {
        bail!(reader.unexpected(expected));
    }

    finish_line(list, reader)?;
    Ok(line)
}

/// Reads a line of exactly one number. If there is none, the error asks for `expected`.
fn read_target(reader: &mut Reader, expected: &str) -> Result<i32> {
    let mut list = List::open(reader, Span::Line)?;
    let line = read_items(&mut list, reader)?;
    if line.numbers.is_empty() {
        bail!(reader.unexpected(expected));
    }
    if line.numbers.len() > 1 {
        let found = format!("{} numbers", line.numbers.len());
        bail!(BadInput::at(reader.last_filled_line(), "the target alone", found));
    }

    finish_line(list, reader)?;
    Ok(line.numbers[0])
}

/// Reads each item of the list as a number.
fn read_items(list: &mut List, reader: &mut Reader) -> Result<Line> {
    let mut numbers = Vec::with_capacity(8); // most puzzles fit, so it seldom has to grow
    let mut thousands = ThousandsCheck::default();

    while let Some(word) = list.next(reader)? {
        if numbers.len() == MOST_NUMBERS {
            bail!(word.unexpected(format!("at most {MOST_NUMBERS} numbers")));
        }
        let number = word.number("a whole number", i32::MIN..=i32::MAX)?;

        if let Some(&previous) = numbers.last() {
            thousands.add_pair(previous, list.gap(), word);
        }
        numbers.push(number);
    }

    let note = thousands.finish()?;
    Ok(Line { numbers, note })
}

/// Reads the list's closing bracket, if it has one. Nothing else may be left on the line.
fn finish_line(list: List, reader: &mut Reader) -> Result<()> {
    list.close(reader)?;
    if !reader.at_line_end()? {
        bail!(reader.unexpected("the end of the line"));
    }
    Ok(())
}
