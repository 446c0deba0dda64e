//! Tests for dice_map.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

pub mod testing;

const FILE: &str = "dice_map.rs";

#[test]
fn steps() {
    testing::start(FILE)
}

/// `start` compiles this part together with your file.
#[cfg(not(test))]
pub mod examples {
    use super::testing::Tests;
    use super::testing::checks::*;
    use crate::Square;

    const NONE: Option<Square> = None;
    const PLAIN: Option<Square> = Some(Square::Plain);
    const SKIP: Option<Square> = Some(Square::Skip);
    const BACK: Option<Square> = Some(Square::Back);
    const BONUS: Option<Square> = Some(Square::Bonus);

    /// A map is written as digits. There are two kinds of example:
    ///
    /// - `check_step(t, map, (index, landed_on), die, (new index, new landed_on))`
    /// - `check_dice(t, map, dice, answer)`
    fn test_walk(t: &mut Tests) {
        t.rule = "each die moves the player forward";
        check_step(t, "999999999", (1, NONE), 3, (4, PLAIN));
        t.rule = "the five dice are used in order, and the index is returned";
        check_dice(t, "999999999", [1, 1, 1, 1, 1], 5);
        check_dice(t, "99999999999999999999999", [6, 1, 4, 2, 3], 16);
    }

    fn test_end(t: &mut Tests) {
        t.rule = "a player who reaches or passes the last index stays on it";
        check_step(t, "99999", (0, NONE), 4, (4, NONE));
        check_step(t, "99999", (0, NONE), 5, (4, NONE));
        check_step(t, "99999", (3, PLAIN), 6, (4, NONE));
        check_step(t, "99999", (4, NONE), 1, (4, NONE));
        check_step(t, "9", (0, NONE), 1, (0, NONE));
        check_dice(t, "9999999", [1, 1, 1, 1, 6], 6);
        t.rule = "before the last index, the game has not ended";
        check_step(t, "99999", (1, PLAIN), 2, (3, PLAIN));
    }

    fn test_back_and_bonus(t: &mut Tests) {
        t.rule = "on a 2, the player goes back two squares";
        check_step(t, "999992999", (2, PLAIN), 3, (3, BACK));
        check_step(t, "999299999", (0, NONE), 3, (1, BACK));
        check_step(t, "992999999", (0, NONE), 2, (0, BACK));
        t.rule = "from index 1, a 2 sends the player back to index 0";
        check_step(t, "929999999", (0, NONE), 1, (0, BACK));
        t.rule = "on a 3, the player goes one more square forward";
        check_step(t, "999399999", (1, PLAIN), 2, (4, BONUS));
        check_step(t, "99939", (1, PLAIN), 2, (4, BONUS));
        t.rule = "a square acts only when a die brings the player there";
        check_step(t, "993929999", (0, NONE), 4, (2, BACK));
        check_step(t, "993299999", (0, NONE), 2, (3, BONUS));
        check_step(t, "993399999", (0, NONE), 2, (3, BONUS));
        check_step(t, "992929999", (0, NONE), 4, (2, BACK));
        t.rule = "the last square does not act";
        check_step(t, "99992", (0, NONE), 4, (4, NONE));
        check_step(t, "99993", (0, NONE), 4, (4, NONE));
    }

    fn test_skip(t: &mut Tests) {
        t.rule = "on a 1, the next die is thrown away: remember that square";
        check_step(t, "991999999", (0, NONE), 2, (2, SKIP));
        t.rule = "after a 1, the next die is thrown away, and only that one";
        check_step(t, "991999999", (2, SKIP), 3, (2, NONE));
        check_step(t, "991999999", (2, SKIP), 6, (2, NONE));
        check_step(t, "991999999", (2, NONE), 3, (5, PLAIN));
        check_dice(t, "91999299", [1, 2, 1, 3, 1], 4);
        t.rule = "a square acts only when a die brings the player there";
        check_step(t, "993199999", (0, NONE), 2, (3, BONUS));
        check_step(t, "991929999", (0, NONE), 4, (2, BACK));
        check_dice(t, "199999999", [1, 1, 1, 1, 1], 5);
        t.rule = "only a 1 throws a die away";
        check_step(t, "999999999", (2, BACK), 3, (5, PLAIN));
        check_step(t, "999999999", (2, BONUS), 3, (5, PLAIN));
    }

    pub fn run() {
        let mut t = Tests::of(super::FILE);
        t.run("1", "dice", test_walk);
        t.run("2", "step: the end", test_end);
        t.run("3a", "step: Back and Bonus", test_back_and_bonus);
        t.run("3b", "step: Skip", test_skip);
        t.end(&[]);
    }
}
