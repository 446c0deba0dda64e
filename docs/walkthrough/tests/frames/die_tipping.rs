//! Die Tipping's steps, against their own pictures and the program's `--explain`.

use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use crate::{number, numbers_in, sentence, steps_of, steps_saying, text};

/// What `die_tipping --explain` prints for this input.
fn explanation_of(input: &str) -> String {
    let mut reader = common::Reader::new(input.as_bytes());
    let mut explanation = Vec::new();
    die_tipping::explain(&mut reader, common::Style::Plain, &mut explanation).unwrap();
    String::from_utf8(explanation).unwrap()
}

/// The digit in a square of a picture's 11×11 grid, or X if the square is off the grid.
fn symbol_at(picture: &Value, row: i64, column: i64) -> char {
    if !(0..11).contains(&row) || !(0..11).contains(&column) {
        return 'X';
    }
    let digits = text(&picture["grid"]).as_bytes();
    char::from(digits[(11 * row + column) as usize])
}

/// If the sentence names a square, that is where the picture has the die. If a move leads there,
/// the explanation names the square too.
fn check_named_square(step: &Value, explanation: &str) {
    let sentence = sentence(step);
    let Some((_, after_row)) = sentence.split_once(" row ") else { return };
    // "One row on each line" names no square.
    if !after_row.contains(',') {
        return;
    }

    let picture = &step["picture"];
    let square =
        format!("{}, column {}", number(&picture["row"]) + 1, number(&picture["column"]) + 1);
    assert!(after_row.starts_with(&square), "{sentence}");
    if sentence.starts_with("Move") {
        assert!(explanation.contains(&format!("row {square}")));
    }
}

/// In "Move 1, add: square 6 + top 1 = 7", the square and the top are those of the picture.
fn check_addition(step: &Value) {
    let picture = &step["picture"];
    let symbol = symbol_at(picture, number(&picture["row"]), number(&picture["column"]));
    let square = i64::from(symbol.to_digit(10).unwrap());
    let top = number(&picture["up"]);
    assert_eq!(numbers_in(sentence(step))[1..], [square, top, square + top]);
}

/// The view that a step draws and prints is the nine squares around the die in its picture.
fn check_view(step: &Value) {
    let picture = &step["picture"];
    let die_row = number(&picture["row"]);
    let die_column = number(&picture["column"]);

    let mut view = String::new();
    for row in die_row - 1..=die_row + 1 {
        for column in die_column - 1..=die_column + 1 {
            view.push(symbol_at(picture, row, column));
        }
    }
    assert_eq!(picture["view"], view);
    assert_eq!(text(&step["printed"]).replace('\n', ""), view);
}

#[test]
fn the_die_and_its_square_are_as_explain_tells() {
    let mut random = Rng::with_seed(2);
    for _ in 0..8 {
        let centre = (0..9).map(|_| random.u8(1..=6)).join(" ");
        let input = format!("{centre}\n9 9 9 9 9 0");
        let explanation = explanation_of(&input);

        for step in &steps_of("die_tipping", &input) {
            check_named_square(step, &explanation);
            if sentence(step).contains("+ top") {
                check_addition(step);
            }
            if step["isAnswer"] == true {
                check_view(step);
            }
        }
    }
}

#[test]
fn a_view_in_a_corner_has_its_crosses() {
    let steps = steps_of("die_tipping", "163 461 351 32 0");
    let off_the_grid = steps_saying(&steps, "off the grid")[0];
    assert_eq!(numbers_in(sentence(off_the_grid)), [5]);

    let in_the_corner = steps_saying(&steps, "row 11, column 1.");
    assert_eq!(in_the_corner.last().unwrap()["picture"]["view"], "X11X11XXX");
}
