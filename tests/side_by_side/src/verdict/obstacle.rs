//! The reasons why a submission cannot be run at all.

use std::fmt::{self, Display};

/// Why a submission cannot be run, with the text that the report shows about it.
///
/// It is handed up as an error. Any other error ends the checker, but an obstacle becomes the
/// verdict on this one submission, and the rest of a class is still judged.
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// The submission holds nothing that could be the program.
    Missing(String),
    /// It cannot be opened, or needs something that is not on this machine.
    Unreadable(String),
    /// Like `Unreadable`, with a hint that is only for the person who runs the checker.
    UnreadableWithHint { reason: String, hint: String },
    /// This machine cannot build or run any program in its language. The text is a hint.
    NoTool(String),
    /// The compiler refuses it. The text is the compiler's errors.
    DoesNotCompile(String),
    /// It compiles, but lacks the handout's function. The text is that function's prototype.
    NoFunction(String),
    /// It lacks the handout's function, but has another that may have been meant as that.
    Misnamed(String),
}

impl Obstacle {
    pub fn with_hint(reason: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::UnreadableWithHint { reason: reason.into(), hint: hint.into() }
    }
}

impl Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing(text)
            | Self::Unreadable(text)
            | Self::NoTool(text)
            | Self::DoesNotCompile(text)
            | Self::NoFunction(text)
            | Self::Misnamed(text) => formatter.write_str(text),
            Self::UnreadableWithHint { reason, hint } => write!(formatter, "{reason}; {hint}"),
        }
    }
}

impl std::error::Error for Obstacle {}
