//! What people hand in: folders, zips, and files written on Windows.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use itertools::Itertools;
use test_support::Deadline;

use crate::{
    Desk, Row, assert_says, changed, parse_sheet, right_program, run_without_input, source,
};

/// A right dice map in Rust.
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

/// Judges these files, folders or zips on the desk, and returns a row for each.
pub fn mark_submissions(desk: &Desk, problem: &str, names: &[&str]) -> Vec<Row> {
    let mut command = desk.command_with_plain_compiler(&[problem, "--csv"]);
    let run = run_without_input(command.args(names));
    desk.assert_tidy();

    let rows = parse_sheet(&run.out);
    assert_eq!(rows.iter().map(|row| row.cell("file")).collect_vec(), names, "{}", run.err);
    rows
}

pub fn results(rows: &[Row]) -> Vec<&str> {
    rows.iter().map(|row| row.cell("result")).collect()
}

#[test]
fn a_folder_or_a_zip_is_one_student() {
    let desk = Desk::new();
    let search = right_program("find_operations");
    let game = right_program("hundred_game");

    desk.write("named/hw08PART2.C", &search);
    desk.write("named/old.c", "?");
    desk.write("named/HW08part1.c", &game);

    desk.write("unnamed/first.c", &game);
    desk.write("unnamed/second.c", &search);

    let (helper, rest) = search.split_at(search.find("char *find_operations").unwrap());
    desk.write("split/search.c", helper);
    desk.write("split/main.c", &format!("#include \"all.h\"\n{rest}"));
    desk.write(
        "split/inc/all.h",
        "#include <stdio.h>\nint search(int *, int, char *, int, int, long long);\n",
    );

    // The last two names try to reach outside the folder into which the zip is unpacked.
    let outside = desk.path("escaped.txt");
    let entries: [(&str, &[u8]); 4] = [
        ("HW08_1\\HW08part2.c", search.as_bytes()),
        ("__MACOSX/HW08_1/HW08part2.c", b"?"),
        ("../../../escaped.txt", b"?"),
        (outside.to_str().unwrap(), b"?"),
    ];
    desk.write_zip("HW08_1.ZIP", &entries);
    desk.write("wrapped/note.txt", "");
    desk.write_zip("wrapped/HW08_2.zip", &entries);

    let names = ["named", "unnamed", "split", "HW08_1.ZIP", "wrapped"];
    let rows = mark_submissions(&desk, "find_operations", &names);
    assert_eq!(results(&rows), ["pass"; 5], "{}", rows.iter().map(Row::text).join("\n"));
    assert!(!outside.exists());
    assert_eq!(results(&mark_submissions(&desk, "hundred_game", &["unnamed"])), ["pass"]);
}

#[test]
#[ignore = "a long table"]
fn what_cannot_be_opened_is_described_and_costs_one_row() {
    let desk = Desk::new();
    let search = right_program("find_operations");
    desk.write("two/a.c", &search);
    desk.write("two/b.c", &search);
    desk.write("broken.zip", "PK?");
    desk.write("other/HW08part1.c", &right_program("hundred_game"));
    desk.write("other/report.pdf", "");
    desk.write_zip("large.zip", &[("HW08part2.c", &vec![b' '; 33 << 20])]);
    let empty_files = (0..2001).map(|n| (format!("{n}.txt"), "")).collect_vec();
    desk.write_zip("many.zip", &empty_files);

    let names = ["two", "other", "broken.zip", "large.zip", "many.zip", "two/a.c"];
    let rows = mark_submissions(&desk, "find_operations", &names);
    let reasons =
        ["a.c, b.c", "found: HW08part1.c, report.pdf", "cannot unpack", "32 MiB", "2000 files"];
    for (row, reason) in rows.iter().zip(reasons) {
        assert_says(&row.text(), &["could not judge", reason]);
    }
    assert_eq!(rows[5].cell("result"), "pass");
}

