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
    ("3", [2, 2, 2, 2, 1]),
    ("2", [1, 2, 1, 1, 2]),
    ("991", [2, 2, 2, 1, 1]),
    ("993", [1, 1, 1, 1, 2]),
    ("9993", [2, 2, 2, 2, 2]),
    ("9992", [1, 2, 2, 2, 2]),
    ("9992", [3, 5, 1, 4, 4]),
    ("99992", [4, 4, 1, 5, 5]),
    ("99991", [6, 2, 3, 6, 3]),
    ("99993", [6, 1, 5, 1, 3]),
    ("99991", [1, 3, 2, 2, 2]),
    ("999992", [2, 4, 3, 5, 1]),
    ("999993", [1, 1, 1, 1, 1]),
    ("9999993", [6, 3, 6, 1, 6]),
    ("99999993", [4, 1, 5, 2, 4]),
    ("999999999", [4, 6, 1, 1, 1]),
    ("9999999992", [3, 2, 1, 5, 6]),
    ("9999999999", [4, 1, 5, 2, 1]),
    ("999999999999", [2, 2, 3, 2, 4]),
    ("99999999999999", [3, 2, 4, 5, 3]),
    ("999999999999999", [6, 2, 6, 3, 5]),
    ("99999999999999999", [2, 4, 4, 2, 4]),
    ("999999999999999999", [1, 6, 6, 3, 1]),
    ("99999999999999999999", [3, 6, 5, 5, 3]),
    ("999999999999999999999", [5, 2, 4, 6, 3]),
    ("999999999999999999999", [5, 3, 6, 4, 1]),
    ("9999999999999999999999", [4, 6, 6, 3, 6]),
    ("99999999999999999999999", [5, 6, 3, 4, 2]),
    ("999999999999999999999999", [6, 5, 4, 6, 3]),
    ("99999999999999999999999999", [6, 2, 6, 5, 6]),
    // Squares act, far from the end.
    ("93222933", [1, 1, 1, 1, 1]),
    ("32231331", [1, 2, 1, 1, 1]),
    ("32213923", [1, 2, 2, 1, 3]),
    ("912322132", [1, 1, 3, 2, 1]),
    ("323121219", [1, 1, 2, 1, 3]),
    ("229229129", [3, 1, 1, 1, 3]),
    ("12213322322213", [2, 2, 1, 6, 5]),
    ("9219322919213323", [1, 2, 4, 5, 5]),
    ("2233211112123132", [1, 2, 2, 3, 3]),
    ("3121211122312232", [4, 1, 1, 5, 6]),
    ("232121121221122332", [6, 4, 1, 1, 3]),
    ("1299991991313213291991", [1, 6, 3, 4, 4]),
    ("29911992313193131212292", [4, 4, 1, 4, 1]),
    ("99229199939199992219991", [5, 2, 6, 5, 4]),
    ("92399999992999211939331", [4, 2, 4, 3, 1]),
    ("22222223392232291391293232", [6, 4, 3, 2, 3]),
    ("32121991193311219923313322", [1, 6, 5, 6, 5]),
    ("332292331193292921192191292393293", [6, 6, 4, 2, 3]),
    ("23192312123223221321193299193292299", [3, 4, 3, 6, 2]),
    (
        "93112393911219293299999329991399123293999919992292319291199992913191929199229919992999931",
        [2, 2, 3, 6, 3],
    ),
    (
        "32991993199291399193932239299112333119199223999999299393929939922199119929912331212999999911923329212299929299992329339929339",
        [1, 4, 1, 5, 1],
    ),
    // Squares act, and the player gets near the end or past it.
    ("121", [1, 2, 1, 1, 1]),
    ("3222", [2, 2, 3, 1, 2]),
    ("3223", [1, 3, 2, 2, 1]),
    ("1213", [1, 1, 1, 2, 1]),
    ("2322", [1, 2, 1, 2, 2]),
    ("2213", [1, 1, 1, 1, 3]),
    ("21113", [6, 1, 3, 1, 2]),
    ("39122", [1, 3, 1, 1, 1]),
    ("331213", [2, 1, 2, 1, 2]),
    ("191222", [3, 1, 2, 3, 1]),
    ("222112", [1, 3, 3, 1, 2]),
    ("993322", [1, 1, 3, 1, 2]),
    ("221212", [1, 6, 1, 5, 2]),
    ("1331121", [4, 6, 1, 1, 3]),
    ("3333232", [1, 2, 1, 1, 1]),
    ("3322222", [6, 2, 1, 1, 2]),
    ("22191339", [2, 3, 2, 3, 1]),
    ("92211223", [2, 1, 3, 3, 2]),
    ("12331213133", [3, 2, 4, 2, 4]),
    ("19929191322", [3, 6, 2, 1, 1]),
    ("2391933233992", [5, 1, 5, 5, 1]),
    ("113132322222222", [2, 5, 2, 6, 6]),
    ("123333222221233", [2, 6, 4, 5, 2]),
    ("113112123223122", [6, 6, 6, 6, 4]),
    ("1122312313221112", [5, 3, 2, 1, 5]),
    ("12123239219233192", [6, 1, 1, 3, 6]),
    ("323113331111212311", [5, 4, 3, 3, 5]),
    ("222323333221313122", [4, 2, 4, 5, 4]),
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
