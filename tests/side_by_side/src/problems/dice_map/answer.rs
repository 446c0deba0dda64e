//! Finds the dice map's answer in the output of a whole program, which may also print prompts
//! and sentences.

use itertools::Itertools;

/// A number on a line with one of these words belongs to an error message, and is no answer.
const ERROR_WORDS: [&str; 7] =
    ["error", "invalid", "exception", "expected", "cannot", "usage", "fail"];

/// Finds the answer, which is the last number on the last line that has a digit. Numbers in
/// quotes or brackets do not count, so `Final index: 4 (of 8)` gives 4.
pub fn find(output: &str) -> Option<String> {
    let line = last_line_with_a_digit(output)?.to_lowercase();
    if ERROR_WORDS.iter().any(|word| line.contains(word)) {
        return None;
    }

    let text = without_quotes_and_brackets(&line);
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    let last_number = words.rev().find(|word| is_number(word))?;
    Some(last_number.to_owned())
}

/// Whether the output may be meant to give `right_answer`, although [`find`] takes another
/// number for its answer. `Stopped at 4 after 5 dice` may well mean 4. An output that ends with a
/// number on a line of its own leaves no such doubt.
pub fn may_mean(output: &str, right_answer: &str) -> bool {
    let Some(last_line) = last_line_with_a_digit(output) else { return false };
    if is_number(last_line.trim()) {
        return false;
    }

    let mut numbers = output.split(|character: char| !character.is_ascii_digit());
    numbers.any(|number| number == right_answer)
}

fn last_line_with_a_digit(output: &str) -> Option<&str> {
    output.lines().rfind(|line| line.contains(|character: char| character.is_ascii_digit()))
}

fn without_quotes_and_brackets(line: &str) -> String {
    // The apostrophe in "player's index" opens no quote.
    let line = line.replace("'s ", " ");
    // The pieces lie outside and inside by turns, and the first lies outside.
    let pieces = line.split(['\'', '"', '(', ')']);
    pieces.step_by(2).join(" ")
}

fn is_number(word: &str) -> bool {
    word.parse::<i128>().is_ok()
}
