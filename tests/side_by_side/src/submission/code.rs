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

    /// The files that it may mean by `#include "a.h"`, `import a`, `from a` and `mod a;`.
    pub fn parts(&self) -> Vec<String> {
        let part = |line: &str| match line.split([' ', '\t', ';']).find(|word| !word.is_empty())? {
            word if word.starts_with('#') => line.split('"').nth(1).map(str::to_owned),
            "import" | "from" => Some(format!("{}.py", line.split_whitespace().nth(1)?)),
            "mod" => Some(format!("{}.rs", line.split_whitespace().nth(1)?.trim_matches(';'))),
            _ => None,
        };
        self.text.lines().filter_map(part).collect()
    }

    /// Whether it brings `other` in by itself.
    pub fn names(&self, other: &Self) -> bool {
        self.parts().iter().any(|part| part.rsplit('/').next() == Some(other.file_name()))
    }

    pub fn has_main(&self) -> bool {
        if self.name.ends_with(".py") {
            self.text.contains("__main__")
        } else {
            self.defines("main")
        }
    }

    /// Whether it has a body for the function: its name, a bracket, and `{` before any `;`.
    pub fn defines(&self, function: &str) -> bool {
        let tokens = self.tokens();
        tokens.iter().positions(|token| *token == function).any(|at| {
            let mut depth = 0;
            let mut after = tokens[at + 1..].iter().skip_while(|token| {
                let was_inside = depth > 0;
                depth += i32::from(**token == "(") - i32::from(**token == ")");
                was_inside || depth > 0
            });
            tokens.get(at + 1) == Some(&"(")
                && after.find(|token| ["{", ";", ")"].contains(token)) == Some(&"{")
        })
    }

    /// Its words and signs as C reads them, without comments, strings and characters.
    pub fn tokens(&self) -> Vec<&str> {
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
                end.map(|at| at + 1)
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
        assert_eq!(["f", "g", "h"].map(|name| source.defines(name)), [false, true, false]);
    }
}
