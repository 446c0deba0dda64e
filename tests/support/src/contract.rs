//! What all four programs promise alike.

use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::{Deadline, Program, Run, Terminal};

impl Program {
    /// Checks the shared promises, given a `sample` input of numbers, blanks and lines.
    pub fn keeps_the_shared_contract(&self, sample: &str) {
        self.describes_itself();
        self.reads_every_form_of(sample);
        self.refuses_endless_binary_input();
        self.meets_failing_streams(sample);
        self.hints_once_on_a_terminal(sample);
        self.refuses_arguments(&["--bo\ngus"], "invalid option '--bo\\ngus'");
        assert!(self.with(&[&"-".repeat(5000)]).run("").err.len() < 300);
    }

    /// The story that `--explain` tells, checked for fitting a screen and holding the answer.
    #[track_caller]
    pub fn story(&self, input: &str) -> String {
        let story = self.with(&["--explain"]).answer(input);
        assert!(story.lines().all(|line| line.len() <= 80), "too wide:\n{story}");
        assert!(story.is_ascii() && !story.contains('\x1b'), "{story}");
        let (answer, mut told) = (self.answer(input), story.lines());
        for line in answer.lines().flat_map(|line| line.as_bytes().chunks(80)) {
            let missing = String::from_utf8_lossy(line);
            assert!(told.any(|told| told.as_bytes() == line), "no {missing:?} in:\n{story}");
        }
        // The answer itself may be of any length.
        for step in story.split("\n\n").filter(|step| step.lines().count() > 24) {
            let own_lines = step.lines().filter(|&line| !answer.lines().any(|a| a == line));
            assert!(own_lines.count() <= 1, "too long for a screen:\n{step}");
        }
        story
    }

    /// Checks the story of every case, and that on a terminal `short` gets the same in colour.
    pub fn explains_its_cases(&self, short: &str) {
        self.cases().iter().for_each(|(_, input, _)| _ = self.story(input));
        let on_terminal = |no_colour: &str| {
            let terminal = Terminal::open();
            let mut command = self.with(&["--explain"]).command();
            command.env("NO_COLOR", no_colour).stdin(Stdio::piped()).stdout(terminal.stream());
            let mut child = command.spawn().unwrap();
            child.stdin.take().unwrap().write_all(short.as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
            terminal.screen()
        };
        let (plain, coloured) = (self.story(short), on_terminal(""));
        assert_eq!(on_terminal("1"), plain);
        assert_ne!(coloured, plain);
        assert_eq!(coloured.replace("\x1b[1;36m", "").replace("\x1b[0m", ""), plain);
    }

    fn describes_itself(&self) {
        let version = format!("{} {}\n", self.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(self.with(&["-V"]).answer(""), version);
        assert_eq!(self.with(&["--version"]).answer(""), version);

        let help = self.with(&["--help"]).answer("");
        assert_eq!(self.with(&["-h"]).answer(""), help);
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
        let example = help.split_once("Example:\n").unwrap().1;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", example]).env("PATH", self.path.parent().unwrap());
        let run = Run::of(&mut shell, io::empty());
        assert!(run.status == Some(0) && !run.out.trim().is_empty(), "{example}: {run:?}");
    }

    fn reads_every_form_of(&self, sample: &str) {
        let marked = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let forms: [Vec<u8>; 13] = [
            sample.replace('\n', "\r\n").into(),
            sample.replace('\n', "\r").into(),
            sample.trim_end().into(),
            format!("{sample}\x1a").into(),
            format!("{}\x1a", sample.trim_end()).into(),
            format!("\n{}", sample.replace('\n', " \n\t\n  ")).into(),
            sample.replace(' ', "\t").into(),
            sample.replace(' ', "\u{a0} ").into(),
            sample.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
            format!("+{}", sample.trim_end().replace(' ', " +").replace('\n', "\n+")).into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        let clean = self.answer(sample);
        for form in forms {
            assert_eq!(self.answer(&form), clean, "{form:?}");
        }
    }

    fn refuses_endless_binary_input(&self) {
        for byte in [0, b'0', b'7', b',', 0x1b, 0xff] {
            let run = Run::of(&mut self.command(), io::repeat(byte));
            let line = run.err.strip_suffix('\n').unwrap();
            assert_eq!(run.status, Some(1), "{run:?}");
            assert!(line.contains("line 1: expected ") && line.len() < 300, "{line}");
            assert!(!line.contains(char::is_control), "{line:?}");
        }
    }

    fn meets_failing_streams(&self, sample: &str) {
        let run_into = |stdout: Stdio| {
            let mut command = self.command();
            command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let _deadline = Deadline::start(Some(child.id()));
            drop(child.stdout.take());
            // The program may have met its failing output before it reads.
            let _ = child.stdin.take().unwrap().write_all(sample.as_bytes());
            let output = child.wait_with_output().unwrap();
            (output.status.code(), String::from_utf8(output.stderr).unwrap())
        };
        assert_eq!(run_into(Stdio::piped()), (Some(0), String::new()), "a closed pipe");
        if cfg!(target_os = "linux") {
            let (status, message) = run_into(File::create("/dev/full").unwrap().into());
            assert!(status == Some(1) && message.contains("cannot write the output"), "{message}");
        }

        let _deadline = Deadline::start(None);
        let folder = self.command().stdin(File::open("/").unwrap()).output().unwrap();
        assert_eq!(folder.status.code(), Some(1));
        assert!(String::from_utf8(folder.stderr).unwrap().contains("cannot read the input"));
    }

    fn hints_once_on_a_terminal(&self, sample: &str) {
        let mut terminal = Terminal::open();
        terminal.type_in(&format!("{sample}\x04"));
        let output = self.command().stdin(terminal.stream()).output().unwrap();
        let hint = String::from_utf8(output.stderr).unwrap();
        assert!(hint.contains(": type ") && hint.lines().count() == 1, "{hint}");
        assert_eq!(output.stdout, self.answer(sample).as_bytes());
    }
}
