//! Finds out whether a program's results depend on a `return` that it lacks.
//!
//! A compiler's warning does not prove that. It also warns of `if (a < b) … else if (a >= b) …`,
//! where one branch is always taken, and of a result that nothing uses. So the function is built
//! with a `return 0` added, and with a `return 1`. If no result changes, the lack does no harm.

use std::sync::Arc;

use anyhow::Result;

use super::unset::find_changed_run;
use crate::engine::Subject;
use crate::run::Run;
use crate::toolchain::c::Project;

/// Whether any of the `plain_runs` depends on what `function` gives when it ends without a value.
/// `plain` is the student's program as it was first built, with no `return` added.
pub fn changes_a_result(
    plain: &Subject,
    project: &Project,
    plain_runs: &[Arc<Run>],
    function: &str,
) -> Result<bool> {
    // This does not compile if the function gives a structure, and then nothing can be proved.
    let Some(with_zero) = project.build_with_return(function, 0)? else { return Ok(false) };
    let with_zero = Subject { program: &with_zero, ..*plain };
    if find_changed_run(plain, &with_zero, plain_runs)?.is_some() {
        return Ok(true);
    }

    // No change may only mean that the function happened to give 0 anyway. So 1 is tried too.
    let Some(with_one) = project.build_with_return(function, 1)? else { return Ok(false) };
    let with_one = Subject { program: &with_one, ..*plain };
    let mut runs_with_zero = Vec::new();
    for run in plain_runs {
        runs_with_zero.push(with_zero.run(&run.call)?);
    }
    Ok(find_changed_run(&with_zero, &with_one, &runs_with_zero)?.is_some())
}
