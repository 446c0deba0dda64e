//! Finds Die Tipping's views in output that also has banners, prompts and spacing.
//!
//! A *view* is the 3×3 squares around the die. Each is printed as a *cell*: a digit, or X for a
//! square off the grid. *Text* is any character that is neither a cell nor spacing.

/// A view has this many rows, and each row has this many cells.
const VIEW_SIZE: usize = 3;
/// The length of a view in the exact format, where each row ends with a line break.
pub const VIEW_BYTES: usize = VIEW_SIZE * (VIEW_SIZE + 1);

/// Gives the rows of all the views in the output, in the exact format.
///
/// A line is a row if it holds three cells and otherwise only spacing. Any other line with a letter
/// or a digit is taken for a prompt. The rest, such as `+-+-+-+`, are passed over.
///
/// A view's first row may share the line of a prompt, as in `Moves: 135`. So each prompt's last
/// cells are kept in a *block*, together with the rows that follow. If those rows are one short of
/// whole views, [`Block::into_views`] uses the prompt's cells as the first row.
pub fn extract(output: &str) -> String {
    let mut views = String::new();
    let mut block = Block::default();

    for line in output.lines() {
        let cells = cells_at_the_end(line);
        if cells.len() == VIEW_SIZE && !line.contains(is_text) {
            block.rows.push(format_row(&cells));
        } else if line.contains(char::is_alphanumeric) {
            // A prompt ends one block of rows, and begins the next.
            views += &block.into_views();
            block = Block { cells_after_prompt: cells, rows: Vec::new() };
        }
    }
    views + &block.into_views()
}

/// The rows between one prompt and the next. A banner counts as a prompt.
#[derive(Default)]
struct Block {
    /// The cells at the end of the prompt that comes before the rows.
    cells_after_prompt: Vec<char>,
    rows: Vec<String>,
}

impl Block {
    /// Joins the rows. A prompt with no line break shares its line with a view's first row, as in
    /// `Moves: 135`. But `Up to 100` also ends in three cells, so such cells count as a row only
    /// if the block is one row short without them.
    fn into_views(mut self) -> String {
        let is_one_row_short = self.rows.len() % VIEW_SIZE == VIEW_SIZE - 1;
        if is_one_row_short {
            if let Some(cells) = self.cells_after_prompt.last_chunk::<VIEW_SIZE>() {
                self.rows.insert(0, format_row(cells));
            }
        }
        self.rows.concat()
    }
}

/// The cells that follow the last text on a line. `Move 7: 1 3 5` gives 1, 3 and 5.
fn cells_at_the_end(line: &str) -> Vec<char> {
    let after_text = line.rsplit(is_text).next().unwrap_or_default();
    after_text.chars().filter(|&character| is_cell(character)).collect()
}

fn format_row(cells: &[char]) -> String {
    String::from_iter(cells).to_uppercase() + "\n"
}

fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | 'X' | 'x')
}

fn is_spacing(character: char) -> bool {
    character.is_whitespace() || "|,[]".contains(character)
}

fn is_text(character: char) -> bool {
    !is_cell(character) && !is_spacing(character)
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
