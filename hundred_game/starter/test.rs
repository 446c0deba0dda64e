//! Tests for hundred_game.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

pub mod testing;

const FILE: &str = "hundred_game.rs";

#[test]
fn steps() {
    testing::start(FILE)
}

/// `start` compiles this part together with your file.
#[cfg(not(test))]
pub mod examples {
    use super::testing::Tests;
    use super::testing::checks::*;

    /// `check_position(t, square, its row and column)`
    fn test_position(t: &mut Tests) {
        t.rule = "the bottom row runs from 1 at the right to 10 at the left";
        check_position(t, 7, "(9, 3)");
        check_position(t, 1, "(9, 9)");
        check_position(t, 10, "(9, 0)");
        t.rule = "the squares go up in a zigzag, so 11 is above 10";
        check_position(t, 11, "(8, 0)");
        check_position(t, 20, "(8, 9)");
        check_position(t, 21, "(7, 9)");
        check_position(t, 55, "(4, 4)");
        check_position(t, 66, "(3, 4)");
        t.rule = "the top row runs from 91 at the left to 100 at the right";
        check_position(t, 91, "(0, 0)");
        check_position(t, 100, "(0, 9)");
    }

    /// `check_text(t, square, its text)` and `check_fields(t, square, its other fields)`
    fn test_make_block(t: &mut Tests) {
        t.rule = "stairs show M and a snake shows S, with the square to go to";
        check_text(t, 7, "M {11}");
        check_text(t, 25, "S {12}");
        t.rule = "a boost shows B, a trap T and a penalty P";
        check_text(t, 29, "B");
        check_text(t, 40, "T");
        check_text(t, 13, "P");
        t.rule = "a plain square shows its number, and the two ends a word too";
        check_text(t, 2, "2");
        check_text(t, 97, "97");
        check_text(t, 1, "1 (Start)");
        check_text(t, 100, "100 (Finish)");
        t.rule = "a block has its kind, its place, and the place it sends to";
        check_fields(t, 7, "kind Stairs, pos 9 3, jump 8 0");
        check_fields(t, 40, "kind Trap, pos 6 9, jump 6 4");
        t.rule = "a block with no jump has its own row and column as its jump";
        check_fields(t, 13, "kind Penalty, pos 8 2, jump 8 2");
        check_fields(t, 2, "kind Plain, pos 9 8, jump 9 8");
    }

    /// `check_step(t, square, roll, what step gives)`
    fn test_squares(t: &mut Tests) {
        t.rule = "the player goes as many squares forward as the die shows";
        check_step(t, 1, 3, "landed 4, kind Some(Plain), to 4");
        t.rule = "on M {n}, the player goes up to square n";
        check_step(t, 1, 6, "landed 7, kind Some(Stairs), to 11");
        t.rule = "on S {n}, the player goes down to square n";
        check_step(t, 23, 2, "landed 25, kind Some(Snake), to 12");
        check_step(t, 96, 3, "landed 99, kind Some(Snake), to 56");
        t.rule = "on B, the player goes five squares forward";
        check_step(t, 28, 1, "landed 29, kind Some(Boost), to 34");
        t.rule = "on T, the player goes five squares back";
        check_step(t, 37, 3, "landed 40, kind Some(Trap), to 35");
        t.rule = "on P, the player goes back to where this move began";
        check_step(t, 11, 2, "landed 13, kind Some(Penalty), to 11");
        t.rule = "a player who lands on exactly 100 has finished";
        check_step(t, 96, 4, "landed 100, kind Some(Plain), to 100");
        t.rule = "a roll past 100 leaves the player where they were";
        check_step(t, 96, 5, "landed 101, kind None, to 96");
        check_step(t, 97, 6, "landed 103, kind None, to 97");
    }

    /// `check_order(t, square, rolls, the lines that are printed)`
    fn test_order(t: &mut Tests) {
        t.rule = "each move is printed once, and the game ends on exactly 100";
        check_order(t, 94, &[6], &["Move 1: rolled 6, 94 -> 100"]);
        t.rule = "the moves are printed last to first, and counted from 1";
        check_order(t, 94, &[2, 4], &["Move 2: rolled 4, 96 -> 100", "Move 1: rolled 2, 94 -> 96"]);
        let stairs = "Move 1: rolled 1, 88 -> 89 -> 94 (stairs)";
        let moves = ["Move 3: rolled 4, 96 -> 100", "Move 2: rolled 2, 94 -> 96", stairs];
        check_order(t, 88, &[1, 2, 4], &moves);
        t.rule = "every roll counts as a move, also a penalty or an overshoot";
        let overshoot = "Move 1: rolled 5, 96 -> 101 -> 96 (overshoot)";
        check_order(t, 96, &[5, 4], &["Move 2: rolled 4, 96 -> 100", overshoot]);
        t.rule = "one game is played by a function that calls itself";
        check_game_calls_itself(t, 88, &[3, 4, 5]);
    }

    /// `check_count(t, square, rolls, what play_single returns)`
    fn test_count(t: &mut Tests) {
        t.rule = "it returns how many moves the whole game had";
        check_count(t, 94, &[6], 1);
        check_count(t, 94, &[2, 4], 2);
        check_count(t, 1, &[6, 6, 4, 5, 5, 2, 6], 7);
        t.rule = "every roll counts as a move, also a penalty or an overshoot";
        check_count(t, 96, &[5, 6, 4], 3);
        check_count(t, 83, &[2, 6, 6], 3);
    }

    /// `check_duel(t, player 1's rolls, player 2's rolls, the last line)`
    fn test_winner(t: &mut Tests) {
        let seven = [6, 6, 4, 5, 5, 2, 6];
        let eight = [6, 6, 4, 5, 5, 2, 2, 4];

        t.rule = "two games: fewer moves win, and the winner's count is first";
        check_duel(t, &seven, &eight, "Player 1 wins, 7 moves to 8.");
        check_duel(t, &eight, &seven, "Player 2 wins, 7 moves to 8.");
        t.rule = "equal counts are a draw";
        check_duel(t, &eight, &eight, "Draw, 8 moves each.");
    }

    pub fn run() {
        let mut t = Tests::of(super::FILE);
        t.run("1a", "position", test_position);
        t.run("1b", "make_block", test_make_block);
        t.run("2", "step", test_squares);
        t.run("3", "play_single: order", test_order);
        t.run("4", "play_single: count", test_count);
        t.run("5", "play_duel", test_winner);
        t.end(&["- The printed board. Run your program, and compare it with board.svg."]);
    }
}
