//! Tells how an output with the right values differs from the exact format.

use itertools::Itertools;

use crate::run::Run;

/// `text` without the escape sequences that colour it or move the cursor.
///
/// Such a sequence begins with `ESC [` and ends with the next letter, as in `ESC [1;31m`.
pub fn without_colour(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();

    // Each further piece begins with the rest of a sequence. A piece with no letter is a sequence
    // that was cut off, so none of it is kept.
    for piece in pieces {
        if let Some((_, after_sequence)) = piece.split_once(|c: char| c.is_ascii_alphabetic()) {
            plain += after_sequence;
        }
    }
    plain
}

/// Lists the ways in which a run differs from one that prints `exact_output` and ends with
/// status 0, as in "blank lines, carriage returns". Gives `None` if it does not differ.
pub fn difference(run: &Run, exact_output: &str) -> Option<String> {
    if run.output == exact_output && run.status == 0 {
        return None;
    }

    let output = without_colour(&run.output);
    // Prompts have spaces of their own, which say nothing about the format of the answer.
    let answer = without_prompt_lines(&output, exact_output);
    // The values are known to be right, so any other difference in what is visible is extra text.
    let has_extra_text = visible_text(&output) != visible_text(exact_output);
    let lacks_line_end = exact_output.ends_with('\n') && !output.ends_with('\n');

    let checks = [
        ("colour codes", output != run.output),
        ("lower-case x", answer.contains('x') && exact_output.contains('X')),
        ("spaces between cells", inner_space_count(&answer) > inner_space_count(exact_output)),
        ("spaces at line ends", outer_space_count(&answer) > outer_space_count(exact_output)),
        ("blank lines", blank_line_count(&answer) > blank_line_count(exact_output)),
        ("carriage returns", output.contains('\r')),
        // With extra text, the unfinished last line may be a prompt and not the answer.
        ("no final line end", lacks_line_end && !has_extra_text),
        ("extra text (a banner or prompts)", has_extra_text),
        ("an exit status other than 0", run.status != 0),
    ];
    let found = checks.iter().filter(|(_, is_found)| *is_found);
    let names = found.map(|(name, _)| name).join(", ");

    Some(if names.is_empty() { "other white space".to_owned() } else { names })
}

/// `output` without the lines that have a letter which `exact_output` lacks. An `x` is not
/// counted as such a letter, since it may stand for the answer's `X`.
fn without_prompt_lines(output: &str, exact_output: &str) -> String {
    let is_prompt_letter = |c: char| c.is_alphabetic() && c != 'x' && !exact_output.contains(c);
    output.split_inclusive('\n').filter(|line| !line.contains(is_prompt_letter)).collect()
}

/// `text` in upper case, and without any white space.
fn visible_text(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_uppercase()
}

/// The number of spaces and tabs between the words of the lines.
fn inner_space_count(text: &str) -> usize {
    text.lines().map(|line| line.trim().matches([' ', '\t']).count()).sum()
}

/// The amount of white space at the starts and ends of the lines.
fn outer_space_count(text: &str) -> usize {
    text.lines().map(|line| line.len() - line.trim().len()).sum()
}

fn blank_line_count(text: &str) -> usize {
    text.lines().filter(|line| line.trim().is_empty()).count()
}
