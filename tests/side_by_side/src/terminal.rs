//! The terminal, if there is one: its size, and a line that shows progress.

use std::io::{self, IsTerminal, Write};

use rustix::termios::tcgetwinsize;

/// The escape codes that move the cursor to the top left corner and then clear the screen.
pub const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
/// No line of progress is longer than this, so this many spaces erase one.
const LONGEST_PROGRESS: usize = 50;

/// The size of a terminal, or of a part of one, in characters.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    /// Never 0.
    pub columns: usize,
}

/// Returns the size of the terminal that shows standard output, if there is one and it has a size.
pub fn size() -> Option<Size> {
    let window = tcgetwinsize(io::stdout()).ok()?;
    if window.ws_row == 0 || window.ws_col == 0 {
        return None;
    }
    Some(Size { rows: window.ws_row.into(), columns: window.ws_col.into() })
}

/// Replaces the terminal's last line with `text`. Nothing is written to a file or a pipe.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let spaces = " ".repeat(LONGEST_PROGRESS);
        let _ = write!(io::stderr(), "\r{spaces}\r{text}");
    }
}

pub fn erase_progress() {
    show_progress("");
}
