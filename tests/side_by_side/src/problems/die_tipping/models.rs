//! Models of mistakes in Die Tipping. Each model plays the game with one rule changed.

use die_tipping::Heading::{East, South};

use super::rules::{Die, RIGHT, Reaction, Rules, Tipping, Turning, only_between, wrap_around};
use super::session::Session;
use crate::engine::case::Model;

/// Each mistake in words, and the rules of a program that makes it.
const MISTAKES: [(&str, Rules); 37] = [
    // Setting up.
    ("fills the grid with zeros, not with ones", Rules { fill_value: 0, ..RIGHT }),
    ("reads the centre with rows and columns swapped", Rules { transposes_centre: true, ..RIGHT }),
    (
        "puts the centre at C's [5][5] to [7][7], not [4][4] to [6][6]",
        Rules { centre_index: Some(5), ..RIGHT },
    ),
    (
        "puts the centre at C's [3][3] to [5][5], not [4][4] to [6][6]",
        Rules { centre_index: Some(3), ..RIGHT },
    ),
    ("loses the centre that it has read", Rules { centre_index: None, ..RIGHT }),
    (
        "starts one square down and right, at C's [6][6], not [5][5]",
        Rules { start_index: 6, ..RIGHT },
    ),
    ("starts one square up and left, at C's [4][4], not [5][5]", Rules { start_index: 4, ..RIGHT }),
    ("starts with the heading to the right", Rules { start_heading: East, ..RIGHT }),
    ("starts with the heading to the bottom", Rules { start_heading: South, ..RIGHT }),
    (
        "swaps the die's left and right, at the start or when tipping",
        Rules { start_die: Die { east: 3, ..RIGHT.start_die }, ..RIGHT },
    ),
    (
        "swaps the faces towards the top and the bottom, at the start or when tipping",
        Rules { start_die: Die { north: 5, ..RIGHT.start_die }, ..RIGHT },
    ),
    // Adding the upper face to the square.
    ("takes the sum % 6, so that 6 becomes 0", Rules { value_of_sum: |sum| sum % 6, ..RIGHT }),
    (
        "takes 6 off a sum of exactly 6 too",
        Rules { value_of_sum: |sum| if sum >= 6 { sum - 6 } else { sum }, ..RIGHT },
    ),
    (
        "takes the sum % 6 + 1, which is one too many",
        Rules { value_of_sum: |sum| sum % 6 + 1, ..RIGHT },
    ),
    ("never writes the new value into the square", Rules { writes_value: false, ..RIGHT }),
    // Turning.
    ("swaps clockwise and anticlockwise", Rules { turning: Turning::Mirrored, ..RIGHT }),
    (
        "turns from the top of the grid, not from its heading",
        Rules { turning: Turning::FromNorth, ..RIGHT },
    ),
    ("turns by the square's old value", Rules { turning: Turning::ByOldValue, ..RIGHT }),
    ("forgets its heading between commands", Rules { forgets_heading: true, ..RIGHT }),
    // Tipping.
    ("moves the die without turning its faces", Rules { tipping: Tipping::NotAtAll, ..RIGHT }),
    ("tips the faces the wrong way round", Rules { tipping: Tipping::Backwards, ..RIGHT }),
    ("adds 1 to the row to go towards the top", Rules { north_row_step: 1, ..RIGHT }),
    // Counting moves and printing views.
    ("makes one move too many", Rules { extra_moves: 1, ..RIGHT }),
    ("makes one move too few", Rules { extra_moves: -1, ..RIGHT }),
    ("prints a view after every move", Rules { prints_view_after_each_move: true, ..RIGHT }),
    ("prints a view before the first command", Rules { prints_view_at_start: true, ..RIGHT }),
    ("prints the view with rows and columns swapped", Rules { transposes_view: true, ..RIGHT }),
    // The edge of the grid.
    ("stops at the edge, and does not wrap", Rules { wrap: |index| index.clamp(0, 10), ..RIGHT }),
    (
        "wraps the view too, and so shows no X",
        Rules { shown_index: |index| Some(wrap_around(index)), ..RIGHT },
    ),
    (
        "shows X for the last row and column, C's index 10",
        Rules { shown_index: |index| only_between(0, 9, index), ..RIGHT },
    ),
    (
        "shows X for the first row and column, C's index 0",
        Rules { shown_index: |index| only_between(1, 10, index), ..RIGHT },
    ),
    (
        "shows X for the outermost rows and columns, C's indexes 0 and 10",
        Rules { shown_index: |index| only_between(1, 9, index), ..RIGHT },
    ),
    // Commands other than 1 to 100.
    ("prints one more view at 0", Rules { at_zero: Reaction::PrintViewAndEnd, ..RIGHT }),
    ("ignores 0 and reads on", Rules { at_zero: Reaction::Ignore, ..RIGHT }),
    ("obeys numbers above 100", Rules { at_other_word: obey_if_above_100, ..RIGHT }),
    (
        "ends at any command that it should ignore",
        Rules { at_other_word: |_| Reaction::End, ..RIGHT },
    ),
    (
        "ends at a command that is not a number",
        Rules { at_other_word: end_unless_a_number, ..RIGHT },
    ),
];

pub fn all() -> Vec<Model<Session>> {
    let mut models = Vec::new();
    for (mistake, rules) in MISTAKES {
        let could_give = move |session: &Session, views: &str| rules.play(session) == views;
        models.push(Model { mistake, could_give: Box::new(could_give) });
    }
    models
}

fn obey_if_above_100(word: &str) -> Reaction {
    match word.parse() {
        Ok(count) if count > 100 => Reaction::Move(count),
        _ => Reaction::Ignore,
    }
}

fn end_unless_a_number(word: &str) -> Reaction {
    if word.parse::<i32>().is_ok() { Reaction::Ignore } else { Reaction::End }
}

#[cfg(test)]
mod tests {
    use super::{MISTAKES, RIGHT, Session};
    use crate::engine::case::Case;
    use crate::engine::near_miss;

    #[test]
    fn the_unchanged_rules_are_the_real_ones() {
        for session in Session::suite() {
            assert_eq!(RIGHT.play(&session), session.expected());
        }
    }

    #[test]
    fn each_model_is_named_and_its_near_miss_is_not() {
        for (mistake, rules) in MISTAKES {
            near_miss::check(mistake, |session| rules.play(session));
        }
    }
}
