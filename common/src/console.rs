//! Standard input, output and error.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};

use crate::Reader;

/// Buffered output that is sent on whenever the program may have to wait.
///
/// A person or a pipe gets each answer before typing the next question, while
/// a file of questions costs one write for each block read, not for each line.
pub struct Console {
    program: &'static str,
    output: RefCell<BufWriter<StdoutLock<'static>>>,
}

impl Console {
    pub(crate) fn new(program: &'static str) -> Self {
        let output = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
        Self { program, output }
    }

    /// Standard input. On a terminal, `hint` is shown before the first wait.
    pub fn input(&self, hint: &'static str) -> Reader<'_> {
        let hint = io::stdin().is_terminal().then_some(hint);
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
        self.output.borrow_mut().write(bytes).map_err(failed_to("write the output"))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.borrow_mut().flush().map_err(failed_to("write the output"))
    }
}

struct Input<'a> {
    console: &'a Console,
    hint: Option<&'static str>,
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.console.flush()?;
        if let Some(hint) = self.hint.take() {
            self.console.note(hint);
        }
        io::stdin().read(buffer).map_err(failed_to("read the input"))
    }
}

fn failed_to(action: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {action}: {error}"))
}
