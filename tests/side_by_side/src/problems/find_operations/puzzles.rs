//! The cases of find_operations.

use std::iter::repeat_with;
use std::sync::LazyLock;

use anyhow::Result;
use common::Reader;
use fastrand::Rng;
use find_operations::input::{Puzzle, read_puzzle};
use find_operations::{answer_line, fast};
use itertools::Itertools;

use super::arithmetic::{running_values, solves, worked};
use super::{NO_SOLUTION, SOLVES, models};
use crate::engine::case::Description;
use crate::engine::case::{Case, Model, Topic};

static SOLVABLE: Topic = Topic::new(SOLVES, &[]);
static UNSOLVABLE: Topic = Topic::new(NO_SOLUTION, &[]);
static PAST_INT: Topic = Topic {
    optional_note: Some("It goes wrong when a value on the way is too big for an int."),
    ..Topic::new(SOLVES, &[&SOLVABLE, &UNSOLVABLE])
};
static ODD_LENGTH: Topic = Topic {
    optional_note: Some("It goes wrong on a list of just one number, or of more than ten."),
    ..Topic::new(SOLVES, &[&SOLVABLE, &UNSOLVABLE])
};

static SUITE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let puzzle = |numbers: &[i32], target| Puzzle { numbers: numbers.into(), target };
    let mut suite = vec![
        puzzle(&[2, 3], 5),
        puzzle(&[2, 3], -1),
        puzzle(&[2, 3], 6),
        puzzle(&[2, 3], 7),
        puzzle(&[2, 0], 1),
        puzzle(&[25, 12, 6, 10, 32, 8], 44),
        puzzle(&[300, 200, 7], 420_000),
        puzzle(&[3, 1, 4, 1, 5, 2, 6, 5, 3, 5], 2024),
        puzzle(&[1, 2, 4], 7),
        puzzle(&[3, 5, 7, 11, 13], 39),
        puzzle(&[20, 3, 5, 7], 5),
        puzzle(&[3, 5, 7, 11], 1155),
        puzzle(&[2, 4, 2, 6, 2, 4, 2, 8], 7),
        puzzle(&[65_536, 131_072], 0),
        puzzle(&[i32::MAX, 1, 1], i32::MAX),
        puzzle(&[i32::MAX, 2, i32::MAX], i32::MAX),
        puzzle(&[1 << 30, 1 << 30, 1 << 30, 7], 7),
    ];
    for operators in ["*-+*-+-", "-*+-*-+*", "+*-*+-*-+"] {
        let numbers = &[7, 2, 5, 3, 4, 6, 2, 9, 3, 5][..=operators.len()];
        suite.push(puzzle(numbers, running_values(numbers, operators)[operators.len()] as i32));
    }
    let rng = &mut Rng::with_seed(2010);
    suite.extend((0..18).map(|n| random(rng, 2 + n % 6)));
    // Some mistakes show on few puzzles, so each model brings puzzles on which it shows.
    for topic in [&SOLVABLE, &UNSOLVABLE] {
        let mut pool = repeat_with(|| random(rng, 4)).filter(|it| it.topic() == topic);
        for Model { gives, .. } in models::all(topic) {
            let shows =
                |it: &Puzzle| !gives(it, &it.expected()) && !gives(it, &models::last_solution(it));
            let count = if topic == &SOLVABLE { 3 } else { 2 };
            suite.extend(pool.by_ref().take(3000).filter(shows).take(count));
        }
    }
    let topics = [&SOLVABLE, &UNSOLVABLE, &PAST_INT];
    suite.sort_by_cached_key(|puzzle| topics.iter().position(|topic| *topic == puzzle.topic()));
    suite
});

/// Mostly, but not always, a puzzle with a solution.
fn random(rng: &mut Rng, length: usize) -> Puzzle {
    let range = if rng.bool() { -4..=6 } else { 1..=12 };
    let numbers = (0..length).map(|_| rng.i32(range.clone())).collect_vec();
    let operators: String = (1..length).map(|_| ['+', '-', '*'][rng.usize(..3)]).collect();
    let made = running_values(&numbers, &operators)[length - 1] as i32;
    Puzzle { numbers, target: made + [0, 0, 1][rng.usize(..3)] }
}

/// Whether every branch of a search stays inside `int`, from either end of the list.
fn fits_int(puzzle: &Puzzle) -> bool {
    let sizes = puzzle.numbers.iter().map(|number| u64::from(number.unsigned_abs()));
    let largest =
        sizes.fold(0_u64, |most, size| most.saturating_add(size).max(most.saturating_mul(size)));
    largest.saturating_add(puzzle.target.unsigned_abs().into()) <= i32::MAX as u64
}

fn after_prompt(line: &str) -> &str {
    let prompt = line.rsplit_once([':', '?', '>', '=']);
    prompt.filter(|it| it.0.contains(char::is_alphabetic)).map_or(line, |it| it.1)
}

impl Case for Puzzle {
    fn suite() -> Vec<Self> {
        SUITE.clone()
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let (mut reader, mut puzzles) = (Reader::new(input), Vec::new());
        while puzzles.is_empty() || !reader.at_end()? {
            let puzzle = read_puzzle(&mut reader)?;
            fast::solve(&puzzle.numbers, puzzle.target, &mut |_| ())?;
            puzzles.push(puzzle);
        }
        Ok(puzzles)
    }

