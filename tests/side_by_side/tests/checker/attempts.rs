//! A later attempt never loses in silence to an earlier one, and a harmless file asks for no review.

use crate::{Desk, Row, assert_says, parse_sheet, run_without_input};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Site {
    Canvas,
    Blackboard,
    Brightspace,
    Moodle,
    PlainFolders,
}

/// What must become of a student's second upload.
#[derive(Clone, Copy)]
enum Expected {
    /// It is judged. Only where the order of uploads is unknown may that need a review.
    Judged,
    JudgedOrReviewed,
    /// Only a site that shows it to be an attempt of its own lists it.
    ReviewedIfOwnAttempt,
}

/// A dice map whose first error tells which attempt was compiled.
fn program(attempt: &str) -> String {
    format!(
        "#error {attempt}\nvoid dice(int n, int *map, int *rolls, int *out) {{ if (n) {{}} }}\n"
    )
}

/// Puts a file into the desk's folder `class`, as `site` names it.
fn upload(desk: &Desk, site: Site, student: usize, attempt: usize, name: &str, text: &str) {
    let id = 100 + student;
    let is_pasted = name == "text.html";
    let path = match site {
        Site::Canvas if is_pasted => format!("s{id}_{id}_text.html"),
        Site::Canvas => format!("s{id}_{id}_{id}{attempt}_{name}"),
        Site::Blackboard => {
            let label = format!("HW_s{id}_attempt_2026-03-0{attempt}-10-15-00");
            // Pasted text is written into the receipt.
            desk.write(&format!("class/{label}.txt"), if is_pasted { text } else { "Name: S" });
            if is_pasted {
                return;
            }
            format!("{label}_{name}")
        }
        Site::Brightspace => format!("{id}-7 - s{id} - Mar {attempt}, 2026 915 AM/{name}"),
        Site::Moodle if is_pasted => {
            format!("s{id}_{id}_assignsubmission_onlinetext/onlinetext.html")
        }
        Site::Moodle => format!("s{id}_{id}_assignsubmission_file/{name}"),
        Site::PlainFolders => format!("s{id}/{name}"),
    };
    desk.write(&format!("class/{path}"), text);
}

fn mark_class(desk: &Desk, problem: &str) -> Vec<Row> {
    let mut command = desk.command_with_plain_compiler(&[problem, "--class", "class", "--csv"]);
    parse_sheet(&run_without_input(&mut command).out)
}

/// Each student sends one of the first names, and then one of the second uploads.
fn check_second_uploads(site: Site, first_names: &[&str]) {
    let later = program("later");
    let pasted = format!("<p>{}</p>", later.replace(' ', "&nbsp;").replace('\n', "<br>"));
    // `NAME` stands for the stem of the first upload.
    let second_uploads = [
        ("NAME (1).c", later.as_str(), Expected::Judged),
        ("NAME-1.c", &later, Expected::Judged),
        ("NAME.c.txt", &later, Expected::JudgedOrReviewed),
        ("dice_test.c", &later, Expected::JudgedOrReviewed),
        ("final.c", &later, Expected::JudgedOrReviewed),
        ("text.html", &pasted, Expected::JudgedOrReviewed),
        ("text.html", "<a href=\"https://example.org/mine\">here</a>", Expected::JudgedOrReviewed),
        ("report.pdf", "", Expected::ReviewedIfOwnAttempt),
        ("notes.txt", "It works (I think).", Expected::ReviewedIfOwnAttempt),
        ("test.c", "int main(void) { dice(1, 0, 0, 0); }", Expected::ReviewedIfOwnAttempt),
    ];

    let desk = Desk::new();
    let mut students = Vec::new();
    for first_name in first_names {
        for (name, text, expected) in second_uploads {
            let name = name.replace("NAME", first_name);
            upload(&desk, site, students.len(), 1, &format!("{first_name}.c"), &program("earlier"));
            upload(&desk, site, students.len(), 2, &name, text);
            students.push((name, expected));
        }
    }

    let rows = mark_class(&desk, "dice_map");
    assert_eq!(rows.len(), students.len(), "{site:?}");
    let has_attempts = matches!(site, Site::Blackboard | Site::Brightspace);
    let shows_order = has_attempts || site == Site::Canvas;

    for (row, (name, expected)) in rows.iter().zip(students) {
        let is_later_judged = row.text().contains("#error later");
        let is_reviewed = !row.cell("review").is_empty();
        let is_right = match expected {
            Expected::Judged if shows_order => is_later_judged && !is_reviewed,
            // With no order known, the handout's exact name wins.
            Expected::Judged => is_reviewed && is_later_judged != name.starts_with("dice_map"),
            Expected::JudgedOrReviewed => is_later_judged || is_reviewed,
            Expected::ReviewedIfOwnAttempt => is_reviewed == has_attempts,
        };
        assert!(is_right, "{site:?}, {name}: {}", row.text());
    }
}

#[test]
fn a_second_upload_to_canvas_is_judged_or_listed() {
    check_second_uploads(Site::Canvas, &["main"]);
}

#[test]
#[ignore = "a long table"]
fn a_second_upload_to_any_site_is_judged_or_listed() {
    use Site::{Blackboard, Brightspace, Canvas, Moodle, PlainFolders};
    for site in [Canvas, Blackboard, Brightspace, Moodle, PlainFolders] {
        check_second_uploads(site, &["main", "dice_map"]);
    }
}

#[test]
fn only_an_attempt_after_the_judged_one_is_listed() {
    let desk = Desk::new();
    let site = Site::Blackboard;
    upload(&desk, site, 0, 1, "dice.c", &program("earlier"));
    upload(&desk, site, 0, 2, "text.html", "pasted");
    upload(&desk, site, 0, 3, "dice.c", &program("later"));
    upload(&desk, site, 0, 3, "report.pdf", "");
    upload(&desk, site, 1, 1, "dice.c", &program("earlier"));
    upload(&desk, site, 1, 2, "text.html", "pasted");

    let rows = mark_class(&desk, "dice_map");
    assert_eq!([rows[0].cell("review"), rows[1].cell("review")], ["", "passed_over"]);
    assert_says(rows[1].cell("notes"), &["A later attempt was not judged", "pasted text"]);
}

#[test]
fn a_second_file_of_one_name_may_be_the_other_part() {
    let desk = Desk::new();
    let search = "#error\nchar *find_operations(int *a, int b, char *c, int d, int e, int f) {}\n\
        int main(void) {}";
    for (student, name) in ["main", "hw"].into_iter().enumerate() {
        upload(&desk, Site::Canvas, student, 1, &format!("{name}.c"), search);
        upload(&desk, Site::Canvas, student, 2, &format!("{name}-1.c"), "int main(void) {}");
    }

    let rows = mark_class(&desk, "find_operations");
    assert_eq!(rows[0].cell("judged"), "main.c");
    assert_eq!(rows[1].cell("review"), "missing_part");
}
