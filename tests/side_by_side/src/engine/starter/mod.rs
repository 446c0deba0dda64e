//! Helps a student who began from a starter, by running the starter's own tests on their file.
//!
//! A *starter* is a file that we hand out, in which some functions are still to be written.
//! Those functions are its *steps*. The tests call them one at a time, so they can say which
//! call goes wrong first. That is shown in the report, and never changes a requirement's status.

mod output;

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::run::Call;
use crate::source::{Language, Place, Source};
use crate::submission::{StarterFile, Submission};
use crate::toolchain;
use crate::verdict::WrongCall;

/// The tests stop an endless call themselves, after three seconds. They get this much time on
/// top of the usual limit, so that they can do so and report it.
const TIME_TO_STOP_A_CALL: Duration = Duration::from_secs(4);

/// How an unfinished step keeps the compiler quiet about a parameter that it does not use yet:
/// `(void)board;` in C, and `let _ = board;` in Rust.
const PLACEHOLDERS: [[&str; 3]; 2] = [["(", "void", ")"], ["let", "_", "="]];

/// What a problem hands out for one language.
pub struct Starter {
    /// The file that the student fills in.
    pub file: StarterFile,
    /// The main file of its tests.
    pub tests: StarterFile,
    /// All the code in the problem's `starter/`, in every language. Where an earlier release had
    /// other code in a file, that version comes first.
    pub folder: &'static [StarterFile],
    pub functions: TestedFunctions,
}

/// The functions of a starter that its tests call. A file that lacks one cannot be tested.
pub struct TestedFunctions {
    /// Those that the student has to write.
    pub steps: &'static [&'static str],
    /// Those that come ready-made.
    pub helpers: &'static [&'static str],
}

impl Starter {
    /// Whether `source` is in this starter's language, and has all functions that the tests call.
    fn can_test(&self, source: &Source) -> bool {
        if Language::of(&source.name) != Language::of(self.file.name) {
            return false;
        }
        let mut names = self.functions.steps.iter().chain(self.functions.helpers);
        names.all(|name| source.function(name).is_some())
    }
}

/// A student's file that was begun from a starter.
pub struct BegunFile<'a> {
    source: &'a Source,
    starter: &'a Starter,
}

impl<'a> BegunFile<'a> {
    /// The first of `sources` that the tests of one of the `starters` can be run on.
    pub fn find(starters: &'a [Starter], sources: &'a [Source]) -> Option<Self> {
        for source in sources {
            if let Some(starter) = starters.iter().find(|starter| starter.can_test(source)) {
                return Some(Self { source, starter });
            }
        }
        None
    }

    /// Whether the body of some step is still as we handed it out, or still has a placeholder.
    pub fn has_unfinished_step(&self) -> bool {
        let original = Source::decode(self.starter.file.name, self.starter.file.text.as_bytes());

        self.starter.functions.steps.iter().any(|step| {
            let body = self.source.body(step);
            body == original.body(step) || body.is_some_and(|tokens| has_placeholder(&tokens))
        })
    }

    /// Runs the starter's tests on the file. Gives `None` if they find no wrong call, or if they
    /// do not compile with it.
    pub fn first_wrong_call(&self, time_limit: Duration) -> Result<Option<WrongCall>> {
        let Some(printed) = self.run_tests(time_limit)? else { return Ok(None) };
        let Some(failure) = output::read_failure(&printed) else { return Ok(None) };

        Ok(Some(WrongCall {
            place: self.find_definition(&failure.tested_name),
            lines: failure.text,
            has_ended: failure.has_result,
        }))
    }

    /// Builds the starter's tests around the student's file, runs them, and gives what they print.
    /// Gives `None` if the two do not compile together.
    fn run_tests(&self, time_limit: Duration) -> Result<Option<String>> {
        let Starter { file, tests, folder, .. } = self.starter;
        // The starter's files are written to a scratch folder, with the tests as its main file.
        let copy_of_folder = Submission::of_text(tests.name, tests.text)?;
        for StarterFile { name, text } in *folder {
            copy_of_folder.save(name, text.as_bytes())?;
        }

        let built = toolchain::starter_tests(&copy_of_folder, file.name, self.source)?;
        let Some(program) = built else { return Ok(None) };
        // The tests stop an endless call themselves, and need the extra time to report it.
        let run = program.run(&Call::default(), time_limit + TIME_TO_STOP_A_CALL)?;

        // The tests know the file by the starter's name, but the student may have renamed it.
        Ok(Some(run.output.replace(file.name, self.source.file_name())))
    }

    /// The line of the student's file on which the function of this name begins. If there is no
    /// such function, the first line that says `struct NAME`, which is usually its definition.
    fn find_definition(&self, name: &str) -> Option<Place> {
        if let Some(function) = self.source.function(name) {
            return self.source.place_of(function.name);
        }

        for (keyword, next_token) in self.source.tokens().into_iter().tuple_windows() {
            if keyword == "struct" && next_token == name {
                return self.source.place_of(next_token);
            }
        }
        None
    }
}

fn has_placeholder(tokens: &[&str]) -> bool {
    tokens
        .iter()
        .tuple_windows()
        .any(|(&first, &second, &third)| PLACEHOLDERS.contains(&[first, second, third]))
}
