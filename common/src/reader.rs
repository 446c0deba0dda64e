//! Characters to words that know their line.

use std::fmt::{self, Display};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

use crate::Console;
use crate::text::Text;

/// A longer word is cut short, so that endless input cannot fill the memory.
const LONGEST_WORD: usize = 32;

/// Each word starts with room for this many bytes, so that it seldom has to grow.
const USUAL_WORD: usize = 16;

/// The error for input that is not what it should be.
#[derive(Debug)]
pub struct BadInput {
    line: usize,
    pub(crate) complaint: String,
}

impl BadInput {
    /// An error that reads "line …: expected …, found …".
    pub fn at(line: usize, expected: impl Display, found: impl Display) -> Error {
        let complaint = format!("expected {expected}, found {found}");
        Error::new(Self { line, complaint })
    }
}

impl Display for BadInput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.complaint)
    }
}

impl std::error::Error for BadInput {}

/// A piece of the input.
#[derive(Clone, Debug)]
pub struct Word {
    /// Its characters. A very long word is cut short and ends in `...`.
    pub text: String,
    /// The line it stands on, counted from 1.
    pub line: usize,
}

impl Word {
    /// The word's value, if it is a number in `range`. `what` names it in the error.
    pub fn number<N>(&self, what: &str, range: RangeInclusive<N>) -> Result<N>
    where
        N: FromStr + PartialOrd + Display,
    {
        if let Ok(number) = self.text.parse() {
            if range.contains(&number) {
                return Ok(number);
            }
        }
        Err(self.unexpected(format!("{what} from {} to {}", range.start(), range.end())))
    }

    /// The error for finding this word in the place of `expected`.
    pub fn unexpected(&self, expected: impl Display) -> Error {
        let quoted = format!("{:?}", self.text);
        BadInput::at(self.line, expected, quoted)
    }
}

