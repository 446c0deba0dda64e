//! A letter is fit for a student who has only their own program and a compiler.
//!
//! A letter is a feedback file of `--out`, or the text in Gradescope's file.

use std::fs;

use itertools::Itertools;
use serde_json::Value;
use test_support::{files, workspace};

use crate::{Desk, assert_says, changed, right_program, run_without_input};

const WRONG_BOOST: &str = "to = from + roll; if (to == 66) to = 80;";

/// The options that the checker's help lists.
fn options_of_the_checker(desk: &Desk) -> Vec<String> {
    let help = desk.check(&["--help"], 0);
    let words = help.split(|character: char| !character.is_alphanumeric() && character != '-');
    let options = words.filter(|word| word.starts_with("--")).map(str::to_owned).collect_vec();
    assert!(options.contains(&"--exact".to_owned()), "{help}");
    options
}

#[track_caller]
fn assert_fit_to_send(letter: &str, desk: &Desk) {
    for option in options_of_the_checker(desk) {
        assert!(!letter.contains(&option), "it names {option}:\n{letter}");
    }
    assert!(!letter.contains("side_by_side"), "it names the checker's command:\n{letter}");
    assert!(!letter.contains(desk.folder().to_str().unwrap()), "it names a path:\n{letter}");
    assert!(letter.ends_with('\n'), "{letter:?}");
}

/// Marks the folder `class`, on a machine whose C++ compiler is missing. Checks each letter, and
/// returns them all as one text.
fn check_letters_to_class(desk: &Desk, problem: &str, options: &[&str]) -> String {
    let class = desk.path("class");
    let arguments = [problem, "--class", class.to_str().unwrap(), "--out", "out"];
    let mut command = desk.command_with_plain_compiler(&[&arguments, options].concat());
    let run = run_without_input(command.env("CXX", desk.path("no_compiler")));

    let letters = files(&desk.path("out"), "txt");
    assert_eq!(letters.len(), fs::read_dir(class).unwrap().count(), "{run:?}");
    let letters = letters.iter().map(|path| fs::read_to_string(path).unwrap()).collect_vec();
    for letter in &letters {
        assert_fit_to_send(letter, desk);
    }
    letters.concat()
}

/// All the text in Gradescope's file for this command line.
fn gradescope_text(desk: &Desk, arguments: &[&str]) -> String {
    let mut command = desk.command_with_plain_compiler(&[arguments, &["--gradescope"]].concat());
    let run = run_without_input(command.env("CXX", desk.path("no_compiler")));
    let results: Value = serde_json::from_str(&run.out).unwrap();

    let mut text = String::new();
    for item in results["tests"].as_array().unwrap().iter().chain([&results]) {
        text += item["output"].as_str().unwrap();
        text += "\n";
    }
    text
}

#[test]
fn hints_about_the_handing_in_and_the_machine_are_for_the_teacher_alone() {
    let desk = Desk::new();
    let program = "int main(void) { return 0; }";
    desk.write("class/chatty/a.py", "print('Your answer:', 5)");
    desk.write("class/old_python/a.py", "print 'five'");
    desk.write(
        "class/names_its_file/a.py",
        "import os\nraise SystemExit(os.path.abspath(__file__))",
    );
    desk.write("class/no_compiler/a.cpp", program);
    desk.write("class/misnamed/a.c", "void dise(int n, int *map, int *rolls, int *output) {}");
    desk.write("class/two_programs/one.py", "print(1)");
    desk.write("class/two_programs/two.py", "print(2)");
    desk.write("class/section/ali/dice_map.c", program);
    desk.write("class/section/eda/dice_map.c", program);
    desk.write_zip("class/two_zips/one.zip", &[("a.c", program)]);
    desk.write_zip("class/two_zips/two.zip", &[("a.c", program)]);

    let letters = check_letters_to_class(&desk, "dice_map", &["--timeout", "9"]);
    assert_says(
        &letters,
        &["Did you mean", "Python 2", "machine is at fault", "cannot tell which program"],
    );
    assert_says(&desk.read("out/marks.csv"), &["give --class the folder"]);

    desk.write("a.js", "");
    let works = ["class/old_python", "class/no_compiler", "class/two_zips", "a.js", "absent.c"];
    for work in works {
        let path = desk.path(work);
        assert_fit_to_send(&gradescope_text(&desk, &["dice_map", path.to_str().unwrap()]), &desk);
    }
    assert_fit_to_send(&gradescope_text(&desk, &["dice_map", "a.js", "--csv"]), &desk);
    assert_says(&desk.check(&["dice_map", "class/old_python"], 1), &["try --run"]);
}

