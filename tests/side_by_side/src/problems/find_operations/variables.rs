//! Judges `no_globals`, by the symbols in the compiled code.

use anyhow::Result;
use common::Exit;
use itertools::Itertools;

use crate::toolchain::c::Project;
use crate::verdict::Status;

pub fn judge(project: &Project) -> Result<Status> {
    let symbols = match project.symbols() {
        Err(error) if error.is::<Exit>() => return Err(error),
        Err(_) => {
            return Ok(Status::open("nm, which lists a program's variables, is missing"));
        }
        Ok(symbols) => symbols,
    };
    let tokens = project.tokens();
    let names = symbols.iter().filter_map(|line| variable_in(line));
    let names = names.filter(|name| tokens.contains(name) && !is_constant(name, &tokens));
    Ok(match names.sorted().dedup().join(", ") {
        names if names.is_empty() => Status::Pass,
        names => Status::fail(format!("It has global or static variables: {names}.")),
    })
}

/// The variable on a line of `nm -P`. A static local is `name.0`, `function.name` or `f()::name`.
fn variable_in(line: &str) -> Option<&str> {
    let (symbol, _) = ["b", "B", "C", "d", "D", "s", "S", "u"]
        .iter()
        .find_map(|kind| line.split_once(&format!(" {kind} ")))?;
    let name = symbol.split('[').next().filter(|_| !symbol.contains("::")).unwrap_or(symbol);
    let name = name.rsplit(['.', ':']).find(|part| part.parse::<u32>().is_err())?;
    // macOS puts an underscore before every name.
    Some(if cfg!(target_os = "macos") { name.strip_prefix('_').unwrap_or(name) } else { name })
}

/// Whether it is declared with `const` and never changed, as `const char *signs = "+-*"` is.
fn is_constant(name: &str, tokens: &[&str]) -> bool {
    let mut uses = tokens.iter().positions(|token| *token == name);
    let before = tokens[..uses.next().unwrap_or(0)].iter().rev();
    let mut declaration = before.take_while(|token| ![";", "{", "}"].contains(token));
    let is_changed = |at: usize| {
        let after = match &tokens[at + 1..] {
            ["[", rest @ ..] => rest.splitn(2, |token| *token == "]").nth(1).unwrap_or_default(),
            after => after,
        };
        matches!(after, ["+", "+" | "=", ..] | ["-", "-" | "=", ..])
            || matches!(after, ["=", next, ..] if *next != "=")
            || matches!(tokens[..at], [.., "+", "+"] | [.., "-", "-"])
    };
    declaration.any(|token| token.starts_with("const")) && !uses.any(is_changed)
}
