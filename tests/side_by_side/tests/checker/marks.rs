//! From a course's download to marks and feedback.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use test_support::{Deadline, has_tool};

use crate::{Desk, Row, assert_says, changed, parse_sheet, right_program, source};

/// The rows of the sheet that `--out marks` has written.
pub fn read_marks(desk: &Desk) -> Vec<Row> {
    let text = desk.read("marks/marks.csv");
    let sheet = text.strip_prefix('\u{feff}').expect("the sheet begins with a byte order mark");
    assert!(sheet.starts_with("student,points,out_of,review,id,"), "{text}");
    parse_sheet(sheet)
}

/// For each row, its cells in these columns with bars between them, as in `Ada|15`.
pub fn cells(rows: &[Row], columns: &[&str]) -> Vec<String> {
    rows.iter().map(|row| columns.iter().map(|column| row.cell(column)).join("|")).collect()
}

/// Marks a download of files that have these names and hold only `?`. Returns the [`cells`] of
/// these columns, which must be the same whether the download is a zip or a folder.
fn mark_download(names: &[&str], columns: &[&str]) -> Vec<String> {
    let desk = Desk::new();
    let files = names.iter().map(|name| (name, "?")).collect_vec();

    desk.write_zip("all.zip", &files);
    desk.check(&["hw08", "--class", "all.zip", "--out", "marks"], 1);
    let from_zip = cells(&read_marks(&desk), columns);
    fs::remove_dir_all(desk.path("marks")).unwrap();

    for (name, text) in files {
        desk.write(&format!("all/{name}"), text);
    }
    desk.check(&["hw08", "--class", "all", "--out", "marks"], 1);
    let from_folder = cells(&read_marks(&desk), columns);

    assert_eq!(from_zip, from_folder);
    from_zip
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
    assert_eq!(mark_download(&moodle, &["student", "id", "judged", "points"]), expected);

    // A document or an archive may hold the work, so all 15 requirements need a person's look.
    let [_, document, _, litter, archive] = moodle;
    let reviews = mark_download(&[document, litter, archive], &["review"]);
    let review_counts = reviews.iter().map(|review| review.split_whitespace().count());
    assert_eq!(review_counts.collect_vec(), [15, 0, 15]);

    let desk = Desk::new();
    desk.write(&format!("class/{archive}"), "");
    let screen = desk.check(&["hw08", "--class", "class", "--out", "marks"], 1);
    assert_says(&screen, &["needs a look: Zoe 15: everything"]);

    let canvas = [
        "doejo_1_50_HW08part1.py",
        "doejo_1_51_HW08part2.py",
        "doejo_LATE_2_60_HW08part1.py",
        "doejo_LATE_2_61_HW08part1-1.py",
    ];
    let rows = mark_download(&canvas, &["student", "id", "judged", "notes"]);
    assert_says(&rows[0], &["doejo|1|HW08part1.py, HW08part2.py|"]);
    assert_says(
        &rows[1],
        &["doejo|2|HW08part1.py|Canvas marks it as late. HW08part1.py was uploaded more than once"],
    );

    let plain =
        ["hw/=cmd.pdf", "hw/Release/HW08part1.py", "hw/..HW08.zip/a", "hw/con", "__MACOSX/hw/x"];
    assert_eq!(
        mark_download(&plain, &["student", "feedback"]),
        ["'=cmd.pdf|cmd_pdf.txt", "con|con_1.txt", "Release|Release.txt"]
    );
}

/// A Moodle download in the folder `class`. Ada hands in our published solution with a new layout.
/// Bob's game plays nothing, and his search has a global variable. Cem hands in only the search.
fn desk_with_three_students() -> Desk {
    let game = right_program("hundred_game");
    let idle_game = changed(&game, "single(), duel();", "");

    let search = right_program("find_operations");
    let global_search =
        changed(&search, "static const char SIGNS", "int spare; /* ü */ static const char SIGNS");
    let our_search =
        source("find_operations/c/HW08part2.c").replace("    ", "\t").replace("/* The", "/* A");

    let desk = Desk::new();
    let ada_files = [("HW08part1.c", game.as_str()), ("HW08part2.c", &our_search)];
    hand_in_zip(&desk, "Ada_1", "HW08_1.zip", &ada_files);
    let bob_files =
        [("HW08part1.c", idle_game.as_str()), ("part2.c", &global_search), ("a.exe", "")];
    hand_in_zip(&desk, "Bob_2", "hw.zip", &bob_files);
    hand_in_zip(&desk, "Cem_3", "HW08_3.zip", &[("search.c", &search)]);
    desk
}

fn hand_in_zip(desk: &Desk, student: &str, zip_name: &str, files: &[(&str, &str)]) {
    let folder = format!("class/{student}_assignsubmission_file");
    desk.write(&format!("{folder}/.keep"), "");
    desk.write_zip(&format!("{folder}/{zip_name}"), files);
}

