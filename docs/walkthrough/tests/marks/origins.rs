//! Finds the page's lines of C in the source file, where they are wrapped differently.

use std::collections::BTreeSet;

/// For each line of a block on the page, the indexes of the source's lines that it is made of.
pub fn find_origins(block: &[&str], source: &str) -> Vec<BTreeSet<usize>> {
    let source = Squeezed::new(source);
    let mut origins = vec![BTreeSet::new(); block.len()];

    // A line `// ...` stands for code that the page leaves out, so look for each piece by itself.
    let mut piece_start = 0;
    for piece_lines in block.split(|line| line.trim() == "// ...") {
        let piece = Squeezed::new(&piece_lines.join("\n"));
        let Some(offset) = source.text.find(&piece.text) else {
            panic!("not in the source: {piece_lines:#?}");
        };

        for (position, line_in_piece) in piece.line_indexes.iter().enumerate() {
            let line_in_source = source.line_indexes[offset + position];
            origins[piece_start + line_in_piece].insert(line_in_source);
        }
        piece_start += piece_lines.len() + 1;
    }
    origins
}

/// C without its spaces, comments and quotation marks: what stays the same however it is wrapped.
///
/// The quotation marks go because a long string may be wrapped as two.
struct Squeezed {
    /// Only ASCII, so each byte is a character.
    text: String,
    /// For each character of `text`, the index of the line that it was on.
    line_indexes: Vec<usize>,
}

impl Squeezed {
    fn new(code: &str) -> Self {
        let mut squeezed = Self { text: String::new(), line_indexes: Vec::new() };
        let mut line_index = 0;
        let mut rest = code;

        while let Some(character) = rest.chars().next() {
            if rest.starts_with("/*") {
                let (comment, after_comment) = rest.split_once("*/").unwrap();
                line_index += comment.matches('\n').count();
                rest = after_comment;
                continue;
            }

            if character == '\n' {
                line_index += 1;
            } else if character.is_ascii() && !character.is_whitespace() && character != '"' {
                squeezed.text.push(character);
                squeezed.line_indexes.push(line_index);
            }
            rest = &rest[character.len_utf8()..];
        }
        squeezed
    }
}
