//! What all four programs promise alike about `--explain`. What it prints is called a story.

use std::io::Write;
use std::process::Stdio;

use crate::terminal::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::{Program, Terminal};

const COLOUR_ON: &str = "\x1b[1;36m";
const COLOUR_OFF: &str = "\x1b[0m";

impl Program {
    /// What `--explain` prints for `input`. This also checks that the story is plain text, that it
    /// fits a screen, and that it contains the program's usual answer.
    #[track_caller]
    pub fn story(&self, input: &str) -> String {
        let story = self.with(&["--explain"]).answer(input);
        assert!(story.lines().all(|line| line.len() <= SCREEN_WIDTH), "too wide:\n{story}");
        assert!(story.is_ascii() && !story.contains('\x1b'), "{story}");

        let answer = self.answer(input);
        assert_story_contains_answer(&story, &answer);
        assert_each_step_fits_a_screen(&story, &answer);
        story
    }

    /// Checks the story of every case. Then checks that a terminal gets the same story in colour,
    /// on the input `short`, whose story must fit the terminal's small buffer.
    pub fn explains_its_cases(&self, short: &str) {
        for (_, input, _) in self.cases() {
            self.story(&input);
        }

        let plain = self.story(short);
        assert_eq!(self.story_on_a_terminal(short, "1"), plain);

        let coloured = self.story_on_a_terminal(short, "");
        assert_ne!(coloured, plain);
        assert_eq!(coloured.replace(COLOUR_ON, "").replace(COLOUR_OFF, ""), plain);
    }

    /// What `--explain` shows on a terminal, with `NO_COLOR` set to `no_color_value`.
    fn story_on_a_terminal(&self, input: &str, no_color_value: &str) -> String {
        let terminal = Terminal::open();
        let mut command = self.with(&["--explain"]).command();
        command.env("NO_COLOR", no_color_value).stdin(Stdio::piped()).stdout(terminal.stream());

        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success());
        terminal.screen()
    }
}

/// Checks that the lines of the answer are among those of the story, in the same order.
#[track_caller]
fn assert_story_contains_answer(story: &str, answer: &str) {
    // Each search goes on from where the last one stopped.
    let mut remaining_lines = story.lines();

    for answer_line in answer.lines() {
        // The story breaks a line that is wider than the screen.
        for piece in answer_line.as_bytes().chunks(SCREEN_WIDTH) {
            let is_found = remaining_lines.any(|line| line.as_bytes() == piece);
            assert!(is_found, "no {:?} in:\n{story}", String::from_utf8_lossy(piece));
        }
    }
}

/// Checks that no step, which is a paragraph of the story, is taller than a screen.
#[track_caller]
fn assert_each_step_fits_a_screen(story: &str, answer: &str) {
    let answer_lines: Vec<&str> = answer.lines().collect();

    for step in story.split("\n\n") {
        if step.lines().count() <= SCREEN_HEIGHT {
            continue;
        }
        // The answer itself may be of any length, and may have one line to introduce it.
        let other_lines = step.lines().filter(|line| !answer_lines.contains(line));
        assert!(other_lines.count() <= 1, "too long for a screen:\n{step}");
    }
}
