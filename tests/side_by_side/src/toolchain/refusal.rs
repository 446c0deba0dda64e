//! Tells a refusal from other errors. A refusal is a compiler's answer that the code does not
//! compile. Other flags may help against that, but not against a missing tool or a full disk.

use anyhow::{Error, Result, bail};

use crate::verdict::Obstacle;

/// Whether the error says that the code does not compile.
pub fn is_refusal(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Obstacle::DoesNotCompile(_)))
}

/// Turns a refusal into `None`, for a build that the caller can do without. Other errors stay.
pub fn unless_refused<Built>(result: Result<Built>) -> Result<Option<Built>> {
    match result {
        Ok(built) => Ok(Some(built)),
        Err(error) if is_refusal(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Calls `build` on each of the `attempts` in turn, until one is not refused.
///
/// If all are refused, the error is that of the first, which is the most usual way to build.
pub fn first_that_compiles<Attempt, Built>(
    attempts: impl IntoIterator<Item = Attempt>,
    build: impl Fn(Attempt) -> Result<Built>,
) -> Result<Built> {
    let mut refusals = Vec::new();
    for attempt in attempts {
        match build(attempt) {
            Ok(built) => return Ok(built),
            Err(error) if is_refusal(&error) => refusals.push(error),
            Err(error) => return Err(error),
        }
    }

    match refusals.into_iter().next() {
        Some(first_refusal) => Err(first_refusal),
        None => bail!("there was nothing to build"),
    }
}
