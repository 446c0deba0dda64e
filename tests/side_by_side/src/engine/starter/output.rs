//! Reads what a starter's tests print. `testing.h` and `testing.rs` both print it like this:
//!
//! ```text
//! ok     STEP 1   dice
//! WRONG  STEP 2   step(5, map, player, 5)
//!        rule       a player who reaches or passes the last index stays on it
//!        printed    the student's own debug lines,
//!                   of which there may be several
//!        yours      no result: it crashes
//!        should be  index 4
//! ```
//!
//! We rely on the following, and not on the width of any column:
//!
//! - A *heading* begins at the margin. That of a wrong call has the words `WRONG` and `STEP`, the
//!   number of the step, and the call. The tests end after the first wrong call.
//! - The *notes* under a heading are indented, and each begins with its label. The further lines
//!   of a note are indented more. So nothing that a student prints can pass for a heading or a
//!   label.
//! - The note `yours` begins with `no result` if the call did not come back.
//!
//! The tests in `problems/starters.rs` hold this against what the two files really print.

use itertools::Itertools;

/// What the tests say about the call that went wrong.
#[derive(Debug, PartialEq)]
pub struct Failure {
    /// The heading and its notes, just as they were printed.
    pub text: String,
    /// The name of the function that was called, or of the structure that was looked at.
    pub tested_name: String,
    /// This is false if the call crashed, called `exit` or had to be stopped.
    pub has_result: bool,
}

/// Finds the wrong call in all that the tests printed. Gives `None` if there was none.
pub fn read_failure(printed: &str) -> Option<Failure> {
    let all_lines = printed.split_inclusive('\n');
    let lines = all_lines.skip_while(|line| call_in_wrong_heading(line).is_none()).collect_vec();
    let (heading, notes) = lines.split_first()?;

    let call = call_in_wrong_heading(heading)?;
    // The note `yours` tells what the student's function gave.
    let yours = find_note(notes, "yours").unwrap_or_default();
    Some(Failure {
        text: lines.concat(),
        tested_name: name_in_call(&call).to_owned(),
        has_result: !yours.starts_with("no result"),
    })
}

/// The call that `line` names, if it is the heading of a wrong call.
fn call_in_wrong_heading(line: &str) -> Option<String> {
    if indentation(line) > 0 {
        return None;
    }
    match line.split_whitespace().collect_vec().as_slice() {
        ["WRONG", "STEP", _number, call @ ..] => Some(call.join(" ")),
        _ => None,
    }
}

/// The last word before any arguments: `tip` in `die.tip(West)`, and `block` in `struct block`.
fn name_in_call(call: &str) -> &str {
    let before_arguments = call.split('(').next().unwrap_or_default();
    before_arguments.rsplit([' ', '.', ':']).next().unwrap_or_default()
}

/// The first line of the note with this label, without the label.
fn find_note<'a>(notes: &[&'a str], label: &str) -> Option<&'a str> {
    // The first line under a heading has a label, so it shows how far labels are indented.
    let label_indentation = indentation(notes.first()?);
    let mut labelled_lines = notes.iter().filter(|line| indentation(line) == label_indentation);

    let text = labelled_lines.find_map(|line| line.trim().strip_prefix(label))?;
    Some(text.trim_start())
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::{Failure, name_in_call, read_failure};

    #[test]
    fn the_width_of_the_columns_does_not_matter() {
        let narrow = "WRONG STEP 2 wrap(9)\n rule it wraps\n yours no result: it crashes\n";
        let wide = "WRONG\tSTEP    2     wrap(9)\n\t\tyours\t\tno result: it crashes\n";

        for text in [narrow, wide] {
            let expected =
                Failure { text: text.into(), tested_name: "wrap".into(), has_result: false };
            assert_eq!(read_failure(&format!("ok STEP 1 add\n{text}")), Some(expected));
        }
    }

    #[test]
    fn tests_that_pass_or_print_nothing_have_no_failure() {
        assert_eq!(read_failure("ok     STEP 1   dice\nAll the examples pass.\n"), None);
        assert_eq!(read_failure(""), None);
    }

    #[test]
    fn the_name_is_found_in_each_form_of_call() {
        assert_eq!(name_in_call("step(9, map, player, 3)"), "step");
        assert_eq!(name_in_call("die.tip(Heading::West)"), "tip");
        assert_eq!(name_in_call("Turn::for_value(2)"), "for_value");
        assert_eq!(name_in_call("struct block"), "block");
    }
}
