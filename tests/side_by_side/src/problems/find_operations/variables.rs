//! Judges `no_globals`, the requirement that there is no global or static variable.
//!
//! The compiled code has a symbol for every global or static thing in writable memory, and `nm`
//! lists those. Some of them are constants all the same, so each is then looked up in the source.

use anyhow::Result;
use common::Exit;
use itertools::Itertools;

use crate::toolchain::c::Project;
use crate::verdict::Status;

/// How `nm -P` marks a symbol for data that may be writable. Each letter is a kind of section.
const DATA_MARKS: [&str; 8] = [" b ", " B ", " C ", " d ", " D ", " s ", " S ", " u "];

/// The format of a compiled file, which decides how its symbols are spelt.
#[derive(Clone, Copy, PartialEq)]
enum ObjectFormat {
    Elf,
    MachO,
}

const NATIVE_FORMAT: ObjectFormat =
    if cfg!(target_os = "macos") { ObjectFormat::MachO } else { ObjectFormat::Elf };

/// What a name in writable memory turns out to be.
#[derive(PartialEq)]
pub enum Kind {
    Variable,
    Constant,
    /// It may be either, as when something of its name is changed that may be a local variable.
    Unclear,
}

/// Fails `no_globals` if the student's code has a variable. Where that cannot be told, the
/// requirement is left *open* for a person.
pub fn judge(project: &Project) -> Result<Status> {
    let symbols = match project.symbols() {
        Ok(symbols) => symbols,
        // The checker itself has been told to stop.
        Err(error) if error.is::<Exit>() => return Err(error),
        Err(_) => {
            return Ok(Status::open(
                "the checker could not list its variables with nm; look for global or \
             static ones in the code",
            ));
        }
    };
    let tokens = project.tokens();
    let names = students_names(&symbols, &tokens);

    let variables = list_names_of_kind(Kind::Variable, &names, &tokens);
    if !variables.is_empty() {
        return Ok(failure_for(&variables));
    }

    let unclear = list_names_of_kind(Kind::Unclear, &names, &tokens);
    if !unclear.is_empty() {
        let reason = format!(
            "two variables may share the name {unclear}; read the code to see if the \
                 global one ever changes"
        );
        return Ok(Status::open(reason));
    }
    Ok(Status::Pass)
}

/// The status of a program that has these variables.
pub fn failure_for(variables: &str) -> Status {
    Status::fail(format!("It has global or static variables: {variables}."))
}

/// The names in writable memory that the student wrote, sorted. The compiler and the libraries
/// add names of their own, which are not among the source's tokens.
fn students_names<'a>(symbols: &'a [String], tokens: &[&str]) -> Vec<&'a str> {
    let names = symbols.iter().filter_map(|line| variable_name(line, NATIVE_FORMAT));
    names.filter(|name| tokens.contains(name)).sorted().dedup().collect()
}

fn list_names_of_kind(kind: Kind, names: &[&str], tokens: &[&str]) -> String {
    names.iter().filter(|name| classify(name, tokens) == kind).join(", ")
}

/// Gives the name in a line of `nm -P`, if the line is about writable data. `total B 0 4` gives
/// `total`.
fn variable_name(line: &str, format: ObjectFormat) -> Option<&str> {
    let (mut symbol, _address) = DATA_MARKS.iter().find_map(|mark| line.split_once(mark))?;

    // C++ may add tags, as in `text[abi:cxx11]`. One further in, as in `f[abi:cxx11]()::calls`,
    // belongs to the function and does no harm.
    while symbol.ends_with(']') {
        (symbol, _) = symbol.rsplit_once('[')?;
    }

    // On macOS a program's own names begin with an underscore, and the rest are the compiler's.
    // But `nm` prints a C++ name with a scope, such as `f()::calls`, without it.
    if format == ObjectFormat::MachO && !symbol.contains("::") {
        symbol = symbol.strip_prefix('_')?;
    }

    // A static local is `name.0`, `function.name` or `function()::name`. In each of these the name
    // is the last part that is no number.
    symbol.rsplit(['.', ':']).find(|part| part.parse::<u32>().is_err())
}