/// Reads words from a stream, looking one character ahead at most.
pub struct Reader<'a> {
    /// Where to send a note about input that may not mean what its writer thinks.
    pub notes: Option<&'a Console>,
    first_note: Option<String>,
    text: Text<'a>,
    /// The next character, if it has been looked at but not taken.
    peeked: Option<char>,
    line: usize,
    last_filled_line: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which may be UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(source: impl Read + 'a) -> Self {
        let text = Text::new(Box::new(source));
        Self { notes: None, first_note: None, text, peeked: None, line: 1, last_filled_line: 1 }
    }

    /// Sends a note to `notes`, if that is set.
    pub fn note(&mut self, note: String) {
        if let Some(console) = self.notes {
            console.note(&note);
        }
        if self.first_note.is_none() {
            self.first_note = Some(note);
        }
    }

    /// The first note about this input, whether or not there was a console to send it to.
    pub fn first_note(&self) -> Option<&str> {
        self.first_note.as_deref()
    }

    /// The last line from which more than white space was read.
    pub fn last_filled_line(&self) -> usize {
        self.last_filled_line
    }

    /// Skips blanks, and says whether that was all of the line.
    pub fn at_line_end(&mut self) -> Result<bool> {
        self.skip_blanks()?;
        Ok(matches!(self.peek()?, None | Some('\n')))
    }

    /// Skips white space, and says whether that was all of the input.
    pub fn at_end(&mut self) -> Result<bool> {
        self.skip_while(char::is_whitespace)?;
        Ok(self.peek()?.is_none())
    }

    /// The next word up to white space, however long. A number keeps its value.
    pub fn word(&mut self) -> Result<Option<Word>> {
        if self.at_end()? {
            return Ok(None);
        }

        let line = self.line;
        let mut text = String::with_capacity(USUAL_WORD);
        while let Some(character) = self.take_if(is_not_space)? {
            if text.len() >= LONGEST_WORD {
                let made_room = remove_leading_zero(&mut text);
                if !made_room {
                    text.push_str("...");
                    self.skip_while(is_not_space)?;
                    break;
                }
            }
            text.push(character);
        }
        Ok(Some(Word { text, line }))
    }

    /// Skips `name =`, if a name comes next. Any other name is an error.
    pub fn skip_label(&mut self, name: &str) -> Result<()> {
        self.skip_while(char::is_whitespace)?;
        if !self.next_is(char::is_alphabetic)? {
            return Ok(());
        }

        let word = self.item()?;
        if word.text != name {
            bail!(word.unexpected(format!("a number or \"{name} =\"")));
        }

        self.skip_while(char::is_whitespace)?;
        if self.take_if(|character| character == '=')?.is_none() {
            bail!(self.unexpected(format!("\"=\" after {name}")));
        }
        Ok(())
    }

    /// The error for finding whatever comes next in the place of `expected`.
    pub fn unexpected(&mut self, expected: impl Display) -> Error {
        match self.complain_about_next(expected) {
            Ok(complaint) => complaint,
            Err(failure_to_read) => failure_to_read,
        }
    }

    fn complain_about_next(&mut self, expected: impl Display) -> Result<Error> {
        self.skip_blanks()?;
        let complaint = match self.peek()? {
            None => BadInput::at(self.last_filled_line, expected, "the end of the input"),
            Some('\n') => BadInput::at(self.last_filled_line, expected, "the end of the line"),
            Some(_) => self.item()?.unexpected(expected),
        };
        Ok(complaint)
    }

    /// The next word up to white space or punctuation, or one mark of punctuation.
    pub(crate) fn item(&mut self) -> Result<Word> {
        let line = self.line;
        let mut text = String::with_capacity(USUAL_WORD);
        while let Some(character) = self.take_if(is_part_of_item)? {
            if text.len() >= LONGEST_WORD {
                text.push_str("...");
                break;
            }
            text.push(character);
        }

        if text.is_empty() {
            if let Some(mark) = self.take_if(is_punctuation)? {
                text.push(mark);
            }
        }
        Ok(Word { text, line })
    }

    /// Skips white space, but stays on the line.
    pub(crate) fn skip_blanks(&mut self) -> Result<()> {
        self.skip_while(is_blank)
    }

    fn skip_while(&mut self, is_unwanted: impl Fn(char) -> bool) -> Result<()> {
        loop {
            let taken = self.take_if(&is_unwanted)?;
            if taken.is_none() {
                return Ok(());
            }
        }
    }

    /// Takes the next character if it is wanted. Otherwise it stays for the next call.
    pub(crate) fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let Some(character) = self.peek()? else {
            return Ok(None);
        };
        if !is_wanted(character) {
            return Ok(None);
        }

        self.peeked = None;
        if character == '\n' {
            self.line += 1;
        } else if !character.is_whitespace() {
            self.last_filled_line = self.line;
        }
        Ok(Some(character))
    }

    /// Whether there is a next character, and it is wanted. It is not taken.
    pub(crate) fn next_is(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<bool> {
        match self.peek()? {
            Some(character) => Ok(is_wanted(character)),
            None => Ok(false),
        }
    }

    /// The next character, which is not taken, or `None` at the end of the input.
    pub(crate) fn peek(&mut self) -> Result<Option<char>> {
        if self.peeked.is_none() {
            self.peeked = self.text.next()?;
        }
        Ok(self.peeked)
    }
}

/// Makes `-007` into `-07`, which has the same value. Says whether there was a zero to spare.
fn remove_leading_zero(text: &mut String) -> bool {
    let first_digit = if text.starts_with(['+', '-']) { 1 } else { 0 };
    if !text[first_digit..].starts_with("00") {
        return false;
    }
    text.remove(first_digit);
    true
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() && character != '\n'
}

fn is_not_space(character: char) -> bool {
    !character.is_whitespace()
}

fn is_punctuation(character: char) -> bool {
    matches!(character, ',' | ';' | '{' | '}' | '[' | ']' | '=')
}

fn is_part_of_item(character: char) -> bool {
    !character.is_whitespace() && !is_punctuation(character)
}
