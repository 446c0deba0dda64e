//! Input as people really write it: the grid in several forms, and commands with commas.

use anyhow::{Error, Result, bail};
use common::{BadInput, List, Reader, Span, Word};
use itertools::Itertools;

/// The number of values in a row of the centre.
const ROW: usize = 3;
/// The number of values in the whole centre.
const CENTRE: usize = ROW * ROW;

/// Reads the central 3×3: three lines of three values, or one line of nine.
pub fn read_centre(reader: &mut Reader) -> Result<[[u8; 3]; 3]> {
    let mut values = read_line(reader, CENTRE)?;
    if values.len() == 2 * ROW {
        bail!(wrong_count(reader, &values));
    }

    while values.len() < CENTRE {
        let row = read_line(reader, ROW)?;
        values.extend(row);
        if !reader.at_line_end()? {
            bail!(reader.unexpected("the end of the line after a row of 3 values"));
        }
    }

    let mut centre = [[0; ROW]; ROW];
    for (index, value) in values.into_iter().enumerate() {
        centre[index / ROW][index % ROW] = value;
    }
    Ok(centre)
}

/// Reads whole rows from one line, up to `most` values. Each row may be its own list.
fn read_line(reader: &mut Reader, most: usize) -> Result<Vec<u8>> {
    if List::none_left(reader)? {
        bail!(reader.unexpected("a row of 3 values from 1 to 6"));
    }

    let mut values = Vec::new();
    while values.len() < most && !reader.at_line_end()? {
        let count_before = values.len();
        read_list(reader, &mut values, most)?;

        let list_was_empty = values.len() == count_before;
        if list_was_empty || values.len() % ROW != 0 {
            bail!(wrong_count(reader, &values));
        }
    }
    Ok(values)
}

/// Adds the values of one list to `values`, until the list ends or there are `most`.
fn read_list(reader: &mut Reader, values: &mut Vec<u8>, most: usize) -> Result<()> {
    let mut list = List::open(reader, Span::Line)?;
    while values.len() < most {
        let Some(word) = list.next(reader)? else {
            break;
        };
        let begins_a_row = values.len() % ROW == 0;
        match printed_row(&word) {
            Some(row) if begins_a_row => values.extend(row),
            _ => values.push(word.number("a grid value", 1..=6)?),
        }
    }

    if values.len() == CENTRE {
        // When the whole centre stands on one line, commands may follow on it.
        list.close_before_words(reader)
    } else {
        list.close(reader)
    }
}

/// The values of a row that is written as the program prints it, such as `135`.
fn printed_row(word: &Word) -> Option<[u8; ROW]> {
    let digits = word.text.strip_prefix('+').unwrap_or(&word.text);
    if digits.len() != ROW {
        return None;
    }

    let mut row = [0; ROW];
    for (column, digit) in digits.bytes().enumerate() {
        if digit < b'1' || digit > b'6' {
            return None;
        }
        row[column] = digit - b'0';
    }
    Some(row)
}

fn wrong_count(reader: &Reader, values: &[u8]) -> Error {
    let found = format!("{} in \"{}\"", values.len(), values.iter().join(" "));
    BadInput::at(reader.last_filled_line(), "3 values on a line, or all 9", found)
}

/// Whoever writes `1, 1, 3` means commands, so the first such word gets a note.
pub fn note_if_list(reader: &mut Reader, word: &Word) {
    if is_list(&word.text) && reader.first_note().is_none() {
        let Word { text, line } = word;
        reader.note(format!("line {line}: ignored {text:?}: separate commands by white space"));
    }
}

/// Whether `text` has digits and separators, and nothing else.
fn is_list(text: &str) -> bool {
    let mut has_digit = false;
    let mut has_separator = false;
    // The reader cuts a very long word short, and ends it in dots.
    for character in text.trim_end_matches("...").chars() {
        match character {
            '0'..='9' => has_digit = true,
            ',' | ';' => has_separator = true,
            _ => return false,
        }
    }
    has_digit && has_separator
}
