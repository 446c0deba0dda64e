//! Gets a Python program ready to run, and tells when it cannot run with the Python that is here.

use std::process::Command;

use anyhow::{Result, bail};

use super::tools::{program_started_by, run_build_tool};
use crate::run::{Program, Run};
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Checks the syntax of the file that is its first argument, and runs none of that file.
/// It prints the path of the interpreter, then that file, and then each module that the file
/// imports from the folders that are its other arguments.
const INSPECTING_SCRIPT: &str = "\
import sys, modulefinder
sys.tracebacklimit = 0
file = sys.argv[1]
compile(open(file, 'rb').read(), file, 'exec')
print(sys.executable)
finder = modulefinder.ModuleFinder(sys.argv[2:])
finder.run_script(file)
for module in finder.modules.values():
    print(module.__file__)
";

/// Python needs no building, so this only checks the syntax. The submission gains the modules
/// that the main file imports from beside it.
pub fn build(submission: &mut Submission) -> Result<Program> {
    // A syntax error ends the build here. Otherwise the listing has a path on each line: the
    // interpreter, the main file, and then the modules.
    let listing = inspect_main_file(submission)?;
    let mut lines = listing.lines();

    // `python3` is often a slow script that starts the real interpreter, so runs go straight there.
    let interpreter = lines.next().unwrap_or("python3");
    let modules = lines.skip(1);
    submission.adopt(modules)?;

    let main_file = submission.folder().join(&submission.sources[0].name);
    Ok(program_started_by(submission, vec![interpreter.into(), main_file.into()]))
}

/// Checks the main file's syntax with [`INSPECTING_SCRIPT`], and gives the paths that it prints.
/// If the syntax is that of Python 2, the error says so.
fn inspect_main_file(submission: &Submission) -> Result<String> {
    let mut python = Command::new("python3");
    python.args(["-c", INSPECTING_SCRIPT, &submission.sources[0].name]);
    // A file that was given alone may import modules from the folder in which it lies.
    if let Some(student_folder) = submission.original_folder() {
        python.arg(student_folder);
    }

    match run_build_tool(submission, &mut python) {
        Ok(ended) => Ok(ended.output),
        // This is what Python 3 says of `print 'hello'`.
        Err(error) if error.to_string().contains("Missing parentheses in call to") => {
            bail!(python_2_obstacle())
        }
        Err(error) => Err(error),
    }
}

/// What a crashed run shows to be missing from this machine: a Python module, or Python 2.
/// Such a crash is not the student's fault.
pub fn needs(run: &Run) -> Option<Obstacle> {
    const ONLY_IN_PYTHON_2: [&str; 2] = ["raw_input", "xrange"];

    let has_crashed = run.trouble.is_some();
    if !has_crashed {
        return None;
    }
    // Python names the exception on the last line.
    let exception = run.errors.lines().last()?;

    if let Some(module) = exception.strip_prefix("ModuleNotFoundError: No module named ") {
        let reason = format!(
            "it needs the Python module {module}, which Python could not find; install it, or \
             hand it in too"
        );
        return Some(Obstacle::Unreadable(reason));
    }
    for function in ONLY_IN_PYTHON_2 {
        if exception.starts_with(&format!("NameError: name '{function}'")) {
            return Some(python_2_obstacle());
        }
    }
    None
}

fn python_2_obstacle() -> Obstacle {
    let reason = "it looks like Python 2, but the checker runs Python 3; rewrite it";
    Obstacle::with_hint(reason, "to judge it as it is, try --run 'python2 FILE'")
}
