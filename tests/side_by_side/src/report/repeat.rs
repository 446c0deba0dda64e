//! Tells a student how to see a failure again.

use itertools::Itertools;

use super::layout::{indented, wrap_and_indent};
use super::text_settings::CommandLine;
use crate::source::file_name;
use crate::verdict::{InputRoute, MEMORY, Requirement, Verdict};

/// Besides letters and digits, a shell gives these characters no meaning of their own.
const SAFE_IN_A_SHELL: &str = "_-./,";
/// So many rolls, with their commas, fit a line of the function that hands them out.
const ROLLS_IN_A_ROW: usize = 20;

/// Gives a command that has the checker run the program on just this input.
pub fn with_the_checker(input: &str, verdict: &Verdict, command_line: &CommandLine) -> String {
    let printf = command_that_prints(input);
    let checker = checker_command(verdict, command_line);
    format!("  To repeat it:\n    {printf} | {checker} --input -")
}

/// Tells a student who has only a compiler how to give their own program this input, which shows
/// something about `requirement`. The text is empty if there is no sure way to see that.
pub fn without_the_checker(input: &str, requirement: Requirement, verdict: &Verdict) -> String {
    // In an ordinary build, a program with such a fault may well seem right.
    if requirement == MEMORY {
        return String::new();
    }

    let input_is = verdict.input_is;
    let advice = match verdict.input_route {
        InputRoute::NotRun => return String::new(),
        // The program also makes rolls that it does not move by, so a fixed list is no sure way.
        InputRoute::RolledWithExtraCalls => return String::new(),
        // The input is the rolls of the die, which the checker gave in place of `rand`.
        InputRoute::Rolled => return advise_fixed_rolls(input),
        InputRoute::Passed { function } => {
            format!("call {function}() from your main with that input: {input_is}.")
        }
        InputRoute::Typed { arguments: [] } => {
            format!("run your program and type that input: {input_is}.")
        }
        InputRoute::Typed { arguments } => {
            let arguments = arguments.join(" ");
            format!("run your program with `{arguments}` and type that input: {input_is}.")
        }
    };
    wrap_and_indent(&format!("To see it yourself, {advice}"), 2)
}

/// Tells a student how to make the die show these rolls. The advice includes a function in C that
/// hands them out over and over, as the checker's `rand` did.
fn advise_fixed_rolls(rolls: &str) -> String {
    let advice = "To see it yourself, put this function above your own. Then call it wherever \
                  you roll the die, in place of the whole formula with rand().";
    let rolls = rolls.split_whitespace().collect_vec();
    let roll_count = rolls.len();
    let rows = rolls.chunks(ROLLS_IN_A_ROW).map(|row| row.join(", ")).join(",\n");

    let lines = [
        wrap_and_indent(advice, 2),
        "    int fixed_roll(void) {".to_owned(),
        "        static const int rolls[] = {".to_owned(),
        indented(&rows, 12),
        "        };".to_owned(),
        "        static int used = 0;".to_owned(),
        format!("        return rolls[used++ % {roll_count}];"),
        "    }".to_owned(),
    ];
    lines.join("\n")
}

fn command_that_prints(input: &str) -> String {
    let on_one_line = input.replace('\n', "\\n");
    // Without `--`, `printf` would take a leading minus for an option.
    let printf = if input.starts_with('-') { "printf --" } else { "printf" };
    format!("{printf} '{on_one_line}'")
}

/// Builds the command line that judges the same work on this verdict's problem, in the same way.
fn checker_command(verdict: &Verdict, command_line: &CommandLine) -> String {
    let mut words = vec![command_line.name_of_checker.clone(), verdict.problem.to_owned()];

    match &command_line.arguments_that_name_work {
        Some(arguments) => words.extend_from_slice(arguments),
        // Work from a class's download lay in a scratch folder, which is gone by now.
        None => words.push(path_in_students_own_folder(verdict)),
    }

    for option in command_line.judging_options {
        let is_for_another_problem =
            option.only_for_problem.is_some_and(|name| name != verdict.problem);
        if is_for_another_problem {
            continue;
        }
        words.push(option.flag.to_owned());
        if let Some(value) = &option.value {
            words.push(value.clone());
        }
    }

    // These are the options that the checker chose by itself for this program.
    words.extend_from_slice(&verdict.repeat_with);
    words.iter().map(|word| quote_for_shell(word)).join(" ")
}

/// Names the work as seen from the folder that holds it: the one file, or else that whole folder.
fn path_in_students_own_folder(verdict: &Verdict) -> String {
    match verdict.files.as_slice() {
        [only_file] => format!("./{}", file_name(only_file)),
        _ => ".".to_owned(),
    }
}

/// Writes a word so that a shell reads it as that one word: `my file.c` becomes `'my file.c'`.
fn quote_for_shell(word: &str) -> String {
    let is_safe = word.chars().all(|c| c.is_alphanumeric() || SAFE_IN_A_SHELL.contains(c));
    if is_safe && !word.is_empty() {
        return word.to_owned();
    }

    // A control character must not reach the screen, so `printf` makes the word from octal codes.
    if word.contains(char::is_control) {
        let codes = word.bytes().map(|byte| format!("\\{byte:03o}")).join("");
        return format!("\"$(printf '{codes}')\"");
    }

    // A quote within quotes is written by closing them, escaping it, and opening them again.
    format!("'{}'", word.replace('\'', r"'\''"))
}
