//! From a course's download to marks and feedback.

use std::process::Stdio;
use std::{fs, thread};

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use test_support::{Deadline, has_tool};

use crate::submissions::zip;
use crate::{Desk, Row, assert_says, changed, right, rows, source};

pub fn sheet(desk: &Desk) -> Vec<Row> {
    let text = source(desk.path("marks/marks.csv"));
    assert!(text.starts_with("\u{feff}student,points,out_of,review,id,"), "{text}");
    rows(&text[3..])
}

pub fn cells(rows: &[Row], columns: &[&str]) -> Vec<String> {
    rows.iter().map(|row| columns.iter().map(|it| row.cell(it)).join("|")).collect()
}

/// Who is in a download of files that are only named, and what each has handed in.
fn students(names: &[&str], columns: &[&str]) -> Vec<String> {
    let desk = Desk::new();
    zip(&desk, "all.zip", &names.iter().map(|name| (*name, &b"?"[..])).collect_vec());
    names.iter().for_each(|name| _ = desk.write(&format!("all/{name}"), "?"));
    let [zipped, unzipped] = ["all.zip", "all"].map(|download| {
        let _ = fs::remove_dir_all(desk.path("marks"));
        desk.check(&["hw08", "--class", download, "--out", "marks"], 1);
        cells(&sheet(&desk), columns)
    });
    assert_eq!(zipped, unzipped);
    zipped
}

#[test]
#[ignore = "a long table"]
fn each_form_of_download_gives_everyone_a_row() {
    if !has_tool("python3", "the forms of a download, which hold Python") {
        return;
    }
    let moodle = [
        "Ali Can_11_assignsubmission_file/HW08part1.py",
        "Ali Can_12_assignsubmission_file_/report.pdf",
        "Gu\u{308}l_13_assignsubmission_file_HW08part2.py",
        "Zoe_14_assignsubmission_file/.DS_Store",
        "Zoe_15_assignsubmission_file/work.rar",
    ];
    let expected = [
        "Ali Can|11|HW08part1.py|0",
        "Ali Can|12||0",
        "Gu\u{308}l|13|HW08part2.py|0",
        "Zoe|14||0",
        "Zoe|15||0",
    ];
    assert_eq!(students(&moodle, &["student", "id", "judged", "points"]), expected);
    let reviews = students(&[moodle[1], moodle[3], moodle[4]], &["review"]);
    assert_eq!(reviews.iter().map(|it| it.split_whitespace().count()).collect_vec(), [15, 0, 15]);
    let desk = Desk::new();
    desk.write(&format!("class/{}", moodle[4]), "");
    let screen = desk.check(&["hw08", "--class", "class", "--out", "marks"], 1);
    assert_says(&screen, &["needs a look: Zoe 15: everything"]);

    let canvas = [
        "doejo_1_50_HW08part1.py",
        "doejo_1_51_HW08part2.py",
        "doejo_LATE_2_60_HW08part1.py",
        "doejo_LATE_2_61_HW08part1-1.py",
    ];
    let rows = students(&canvas, &["student", "id", "judged", "notes"]);
    assert_says(&rows[0], &["doejo|1|HW08part1.py, HW08part2.py|"]);
    assert_says(&rows[1], &["doejo|2|HW08part1.py|Canvas marks it as late. An earlier upload"]);

    let plain =
        ["hw/=cmd.pdf", "hw/Release/HW08part1.py", "hw/..HW08.zip/a", "hw/con", "__MACOSX/hw/x"];
    assert_eq!(
        students(&plain, &["student", "feedback"]),
        ["'=cmd.pdf|cmd_pdf.txt", "con|con_1.txt", "Release|Release.txt"]
    );
}

