//! Finds the line of the student's code at which a program crashed.

use std::process::Command;

use super::message::PYTHON_TRACEBACK;
use super::{Launch, Program, process};
use crate::source::Place;

/// The innermost of the student's own lines that a stack trace or a message in `errors` names.
pub fn find_crash_place(program: &Program, errors: &str) -> Option<Place> {
    // Python lists the innermost call last, and everyone else lists it first.
    if errors.contains(PYTHON_TRACEBACK) {
        return errors.lines().rev().find_map(|line| Place::named_in(line, &program.sources));
    }
    if let Some(place) = first_place_named_in(errors, program) {
        return Some(place);
    }

    // A stack trace from C may have only addresses, and no names of files.
    let looked_up = look_up_addresses(program, &addresses_in(errors))?;
    first_place_named_in(&looked_up, program)
}

fn first_place_named_in(text: &str, program: &Program) -> Option<Place> {
    text.lines().find_map(|line| Place::named_in(line, &program.sources))
}

/// The addresses in a stack trace, innermost first. Our own C writes a call as `program+0x12ab`,
/// and a sanitizer writes `(/some/folder/program+0x12ab)`.
fn addresses_in(errors: &str) -> Vec<&str> {
    // An endless recursion has a long trace, but the student's line is near its start.
    const MOST_ADDRESSES: usize = 40;

    let calls = errors.split("program+").skip(1).take(MOST_ADDRESSES);
    calls.filter_map(|call| call.split([')', '\n']).next()).collect()
}

/// Has the tool `addr2line`, if it is installed, turn each address into a line such as `a.c:12`.
fn look_up_addresses(program: &Program, addresses: &[&str]) -> Option<String> {
    // The tool needs the executable, and a line for the shell (from `--run`) does not say which.
    let Launch::Words(words) = &program.launch else { return None };
    if addresses.is_empty() {
        return None;
    }

    let executable = &words[0];
    let mut command = Command::new("addr2line");
    command.arg("-e").arg(executable).args(addresses);
    let ended = process::run_tool(&mut command).ok()?;
    Some(ended.output)
}
