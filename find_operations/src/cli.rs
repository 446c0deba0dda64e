//! The command line: options, `--explain` and the choice of search. None of this is homework.

mod options;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, List, Program, Reader};
use find_operations::input::{self, Puzzle};
use find_operations::{answer_line, explain, solve};

use options::Options;
use progress::solve_fast;

const PROGRAM: Program = Program {
    name: "find_operations",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
};

/// Up to this many numbers, the fast search gains next to nothing.
const SHORT_LIST: usize = 7;
/// Up to this many, any search is over before someone could press Ctrl-C.
const QUICK_LIST: usize = 12;

/// Where the puzzles come from, how they are to be answered, and where the answers go.
pub struct Cli<'a> {
    options: Options,
    input: Reader<'a>,
    pub console: &'a Console,
    has_read_a_puzzle: bool,
    output_is_a_terminal: bool,
}

/// Reads the options and calls `run`. Prints any error.
pub fn start(run: fn(&mut Cli) -> Result<()>) -> ExitCode {
    PROGRAM.run(options::parse, |options, console| {
        if let Some(note) = &options.note {
            console.note(note);
        }
        let mut cli = Cli {
            options,
            input: console.input("type a line of numbers, then the target; Ctrl-D ends"),
            console,
            has_read_a_puzzle: false,
            output_is_a_terminal: io::stdout().is_terminal(),
        };
        run(&mut cli)
    })
}

impl Cli<'_> {
    /// The next puzzle, from the arguments or else from standard input. `None` after the last.
    pub fn read_puzzle(&mut self) -> Result<Option<Puzzle>> {
        // There must be a first puzzle, so empty input goes on to give an error.
        if self.has_read_a_puzzle && self.no_puzzle_is_left()? {
            return Ok(None);
        }
        self.has_read_a_puzzle = true;

        let puzzle = match &self.options.puzzle {
            Some(puzzle) => puzzle.clone(),
            None => input::read_puzzle(&mut self.input)?,
        };
        if puzzle.numbers.len() > QUICK_LIST {
            // The search may take a while, and Ctrl-C should not lose the earlier answers.
            self.console.flush()?;
        }
        Ok(Some(puzzle))
    }

    fn no_puzzle_is_left(&mut self) -> Result<bool> {
        if self.options.puzzle.is_some() {
            return Ok(true); // the arguments hold only one
        }
        List::none_left(&mut self.input)
    }

    /// Whether this puzzle takes more than the handout's function.
    pub fn needs_extras(&self, puzzle: &Puzzle) -> bool {
        let needs_fast_search = puzzle.numbers.len() > SHORT_LIST && !self.options.plain;
        needs_fast_search || self.options.explain_style.is_some()
    }

    /// Searches in the way that the options ask for, and prints or explains the answer.
    pub fn answer_with_extras(&mut self, puzzle: &Puzzle) -> Result<()> {
        let numbers = &puzzle.numbers;
        let solution = if self.options.plain {
            solve(numbers, puzzle.target)
        } else {
            solve_fast(numbers, puzzle.target)?
        };

        if let Some(style) = self.options.explain_style {
            explain(numbers, puzzle.target, solution.as_deref(), style, &mut self.console)?;
            return Ok(());
        }
        let operations = answer_line(numbers, solution.as_deref());
        writeln!(self.console, "{operations}")?;
        self.note_if_unsolved(puzzle, &operations);
        Ok(())
    }

    /// The spaces that mean "no solution" cannot be seen, so someone at a terminal is told in words.
    pub fn note_if_unsolved(&self, puzzle: &Puzzle, operations: &str) {
        if self.output_is_a_terminal && operations.trim().is_empty() {
            let is_solved_without_operators = puzzle.numbers == [puzzle.target];
            if !is_solved_without_operators {
                self.console.note("no solution");
            }
        }
    }
}
