//! What people hand in: other languages, folders, zips, and files written on Windows.

use std::fs;
use std::io::Write;

use itertools::Itertools;
use test_support::{Run, has_tool};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Desk, Row, assert_says, changed, right, rows, source};

fn marks(desk: &Desk, problem: &str, names: &[&str]) -> Vec<Row> {
    let run = Run::of(desk.plain(&[problem, "--csv"]).args(names), &b""[..]);
    desk.assert_tidy();
    let rows = rows(&run.out);
    assert_eq!(rows.iter().map(|row| row.cell("file")).collect_vec(), names, "{}", run.err);
    rows
}

fn results(rows: &[Row]) -> Vec<&str> {
    rows.iter().map(|row| row.cell("result")).collect()
}

/// A right program passes, one that crashes is shown with its line, and a broken one is refused.
fn check_language(extension: &str, program: &str, (line, crashing): (&str, &str), crash: &[&str]) {
    let desk = Desk::new();
    let names = ["right", "crash", "broken"].map(|name| format!("{name}.{extension}"));
    desk.write(&names[0], program).write(&names[1], &changed(program, line, crashing));
    desk.write(&names[2], &changed(program, line, "?!"));
    let rows = marks(&desk, "dice_map", &[&names[0], &names[2]]);
    assert_eq!(results(&rows), ["pass", "does not compile"], "{}", rows[0].text());
    let report = desk.check(&["dice_map", &names[1]], 1);
    assert_says(
        &report,
        &[&[&*format!("{}: FAIL", names[1]), "pass walk", "pass end", "FAIL squares"], crash]
            .concat(),
    );
}

pub const RUST: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let (mut at, mut dice) = (0, v[v[0] + 1..].iter());
    while let Some(die) = dice.next() {
        at = (at + die).min(v[0] - 1);
        match v[at + 1] {
            _ if at == v[0] - 1 => break,
            1 => _ = dice.next(),
            2 => at = at.saturating_sub(2),
            square => at += usize::from(square == 3),
        }
    }
    println!(\"{at}\");
}";

