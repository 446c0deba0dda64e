//! The faults that were found in a program, with the evidence that a report shows for them.

use super::notes::Audience;
use crate::run::Trouble;
use crate::source::Place;

/// One fault, with the evidence for it. Only the headline is always there.
#[derive(Clone, Default)]
pub struct Finding {
    /// A sentence that says what is wrong.
    pub headline: String,
    /// What only the person who runs the checker is told after the reason why something is not
    /// judged, such as the option that would help.
    pub hint: Option<String>,
    /// The usual mistake that gives exactly this program's outputs, in words that end the sentence
    /// "It behaves like a program that ...".
    pub mistake: Option<String>,
    /// A sentence about something else that is wrong, and that the mistake does not explain.
    pub also: Option<String>,
    /// Lines that are shown as they are, such as the program's own error message.
    pub quote: String,
    /// The student's line at which it happened.
    pub place: Option<Place>,
    /// The move of a game that should have happened. It is shown before the other evidence.
    pub right_move: String,
    /// The input that shows the fault, as `--input` takes it.
    pub input: Option<String>,
    pub comparison: Option<Comparison>,
    /// What the program printed, where there is no right output to compare that with.
    pub printed: String,
    /// Anything else that is worth saying about the run.
    pub remark: String,
    /// What should have happened, step by step.
    pub steps: String,
}

impl Finding {
    pub fn new(headline: impl Into<String>) -> Self {
        Self { headline: headline.into(), ..Self::default() }
    }

    pub fn headline_for(&self, audience: Audience) -> String {
        match (&self.hint, audience) {
            (Some(hint), Audience::RunsTheChecker) => format!("{}; {hint}", self.headline),
            _ => self.headline.clone(),
        }
    }

    /// The finding's sentences as one paragraph, without the evidence.
    pub fn summary(&self) -> String {
        let mut sentences = vec![self.headline.clone()];
        if let Some(mistake) = &self.mistake {
            sentences.push(format!("It behaves like a program that {mistake}."));
        }
        if let Some(other_fault) = &self.also {
            sentences.push(other_fault.clone());
        }
        sentences.join(" ")
    }

    pub fn with_mistake(self, mistake: Option<impl Into<String>>) -> Self {
        Self { mistake: mistake.map(Into::into), ..self }
    }
}

impl From<&Trouble> for Finding {
    fn from(trouble: &Trouble) -> Self {
        Self {
            headline: trouble.words.clone(),
            quote: trouble.message.clone(),
            place: trouble.place.clone(),
            ..Self::default()
        }
    }
}

/// How the input of a finding has reached the program, and so how its author can give it again.
#[derive(Clone, Copy, Default)]
pub enum InputRoute {
    #[default]
    NotRun,
    /// It was typed into the program, which was started with these arguments.
    Typed { arguments: &'static [&'static str] },
    /// It was passed to the function of this name.
    Passed { function: &'static str },
    /// The calls of `rand` gave it as rolls of the die, over and over.
    Rolled,
    /// The same, but among them were rolls that this program makes and does not move by.
    RolledWithExtraCalls,
}

/// The right output for one input, beside the program's output.
#[derive(Clone)]
pub struct Comparison {
    pub expected: String,
    pub actual: String,
    /// Whether the two should be the very same text. Only then is their first difference marked.
    pub is_literal: bool,
    /// Anything else that is worth saying about the run.
    pub remark: Option<String>,
}

/// One input that `--input` gave, and both outputs for it.
#[derive(Clone)]
pub struct ComparedInput {
    pub input: String,
    pub comparison: Comparison,
}

/// The first call of a student's function that goes wrong in a starter's own tests.
#[derive(Clone)]
pub struct WrongCall {
    /// The lines that those tests print about it.
    pub lines: String,
    /// Whether the call gave a result. If not, it crashed, called `exit()` or never ended.
    pub has_ended: bool,
    /// The line on which the function begins.
    pub place: Option<Place>,
}

/// A compiler's warning about one of the student's lines.
#[derive(Clone)]
pub struct Warning {
    pub place: Place,
    pub message: String,
}