#[test]
#[ignore = "it marks a whole class"]
fn a_class_gets_fair_marks_and_feedback_of_their_own() {
    let (desk, game, search) = (Desk::new(), right("hundred_game"), right("find_operations"));
    let global =
        changed(&search, "static const char SIGNS", "int spare; /* ü */ static const char SIGNS");
    let idle = changed(&game, "single(), duel();", "");
    let ours =
        source("find_operations/c/HW08part2.c").replace("    ", "\t").replace("/* The", "/* A");
    let hand_in = |student: &str, name: &str, files: &[(&str, &str)]| {
        let folder = format!("class/{student}_assignsubmission_file");
        desk.write(&format!("{folder}/.keep"), "");
        zip(
            &desk,
            &format!("{folder}/{name}"),
            &files.iter().map(|it| (it.0, it.1.as_bytes())).collect_vec(),
        );
    };
    hand_in("Ada_1", "HW08_1.zip", &[("HW08part1.c", &game), ("HW08part2.c", &ours)]);
    hand_in("Bob_2", "hw.zip", &[("HW08part1.c", &idle), ("part2.c", &global), ("a.exe", "")]);
    hand_in("Cem_3", "HW08_3.zip", &[("search.c", &search)]);

    assert_says(&desk.check(&["hw08", "class"], 1), &["use --class"]);
    let screen =
        desk.check(&["hw08", "--class", desk.path("class").to_str().unwrap(), "--out", "marks"], 1);
    assert_says(
        &screen,
        &[
            "Ada pass 15/15",
            "1 hundred_game.squares",
            "1 find_operations.no_globals",
            "needs a look: Ada 1: find_operations.our_solution The marks",
        ],
    );
    let rows = sheet(&desk);
    let columns = ["student", "points", "out_of", "hundred_game", "find_operations", "review"];
    assert_eq!(
        cells(&rows, &columns),
        ["Ada|15|15|9|6|find_operations.our_solution", "Bob|4|15|4|0|", "Cem|6|15|0|6|"]
    );
    assert_says(rows[0].cell("notes"), &["HW08part2.c is our published solution"]);
    let notes = rows[0].cell("notes");
    assert!(!notes.contains("handout") && !notes.contains("The zip"), "{notes}");
    assert_says(
        rows[1].cell("notes"),
        &["and is hw.zip", "name HW08part2.c", "also a.exe.", "some in part2.c"],
    );

    let feedback = source(desk.path("marks/Bob_2.txt"));
    assert_says(
        &feedback,
        &["Points: 4 of 15", "never called rand()", "The handout gives 0", "variables: spare"],
    );
    assert!(
        !["Ada", "Cem", desk.path("").to_str().unwrap()].iter().any(|it| feedback.contains(it)),
        "{feedback}"
    );

    desk.write("marks/marks.csv", "my edits");
    assert_says(
        &desk.check(&["hw08", "--class", "class", "--out", "marks"], 2),
        &["is there already"],
    );
    assert_eq!(source(desk.path("marks/marks.csv")), "my edits");
}

#[test]
fn an_empty_program_earns_only_builds_and_a_huge_class_is_refused() {
    let desk = Desk::new();
    desk.write("a.c", "void dice(int n, int *m, int *d, int *o) {}");
    let row = &rows(&desk.check(&["dice_map", "a.c", "--csv"], 1))[0];
    assert_eq!([row.cell("memory"), row.cell("points"), row.cell("out_of")], ["pass", "1", "5"]);

    let names = (0..2001).map(|n| format!("{n}.c")).collect_vec();
    zip(&desk, "huge.zip", &names.iter().map(|name| (&**name, &b""[..])).collect_vec());
    assert_says(
        &desk.check(&["dice_map", "--class", "huge.zip", "--out", "marks"], 2),
        &["more than 2000 students"],
    );
    assert!(!desk.path("marks").exists());
}

#[test]
fn ctrl_c_keeps_what_was_judged_and_names_the_rest() {
    let desk = Desk::new();
    desk.write("class/a.pdf", "");
    desk.write("class/b.c", &changed(&right("dice_map"), "    at = 0;", "for (;;);"));
    let mut command =
        desk.command(&["dice_map", "--class", "class", "--out", "marks", "--timeout", "100"]);
    let checker = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let _deadline = Deadline::start(Some(checker.id()));
    while !desk.path("marks/a_pdf.txt").exists() {
        thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    let ended = checker.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_says(&String::from_utf8_lossy(&ended.stderr), &["1 of 2 students are missing"]);
    let expected =
        ["a.pdf|0|builds walk end squares memory", "b.c||missing: the run was interrupted"];
    assert_eq!(cells(&sheet(&desk), &["student", "points", "review"]), expected);
    desk.assert_tidy();
}
