//! The checker's parts use each other in one direction: that of the table in `lib.rs`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::workspace;

use crate::source;

/// All the Rust in a file or a folder.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.is_file() && path.extension() == Some("rs".as_ref()) => source(path),
        Err(_) => String::new(),
    }
}

/// The parts that `code` names in paths from the top of the crate.
fn uses<'a>(code: &str, parts: &[&'a str]) -> Vec<&'a str> {
    let paths = code.split("crate::").chain(code.split("super::super::")).skip(1);
    let heads = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![path],
    });
    let heads = heads.filter_map(|it| it.split(|c: char| !c.is_alphabetic()).next()).collect_vec();
    parts.iter().copied().filter(|part| heads.contains(part)).collect()
}

#[test]
fn each_part_uses_only_those_after_it() {
    let folder = workspace().join("tests/side_by_side/src");
    let top = source(folder.join("lib.rs"));
    let between = |start, end| {
        top.lines().filter_map(move |line| Some(line.strip_prefix(start)?.split_once(end)?.0))
    };
    let parts = between("//! | `", '`').collect_vec();
    assert_eq!(parts.iter().copied().sorted().collect_vec(), between("mod ", ';').collect_vec());
    assert_eq!(uses("a; use crate::{run, class::x}; crate::report::y", &parts).len(), 3);

    for (index, part) in parts.iter().enumerate() {
        let code = code(&folder.join(part)) + &code(&folder.join(format!("{part}.rs")));
        assert!(!code.is_empty());
        assert_eq!(uses(&code, &parts[..index]), [""; 0], "{part} may not use these");
    }
}

/// The files beside it that a file names after `super::`.
fn siblings(file: &Path) -> Vec<PathBuf> {
    let code = source(file);
    let paths = code.split("super::").skip(1).filter_map(|it| it.split(';').next());
    let heads = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(',').map(str::trim).collect(),
        None => vec![path],
    });
    let names = heads.filter_map(|it| it.split(|c: char| !c.is_alphabetic() && c != '_').next());
    names.map(|name| file.with_file_name(format!("{name}.rs"))).filter(|it| it.is_file()).collect()
}

fn assert_no_circle(path: &Path, users: &[&Path]) {
    assert!(!users.contains(&path), "a circle: {users:#?}");
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|it| assert_no_circle(&it.unwrap().path(), &[]));
    } else {
        siblings(path).iter().for_each(|it| assert_no_circle(it, &[users, &[path]].concat()));
    }
}

#[test]
fn the_files_of_a_part_use_each_other_in_no_circle() {
    let folder = workspace().join("tests/side_by_side/src");
    assert!(siblings(&folder.join("engine/judge.rs")).contains(&folder.join("engine/trial.rs")));
    assert_no_circle(&folder, &[]);
}
