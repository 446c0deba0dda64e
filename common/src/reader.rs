//! Characters to words that know their line.

use std::fmt::{self, Display};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

use crate::{Console, text::Text};

/// A longer word is cut short, so that endless input cannot fill the memory.
const LONGEST_WORD: usize = 32;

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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.complaint)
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
        let number = self.text.parse().ok().filter(|n| range.contains(n));
        let (low, high) = range.into_inner();
        number.ok_or_else(|| self.unexpected(format!("{what} from {low} to {high}")))
    }

    /// The error for finding this word in the place of `expected`.
    pub fn unexpected(&self, expected: impl Display) -> Error {
        BadInput::at(self.line, expected, format!("{:?}", self.text))
    }
}

/// Reads words from a stream, looking one character ahead at most.
pub struct Reader<'a> {
    /// Where to send a note about input that may not mean what its writer thinks.
    pub notes: Option<&'a Console>,
    text: Text<'a>,
    peeked: Option<char>,
    line: usize,
    last_filled_line: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which may be UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(source: impl Read + 'a) -> Self {
        let text = Text::new(Box::new(source));
        Self { notes: None, text, peeked: None, line: 1, last_filled_line: 1 }
    }

    /// The last line from which more than white space was read.
    pub fn last_filled_line(&self) -> usize {
        self.last_filled_line
    }

    /// Skips blanks, and says whether that was all of the line.
    pub fn at_line_end(&mut self) -> Result<bool> {
        self.skip(|c| c.is_whitespace() && c != '\n')?;
        Ok(matches!(self.peek()?, None | Some('\n')))
    }

    /// Skips white space, and says whether that was all of the input.
    pub fn at_end(&mut self) -> Result<bool> {
        self.skip(char::is_whitespace)?;
        Ok(self.peek()?.is_none())
    }

    /// The next word up to white space, however long. A number keeps its value.
    pub fn word(&mut self) -> Result<Option<Word>> {
        if self.at_end()? {
            return Ok(None);
        }
        let (mut text, line) = (String::with_capacity(16), self.line);
        while let Some(character) = self.take_if(|c| !c.is_whitespace())? {
            if text.len() >= LONGEST_WORD {
                let sign = usize::from(text.starts_with(['+', '-']));
                if text[sign..].starts_with("00") {
                    text.remove(sign);
                } else {
                    text.push_str("...");
                    self.skip(|c| !c.is_whitespace())?;
                    break;
                }
            }
            text.push(character);
        }
        Ok(Some(Word { text, line }))
    }

    /// Skips `name =`, if a name comes next. Any other name is an error.
    pub fn skip_label(&mut self, name: &str) -> Result<()> {
        if self.at_end()? || !self.peek()?.is_some_and(char::is_alphabetic) {
            return Ok(());
        }
        let word = self.item()?;
        if word.text != name {
            bail!(word.unexpected(format!("a number or \"{name} =\"")));
        }
        if self.at_end()? || self.take_if(|c| c == '=')?.is_none() {
            bail!(self.unexpected(format!("\"=\" after {name}")));
        }
        Ok(())
    }

    /// The error for finding whatever comes next in the place of `expected`.
    pub fn unexpected(&mut self, expected: impl Display) -> Error {
        let line = self.last_filled_line;
        match self.at_line_end().and_then(|_| self.peek()) {
            Ok(None) => BadInput::at(line, expected, "the end of the input"),
            Ok(Some('\n')) => BadInput::at(line, expected, "the end of the line"),
            Ok(_) => self.item().map_or_else(|e| e, |w| w.unexpected(expected)),
            Err(error) => error,
        }
    }

    /// The next word up to white space or punctuation, or one mark of punctuation.
    pub(crate) fn item(&mut self) -> Result<Word> {
        let is_mark = |c| matches!(c, ',' | ';' | '{' | '}' | '[' | ']' | '=');
        let (mut text, line) = (String::with_capacity(16), self.line);
        while let Some(character) = self.take_if(|c| !c.is_whitespace() && !is_mark(c))? {
            if text.len() >= LONGEST_WORD {
                text.push_str("...");
                break;
            }
            text.push(character);
        }
        if text.is_empty() {
            text.extend(self.take_if(is_mark)?);
        }
        Ok(Word { text, line })
    }

    pub(crate) fn skip(&mut self, unwanted: impl Fn(char) -> bool) -> Result<()> {
        while self.take_if(&unwanted)?.is_some() {}
        Ok(())
    }

    pub(crate) fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        self.peek()?;
        let taken = self.peeked.take_if(|c| wanted(*c));
        match taken {
            Some('\n') => self.line += 1,
            Some(c) if !c.is_whitespace() => self.last_filled_line = self.line,
            _ => {}
        }
        Ok(taken)
    }

    pub(crate) fn peek(&mut self) -> Result<Option<char>> {
        if self.peeked.is_none() {
            self.peeked = self.text.next()?;
        }
        Ok(self.peeked)
    }
}
