//! Names how an output with the right values differs from the exact format.

use itertools::Itertools;

use crate::run::Run;

/// `values` is what the output should have been. `None` means that it was.
pub fn difference(run: &Run, values: &str) -> Option<String> {
    if run.output == values && run.status == 0 {
        return None;
    }
    let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_uppercase();
    let has_text = squeezed(&run.output) != squeezed(values);
    // Prompts have spaces of their own, which are beside the point.
    let is_foreign = |c: char| c.is_alphabetic() && c != 'x' && !values.contains(c);
    let rest: String =
        run.output.split_inclusive('\n').filter(|line| !line.contains(is_foreign)).collect();
    let has_more = |count: fn(&str) -> usize| {
        rest.lines().map(count).sum::<usize>() > values.lines().map(count).sum()
    };

    let differences = [
        ("lower-case x", rest.contains('x') && values.contains('X')),
        ("spaces between cells", has_more(|line| line.trim().matches([' ', '\t']).count())),
        ("spaces at line ends", has_more(|line| line.len() - line.trim().len())),
        ("blank lines", has_more(|line| line.trim().is_empty().into())),
        ("carriage returns", run.output.contains('\r')),
        ("no final line end", !has_text && values.ends_with('\n') && !run.output.ends_with('\n')),
        ("extra text (a banner or prompts)", has_text),
        (&format!("exit status {}", run.status), run.status != 0),
    ];
    let names = differences.iter().filter(|(_, differs)| *differs).map(|(name, _)| name).join(", ");
    Some(if names.is_empty() { "other white space".to_owned() } else { names })
}
