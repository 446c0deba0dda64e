//! Finds the functions in our own C and Rust, and compares code whatever its layout.
//!
//! This is no parser. It relies on the tidy way in which our sources are laid out.

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Rust,
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::C, Self::Rust];

    /// The word that marks a fenced block of this language.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Rust => "rust",
        }
    }
}

pub struct Function {
    pub name: String,
    /// The whole definition, without its comments.
    pub text: String,
}

/// Code without its comments, its spaces and line breaks, and the marks that depend on layout.
/// Two pieces of code that differ only in those give the same text.
pub fn without_layout(code: &str) -> String {
    // A long string is broken over two lines with a backslash in Rust, and as "a" "b" in C.
    let code = without_comments(code).replace("\\\n", "");
    let code = code.split_whitespace().join("");

    // A list that is broken over several lines gets a comma after its last item.
    let code = code.replace(",)", ")").replace(",}", "}").replace(",]", "]");
    code.replace("\"\"", "")
}

fn without_comments(code: &str) -> String {
    let without_line_comments =
        code.lines().map(|line| line.split("//").next().unwrap()).join("\n");

    let mut kept = String::new();
    for part in without_line_comments.split("/*") {
        // Every part but the first begins inside a comment.
        let (_, after_comment) = part.rsplit_once("*/").unwrap_or(("", part));
        kept += after_comment;
    }
    kept
}

/// The functions that `code` defines, up to its unit tests.
pub fn functions(code: &str, language: Language) -> Vec<Function> {
    let before_tests = code.split("#[cfg(test)]").next().unwrap();
    let code = without_comments(before_tests);
    let lines = code.lines().map(str::trim_end).collect_vec();

    (0..lines.len()).filter_map(|first| function_at_start(&lines[first..], language)).collect()
}

/// The function whose definition begins on the first of these lines, if one does.
fn function_at_start(lines: &[&str], language: Language) -> Option<Function> {
    let name = match language {
        Language::C => c_function_name(lines[0])?,
        Language::Rust => rust_function_name(lines[0])?,
    };

    // The parameters may take several lines. What follows them shows whether there is a body.
    let head_end = lines.iter().position(|line| line.ends_with([';', '{', '}']))?;
    if lines[head_end].ends_with(';') {
        return None;
    }

    let last = if lines[head_end].ends_with('}') {
        head_end
    } else {
        // A body of several lines ends in a `}` that stands under the function's first word.
        let indent = lines[0].strip_suffix(lines[0].trim_start())?;
        let closing_line = format!("{indent}}}");
        lines.iter().position(|line| *line == closing_line).expect(name)
    };
    Some(Function { name: name.to_owned(), text: lines[..=last].join("\n") })
}

/// The name in a line such as `static char *find(int n)`. In our C, only the head of a function
/// starts in the first column and has a `(` with no `=` before it.
fn c_function_name(line: &str) -> Option<&str> {
    let (before_parameters, _) = line.split_once('(')?;
    if !before_parameters.starts_with(char::is_alphabetic) || before_parameters.contains('=') {
        return None;
    }
    before_parameters.trim_end().rsplit([' ', '*']).next()
}

/// The name in a line such as `pub fn find<T>(item: T)`.
fn rust_function_name(line: &str) -> Option<&str> {
    if !line.contains('(') {
        return None;
    }
    let (_, after_keyword) = line.split_once("fn ")?;
    after_keyword.split(['(', '<']).next()
}

/// Whether `code` has a call of `name`, after a space, a `(` or a `!`.
pub fn calls(code: &str, name: &str) -> bool {
    [' ', '(', '!'].iter().any(|before| code.contains(&format!("{before}{name}(")))
}
