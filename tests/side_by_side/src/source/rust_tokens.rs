//! Where Rust's comments and quotes differ from those of C.

/// Takes a text that begins with `/*`, and returns what comes after that comment. Each `/*` inside
/// it needs a `*/` of its own.
pub fn skip_nested_comment(text: &str) -> &str {
    let mut open_comments = 0;
    let mut rest = text;
    loop {
        if let Some(after_mark) = rest.strip_prefix("/*") {
            open_comments += 1;
            rest = after_mark;
        } else if let Some(after_mark) = rest.strip_prefix("*/") {
            open_comments -= 1;
            rest = after_mark;
        } else {
            let mut letters = rest.chars();
            letters.next();
            rest = letters.as_str();
        }

        if open_comments == 0 || rest.is_empty() {
            return rest;
        }
    }
}

/// The length in bytes of the lifetime or the string with which `text` begins, if it does.
pub fn length_of_quoted(text: &str) -> Option<usize> {
    length_of_lifetime(text).or(length_of_string(text)).or(length_of_raw_string(text))
}

/// Unlike the character `'a'`, the lifetime `'a` has no closing quote.
fn length_of_lifetime(text: &str) -> Option<usize> {
    let after_quote = text.strip_prefix('\'')?;
    let after_name = after_quote.trim_start_matches(super::is_word_letter);
    let has_name = after_name.len() < after_quote.len();
    if !has_name || after_name.starts_with('\'') {
        return None;
    }
    Some(text.len() - after_name.len())
}

/// The length in bytes, with both quotes, of the string with which `text` begins. It may go on over
/// many lines. Returns `None` if no string begins there, or if it is never closed.
fn length_of_string(text: &str) -> Option<usize> {
    if !text.starts_with('"') {
        return None;
    }

    let mut is_escaped = false;
    for (index, letter) in text.char_indices().skip(1) {
        if letter == '"' && !is_escaped {
            return Some(index + 1);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}

/// A raw string, such as `r#"a "b" c"#`, has no escapes, and ends with as many `#` as it begins.
fn length_of_raw_string(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r').or(text.strip_prefix("br"))?;
    let from_quote = after_r.trim_start_matches('#');
    let hashes = &after_r[..after_r.len() - from_quote.len()];

    let content = from_quote.strip_prefix('"')?;
    let (_, after_string) = content.split_once(&format!("\"{hashes}"))?;
    Some(text.len() - after_string.len())
}
