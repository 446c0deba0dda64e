//! Runs a starter's own tests on a file that was begun from it. That never changes a verdict.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::Problem;
use crate::run::Call;
use crate::source::Language;
use crate::source::{Place, Source};
use crate::submission::StarterFile;
use crate::submission::Submission;
use crate::toolchain;
use crate::verdict::ChecklistLine;
use crate::verdict::{Status, Verdict, WrongCall};

/// Enough for the tests to stop an endless call themselves.
const OWN_LIMIT: Duration = Duration::from_secs(4);

/// A file that still has the starter's functions.
pub struct Begun<'a> {
    problem: &'a Problem,
    source: &'a Source,
    starter: Source,
    tests: Source,
    /// The starter's functions that the tests use.
    functions: Vec<String>,
}

impl<'a> Begun<'a> {
    pub fn find(problem: &'a Problem, submission: &'a Submission) -> Option<Self> {
        submission.sources.iter().find_map(|source| {
            let files = problem
                .starters
                .iter()
                .filter(|it| Language::of(it.name) == Language::of(&source.name));
            let (starter, tests) = files
                .map(|StarterFile { name, text }| Source::decode(name, text.as_bytes()))
                .next_tuple()?;
            let called = tests.tokens();
            let names = starter.functions().into_iter().map(|it| it.name);
            let names =
                names.filter(|&it| it != "main" && called.windows(2).contains(&&[it, "("][..]));
            let functions = names.map(str::to_owned).collect_vec();
            let has_all = functions.iter().all(|name| source.function(name).is_some());
            has_all.then_some(Self { problem, source, starter, tests, functions })
        })
    }

    /// While a step is still to do, a model would only describe the starter's own lines.
    pub fn drop_models(&self, verdict: &mut Verdict) {
        let is_as_it_was = |name: &String| {
            let (its, ours) = (self.source.body(name), self.starter.body(name));
            let is_marked = |it: &[&str]| it == ["let", "_", "="] || it == ["(", "void", ")"];
            let is_a_step = self.tests.text.contains(&format!("\", \"{name}"));
            is_a_step && (its == ours || its.unwrap_or_default().windows(3).any(is_marked))
        };
        if !self.functions.iter().any(is_as_it_was) {
            return;
        }
        for ChecklistLine { status, .. } in &mut verdict.checklist {
            let Status::Fail(findings) = status else { continue };
            findings.iter_mut().for_each(|finding| finding.mistake = None);
        }
    }

    pub fn first_wrong_call(&self, time: Duration) -> Result<Option<WrongCall>> {
        let tests = Submission::of_text(&self.tests.name, &self.tests.text)?;
        for StarterFile { name, text } in self.problem.starters {
            tests.save(name, text.as_bytes())?;
        }
        let Some(program) = toolchain::starter_tests(&tests, &self.starter.name, self.source)?
        else {
            return Ok(None);
        };
        let said = program.run(&Call::default(), time + OWN_LIMIT)?;
        let said =
            format!("\n{}", said.output.replace(&self.starter.name, self.source.file_name()));
        let Some((_, last)) = said.split_once("\nWRONG  STEP") else { return Ok(None) };
        let has_ended = !last.contains("\n       yours      no result");
        let head = last.split(['(', '\n']).next().unwrap_or_default();
        let place = head.rsplit([' ', '.', ':']).next().and_then(|name| self.place_of(name));
        Ok(Some(WrongCall { place, lines: format!("WRONG  STEP{last}"), has_ended }))
    }

    /// The line on which a function or a structure begins.
    fn place_of(&self, name: &str) -> Option<Place> {
        let structure = self.source.tokens().into_iter().tuple_windows();
        let structure = structure.filter(|it: &(_, _)| *it == ("struct", name)).map(|it| it.1);
        let function = self.source.function(name).map(|it| it.name);
        self.source.place_of(function.into_iter().chain(structure).next()?)
    }
}
