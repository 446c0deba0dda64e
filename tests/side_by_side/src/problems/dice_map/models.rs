//! Models of mistakes in the dice map: the rules again, with one of them changed.

use dice_map::Square::{Back, Bonus, Plain, Skip};

use super::Walk;
use crate::engine::case::Model;

#[derive(Clone, Copy)]
struct Rules {
    start: i64,
    dice: usize,
    /// What is stored, from what was there and the final index.
    store: fn(i64, i64) -> i64,
    /// The answer, from the index reached and the last index.
    at_the_end: fn(i64, i64) -> i64,
    last_square_acts: bool,
    /// How many dice a 1 throws away.
    skip: usize,
    back: i64,
    floor: i64,
    bonus: i64,
    /// Whether the square that a 2 or a 3 leads to acts.
    chains: [bool; 2],
}

const RIGHT: Rules = Rules {
    start: 0,
    dice: 5,
    store: |_, index| index,
    at_the_end: |_, last| last,
    last_square_acts: false,
    skip: 1,
    back: 2,
    floor: 0,
    bonus: 1,
    chains: [false; 2],
};

const MISTAKES: [(&str, Rules); 15] = [
    ("adds to what *output held", Rules { store: |old, index| old + index, ..RIGHT }),
    ("always answers 0, or never stores its answer", Rules { store: |old, _| old, ..RIGHT }),
    ("counts the squares from 1, not from 0", Rules { start: 1, ..RIGHT }),
    ("uses only four of the five dice", Rules { dice: 4, ..RIGHT }),
    ("ends at map_len, not at map_len - 1", Rules { at_the_end: |_, last| last + 1, ..RIGHT }),
    ("stops past the end, and not on it", Rules { at_the_end: |index, _| index, ..RIGHT }),
    ("lets the last square act", Rules { last_square_acts: true, ..RIGHT }),
    ("lets no square act", Rules { skip: 0, back: 0, bonus: 0, ..RIGHT }),
    ("throws no die away on a 1", Rules { skip: 0, ..RIGHT }),
    ("ends the game on a 1", Rules { skip: 5, ..RIGHT }),
    ("goes back one square on a 2", Rules { back: 1, ..RIGHT }),
    ("lets a 2 lead below index 0", Rules { floor: i64::MIN, ..RIGHT }),
    ("does nothing on a 3", Rules { bonus: 0, ..RIGHT }),
    ("lets the square after a 3 act too", Rules { chains: [false, true], ..RIGHT }),
    ("lets the square that a 2 leads to act too", Rules { chains: [true, false], ..RIGHT }),
];

pub fn all() -> Vec<Model<Walk>> {
    let model = |(mistake, rules): (_, Rules)| -> Model<Walk> {
        Model {
            mistake,
            gives: Box::new(move |walk, values| format!("{}\n", rules.play(walk)) == values),
        }
    };
    MISTAKES.map(model).into()
}

impl Rules {
    fn play(&self, walk: &Walk) -> i64 {
        let last = walk.map.len() as i64 - 1;
        let (mut at, mut die) = (self.start, 0);
        while die < self.dice {
            at += i64::from(walk.dice_val[die]);
            die += 1;
            if at >= last + i64::from(self.last_square_acts) {
                at = (self.at_the_end)(at, last);
                break;
            }
            // Chained squares can lead round in a circle.
            for _ in 0..walk.map.len() {
                let square = walk.map.get(at as usize).copied().unwrap_or(Plain);
                match square {
                    Plain => {}
                    Skip => die += self.skip,
                    Back => at = (at - self.back).max(self.floor),
                    Bonus => at += self.bonus,
                }
                if at >= last
                    || ![(Back, self.chains[0]), (Bonus, self.chains[1])].contains(&(square, true))
                {
                    break;
                }
            }
        }
        (self.store)(walk.output as i64, at)
    }
}

#[test]
fn the_unchanged_rules_are_the_real_ones() {
    use crate::engine::case::Case;
    for walk in Walk::suite() {
        assert_eq!(format!("{}\n", RIGHT.play(&walk)), walk.expected());
    }
}

#[test]
fn each_model_is_named_and_its_near_miss_is_not() {
    for (mistake, rules) in MISTAKES {
        crate::engine::near_miss::check(mistake, |walk| format!("{}\n", rules.play(walk)));
    }
}
