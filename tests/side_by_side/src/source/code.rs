//! What a source defines and what it includes, as far as that shows without a real parser.

use itertools::Itertools;

use super::{Language, Source};

/// The words of C that are followed by `(…) {`, just as the name of a function is.
const CONTROL_KEYWORDS: [&str; 4] = ["if", "for", "while", "switch"];

/// No list of parameters is longer.
const MOST_TOKENS_IN_PARAMETERS: usize = 200;

/// How a line of Python begins that is indented, is a comment, or only defines something.
const PYTHON_DEFINITION_STARTS: [&str; 7] = [" ", "\t", "#", "@", "def ", "class ", "from "];

/// What separates the names on a line that includes or imports something.
const NAME_SEPARATORS: [char; 7] = [' ', '\t', '"', ',', '/', '<', '>'];

/// A function with a body.
pub struct Definition<'a> {
    pub name: &'a str,
    /// One more than the number of commas in its brackets. So an empty list counts as 1 too.
    pub parameters: usize,
    /// The index, among the file's tokens, of the `{` that opens its body.
    body_start: usize,
}

/// Takes tokens that begin with `(` or `{`, and returns them up to and including the bracket that
/// closes that one. Returns `None` if it is never closed.
pub fn bracketed<'a, 'b>(tokens: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let opening = *tokens.first()?;
    let closing = if opening == "(" { ")" } else { "}" };

    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        if token == opening {
            depth += 1;
        }
        if token == closing {
            depth -= 1;
        }
        if depth == 0 {
            return Some(&tokens[..=index]);
        }
    }
    None
}

/// The tokens that are outside all braces. Of each block, only the closing `}` is left, so
/// `int f() { return 1; } int n;` gives `int f() } int n;`.
pub fn outermost<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut outside = Vec::new();
    let mut depth = 0;
    for &token in tokens {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            outside.push(token);
        }
    }
    outside
}

impl Source {
    /// Whether this source seems to include or import the `other` one: it has that file's name on
    /// a line such as `#include "dice.h"` or, for a Python file, `from dice import roll`.
    pub fn imports(&self, other: &Self) -> bool {
        if self.name == other.name {
            return false;
        }

        let mut lines = self.text.lines().map(str::trim_start);
        if Language::of(&other.name) == Some(Language::Python) {
            lines.any(|line| is_import_of(line, other.stem()))
        } else {
            lines.any(|line| is_include_of(line, other.file_name()))
        }
    }

    /// Whether it does something when it is started by itself.
    pub fn has_main(&self) -> bool {
        match Language::of(&self.name) {
            Some(Language::Python) => self.text.lines().any(is_python_action),
            Some(Language::Cargo) => true,
            _ => self.function("main").is_some(),
        }
    }

    /// The function of this name, if it has a body in this source.
    pub fn function(&self, name: &str) -> Option<Definition<'_>> {
        self.functions().into_iter().find(|function| function.name == name)
    }

    /// All functions that have a body in this source, in the order in which they stand.
    pub fn functions(&self) -> Vec<Definition<'_>> {
        let tokens = self.tokens();
        let language = Language::of(&self.name);
        let bracket_indices = tokens.iter().positions(|token| *token == "(");
        bracket_indices.filter_map(|index| read_definition(&tokens, index, language)).collect()
    }

    /// The tokens of a function's body, with the braces around them.
    pub fn body(&self, name: &str) -> Option<Vec<&str>> {
        let function = self.function(name)?;
        let tokens = self.tokens();
        let body = bracketed(&tokens[function.body_start..])?;
        Some(body.to_vec())
    }

    /// The text, with a C function made to give `value` at its end and at each bare `return;`.
    /// That shows whether a missing `return` matters. Every line keeps its number.
    /// Returns `None` if the function has no body in this source.
    pub fn with_return(&self, function: &str, value: u8) -> Option<String> {
        let body = self.body(function)?;
        let mut text = self.text.clone();
        // A token is a slice of the text, so the text before it gives its place.
        let closing_brace = self.text_before(body.last()?)?.len();
        text.insert_str(closing_brace, &format!("return {value};"));

        // From the last to the first, so that no addition moves the place of the next.
        for keyword in body.iter().rev().filter(|token| **token == "return") {
            let after_keyword = self.text_before(keyword)?.len() + keyword.len();
            if text[after_keyword..].trim_start().starts_with(';') {
                text.insert_str(after_keyword, &format!(" {value}"));
            }
        }
        Some(text)
    }
}