/// Says whether a name in writable memory is a variable, by how the source uses it. It counts as
/// a constant if it is declared with `const` and never changed. `const char *signs = "+-*"` is an
/// example: that pointer could be changed, but the student means it as a constant.
fn classify(name: &str, tokens: &[&str]) -> Kind {
    let mut mentions = Vec::new();
    for index in tokens.iter().positions(|token| *token == name) {
        mentions.push(Mention { before: &tokens[..index], after: &tokens[index + 1..] });
    }
    if !mentions.iter().any(Mention::is_const_declaration) {
        return Kind::Variable;
    }

    // The `=` in the declaration itself changes nothing.
    let mut other_mentions = mentions.iter().filter(|mention| !mention.is_const_declaration());
    if !other_mentions.any(Mention::is_change) {
        return Kind::Constant;
    }

    // Something of this name is changed. That is surely the global, unless a local variable or a
    // field has the same name: tokens do not show which of them a mention means.
    let declaration_count = mentions.iter().filter(|mention| mention.may_be_declaration()).count();
    let may_name_two_things = declaration_count > 1 || mentions.iter().any(Mention::is_field);
    if may_name_two_things { Kind::Unclear } else { Kind::Variable }
}

/// One place where a name stands in the source. Each sign is a token of its own, so `+=` is two.
struct Mention<'a> {
    /// All the tokens before the name.
    before: &'a [&'a str],
    /// All the tokens after it.
    after: &'a [&'a str],
}

impl Mention<'_> {
    /// Whether the name follows what may be its type, as in `int x`, `char *x` or `int y, x`.
    fn may_be_declaration(&self) -> bool {
        let Some(&previous) = self.before.last() else { return false };
        match previous {
            "*" | "," | "&" => true,
            "return" | "else" => false,
            word => word.starts_with(char::is_alphabetic),
        }
    }

    /// Whether this may be a declaration, with `const` or `constexpr` earlier in its statement.
    fn is_const_declaration(&self) -> bool {
        let statement_boundaries = [";", "{", "}", "("];
        let backwards = self.before.iter().rev();
        let mut statement = backwards.take_while(|token| !statement_boundaries.contains(token));
        self.may_be_declaration() && statement.any(|token| token.starts_with("const"))
    }

    /// Whether the name, or an element of it, gets `=`, `+=`, `-=`, `++` or `--` here.
    fn is_change(&self) -> bool {
        if matches!(self.before, [.., "+", "+"] | [.., "-", "-"]) {
            return true;
        }
        match self.after_any_index() {
            ["+", "+" | "=", ..] | ["-", "-" | "=", ..] => true,
            // Two equals signs only compare.
            ["=", next, ..] => *next != "=",
            _ => false,
        }
    }

    /// The tokens after the name, without the `[i]` if there is one.
    fn after_any_index(&self) -> &[&str] {
        if self.after.first() != Some(&"[") {
            return self.after;
        }
        match self.after.iter().position(|token| *token == "]") {
            Some(closing_bracket) => &self.after[closing_bracket + 1..],
            None => &[],
        }
    }

    /// Whether the name follows `.` or `->`.
    fn is_field(&self) -> bool {
        matches!(self.before, [.., "."] | [.., "-", ">"])
    }
}

#[cfg(test)]
mod tests {
    use super::ObjectFormat::{Elf, MachO};
    use super::variable_name;

    #[test]
    fn the_tags_of_c_plus_plus_are_no_part_of_a_name() {
        for symbol in ["text[abi:cxx11]", "n::text[abi:a][abi:cxx11]", "f[abi:cxx11]()::text"] {
            assert_eq!(variable_name(&format!("{symbol} B 0 20"), Elf), Some("text"));
        }
    }

    #[test]
    fn on_macos_the_compilers_own_data_is_no_variable() {
        assert_eq!(variable_name("l___const.main.arr s 9 0", MachO), None);
        assert_eq!(variable_name("l_.str s 8 0", MachO), None);
        assert_eq!(variable_name("_total S 0 0", MachO), Some("total"));
        assert_eq!(variable_name("_f.calls b 4 0", MachO), Some("calls"));
    }
}