#[test]
fn files_written_on_windows_build_with_a_note() {
    let game =
        changed(&right_program("die_tipping"), "<assert.h>", "<conio.h>\n#include <Windows.h>");
    let game = changed(&game, "scanf(\"%99s\", word)", "scanf_s(\"%99s\", word, 100)");
    let game =
        changed(&game, "row = col = 5;", "row = col = 5, getch(), Sleep(9000), system(\"cls\");");

    // It is saved as UTF-16, with a byte order mark, Windows line ends and a final Ctrl-Z.
    let text = format!("\u{feff}{}\x1a", game.replace('\n', "\r\n"));
    let bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let desk = Desk::new();
    fs::write(desk.path("a.c"), bytes).unwrap();

    let report = desk.check(&["die_tipping", "a.c"], 0);
    assert_says(&report, &["Not standard C", "conio.h, Windows.h, getch, Sleep, scanf_s."]);
}

/// Judges a submission on the desk's file `input`. Returns its result and its judged files, as in
/// `pass Judged: mine.c`, and then any note that names the files which were not judged.
pub fn result_and_files(desk: &Desk, problem: &str, name: &str) -> String {
    let mut command = desk.command_with_plain_compiler(&[problem, name, "--input", "input"]);
    let report = run_without_input(&mut command).out;

    // The report's first word is the name of the submission.
    let first_paragraph = report.split("\n\n").next().unwrap();
    let mut words = first_paragraph.split_whitespace().skip(1).collect_vec();

    if let Some((_, note)) =
        report.split_once("Note: Not judged, because the checker chose another")
    {
        words.push("Other");
        words.extend(note.split_whitespace());
    }
    words.join(" ")
}

/// Writes `littered.zip`, in which `ödev.c` lies among more files and more bytes than the checker
/// would unpack. None of the others is the student's own source.
fn write_littered_zip(desk: &Desk, program: &str) {
    let mut litter = (0..2001).map(|n| format!(".git/{n}.c")).collect_vec();
    litter.extend(["env/pyvenv.cfg", "env/a.py", "x64/Debug/a.c"].map(String::from));
    let video = vec![0; 33 << 20];

    let mut files: Vec<(&str, &[u8])> = Vec::new();
    for name in &litter {
        files.push((name, b"main()"));
    }
    files.push(("XXdev.c", program.as_bytes()));
    files.push(("demo.mp4", &video));
    desk.write_zip("littered.zip", &files);

    // Info-ZIP writes a name in UTF-8 without the flag that says so. Our library would set that
    // flag, so the two bytes of `ö` take the place of `XX` only in the finished zip.
    let mut bytes = fs::read(desk.path("littered.zip")).unwrap();
    let name_starts = bytes.windows(5).positions(|window| window == b"XXdev").collect_vec();
    for start in name_starts {
        bytes[start..start + 2].copy_from_slice("ö".as_bytes());
    }
    fs::write(desk.path("littered.zip"), bytes).unwrap();
}

#[test]
#[ignore = "a long table"]
fn the_work_is_judged_and_named_whatever_lies_around_it() {
    let desk = Desk::new();
    let walk = right_program("dice_map");
    let starter = source("dice_map/starter/dice_map.c");
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");

    desk.write("starter/dice_map.c", &starter);
    desk.write("starter/mine.c", &walk);
    desk.write("untouched/dice_map.c", &starter);
    desk.write("tested/mine.c", &walk);
    desk.write("tested/test_mine.c", "int main(void) { ? }");

    // Right programs lie beside the zips, and must not be taken for their contents.
    desk.write("Cargo.toml", "[package]\nname = \"mine\"");
    desk.write("src/main.rs", RUST);
    desk.write("beside.h", &walk);
    desk.write_zip("broken.zip", &[("dice.c", "?")]);
    desk.write_zip("needy.zip", &[("dice.c", "#include \"beside.h\"")]);

    desk.write_zip("inner.zip", &[("dice.c", &walk)]);
    desk.write_zip("outer.zip", &[("hw.zip", fs::read(desk.path("inner.zip")).unwrap())]);
    write_littered_zip(&desk, &walk);
    desk.write("alone.c", "#include \"beside.h\"");

    for (name, expected) in [
        ("starter", "pass Judged: mine.c Other file: dice_map.c."),
        ("untouched", "FAIL Judged: dice_map.c"),
        ("tested", "pass Judged: mine.c Other file: test_mine.c."),
        ("broken.zip", "does not compile Judged: dice.c"),
        ("needy.zip", "does not compile Judged: dice.c"),
        ("outer.zip", "pass Judged: hw.zip/dice.c"),
        ("littered.zip", "pass Judged: ödev.c"),
        ("alone.c", "pass Judged: alone.c, beside.h"),
    ] {
        assert_eq!(result_and_files(&desk, "dice_map", name), expected, "{name}");
    }
}

