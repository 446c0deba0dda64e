//! Tests for die_tipping.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

pub mod testing;

const FILE: &str = "die_tipping.rs";

#[test]
fn steps() {
    testing::start(FILE)
}

/// `start` compiles this part together with your file.
#[cfg(not(test))]
pub mod examples {
    use super::testing::{EXITS, Tests};
    use crate::Heading::{self, East, North, South, West};
    use crate::{Die, Game, OTHER, Position, Turn, add, play, wrap};

    const HEADINGS: [&str; 4] = ["North", "East", "South", "West"];
    const TURNS: [&str; 4] = ["Straight", "Clockwise", "Back", "Anticlockwise"];

    fn check_add(t: &mut Tests, square: u8, up: u8, right: u8) {
        t.call(format!("add({square}, {up})"), || add(square, up));
        t.expect(right);
    }

    fn test_add(t: &mut Tests) {
        t.rule = "add the die's top face to the square under it";
        check_add(t, 1, 1, 2);
        check_add(t, 3, 2, 5);
        t.rule = "subtract 6 only if the sum is above 6";
        check_add(t, 2, 4, 6);
        check_add(t, 5, 1, 6);
        t.rule = "if the sum is above 6, subtract 6";
        check_add(t, 6, 1, 1);
        check_add(t, 3, 5, 2);
        check_add(t, 5, 6, 5);
        check_add(t, 6, 6, 6);
    }

    fn check_turn(t: &mut Tests, value: u8, right: &str) {
        t.call(format!("Turn::for_value({value})"), || TURNS[Turn::for_value(value) as usize]);
        t.expect(right);
    }

    fn test_turn(t: &mut Tests) {
        t.rule = "1 or 6: do not turn";
        check_turn(t, 1, "Straight");
        check_turn(t, 6, "Straight");
        t.rule = "2: a quarter turn clockwise";
        check_turn(t, 2, "Clockwise");
        t.rule = "3 or 4: turn back";
        check_turn(t, 3, "Back");
        check_turn(t, 4, "Back");
        t.rule = "5: a quarter turn anticlockwise";
        check_turn(t, 5, "Anticlockwise");
    }

    /// A die's `up` and `sides`.
    type Faces = (u8, [u8; 4]);

    fn show((up, [north, east, south, west]): Faces) -> String {
        format!("up {up}, north {north}, east {east}, south {south}, west {west}")
    }

    fn check_tip(t: &mut Tests, before: Faces, heading: Heading, right: Faces) {
        t.before = show(before);
        t.call(format!("die.tip({})", HEADINGS[heading as usize]), || {
            let mut die = Die { up: before.0, sides: before.1 };
            die.tip(heading);
            show((die.up, die.sides))
        });
        t.expect(show(right));
    }

    fn test_tip(t: &mut Tests) {
        let (first, second) = ((1, [2, 4, 5, 3]), (3, [1, 5, 6, 2]));
        t.rule = "it tips over its north edge: the top face then looks north";
        check_tip(t, first, North, (5, [1, 4, 6, 3]));
        check_tip(t, second, North, (6, [3, 5, 4, 2]));
        t.rule = "it tips over its east edge: the top face then looks east";
        check_tip(t, first, East, (3, [2, 1, 5, 6]));
        check_tip(t, second, East, (2, [1, 3, 6, 4]));
        t.rule = "it tips over its south edge: the top face then looks south";
        check_tip(t, first, South, (2, [6, 4, 1, 3]));
        check_tip(t, second, South, (1, [4, 5, 3, 2]));
        t.rule = "it tips over its west edge: the top face then looks west";
        check_tip(t, first, West, (4, [2, 6, 5, 1]));
        check_tip(t, second, West, (5, [1, 4, 6, 3]));
    }

    fn check_next(t: &mut Tests, heading: Heading, right: &str) {
        t.before = "row 3, column 7".into();
        t.call(format!("position.next({})", HEADINGS[heading as usize]), || {
            let to = Position { row: 3, column: 7 }.next(heading);
            format!("row {}, column {}", to.row, to.column)
        });
        t.expect(right);
    }

    fn test_next(t: &mut Tests) {
        t.rule = "north is the top of the grid, and rows count from the top";
        check_next(t, North, "row 2, column 7");
        check_next(t, South, "row 4, column 7");
        t.rule = "east is to the right, and columns count from the left";
        check_next(t, East, "row 3, column 8");
        check_next(t, West, "row 3, column 6");
    }

    fn check_wrap(t: &mut Tests, index: i32, right: i32) {
        t.call(format!("wrap({index})"), || wrap(index));
        t.expect(right);
    }

