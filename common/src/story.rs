//! What the explanations share: their width and their colour.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal};

/// No line of an explanation is longer than this.
pub const WIDTH: usize = 80;

// A terminal takes these as orders, and does not show them.
const BOLD_CYAN: &str = "\x1b[1;36m";
const BACK_TO_NORMAL: &str = "\x1b[0m";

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
        // A variable that is not set counts as empty.
        let no_color = env::var_os("NO_COLOR").unwrap_or_default();
        let terminal_name = env::var_os("TERM").unwrap_or_default();

        let shows_colour = io::stdout().is_terminal() && terminal_name != "dumb";
        if shows_colour && no_color.is_empty() { Self::Colour } else { Self::Plain }
    }

    /// `text`, made to stand out.
    pub fn highlight(self, text: impl Display) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Colour => format!("{BOLD_CYAN}{text}{BACK_TO_NORMAL}"),
        }
    }
}

/// Breaks one long line into lines of at most `width` characters, at blanks if it can.
pub fn wrap(text: &str, width: usize) -> String {
    let width = width.max(1);
    let mut wrapped = String::new();
    let mut rest = text;

    // While `rest` is too long, `limit` is where its first character too many begins.
    while let Some((limit, first_too_many)) = rest.char_indices().nth(width) {
        let last_blank = if first_too_many == ' ' { Some(limit) } else { rest[..limit].rfind(' ') };
        if let Some(blank) = last_blank {
            wrapped.push_str(&rest[..blank]);
            rest = &rest[blank + 1..];
        } else {
            wrapped.push_str(&rest[..limit]);
            rest = &rest[limit..];
        }
        wrapped.push('\n');
    }

    wrapped.push_str(rest);
    wrapped
}
