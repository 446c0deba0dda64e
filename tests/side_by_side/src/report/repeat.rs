//! Tells a student how to see a failure again.

use itertools::Itertools;

use super::layout::wrap_and_indent;
use super::text_settings::TextSettings;
use crate::source::file_name;
use crate::verdict::Verdict;

/// Besides letters and digits, a shell gives these characters no meaning of their own.
const SAFE_IN_A_SHELL: &str = "_-./,";

/// Tells how to run the program on just this input, with a command that starts the checker.
///
/// A student who reads a teacher's feedback may have no checker, and so is first given the bare
/// input to try.
pub fn how_to_repeat(input: &str, verdict: &Verdict, settings: &TextSettings) -> String {
    let command = format!(
        "{} | {} --input -",
        command_that_prints(input),
        checker_command(verdict, settings)
    );

    // The settings hold these arguments only in a report for the person who typed them.
    let has_reader_run_the_checker = settings.arguments_that_name_work.is_some();
    if has_reader_run_the_checker {
        return format!("  To repeat it:\n    {command}");
    }

    let advice =
        format!("To repeat it, try your own program on this input, which is {}:", verdict.input_is);
    let advice = wrap_and_indent(&advice, 2);
    let input = wrap_and_indent(input, 4);
    format!("{advice}\n{input}\n  Or, if you have the checker:\n    {command}")
}

fn command_that_prints(input: &str) -> String {
    let on_one_line = input.replace('\n', "\\n");
    // Without `--`, `printf` would take a leading minus for an option.
    let printf = if input.starts_with('-') { "printf --" } else { "printf" };
    format!("{printf} '{on_one_line}'")
}

/// Builds the command line that judges this one part again, in the same way.
fn checker_command(verdict: &Verdict, settings: &TextSettings) -> String {
    let mut words = vec![settings.name_of_checker.clone(), verdict.problem.to_owned()];

    match &settings.arguments_that_name_work {
        Some(arguments) => words.extend_from_slice(arguments),
        None => words.push(path_in_students_own_folder(verdict)),
    }

    for option in settings.judging_options {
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
