//! The dice map: its requirements, and its cases.

mod models;

use anyhow::Result;
use common::{Reader, Span, Style};
use dice_map::Square::{self, Back, Bonus, Plain, Skip};
use dice_map::{Player, dice, explain, input, step};
use fastrand::Rng;
use itertools::Itertools;

use crate::engine::Problem;
use crate::engine::case::Description;
use crate::engine::case::{self, Case, Model, Topic};
use crate::engine::judge::by_cases;
use crate::toolchain::c::{Function, Harness};
use crate::verdict::Requirement;

const WALK: Requirement = Requirement::new("walk", "the dice add up, and the answer is stored");
const END: Requirement = Requirement::new("end", "the game ends at the last index");
const SQUARES: Requirement = Requirement::new("squares", "1, 2 and 3 act, once each");

pub static PROBLEM: Problem = Problem {
    name: "dice_map",
    handout_name: "dice",
    c_source: include_str!("../../../../../dice_map/c/dice_map.c"),
    starters: starters!("dice_map", "dice_map.c", "dice_map.rs"),
    requirements: &[WALK, END, SQUARES],
    behaviour: WALK,
    essential: &[],
    harness: Harness {
        function: Some(Function {
            name: "dice",
            prototype: "void dice(int map_len, int *map, int *dice_val, int *output)",
            bridge: include_str!("bridge.c"),
        }),
        support: include_str!("driver.c"),
    },
    arguments: &[],
    input_is: "map_len, the map, and the five dice",
    cases: case::count::<Walk>,
    examples: case::examples::<Walk>,
    judge: by_cases::<Walk>,
};

static ADDING: Topic = Topic::new(WALK, &[]);
static STORING: Topic = Topic::new(WALK, &[&ADDING]);
static ENDING: Topic = Topic::new(END, &[&ADDING]);
static ACTING: Topic = Topic::new(SQUARES, &[&ADDING]);
static ACTING_AT_THE_END: Topic = Topic::new(SQUARES, &[&ADDING, &ENDING, &ACTING]);
static REPEATING: Topic = Topic {
    optional_note: Some(
        "A second call of dice gives another answer: it keeps something in a global or static variable.",
    ),
    ..Topic::new(WALK, &[&ADDING, &STORING])
};

/// What a caller may have left in `*output`.
const LEFT_OVER: usize = 7000;

#[derive(Clone, PartialEq)]
struct Walk {
    map: Vec<Square>,
    dice_val: [u8; 5],
    /// What `*output` holds before the call.
    output: usize,
    /// Whether the same process has made the same call before.
    is_second: bool,
}

impl Walk {
    fn new(map: &[Square], dice_val: [u8; 5]) -> Self {
        Self { map: map.into(), dice_val, output: 0, is_second: false }
    }

    fn random(rng: &mut Rng, length: usize, highest_die: u8) -> Self {
        let map = (0..length).map(|_| [Plain, Plain, Skip, Back, Bonus][rng.usize(..5)]);
        Self::new(&map.collect_vec(), [(); 5].map(|()| rng.u8(1..=highest_die)))
    }

    /// Each die, with the player before and after it.
    fn steps(&self) -> impl Iterator<Item = (u8, Player, Player)> {
        self.dice_val.iter().scan(Player::default(), |player, &die| {
            let before = std::mem::replace(player, step(&self.map, *player, die));
            Some((die, before, *player))
        })
    }
}

impl Case for Walk {
    fn suite() -> Vec<Self> {
        let rng = &mut Rng::with_seed(2010);
        let mut dice = || [(); 5].map(|()| rng.u8(1..=6));
        let mut suite = vec![Self::new(&[Plain; 9], [1; 5]), Self::new(&[Plain; 40], [6; 5])];
        suite.extend([34, 35, 36, 300].map(|length| Self::new(&vec![Plain; length], dice())));
        for map in [&[Plain; 34][..], &[Plain, Back, Plain, Plain, Plain], &[Plain]] {
            suite.push(Self { output: LEFT_OVER, ..Self::new(map, [1; 5]) });
        }
        for length in [1, 2, 5, 6, 7, 8] {
            suite.push(Self::new(&vec![Plain; length], [1; 5]));
            suite.push(Self::new(&vec![Plain; length + 8], dice()));
        }
        for last in [Skip, Back, Bonus] {
            let map = [Plain, Plain, Plain, Plain, Plain, last];
            suite.extend([[1; 5], [5, 1, 1, 1, 1], [6; 5]].map(|dice| Self::new(&map, dice)));
        }
        // A die leads to index 5, or to 2, and that square leads to another, or to the start.
        for other in [Skip, Back, Bonus] {
            for (square, at, next) in
                [(Skip, 5, 6), (Back, 5, 3), (Bonus, 5, 6), (Back, 2, 0), (Back, 1, 2)]
            {
                let mut map = vec![Plain; 22 + other as usize];
                (map[at], map[next]) = (square, other);
                suite.push(Self::new(&map, [at as u8, 4, 1, 3, 2]));
            }
            // The same before the last square.
            for last in [Plain, Skip, Back] {
                suite.push(Self::new(&[Plain, Plain, Plain, other, last], [3, 1, 2, 1, 1]));
            }
        }
        // Every square, reached by each of the five dice.
        for (square, index) in [Skip, Back, Bonus].into_iter().cartesian_product([3, 6, 9, 12, 15])
        {
            let mut map = [Plain; 24];
            map[index] = square;
            suite.push(Self::new(&map, [3; 5]));
        }
        suite.extend(
            (0..12).map(|n| Self::random(rng, if n < 8 { 36 } else { n }, 2 + n as u8 % 5)),
        );
        let topics = [&ADDING, &STORING, &ENDING, &ACTING, &ACTING_AT_THE_END];
        suite.sort_by_key(|walk| topics.iter().position(|topic| *topic == walk.topic()));
        suite.push(Self { is_second: true, ..suite[0].clone() });
        suite
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let (map, dice_val) = input::read(&mut Reader::new(input), Span::Input)?;
        Ok(vec![Self { output: LEFT_OVER, ..Self::new(&map, dice_val) }])
    }

