//! Finds the answer to a puzzle in the output of a whole program, which may also print prompts
//! and put spaces between its operators.

use find_operations::input::Puzzle;

use super::arithmetic::{OPERATORS, gap_count, no_solution_line, solves};

/// A prompt or a label ends with one of these.
const PROMPT_ENDINGS: [char; 4] = [':', '?', '>', '='];

/// Gives the answer in the exact format, so `Answer: + - *` gives `+-*` and a line break. An
/// answer of the wrong length is not tidied, so that the report shows it as it was printed.
pub fn extract(puzzle: &Puzzle, output: &str) -> String {
    let Some(line) = find_answer_line(output) else { return String::new() };

    let answer = after_prompt(line).unwrap_or(line);
    let without_spaces: String = answer.split_whitespace().collect();
    if without_spaces.is_empty() {
        tidy_blank_answer(puzzle, line)
    } else if without_spaces.len() == gap_count(puzzle) {
        without_spaces + "\n"
    } else {
        format!("{line}\n")
    }
}

/// Whether the output has words, and somewhere among them a run of operators that solves the
/// puzzle. `Found +-* in 9 steps` may well be meant as the answer `+-*`.
pub fn has_solution_among_words(puzzle: &Puzzle, output: &str) -> bool {
    if !output.contains(char::is_alphabetic) {
        return false;
    }
    let mut operator_runs = output.split(|character| !OPERATORS.contains(&character));
    operator_runs.any(|run| !run.is_empty() && solves(puzzle, &format!("{run}\n")))
}

/// Finds the line with the answer. That is the last line with anything to see, unless it is only
/// a prompt. In that case the answer is made of spaces, and is on the last line that is not empty.
fn find_answer_line(output: &str) -> Option<&str> {
    if let Some(line) = output.lines().rfind(|line| !line.trim().is_empty()) {
        let is_only_a_prompt = after_prompt(line).is_some_and(|rest| rest.trim().is_empty());
        if !is_only_a_prompt {
            return Some(line);
        }
    }

    let last_non_empty = output.lines().rfind(|line| !line.is_empty());
    // An empty line is an answer too, and differs from no output at all.
    last_non_empty.or(output.lines().next())
}

/// Tidies a line that has only spaces after its prompt, if it has a prompt. The right number of
/// spaces becomes the exact answer for "no solution". Any other number is kept as it is.
fn tidy_blank_answer(puzzle: &Puzzle, line: &str) -> String {
    let spaces = after_prompt(line).unwrap_or(line);
    // The first space after a prompt may belong to the prompt, as in "Answer: ".
    let spaces_without_prompt = match after_prompt(line) {
        Some(rest) => rest.strip_prefix(' ').unwrap_or(rest),
        None => line,
    };

    // A program that prints "+ - *" or "+ - * " spreads its spaces out in the same way.
    let gap_count = gap_count(puzzle);
    let right_widths = [gap_count, (2 * gap_count).saturating_sub(1), 2 * gap_count];
    if right_widths.contains(&spaces.len()) || right_widths.contains(&spaces_without_prompt.len()) {
        return no_solution_line(puzzle);
    }
    format!("{spaces_without_prompt}\n")
}

/// What follows the prompt on a line, or `None` if there is no prompt. A prompt has a letter.
fn after_prompt(line: &str) -> Option<&str> {
    let (prompt, rest) = line.rsplit_once(PROMPT_ENDINGS)?;
    if prompt.contains(char::is_alphabetic) { Some(rest) } else { None }
}