#[test]
#[ignore = "it marks a whole class"]
fn a_class_gets_fair_marks_and_feedback_of_their_own() {
    let desk = desk_with_three_students();
    assert_says(&desk.check(&["hw08", "class"], 1), &["use --class"]);

    let class = desk.path("class");
    let screen = desk.check(&["hw08", "--class", class.to_str().unwrap(), "--out", "marks"], 1);
    assert_says(
        &screen,
        &[
            "Ada pass 15/15",
            "1 hundred_game.squares",
            "1 find_operations.no_globals",
            "needs a look: Ada 1: find_operations.our_solution The marks",
        ],
    );

    let rows = read_marks(&desk);
    let columns = ["student", "points", "out_of", "hundred_game", "find_operations", "review"];
    assert_eq!(
        cells(&rows, &columns),
        ["Ada|15|15|9|6|find_operations.our_solution", "Bob|4|15|4|0|", "Cem|6|15|0|6|"]
    );

    let ada_notes = rows[0].cell("notes");
    assert_says(ada_notes, &["HW08part2.c is our published solution"]);
    assert!(!ada_notes.contains("handout") && !ada_notes.contains("The zip"), "{ada_notes}");

    let bob_notes = rows[1].cell("notes");
    assert_says(
        bob_notes,
        &["but is called hw.zip", "name HW08part2.c", "also a.exe.", "some in part2.c"],
    );

    let feedback = desk.read("marks/Bob_2.txt");
    assert_says(
        &feedback,
        &["Points: 4 of 15", "roll a die with rand()", "The handout gives 0", "variables: spare"],
    );
    for private in ["Ada", "Cem", desk.folder().to_str().unwrap()] {
        assert!(!feedback.contains(private), "{feedback}");
    }

    // A second run leaves the teacher's edits alone.
    desk.write("marks/marks.csv", "my edits");
    let message = desk.check(&["hw08", "--class", "class", "--out", "marks"], 2);
    assert_says(&message, &["is there already"]);
    assert_eq!(desk.read("marks/marks.csv"), "my edits");
}

#[test]
fn an_empty_program_earns_only_builds_and_a_huge_class_is_refused() {
    let desk = Desk::new();
    desk.write("a.c", "void dice(int n, int *m, int *d, int *o) {}");
    let row = &parse_sheet(&desk.check(&["dice_map", "a.c", "--csv"], 1))[0];
    assert_eq!([row.cell("memory"), row.cell("points"), row.cell("out_of")], ["pass", "1", "5"]);

    let empty_files = (0..2001).map(|n| (format!("{n}.c"), "")).collect_vec();
    desk.write_zip("huge.zip", &empty_files);
    let message = desk.check(&["dice_map", "--class", "huge.zip", "--out", "marks"], 2);
    assert_says(&message, &["more than 2000 students"]);
    assert!(!desk.path("marks").exists());
}

#[test]
fn ctrl_c_keeps_what_was_judged_and_names_the_rest() {
    let desk = Desk::new();
    desk.write("class/a.pdf", "");
    desk.write("class/b.c", &changed(&right_program("dice_map"), "    at = 0;", "for (;;);"));
    let mut command =
        desk.command(&["dice_map", "--class", "class", "--out", "marks", "--timeout", "100"]);
    let checker = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let _deadline = Deadline::start(Some(checker.id()));

    // Wait until the first student has feedback. The second one's program never ends.
    while !desk.path("marks/a_pdf.txt").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();

    let ended = checker.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_says(&String::from_utf8_lossy(&ended.stderr), &["1 of 2 students are missing"]);
    let expected =
        ["a.pdf|0|builds walk end squares memory", "b.c||missing: the run was interrupted"];
    assert_eq!(cells(&read_marks(&desk), &["student", "points", "review"]), expected);
    desk.assert_tidy();
}

#[test]
fn ctrl_c_before_anyone_is_marked_prints_no_summary() {
    let desk = Desk::new();
    desk.write("class/b.c", &changed(&right_program("dice_map"), "    at = 0;", "for (;;);"));
    let mut command =
        desk.command(&["dice_map", "--class", "class", "--out", "marks", "--timeout", "100"]);
    let checker = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _deadline = Deadline::start(Some(checker.id()));

    // The sheet is created before the first student is judged.
    while !desk.path("marks/marks.csv").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();

    let ended = checker.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    let screen = String::from_utf8_lossy(&ended.stdout);
    assert_says(&screen, &["Students: 1. Files: 1. Nobody was judged, so no marks were written."]);
}

#[test]
fn gradescope_says_why_a_test_without_a_fault_earns_no_point() {
    let desk = Desk::new();
    desk.write("a.c", "void dice(int n, int *m, int *d, int *o) {}");
    let results = desk.check(&["dice_map", "a.c", "--gradescope"], 1);
    assert_says(&results, &["earns no point yet. A program that does no real work could pass"]);

    desk.write("b.c", &format!("int spare;\n{}", right_program("find_operations")));
    let results = desk.check(&["find_operations", "b.c", "--gradescope"], 1);
    assert_says(&results, &["earns no point yet. The handout gives 0"]);
}