#[test]
fn a_helper_may_have_another_problems_name_and_share_a_global() {
    let game = changed(&right_program("hundred_game"), "roll = rand() % 6 + 1;", "roll = dice();");
    let desk = Desk::new();
    desk.write("two/game.c", &game);
    desk.write("input", "6 6 4 5 5 2 6");
    desk.write(
        "two/dice.c",
        "int jump[107], rand(void); int dice(void) { return rand() % 6 + 1; }",
    );
    assert_eq!(result_and_files(&desk, "hundred_game", "two"), "pass Judged: game.c, dice.c");
}

#[test]
fn a_link_leads_to_nothing_beside_a_students_folder() {
    let desk = Desk::new();
    desk.write("ali/README.md", "");
    desk.write("ayse/dice.c", "?");
    std::os::unix::fs::symlink("../ayse", desk.path("ali/link")).unwrap();
    assert_says(
        &desk.check(&["dice_map", "ali"], 1),
        &["the checker could not find a source file for dice_map"],
    );
}

/// Judges a folder on the desk as both parts of hw08.
fn mark_both_parts(desk: &Desk, folder: &str) -> String {
    run_without_input(&mut desk.command_with_plain_compiler(&["hw08", folder])).out
}

#[test]
fn a_document_asks_for_a_review_only_where_it_may_be_the_missing_part() {
    let desk = Desk::new();
    for (student, document) in [
        ("a", "HW08.pdf"),
        ("b", "part2.docx"),
        ("b2", "HW08part2.c.rtf"),
        ("b3", "Part 2 final.pdf"),
        ("c", "text.html"),
    ] {
        desk.write(&format!("class/{student}/HW08part1.c"), "int main(void) {}");
        desk.write(&format!("class/{student}/{document}"), "");
    }
    desk.write("class/d/HW08.pdf", "");
    desk.write("class/e/HW08.pdf", "");
    for name in ["HW08part1.c", "test.c", "testing.h", "hundred_game.rs", "test.rs"] {
        desk.write(&format!("class/e/{name}"), &source(format!("hundred_game/starter/{name}")));
    }

    let run =
        run_without_input(&mut desk.command(&["find_operations", "--class", "class", "--csv"]));
    let rows = parse_sheet(&run.out);
    let is_reviewed = rows.iter().map(|row| !row.cell("review").is_empty()).collect_vec();
    assert_eq!(is_reviewed, [false, true, true, true, true, true, true], "{}", run.out);
    assert!(rows.iter().all(|row| row.cell("judged").is_empty()), "{}", run.out);
    assert_says(&rows[0].text(), &["HW08.pdf", "It does not read documents"]);
}

#[test]
#[ignore = "a long table"]
fn a_lone_program_is_judged_as_one_part() {
    let game = right_program("hundred_game");
    let search_in_rust = source("find_operations/starter/find_operations.rs")
        .replace("fn main()", "fn spare() {}\nfn main()");

    for (name, text, missing_part) in [
        ("game.c", game.as_str(), "find_operations"),
        ("main.c", &game, "find_operations"),
        ("search.c", &game, "find_operations"),
        ("game.c", "int main(void) { ? }", "find_operations"),
        ("my_search.rs", &search_in_rust, "hundred_game"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("work/{name}"), text);
        let report = mark_both_parts(&desk, "work");
        assert_eq!(report.matches("Judged:").count(), 1, "{report}");
        assert_says(&report, &[&format!("could not find a source file for {missing_part}")]);
    }

    let misnamed = right_program("find_operations").replace("find_operations", "find_ops");
    for (name, text) in [("a.c", "int main(void) { ? }"), ("game.c", &misnamed)] {
        let desk = Desk::new();
        desk.write(&format!("work/{name}"), text);
        let note = format!("could not tell which part {name} is meant for");
        assert_says(&mark_both_parts(&desk, "work"), &[&note]);
    }
}

