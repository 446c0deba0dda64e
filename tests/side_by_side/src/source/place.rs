//! Finds the line of a student's file that a compiler's message or a crash report points at.

use super::Source;

/// A line of a student's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The file's name, without its folders.
    pub file: String,
    /// The line's number, counted from 1.
    pub line: usize,
    /// What is written on the line, without the spaces around it.
    pub text: String,
}

impl Place {
    /// Finds the line of one of the `sources` that `message` names, in the form `main.c:12` or in
    /// Python's form `main.py", line 12`.
    pub fn named_in(message: &str, sources: &[Source]) -> Option<Self> {
        sources.iter().find_map(|source| find_place(message, source))
    }
}

fn find_place(message: &str, source: &Source) -> Option<Place> {
    let number = find_line_number(message, source.file_name())?;
    let place = source.line(number)?;

    // A stack overflow is reported at a function's opening brace. If that stands alone, the line
    // before it says more, since it has the function's name.
    if place.text == "{" {
        return source.line(number - 1);
    }
    Some(place)
}

/// Finds the first line number in `message` that follows the name of this file.
fn find_line_number(message: &str, file_name: &str) -> Option<usize> {
    for (name_start, _) in message.match_indices(file_name) {
        let before_name = &message[..name_start];
        let after_name = &message[name_start + file_name.len()..];

        // The name `a.c` is also found at the end of `extra.c`, which is another file.
        let is_whole_name = before_name.is_empty() || before_name.ends_with(['/', ' ', '(', '"']);
        if !is_whole_name {
            continue;
        }
        if let Some(number) = read_line_number(after_name) {
            return Some(number);
        }
    }
    None
}

/// Reads the 12 from a text that begins with `:12` or with `", line 12`.
fn read_line_number(text: &str) -> Option<usize> {
    let from_number = text.strip_prefix(':').or(text.strip_prefix("\", line "))?;
    let digits = from_number.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok()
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
