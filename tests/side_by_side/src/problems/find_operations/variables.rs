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
    let names = symbols.iter().filter_map(|line| variable_in(line, cfg!(target_os = "macos")));
    let names = names.filter(|name| tokens.contains(name)).sorted().dedup().collect_vec();
    let [sure, unsure] = [Some(true), None]
        .map(|answer| names.iter().filter(|name| is_variable(name, &tokens) == answer).join(", "));
    Ok(if !sure.is_empty() {
        Status::fail(format!("It has global or static variables: {sure}."))
    } else if !unsure.is_empty() {
        Status::open(format!(
            "more than one thing may be called {unsure}; see if the global changes"
        ))
    } else {
        Status::Pass
    })
}

/// The variable on a line of `nm -P`. A static local is `name.0`, `function.name` or `f()::name`.
fn variable_in(line: &str, is_mach_o: bool) -> Option<&str> {
    let (symbol, _) = ["b", "B", "C", "d", "D", "s", "S", "u"]
        .iter()
        .find_map(|kind| line.split_once(&format!(" {kind} ")))?;
    let name = match symbol.contains("::") {
        true => symbol,
        // On macOS a program's own names begin with an underscore. The rest are the compiler's.
        false if is_mach_o => symbol.strip_prefix('_')?.split('[').next()?,
        false => symbol.split('[').next()?,
    };
    name.rsplit(['.', ':']).find(|part| part.parse::<u32>().is_err())
}

/// Whether something in writable memory is a variable, if that can be told. What is declared
/// with `const` and never changed, as `const char *signs = "+-*"` is, counts as a constant.
fn is_variable(name: &str, tokens: &[&str]) -> Option<bool> {
    let may_declare = |at: &usize| {
        let before = tokens[..*at].last().unwrap_or(&"");
        let is_word =
            before.starts_with(char::is_alphabetic) && !["return", "else"].contains(before);
        is_word || ["*", ",", "&"].contains(before)
    };
    let is_const = |at: &usize| {
        let statement =
            tokens[..*at].iter().rev().take_while(|it| ![";", "{", "}", "("].contains(it));
        may_declare(at) && statement.into_iter().any(|token| token.starts_with("const"))
    };
    let is_changed = |at: usize| {
        let after = match &tokens[at + 1..] {
            ["[", rest @ ..] => rest.splitn(2, |token| *token == "]").nth(1).unwrap_or_default(),
            after => after,
        };
        matches!(after, ["+", "+" | "=", ..] | ["-", "-" | "=", ..])
            || matches!(after, ["=", next, ..] if *next != "=")
            || matches!(tokens[..at], [.., "+", "+"] | [.., "-", "-"])
    };
    let uses = tokens.iter().positions(|token| *token == name).collect_vec();
    let has_namesake = uses.iter().filter(|at| may_declare(at)).count() > 1
        || uses.iter().any(|&at| matches!(tokens[..at], [.., "."] | [.., "-", ">"]));
    match uses.iter().any(|at| !is_const(at) && is_changed(*at)) {
        _ if !uses.iter().any(is_const) => Some(true),
        true if has_namesake => None,
        is_changed => Some(is_changed),
    }
}

#[test]
fn on_macos_the_compilers_own_data_is_no_variable() {
    let lines = ["l___const.main.arr s 9 0", "l_.str s 8 0", "_total S 0 0", "_f.calls b 4 0"];
    assert_eq!(lines.map(|it| variable_in(it, true)), [None, None, Some("total"), Some("calls")]);
}
