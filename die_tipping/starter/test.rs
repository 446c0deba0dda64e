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
    use super::testing::Tests;
    use super::testing::checks::*;
    use crate::Heading::{East, North, South, West};
    use crate::OTHER;

    /// `check_add(t, square, top face, answer)`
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

    /// `check_turn(t, value, answer)`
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

    /// `check_tip(t, die, heading, new die)`, where a die is `(up, [north, east, south, west])`
    fn test_tip(t: &mut Tests) {
        let first = (1, [2, 4, 5, 3]);
        let second = (3, [1, 5, 6, 2]);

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

    /// `check_next(t, heading, answer)`, from row 3, column 7
    fn test_next(t: &mut Tests) {
        t.rule = "north is the top of the grid, and rows count from the top";
        check_next(t, North, "row 2, column 7");
        check_next(t, South, "row 4, column 7");
        t.rule = "east is to the right, and columns count from the left";
        check_next(t, East, "row 3, column 8");
        check_next(t, West, "row 3, column 6");
    }

    /// `check_wrap(t, row or column, answer)`
    fn test_wrap(t: &mut Tests) {
        t.rule = "rows and columns 0 to 10 are on the grid, and do not wrap";
        check_wrap(t, 5, 5);
        check_wrap(t, 0, 0);
        check_wrap(t, 1, 1);
        check_wrap(t, 9, 9);
        check_wrap(t, 10, 10);
        t.rule = "a die that leaves the grid comes back on the opposite side";
        check_wrap(t, 11, 0);
        check_wrap(t, -1, 10);
    }

    /// `check_symbol(t, row, column, answer)`
    /// If the answer is a digit, the square is first given that value.
    fn test_symbol(t: &mut Tests) {
        t.rule = "the view shows the value of a square that is on the grid";
        check_symbol(t, 3, 7, '4');
        check_symbol(t, 0, 5, '2');
        check_symbol(t, 10, 5, '3');
        check_symbol(t, 5, 0, '5');
        check_symbol(t, 5, 10, '6');
        t.rule = "a square outside the grid is X: the view does not wrap";
        check_symbol(t, -1, 5, 'X');
        check_symbol(t, 11, 5, 'X');
        check_symbol(t, 5, -1, 'X');
        check_symbol(t, 5, 11, 'X');
        check_symbol(t, -1, -1, 'X');
        check_symbol(t, 11, 11, 'X');
    }

    /// `check_play(t, commands, views)`, on a grid of ones
    /// A / ends each row of a view.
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
        t.end(&[]);
    }
}
