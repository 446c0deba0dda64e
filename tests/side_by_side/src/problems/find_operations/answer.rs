//! Finds the answer to a puzzle in the output of a whole program, which may also print prompts
//! and put spaces between its operators.
//!
//! The answer has an operator for each *gap* between two numbers. If there is no solution, it has
//! a space for each gap, and so may look like a blank line.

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

/// Finds the line with the answer. Gives `None` only if there is no output at all.
fn find_answer_line(output: &str) -> Option<&str> {
    // Usually it is the last line with visible text, unless that is a bare prompt like "Answer:".
    if let Some(line) = output.lines().rfind(|line| !line.trim().is_empty()) {
        let is_bare_prompt = after_prompt(line).is_some_and(|rest| rest.trim().is_empty());
        if !is_bare_prompt {
            return Some(line);
        }
    }

    // So the answer is the spaces for "no solution", beside that prompt or on a line of their own.
    if let Some(line) = output.lines().rfind(|line| !line.is_empty()) {
        return Some(line);
    }

    // Every line is empty, so the answer is an empty line.
    output.lines().next()
}

/// Tidies a line that has only spaces, perhaps after a prompt. The right number of spaces becomes
/// the exact answer for "no solution". A wrong number stays wrong, and only loses its prompt.
fn tidy_blank_answer(puzzle: &Puzzle, line: &str) -> String {
    // The first space after a prompt may belong to it, as in "Answer: ". Both readings are tried.
    let all_spaces = after_prompt(line).unwrap_or(line);
    let own_spaces = match after_prompt(line) {
        Some(rest) => rest.strip_prefix(' ').unwrap_or(rest),
        None => line,
    };

    // Three gaps take 3 columns in "+-*", 5 in "+ - *" and 6 in "+ - * ". A program prints its
    // spaces for "no solution" as it prints its operators, so each of these widths is right.
    let gap_count = gap_count(puzzle);
    let right_widths = [gap_count, (2 * gap_count).saturating_sub(1), 2 * gap_count];
    if right_widths.contains(&all_spaces.len()) || right_widths.contains(&own_spaces.len()) {
        return no_solution_line(puzzle);
    }
    format!("{own_spaces}\n")
}

/// What follows the prompt on a line, or `None` if there is no prompt. A prompt has a letter.
fn after_prompt(line: &str) -> Option<&str> {
    let (prompt, rest) = line.rsplit_once(PROMPT_ENDINGS)?;
    if prompt.contains(char::is_alphabetic) { Some(rest) } else { None }
}