    fn test_wrap(t: &mut Tests) {
        t.rule = "rows and columns 0 to 10 are on the grid, and do not wrap";
        for index in [5, 0, 1, 9, 10] {
            check_wrap(t, index, index);
        }
        t.rule = "a die that leaves the grid comes back on the opposite side";
        check_wrap(t, 11, 0);
        check_wrap(t, -1, 10);
    }

    /// A new game on a grid of ones.
    fn new_game() -> Game {
        let (die, position) = (Die { up: 1, sides: [2, 4, 5, 3] }, Position { row: 5, column: 5 });
        Game { grid: [[1; 11]; 11], die, position, heading: North }
    }

    fn check_symbol(t: &mut Tests, game: Game, row: i32, column: i32, right: char) {
        let yours = || format!("{:?}", game.symbol(row, column));
        t.call(format!("game.symbol({row}, {column})"), yours);
        t.expect(format!("{right:?}"));
    }

    fn test_symbol(t: &mut Tests) {
        t.rule = "the view shows the value of a square that is on the grid";
        for (row, column, value) in [(3, 7, 4), (0, 5, 2), (10, 5, 3), (5, 0, 5), (5, 10, 6)] {
            let mut game = new_game();
            game.grid[row as usize][column as usize] = value;
            t.before = format!("grid[{row}][{column}] is {value}");
            check_symbol(t, game, row, column, char::from(b'0' + value));
        }
        t.rule = "a square outside the grid is X: the view does not wrap";
        t.before.clear();
        for (row, column) in [(-1, 5), (11, 5), (5, -1), (5, 11), (-1, -1), (11, 11)] {
            check_symbol(t, new_game(), row, column, 'X');
        }
    }

    /// The rows of the views, with a / after each. Other lines do not count, but a view's first
    /// row may follow a prompt on the same line.
    fn views(printed: &str) -> String {
        let is_cell = |c: char| "0123456789Xx".contains(c);
        let (mut views, mut rows, mut first) = (Vec::new(), Vec::new(), None);
        for line in printed.lines().chain(["end"]) {
            let words = line.trim_end_matches(|c| is_cell(c) || " \t|,[]".contains(c));
            let cells: String = line[words.len()..].matches(is_cell).collect();
            let row = cells.len().checked_sub(3).map(|at| cells[at..].to_uppercase() + "/");
            if words.is_empty() && cells.len() == 3 {
                rows.extend(row);
            } else if !words.is_empty() || !cells.is_empty() {
                views.extend(first.filter(|_| rows.len() % 3 == 2));
                views.append(&mut rows);
                first = row;
            }
        }
        if views.is_empty() { "no view".into() } else { format!("{:.60}", views.concat()) }
    }

    fn check_play(t: &mut Tests, commands: &[i32], right: &str) {
        t.before = "a grid of ones".into();
        t.call(format!("play(game, {commands:?})"), || {
            play(&mut new_game(), commands.iter().copied());
            EXITS
        });
        if t.yours == EXITS {
            t.yours = views(&t.printed);
        }
        t.expect(right);
        t.debug.clear();
    }

    fn test_stop(t: &mut Tests) {
        t.rule = "the command 0 stops the program, with no view";
        check_play(t, &[0], "no view");
        check_play(t, &[0, 1], "no view");
        t.rule = "a command makes that many moves and prints the view, until 0";
        check_play(t, &[1, 0], "111/211/111/");
        check_play(t, &[2, 1, 0, 1], "111/124/111/111/341/111/");
        t.rule = "the end of the input is the same as 0";
        check_play(t, &[1], "111/211/111/");
    }

    fn test_other_input(t: &mut Tests) {
        t.rule = "anything but 0 to 100 does nothing: no move and no output";
        check_play(t, &[101, 0], "no view");
        check_play(t, &[-3, 0], "no view");
        check_play(t, &[OTHER, 0], "no view");
        t.rule = "after anything else, the program goes on to the next command";
        check_play(t, &[101, OTHER, -3, 1, 0], "111/211/111/");
        t.rule = "1 to 100 makes that many moves, and then prints the view";
        check_play(t, &[100, 0], "141/161/154/");
    }

    pub fn run() {
        let mut t = Tests::of(super::FILE);
        t.run("1a", "add", test_add);
        t.run("1b", "for_value", test_turn);
        t.run("1c", "tip", test_tip);
        t.run("1d", "next", test_next);
        t.run("2a", "wrap", test_wrap);
        t.run("2b", "symbol", test_symbol);
        t.run("3", "play: stop", test_stop);
        t.run("4", "play: other input", test_other_input);
        t.end();
    }
}
