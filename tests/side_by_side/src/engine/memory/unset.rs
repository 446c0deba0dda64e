//! Finds a run whose result depends on a variable that was never given a value.
//!
//! The same code is built twice. Such a variable holds zeros in the *plain* build, and other bits
//! in the *pattern* build.

use std::sync::Arc;

use anyhow::Result;

use super::have_same_result;
use crate::engine::Subject;
use crate::run::Run;

/// The first of `plain_runs` for which the pattern build gives another result. Any two builds can
/// be compared in this way.
///
/// For example, `int sum; sum += 3;` gives 3 in the plain build, and some large number in the
/// pattern build. But a program that prints the time of day also differs from run to run. So a
/// difference counts only if each build gives its own result a second time.
pub fn find_changed_run<'a>(
    plain: &Subject,
    pattern: &Subject,
    plain_runs: &'a [Arc<Run>],
) -> Result<Option<&'a Run>> {
    for plain_run in plain_runs {
        let pattern_run = pattern.run(&plain_run.call)?;
        if have_same_result(plain_run, &pattern_run) {
            continue;
        }

        if is_repeatable(plain, plain_run)? && is_repeatable(pattern, &pattern_run)? {
            return Ok(Some(plain_run));
        }
        // The program changes its results by itself, so no later run could prove anything.
        return Ok(None);
    }
    Ok(None)
}

/// Whether a build gives the result of `run` once more. A run that we had to stop is taken on
/// trust, since it is slow and would not be stopped at the same point again.
fn is_repeatable(build: &Subject, run: &Run) -> Result<bool> {
    if run.was_stopped {
        return Ok(true);
    }
    let second_run = build.run(&run.call)?;
    Ok(have_same_result(run, &second_run))
}
