//! Die Tipping: its requirements, and its cases.

mod models;
mod views;

use std::iter::{repeat_n, repeat_with};

use anyhow::Result;
use common::{Reader, Style};
use die_tipping::input::Command::{self, Moves, Other, Stop};
use die_tipping::input::{read_centre, read_command};
use die_tipping::{Game, SIZE, explain};
use fastrand::Rng;
use itertools::Itertools;

use crate::engine::case::Description;
use crate::engine::case::{self, Case, Model, Topic};
use crate::engine::judge::Judge;
use crate::engine::{Evidence, Problem, Subject};
use crate::toolchain::c::Harness;
use crate::verdict::{Requirement, Verdict};

const MOVES: Requirement = Requirement::new("moves", "every view is right, away from the edge");
const EDGES: Requirement = Requirement::new("edges", "the die wraps, and the view shows X");
const STOP: Requirement = Requirement::new("stop", "0 ends the program, also as the first command");
const OTHER_INPUT: Requirement = Requirement::new("other_input", "101, -3 and abc are ignored");

pub static PROBLEM: Problem = Problem {
    name: "die_tipping",
    handout_name: "dietipping",
    c_source: include_str!("../../../../../die_tipping/c/die_tipping.c"),
    starters: starters!("die_tipping", "die_tipping.c", "die_tipping.rs"),
    requirements: &[MOVES, EDGES, STOP, OTHER_INPUT],
    behaviour: MOVES,
    essential: &[],
    harness: Harness::NONE,
    arguments: &[],
    input_is: "what is typed",
    cases: case::count::<Session>,
    examples: case::examples::<Session>,
    judge,
};

static MOVING: Topic = Topic::new(MOVES, &[]);
static AT_THE_EDGE: Topic = Topic::new(EDGES, &[&MOVING]);
static STOPPING: Topic = Topic::new(STOP, &[&MOVING]);
static IGNORING: Topic = Topic::new(OTHER_INPUT, &[&MOVING]);
static IGNORING_ALL: Topic = Topic {
    optional_note: Some(
        "It does not ignore every command such as 1.5, 2x or a number too big for an int.",
    ),
    ..Topic::new(OTHER_INPUT, &[&MOVING, &IGNORING])
};

type Centre = [[u8; 3]; 3];
const SAMPLE: Centre = [[1, 3, 5], [1, 6, 5], [1, 1, 5]];
/// One of the rare centres that keep the die away from the edge for over 100 moves.
const HOMELY: Centre = [[4, 3, 5], [3, 6, 1], [5, 1, 4]];
/// The bytes in a view.
const VIEW: usize = 12;

fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let mut judge = Judge::new(subject);
    // A program that goes wrong only after its last view has a fault in `stop`, and the
    // other requirements can still be judged on its views.
    let first = judge.try_case(Session::new(SAMPLE, [Moves(1)]))?;
    if first.trouble().is_some() && first.values.len() == VIEW {
        judge.forgives_ending = |session: &Session| session.topic() != &STOPPING;
    }
    judge.judge(verdict)
}

#[derive(Clone, PartialEq)]
struct Session {
    centre: Centre,
    /// Without the last 0.
    commands: Vec<Command>,
    focus: Focus,
}

/// Which part of the output is looked at.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// The views that the commands ask for, whatever comes after them.
    Views,
    /// Those, and one more if there is one.
    OneMore,
    /// How many views there are, whatever they show.
    Stopping,
    All,
}

impl Session {
    fn new(centre: Centre, commands: impl IntoIterator<Item = Command>) -> Self {
        Self { centre, commands: commands.into_iter().collect(), focus: Focus::Views }
    }

    fn with(&self, commands: impl IntoIterator<Item = Command>) -> Self {
        Self { commands: commands.into_iter().collect(), ..self.clone() }
    }

    /// The move counts that are obeyed.
    fn counts(&self) -> Vec<usize> {
        let obeyed = self.commands.iter().take_while(|command| **command != Stop);
        obeyed
            .filter_map(|it| if let Moves(n) = it { Some(usize::from(*n)) } else { None })
            .collect()
    }

