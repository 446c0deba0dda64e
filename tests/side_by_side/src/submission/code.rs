//! The little that can be told by reading a source file.

use itertools::Itertools;

use super::Language;
use crate::run::Source;

impl Source {
    /// The decoded text, except where the `original` bytes may matter: in a file that is
    /// no source, and in C that was saved in an old encoding with a byte for each letter.
    pub fn bytes_to_compile<'a>(&'a self, original: &'a [u8], language: Language) -> &'a [u8] {
        let is_old = self.text.contains('\u{fffd}') && language.is_c_like();
        if is_old || !language.uses(&self.name) { original } else { self.text.as_bytes() }
    }

    /// Whether a line of it that includes or imports something has the name of `other`.
    pub fn names(&self, other: &Self) -> bool {
        let is_python = Language::of(&other.name) == Some(Language::Python);
        let name = if is_python { other.stem() } else { other.file_name() };
        let starts: &[&str] = if is_python { &["import ", "from "] } else { &["#"] };
        let lines = self.text.lines().map(str::trim_start);
        let mut words = lines
            .filter(|line| starts.iter().any(|start| line.starts_with(start)))
            .flat_map(|line| line.split(|c| " \t\",/<>".contains(c) || (is_python && c == '.')));
        self.name != other.name && words.contains(&name)
    }

    /// Whether it does something when it is started by itself.
    pub fn has_main(&self) -> bool {
        let is_definition = |line: &str| {
            [" ", "\t", "#", "@", "def ", "class ", "from "].iter().any(|it| line.starts_with(it))
        };
        let acts = |line: &str| !is_definition(line) && line.contains(['(', ':']);
        match Language::of(&self.name) {
            Some(Language::Python) => self.text.lines().any(acts),
            Some(Language::Cargo) => true,
            _ => self.parameters("main").is_some(),
        }
    }

    /// How many parameters the function has, if it has a body here.
    pub fn parameters(&self, function: &str) -> Option<usize> {
        self.functions().into_iter().find(|(name, _)| *name == function).map(|(_, count)| count)
    }

    /// Each name that has a bracket after it and then `{` before any `;`, with its parameters.
    pub fn functions(&self) -> Vec<(&str, usize)> {
        let tokens = self.tokens();
        let function = |at: usize| {
            let (rest, mut depth) = (&tokens[at..], 0);
            let close = rest.iter().take(200).position(|token| {
                depth += i32::from(*token == "(") - i32::from(*token == ")");
                depth == 0
            })?;
            let next = rest[close + 1..].iter().find(|token| ["{", ";", ")"].contains(token));
            let commas = rest[..close].iter().filter(|token| **token == ",").count();
            (next == Some(&"{")).then_some((tokens[at.checked_sub(1)?], commas + 1))
        };
        tokens.iter().positions(|token| *token == "(").filter_map(function).collect()
    }

    /// The tokens of a function's definition, from its name to its last brace.
    pub fn definition(&self, function: &str) -> Option<Vec<&str>> {
        let (tokens, mut depth) = (self.tokens(), 0);
        let is_its_head = |at: &usize| {
            let is_after_a_type =
                tokens[at - 1] == "*" || tokens[at - 1].starts_with(char::is_alphabetic);
            let is_in_a_body = ["if", "while", "match", "in", "return"].contains(&tokens[at - 1]);
            let line = tokens[*at..]
                .iter()
                .tuple_windows()
                .find(|(a, b)| **a == "{" || (**a, **b) == (")", ";"));
            tokens[*at..].starts_with(&[function, "("])
                && is_after_a_type
                && !is_in_a_body
                && line.is_some_and(|it| *it.0 == "{")
        };
        let start = (1..tokens.len()).filter(|&at| tokens[at] == function).find(is_its_head)?;
        let body = tokens[start..].iter().copied().take_while_inclusive(|token| {
            depth += i32::from(*token == "{") - i32::from(*token == "}");
            *token != "}" || depth > 0
        });
        Some(body.collect())
    }

    /// Its words and signs as C reads them, without comments, strings and characters.
    pub fn tokens(&self) -> Vec<&str> {
        self.pieces().into_iter().filter(|piece| !piece.starts_with(['"', '\''])).collect()
    }

    /// The same, with the strings and characters.
    pub fn pieces(&self) -> Vec<&str> {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut rest, mut tokens) = (self.text.trim_start(), Vec::new());
        while let Some(first) = rest.chars().next() {
            let length = if rest.starts_with("//") {
                rest.find('\n')
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").map(|at| at + 4)
            } else if first == '"' || first == '\'' {
                let mut is_escaped = true;
                let end = rest.find(|c| {
                    let ends = (c == first && !is_escaped) || c == '\n';
                    is_escaped = c == '\\' && !is_escaped;
                    ends
                });
                tokens.push(&rest[..end.map_or(rest.len(), |at| at + 1)]);
                tokens.last().map(|token| token.len())
            } else {
                let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
                tokens.push(&rest[..length.max(first.len_utf8())]);
                tokens.last().map(|token| token.len())
            };
            rest = rest[length.unwrap_or(rest.len())..].trim_start();
        }
        tokens
    }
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
    fn a_call_or_a_prototype_is_no_definition() {
        let source = Source::decode("a.c", b"int f(); int g(int (*p)()) { if (f(1)) { h(); } }");
        assert_eq!(["f", "g", "h"].map(|name| source.parameters(name)), [None, Some(1), None]);
    }
}
