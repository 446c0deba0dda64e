//! Programs in Rust, Python, Java and C++.

use std::fs;

use test_support::has_tool;

use crate::submissions::{RUST, mark_submissions, result_and_files, results};
use crate::{Desk, assert_says, changed, parse_sheet, right_program, run_without_input};

/// How to make a right dice map crash on one kind of square.
struct Crash<'a> {
    old_code: &'a str,
    new_code: &'a str,
    /// What the report must say about the crash.
    phrases: &'a [&'a str],
}

/// Checks a language with three dice maps: the right `program` passes, a broken one does not
/// compile, and one that crashes is shown with its line.
fn check_language(extension: &str, program: &str, crash: &Crash) {
    let right_file = format!("right.{extension}");
    let broken_file = format!("broken.{extension}");
    let crash_file = format!("crash.{extension}");

    let desk = Desk::new();
    desk.write(&right_file, program);
    desk.write(&broken_file, &changed(program, crash.old_code, "?!"));
    desk.write(&crash_file, &changed(program, crash.old_code, crash.new_code));

    let rows = mark_submissions(&desk, "dice_map", &[&right_file, &broken_file]);
    assert_eq!(results(&rows), ["pass", "does not compile"], "{}", rows[0].text());

    let report = desk.check(&["dice_map", &crash_file], 1);
    assert_says(
        &report,
        &[&format!("{crash_file}: FAIL"), "pass walk", "pass end", "FAIL squares"],
    );
    assert_says(&report, crash.phrases);
}