#[test]
fn a_letter_has_a_note_without_its_hint() {
    let desk = Desk::new();
    let game = right_program("hundred_game");
    let menu = "while (scanf(\"%d\", &key) == 1 && key) if (key == KEY) single(), duel();";
    let game = changed(&game, "single(), duel();", menu);
    desk.write("class/menu/a.c", &changed(&game, "KEY", "1"));
    desk.write("class/secret_key/a.c", &changed(&game, "KEY", "77"));

    let letters = check_letters_to_class(&desk, "hundred_game", &[]);
    assert_says(&letters, &["tried keys on its menu", "could not find what to type"]);
    assert_says(&desk.read("out/marks.csv"), &["give them with --stdin"]);
}

#[test]
#[ignore = "a long table"]
fn no_letter_about_a_usual_mistake_names_an_option() {
    for problem in crate::problems() {
        for options in [&[][..], &["--exact"]] {
            let desk = Desk::new();
            let mistakes = files(&workspace().join("tests/mistakes").join(problem), "c");
            for (number, path) in mistakes.iter().enumerate() {
                desk.write(&format!("class/student_{number}/a.c"), &crate::source(path));
            }
            assert_says(&check_letters_to_class(&desk, problem, options), &["FAIL"]);
        }
    }
}

#[test]
fn a_game_that_is_changed_as_its_letter_says_makes_the_wrong_move() {
    let desk = Desk::new();
    let game = changed(&right_program("hundred_game"), "to = from + roll;", WRONG_BOOST);
    desk.write("class/student/a.c", &game);

    let feedback = check_letters_to_class(&desk, "hundred_game", &[]);
    for letter in [feedback, gradescope_text(&desk, &["hundred_game", "class/student"])] {
        assert_fit_to_send(&letter, &desk);
        assert!(!letter.contains("input"), "{letter}");

        // The letter's "Move 13: rolled 5, 61 -> 66 -> 71 (boost)" is this program's "61 to 80".
        let right_move = letter.lines().find(|line| line.contains("Move ")).unwrap();
        let (_, number, _, _, from) = right_move.split_whitespace().next_tuple().unwrap();
        let number: usize = number.trim_end_matches(':').parse().unwrap();

        let start = letter.find("int fixed_roll").unwrap();
        let length = letter[start..].find("\n    }").unwrap();
        let function = &letter[start..start + length];
        let edited = changed(&game, "rand() % 6 + 1", "fixed_roll()");
        desk.write("mine.c", &changed(&edited, "int play(", &format!("{function} }} int play(")));
        let run = desk.shell("cc -o mine mine.c && ./mine");

        let (first_game, _) = run.out.split_once("Alone").unwrap();
        let own_move = first_game.lines().rev().nth(number - 1).unwrap();
        assert_eq!(own_move, format!("{from} to 80"), "{letter}");
    }
}

/// The report on the right game with these changes.
fn report_on_game(changes: &[(&str, &str)]) -> String {
    let mut game = right_program("hundred_game");
    for (old, new) in changes {
        game = changed(&game, old, new);
    }
    let desk = Desk::new();
    desk.write("a.c", &game);
    run_without_input(&mut desk.command_with_plain_compiler(&["hundred_game", "a.c"])).out
}

#[test]
fn a_move_stands_beside_its_own_line_if_that_has_only_the_starting_square() {
    let printing = (r#""%d to %d\n", from, to"#, r#""on %d, die %d\n", from, roll"#);
    let report = report_on_game(&[("to = from + roll;", WRONG_BOOST), printing]);

    // This row is like "13: rolled 5, 61 -> 66 -> 71 (boost) | on 61, die 5".
    let row = report.lines().find(|line| line.contains("(boost) |")).expect(&report);
    let (_, _, roll, from) = row.split_whitespace().next_tuple().unwrap();
    assert!(row.ends_with(&format!("| on {from}, die {}", roll.trim_end_matches(','))), "{report}");
}

#[test]
fn a_wrong_result_is_quoted_even_if_more_text_follows_it() {
    let goodbye = ("single(), duel();", r#"single(), duel(), puts("Thanks\nfor\nplaying");"#);
    let report = report_on_game(&[("one == two ?", "0 ?"), goodbye]);
    assert_says(&report, &["That should be a draw", "Player 2 wins"]);
}
