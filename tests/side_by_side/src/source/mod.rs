//! A student's file, and a line of it that a message names.

pub mod code;
pub mod language;

use itertools::Itertools;

pub use self::language::Language;

/// The last part of a path within a submission.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// That, without its extension.
pub fn stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |(stem, _)| stem)
}

#[derive(Clone, PartialEq)]
pub struct Source {
    /// Its path within the submission.
    pub name: String,
    pub text: String,
}

impl Source {
    /// Reads UTF-8 or UTF-16, and drops the marks that Windows puts at either end.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let utf_16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.iter().tuples().map(|(&first, &second)| unit([first, second]));
            String::from_utf16_lossy(&units.collect_vec())
        };
        let text = match bytes {
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => utf_16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => utf_16(u16::from_be_bytes),
            _ => String::from_utf8_lossy(bytes).into(),
        };
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned();
        Self { name: name.to_owned(), text }
    }

    pub fn file_name(&self) -> &str {
        file_name(&self.name)
    }

    /// Counted from 1.
    pub fn line(&self, line: usize) -> Option<Place> {
        let text = self.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        Some(Place { file: self.file_name().to_owned(), line, text })
    }

    pub fn stem(&self) -> &str {
        stem(&self.name)
    }
}

/// A line of a student's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub text: String,
}

impl Place {
    /// The place that `message` names, as `file:12` or as Python's `file", line 12`.
    pub fn named_in(message: &str, sources: &[Source]) -> Option<Self> {
        sources.iter().find_map(|source| {
            let file = source.file_name();
            let line = message.match_indices(file).find_map(|(at, _)| {
                let (before, after) = (&message[..at], &message[at + file.len()..]);
                let after = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
                let is_whole = before.is_empty() || before.ends_with(['/', ' ', '(', '"']);
                after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole)
            })?;
            // The stack runs out at a function's opening brace, and its name is on the line before.
            source.line(if source.line(line)?.text == "{" { line - 1 } else { line })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Place, Source};

    #[test]
    fn a_line_is_found_by_the_name_of_the_file() {
        let sources = [Source { name: "hw/a.c".into(), text: "one\n  two\n".into() }];
        let line_in = |frame| Place::named_in(frame, &sources).map(|place| place.text);
        assert_eq!(line_in("#1 0x10 in dice a.c:2").as_deref(), Some("two"));
        assert_eq!(line_in("#1 0x10 in dice /tmp/hw/a.c:2:7").as_deref(), Some("two"));
        assert_eq!(line_in("#0 0x10 in strcpy /build/asan/asan_extra.c:2"), None);
    }
}
