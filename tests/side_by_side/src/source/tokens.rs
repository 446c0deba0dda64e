//! Splits a source into tokens by the rules of C, which serve well enough for Java too. Rust has
//! some of its own.
//!
//! A *token* is a word, a number, or one sign of punctuation. So `i += 10;` has the five tokens
//! `i`, `+`, `=`, `10` and `;`. Each is a slice of the source's own text.

use super::{Language, Place, Source, rust_tokens};

const QUOTES: [char; 2] = ['"', '\''];

impl Source {
    /// The tokens of the code, without its comments, strings and character literals.
    pub fn tokens(&self) -> Vec<&str> {
        // Only a literal or a lifetime has a quote in it.
        self.tokens_with_literals().into_iter().filter(|piece| !piece.contains(QUOTES)).collect()
    }

    /// The tokens of the code, and among them each string and character literal as one piece.
    /// Comments are left out.
    pub fn tokens_with_literals(&self) -> Vec<&str> {
        let is_rust = Language::of(&self.name) == Some(Language::Rust);
        let mut pieces = Vec::new();
        let mut rest = self.text.trim_start();

        while let Some(first) = rest.chars().next() {
            if let Some(after_comment) = skip_comment(rest, is_rust) {
                rest = after_comment.trim_start();
                continue;
            }

            // Rust's lifetimes and strings do not follow the rules of C.
            let length_by_rusts_rules =
                if is_rust { rust_tokens::length_of_quoted(rest) } else { None };
            let length = if let Some(length) = length_by_rusts_rules {
                length
            } else if QUOTES.contains(&first) {
                length_of_literal(rest, first)
            } else if is_word_letter(first) {
                rest.find(|letter| !is_word_letter(letter)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            let (piece, after_piece) = rest.split_at(length);
            pieces.push(piece);
            rest = after_piece.trim_start();
        }
        pieces
    }

    /// The line on which a token stands. See [`Self::text_before`] for which tokens will do.
    pub fn place_of(&self, token: &str) -> Option<Place> {
        self.line(1 + self.text_before(token)?.matches('\n').count())
    }

    /// All the text up to a token. The token must have come from this very source, and not be a
    /// copy, because its address in memory is what shows where it is in the text.
    pub(super) fn text_before(&self, token: &str) -> Option<&str> {
        let offset = token.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        self.text.get(..offset)
    }
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// If `text` begins with a comment, returns what comes after that comment.
fn skip_comment(text: &str, is_rust: bool) -> Option<&str> {
    if is_rust && text.starts_with("/*") {
        return Some(rust_tokens::skip_nested_comment(text));
    }

    let (comment, end_mark) = if let Some(comment) = text.strip_prefix("//") {
        (comment, "\n")
    } else {
        (text.strip_prefix("/*")?, "*/")
    };

    match comment.split_once(end_mark) {
        Some((_, after_comment)) => Some(after_comment),
        None => Some(""), // A comment that is never ended takes the rest of the text.
    }
}

/// The length in bytes of the string or character literal with which `text` begins.
///
/// A literal that is never closed ends with its line, so a lone quote hides only the rest of that.
fn length_of_literal(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (index, letter) in text.char_indices().skip(1) {
        let is_closing_quote = letter == quote && !is_escaped;
        if is_closing_quote || letter == '\n' {
            return index + 1;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::Source;

    #[test]
    fn comments_and_strings_are_no_code() {
        let source = Source::decode("a.c", br#"a /* b */ "c\" // d" '"' "\\" e_1; // f"#);
        assert_eq!(source.tokens(), ["a", "e_1", ";"]);
    }

    #[test]
    fn rust_has_lifetimes_nested_comments_and_longer_strings() {
        let text = r##"&'static a<'b> 'c' '"' /* /* d */ e */ "f\"
            g" r#"h " i"# br"\" r#type"##;
        let source = Source::decode("a.rs", text.as_bytes());
        assert_eq!(source.tokens(), ["&", "a", "<", ">", "r", "#", "type"]);
    }
}