#[test]
#[ignore = "a long table"]
fn a_part_that_is_named_like_a_test_is_judged_beside_the_other_part() {
    // The game wins the first choice for both parts, and both programs need the helper.
    let use_of_helper = "#include \"util.h\"\nint spare(void) { return twice(1); }\n";
    let game = right_program("hundred_game") + use_of_helper;
    let search = right_program("find_operations") + use_of_helper;

    for name in ["search_test.c", "tests/search.c", "tests/HW08part2.c"] {
        let desk = Desk::new();
        desk.write("work/util.h", "int twice(int number);");
        desk.write("work/util.c", "int twice(int number) { return 2 * number; }");
        desk.write("work/main.c", &game);
        let header = if name.contains('/') { "../util.h" } else { "util.h" };
        desk.write(&format!("work/{name}"), &changed(&search, "util.h", header));

        let report = mark_both_parts(&desk, "work");
        assert_says(&report, &[&format!("Judged: {name}"), "pass winner", "pass solves"]);
    }
}

#[test]
#[ignore = "a long table"]
fn one_file_may_hold_both_parts() {
    let search = changed(&right_program("find_operations"), "int main(", "int demo(");
    let both = right_program("hundred_game") + &search;
    for name in ["hw08.c", "HW08part1.c", "HW08part2.c"] {
        let desk = Desk::new();
        desk.write(&format!("work/{name}"), &both);
        let report = mark_both_parts(&desk, "work");
        let note = format!("{name} was judged as both parts");
        assert_says(&report, &["pass winner", "pass solves", &note]);
    }
}

#[test]
#[ignore = "Cargo is slow to start"]
fn the_handouts_names_are_asked_only_of_c_and_litter_is_no_extra_file() {
    let desk = Desk::new();
    desk.write("files/hundred_game.rs", "fn main() {}");
    for part in ["part1", "find_operations"] {
        desk.write(&format!("packages/{part}/Cargo.toml"), "[package]\nname = \"mine\"\n");
        desk.write(&format!("packages/{part}/Cargo.lock"), "");
        desk.write(&format!("packages/{part}/src/main.rs"), "fn main() {}");
    }
    desk.write("c/HW08part1.c", "?");
    desk.write("c/__zip filename__", "hw.zip");

    for folder in ["files", "packages"] {
        let report = mark_both_parts(&desk, folder);
        assert!(report.contains("Judged:") && !report.contains("HW08part"), "{report}");
        assert!(!report.contains("There is also"), "{report}");
    }
    let report = mark_both_parts(&desk, "c");
    assert_says(&report, &["handout's name HW08part2.c."]);
    assert!(!report.contains("__zip"), "{report}");
}

#[test]
fn a_header_that_nothing_includes_is_not_named_as_judged() {
    let desk = Desk::new();
    desk.write("input", "9  9 9 9 9 9 9 9 9 9  1 1 1 1 1");
    desk.write("work/dice_map.c", "#include \"outer.h\"\nint main(void) { ? }");
    desk.write("work/outer.h", "#include \"inner.h\"");
    desk.write("work/inner.h", "");
    for name in ["test.c", "testing.h"] {
        desk.write(&format!("work/{name}"), &source(format!("dice_map/starter/{name}")));
    }
    let expected = "does not compile Judged: dice_map.c, outer.h, inner.h";
    assert_eq!(result_and_files(&desk, "dice_map", "work"), expected);
}

#[test]
fn watch_begins_with_a_check_even_of_an_empty_folder() {
    let desk = Desk::new();
    fs::create_dir(desk.path("empty")).unwrap();
    let mut command = desk.command(&["dice_map", "empty", "--watch"]);
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _deadline = Deadline::start(Some(watcher.id()));

    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let result = lines.find(|line| !line.is_empty());
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!(result.as_deref(), Some("empty: could not judge"));
}
