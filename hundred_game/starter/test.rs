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
    use super::testing::{EXITS, Tests, is_shallower_than};
    use crate::{build_board, make_block, play_duel, play_single, position, step};

    const KINDS: [&str; 6] = ["Plain", "Snake", "Stairs", "Boost", "Trap", "Penalty"];

    fn check_position(t: &mut Tests, square: usize, right: &str) {
        t.call(format!("position({square})"), || format!("{:?}", position(square)));
        t.expect(right);
    }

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

    fn check_text(t: &mut Tests, data: usize, right: &str) {
        t.call(format!("make_block({data})"), || {
            let block = make_block(data);
            format!("text {:?}, data {}", block.text, block.data)
        });
        t.expect(format!("text {right:?}, data {data}"));
    }

    fn check_fields(t: &mut Tests, data: usize, right: &str) {
        t.call(format!("make_block({data})"), || {
            let b = make_block(data);
            let kind = KINDS[b.kind as usize];
            format!("kind {kind}, pos {} {}, jump {} {}", b.pos_x, b.pos_y, b.jump_x, b.jump_y)
        });
        t.expect(right);
    }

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

    fn check_step(t: &mut Tests, from: usize, roll: usize, right: &str) {
        t.call(format!("step(board, {from}, {roll})"), || {
            let m = step(&build_board(), from, roll);
            let kind = m.kind.map_or("None".into(), |it| format!("Some({})", KINDS[it as usize]));
            let (roll, from, landed, to) = (m.roll, m.from, m.landed, m.to);
            format!("roll {roll}, from {from}, landed {landed}, kind {kind}, to {to}")
        });
        t.expect(format!("roll {roll}, from {from}, {right}"));
    }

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

    /// Plays a game. If that takes all the rolls, `tell` is given what `play_single` returned.
    fn play_from(t: &mut Tests, square: usize, rolls: &[usize], tell: fn(usize) -> String) {
        t.watch = "play_single:\nprintln!(\"square {square}, made {made}\");";
        t.before = format!("dice {rolls:?}");
        t.call(format!("play_single(board, dice, {square}, 0)"), || {
            let mut dice = Vec::from(rolls).into_iter();
            let moves = play_single(&build_board(), &mut dice, square, 0);
            match dice.as_slice() {
                [] => tell(moves),
                left => format!("it stops, and never rolls {left:?}"),
            }
        });
        t.debug.clear();
    }

    /// Compares the lines that `counts`, and shows them from the first that differs.
    fn expect_lines(t: &mut Tests, counts: fn(&&str) -> bool, right: &[&str]) {
        let yours: Vec<_> = t.printed.lines().map(str::trim).filter(counts).collect();
        let same = yours.iter().zip(right).take_while(|(yours, right)| yours == right).count();
        let show = |lines: &[&str]| match &lines[same..] {
            [] => "no more lines".to_owned(),
            rest => rest[..rest.len().min(2)].join("\n"),
        };
        if t.yours.is_empty() {
            t.yours = show(&yours);
        }
        t.expect(show(right));
    }

    fn check_order(t: &mut Tests, square: usize, rolls: &[usize], lines: &[&str]) {
        play_from(t, square, rolls, |_| String::new());
        expect_lines(t, |line| line.starts_with("Move "), lines);
    }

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

        const RECURSIVE: &str = "each move in a call of its own";
        t.rule = "one game is played by a function that calls itself";
        play_from(t, 88, &[3, 4, 5], |_| {
            if is_shallower_than(2) { "all moves in one call" } else { RECURSIVE }.into()
        });
        t.expect(RECURSIVE);
    }

    fn check_count(t: &mut Tests, square: usize, rolls: &[usize]) {
        play_from(t, square, rolls, |moves| moves.to_string());
        t.expect(rolls.len());
    }

    fn test_count(t: &mut Tests) {
        t.rule = "it returns how many moves the whole game had";
        check_count(t, 94, &[6]);
        check_count(t, 94, &[2, 4]);
        check_count(t, 1, &[6, 6, 4, 5, 5, 2, 6]);
        t.rule = "every roll counts as a move, also a penalty or an overshoot";
        check_count(t, 96, &[5, 6, 4]);
        check_count(t, 83, &[2, 6, 6]);
    }

    fn check_duel(t: &mut Tests, first: &[usize], second: &[usize], result: &str) {
        t.before = format!("dice {first:?} and {second:?}");
        t.call("play_duel(board, dice)".into(), || {
            play_duel(&build_board(), &mut [first, second].concat().into_iter());
            ""
        });
        if t.yours == EXITS {
            t.yours.clear();
        }
        let counts = |line: &&str| {
            matches!(*line, "Player 1" | "Player 2")
                || line.contains(" wins")
                || line.contains("Draw")
        };
        expect_lines(t, counts, &["Player 1", "Player 2", result]);
        t.debug.clear();
    }

    fn test_winner(t: &mut Tests) {
        let (seven, eight) = ([6, 6, 4, 5, 5, 2, 6], [6, 6, 4, 5, 5, 2, 2, 4]);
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
        t.end();
    }
}
