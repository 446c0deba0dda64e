//! Tests for dice_map.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

#[macro_use]
mod testing;

// Your file becomes a part of this one.
include!("dice_map.rs");

mod tests {
    use super::testing::{self, call, expect, note};
    use super::*;

    const NONE: Option<Square> = None;
    const PLAIN: Option<Square> = Some(Square::Plain);
    const SKIP: Option<Square> = Some(Square::Skip);
    const BACK: Option<Square> = Some(Square::Back);
    const BONUS: Option<Square> = Some(Square::Bonus);

    /// A map is written as digits.
    fn squares(digits: &str) -> Vec<Square> {
        digits.chars().map(|digit| read_square(Some(&digit.to_string()))).collect()
    }

    fn check_dice(map: &str, dice_val: [usize; 5], answer: usize) {
        call(&format!("dice(map, {dice_val:?})"));
        note("before", &format!("map {map}"));
        expect(dice(&squares(map), dice_val), answer);
    }

    fn show((index, landed_on): (usize, Option<Square>)) -> String {
        format!("index {index}{}", if landed_on == SKIP { ", landed_on Some(Skip)" } else { "" })
    }

    fn check_step(
        map: &str,
        before: (usize, Option<Square>),
        die: usize,
        right: (usize, Option<Square>),
    ) {
        call(&format!("step(map, player, {die})"));
        note("before", &format!("map {map}, {}", show(before)));
        let yours = step(&squares(map), Player { index: before.0, landed_on: before.1 }, die);
        expect(show((yours.index, yours.landed_on)), show(right));
    }

    fn test_walk() {
        check_step("999999999", (1, NONE), 3, (4, PLAIN));
        check_dice("999999999", [1, 1, 1, 1, 1], 5);
        check_dice("99999999999999999999999", [6, 1, 4, 2, 3], 16);
    }

    fn test_end() {
        check_step("99999", (0, NONE), 4, (4, NONE));
        check_step("99999", (0, NONE), 5, (4, NONE));
        check_step("99999", (3, PLAIN), 6, (4, NONE));
        check_step("99999", (1, PLAIN), 2, (3, PLAIN));
        check_step("99999", (4, NONE), 1, (4, NONE));
        check_step("9", (0, NONE), 1, (0, NONE));
        check_dice("9999999", [1, 1, 1, 1, 6], 6);
    }

    fn test_back_and_bonus() {
        check_step("999992999", (2, PLAIN), 3, (3, BACK));
        check_step("999299999", (0, NONE), 3, (1, BACK));
        check_step("992999999", (0, NONE), 2, (0, BACK));
        check_step("929999999", (0, NONE), 1, (0, BACK));
        check_step("999399999", (1, PLAIN), 2, (4, BONUS));
        check_step("99939", (1, PLAIN), 2, (4, BONUS));
        // The square where the player then stands does not act.
        check_step("993929999", (0, NONE), 4, (2, BACK));
        check_step("993299999", (0, NONE), 2, (3, BONUS));
        check_step("993399999", (0, NONE), 2, (3, BONUS));
        check_step("992929999", (0, NONE), 4, (2, BACK));
        // Nor does the last square.
        check_step("99992", (0, NONE), 4, (4, NONE));
        check_step("99993", (0, NONE), 4, (4, NONE));
    }

    fn test_skip() {
        check_step("991999999", (0, NONE), 2, (2, SKIP));
        check_step("991999999", (2, SKIP), 3, (2, NONE));
        check_step("991999999", (2, SKIP), 6, (2, NONE));
        check_step("991999999", (2, NONE), 3, (5, PLAIN));
        check_step("993199999", (0, NONE), 2, (3, BONUS));
        check_step("991929999", (0, NONE), 4, (2, BACK));
        check_step("999999999", (2, BACK), 3, (5, PLAIN));
        check_step("999999999", (2, BONUS), 3, (5, PLAIN));
        check_dice("91999299", [1, 2, 1, 3, 1], 4);
    }

    #[test]
    fn steps() -> std::io::Result<()> {
        testing::run(&[
            ("1", "dice", test_walk),
            ("2", "step: the end", test_end),
            ("3a", "step: Back and Bonus", test_back_and_bonus),
            ("3b", "step: Skip", test_skip),
        ])
    }
}
