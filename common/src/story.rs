//! What the explanations share: their width and their colour.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal};

/// No line of an explanation is longer than this.
pub const WIDTH: usize = 80;

/// Whether to use colour. It only ever repeats what the text already says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Text alone.
    Plain,
    /// Text with terminal colour codes.
    Colour,
}

impl Style {
    /// Colour if standard output is a terminal that shows it and `NO_COLOR` is not set.
    pub fn for_stdout() -> Self {
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        if io::stdout().is_terminal() && !refused { Self::Colour } else { Self::Plain }
    }

    /// `text`, made to stand out.
    pub fn highlight(self, text: impl Display) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Colour => format!("\x1b[1;36m{text}\x1b[0m"),
        }
    }
}

/// Breaks one long line into lines of at most `width` characters, at blanks if it can.
pub fn wrap(text: &str, width: usize) -> String {
    let (mut rest, mut lines) = (text, String::new());
    while let Some((end, next)) = rest.char_indices().nth(width.max(1)) {
        let blank = rest[..end + next.len_utf8()].rfind(' ');
        lines += &rest[..blank.unwrap_or(end)];
        lines.push('\n');
        rest = &rest[blank.map_or(end, |at| at + 1)..];
    }
    lines + rest
}
