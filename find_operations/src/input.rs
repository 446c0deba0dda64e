//! Text to puzzles.

use anyhow::{Result, bail};
use common::{BadInput, List, Reader, Span, Word};

const MOST_NUMBERS: usize = 1000;

/// Some numbers, and what they should make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1 to 1,000 numbers.
    pub numbers: Vec<i32>,
    /// The value to reach.
    pub target: i32,
}

/// Reads a line of numbers and a line with the target.
pub fn read_puzzle(reader: &mut Reader) -> Result<Puzzle> {
    let numbers = read_line(reader, "a line of numbers", MOST_NUMBERS)?;
    let target = read_line(reader, "a line with the target", 1)?[0];
    Ok(Puzzle { numbers, target })
}

/// Reads a puzzle that was given on the command line.
pub fn from_arguments(numbers: &str, target: &str) -> Result<Puzzle> {
    let read = |text: &str, what, most| {
        let one_line = text.replace(['\r', '\n'], " ");
        read_line(&mut Reader::new(one_line.as_bytes()), what, most)
    };
    Ok(Puzzle {
        numbers: read(numbers, "numbers to go with --target", MOST_NUMBERS)?,
        target: read(target, "a number after --target", 1)?[0],
    })
}

/// Reads a line of 1 to `most` numbers.
fn read_line(reader: &mut Reader, what: &str, most: usize) -> Result<Vec<i32>> {
    let mut numbers = Vec::new();
    let mut separators = Separators::default();
    let mut list = List::open(reader, Span::Line)?;
    while let Some(word) = list.next(reader)? {
        let number = word.number("a whole number", i32::MIN..=i32::MAX)?;
        if let Some(&previous) = numbers.last() {
            separators.check(previous, list.gap(), &word)?;
        }
        if numbers.len() == most {
            bail!(word.unexpected(match most {
                1 => "the target alone".to_owned(),
                _ => format!("at most {most} numbers"),
            }));
        }
        numbers.push(number);
    }
    if numbers.is_empty() {
        bail!(reader.unexpected(what));
    }
    list.close(reader)?;
    if !reader.at_line_end()? {
        bail!(reader.unexpected("the end of the line"));
    }
    Ok(numbers)
}

/// Watches a line for commas that are more likely to mark thousands than to separate.
#[derive(Default)]
struct Separators {
    /// The two numbers around the first comma that has a digit on each side.
    tight_comma: Option<(i32, String)>,
    blanks_alone: bool,
}

impl Separators {
    fn check(&mut self, previous: i32, gap: &str, word: &Word) -> Result<()> {
        let refuse = |before: i32, after: &str| {
            let expected = "numbers without thousands separators";
            Err(BadInput::at(word.line, expected, format!("\"{before},{after}\"")))
        };
        match word.text.as_bytes() {
            [b'0', _, ..] if gap.ends_with(',') => return refuse(previous, &word.text),
            [b'0'..=b'9', ..] if gap == "," && self.tight_comma.is_none() => {
                self.tight_comma = Some((previous, word.text.clone()));
            }
            _ => self.blanks_alone |= gap == " ",
        }
        match &self.tight_comma {
            Some((before, after)) if self.blanks_alone => refuse(*before, after),
            _ => Ok(()),
        }
    }
}
