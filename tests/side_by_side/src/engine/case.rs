//! What a problem must tell about its inputs, to be judged by input and output.

use anyhow::{Context, Result};

use crate::verdict::Requirement;

/// A kind of case. A case touches its own topic and those that it needs, and no other.
#[derive(PartialEq)]
pub struct Topic {
    pub requirement: Requirement,
    /// When one of these fails, a wrong answer here proves nothing more.
    pub needs: &'static [&'static Topic],
    /// For a topic that the handout does not ask for, the note that stands for a failure.
    pub optional_note: Option<&'static str>,
}

impl Topic {
    pub const fn new(requirement: Requirement, needs: &'static [&'static Topic]) -> Self {
        Self { requirement, needs, optional_note: None }
    }
}

/// A program with one known mistake.
pub struct Model<C> {
    /// Ends the sentence "It behaves like a program that".
    pub mistake: &'static str,
    pub gives: Box<Gives<C>>,
}

/// Whether a model gives these values on this case.
pub type Gives<C> = dyn Fn(&C, &str) -> bool;

/// What to tell about a wrong answer, with no guess at its cause.
pub struct Description {
    pub headline: String,
    /// What should have happened.
    pub steps: String,
}

/// One input to a problem.
pub trait Case: Clone + PartialEq + Send + Sync {
    /// The cases that every program gets, a topic after the topics that it needs.
    fn suite() -> Vec<Self>;
    /// The cases in an input file, read as the Rust program reads it.
    fn parse(input: &[u8]) -> Result<Vec<Self>>;
    fn topic(&self) -> &'static Topic;
    /// The input in its plainest form.
    fn input(&self) -> String;
    /// The right values, in the exact format.
    fn expected(&self) -> String;
    /// The values in `output`, in the exact format.
    fn values(&self, output: &str) -> String;

    /// All of them, where [`Self::values`] looks only at a part. A model must give these.
    fn all_values(&self, output: &str) -> String {
        self.values(output)
    }

    /// Whether an output whose values are wrong may yet be meant to say the right thing.
    fn may_hold_answer(&self, _output: &str) -> bool {
        false
    }

    fn accepts(&self, values: &str) -> bool {
        values == self.expected()
    }

    /// The exact form of an output whose values are right.
    fn exact(&self, _output: &str, values: &str) -> String {
        values.to_owned()
    }

    /// What the problem's driver is told beside the input.
    fn environment(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The same case without this topic's difficulty. A program that gives both the same values
    /// has mastered the topic, even if the values are wrong for another reason.
    fn twin(&self) -> Option<Self> {
        None
    }

    /// Compared from the left.
    fn size(&self) -> [usize; 3] {
        [self.input().len(), 0, 0]
    }

    /// Cases that may fail too, boldest first. Those that are not smaller are passed over.
    fn simpler(&self, _values: &str) -> Vec<Self> {
        Vec::new()
    }

    /// What is wrong with `values`, with no guess at why, and the steps that should happen.
    fn describe(&self, _values: &str) -> Description {
        Description { headline: "Its answer is wrong.".to_owned(), steps: String::new() }
    }

    fn models(_topic: &Topic) -> Vec<Model<Self>> {
        Vec::new()
    }
}

/// The number of cases that the handout asks for.
pub fn count<C: Case>() -> usize {
    C::suite().iter().filter(|case| case.topic().optional_note.is_none()).count()
}

/// An input, and what our Rust prints for it.
pub struct Example {
    pub input: String,
    pub rust_output: String,
}

impl Example {
    pub fn of(case: &impl Case) -> Self {
        Self { input: case.input(), rust_output: case.expected() }
    }
}

/// The cases in an input file or, with none, the whole suite.
pub fn given_or_suite<C: Case>(input: Option<&[u8]>) -> Result<Vec<C>> {
    match input {
        Some(input) => C::parse(input).context("the input is not valid"),
        None => Ok(C::suite()),
    }
}

/// The same cases, each with our Rust's output.
pub fn examples<C: Case>(input: Option<&[u8]>) -> Result<Vec<Example>> {
    Ok(given_or_suite::<C>(input)?.iter().map(Example::of).collect())
}
