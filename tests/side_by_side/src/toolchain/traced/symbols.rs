//! Picks the student's own functions and statics from the symbols of a Rust program. Most of those
//! belong to the standard library, or to other crates that it uses.

use std::ops::Range;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustc_demangle::demangle;

use crate::run::process::{self, Ending};
use crate::source::is_word_letter;

/// How the names of the writable sections begin. Those with a `t` are for each thread's own data.
const WRITABLE_SECTIONS: [&str; 4] = [".data", ".bss", ".tdata", ".tbss"];
/// This one is written only while the program is loaded. It has the constants that hold addresses.
const SECTION_OF_CONSTANTS: &str = ".data.rel.ro";

#[derive(Default)]
pub struct Symbols {
    /// The addresses of each function's code.
    pub functions: Vec<Range<usize>>,
    /// The path of each static in writable memory.
    pub writable_statics: Vec<String>,
}

impl Symbols {
    /// The functions and writable statics that `own_crates`, the student's crates, define. Fails if
    /// `nm` does not work, or shows no such function.
    pub fn read(executable: &Path, own_crates: &[String]) -> Result<Self> {
        let mut nm = Command::new("nm");
        // Only this format names each symbol's section.
        nm.args(["--format=sysv", "--defined-only"]).arg(executable);
        let listed = process::run_tool(&mut nm)?;
        ensure!(listed.ending == Ending::Status(0), "nm failed");

        let mut symbols = Self::default();
        for line in listed.output.lines() {
            let Some(cells) = line.split('|').map(str::trim).collect_array() else { continue };
            let [name, address, _class, kind, size, _line, section] = cells;
            // This gives a path such as `mine::step`. The `#` leaves out the hashes in it.
            let path = format!("{:#}", demangle(name));
            if !is_own(&path, own_crates) {
                continue;
            }

            if kind == "FUNC" {
                let start = usize::from_str_radix(address, 16)?;
                let length = usize::from_str_radix(size, 16)?;
                symbols.functions.push(start..start + length);
            } else if is_writable(section) {
                symbols.writable_statics.push(path);
            }
        }
        ensure!(!symbols.functions.is_empty(), "nm lists none of the program's functions");
        Ok(symbols)
    }
}

fn is_writable(section: &str) -> bool {
    !section.starts_with(SECTION_OF_CONSTANTS)
        && WRITABLE_SECTIONS.iter().any(|start| section.starts_with(start))
}

/// Whether the item with this path is defined in one of `own_crates`.
fn is_own(path: &str, own_crates: &[String]) -> bool {
    let owner = owner_of(path);
    let mut owner_paths = owner.split(|letter| letter != ':' && !is_word_letter(letter));
    owner_paths.any(|owner_path| match owner_path.split_once("::") {
        Some((crate_name, _)) => own_crates.iter().any(|own| own == crate_name),
        None => false,
    })
}

/// The part of a path that says whose item it is. For a method, that is its type and its trait:
/// `<Vec<T> as mine::Search>::run` gives `Vec as mine::Search`. Generic arguments are left out,
/// since `core::sort::<mine::Die>` is not the student's.
fn owner_of(path: &str) -> String {
    // Only a method's path begins with `<`. Any other is cut off at its generic arguments.
    let Some(after_bracket) = path.strip_prefix('<') else {
        return path.split('<').next().unwrap_or(path).to_owned();
    };

    let mut owner = String::new();
    let mut open_brackets = 1;
    // The arrow in a function's type closes no bracket.
    for letter in after_bracket.replace("->", "").chars() {
        match letter {
            '<' => open_brackets += 1,
            '>' => open_brackets -= 1,
            _ if open_brackets == 1 => owner.push(letter),
            _ => {}
        }
        if open_brackets == 0 {
            break;
        }
    }
    owner
}

#[cfg(test)]
mod tests {
    use super::is_own;

    #[test]
    fn a_generic_argument_does_not_make_a_function_the_students() {
        let own_crates = ["mine".to_owned()];
        for path in ["mine::f::<i32>::{closure#0}", "<alloc::Vec<fn() -> u8> as mine::Search>::f"] {
            assert!(is_own(path, &own_crates), "{path}");
        }
        for path in ["core::sort::<mine::Die>", "<alloc::Vec<mine::Die>>::f", "std::mine::f"] {
            assert!(!is_own(path, &own_crates), "{path}");
        }
    }
}
