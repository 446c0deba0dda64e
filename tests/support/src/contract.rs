//! What all four programs promise alike about their options, their input and their output.

use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::terminal::SCREEN_WIDTH;
use crate::{Deadline, Program, Run, Terminal};

/// A message stays under this many bytes, however long the input or the argument that it quotes.
const MESSAGE_LIMIT: usize = 300;

impl Program {
    /// Checks the shared promises, given a `sample` input of numbers, blanks and lines.
    pub fn keeps_the_shared_contract(&self, sample: &str) {
        self.prints_its_version();
        self.prints_help_with_a_working_example();
        self.reads_every_form_of(sample);
        self.refuses_endless_binary_input();
        self.ends_quietly_at_a_closed_pipe(sample);
        self.reports_a_full_disk(sample);
        self.reports_unreadable_input();
        self.hints_once_on_a_terminal(sample);
        self.refuses_a_bad_option_in_one_short_line();
    }

    fn prints_its_version(&self) {
        let version = format!("{} {}\n", self.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(self.with(&["-V"]).answer(""), version);
        assert_eq!(self.with(&["--version"]).answer(""), version);
    }

    fn prints_help_with_a_working_example(&self) {
        let help = self.with(&["--help"]).answer("");
        assert_eq!(self.with(&["-h"]).answer(""), help);
        assert!(help.lines().all(|line| line.len() <= SCREEN_WIDTH), "{help}");

        let (_, example) = help.split_once("Example:\n").unwrap();
        let programs_folder = self.path.parent().unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", example]).env("PATH", programs_folder);
        let run = Run::of(&mut shell, io::empty());

        assert_eq!(run.status, Some(0), "{example}: {run:?}");
        assert!(!run.out.trim().is_empty(), "{example}: {run:?}");
    }

    fn reads_every_form_of(&self, sample: &str) {
        let expected = self.answer(sample);
        for form in other_forms_of(sample) {
            assert_eq!(self.answer(&form), expected, "{form:?}");
        }
    }

    /// Input that repeats one byte for ever must get one short, printable line of message.
    fn refuses_endless_binary_input(&self) {
        for byte in [0, b'0', b'7', b',', 0x1b, 0xff] {
            let run = Run::of(&mut self.command(), io::repeat(byte));
            assert_eq!(run.status, Some(1), "{run:?}");

            let message = run.err.strip_suffix('\n').unwrap();
            assert!(message.contains("line 1: expected "), "{message}");
            assert!(message.len() < MESSAGE_LIMIT, "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }

    /// It is no error if the reader stops early, as in `program | head`.
    fn ends_quietly_at_a_closed_pipe(&self, sample: &str) {
        let run = self.run_with_failing_output(sample, Stdio::piped());
        assert_eq!(run.status, Some(0), "a closed pipe");
        assert_eq!(run.err, "", "a closed pipe");
    }

    fn reports_a_full_disk(&self, sample: &str) {
        // Every write to /dev/full fails, but only Linux is sure to have that file.
        if !cfg!(target_os = "linux") {
            return;
        }

        let full_disk = File::create("/dev/full").unwrap();
        let run = self.run_with_failing_output(sample, full_disk.into());
        assert_eq!(run.status, Some(1), "{}", run.err);
        assert!(run.err.contains("cannot write the output"), "{}", run.err);
    }

    /// Runs the program with its output sent to `stdout`. If that is a pipe, it is closed unread.
    fn run_with_failing_output(&self, input: &str, stdout: Stdio) -> Run {
        let mut command = self.command();
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _deadline = Deadline::start(Some(child.id()));
        drop(child.stdout.take());

        // This write may fail, since the program may have met its failing output and ended.
        let mut stdin = child.stdin.take().unwrap();
        let _ = stdin.write_all(input.as_bytes());
        drop(stdin);

        Run::from_output(child.wait_with_output().unwrap())
    }

    fn reports_unreadable_input(&self) {
        let _deadline = Deadline::start(None);
        // A folder can be opened like a file, but reading from it fails.
        let folder = File::open("/").unwrap();
        let run = Run::from_output(self.command().stdin(folder).output().unwrap());

        assert_eq!(run.status, Some(1));
        assert!(run.err.contains("cannot read the input"));
    }

    /// A person at a terminal gets one line that says what to type, and then the usual answer.
    fn hints_once_on_a_terminal(&self, sample: &str) {
        let mut terminal = Terminal::open();
        // The last character is Ctrl-D, which ends the input.
        terminal.type_in(&format!("{sample}\x04"));
        let run = Run::from_output(self.command().stdin(terminal.stream()).output().unwrap());

        assert!(run.err.contains(": type "), "{}", run.err);
        assert_eq!(run.err.lines().count(), 1, "{}", run.err);
        assert_eq!(run.out, self.answer(sample));
    }

    fn refuses_a_bad_option_in_one_short_line(&self) {
        self.refuses_arguments(&["--bo\ngus"], "invalid option '--bo\\ngus'");

        let long_option = "-".repeat(5000);
        let run = self.with(&[&long_option]).run("");
        assert!(run.err.len() < MESSAGE_LIMIT);
    }
}

/// The same input, as other editors, shells and web pages would write it.
fn other_forms_of(sample: &str) -> Vec<Vec<u8>> {
    let with_byte_order_mark = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
    vec![
        // Other line ends, or none at the end.
        sample.replace('\n', "\r\n").into(),
        sample.replace('\n', "\r").into(),
        sample.trim_end().into(),
        // Ctrl-Z, which ends the input on Windows.
        format!("{sample}\x1a").into(),
        format!("{}\x1a", sample.trim_end()).into(),
        // Blank lines, indents and tabs.
        format!("\n{}", sample.replace('\n', " \n\t\n  ")).into(),
        sample.replace(' ', "\t").into(),
        // No-break spaces, in UTF-8 and in Latin-1.
        sample.replace(' ', "\u{a0} ").into(),
        sample.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
        // A plus sign before every number.
        format!("+{}", sample.trim_end().replace(' ', " +").replace('\n', "\n+")).into(),
        // UTF-8 and both kinds of UTF-16, as Windows saves them.
        with_byte_order_mark.clone().into(),
        with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        with_byte_order_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}
