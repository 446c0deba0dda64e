//! Colour codes, and how an output with the right values differs from the exact format.

use itertools::Itertools;

use crate::run::Run;

/// `text` without the escape sequences that colour it or move the cursor.
pub fn without_colour(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    let is_last = |c: char| c.is_ascii_alphabetic();
    pieces.fold(start, |plain, piece| plain + piece.split_once(is_last).map_or("", |it| it.1))
}

/// `values` is what the output should have been. `None` means that it was.
pub fn difference(run: &Run, values: &str) -> Option<String> {
    if run.output == values && run.status == 0 {
        return None;
    }
    let output = without_colour(&run.output);
    let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_uppercase();
    let has_text = squeezed(&output) != squeezed(values);
    // Prompts have spaces of their own, which are beside the point.
    let is_foreign = |c: char| c.is_alphabetic() && c != 'x' && !values.contains(c);
    let rest: String =
        output.split_inclusive('\n').filter(|line| !line.contains(is_foreign)).collect();
    let has_more = |count: fn(&str) -> usize| {
        rest.lines().map(count).sum::<usize>() > values.lines().map(count).sum()
    };

    let differences = [
        ("colour codes", output != run.output),
        ("lower-case x", rest.contains('x') && values.contains('X')),
        ("spaces between cells", has_more(|line| line.trim().matches([' ', '\t']).count())),
        ("spaces at line ends", has_more(|line| line.len() - line.trim().len())),
        ("blank lines", has_more(|line| line.trim().is_empty().into())),
        ("carriage returns", output.contains('\r')),
        ("no final line end", !has_text && values.ends_with('\n') && !output.ends_with('\n')),
        ("extra text (a banner or prompts)", has_text),
        ("an exit status other than 0", run.status != 0),
    ];
    let names = differences.iter().filter(|(_, differs)| *differs).map(|(name, _)| name).join(", ");
    Some(if names.is_empty() { "other white space".to_owned() } else { names })
}