    fn topic(&self) -> &'static Topic {
        let last = self.map.len() - 1;
        let has_specials = self.map[..last].iter().any(|&square| square != Plain);
        // A test for the end that is one or two off must not show in the other topics.
        let nears_end =
            self.steps().any(|(die, before, _)| before.index + usize::from(die) + 2 >= last);
        match (has_specials, nears_end) {
            _ if self.is_second => &REPEATING,
            _ if self.output != 0 => &STORING,
            (false, false) => &ADDING,
            (false, true) => &ENDING,
            (true, false) => &ACTING,
            (true, true) => &ACTING_AT_THE_END,
        }
    }

    fn input(&self) -> String {
        let squares = self.map.iter().map(|&square| square as u8).join(" ");
        format!("{}\n{squares}\n{}\n", self.map.len(), self.dice_val.iter().join(" "))
    }

    fn expected(&self) -> String {
        format!("{}\n", dice(&self.map, self.dice_val))
    }

    /// The last number, unless it is quoted, in brackets, or part of a complaint.
    fn values(&self, output: &str) -> String {
        let line = output.lines().rfind(|line| line.contains(|c: char| c.is_ascii_digit()));
        let line = line.unwrap_or_default().to_lowercase();
        let complaints = ["error", "invalid", "exception", "expected", "cannot", "usage", "fail"];
        let outside = line.replace("'s ", " ");
        let outside = outside.split(['\'', '"', '(', ')']).step_by(2).join(" ");
        let mut words = outside.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
        match words.find(|word| word.parse::<i128>().is_ok()) {
            Some(number) if !complaints.iter().any(|it| line.contains(it)) => format!("{number}\n"),
            _ => String::new(),
        }
    }

    /// The right number is there, and the output does not end in a bare number.
    fn may_hold_answer(&self, output: &str) -> bool {
        let last = output.lines().rfind(|line| line.contains(|c: char| c.is_ascii_digit()));
        let mut numbers = output.split(|c: char| !c.is_ascii_digit());
        last.is_some_and(|line| line.trim().parse::<i128>().is_err())
            && numbers.contains(&self.expected().trim())
    }

    fn environment(&self) -> Vec<(&'static str, String)> {
        let calls = 1 + u8::from(self.is_second);
        vec![
            ("SIDE_BY_SIDE_OUTPUT", format!("{:04}", self.output)),
            ("SIDE_BY_SIDE_CALLS", calls.to_string()),
        ]
    }

    fn twin(&self) -> Option<Self> {
        (self.output != 0).then(|| Self::new(&self.map, self.dice_val))
    }

    fn size(&self) -> [usize; 3] {
        // A game that is over before it begins would show nothing of any rule.
        let special = match &self.map[..] {
            [_] => usize::MAX,
            map => map.iter().filter(|&&square| square != Plain).count(),
        };
        [special, self.map.len(), self.dice_val.map(usize::from).iter().sum()]
    }

    fn simpler(&self, _: &str) -> Vec<Self> {
        let mut simpler = Vec::new();
        let mut change = |edit: &dyn Fn(&mut Self)| {
            let mut walk = self.clone();
            edit(&mut walk);
            simpler.extend((!walk.map.is_empty() && !walk.dice_val.contains(&0)).then_some(walk));
        };
        for length in 1..self.map.len() {
            change(&|walk| walk.map.truncate(length));
        }
        for index in (0..self.map.len()).rev() {
            change(&|walk| walk.map[index] = Plain);
        }
        for die in (0..5).rev() {
            change(&|walk| walk.dice_val[die] = 1);
            change(&|walk| walk.dice_val[die] -= 1);
        }
        simpler
    }

    fn describe(&self, values: &str) -> Description {
        if values.is_empty() {
            return Description {
                headline: "It printed no answer.".to_owned(),
                steps: String::new(),
            };
        }
        let mut story = Vec::new();
        let _ = explain(&self.map, self.dice_val, Style::Plain, &mut story);
        let story = String::from_utf8_lossy(&story);
        // Each die's paragraph, without its drawing.
        let dice = story.split("\n\n").filter(|paragraph| paragraph.starts_with("Die "));
        let used =
            self.steps().take_while_inclusive(|(.., after)| after.index + 1 < self.map.len());
        let mut steps =
            dice.take(used.count()).flat_map(str::lines).filter(|line| !line.starts_with(' '));
        let headline = match self.output {
            _ if self.is_second => "Its answer is wrong in a second call.".to_owned(),
            0 => "Its answer is wrong.".to_owned(),
            held => format!("Its answer is wrong when *output holds {held} before the call."),
        };
        Description { headline, steps: steps.join("\n") }
    }

    fn models(_: &Topic) -> Vec<Model<Self>> {
        models::all()
    }
}
