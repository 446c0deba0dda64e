//! Judges `structure`, by the code without its comments.

use itertools::Itertools;

use crate::source::code::{bracketed, outermost};
use crate::verdict::Status;

const FIELDS: [&str; 7] = ["text", "data", "type", "pos_x", "pos_y", "jump_x", "jump_y"];
const ACCESS: [&str; 3] = ["public", "protected", "private"];

pub fn judge(code: &[&str]) -> Status {
    let bare = |name: &str| name.replace('_', "").to_lowercase();
    let structures = bodies(code, "struct").chain(bodies(code, "class")).map(|body| {
        let constants = bodies(body, "enum").flatten().map(|it| it.as_ptr()).collect_vec();
        let found = declared(body).filter(|it| !constants.contains(&it.as_ptr())).collect_vec();
        let own = outermost(&body[1..]);
        let others =
            declared(&own).filter(|it| !FIELDS.map(bare).contains(&bare(it))).collect_vec();
        let is_missing = |field: &&str| found.iter().all(|name| bare(name) != bare(field));
        (FIELDS.into_iter().filter(is_missing).collect_vec(), others)
    });
    let fields = match structures.min_by_key(|(missing, _)| missing.len()) {
        None => Some("It defines no structure.".to_owned()),
        Some((missing, _)) if missing.is_empty() => None,
        Some((missing, others)) => {
            let near = others.first().map(|_| format!(" It has {} instead.", others.join(", ")));
            let (missing, near) = (missing.join(", "), near.unwrap_or_default());
            Some(format!("Its structure lacks the handout's {missing}.{near}"))
        }
    };
    let kinds = bodies(code, "enum").next().is_none().then(|| "It defines no enum.".to_owned());
    match fields.into_iter().chain(kinds).join(" ") {
        faults if faults.is_empty() => Status::Pass,
        faults => Status::fail(faults),
    }
}

/// The names that no other word follows, and that are no value.
fn declared<'a>(code: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let is_declared = |it: &&[&str]| it[0] != "=" && [";", ",", "[", "=", ":"].contains(&it[2]);
    let is_a_name = |it: &&str| it.starts_with(char::is_alphabetic) && !ACCESS.contains(it);
    code.windows(3).filter(is_declared).map(|it| it[1]).filter(is_a_name)
}

/// What is in the braces of each definition that begins with `keyword`.
fn bodies<'a>(code: &'a [&str], keyword: &'a str) -> impl Iterator<Item = &'a [&'a str]> {
    code.iter().positions(move |token| *token == keyword).filter_map(|at| {
        let open = at + code[at..].iter().position(|token| ["{", ";", ")", "="].contains(token))?;
        bracketed(&code[open..]).filter(|_| code[open] == "{")
    })
}
