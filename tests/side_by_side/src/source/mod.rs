//! A student's file: its name, its text, and the little that can be learnt from reading it.

pub mod code;
pub mod language;
mod place;
mod rust_tokens;
mod tokens;

use itertools::Itertools;

pub use self::language::Language;
pub use self::place::Place;
pub use self::tokens::is_word_letter;

/// What some Windows editors put at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What old Windows tools put at the end of a file.
const END_OF_FILE_MARK: char = '\x1a';

/// The last part of a path within a submission: `hw/main.c` gives `main.c`.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The last part of a path, without its extension: `hw/main.c` gives `main`.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    match name.rsplit_once('.') {
        Some((stem, _extension)) => stem,
        None => name,
    }
}

/// Adds to `used` each of the `available` files that one of them includes, directly or through
/// another.
pub fn add_included<'a>(used: &mut Vec<&'a Source>, available: &[&'a Source]) {
    loop {
        let mut unused = available.iter().filter(|source| !used.contains(source));
        match unused.find(|source| used.iter().any(|user| user.imports(source))) {
            Some(included) => used.push(included),
            None => return,
        }
    }
}

/// One text file of a submission.
#[derive(Clone, PartialEq)]
pub struct Source {
    /// Its path within the submission.
    pub name: String,
    pub text: String,
}

impl Source {
    /// Reads UTF-8 or UTF-16, and drops the marks that Windows puts at either end of a file.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let text = match bytes {
            // These two are byte order marks.
            [0xff, 0xfe, ..] => decode_utf16(bytes, u16::from_le_bytes),
            [0xfe, 0xff, ..] => decode_utf16(bytes, u16::from_be_bytes),
            // With no mark, UTF-16 shows in the zero byte after each ASCII letter.
            [1..=127, 0, 1..=127, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
            _ => String::from_utf8_lossy(bytes).into_owned(),
        };

        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(END_OF_FILE_MARK);
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    /// What to write to disk for a program in `language`, given the bytes that this was decoded
    /// from. That is the decoded text, unless decoding could change what the program does.
    pub fn bytes_to_compile<'a>(&'a self, original: &'a [u8], language: Language) -> &'a [u8] {
        let is_source_or_header = language.uses(&self.name);
        if !is_source_or_header {
            return original; // It may be data that the program reads.
        }

        // In an old encoding such as Latin-1, 'ü' is one byte, and so fits in C's `char`.
        // Decoding has put a replacement character there, which does not.
        let has_old_encoding = self.text.contains(char::REPLACEMENT_CHARACTER);
        if has_old_encoding && language.is_c_like() {
            return original;
        }
        self.text.as_bytes()
    }

    pub fn file_name(&self) -> &str {
        file_name(&self.name)
    }

    pub fn stem(&self) -> &str {
        stem(&self.name)
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<Place> {
        let index = number.checked_sub(1)?;
        let text = self.text.lines().nth(index)?.trim();
        Some(Place { file: self.file_name().to_owned(), line: number, text: text.to_owned() })
    }
}

/// Decodes UTF-16. `join_bytes` makes one unit of two bytes, and so decides their order.
fn decode_utf16(bytes: &[u8], join_bytes: fn([u8; 2]) -> u16) -> String {
    let units = bytes.iter().tuples().map(|(&first, &second)| join_bytes([first, second]));
    String::from_utf16_lossy(&units.collect_vec())
}
