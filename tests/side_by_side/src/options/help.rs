//! What `--help` and `--version` print.

use itertools::Itertools;

use crate::problems::{self, hw08};

const HELP: &str = "\
Checks a student's program against each requirement of the handout.

Usage: side_by_side PROBLEM SUBMISSION...  one student, or several
       side_by_side PROBLEM --class DOWNLOAD --out FOLDER
       side_by_side PROBLEM --run COMMAND  a program in any other language
       side_by_side [PROBLEM]              do our C and our Rust print the same?
       side_by_side PROBLEM --input FILE   our C beside our Rust, on that input
       side_by_side [PROBLEM] --bench      time our C against our Rust

A SUBMISSION is one student's file (C, C++, Rust, Python, Java), folder or zip.
A PROBLEM is one of: {problems}.
hw08 is both hundred_game and find_operations.

Options:
  --input FILE       run just this input (`-` to type it); show both outputs
  --all              on a terminal: show every failure, not only the first
  --watch            check again each time that the submission is saved
  --exact            be strict: also fail a different output format, and cases
                     that the handout leaves open
  --class DOWNLOAD   mark a course's zip or folder of many students
  --out FOLDER       write marks.csv, feedback, and files for Moodle or Canvas
  --out-of GRADE     scale the grades in those files to a top grade, like 100
  --csv              write a row for each submission, for a spreadsheet
  --gradescope       write Gradescope's results.json for one submission
  --first-call CALL  find_operations: the values of cursor, current and arr_len
                     in the first call, as in 1,first,n
  --stdin TEXT       hundred_game: what to type at its menu; \\n ends a line
  --timeout SECONDS  the time limit for one run (default: 2)
  --quick            with --bench: only try it out, on a few small inputs
  -h, --help         print this help
  -V, --version      print the version

Exit status: 0 all pass or agree, 1 some do not, 2 the check could not be run.
The programs run with your rights, so check strangers' code in a container.

Example:
  side_by_side dice_map mine.c
";

pub fn help() -> String {
    HELP.replace("{problems}", &problem_names())
}

pub fn version() -> String {
    format!("side_by_side {}\n", env!("CARGO_PKG_VERSION"))
}

/// Lists every word that may be given as the PROBLEM, with commas between them.
pub fn problem_names() -> String {
    let names = problems::ALL.iter().map(|problem| problem.name).join(", ");
    format!("{names}, {}", hw08::NAME)
}
