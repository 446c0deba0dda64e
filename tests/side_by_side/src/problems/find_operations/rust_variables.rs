//! Judges `no_globals` for Rust.
//!
//! rustc puts a static in writable memory only if it is `mut`, belongs to a thread, or holds
//! something like a `Mutex`. So each such static is a variable, unless it is written just once, to
//! give a constant its value.

use itertools::Itertools;

use super::variables::{Kind, failure_for};
use crate::toolchain::RustCode;
use crate::verdict::Status;

/// These types work out their value on its first use, from nothing that a caller gives them.
const LAZY_TYPES: [&str; 2] = ["LazyLock", "Lazy"];
/// These are given their value once. That may be a constant, or the puzzle.
const SET_ONCE_TYPES: [&str; 3] = ["OnceLock", "OnceCell", "Once"];
/// How the names of the types begin that let a shared value be changed again and again.
const CHANGEABLE_TYPES: [&str; 4] = ["Mutex", "RwLock", "Atomic", "UnsafeCell"];

/// Fails `no_globals` if any static in writable memory is a variable. Where that cannot be told,
/// the requirement is left *open* for a person.
pub fn judge(code: &RustCode) -> Status {
    // Only the build that is made for tracing calls comes with a list of its statics.
    let Some(build) = &code.traced else {
        return Status::open(
            "the checker could not list the statics of this Rust program; look for ones that \
             can change",
        );
    };
    let tokens = code.tokens();
    let declarations = find_declarations(&tokens);

    let mut variables = Vec::new();
    let mut has_unclear_static = false;
    for path in &build.writable_statics {
        // Find the static's declaration, by the last part of its path that has one. That is not
        // always the very last, as `thread_local!` hides its data inside the student's static.
        let declaration = path
            .rsplit("::")
            .find_map(|part| declarations.iter().find(|declaration| declaration.name == part));
        let Some(declaration) = declaration else {
            // A macro has made this static, perhaps for a library's own use.
            has_unclear_static = true;
            continue;
        };

        match classify(declaration, &tokens) {
            Kind::Variable => variables.push(declaration.name),
            Kind::Unclear => has_unclear_static = true,
            Kind::Constant => {}
        }
    }

    if !variables.is_empty() {
        return failure_for(&variables.iter().sorted().dedup().join(", "));
    }
    if has_unclear_static {
        return Status::open(
            "it has a static that is set while it runs; read the code to see if that is a \
             constant",
        );
    }
    Status::Pass
}

/// A `static` in the source.
struct Declaration<'a> {
    name: &'a str,
    is_mut: bool,
    type_tokens: &'a [&'a str],
}

/// Finds each `static NAME: Type =` and `static mut NAME: Type =` among the tokens.
fn find_declarations<'a>(tokens: &'a [&'a str]) -> Vec<Declaration<'a>> {
    let mut declarations = Vec::new();
    for start in tokens.iter().positions(|token| *token == "static") {
        let is_mut = tokens[start..].starts_with(&["static", "mut"]);
        let name_index = if is_mut { start + 2 } else { start + 1 };
        if let Some([name, ":", after_colon @ ..]) = tokens.get(name_index..) {
            let type_length = after_colon.iter().take_while(|token| **token != "=").count();
            let type_tokens = &after_colon[..type_length];
            declarations.push(Declaration { name, is_mut, type_tokens });
        }
    }
    declarations
}

/// Says whether a static in writable memory is a variable. `code` is all the program's tokens.
fn classify(declaration: &Declaration, code: &[&str]) -> Kind {
    if declaration.is_mut || has_changeable_type(declaration.type_tokens) {
        return Kind::Variable;
    }

    // The declared type may be an alias or a struct that hides another type. So from here on, any
    // type that is named anywhere in the code may be inside it.
    let may_hide_changeable_type = has_changeable_type(code);
    if has_any(declaration.type_tokens, &LAZY_TYPES) && !may_hide_changeable_type {
        return Kind::Constant;
    }

    // It is in writable memory, so it can be a constant only if it is written just once.
    let may_be_written_once = has_any(code, &LAZY_TYPES) || has_any(code, &SET_ONCE_TYPES);
    if may_be_written_once { Kind::Unclear } else { Kind::Variable }
}

fn has_changeable_type(tokens: &[&str]) -> bool {
    tokens.iter().any(|token| CHANGEABLE_TYPES.iter().any(|start| token.starts_with(start)))
}

fn has_any(tokens: &[&str], names: &[&str]) -> bool {
    tokens.iter().any(|token| names.contains(token))
}
