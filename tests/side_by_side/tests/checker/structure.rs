//! The checker's parts use each other in one direction, that of the table in `lib.rs`, and its code
//! keeps clear of the dense habits for which clippy has no lint.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::workspace;

use crate::source;

fn src() -> PathBuf {
    workspace().join("tests/side_by_side/src")
}

/// The Rust files in a folder, at any depth.
fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            files.push(path);
        }
    }
    files
}

/// All the Rust of one part: its file, its folder, or both.
fn code_of(part: &str) -> String {
    let mut code = String::new();
    for file in rust_files(&src()) {
        if file.with_extension("").starts_with(src().join(part)) {
            code += &source(file);
        }
    }
    code
}

/// The parts in the table of `lib.rs`, from the top layer down.
fn parts() -> Vec<String> {
    let lib = source(src().join("lib.rs"));
    let rows = lib.lines().filter_map(|line| line.strip_prefix("//! | `"));
    rows.map(|row| first_word(row).to_owned()).collect()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The names that follow `start` in paths. For `crate::`, `use crate::{a, b::c};` gives a and b.
fn names_after<'a>(start: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for path in code.split(start).skip(1) {
        if let Some(list) = path.strip_prefix('{') {
            let list = list.split(';').next().unwrap();
            names.extend(list.split(',').map(first_word));
        } else {
            names.push(first_word(path));
        }
    }
    names
}

/// The type that a line such as `impl<'a> Run<'a> {` gives methods to. A trait's are not meant.
fn type_given_methods(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("impl")?;
    if rest.contains(" for ") {
        return None;
    }
    let after_generics = match rest.strip_prefix('<') {
        Some(generics) => generics.split_once("> ")?.1,
        None => rest,
    };
    let path = after_generics.split('<').next()?;
    Some(first_word(path.rsplit("::").next()?))
}

#[test]
fn the_table_names_every_part() {
    let lib = source(src().join("lib.rs"));
    let modules = lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    assert_eq!(parts().iter().sorted().collect_vec(), modules.collect_vec());
}

#[test]
fn each_part_uses_only_those_after_it() {
    let example = "a; use crate::{run, class::x}; crate::report::y";
    assert_eq!(names_after("crate::", example), ["run", "class", "report"]);

    let parts = parts();
    for (index, part) in parts.iter().enumerate() {
        let code = code_of(part);
        assert!(!code.is_empty(), "{part} has no code");
        for used in names_after("crate::", &code) {
            let is_above = parts[..index].iter().any(|above| above == used);
            assert!(!is_above, "{part} may not use {used}");
        }
    }
}

#[test]
fn no_file_reaches_another_part_by_a_back_door() {
    for file in rust_files(&src()) {
        let code = source(&file);
        for back_door in ["\n#[path", "\ninclude!("] {
            assert!(!code.contains(back_door), "{file:?} has {back_door}");
        }

        // This many `super::` lead from the file to the top of the crate.
        let module = file.strip_prefix(src()).unwrap();
        let depth = module.iter().filter(|name| *name != "mod.rs").count();
        let reached = names_after(&"super::".repeat(depth), &code);
        for part in parts() {
            assert!(!reached.contains(&part.as_str()), "{file:?} must write crate::{part}");
        }
    }
}

#[test]
fn a_type_gets_its_methods_in_its_own_part() {
    assert_eq!(type_given_methods("impl<'a, C: Case> run::Run<'a> {"), Some("Run"));
    assert_eq!(type_given_methods("impl Case for Walk {"), None);

    for part in parts() {
        let code = code_of(&part);
        let defined = [names_after("struct ", &code), names_after("enum ", &code)].concat();
        for name in code.lines().filter_map(type_given_methods) {
            assert!(defined.contains(&name), "{part} adds methods to {name}, which is another's");
        }
    }
}

/// The files beside it that a file names after `super::`.
fn siblings(file: &Path) -> Vec<PathBuf> {
    let code = source(file);
    let names = names_after("super::", &code);
    let paths = names.iter().map(|name| file.with_file_name(format!("{name}.rs")));
    paths.filter(|path| path.is_file()).unique().collect()
}

/// `users` is the chain of files that has led to this one.
fn assert_no_circle(file: &Path, users: &[&Path]) {
    assert!(!users.contains(&file), "a circle: {users:#?}");
    let chain = [users, &[file]].concat();
    for sibling in siblings(file) {
        assert_no_circle(&sibling, &chain);
    }
}

#[test]
fn the_files_of_a_part_use_each_other_in_no_circle() {
    assert!(siblings(&src().join("engine/judge.rs")).contains(&src().join("engine/trial.rs")));
    for file in rust_files(&src()) {
        assert_no_circle(&file, &[]);
    }
}

/// What to write instead, if this code has a dense habit.
fn advice(line: &str, next_line: &str) -> Option<&'static str> {
    let statement = format!("{} {}", line.trim(), next_line.trim());
    if line.contains(".filter(|_|") {
        Some("write the `if` as an `if`")
    } else if line.trim().starts_with("let (") && statement.contains(") = (") {
        Some("give each value a `let` of its own")
    } else {
        None
    }
}

#[test]
fn no_line_hides_an_if_or_joins_two_lets() {
    assert!(advice("    let (a, b) =", "(1, 2);").is_some());
    assert!(advice("let (a, b) = text.split_at(1);", "").is_none());

    let files = [rust_files(&src()), rust_files(&workspace().join("docs/walkthrough/src"))];
    for file in files.concat() {
        for (line, next_line) in source(&file).lines().tuple_windows() {
            assert_eq!(advice(line, next_line), None, "{file:?}: {line}");
        }
    }
}
