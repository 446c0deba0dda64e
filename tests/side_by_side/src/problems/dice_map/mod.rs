//! Cases for the dice map, and how to tell which rule a wrong answer breaks.

use anyhow::Result;
use common::{Reader, Span, Style};
use dice_map::Square::{self, Back, Bonus, Plain, Skip};
use dice_map::{Player, dice, explain, input, step};
use fastrand::Rng;
use itertools::Itertools;

use super::Problem;
use crate::engine::by_output;
use crate::engine::cases::{Case, paragraphs};
use crate::toolchain::Harness;

pub const PROBLEM: Problem = Problem {
    name: "dice_map",
    c_source: include_str!("../../../../../dice_map/c/dice_map.c"),
    harness: HARNESS,
    arguments: &[],
    by_output: by_output::<Walk>,
    homework: |subject, _, _, settings| by_output::<Walk>(subject, settings.strictness(), settings),
};

pub const HARNESS: Harness = Harness::Function {
    prototype: "void dice(int map_len, int *map, int *dice_val, int *output)",
    bridge: include_str!("bridge.c"),
    driver: include_str!("driver.c"),
};

const CHAIN: &str = "Effects do not chain: only a square reached by a die acts.";
const START: &str = "The start square does not act.";
const LAST: &str = "The last square ends the game, and does not act.";
const SKIP: &str = "A 1 throws away the next of the five dice, if there is one.";
const FLOOR: &str = "A 2 moves the player back, but not before index 0.";
const BACK: &str = "A 2 moves the player back two squares.";
const BONUS: &str = "A 3 moves the player one more square forward.";
const END: &str =
    "Reaching or passing the last index ends the game there: the answer is at most map_len - 1.";
const WALK: &str =
    "Each of the five dice moves the player forward, and the answer is the final index.";

#[derive(Clone, PartialEq)]
pub struct Walk {
    map: Vec<Square>,
    dice_val: [u8; 5],
}

impl Walk {
    /// Every rule that comes into play, with the die that it is first needed for.
    fn rules(&self) -> Vec<(&'static str, usize)> {
        let (mut rules, mut player, last) = (Vec::new(), Player::default(), self.map.len() - 1);
        rules.extend((self.map[0] != Plain && last > 0).then_some((START, 1)));
        for (number, die) in (1..).zip(self.dice_val) {
            let reached = player.index + usize::from(die);
            player = step(&self.map, player, die);
            let is_special = self.map[player.index] != Plain;
            let rule = match player.landed_on {
                _ if player.index == last && is_special => LAST,
                Some(Back | Bonus) if is_special => CHAIN,
                Some(Skip) => SKIP,
                Some(Back) if reached < 2 => FLOOR,
                Some(Back) => BACK,
                Some(Bonus) => BONUS,
                None if player.index == last => END,
                _ => WALK,
            };
            rules.push((rule, number));
        }
        rules
    }
}

impl Case for Walk {
    const PROBLEM: &str = "dice_map";

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let (map, dice_val) = input::read(&mut Reader::new(input), Span::Input)?;
        Ok(vec![Self { map, dice_val }])
    }

    fn random(rng: &mut Rng) -> Self {
        let (length, highest_die) = (rng.usize(2..=30), rng.u8(2..=6));
        let map = (0..length).map(|_| [Plain, Plain, Skip, Back, Bonus][rng.usize(..5)]).collect();
        Self { map, dice_val: [(); 5].map(|()| rng.u8(1..=highest_die)) }
    }

    fn input(&self) -> String {
        let squares = self.map.iter().map(|&square| square as u8).join(" ");
        format!("{}\n{squares}\n{}\n", self.map.len(), self.dice_val.iter().join(" "))
    }

    fn expected(&self) -> String {
        format!("{}\n", dice(&self.map, self.dice_val))
    }

    fn values(&self, output: &str) -> String {
        let mut words = output.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
        words.find(|word| word.parse::<i64>().is_ok()).map_or(String::new(), |n| format!("{n}\n"))
    }

    fn size(&self) -> [u64; 3] {
        let special = self.map.iter().filter(|&&square| square != Plain).count();
        // A game that is over before it begins would show nothing of any rule.
        let special = if self.map.len() == 1 { usize::MAX } else { special };
        [special as u64, self.map.len() as u64, self.dice_val.map(u64::from).iter().sum()]
    }

    fn simpler(&self) -> Vec<Self> {
        let mut simpler = vec![Self { map: vec![Plain; 2], dice_val: [1; 5] }];
        let mut change = |edit: &dyn Fn(&mut Self)| {
            let mut walk = self.clone();
            edit(&mut walk);
            simpler.extend((!walk.map.is_empty() && !walk.dice_val.contains(&0)).then_some(walk));
        };
        for index in (0..self.map.len()).rev() {
            change(&|walk| walk.map[index] = Plain);
            change(&|walk| _ = walk.map.remove(index));
        }
        for die in 0..5 {
            change(&|walk| walk.dice_val[die] = 1);
            change(&|walk| walk.dice_val[die] -= 1);
            // A lower die still lands on the same square if one before it goes too.
            for index in 1..self.map.len() {
                change(&|walk| {
                    (_, walk.dice_val[die]) = (walk.map.remove(index), walk.dice_val[die] - 1)
                });
            }
        }
        simpler
    }

    fn diagnose(&self, values: &str) -> (String, String) {
        // Any special square that survived shrinking is needed for the failure.
        let is_on_the_map =
            values.trim().parse().is_ok_and(|index: usize| index + 1 < self.map.len());
        let by_weight =
            [CHAIN, LAST, START, SKIP, FLOOR, BACK, BONUS, if is_on_the_map { WALK } else { END }];
        let rules = self.rules();
        let first_use = |wanted| rules.iter().copied().find(|(rule, _)| *rule == wanted);
        let (rule, die) = by_weight.into_iter().find_map(first_use).unwrap_or((WALK, 1));

        let mut story = Vec::new();
        let _ = explain(&self.map, self.dice_val, Style::Plain, &mut story);
        (rule.to_owned(), paragraphs(&story, |text| text.starts_with(&format!("Die {die} "))))
    }
}