    fn moves(&self) -> impl Iterator<Item = Command> {
        self.counts().into_iter().map(|count| Moves(count as u8))
    }

    fn ignored(&self) -> impl Iterator<Item = &str> {
        self.commands
            .iter()
            .filter_map(|it| if let Other(word) = it { Some(&**word) } else { None })
    }

    /// The paragraph of `--explain` about one move.
    fn tell(&self, number: usize) -> String {
        let (input, mut story) = (self.with(self.moves()).input(), Vec::new());
        let _ = explain(&mut Reader::new(input.as_bytes()), Style::Plain, &mut story);
        let (story, start) = (String::from_utf8_lossy(&story), format!("Move {number}:"));
        let key = "Rows and columns count from 1. The die is drawn flat, with its top in ( ).";
        let told = story.split("\n\n").find(|paragraph| paragraph.starts_with(&start));
        told.map_or(String::new(), |told| format!("{told}\n{key}"))
    }

    /// How many views come before the first wrong one.
    fn right_views(&self, values: &str) -> usize {
        values.bytes().zip(self.expected().bytes()).take_while(|(a, b)| a == b).count() / VIEW
    }
}

/// For how many moves, up to `most`, the view stays off the outermost rows and columns.
fn moves_inside(centre: Centre, most: usize) -> usize {
    let mut game = Game::new(centre);
    let is_inside = |_: &usize| {
        game.step();
        [game.position().row, game.position().column].iter().all(|it| (2..SIZE - 2).contains(it))
    };
    (0..most).take_while(is_inside).count()
}

impl Case for Session {
    fn suite() -> Vec<Self> {
        let (rng, mut centre_rng) = (&mut Rng::with_seed(2010), Rng::with_seed(2));
        let centres = &mut repeat_with(|| [(); 3].map(|()| [(); 3].map(|()| centre_rng.u8(1..=6))));
        let mut suite =
            vec![Self::new(SAMPLE, [1, 1, 3].map(Moves)), Self::new(HOMELY, [100, 1].map(Moves))];
        for (n, centre) in centres.filter(|&it| moves_inside(it, 16) == 16).take(12).enumerate() {
            let counts: &[u8] = [&[1; 16][..], &[2, 5, 9], &[16]][n % 3];
            suite.push(Self::new(centre, counts.iter().copied().map(Moves)));
        }
        for (centre, most) in centres.zip([1, 1, 1, 1, 3, 3, 10, 10, 100, 100, 100, 100]) {
            suite.push(Self::new(centre, (0..20 + 200 / most).map(|_| Moves(rng.u8(1..=most)))));
        }
        let stopping = [&[][..], &[Moves(1)], &[Stop, Moves(1)], &[Moves(2), Stop, Moves(1)]];
        suite.extend(
            stopping.map(|it| Self { focus: Focus::Stopping, ..Self::new(HOMELY, it.to_vec()) }),
        );
        for word in ["101", "-3", "1000", "abc", "1.5", "2x", "4294967297"] {
            let (start, other) =
                (Self { focus: Focus::OneMore, ..Self::new(HOMELY, []) }, || Other(word.into()));
            suite.extend([
                start.with([other(), Moves(1)]),
                start.with([Moves(1), other(), other(), Moves(2)]),
            ]);
        }
        suite
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let mut reader = Reader::new(input);
        let mut session = Self::new(read_centre(&mut reader)?, []);
        while !reader.at_end()? {
            session.commands.push(read_command(&mut reader)?);
        }
        if session.commands.last() == Some(&Stop) {
            session.commands.pop();
        }
        Ok(vec![Self { focus: Focus::All, ..session }])
    }

