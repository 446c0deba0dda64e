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
    let (numbers, note) = read_line(reader, "a line of numbers", MOST_NUMBERS)?;
    reader.notes.zip(note).inspect(|(console, note)| console.note(note));
    Ok(Puzzle { numbers, target: read_line(reader, "a line with the target", 1)?.0[0] })
}

/// Reads a puzzle that was given on the command line.
pub fn from_arguments(numbers: &str, target: &str) -> Result<Puzzle> {
    Ok(from_arguments_with_note(numbers, target)?.0)
}

#[doc(hidden)]
pub fn from_arguments_with_note(numbers: &str, target: &str) -> Result<(Puzzle, Option<String>)> {
    let read = |text: &str, what, most| {
        read_line(&mut Reader::new(text.replace(['\r', '\n'], " ").as_bytes()), what, most)
    };
    let (numbers, note) = read(numbers, "numbers to go with --target", MOST_NUMBERS)?;
    Ok((Puzzle { numbers, target: read(target, "a number after --target", 1)?.0[0] }, note))
}

/// Reads a line of 1 to `most` numbers, with any note on how it was read.
fn read_line(reader: &mut Reader, what: &str, most: usize) -> Result<(Vec<i32>, Option<String>)> {
    let (mut numbers, mut suspects, mut has_blanks) = (Vec::with_capacity(8), Vec::new(), false);
    let mut list = List::open(reader, Span::Line)?;
    while let Some(word) = list.next(reader)? {
        if numbers.len() == MOST_NUMBERS {
            bail!(word.unexpected(format!("at most {MOST_NUMBERS} numbers")));
        }
        numbers.push(word.number("a whole number", i32::MIN..=i32::MAX)?);
        has_blanks |= list.gap() == " ";
        if numbers.len() > 1 && (list.gap() != " " || word.text.starts_with('0')) {
            suspects.push((numbers[numbers.len() - 2], list.gap().to_owned(), word));
        }
    }
    let note = check_thousands(&suspects, has_blanks)?;
    if numbers.is_empty() {
        bail!(reader.unexpected(what));
    } else if numbers.len() > most {
        let found = format!("{} numbers", numbers.len());
        bail!(BadInput::at(reader.last_filled_line(), "the target alone", found));
    }
    list.close(reader)?;
    if !reader.at_line_end()? {
        bail!(reader.unexpected("the end of the line"));
    }
    Ok((numbers, note))
}

/// `1,500` may be one number or two. Where one is likely, that is an error, and where
/// it is only possible, a note. A suspect is a number, the gap after it and the next word.
fn check_thousands(suspects: &[(i32, String, Word)], has_blanks: bool) -> Result<Option<String>> {
    let only_commas = suspects.iter().all(|(_, gap, _)| gap == ",");
    let mut note = None;
    for (before, gap, Word { text, line }) in suspects {
        let pair = || format!("\"{before}{gap}{text}\"");
        let leading_zero = text.starts_with('0') && text.len() > 1;
        let after_comma = gap == "," && !text.starts_with(['+', '-']);
        if (leading_zero && gap.ends_with(',')) || (after_comma && has_blanks) {
            bail!(BadInput::at(*line, "numbers without thousands separators", pair()));
        }
        if text.len() == 3 && note.is_none() && (leading_zero || (after_comma && !only_commas)) {
            let fix = "write thousands without a separator";
            note = Some(format!("line {line}: read {} as two numbers; {fix}", pair()));
        }
    }
    Ok(note)
}