    fn topic(&self) -> &'static Topic {
        match self.numbers.len() {
            ..2 | 11.. => &ODD_LENGTH,
            _ if !fits_int(self) => &PAST_INT,
            _ if self.expected().starts_with(' ') => &UNSOLVABLE,
            _ => &SOLVABLE,
        }
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.numbers.iter().join(" "), self.target)
    }

    fn expected(&self) -> String {
        let solution = fast::solve(&self.numbers, self.target, &mut |_| ()).ok().flatten();
        answer_line(&self.numbers, solution.as_deref()) + "\n"
    }

    /// The last line with an answer, without a prompt before it or spaces inside it.
    fn values(&self, output: &str) -> String {
        let filled = output.lines().rfind(|line| !line.trim().is_empty());
        let filled = filled.filter(|line| !after_prompt(line).trim().is_empty());
        let line = filled.or(output.lines().rfind(|it| !it.is_empty())).or(output.lines().next());
        let Some(line) = line else { return String::new() };
        let (answer, gaps) = (after_prompt(line), self.numbers.len() - 1);
        // Spaces may be spaced out as operators may, and a prompt may end in one of its own.
        let has_width = |width: usize| [gaps, (2 * gaps).max(1) - 1, 2 * gaps].contains(&width);
        let own = answer.strip_prefix(' ').filter(|_| answer != line).unwrap_or(answer);
        let operators: String = answer.split_whitespace().collect();
        match operators.len() {
            0 if has_width(answer.len()) || has_width(own.len()) => " ".repeat(gaps) + "\n",
            0 => format!("{own}\n"),
            length if length == gaps => operators + "\n",
            _ => format!("{line}\n"),
        }
    }

    /// Among its words are operators that work.
    fn may_hold_answer(&self, output: &str) -> bool {
        let mut signs = output.split(|c| !"+-*".contains(c));
        output.contains(char::is_alphabetic)
            && signs.any(|it| !it.is_empty() && solves(self, &format!("{it}\n")))
    }

    fn accepts(&self, values: &str) -> bool {
        solves(self, values) || values == self.expected()
    }

    fn size(&self) -> [usize; 3] {
        // Positive numbers are the easiest to follow.
        let weight =
            |&number: &i32| number.unsigned_abs() as usize + if number > 0 { 0 } else { 10 };
        [self.numbers.len(), self.numbers.iter().chain([&self.target]).map(weight).sum(), 0]
    }

    fn simpler(&self, _: &str) -> Vec<Self> {
        let (operators, mut lists) = (self.expected(), Vec::new());
        for (index, &number) in self.numbers.iter().enumerate() {
            if self.numbers.len() > 2 {
                let (mut numbers, mut operators) = (self.numbers.clone(), operators.clone());
                (_, _) = (numbers.remove(index), operators.remove(index.saturating_sub(1)));
                lists.insert(0, (numbers, operators));
            }
            for lower in [1, 2, number.saturating_abs(), number / 2] {
                let mut numbers = self.numbers.clone();
                numbers[index] = lower;
                lists.push((numbers, operators.clone()));
            }
        }
        // Each list follows the solution to a new target, or keeps the old one.
        let puzzles = lists.into_iter().flat_map(|(numbers, operators)| {
            let followed =
                running_values(&numbers, &operators).pop().and_then(|v| v.try_into().ok());
            [followed.unwrap_or(1), self.target]
                .map(|target| Self { numbers: numbers.clone(), target })
        });
        puzzles.collect()
    }

    fn describe(&self, values: &str) -> Description {
        let Self { numbers, target } = self;
        let (line, gaps, expected) =
            (values.trim_end_matches('\n'), numbers.len() - 1, self.expected());
        let is_operators = running_values(numbers, line).len() == numbers.len();
        let headline = match line.chars().count() {
            _ if values.is_empty() => {
                return Description {
                    headline: "It printed no answer.".to_owned(),
                    steps: String::new(),
                };
            }
            _ if line == "(NULL)" => "It returned NULL, not a string.".to_owned(),
            length if length != gaps => {
                format!(
                    "Its answer is {length} characters long, where {} numbers need {gaps}.",
                    gaps + 1
                )
            }
            _ if is_operators => {
                format!("Its operators do not make {target}: {}.", worked(numbers, line))
            }
            _ if line.trim().is_empty() => "It finds no solution where there is one.".to_owned(),
            _ => "Its answer is neither all operators nor all spaces.".to_owned(),
        };
        let steps = match expected.trim() {
            "" => format!("No operators make {target}, so the answer is a space for each gap."),
            operators => format!("One solution is {operators}: {}.", worked(numbers, operators)),
        };
        Description { headline, steps }
    }

    fn models(topic: &Topic) -> Vec<Model<Self>> {
        models::all(topic)
    }
}

#[test]
fn solvable_puzzles_have_every_length_and_need_each_operator_throughout() {
    let solvable = SUITE.iter().filter(|puzzle| puzzle.topic() == &SOLVABLE).collect_vec();
    assert!(solvable.iter().map(|it| it.numbers.len()).sorted().dedup().eq(2..=10));
    for sign in ['+', '-', '*'] {
        let is_only = |it: &&&Puzzle| it.expected() == models::last_solution(it);
        let mut only =
            solvable.iter().filter(|it| (4..6).contains(&it.numbers.len())).filter(is_only);
        assert!(only.any(|it| it.expected().trim().chars().all(|c| c == sign)), "{sign}");
    }
}
