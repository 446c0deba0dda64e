//! Bytes to characters, however the file was saved.

use std::io::{self, BufReader, Bytes, Read};
use std::{iter::Fuse, mem};

/// A stream of characters in which every line ends in `\n`.
///
/// It never looks past a line end, so it never waits for the next line.
pub struct Text<'a> {
    bytes: Fuse<Bytes<BufReader<Box<dyn Read + 'a>>>>,
    peeked: Option<u8>,
    at_start: bool,
    /// For UTF-16: the function that joins two bytes in the file's order.
    utf16: Option<fn([u8; 2]) -> u16>,
    after_return: bool,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let bytes = BufReader::new(source).bytes().fuse();
        Self { bytes, peeked: None, at_start: true, utf16: None, after_return: false }
    }

    #[inline(never)] // keeps `Reader::peek` small, which makes reading faster
    pub fn next(&mut self) -> io::Result<Option<char>> {
        // Nearly all input is plain ASCII, for which nothing below is needed.
        let is_plain = !self.at_start && !self.after_return && self.utf16.is_none();
        if let Some(byte) = self.byte_if(|byte| is_plain && matches!(byte, b' '..=b'~' | b'\n'))? {
            return Ok(Some(byte.into()));
        }
        let mut next = self.decode()?;
        if self.after_return && next == Some('\n') {
            next = self.decode()?;
        }
        self.after_return = next == Some('\r');
        Ok(Some(match next {
            None => return Ok(None),
            Some('\r') => '\n',
            Some('\u{feff}') => ' ', // a byte-order mark
            // Ctrl-Z ends a DOS file. Inside a word it stays, and spoils the word.
            Some('\x1a') if self.peek()?.is_none_or(|byte| byte <= b' ') => ' ',
            Some('\u{2212}' | '\u{2013}') => '-', // the minus sign and en dash of a document
            Some('\u{ff0c}') => ',',              // the full-width marks of Chinese text
            Some('\u{ff1b}') => ';',
            Some(other) => other,
        }))
    }

    fn decode(&mut self) -> io::Result<Option<char>> {
        let Some(first) = self.byte_if(|_| true)? else { return Ok(None) };
        // UTF-16 begins with the bytes ff and fe, in either order.
        let may_be_mark = mem::take(&mut self.at_start) && first >= 0xfe;
        if may_be_mark && self.byte_if(|second| second == first ^ 1)?.is_some() {
            self.utf16 = Some(if first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes });
            return self.decode();
        }
        let character = match self.utf16 {
            None => self.finish_utf8(first)?,
            Some(join) => self
                .byte_if(|_| true)?
                .and_then(|second| char::from_u32(join([first, second]).into())),
        };
        Ok(Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    /// The character that begins with `first`, or `None` if it is not UTF-8.
    fn finish_utf8(&mut self, first: u8) -> io::Result<Option<char>> {
        // A lone 0xa0 is the non-breaking space of the older Windows encodings.
        if first.is_ascii() || first == 0xa0 {
            return Ok(Some(first.into()));
        }
        let mut bytes = vec![first];
        for _ in 1..first.leading_ones() {
            bytes.extend(self.byte_if(|byte| byte.leading_ones() == 1)?);
        }
        Ok(String::from_utf8(bytes).ok().and_then(|mut text| text.pop()))
    }

    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        self.peek()?;
        Ok(self.peeked.take_if(|byte| wanted(*byte)))
    }

    #[inline(always)]
    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.peeked.is_none() {
            self.peeked = self.bytes.next().transpose()?;
        }
        Ok(self.peeked)
    }
}
