//! A pretend terminal, for what a program does only when a person is there.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Stdio;

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::Deadline;

pub const SCREEN_WIDTH: usize = 80;
pub const SCREEN_HEIGHT: usize = 24;

/// Both ends of a pseudo-terminal. All that a test does with it has one [`Deadline`].
pub struct Terminal {
    /// Writing here is typing, and reading here is looking at the screen.
    person_end: File,
    program_end: File,
    _deadline: Deadline,
}

impl Terminal {
    /// A new terminal of 80 columns and 24 rows.
    pub fn open() -> Self {
        // With NOCTTY, this does not become the terminal of the tests themselves. With CLOEXEC,
        // the programs that other tests start do not inherit it.
        let person_end = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&person_end, FdFlags::CLOEXEC).unwrap();

        // The other end is a device file, which must be unlocked before it can be opened.
        pty::grantpt(&person_end).unwrap();
        pty::unlockpt(&person_end).unwrap();
        let device = pty::ptsname(&person_end, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let program_end = rustix::fs::open(device, flags, Mode::empty()).unwrap();

        let size = Winsize {
            ws_row: SCREEN_HEIGHT as u16,
            ws_col: SCREEN_WIDTH as u16,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&program_end, size).unwrap();

        Self {
            person_end: person_end.into(),
            program_end: program_end.into(),
            _deadline: Deadline::start(None),
        }
    }

    /// The program's end, to serve as one of its standard streams.
    pub fn stream(&self) -> Stdio {
        self.program_end.try_clone().unwrap().into()
    }

    /// Types `text`.
    pub fn type_in(&mut self, text: &str) {
        self.person_end.write_all(text.as_bytes()).unwrap();
    }

    /// Reads until a program has written `text`.
    pub fn wait_for(&self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            seen.push(self.read_byte().unwrap());
        }
    }

    /// What a program that has ended wrote. It must fit the terminal's small buffer.
    pub fn screen(mut self) -> String {
        // An open terminal has no end of file, so this marks where to stop reading.
        const END_MARK: u8 = 0;
        self.program_end.write_all(&[END_MARK]).unwrap();

        let mut screen = Vec::new();
        while let Ok(byte) = self.read_byte() {
            if byte == END_MARK {
                break;
            }
            screen.push(byte);
        }

        // A terminal puts a carriage return before each line feed.
        String::from_utf8(screen).unwrap().replace("\r\n", "\n")
    }

    /// Waits for the next byte that a program writes.
    fn read_byte(&self) -> io::Result<u8> {
        let mut buffer = [0];
        (&self.person_end).read_exact(&mut buffer)?;
        Ok(buffer[0])
    }
}
