//! Bytes to characters, however the file was saved.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Fuse;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CONTROL_Z: char = '\x1a';
// What a document gives for `-`.
const MINUS_SIGN: char = '\u{2212}';
const EN_DASH: char = '\u{2013}';
// The marks of Chinese text.
const FULL_WIDTH_COMMA: char = '\u{ff0c}';
const FULL_WIDTH_SEMICOLON: char = '\u{ff1b}';

/// How a file stores its characters as bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// No byte has been read.
    Unknown,
    Utf8,
    Utf16LowByteFirst,
    Utf16HighByteFirst,
}

/// A stream of characters in which every line ends in `\n`.
///
/// It never looks past a line end, so it never waits for the next line.
pub struct Text<'a> {
    /// `Fuse` remembers the end of the input, so a terminal is not asked again after Ctrl-D.
    bytes: Fuse<Bytes<BufReader<Box<dyn Read + 'a>>>>,
    /// The next byte, if it has been looked at but not taken.
    peeked: Option<u8>,
    encoding: Encoding,
    /// Whether the latest character was `\r`.
    after_return: bool,
}

impl<'a> Text<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let bytes = BufReader::new(source).bytes().fuse();
        Self { bytes, peeked: None, encoding: Encoding::Unknown, after_return: false }
    }

    /// The next character, or `None` at the end of the input.
    #[inline(never)] // keeps `Reader::peek` small, which makes reading faster
    pub fn next(&mut self) -> io::Result<Option<char>> {
        // Nearly all input is plain ASCII, for which nothing below is needed.
        if self.encoding == Encoding::Utf8 && !self.after_return {
            if let Some(byte) = self.take_byte_if(is_plain_ascii)? {
                return Ok(Some(char::from(byte)));
            }
        }

        let mut decoded = self.decode()?;
        if self.after_return && decoded == Some('\n') {
            decoded = self.decode()?; // \r\n is one line end, and the \r has already given it
        }
        self.after_return = decoded == Some('\r');

        let Some(character) = decoded else {
            return Ok(None);
        };
        let plain_character = match character {
            '\r' => '\n',
            BYTE_ORDER_MARK => ' ',
            // Ctrl-Z ends a DOS file. Inside a word it stays, and spoils the word.
            CONTROL_Z if self.at_word_end()? => ' ',
            MINUS_SIGN | EN_DASH => '-',
            FULL_WIDTH_COMMA => ',',
            FULL_WIDTH_SEMICOLON => ';',
            other => other,
        };
        Ok(Some(plain_character))
    }

    /// The next character as the file has it. Bytes that make no character give U+FFFD.
    fn decode(&mut self) -> io::Result<Option<char>> {
        let Some(first) = self.take_byte()? else {
            return Ok(None);
        };

        if self.encoding == Encoding::Unknown {
            self.encoding = self.find_encoding(first)?;
            if self.encoding != Encoding::Utf8 {
                self.take_byte()?; // the second half of the byte-order mark
                return self.decode();
            }
        }

        let character = if self.encoding == Encoding::Utf8 {
            self.finish_utf8(first)?
        } else {
            self.finish_utf16(first)?
        };
        Ok(Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    /// UTF-16 begins with its byte-order mark: the bytes ff and fe, in either order.
    fn find_encoding(&mut self, first: u8) -> io::Result<Encoding> {
        if first == 0xff && self.peek_byte()? == Some(0xfe) {
            return Ok(Encoding::Utf16LowByteFirst);
        }
        if first == 0xfe && self.peek_byte()? == Some(0xff) {
            return Ok(Encoding::Utf16HighByteFirst);
        }
        Ok(Encoding::Utf8)
    }

    /// The character that begins with `first`, or `None` if it is not UTF-8.
    fn finish_utf8(&mut self, first: u8) -> io::Result<Option<char>> {
        // A lone 0xa0 is the non-breaking space of the older Windows encodings.
        if first.is_ascii() || first == 0xa0 {
            return Ok(Some(char::from(first)));
        }

        // The first byte begins with as many 1 bits as the character has bytes.
        let length = first.leading_ones();
        let mut bytes = vec![first];
        for _ in 1..length {
            if let Some(byte) = self.take_byte_if(continues_utf8_character)? {
                bytes.push(byte);
            }
        }

        match String::from_utf8(bytes) {
            Ok(text) => Ok(text.chars().next()),
            Err(_) => Ok(None),
        }
    }

    /// The character that `first` and the next byte make, or `None` if they make none.
    fn finish_utf16(&mut self, first: u8) -> io::Result<Option<char>> {
        let Some(second) = self.take_byte()? else {
            return Ok(None);
        };

        let code = if self.encoding == Encoding::Utf16LowByteFirst {
            u16::from_le_bytes([first, second])
        } else {
            u16::from_be_bytes([first, second])
        };
        Ok(char::from_u32(u32::from(code)))
    }

    /// Whether a blank, a control byte or nothing comes next.
    fn at_word_end(&mut self) -> io::Result<bool> {
        match self.peek_byte()? {
            Some(byte) => Ok(byte <= b' '),
            None => Ok(true),
        }
    }

    fn take_byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.peek_byte()?;
        self.peeked = None;
        Ok(byte)
    }

    /// Takes the next byte if it is wanted. Otherwise it stays for the next call.
    fn take_byte_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let Some(byte) = self.peek_byte()? else {
            return Ok(None);
        };
        if !is_wanted(byte) {
            return Ok(None);
        }

        self.peeked = None;
        Ok(Some(byte))
    }

    #[inline(always)] // this runs for every byte, and a call would cost more than the work
    fn peek_byte(&mut self) -> io::Result<Option<u8>> {
        if self.peeked.is_none() {
            if let Some(byte_or_error) = self.bytes.next() {
                self.peeked = Some(byte_or_error?);
            }
        }
        Ok(self.peeked)
    }
}

fn is_plain_ascii(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\n')
}

/// In UTF-8, each byte of a character after the first begins with the bits 10.
fn continues_utf8_character(byte: u8) -> bool {
    byte.leading_ones() == 1
}
