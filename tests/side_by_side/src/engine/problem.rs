//! What a problem tells the engine, and what the engine hands to the problem to be judged.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::case::Example;
use super::format::without_colour;
use super::settings::Settings;
use super::starter::Starter;
use crate::run::message::{HARNESS_PREFIX, without_folders, without_thread_number};
use crate::run::{Call, Program, Run};
use crate::submission::Signs;
use crate::toolchain::c::{Harness, Project};
use crate::toolchain::{self, RustCode};
use crate::verdict::{About, Requirement, Verdict};

/// The character with which our stand-in for `rand` marks each of its calls in the output.
const RAND_MARK: char = '\x1e';

/// The runs that the handout asks a program to get through. Its memory is judged on these.
pub type Evidence = Vec<Arc<Run>>;

/// Makes the examples in an input file or, with no file, those of the whole suite.
type MakeExamples = fn(Option<&[u8]>) -> Result<Vec<Example>>;

/// One exercise, as the checker knows it.
pub struct Problem {
    /// Its name on the command line.
    pub name: &'static str,
    /// What the handout calls the file, without its extension.
    pub handout_name: &'static str,
    /// Our C version, built in so that the checker needs no checkout.
    pub c_source: &'static str,
    /// The files that a student may begin from, one for each language.
    pub starters: &'static [Starter],
    /// The lines of the checklist between `builds` and `memory`, which every problem has.
    pub requirements: &'static [Requirement],
    /// The main requirement. Unless it is judged, the program as a whole cannot pass.
    pub behaviour: Requirement,
    /// The requirements without which the handout gives no marks.
    pub essential: &'static [Requirement],
    /// The code that we build around a submission in C or C++.
    pub harness: Harness,
    /// The arguments that a whole program is started with.
    pub arguments: &'static [&'static str],
    /// What the input means. It follows "type that input:" in a letter.
    pub input_is: &'static str,
    /// Counts the cases that the handout asks for.
    pub cases: fn() -> usize,
    /// Makes the inputs on which our C and our Rust are compared.
    pub examples: MakeExamples,
    /// Runs the subject, and sets the status of each of the `requirements`.
    pub judge: fn(&Subject, &mut Verdict) -> Result<Evidence>,
}

impl Problem {
    /// Whether the handout says how the program must be written, and not only what it must do.
    pub fn asks_about_form(&self) -> bool {
        self.requirements.iter().any(|requirement| requirement.about == About::Form)
    }

    /// The names by which this problem's program is told from the other files of a submission.
    /// The files that we hand out to begin from (the *starters*) are listed too, to be recognised.
    pub fn signs(&self) -> Signs {
        let function = self.harness.function.as_ref();
        // Each starter lists the files of all languages in its `folder`, so the first will do.
        let starter_files = match self.starters.first() {
            Some(starter) => starter.folder,
            None => &[],
        };

        Signs {
            problem_name: self.name,
            handout_name: self.handout_name,
            function: function.map(|function| (function.name, function.parameters())),
            starters: starter_files,
        }
    }
}

/// A program that is being judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub program: &'a Program,
    /// Its C or C++ code, if it was built inside the problem's harness. This is `None` for a
    /// whole program.
    pub project: Option<&'a Project<'a>>,
    /// Its Rust code, if a requirement about how that is written is to be judged.
    pub rust: Option<&'a RustCode>,
}

impl Subject<'_> {
    /// How long one run may take.
    pub fn time_limit(&self) -> Duration {
        self.settings.time_limit()
    }

    /// Runs the program to its end, or to a limit.
    pub fn run(&self, call: &Call) -> Result<Arc<Run>> {
        self.run_until(call, &|_| false)
    }

    /// Like [`Self::run`], but stops the program once it `has_printed_enough`.
    /// Fails if the run shows that this machine lacks something that the program needs.
    pub(super) fn run_until(
        &self,
        call: &Call,
        has_printed_enough: &dyn Fn(&str) -> bool,
    ) -> Result<Arc<Run>> {
        let run = self.program.run_until(call, self.time_limit(), has_printed_enough)?;

        // A crash for lack of something on this machine, such as a Python module, is not the
        // student's fault.
        if let Some(obstacle) = toolchain::needs(&run) {
            return Err(obstacle.into());
        }
        Ok(run)
    }

    /// All that the program prints in a run, as its author would see it in a terminal.
    ///
    /// An ordinary run keeps errors apart from output. If our driver calls the student's function,
    /// it also throws away what that function prints. So the run is made again, with all of these
    /// in one stream.
    pub fn transcript(&self, run: &Run) -> Result<String> {
        let printed = if run.was_stopped && !run.output.is_empty() {
            // A run that had to be stopped is slow to repeat, so we use what it has printed. One
            // with no output is repeated all the same, since the driver may have thrown it away.
            run.output.clone() + &run.errors
        } else {
            // `is_to_show` asks for that one stream.
            let call = Call { is_to_show: true, ..run.call.clone() };
            self.program.run(&call, self.time_limit())?.output.clone()
        };

        // What we have added to the output, or what differs from run to run, is taken out.
        let lines = printed.split_inclusive('\n');
        let own_lines = lines.filter(|line| !line.starts_with(HARNESS_PREFIX));
        let own_text: String = own_lines.map(without_thread_number).collect();
        let plain_text = without_folders(&without_colour(&own_text), &self.program.folders);
        Ok(plain_text.replace(RAND_MARK, ""))
    }
}
