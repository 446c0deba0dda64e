//! Standard output that may be closed early.

use std::io::{self, ErrorKind, Write};

/// Standard output, on which it is no error that the reader has gone.
///
/// In `side_by_side ... | head`, the pipe is closed after ten lines. The check still runs to its
/// end, so that the exit status says whether all passed.
#[derive(Default)]
pub struct Output {
    was_written_to: bool,
}

impl Output {
    pub fn was_written_to(&self) -> bool {
        self.was_written_to
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.was_written_to = true;
        match io::stdout().write_all(bytes) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(()) // Standard output sends on each line by itself.
    }
}
