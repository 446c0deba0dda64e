//! A pretend terminal, for what a program does only when a person is there.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::Deadline;

/// Both ends of a pseudo-terminal. All that a test does with it has one [`Deadline`].
pub struct Terminal {
    person: File,
    program: File,
    _deadline: Deadline,
}

impl Terminal {
    /// A new terminal of 80 columns and 24 rows.
    pub fn open() -> Self {
        let person = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&person, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&person).unwrap();
        pty::unlockpt(&person).unwrap();
        let name = pty::ptsname(&person, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let program = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        tcsetwinsize(&program, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        Self { person: person.into(), program: program.into(), _deadline: Deadline::start(None) }
    }

    /// The program's end, to serve as one of its standard streams.
    pub fn stream(&self) -> Stdio {
        self.program.try_clone().unwrap().into()
    }

    /// Types `text`.
    pub fn type_in(&mut self, text: &str) {
        self.person.write_all(text.as_bytes()).unwrap();
    }

    /// Reads until a program has written `text`.
    pub fn wait_for(&self, text: &str) {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(text.as_bytes()) {
            (&self.person).read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
    }

    /// What a program that has ended wrote. It must fit the terminal's small buffer.
    pub fn screen(mut self) -> String {
        self.program.write_all(b"\0").unwrap();
        let (mut screen, mut byte) = (Vec::new(), [0]);
        while self.person.read_exact(&mut byte).is_ok() && byte != [0] {
            screen.extend(byte);
        }
        String::from_utf8(screen).unwrap().replace("\r\n", "\n")
    }
}