/// Whether a line of C, such as `#include "lib/dice.h"`, names this file.
fn is_include_of(line: &str, file_name: &str) -> bool {
    line.starts_with('#') && line.split(NAME_SEPARATORS).any(|word| word == file_name)
}

/// Whether a line of Python, such as `from lib.dice import roll`, names this module.
fn is_import_of(line: &str, module: &str) -> bool {
    if !line.starts_with("import ") && !line.starts_with("from ") {
        return false;
    }
    let mut words = line.split(|letter| letter == '.' || NAME_SEPARATORS.contains(&letter));
    words.any(|word| word == module)
}

/// Whether a line of Python does something as soon as its file is run. It must be outside all
/// definitions, and hold a call or open a block, as `main()` and `while True:` do.
fn is_python_action(line: &str) -> bool {
    let is_definition = PYTHON_DEFINITION_STARTS.iter().any(|start| line.starts_with(start));
    !is_definition && line.contains(['(', ':'])
}

/// Reads the function whose parameters begin with the `(` at `bracket_index`. Returns `None` if
/// that bracket belongs to something else, such as a call, a prototype or an `if`.
fn read_definition<'a>(
    tokens: &[&'a str],
    bracket_index: usize,
    language: Option<Language>,
) -> Option<Definition<'a>> {
    let is_rust = language == Some(Language::Rust);
    let (name, before_name) = tokens[..bracket_index].split_last()?;
    // In Rust, `fn` marks a function. Elsewhere, only the likes of `if (…) {` can be ruled out.
    let may_name_function =
        if is_rust { before_name.ends_with(&["fn"]) } else { !CONTROL_KEYWORDS.contains(name) };
    if !may_name_function {
        return None;
    }

    // Without a limit, the whole file would be searched for each bracket that is never closed.
    let search_end = tokens.len().min(bracket_index + MOST_TOKENS_IN_PARAMETERS);
    let parameter_list = bracketed(&tokens[bracket_index..search_end])?;
    // Only the commas are counted, so `f()` comes out as one parameter, just as `f(void)` does.
    let comma_count = parameter_list.iter().filter(|token| **token == ",").count();

    // It is a definition if a body follows the parameters.
    let after_parameters = bracket_index + parameter_list.len();
    let mut open_square_brackets = 0;
    for index in after_parameters..tokens.len() {
        match tokens[index] {
            "{" => {
                return Some(Definition { name, parameters: comma_count + 1, body_start: index });
            }
            "[" => open_square_brackets += 1,
            "]" => open_square_brackets -= 1,
            // This ends a prototype or a call, unless it is part of a type such as `[u8; 2]`.
            ";" if open_square_brackets <= 0 => return None,
            // This shows a call inside other brackets, as in `if (f(1)) {`. In Rust it may be part
            // of the result's type.
            ")" if !is_rust => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::Source;

    #[test]
    fn a_call_or_a_prototype_is_no_definition() {
        let source = Source::decode("a.c", b"int f(); int g(int (*p)()) { if (f(1)) { h(); } }");
        let parameters = ["f", "g", "h"].map(|name| Some(source.function(name)?.parameters));
        assert_eq!(parameters, [None, Some(1), None]);
    }

    #[test]
    fn a_return_is_added_wherever_one_function_gives_nothing() {
        let text = b"int f() { if (a) return ; if (b) return 'x'; } int g() { return; }";
        let changed =
            "int f() { if (a) return 1 ; if (b) return 'x'; return 1;} int g() { return; }";
        assert_eq!(Source::decode("a.c", text).with_return("f", 1).unwrap(), changed);
    }

    #[test]
    fn a_rust_function_without_a_body_is_no_definition() {
        let text = b"trait T { fn f(&self) -> [u8; 2]; } fn g() -> ([u8; 2], u8) { 1 }";
        let source = Source::decode("a.rs", text);
        assert_eq!(source.body("f"), None);
        assert_eq!(source.body("g"), Some(vec!["{", "1", "}"]));
    }
}
