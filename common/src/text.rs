//! Bytes to characters, however the file was saved.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Fuse;

#[derive(Clone, Copy)]
enum Encoding {
    NotYetKnown,
    Utf8,
    /// Holds the function that joins two bytes in the file's order.
    Utf16(fn([u8; 2]) -> u16),
}

/// A stream of characters in which every line ends in `\n`.
///
/// It never looks past a line end, so it never waits for the next line.
pub struct Text<'a> {
    bytes: Fuse<Bytes<BufReader<Box<dyn Read + 'a>>>>,
    put_back: Option<u8>,
    encoding: Encoding,
    after_return: bool,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            bytes: BufReader::new(source).bytes().fuse(),
            put_back: None,
            encoding: Encoding::NotYetKnown,
            after_return: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<char>> {
        let mut next = self.decode()?;
        if self.after_return && next == Some('\n') {
            next = self.decode()?;
        }
        self.after_return = next == Some('\r');
        Ok(next.map(|character| match character {
            '\r' => '\n',
            '\u{feff}' => ' ', // a byte-order mark
            '\u{2212}' => '-', // the minus sign of a PDF
            other => other,
        }))
    }

    fn decode(&mut self) -> io::Result<Option<char>> {
        let Some(first) = self.byte_if(|_| true)? else {
            return Ok(None);
        };
        let character = match self.encoding {
            Encoding::NotYetKnown => return self.choose_encoding(first),
            Encoding::Utf8 => self.finish_utf8(first)?,
            Encoding::Utf16(join) => self
                .byte_if(|_| true)?
                .and_then(|second| char::from_u32(join([first, second]).into())),
        };
        Ok(Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    fn choose_encoding(&mut self, first: u8) -> io::Result<Option<char>> {
        self.encoding = Encoding::Utf8;
        match first {
            0xff if self.byte_if(|byte| byte == 0xfe)?.is_some() => {
                self.encoding = Encoding::Utf16(u16::from_le_bytes);
            }
            0xfe if self.byte_if(|byte| byte == 0xff)?.is_some() => {
                self.encoding = Encoding::Utf16(u16::from_be_bytes);
            }
            0xfe | 0xff => return Ok(Some(char::REPLACEMENT_CHARACTER)),
            _ => self.put_back = Some(first),
        }
        self.decode()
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
        if self.put_back.is_none() {
            self.put_back = self.bytes.next().transpose()?;
        }
        Ok(self.put_back.take_if(|byte| wanted(*byte)))
    }
}
