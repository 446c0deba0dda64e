//! Chooses the cases of the dice map that every program gets.
//!
//! A case is a *walk*: five dice move a player along a map. A *special* square acts on a player who
//! lands on it, by skipping a die or moving the player. A *topic* is the rule that a case tests.

use dice_map::Square::{Back, Bonus, Plain, Skip};

use super::walk::{DICE_COUNT, LEFT_OVER_OUTPUT, Walk};
use super::{
    ADDING_DICE, OVERWRITING_OUTPUT, REACHING_THE_END, SQUARES_ACTING, SQUARES_ACTING_NEAR_THE_END,
};
use crate::engine::case::Case;

const ALL_ONES: [u8; DICE_COUNT] = [1; DICE_COUNT];
const ALL_SIXES: [u8; DICE_COUNT] = [6; DICE_COUNT];

/// Maps, with a digit for each square, and their dice. In these each rule meets each other rule and
/// each boundary, in a way that shows in the answer. The tests in `slips.rs` prove that, and say
/// which walks to add when it does not hold.
const WHERE_RULES_MEET: &[(&str, [u8; DICE_COUNT])] = &[
    // No square acts, and the player gets near the end or past it.
    ("1", [1, 2, 2, 1, 1]),
    ("2", [1, 2, 1, 1, 2]),
    ("3", [2, 2, 2, 2, 1]),
    ("93", [1, 1, 2, 2, 1]),
    ("991", [2, 2, 2, 1, 1]),
    ("993", [1, 1, 1, 1, 2]),
    ("9991", [2, 2, 2, 1, 2]),
    ("9991", [4, 1, 5, 4, 5]),
    ("9992", [1, 2, 2, 2, 2]),
    ("9992", [1, 4, 4, 6, 5]),
    ("9992", [3, 5, 1, 4, 4]),
    ("9992", [6, 1, 3, 2, 2]),
    ("9993", [2, 2, 2, 2, 2]),
    ("99992", [4, 4, 1, 5, 5]),
    ("999993", [1, 1, 1, 1, 1]),
    ("999999", [1, 2, 2, 1, 6]),
    ("9999993", [6, 3, 6, 1, 6]),
    ("99999993", [4, 1, 5, 2, 4]),
    ("999999999", [4, 6, 1, 1, 1]),
    ("9999999992", [3, 2, 1, 5, 6]),
    ("9999999999", [4, 1, 5, 2, 1]),
    ("99999999999", [2, 2, 1, 5, 3]),
    ("99999999999", [4, 1, 1, 5, 3]),
    ("9999999999999", [1, 2, 2, 3, 5]),
    ("9999999999999", [1, 6, 2, 3, 1]),
    ("99999999999999", [3, 3, 4, 1, 4]),
    ("999999999999999", [1, 2, 2, 4, 3]),
    ("999999999999999", [1, 5, 5, 1, 3]),
    ("999999999999999", [2, 2, 3, 3, 4]),
    ("999999999999999", [3, 4, 1, 6, 2]),
    ("9999999999999999", [2, 4, 1, 1, 6]),
    ("999999999999999999", [2, 3, 2, 1, 1]),
    ("999999999999999999", [6, 3, 4, 1, 6]),
    ("99999999999999999999", [6, 2, 4, 5, 1]),
    // Squares act, far from the end.
    ("321913", [1, 1, 1, 1, 2]),
    ("322931", [1, 2, 2, 1, 1]),
    ("9121922", [2, 1, 1, 1, 2]),
    ("19929992", [2, 1, 2, 1, 2]),
    ("21229212", [1, 2, 1, 2, 1]),
    ("33322222", [2, 1, 1, 2, 1]),
    ("93222933", [1, 1, 1, 1, 1]),
    ("32913239112", [1, 1, 2, 1, 2]),
    ("12213322322213", [2, 2, 1, 6, 5]),
    ("2233211112123132", [1, 2, 2, 3, 3]),
    ("9219322919213323", [1, 2, 4, 5, 5]),
    ("19231293223213129", [1, 3, 5, 3, 2]),
    ("232121121221122332", [6, 4, 1, 1, 3]),
    ("2212322131192231999", [3, 3, 5, 4, 1]),
    ("921912111392231213121", [2, 2, 6, 2, 4]),
    ("9392339933392999911919", [1, 2, 4, 5, 3]),
    ("33122132312923231299239", [3, 5, 4, 3, 4]),
    ("1132323219332929913119212292111", [2, 6, 5, 6, 3]),
    ("32221113329319391923299293233111", [1, 4, 5, 6, 4]),
    ("23192312123223221321193299193292299", [3, 4, 3, 6, 2]),
    (
        "122199939993939932331219299939299992192192939999122999399199992991911293929191291992929999219913399999192329919393933931999999229999999199929393993399",
        [1, 6, 4, 3, 6],
    ),
    // Squares act, and the player gets near the end or past it.
    ("121", [1, 2, 1, 1, 1]),
    ("222", [1, 1, 2, 1, 1]),
    ("1123", [2, 1, 1, 1, 3]),
    ("2232", [1, 6, 6, 2, 3]),
    ("2312", [2, 4, 5, 1, 1]),
    ("2322", [1, 2, 1, 2, 2]),
    ("3229", [3, 1, 1, 1, 1]),
    ("3293", [1, 1, 1, 1, 1]),
    ("9112", [1, 2, 1, 2, 1]),
    ("9233", [1, 1, 1, 2, 1]),
    ("9922", [1, 2, 1, 1, 1]),
    ("31221", [1, 1, 1, 1, 2]),
    ("32211", [5, 1, 2, 2, 3]),
    ("232132", [2, 1, 1, 1, 1]),
    ("919113", [2, 1, 2, 1, 1]),
    ("1133123", [4, 1, 6, 1, 2]),
    ("1312221", [1, 5, 3, 1, 2]),
    ("1331121", [4, 6, 1, 1, 3]),
    ("923213332", [3, 3, 2, 2, 3]),
    ("993139292", [3, 2, 2, 6, 1]),
    ("113311132322", [1, 5, 5, 2, 5]),
    ("3929993231223", [2, 4, 3, 5, 4]),
    ("31221332332122", [4, 5, 2, 6, 1]),
    ("112211312322222", [6, 6, 2, 4, 1]),
    ("333233322231212", [2, 1, 6, 5, 1]),
    ("3911193211993919329", [6, 3, 4, 4, 2]),
];