#[test]
fn rust() {
    let crash = Crash {
        old_code: "at.saturating_sub(2)",
        new_code: "at - 2",
        phrases: &["attempt to subtract with overflow", "crash.rs:10: 2 => at = at - 2,"],
    };
    check_language("rs", RUST, &crash);

    let desk = Desk::new();
    desk.write("crate/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"\n");
    desk.write("crate/src/main.rs", RUST);
    desk.write("crate/build.rs", "fn main() {}");
    desk.check(&["dice_map", "crate"], 0);
    assert_eq!(fs::read_dir(desk.path("crate")).unwrap().count(), 3, "Cargo wrote to the original");
}

const PYTHON: &str = include_str!("../../../solutions/dice_map/plain.py");

#[test]
#[ignore = "Python is slow to start"]
fn python() {
    if !has_tool("python3", "Python") {
        return;
    }
    let crash = Crash {
        old_code: "next(dice, None)",
        new_code: "next(dice)",
        phrases: &["StopIteration", "crash.py:7: if rest[at] == 1: next(dice)"],
    };
    check_language("py", PYTHON, &crash);
}

#[test]
#[ignore = "Java is slow to start"]
fn java() {
    if !has_tool("javac", "Java") {
        return;
    }
    let program = include_str!("../../../solutions/dice_map/plain.java");
    let crash = Crash {
        old_code: " == 1 && in.hasNextInt()",
        new_code: " == 1",
        phrases: &["NoSuchElementException", "Mine.java:9: if (map[at] == 1) in.nextInt();"],
    };
    check_language("java", program, &crash);
}

#[test]
#[ignore = "C++ is slow to build"]
fn c_plus_plus() {
    if !has_tool("c++", "C++") {
        return;
    }
    let program = changed(&right_program("dice_map"), "<stdio.h>", "<stdexcept>");
    let crash = Crash {
        old_code: "if (square == 3) at++;",
        new_code: "if (square == 3) throw std::range_error(\"3!\");",
        phrases: &["range_error", "3!", "crash.cpp:17:"],
    };
    check_language("cpp", &program, &crash);

    // The static variable is found, and those of <iostream> are not blamed on the student.
    let search = right_program("find_operations");
    let search = changed(&search, "return operations;", "static int n; n++; return operations;");
    let desk = Desk::new();
    desk.write("a.cpp", &changed(&search, "<stdlib.h>", "<iostream>"));
    let rows = mark_submissions(&desk, "find_operations", &["a.cpp"]);
    assert_says(rows[0].cell("mistakes"), &["variables: n."]);
}

#[test]
fn a_missing_toolchain_or_an_unknown_extension_costs_one_row() {
    let desk = Desk::new();
    desk.write("a.cpp", "");
    desk.write("b.go", "");
    desk.write("c.c", &right_program("dice_map"));
    let mut command = desk.command(&["dice_map", "--csv", "a.cpp", "b.go", "c.c"]);
    let run = run_without_input(command.env("CXX", "no_such_compiler"));
    let rows = parse_sheet(&run.out);
    assert_eq!(run.status, Some(1));
    assert_eq!(results(&rows), ["could not judge", "could not judge", "pass"]);
    assert_says(&run.out, &["no working C++ compiler", "no_such_compiler", "use --run"]);

    desk.write("a.java", "");
    let run = run_without_input(desk.command(&["dice_map", "a.java"]).env("PATH", ""));
    assert_says(&run.out, &["could not judge", "cannot start \"javac\", which Java needs"]);
}

#[test]
fn each_languages_own_tools_find_the_other_files() {
    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");

    desk.write("my rust/mine.rs", "pub mod rules;\nfn main() { rules::main() }");
    desk.write("my rust/rules/mod.rs", &format!("pub {RUST}"));
    let result = result_and_files(&desk, "dice_map", "my rust/mine.rs");
    assert_eq!(result, "rust/mine.rs: pass Judged: mine.rs, rules/mod.rs");

    if !has_tool("python3", "a Python program in two files") {
        return;
    }
    desk.write("py/main.py", "import sys, dice\nsys.exit(0)");
    desk.write("py/dice.py", PYTHON);
    for name in ["py", "py/main.py"] {
        assert_eq!(result_and_files(&desk, "dice_map", name), "pass Judged: main.py, dice.py");
    }
    assert!(!desk.path("py/__pycache__").exists());
}

#[test]
#[ignore = "Java is slow to start"]
fn javac_finds_the_other_classes() {
    if !has_tool("javac", "a Java program in two files") {
        return;
    }
    let main = "public static void main(String[] a) { System.out.println(Rules.answer()); }";
    let nested = format!("package hw; public enum Nested {{ A; static class In {{ {main} }} }}");
    let rules = "package hw; class Rules { static int answer() { return 5; } }";

    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");
    desk.write("java/Nested.java", &nested);
    desk.write("java/Rules.java", rules);

    let result = result_and_files(&desk, "dice_map", "java/Nested.java");
    assert_eq!(result, "pass Judged: Nested.java, Rules.java");
}

#[test]
#[ignore = "Java is slow to start"]
fn java_starts_at_the_public_class_and_an_old_jdk_is_not_the_students_fault() {
    if !has_tool("javac", "the ways to start a Java program") {
        return;
    }
    let answer = "{ System.out.println(5); }";
    let helper = "class Aside { public static void main(String[] a) {} }";
    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");

    let classic = format!("public static void main(String[] a) {answer}");
    desk.write("a.java", &format!("{helper} public strictfp class Mine {{ {classic} }}"));
    assert_eq!(result_and_files(&desk, "dice_map", "a.java"), "pass Judged: Mine.java");

    // Java itself says whether it takes a short `main`.
    desk.write("Bare.java", &format!("void main() {answer}"));
    desk.write("Mine.java", &format!("{helper} public class Mine {{ void main() {answer} }}"));
    let is_java_new = desk.shell("java Bare.java").status == Some(0);
    for name in ["Bare.java", "Mine.java"] {
        let arguments = ["dice_map", name, "--input", "input"];
        if is_java_new {
            desk.check(&arguments, 0);
        } else {
            assert_says(&desk.check(&arguments, 1), &["could not judge", "needs Java 25 or later"]);
        }
    }
}
