//! The dice map's steps, against the rules written anew.

use fastrand::Rng;
use itertools::Itertools;
use serde_json::json;

use crate::{numbers_in, printed, sentence, steps_of};

/// A game by the task's rules, with none of the crate's code.
#[derive(Default)]
struct Game {
    index: usize,
    loses_next_die: bool,
    /// The numbers of the dice that were thrown away, counted from 1.
    lost_dice: Vec<usize>,
    /// Whether the latest die's square has sent the player to a square that holds 1, 2 or 3.
    is_sent_to_special_square: bool,
}

impl Game {
    fn use_die(&mut self, map: &[usize], die_number: usize, value: usize) {
        self.is_sent_to_special_square = false;
        if self.loses_next_die {
            self.loses_next_die = false;
            self.lost_dice.push(die_number);
            return;
        }

        let last_index = map.len() - 1;
        if self.index + value >= last_index {
            self.index = last_index;
            return;
        }

        self.index += value;
        let landed = self.index;
        match map[landed] {
            1 => self.loses_next_die = true,
            2 => self.index = self.index.saturating_sub(2),
            3 => self.index += 1,
            _ => {}
        }
        self.is_sent_to_special_square = self.index != landed && map[self.index] != 9;
    }
}

/// Checks each die's steps, and the answer, against a [`Game`].
fn check_game(map: &[usize], dice: [usize; 5]) {
    let input = format!("{} {} {}", map.len(), map.iter().join(" "), dice.iter().join(" "));
    let steps = steps_of("dice_map", &input);

    let mut game = Game::default();
    for (die_number, value) in (1..).zip(dice) {
        let die_steps =
            steps.iter().filter(|step| step["picture"]["die"] == die_number).collect_vec();

        // The second step says "From index 3, it would lead to 3 + 2 = 5."
        let from = game.index;
        let expected = [from, from, value, from + value].map(|number| number as i64);
        assert_eq!(numbers_in(sentence(die_steps[1])), expected);

        game.use_die(map, die_number, value);

        let last_step = die_steps.last().unwrap();
        assert_eq!(last_step["picture"]["pawn"], game.index);
        assert_eq!(last_step["picture"]["lost"], json!(game.lost_dice));
        let will_lose_a_die = game.loses_next_die && die_number < dice.len();
        assert_eq!(sentence(last_step).contains("will be thrown"), will_lose_a_die);
        let why_nothing_acts = format!("The {} there does not act", map[game.index]);
        assert_eq!(sentence(last_step).contains(&why_nothing_acts), game.is_sent_to_special_square);
    }
    assert_eq!(printed(&steps), format!("{}\n", game.index));
}

#[test]
fn the_pawn_goes_where_the_rules_send_it() {
    let mut random = Rng::with_seed(1);
    for _ in 0..100 {
        let length = random.usize(1..30);
        let map = (0..length).map(|_| [9, 1, 2, 3][random.usize(..4)]).collect_vec();
        let dice = std::array::from_fn(|_| random.usize(1..=6));
        check_game(&map, dice);
    }
}

#[test]
fn a_fifth_die_on_a_one_throws_nothing_away() {
    let steps = steps_of("dice_map", "8 9 9 9 9 9 1 9 9 1 1 1 1 1");
    assert_eq!(steps[20]["sentence"], "Index 5 holds 1, but no die is left to throw away.");
}
