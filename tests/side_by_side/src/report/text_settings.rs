//! What a text report needs to know about its reader.

use common::Style;

use crate::terminal::Size;
use crate::verdict::Audience;

pub struct TextSettings<'a> {
    /// How the reader has started the checker. The reader of a letter has not.
    pub command_line: Option<CommandLine<'a>>,
    pub style: Style,
    pub length: Length,
}

impl TextSettings<'_> {
    pub fn audience(&self) -> Audience {
        match self.command_line {
            Some(_) => Audience::RunsTheChecker,
            None => Audience::GetsALetter,
        }
    }
}

/// What a command to repeat a failure takes over from the one that has started the checker.
pub struct CommandLine<'a> {
    pub name_of_checker: String,
    /// The arguments that named the work, such as `mine.c`. This is `None` if the work was put
    /// together from several of them.
    pub arguments_that_name_work: Option<Vec<String>>,
    pub judging_options: &'a [JudgingOption],
}

/// How much a report shows.
#[derive(Clone, Copy)]
pub enum Length {
    /// Every failure.
    Full,
    /// Only the first failure.
    Brief,
    /// Only the first failure, and no more than fits on a terminal of this size.
    BriefWithin(Size),
}

/// An option that changes how a program is judged, so that a command to repeat a failure needs it.
pub struct JudgingOption {
    pub flag: &'static str,
    pub value: Option<String>,
    /// The name of the one problem that it is for. `None` means that it is for all of them.
    pub only_for_problem: Option<&'static str>,
}