    fn topic(&self) -> &'static Topic {
        let is_usual =
            |word: &str| word.parse::<i32>().is_ok() || word.chars().all(char::is_alphabetic);
        let moves = self.counts().iter().sum();
        match self.ignored().next() {
            Some(_) if self.ignored().all(is_usual) => &IGNORING,
            Some(_) => &IGNORING_ALL,
            None if matches!(self.focus, Focus::Stopping | Focus::All) => &STOPPING,
            None if moves_inside(self.centre, moves) == moves => &MOVING,
            None => &AT_THE_EDGE,
        }
    }

    fn input(&self) -> String {
        let rows = self.centre.iter().map(|row| row.iter().join(" "));
        let commands = self.commands.iter().chain([&Stop]).map(|command| match command {
            Moves(count) => count.to_string(),
            Stop => "0".to_owned(),
            Other(word) => word.clone(),
        });
        rows.chain(commands).join("\n") + "\n"
    }

    fn expected(&self) -> String {
        let mut game = Game::new(self.centre);
        let view_after = |count| {
            (0..count).for_each(|_| _ = game.step());
            game.view(game.position())
        };
        self.counts().into_iter().map(view_after).collect()
    }

    fn values(&self, output: &str) -> String {
        let mut views = views::extract(output);
        match self.focus {
            Focus::Views => views.truncate(VIEW * self.counts().len()),
            Focus::OneMore => views.truncate(VIEW * (self.counts().len() + 1)),
            Focus::Stopping | Focus::All => {}
        }
        views
    }

    fn all_values(&self, output: &str) -> String {
        views::extract(output)
    }

    fn accepts(&self, values: &str) -> bool {
        let expected = self.expected();
        values == expected || (self.focus == Focus::Stopping && values.len() == expected.len())
    }

    fn exact(&self, output: &str, _: &str) -> String {
        views::extract(output)
    }

    fn twin(&self) -> Option<Self> {
        let twin = self.with(self.moves());
        (twin != *self).then_some(twin)
    }

    fn size(&self) -> [usize; 3] {
        let (counts, centre) = (self.counts(), self.centre.as_flattened().iter());
        // With a view after every move, the first wrong move shows.
        let unseen = counts.iter().sum::<usize>() - counts.len();
        [
            counts.iter().sum(),
            unseen + self.ignored().count(),
            centre.map(|&it| usize::from(it)).sum(),
        ]
    }

    fn simpler(&self, values: &str) -> Vec<Self> {
        if self.twin().is_some() || self.focus != Focus::Views {
            return Vec::new();
        }
        let counts = self.counts().into_iter().take(self.right_views(values) + 1).collect_vec();
        let moves = counts.iter().sum();
        let mut simpler = vec![
            self.with(repeat_n(Moves(1), moves)),
            self.with(counts.iter().map(|&count| Moves(count as u8))),
        ];
        simpler.extend((1..moves.min(20)).map(|count| self.with([Moves(count as u8)])));
        for (row, column) in (0..3).cartesian_product(0..3) {
            let mut session = self.clone();
            session.centre[row][column] = 1;
            simpler.push(session);
        }
        simpler
    }

    fn describe(&self, values: &str) -> Description {
        let (counts, right) = (self.counts(), self.right_views(values));
        if let Some(word) = self.ignored().next() {
            let steps = format!("{word} is not 0 to 100, so it makes no move and prints nothing.");
            Description { headline: format!("It does not ignore {word}."), steps }
        } else if self.focus == Focus::Stopping {
            let steps = "At the first 0 the program ends: it prints and reads nothing more.";
            Description {
                headline: "It does not simply end at 0.".to_owned(),
                steps: steps.to_owned(),
            }
        } else if values.len() <= VIEW * right {
            let steps = "Each command from 1 to 100 prints a view: three lines of three cells.";
            let count = counts.get(right).unwrap_or(&0);
            Description {
                headline: format!("No view was found in its output for the command {count}."),
                steps: steps.to_owned(),
            }
        } else {
            let last: usize = counts.iter().take(right + 1).sum();
            let headline = match counts.get(right) {
                Some(1) => format!("Its view is first wrong at move {last}."),
                _ => format!("Its view is wrong after the command that ends with move {last}."),
            };
            Description { headline, steps: self.tell(last) }
        }
    }

    fn models(_: &Topic) -> Vec<Model<Self>> {
        models::all()
    }
}
