//! Tells the engine how to run, shrink and explain a case of the dice map.
//!
//! A case is a *walk*: one call of the student's `dice`, in which five dice move a player along a
//! map. The function stores the final index in `*output`. The `values` are that index as printed.

use anyhow::Result;
use common::{Reader, Span, Style};
use dice_map::Square::Plain;
use dice_map::{dice, explain, input};
use itertools::Itertools;

use super::walk::{DICE_COUNT, LEFT_OVER_OUTPUT, Walk};
use super::{
    ADDING_DICE, CALLING_TWICE, OVERWRITING_OUTPUT, REACHING_THE_END, SQUARES_ACTING,
    SQUARES_ACTING_NEAR_THE_END,
};
use super::{answer, models, suite, wide};
use crate::engine::case::{Case, Description, Model, Topic};

impl Case for Walk {
    fn suite() -> Vec<Self> {
        suite::all()
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let (map, dice) = input::read(&mut Reader::new(input), Span::Input)?;
        Ok(vec![Self { output_before: LEFT_OVER_OUTPUT, ..Self::new(&map, dice) }])
    }

    /// Says which rule this case tests. A *special* square skips a die or moves the player. A walk
    /// with no such square, which stays far from the end, tests only the adding of the dice.
    fn topic(&self) -> &'static Topic {
        if self.is_second_call {
            return &CALLING_TWICE;
        }
        if self.output_before != 0 {
            return &OVERWRITING_OUTPUT;
        }

        let comes_near_the_end = self.comes_near_the_end();
        if self.has_special_squares() {
            if comes_near_the_end { &SQUARES_ACTING_NEAR_THE_END } else { &SQUARES_ACTING }
        } else if comes_near_the_end {
            &REACHING_THE_END
        } else {
            &ADDING_DICE
        }
    }

    fn input(&self) -> String {
        let length = self.map.len();
        let squares = self.map.iter().map(|&square| square as u8).join(" ");
        let dice = self.dice.iter().join(" ");
        format!("{length}\n{squares}\n{dice}\n")
    }

    fn expected(&self) -> String {
        format!("{}\n", dice(&self.map, self.dice))
    }

    fn values(&self, output: &str) -> String {
        match answer::find(output) {
            Some(number) => number + "\n",
            None => String::new(),
        }
    }

    fn wide_cases(topic: &Topic) -> Vec<Self> {
        wide::WALKS.of(topic)
    }

    fn may_hold_answer(&self, output: &str) -> bool {
        answer::may_mean(output, self.expected().trim())
    }

    /// Tells `driver.c` what to put in `*output`, and how many times to call the function.
    fn environment(&self) -> Vec<(&'static str, String)> {
        let call_count = if self.is_second_call { 2 } else { 1 };
        vec![
            ("SIDE_BY_SIDE_OUTPUT", format!("{:04}", self.output_before)),
            ("SIDE_BY_SIDE_CALLS", call_count.to_string()),
        ]
    }

    /// The same walk with 0 in `*output`, if this one has something else there.
    fn twin(&self) -> Option<Self> {
        if self.output_before == 0 {
            return None;
        }
        Some(Self::new(&self.map, self.dice))
    }

    /// The best example to show has few special squares, then a short map, then low dice.
    fn size(&self) -> [usize; 3] {
        let special_count = if self.map.len() == 1 {
            // This game is over before it begins and shows no rule at work, so it ranks last.
            usize::MAX
        } else {
            self.map.iter().filter(|&&square| square != Plain).count()
        };
        let dice_total = self.dice.iter().map(|&die| usize::from(die)).sum();
        [special_count, self.map.len(), dice_total]
    }

    /// Copies of this walk with one change each: all unvisited squares made plain, a shorter map,
    /// one square made plain, a lower die.
    ///
    /// A square may be plain already, or a die 1. The engine drops such unchanged copies.
    fn simpler(&self, _values: &str) -> Vec<Self> {
        let mut simpler = vec![self.with_only_visited_squares()];
        for length in 1..self.map.len() {
            let mut walk = self.clone();
            walk.map.truncate(length);
            simpler.push(walk);
        }

        for index in (0..self.map.len()).rev() {
            let mut walk = self.clone();
            walk.map[index] = Plain;
            simpler.push(walk);
        }

        for index in (0..DICE_COUNT).rev() {
            let die = self.dice[index];
            simpler.push(with_die(self, index, 1));
            if die > 1 {
                simpler.push(with_die(self, index, die - 1));
            }
        }
        simpler
    }

    /// Says under what condition the answer is wrong, and what each die should have done.
    fn describe(&self, values: &str) -> Description {
        if values.is_empty() {
            let headline = "The checker could not find an answer in its output.".to_owned();
            return Description { headline, steps: String::new() };
        }

        let headline = if self.is_second_call {
            "Its answer is wrong when dice is called a second time.".to_owned()
        } else if self.output_before != 0 {
            let held = self.output_before;
            format!("Its answer is wrong when *output holds {held} before the call.")
        } else {
            "Its answer is wrong.".to_owned()
        };
        Description { headline, steps: explain_each_die(self) }
    }

    fn models(_topic: &Topic) -> Vec<Model<Self>> {
        models::all()
    }
}

/// A copy of the walk in which the die at `index` shows `value`.
fn with_die(walk: &Walk, index: usize, value: u8) -> Walk {
    let mut changed = walk.clone();
    changed.dice[index] = value;
    changed
}

/// What our solution's `--explain` says about each die that the game uses, without its drawings.
fn explain_each_die(walk: &Walk) -> String {
    let mut bytes = Vec::new();
    // Writing to a `Vec` cannot fail.
    let _ = explain(&walk.map, walk.dice, Style::Plain, &mut bytes);
    let explanation = String::from_utf8_lossy(&bytes);

    let die_paragraphs = explanation.split("\n\n").filter(|text| text.starts_with("Die "));
    let lines = die_paragraphs.take(walk.used_dice_count()).flat_map(str::lines);
    // The lines of a drawing are indented.
    lines.filter(|line| !line.starts_with(' ')).join("\n")
}
