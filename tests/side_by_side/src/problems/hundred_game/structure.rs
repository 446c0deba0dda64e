//! Judges `structure`, by reading the tokens of the code without its comments.

use anyhow::Result;
use itertools::Itertools;

use crate::source::Language;
use crate::source::code::{bracketed, outermost};
use crate::toolchain::c::Project;
use crate::toolchain::unless_refused;
use crate::verdict::Status;

const HANDOUT_FIELDS: [&str; 7] = ["text", "data", "type", "pos_x", "pos_y", "jump_x", "jump_y"];
/// In C++ these stand before a colon, as the name of a bit field does.
const ACCESS_LABELS: [&str; 3] = ["public", "protected", "private"];
const TOKENS_AFTER_A_DECLARED_NAME: [&str; 5] = [";", ",", "[", "=", ":"];

/// With these, Rust can define something that the tokens of the submission do not show.
const SIGNS_OF_HIDDEN_RUST: [[&str; 2]; 3] =
    [["macro_rules", "!"], ["include", "!"], ["[", "path"]];

pub fn judge_c(project: &Project) -> Result<Status> {
    if let Status::Pass = judge(&project.tokens(), Language::C) {
        return Ok(Status::Pass);
    }

    // A macro may define what is missing. To see that takes another run of the compiler.
    match unless_refused(project.with_macros_expanded())? {
        Some(expanded) => Ok(judge(&expanded.tokens(), Language::C)),
        None => Ok(not_all_seen()),
    }
}

pub fn judge_rust(code: &[&str]) -> Status {
    let status = judge(code, Language::Rust);
    // Stable rustc cannot show the code with its macros expanded.
    let may_hide_code =
        code.windows(2).any(|pair| SIGNS_OF_HIDDEN_RUST.iter().any(|sign| sign == pair));
    if may_hide_code && matches!(status, Status::Fail(_)) {
        return not_all_seen();
    }
    status
}

fn not_all_seen() -> Status {
    Status::open(
        "the checker could not see all that the code defines, as by a macro; look for an enum \
         and for the structure",
    )
}

/// Passes if the code defines a structure with the handout's seven fields, and an enum.
fn judge(code: &[&str], language: Language) -> Status {
    let mut faults = Vec::new();
    if let Some(fault) = find_fault_in_fields(code, language) {
        faults.push(fault);
    }
    if definition_bodies(code, "enum").is_empty() {
        faults.push(
            "The checker could not find an enum in the code. Define one for the kinds of \
             square."
                .to_owned(),
        );
    }

    if faults.is_empty() { Status::Pass } else { Status::fail(faults.join(" ")) }
}

/// How the fields of one structure differ from the handout's.
struct Differences<'a> {
    missing: Vec<&'static str>,
    extra: Vec<&'a str>,
}

/// Says what is wrong with the structure that comes closest to the handout's, if anything is.
fn find_fault_in_fields(code: &[&str], language: Language) -> Option<String> {
    let mut structures = Vec::new();
    for body in [definition_bodies(code, "struct"), definition_bodies(code, "class")].concat() {
        if language == Language::Rust {
            structures.push(compare_rust_fields(body));
        } else {
            structures
                .push(Differences { missing: missing_fields(body), extra: extra_fields(body) });
        }
    }
    let closest = structures.into_iter().min_by_key(|structure| structure.missing.len());
    let Some(Differences { missing, extra }) = closest else {
        return Some(
            "The checker could not find a structure in the code. Define a struct with the \
             handout's seven fields."
                .to_owned(),
        );
    };

    if missing.is_empty() {
        return None;
    }

    let mut fault = format!(
        "The checker could not find the handout's {} among the fields of its structure.",
        missing.join(", ")
    );
    if !extra.is_empty() {
        fault += &format!(" It found {} instead.", extra.join(", "));
    }
    if language == Language::Rust && missing.contains(&"type") {
        fault += " In Rust, write `kind` or `r#type` for `type`.";
    }
    Some(fault)
}

/// How the fields in `body`, the tokens of a Rust struct, differ from the handout's. `type` is a
/// keyword in Rust, so that field may be called `kind`.
fn compare_rust_fields<'a>(body: &[&'a str]) -> Differences<'a> {
    let mut differences = Differences { missing: HANDOUT_FIELDS.to_vec(), extra: Vec::new() };
    for (&name, &next, &after_next) in body.iter().tuple_windows() {
        // A field is a name before a single colon. The `::` of a path is two `:` tokens.
        let is_field = name != ":" && next == ":" && after_next != ":";
        if !is_field {
            continue;
        }

        let handout_name = if name == "kind" { "type" } else { name };
        differences.missing.retain(|field| !is_same_name(handout_name, field));
        if !HANDOUT_FIELDS.iter().any(|field| is_same_name(handout_name, field)) {
            differences.extra.push(name);
        }
    }
    differences
}

/// The handout's fields that a C structure lacks. Those of a nested structure or union count as its
/// own, but the constants of a nested enum do not: `enum { TEXT, DATA } type;` has one field.
fn missing_fields(body: &[&str]) -> Vec<&'static str> {
    let enum_tokens = definition_bodies(body, "enum").concat();
    let mut names = declared_names(body);
    // Tokens are compared by their place in the file, since a field may be spelled like a constant.
    names.retain(|name| !enum_tokens.iter().any(|token| token.as_ptr() == name.as_ptr()));

    let mut missing = HANDOUT_FIELDS.to_vec();
    missing.retain(|field| !names.iter().any(|name| is_same_name(name, field)));
    missing
}

/// The fields of a structure that the handout does not name, leaving out anything nested.
fn extra_fields<'a>(body: &[&'a str]) -> Vec<&'a str> {
    let after_opening_brace = &body[1..];
    let mut names = declared_names(&outermost(after_opening_brace));
    names.retain(|name| !HANDOUT_FIELDS.iter().any(|field| is_same_name(name, field)));
    names
}

/// Whether two names are the same apart from case and underscores, as `posX` and `pos_x` are.
fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('_', "").to_lowercase() == other.replace('_', "").to_lowercase()
}

/// The names that `code` declares. In `int a = b, c[4];` those are `a` and `c`: a declared name
/// comes just before a sign such as `;` or `[`, and is not the value after an `=`.
fn declared_names<'a>(code: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (before, token, after) in code.iter().copied().tuple_windows() {
        let is_a_name = token.starts_with(char::is_alphabetic) && !ACCESS_LABELS.contains(&token);
        let is_a_value = before == "=";
        if is_a_name && !is_a_value && TOKENS_AFTER_A_DECLARED_NAME.contains(&after) {
            names.push(token);
        }
    }
    names
}

/// The body, with its braces, of each definition that begins with `keyword`, such as `struct`.
fn definition_bodies<'a, 'b>(code: &'a [&'b str], keyword: &str) -> Vec<&'a [&'b str]> {
    let mut bodies = Vec::new();
    for start in code.iter().positions(|token| *token == keyword) {
        if let Some(body) = body_after_keyword(&code[start..]) {
            bodies.push(body);
        }
    }
    bodies
}

/// The body of the definition with which `code` begins. There is none if the keyword only names
/// a type, as in `struct block b;`, because then something else comes before the first brace.
fn body_after_keyword<'a, 'b>(code: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let end_of_head = code.iter().position(|token| ["{", ";", ")", "="].contains(token))?;
    if code[end_of_head] != "{" {
        return None;
    }
    bracketed(&code[end_of_head..])
}
