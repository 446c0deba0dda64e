//! Tests for hundred_game.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

#[macro_use]
mod testing;

// Your file becomes a part of this one.
include!("hundred_game.rs");

mod tests {
    use super::testing::{self, call, expect, note};
    use super::*;

    const KINDS: [&str; 6] = ["Plain", "Snake", "Stairs", "Boost", "Trap", "Penalty"];

    fn test_position() {
        // the square, x, y
        let examples = [
            (7, 9, 3),
            (1, 9, 9),
            (10, 9, 0),
            (11, 8, 0),
            (20, 8, 9),
            (21, 7, 9),
            (55, 4, 4),
            (66, 3, 4),
            (91, 0, 0),
            (100, 0, 9),
        ];
        for (square, x, y) in examples {
            call(&format!("position({square})"));
            expect(format!("{:?}", position(square)), format!("({x}, {y})"));
        }
    }

    fn check_block(data: usize, text: &str, rest: &str) {
        call(&format!("make_block({data})"));
        let b = make_block(data);
        expect(format!("text {:?}", b.text), format!("text {text:?}"));
        expect(format!("data {}", b.data), format!("data {data}"));
        let kind = KINDS[b.kind as usize];
        expect(
            format!("kind {kind}, pos {} {}, jump {} {}", b.pos_x, b.pos_y, b.jump_x, b.jump_y),
            rest,
        );
    }

    fn test_make_block() {
        check_block(7, "M {11}", "kind Stairs, pos 9 3, jump 8 0");
        check_block(25, "S {12}", "kind Snake, pos 7 5, jump 8 1");
        check_block(29, "B", "kind Boost, pos 7 1, jump 6 3");
        check_block(40, "T", "kind Trap, pos 6 9, jump 6 4");
        check_block(13, "P", "kind Penalty, pos 8 2, jump 8 2");
        check_block(2, "2", "kind Plain, pos 9 8, jump 9 8");
        check_block(97, "97", "kind Plain, pos 0 6, jump 0 6");
        check_block(1, "1 (Start)", "kind Plain, pos 9 9, jump 9 9");
        check_block(100, "100 (Finish)", "kind Plain, pos 0 9, jump 0 9");
    }

    fn check_step(from: usize, roll: usize, rest: &str) {
        call(&format!("step(board, {from}, {roll})"));
        let m = step(&build_board(), from, roll);
        let kind = m.kind.map_or("None".into(), |kind| format!("Some({})", KINDS[kind as usize]));
        let yours = format!(
            "roll {}, from {}, landed {}, kind {kind}, to {}",
            m.roll, m.from, m.landed, m.to
        );
        expect(yours, format!("roll {roll}, from {from}, {rest}"));
    }

    fn test_squares() {
        check_step(1, 3, "landed 4, kind Some(Plain), to 4");
        check_step(1, 6, "landed 7, kind Some(Stairs), to 11");
        check_step(23, 2, "landed 25, kind Some(Snake), to 12");
        check_step(28, 1, "landed 29, kind Some(Boost), to 34");
        check_step(37, 3, "landed 40, kind Some(Trap), to 35");
        check_step(11, 2, "landed 13, kind Some(Penalty), to 11");
        check_step(96, 3, "landed 99, kind Some(Snake), to 56");
        check_step(96, 4, "landed 100, kind Some(Plain), to 100");
        check_step(96, 5, "landed 101, kind None, to 96");
        check_step(97, 6, "landed 103, kind None, to 97");
    }

    fn play_from(square: usize, rolls: Vec<usize>) -> usize {
        let board = build_board();
        call(&format!("play_single(board, dice, {square}, 0)"));
        note("rolls", &format!("{rolls:?}"));
        let mut dice = rolls.into_iter();
        let moves = play_single(&board, &mut dice, square, 0);
        expect(format!("rolls left: {}", dice.len()), "rolls left: 0");
        moves
    }

    fn check_order(square: usize, rolls: Vec<usize>, lines: &[&str]) {
        play_from(square, rolls);
        expect(testing::printed().0.trim_end(), lines.join("\n"));
    }

    fn test_order() {
        play_from(100, vec![]);
        check_order(94, vec![6], &["Move 1: rolled 6, 94 -> 100"]);
        check_order(94, vec![2, 4], &["Move 2: rolled 4, 96 -> 100", "Move 1: rolled 2, 94 -> 96"]);
        check_order(
            88,
            vec![1, 2, 4],
            &[
                "Move 3: rolled 4, 96 -> 100",
                "Move 2: rolled 2, 94 -> 96",
                "Move 1: rolled 1, 88 -> 89 -> 94 (stairs)",
            ],
        );
        check_order(
            96,
            vec![5, 4],
            &["Move 2: rolled 4, 96 -> 100", "Move 1: rolled 5, 96 -> 101 -> 96 (overshoot)"],
        );
    }

    fn test_count() {
        expect(play_from(94, vec![6]), 1);
        expect(play_from(96, vec![5, 6, 4]), 3);
        expect(play_from(1, vec![6, 6, 4, 5, 5, 2, 6]), 7);
    }

    fn check_duel(first: &[usize], second: &[usize], result: &str) {
        let (board, rolls) = (build_board(), [first, second].concat());
        call("play_duel(board, dice)");
        note("rolls", &format!("{first:?}, and then {second:?}"));
        play_duel(&board, &mut rolls.into_iter());
        let (games, rest) = testing::printed();
        let players: Vec<_> = games.lines().filter(|line| line.len() == "Player 1".len()).collect();
        expect(players.join(", then "), "Player 1, then Player 2");
        // The result is each line that speaks of a win or a draw.
        let lines: Vec<_> =
            rest.lines().filter(|it| it.contains(" wins") || it.contains("Draw")).collect();
        expect(lines.join("\n"), result);
    }

    fn test_winner() {
        let (seven, eight) = ([6, 6, 4, 5, 5, 2, 6], [6, 6, 4, 5, 5, 2, 2, 4]);
        check_duel(&seven, &eight, "Player 1 wins, 7 moves to 8.");
        check_duel(&eight, &seven, "Player 2 wins, 7 moves to 8.");
        check_duel(&eight, &eight, "Draw, 8 moves each.");
    }

    #[test]
    fn steps() -> std::io::Result<()> {
        testing::run(&[
            ("1a", "position", test_position),
            ("1b", "make_block", test_make_block),
            ("2", "step", test_squares),
            ("3", "play_single: order", test_order),
            ("4", "play_single: count", test_count),
            ("5", "play_duel", test_winner),
        ])
    }
}
