//! Standard input, output and error.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};

use crate::Reader;

const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// Buffered output that is sent on whenever the program may have to wait.
///
/// A person or a pipe gets each answer before typing the next question, while
/// a file of questions costs one write for each block read, not for each line.
pub struct Console {
    program: &'static str,
    /// The program writes to this, and its reader flushes it. `RefCell` lets them take turns.
    output: RefCell<BufWriter<StdoutLock<'static>>>,
}

impl Console {
    pub(crate) fn new(program: &'static str) -> Self {
        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
        Self { program, output: RefCell::new(output) }
    }

    /// Standard input. On a terminal, `hint` is shown before the first wait.
    pub fn input(&self, hint: &'static str) -> Reader<'_> {
        let hint = if io::stdin().is_terminal() { Some(hint) } else { None };
        let mut reader = Reader::new(Input { console: self, hint });
        reader.notes = Some(self);
        reader
    }

    /// Writes a line to standard error, after the output so far.
    pub fn note(&self, message: impl Display) {
        // Output that cannot be sent stays buffered, and is reported at the end.
        let _ = self.output.borrow_mut().flush();
        let _ = writeln!(io::stderr(), "{}: {message}", self.program);
    }
}

impl Write for &Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut output = self.output.borrow_mut();
        output.write(bytes).map_err(cannot_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut output = self.output.borrow_mut();
        output.flush().map_err(cannot_write)
    }
}

/// Standard input, which sends the output on before each read.
struct Input<'a> {
    console: &'a Console,
    /// What to type, until it has been shown.
    hint: Option<&'static str>,
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.console.flush()?;
        if let Some(hint) = self.hint.take() {
            self.console.note(hint);
        }
        io::stdin().read(buffer).map_err(cannot_read)
    }
}

fn cannot_read(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read the input: {error}"))
}

fn cannot_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}
