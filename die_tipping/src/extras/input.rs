//! Text to the centre of the grid and the commands after it.

use anyhow::{Result, bail};
use common::{BadInput, List, Reader, Span, Word};
use itertools::Itertools;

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
    let Some(word) = reader.word()? else { return Ok(Command::Stop) };
    note_if_list(reader, &word);
    Ok(match word.text.parse::<i8>() {
        Ok(0) => Command::Stop,
        Ok(moves @ 1..=100) => Command::Moves(moves.unsigned_abs()),
        _ => Command::Other(word.text),
    })
}

/// Whoever writes `1, 1, 3` means commands, so the first such word gets a note.
fn note_if_list(reader: &mut Reader, Word { text, line }: &Word) {
    let is_list = text.contains([',', ';'])
        && text.contains(char::is_numeric)
        && text.trim_end_matches("...").chars().all(|c| matches!(c, '0'..='9' | ',' | ';'));
    if let Some(console) = reader.notes.take_if(|_| is_list) {
        console.note(format!("line {line}: ignored {text:?}: separate commands by white space"));
    }
}

/// Reads the central 3×3: three lines of three values, or one line of nine.
pub fn read_centre(reader: &mut Reader) -> Result<[[u8; 3]; 3]> {
    let mut values = read_line(reader, 9)?;
    if values.len() == 6 {
        bail!(wrong_count(reader, &values));
    }
    while values.len() < 9 {
        values.extend(read_line(reader, 3)?);
        if !reader.at_line_end()? {
            bail!(reader.unexpected("the end of the line after a row of 3 values"));
        }
    }
    Ok([0, 3, 6].map(|first| [values[first], values[first + 1], values[first + 2]]))
}

/// Reads whole rows from one line, up to `most` values. Each row may be its own list.
fn read_line(reader: &mut Reader, most: usize) -> Result<Vec<u8>> {
    if List::none_left(reader)? {
        bail!(reader.unexpected("a row of 3 values from 1 to 6"));
    }
    let mut values = Vec::new();
    while values.len() < most && !reader.at_line_end()? {
        let (mut list, before) = (List::open(reader, Span::Line)?, values.len());
        while values.len() < most {
            let Some(word) = list.next(reader)? else { break };
            match printed_row(&word) {
                Some(row) if values.len() % 3 == 0 => values.extend(row),
                _ => values.push(word.number("a grid value", 1..=6)?),
            }
        }
        if values.len() == 9 { list.close_before_words(reader) } else { list.close(reader) }?;
        if values.len() == before || values.len() % 3 != 0 {
            bail!(wrong_count(reader, &values));
        }
    }
    Ok(values)
}

/// A row as the program prints it, such as `135`.
fn printed_row(word: &Word) -> Option<[u8; 3]> {
    let digits = word.text.strip_prefix('+').unwrap_or(&word.text).bytes();
    let row: [u8; 3] = digits.map(|digit| digit.wrapping_sub(b'0')).collect_array()?;
    row.iter().all(|value| (1..=6).contains(value)).then_some(row)
}

fn wrong_count(reader: &Reader, values: &[u8]) -> anyhow::Error {
    let found = format!("{} in \"{}\"", values.len(), values.iter().join(" "));
    BadInput::at(reader.last_filled_line(), "3 values on a line, or all 9", found)
}
