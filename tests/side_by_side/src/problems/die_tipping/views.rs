//! Finds Die Tipping's views in output that also has banners, prompts and spacing.

/// The rows of all views, in the exact format.
pub fn extract(output: &str) -> String {
    let (mut views, mut rows, mut after_prompt) = (Vec::new(), Vec::new(), None);
    // The made-up last line ends the last run of rows.
    for line in output.lines().chain(["end"]) {
        let text_end = line.rfind(|c: char| !is_cell(c) && !is_spacing(c));
        let cells: Vec<char> =
            line[text_end.unwrap_or(0)..].chars().filter(|&c| is_cell(c)).collect();
        let row = cells.last_chunk::<3>().map(|row| String::from_iter(row).to_uppercase() + "\n");
        if text_end.is_none() && cells.len() == 3 {
            rows.extend(row);
        } else if line.contains(char::is_alphanumeric) {
            // A prompt with no line end shares its line with a view's first row.
            views.extend(after_prompt.filter(|_| rows.len() % 3 == 2));
            views.append(&mut rows);
            after_prompt = row;
        }
    }
    views.concat()
}

fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | 'X' | 'x')
}

fn is_spacing(character: char) -> bool {
    character.is_whitespace() || "|,[]".contains(character)
}

#[cfg(test)]
mod tests {
    use super::extract;

    #[test]
    fn rows_are_told_from_prompts_that_end_in_digits() {
        let view = "XXX\n135\n115\n";
        assert_eq!(extract("BIO 2010\nEnter the 3x3\nxxx\n135\n115\nUp to 100"), view);
        assert_eq!(extract("Moves (1-100): x x x \r\n1 3 5 \r\n1 1 5 \r\n\r\nMoves: "), view);
        assert_eq!(extract("|X|X|X|\n+-+-+-+\n|1|3|5|\n+-+-+-+\n|1|1|5|"), view);
        assert_eq!(extract("1111\n1351\n1151\n"), "");
    }
}