/// All the cases, sorted so that each topic comes after those that it builds on.
pub fn all() -> Vec<Walk> {
    let mut suite = Vec::new();
    suite.extend(long_plain_maps());
    suite.extend(with_left_over_output());
    suite.extend(WHERE_RULES_MEET.iter().map(|&(digits, dice)| walk_from_digits(digits, dice)));

    let topic_order = [
        &ADDING_DICE,
        &OVERWRITING_OUTPUT,
        &REACHING_THE_END,
        &SQUARES_ACTING,
        &SQUARES_ACTING_NEAR_THE_END,
    ];
    suite.sort_by_key(|walk| topic_order.iter().position(|topic| *topic == walk.topic()));

    // A second call in one process shows a function that keeps something between calls.
    let first_case_again = Walk { is_second_call: true, ..suite[0].clone() };
    suite.push(first_case_again);
    suite
}

/// Plain maps that are too long for the dice to reach the end.
fn long_plain_maps() -> [Walk; 4] {
    [
        plain_walk(9, ALL_ONES),
        plain_walk(34, [4, 5, 2, 6, 3]),
        plain_walk(40, ALL_SIXES),
        plain_walk(300, [6, 3, 6, 4, 6]),
    ]
}

/// Calls in which `*output` already holds a number, which the function must overwrite.
fn with_left_over_output() -> [Walk; 3] {
    let walks = [
        plain_walk(34, ALL_ONES),
        // These two end on index 0, where a program may think that it has nothing to store.
        Walk::new(&[Plain, Back, Plain, Plain, Plain], ALL_ONES),
        plain_walk(1, ALL_ONES),
    ];
    walks.map(|walk| Walk { output_before: LEFT_OVER_OUTPUT, ..walk })
}

fn plain_walk(length: usize, dice: [u8; DICE_COUNT]) -> Walk {
    Walk::new(&vec![Plain; length], dice)
}

/// A walk on the map that has a square for each digit. Any digit but 1, 2 and 3 is plain.
fn walk_from_digits(digits: &str, dice: [u8; DICE_COUNT]) -> Walk {
    let mut map = Vec::new();
    for digit in digits.chars() {
        map.push(match digit {
            '1' => Skip,
            '2' => Back,
            '3' => Bonus,
            _ => Plain,
        });
    }
    Walk::new(&map, dice)
}
