//! What a problem must tell about its cases, so that it can be judged by input and output.
//!
//! The words case, values, topic, twin and model are explained in `engine/mod.rs`.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::settings::Settings;
use crate::verdict::Requirement;

/// A group of cases that test the same rule.
///
/// A case may use the rules of its own topic and of the topics that it needs, and no others.
/// That is how a wrong answer can be put down to one rule.
#[derive(PartialEq)]
pub struct Topic {
    /// The line of the checklist that it counts for. Several topics may share one.
    pub requirement: Requirement,
    /// The topics that it builds on. When one of them fails, a wrong answer here proves nothing.
    pub needs: &'static [&'static Topic],
    /// Only for a topic that the handout does not ask for: the note that a failure gives.
    pub optional_note: Option<&'static str>,
}

impl Topic {
    /// A topic that the handout asks for.
    pub const fn new(requirement: Requirement, needs: &'static [&'static Topic]) -> Self {
        Self { requirement, needs, optional_note: None }
    }

    pub(super) fn is_in_handout(&self) -> bool {
        self.optional_note.is_none()
    }

    /// Whether a failure here fails the requirement. Under `--exact`, that holds for any topic.
    pub(super) fn is_required(&self, settings: &Settings) -> bool {
        settings.exact || self.is_in_handout()
    }
}

/// Our imitation of a program with one known mistake.
pub struct Model<C> {
    /// The mistake in words. They end the sentence "It behaves like a program that".
    pub mistake: &'static str,
    pub could_give: Box<CouldGive<C>>,
}

/// Says whether a program with the model's mistake could give these values for this case.
pub type CouldGive<C> = dyn Fn(&C, &str) -> bool;

/// What to tell a student about a wrong answer, with no guess at its cause.
pub struct Description {
    /// What is wrong, in a sentence.
    pub headline: String,
    /// What should have happened.
    pub steps: String,
}

/// One input to a problem. Only the first six methods must be written.
pub trait Case: Clone + PartialEq + Send + Sync {
    /// The cases that every program gets. Those of a topic must stand together, and after those
    /// of the topics that it needs.
    fn suite() -> Vec<Self>;

    /// The cases in an input file, read as our Rust program reads it.
    fn parse(input: &[u8]) -> Result<Vec<Self>>;

    fn topic(&self) -> &'static Topic;

    /// The text to give the program, in its plainest form.
    fn input(&self) -> String;

    /// The right values, in the exact format.
    fn expected(&self) -> String;

    /// Picks the values out of a program's `output`, and writes them in the exact format.
    fn values(&self, output: &str) -> String;

    /// Thousands of further cases for a function that our driver calls, smallest first. The driver
    /// must print one line for each, and go on with `begin_next_case` of `runtime.c`.
    fn wide_cases(_topic: &Topic) -> Vec<Self> {
        Vec::new()
    }

    /// All values in `output`, for a case whose [`Self::values`] looks only at the first few.
    /// A model must give all of these before its mistake is named.
    fn all_values(&self, output: &str) -> String {
        self.values(output)
    }

    /// Whether an output with the wrong values may still be meant to give the right answer.
    ///
    /// In `Ends on 7 after 5 dice`, we cannot know which number is the answer. Such a trial
    /// neither passes nor fails.
    fn may_hold_answer(&self, _output: &str) -> bool {
        false
    }

    /// Whether these values are right. A case with several right answers must say so here.
    fn accepts(&self, values: &str) -> bool {
        values == self.expected()
    }

    /// What an output with right values would be, if it were in the exact format.
    fn in_exact_format(&self, _output: &str, values: &str) -> String {
        values.to_owned()
    }

    /// The environment variables that tell the problem's driver more than the input does.
    fn environment(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The same case without the difficulty of its topic, so that both have the same answer.
    ///
    /// A program that gives both the same values has mastered the topic, even if those values
    /// are wrong for another reason.
    fn twin(&self) -> Option<Self> {
        None
    }

    /// How hard the case is to follow by hand. A report shows the smallest case that fails.
    /// The first number counts most, and the others break a tie.
    fn size(&self) -> [usize; 3] {
        [self.input().len(), 0, 0]
    }

    /// Simpler cases that may fail too, now that this one has given the wrong `values`.
    ///
    /// They are tried in order, so the biggest simplification should come first. Any that are
    /// not smaller by [`Self::size`] are left out.
    fn simpler(&self, _values: &str) -> Vec<Self> {
        Vec::new()
    }

    /// What is wrong with `values`, with no guess at why, and what should have happened.
    fn describe(&self, _values: &str) -> Description {
        Description { headline: "Its answer is wrong.".to_owned(), steps: String::new() }
    }

    /// The known mistakes that fail a topic. If several fit a program, the first is named.
    fn models(_topic: &Topic) -> Vec<Model<Self>> {
        Vec::new()
    }
}

/// The number of cases that the handout asks for.
pub fn count<C: Case>() -> usize {
    C::suite().iter().filter(|case| case.topic().is_in_handout()).count()
}

/// Like [`count`], and also makes the wide cases, since counting is done while a compiler works.
pub fn count_and_prepare<C: Case>(wide_cases: &LazyLock<WideCases<C>>) -> usize {
    LazyLock::force(wide_cases);
    count::<C>()
}

/// A problem's wide cases, each with its topic, which can be slow to work out.
pub struct WideCases<C> {
    /// The smallest come first, so that the first one that fails is easy to follow.
    pub cases: Vec<C>,
    topics: Vec<&'static Topic>,
}

impl<C: Case> WideCases<C> {
    pub fn new(mut cases: Vec<C>) -> Self {
        cases.sort_by_cached_key(C::size);
        let topics = cases.iter().map(C::topic).collect();
        Self { cases, topics }
    }

    pub fn of(&self, topic: &Topic) -> Vec<C> {
        let indexes = self.topics.iter().positions(|own_topic| *own_topic == topic);
        indexes.map(|index| self.cases[index].clone()).collect()
    }
}

/// An input, and what our Rust program prints for it.
pub struct Example {
    pub input: String,
    pub rust_output: String,
}

impl Example {
    pub fn of(case: &impl Case) -> Self {
        Self { input: case.input(), rust_output: case.expected() }
    }
}

/// The cases in an input file or, with no file, the whole suite.
pub fn given_or_suite<C: Case>(input: Option<&[u8]>) -> Result<Vec<C>> {
    match input {
        Some(input) => C::parse(input).context("the input is not valid"),
        None => Ok(C::suite()),
    }
}

/// The cases of [`given_or_suite`], each with what our Rust program prints for it.
pub fn examples<C: Case>(input: Option<&[u8]>) -> Result<Vec<Example>> {
    let cases = given_or_suite::<C>(input)?;
    Ok(cases.iter().map(Example::of).collect())
}
