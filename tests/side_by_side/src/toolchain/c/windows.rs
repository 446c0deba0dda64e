//! Stands in for the few things from Windows that homework uses, so that it builds here too.

use std::fs;

use anyhow::Result;
use itertools::Itertools;

use crate::source::Source;
use crate::submission::Submission;

/// The C that defines our versions of the functions.
pub const FUNCTIONS: &str = include_str!("../windows.c");
/// The one header of ours that is saved under each of the [`HEADER_NAMES`].
const HEADER: &str = include_str!("../windows.h");

const HEADER_NAMES: [&str; 3] = ["conio.h", "windows.h", "Windows.h"];
/// The functions that a program may call on Windows even without one of those headers.
const FUNCTION_NAMES: [&str; 7] =
    ["getch", "_getch", "Sleep", "scanf_s", "printf_s", "sprintf_s", "strcpy_s"];

/// Saves our stand-ins for the headers in the folder `include`.
pub fn write_headers(submission: &Submission) -> Result<()> {
    let folder = submission.build_path("include");
    fs::create_dir(&folder)?;
    for name in HEADER_NAMES {
        fs::write(folder.join(name), HEADER)?;
    }
    Ok(())
}

/// The names of the headers and functions from Windows that the sources use. A function that the
/// student defines does not count.
pub fn names_used_in(sources: &[Source]) -> Vec<&'static str> {
    let mut names = Vec::new();

    for header in HEADER_NAMES {
        if sources.iter().any(|source| includes(source, header)) {
            names.push(header);
        }
    }

    let tokens = sources.iter().flat_map(Source::tokens).collect_vec();
    for function in FUNCTION_NAMES {
        let is_called = tokens.windows(2).any(|pair| pair == [function, "("]);
        if is_called && !is_defined_by_student(function, sources, &tokens) {
            names.push(function);
        }
    }
    names
}

fn includes(source: &Source, header: &str) -> bool {
    source.text.lines().any(|line| line.trim_start().starts_with('#') && line.contains(header))
}

/// Whether the sources, which have these `tokens`, define a function or a macro of this name.
fn is_defined_by_student(name: &str, sources: &[Source], tokens: &[&str]) -> bool {
    let is_a_function = sources.iter().any(|source| source.function(name).is_some());
    let is_a_macro = tokens.windows(2).any(|pair| pair == ["define", name]);
    is_a_function || is_a_macro
}
