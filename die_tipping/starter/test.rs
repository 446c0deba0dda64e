//! Tests for die_tipping.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

#[macro_use]
mod testing;

// Your file becomes a part of this one.
include!("die_tipping.rs");

mod tests {
    use super::Heading::{East, North, South, West};
    use super::testing::{self, call, expect, note};
    use super::*;

    const HEADINGS: [&str; 4] = ["North", "East", "South", "West"];
    const TURNS: [&str; 4] = ["Straight", "Clockwise", "Back", "Anticlockwise"];

    fn test_add() {
        // the square, the upper face, the new value
        let examples = [
            (1, 1, 2),
            (3, 2, 5),
            (2, 4, 6),
            (5, 1, 6),
            (6, 1, 1),
            (3, 5, 2),
            (5, 6, 5),
            (6, 6, 6),
        ];
        for (square, up, value) in examples {
            call(&format!("add({square}, {up})"));
            expect(add(square, up), value);
        }
    }

    fn test_turn() {
        let examples = [
            (1, "Straight"),
            (2, "Clockwise"),
            (3, "Back"),
            (4, "Back"),
            (5, "Anticlockwise"),
            (6, "Straight"),
        ];
        for (value, turn) in examples {
            call(&format!("Turn::for_value({value})"));
            expect(TURNS[Turn::for_value(value) as usize], turn);
        }
    }

    fn faces((up, [north, east, south, west]): (u8, [u8; 4])) -> String {
        format!("up {up}, north {north}, east {east}, south {south}, west {west}")
    }

    fn test_tip() {
        let examples = [
            ((1, [2, 4, 5, 3]), North, (5, [1, 4, 6, 3])),
            ((1, [2, 4, 5, 3]), East, (3, [2, 1, 5, 6])),
            ((1, [2, 4, 5, 3]), South, (2, [6, 4, 1, 3])),
            ((1, [2, 4, 5, 3]), West, (4, [2, 6, 5, 1])),
            ((3, [1, 5, 6, 2]), North, (6, [3, 5, 4, 2])),
            ((3, [1, 5, 6, 2]), East, (2, [1, 3, 6, 4])),
            ((3, [1, 5, 6, 2]), South, (1, [4, 5, 3, 2])),
            ((3, [1, 5, 6, 2]), West, (5, [1, 4, 6, 3])),
        ];
        for (before, heading, right) in examples {
            call(&format!("die.tip({})", HEADINGS[heading as usize]));
            note("before", &faces(before));
            let mut die = Die { up: before.0, sides: before.1 };
            die.tip(heading);
            expect(faces((die.up, die.sides)), faces(right));
        }
    }

    fn test_next() {
        let examples = [
            (North, "row 2, column 7"),
            (East, "row 3, column 8"),
            (South, "row 4, column 7"),
            (West, "row 3, column 6"),
        ];
        for (heading, right) in examples {
            call(&format!("position.next({})", HEADINGS[heading as usize]));
            note("before", "row 3, column 7");
            let to = Position { row: 3, column: 7 }.next(heading);
            expect(format!("row {}, column {}", to.row, to.column), right);
        }
    }

    fn test_wrap() {
        for (index, right) in [(5, 5), (0, 0), (1, 1), (9, 9), (10, 10), (11, 0), (-1, 10)] {
            call(&format!("wrap({index})"));
            expect(wrap(index), right);
        }
    }

    /// A new game on a grid of ones.
    fn new_game() -> Game {
        let (die, position) = (Die { up: 1, sides: [2, 4, 5, 3] }, Position { row: 5, column: 5 });
        Game { grid: [[1; 11]; 11], die, position, heading: North }
    }

    fn test_symbol() {
        for (row, column, value) in [(3, 7, 4), (0, 5, 2), (10, 5, 3), (5, 0, 5), (5, 10, 6)] {
            let mut game = new_game();
            game.grid[row as usize][column as usize] = value;
            call(&format!("game.symbol({row}, {column})"));
            note("before", &format!("grid[{row}][{column}] is {value}"));
            expect(format!("{:?}", game.symbol(row, column)), format!("'{value}'"));
        }
        for (row, column) in [(-1, 5), (11, 5), (5, -1), (5, 11), (-1, -1), (11, 11)] {
            call(&format!("game.symbol({row}, {column})"));
            expect(format!("{:?}", new_game().symbol(row, column)), "'X'");
        }
    }

    /// The views are shown on one line, with a / after each row.
    fn check_play(commands: &[i32], views: &str) {
        call(&format!("play(game, {commands:?})"));
        note("before", "a grid of ones");
        play(&mut new_game(), commands.iter().copied());
        let yours = testing::printed().0.replace('\n', "/");
        expect(if yours.is_empty() { "no view" } else { &yours }, views);
    }

    fn test_stop() {
        check_play(&[0], "no view");
        check_play(&[1, 0], "111/211/111/");
        check_play(&[0, 1], "no view");
        check_play(&[2, 1, 0, 1], "111/124/111/111/341/111/");
    }

    fn test_other_input() {
        check_play(&[101, 0], "no view");
        check_play(&[-3, 0], "no view");
        check_play(&[OTHER, 0], "no view");
        check_play(&[101, OTHER, 1, 0], "111/211/111/");
        check_play(&[100, 0], "141/161/154/");
    }

    #[test]
    fn steps() -> std::io::Result<()> {
        testing::run(&[
            ("1a", "add", test_add),
            ("1b", "for_value", test_turn),
            ("1c", "tip", test_tip),
            ("1d", "next", test_next),
            ("2a", "wrap", test_wrap),
            ("2b", "symbol", test_symbol),
            ("3", "play: stop", test_stop),
            ("4", "play: other input", test_other_input),
        ])
    }
}
