//! The little that can be told by reading a source file.

use itertools::Itertools;

use super::{Language, Place, Source};

const KEYWORDS: [&str; 4] = ["if", "for", "while", "switch"];

/// A function with a body.
pub struct Definition<'a> {
    pub name: &'a str,
    pub parameters: usize,
    /// Which of the file's tokens is its first brace.
    body: usize,
}

/// The tokens from the `(` or `{` that comes first to its partner.
pub fn bracketed<'a, 'b>(tokens: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let (open, mut depth) = (*tokens.first()?, 0);
    let close = if open == "(" { ")" } else { "}" };
    let last = tokens.iter().position(|it| {
        depth += i32::from(*it == open) - i32::from(*it == close);
        depth == 0
    })?;
    Some(&tokens[..=last])
}

/// The tokens that are in no braces.
pub fn outermost<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut depth = 0;
    let is_outside = |token: &&str| {
        depth += i32::from(*token == "{") - i32::from(*token == "}");
        depth == 0
    };
    tokens.iter().copied().filter(is_outside).collect()
}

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
            _ => self.function("main").is_some(),
        }
    }

    /// The function of this name, if it has a body here.
    pub fn function(&self, name: &str) -> Option<Definition<'_>> {
        self.functions().into_iter().find(|it| it.name == name)
    }

    /// Each name that has a bracket after it, and then `{` before any `;`.
    pub fn functions(&self) -> Vec<Definition<'_>> {
        let (tokens, is_rust) = (self.tokens(), Language::of(&self.name) == Some(Language::Rust));
        let function = |at: usize| {
            let (name, before) = tokens[..at].split_last()?;
            let list = bracketed(&tokens[at..tokens.len().min(at + 200)])?;
            // In Rust, the type of a result may have a `;` or a `)` of its own.
            let ends = |it: &&str| *it == "{" || (!is_rust && [";", ")"].contains(it));
            let is_named =
                if is_rust { before.ends_with(&["fn"]) } else { !KEYWORDS.contains(name) };
            let rest = tokens.get(at + list.len()..).filter(|_| is_named)?;
            let body = at + list.len() + rest.iter().position(ends)?;
            let parameters = 1 + list.iter().filter(|token| **token == ",").count();
            (tokens[body] == "{").then_some(Definition { name, parameters, body })
        };
        tokens.iter().positions(|token| *token == "(").filter_map(function).collect()
    }

    /// The tokens in a function's braces.
    pub fn body(&self, name: &str) -> Option<Vec<&str>> {
        Some(bracketed(&self.tokens()[self.function(name)?.body..])?.into())
    }

    /// The line that holds one of its own tokens.
    pub fn place_of(&self, token: &str) -> Option<Place> {
        let before = self.text.get(..token.as_ptr().addr() - self.text.as_ptr().addr())?;
        self.line(1 + before.matches('\n').count())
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
        let parameters = ["f", "g", "h"].map(|name| Some(source.function(name)?.parameters));
        assert_eq!(parameters, [None, Some(1), None]);
    }
}
