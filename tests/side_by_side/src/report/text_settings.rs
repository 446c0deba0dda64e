//! What a text report needs to know about its reader.

use common::Style;

use crate::terminal::Size;

pub struct TextSettings<'a> {
    /// The command by which the reader starts the checker.
    pub name_of_checker: String,
    /// The arguments that named the work, such as `mine.c`. This is `None` if they would be of no
    /// use to the reader, as when a student reads feedback that was made on the teacher's machine.
    pub arguments_that_name_work: Option<Vec<String>>,
    pub judging_options: &'a [JudgingOption],
    pub style: Style,
    pub length: Length,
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