#[test]
fn rust() {
    let crash = ["attempt to subtract with overflow", "crash.rs:10: 2 => at = at - 2,"];
    check_language("rs", RUST, ("at.saturating_sub(2)", "at - 2"), &crash);

    let desk = Desk::new();
    desk.write("crate/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"\n");
    desk.write("crate/src/main.rs", RUST).check(&["dice_map", "crate"], 0);
    assert_eq!(fs::read_dir(desk.path("crate")).unwrap().count(), 2, "Cargo wrote to the original");
}

const PYTHON: &str = include_str!("../../../solutions/dice_map/plain.py");

#[test]
#[ignore = "Python is slow to start"]
fn python() {
    if has_tool("python3", "Python") {
        let crash = ["StopIteration", "crash.py:7: if rest[at] == 1: next(dice)"];
        check_language("py", PYTHON, ("next(dice, None)", "next(dice)"), &crash);
    }
}

#[test]
#[ignore = "Java is slow to start"]
fn java() {
    let program = include_str!("../../../solutions/dice_map/plain.java");
    if has_tool("javac", "Java") {
        let crash = ["NoSuchElementException", "Mine.java:9: if (map[at] == 1) in.nextInt();"];
        check_language("java", program, (" == 1 && in.hasNextInt()", " == 1"), &crash);
    }
}

#[test]
#[ignore = "C++ is slow to build"]
fn c_plus_plus() {
    if has_tool("c++", "C++") {
        let program = changed(&right("dice_map"), "<stdio.h>", "<stdexcept>");
        let throwing =
            ("if (square == 3) at++;", "if (square == 3) throw std::range_error(\"3!\");");
        check_language("cpp", &program, throwing, &["range_error", "3!", "crash.cpp:17:"]);

        let search = changed(
            &right("find_operations"),
            "return operations;",
            "static int n; n++; return operations;",
        );
        let desk = Desk::new();
        desk.write("a.cpp", &changed(&search, "<stdlib.h>", "<iostream>"));
        assert_says(
            marks(&desk, "find_operations", &["a.cpp"])[0].cell("mistakes"),
            &["variables: n."],
        );
    }
}

#[test]
fn a_missing_toolchain_or_an_unknown_extension_costs_one_row() {
    let desk = Desk::new();
    desk.write("a.cpp", "").write("b.go", "").write("c.c", &right("dice_map"));
    let mut command = desk.command(&["dice_map", "--csv", "a.cpp", "b.go", "c.c"]);
    let run = Run::of(command.env("CXX", "no_such_compiler"), &b""[..]);
    let rows = rows(&run.out);
    assert_eq!(
        (run.status, results(&rows)),
        (Some(1), vec!["could not judge", "could not judge", "pass"])
    );
    assert_says(&run.out, &["no working C++ compiler", "no_such_compiler", "use --run"]);

    let run = Run::of(
        desk.write("a.java", "").command(&["dice_map", "a.java"]).env("PATH", ""),
        &b""[..],
    );
    assert_says(&run.out, &["could not judge", "cannot start \"javac\", which Java needs"]);
}

pub fn zip(desk: &Desk, name: &str, files: &[(&str, &[u8])]) {
    let mut writer = ZipWriter::new(fs::File::create(desk.path(name)).unwrap());
    for (name, content) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap();
}

#[test]
fn a_folder_or_a_zip_is_one_student() {
    let (desk, search, game) = (Desk::new(), right("find_operations"), right("hundred_game"));
    desk.write("named/hw08PART2.C", &search)
        .write("named/old.c", "?")
        .write("named/HW08part1.c", &game);
    desk.write("unnamed/first.c", &game).write("unnamed/second.c", &search);
    let (helper, rest) = search.split_at(search.find("char *find_operations").unwrap());
    desk.write("split/search.c", helper)
        .write("split/main.c", &format!("#include \"all.h\"\n{rest}"));
    desk.write(
        "split/inc/all.h",
        "#include <stdio.h>\nint search(int *, int, char *, int, int, long long);\n",
    );
    let outside = desk.path("escaped.txt");
    let entries: [(&str, &[u8]); 4] = [
        ("HW08_1\\HW08part2.c", search.as_bytes()),
        ("__MACOSX/HW08_1/HW08part2.c", b"?"),
        ("../../../escaped.txt", b"?"),
        (outside.to_str().unwrap(), b"?"),
    ];
    zip(&desk, "HW08_1.ZIP", &entries);
    zip(desk.write("wrapped/note.txt", ""), "wrapped/HW08_2.zip", &entries);
    let rows =
        marks(&desk, "find_operations", &["named", "unnamed", "split", "HW08_1.ZIP", "wrapped"]);
    assert_eq!(results(&rows), ["pass"; 5], "{}", rows.iter().map(Row::text).join("\n"));
    assert!(!outside.exists());
    assert_eq!(results(&marks(&desk, "hundred_game", &["unnamed"])), ["pass"]);
}

#[test]
#[ignore = "a long table"]
fn what_cannot_be_opened_is_described_and_costs_one_row() {
    let (desk, search) = (Desk::new(), right("find_operations"));
    desk.write("two/a.c", &search).write("two/b.c", &search).write("broken.zip", "PK?");
    desk.write("other/HW08part1.c", &right("hundred_game")).write("other/report.pdf", "");
    zip(&desk, "large.zip", &[("HW08part2.c", &vec![b' '; 33 << 20])]);
    let names = (0..2001).map(|n| format!("{n}.txt")).collect_vec();
    zip(&desk, "many.zip", &names.iter().map(|name| (&**name, &b""[..])).collect_vec());
    let rows = marks(
        &desk,
        "find_operations",
        &["two", "other", "broken.zip", "large.zip", "many.zip", "two/a.c"],
    );
    let reasons =
        ["a.c, b.c", "found HW08part1.c, report.pdf", "cannot unpack", "32 MiB", "2000 entries"];
    for (row, reason) in rows.iter().zip(reasons) {
        assert_says(&row.text(), &["could not judge", reason]);
    }
    assert_eq!(rows[5].cell("result"), "pass");
}

#[test]
fn files_written_on_windows_build_with_a_note() {
    let game = changed(&right("die_tipping"), "<assert.h>", "<conio.h>\n#include <Windows.h>");
    let game = changed(&game, "scanf(\"%99s\", word)", "scanf_s(\"%99s\", word, 100)");
    let game =
        changed(&game, "row = col = 5;", "row = col = 5, getch(), Sleep(9000), system(\"cls\");");
    let desk = Desk::new();
    let units = format!("\u{feff}{}\x1a", game.replace('\n', "\r\n"));
    fs::write(desk.path("a.c"), units.encode_utf16().flat_map(u16::to_le_bytes).collect_vec())
        .unwrap();
    let report = desk.check(&["die_tipping", "a.c"], 0);
    assert_says(&report, &["Not standard C", "conio.h, Windows.h, getch, Sleep, scanf_s."]);
}

/// The result and the judged files of each submission, as the head of its report gives them.
fn heads(desk: &Desk, problem: &str, names: &[&str]) -> Vec<String> {
    let head = |name: &&str| {
        let report = Run::of(desk.plain(&[problem, name]).args(["--input", "input"]), &b""[..]).out;
        let notes = report.split_once("Note: Passed").map_or("", |(_, rest)| rest);
        [report.split("\n\n").next().unwrap(), notes].join(" ").split_whitespace().skip(1).join(" ")
    };
    names.iter().map(head).collect()
}

#[test]
#[ignore = "a long table"]
fn the_work_is_judged_and_named_whatever_lies_around_it() {
    let (desk, walk) = (Desk::new(), right("dice_map"));
    let starter = source("dice_map/starter/dice_map.c");
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");
    desk.write("starter/dice_map.c", &starter).write("starter/mine.c", &walk);
    desk.write("untouched/dice_map.c", &starter);
    desk.write("tested/mine.c", &walk).write("tested/test_mine.c", "int main(void) { ? }");
    desk.write("Cargo.toml", "[package]\nname = \"mine\"")
        .write("src/main.rs", RUST)
        .write("beside.h", &walk);
    zip(&desk, "broken.zip", &[("dice.c", b"?")]);
    zip(&desk, "needy.zip", &[("dice.c", b"#include \"beside.h\"")]);
    zip(&desk, "inner.zip", &[("dice.c", walk.as_bytes())]);
    zip(&desk, "outer.zip", &[("hw.zip", &fs::read(desk.path("inner.zip")).unwrap())]);
    let litter = (0..2001)
        .map(|n| format!(".git/{n}.c"))
        .chain(["env/pyvenv.cfg", "env/a.py", "x64/Debug/a.c"].map(Into::into));
    let litter = litter.collect_vec();
    let mut files = litter.iter().map(|name| (&**name, &b"main()"[..])).collect_vec();
    let video = vec![0; 33 << 20];
    files.extend([("XXdev.c", walk.as_bytes()), ("demo.mp4", &video)]);
    zip(&desk, "littered.zip", &files);
    // As Info-ZIP writes it: UTF-8, without the flag that says so.
    let mut bytes = fs::read(desk.path("littered.zip")).unwrap();
    for at in bytes.windows(5).positions(|it| it == b"XXdev").collect_vec() {
        bytes[at..at + 2].copy_from_slice("ö".as_bytes());
    }
    fs::write(desk.path("littered.zip"), bytes).unwrap();
    desk.write("alone.c", "#include \"beside.h\"");

    let (names, expected): (Vec<_>, Vec<_>) = [
        ("starter", "pass Judged: mine.c over, and not judged: dice_map.c."),
        ("untouched", "FAIL Judged: dice_map.c"),
        ("tested", "pass Judged: mine.c over, and not judged: test_mine.c."),
        ("broken.zip", "does not compile Judged: dice.c"),
        ("needy.zip", "does not compile Judged: dice.c"),
        ("outer.zip", "pass Judged: hw.zip/dice.c"),
        ("littered.zip", "pass Judged: ödev.c"),
        ("alone.c", "pass Judged: alone.c, beside.h"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(heads(&desk, "dice_map", &names), expected);
}

#[test]
fn a_helper_may_have_another_problems_name_and_share_a_global() {
    let game = changed(&right("hundred_game"), "roll = rand() % 6 + 1;", "roll = dice();");
    let desk = Desk::new();
    desk.write("two/game.c", &game).write("input", "6 6 4 5 5 2 6");
    desk.write(
        "two/dice.c",
        "int jump[107], rand(void); int dice(void) { return rand() % 6 + 1; }",
    );
    assert_eq!(heads(&desk, "hundred_game", &["two"]), ["pass Judged: game.c, dice.c"]);
}

#[test]
fn each_languages_own_tools_find_the_other_files() {
    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");
    desk.write("my rust/mine.rs", "pub mod rules;\nfn main() { rules::main() }");
    desk.write("my rust/rules/mod.rs", &format!("pub {RUST}"));
    let mut cases = vec![("my rust/mine.rs", "rust/mine.rs: pass Judged: mine.rs, rules/mod.rs")];
    if has_tool("python3", "a Python program in two files") {
        desk.write("py/main.py", "import sys, dice\nsys.exit(0)").write("py/dice.py", PYTHON);
        cases.extend(["py", "py/main.py"].map(|name| (name, "pass Judged: main.py, dice.py")));
    }
    let (names, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    assert_eq!(heads(&desk, "dice_map", &names), expected);
    assert!(!desk.path("py/__pycache__").exists());
}

#[test]
#[ignore = "Java is slow to start"]
fn javac_finds_the_other_classes() {
    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");
    if has_tool("javac", "a Java program in two files") {
        let main = "public static void main(String[] a) { System.out.println(Rules.answer()); }";
        desk.write(
            "java/Nested.java",
            &format!("package hw; public enum Nested {{ A; static class In {{ {main} }} }}"),
        );
        desk.write(
            "java/Rules.java",
            "package hw; class Rules { static int answer() { return 5; } }",
        );
        assert_eq!(
            heads(&desk, "dice_map", &["java/Nested.java"]),
            ["pass Judged: Nested.java, Rules.java"]
        );
    }
}

#[test]
fn a_link_leads_to_nothing_beside_a_students_folder() {
    let desk = Desk::new();
    desk.write("ali/README.md", "").write("ayse/dice.c", "?");
    std::os::unix::fs::symlink("../ayse", desk.path("ali/link")).unwrap();
    assert_says(&desk.check(&["dice_map", "ali"], 1), &["no source file for dice_map"]);
}
