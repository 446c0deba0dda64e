//! Judges a 100 game that takes `--rolls -` and prints the lesson's text.

use std::iter::repeat_with;
use std::sync::LazyLock;

use anyhow::Result;
use common::Reader;
use fastrand::Rng;
use hundred_game::{START, dice, play_duel, print_board};
use itertools::Itertools;

use super::scripts::{OVERSHOOT, Writer, moves};
use super::{BOARD, COUNT, ORDER, PRINTED_BOARD, SQUARES, WINNER, board};
use crate::engine::case::{Case, Topic};
use crate::engine::judge::Judge;
use crate::engine::{Evidence, Subject};
use crate::verdict::Verdict;

static WALKING: Topic = Topic::new(SQUARES, &[]);
static JUMPING: Topic = Topic::new(SQUARES, &[&WALKING]);
static DRAWING: Topic = Topic::new(PRINTED_BOARD, &[]);
static ORDERING: Topic = Topic::new(ORDER, &[&WALKING]);
static COUNTING: Topic = Topic::new(COUNT, &[&WALKING]);
static WINNING: Topic = Topic::new(WINNER, &[&WALKING, &COUNTING]);
static COUNTING_ALL: Topic = Topic {
    beyond: Some("An overshoot is left out of the count of moves."),
    ..Topic::new(COUNT, &[&WALKING, &JUMPING, &COUNTING])
};
static TYING: Topic = Topic {
    beyond: Some("It does not call equal counts a draw."),
    ..Topic::new(WINNER, &[&WALKING, &COUNTING, &WINNING])
};
static WORDING: Topic = Topic {
    beyond: Some("Its text is not word for word the lesson's."),
    ..Topic::new(WINNER, &[&WALKING, &JUMPING, &DRAWING, &ORDERING, &COUNTING, &WINNING])
};
/// For `--input`: the whole text.
static ALL: Topic = Topic::new(SQUARES, &[&WALKING, &DRAWING]);

/// A wrong game may need more rolls than a right one, and prints nothing if they run out.
const SPARE_ROLLS: usize = 800;

pub fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let mut judge = Judge::new(subject);
    judge.forgives_ending = |duel: &Duel| duel.topic == &DRAWING;
    let evidence = judge.judge(verdict)?;
    if subject.settings.input.is_none() {
        let right =
            judge.trials.iter().filter(|it| it.is_right() && it.case.topic.requirement == SQUARES);
        verdict.passed = right.flat_map(|trial| trial.case.landings()).unique().count();
    }
    Ok(evidence)
}

/// The rolls of player 1 and of player 2, and which part of the text is looked at.
#[derive(Clone, PartialEq)]
struct Duel {
    games: [Vec<u8>; 2],
    spare_rolls: usize,
    topic: &'static Topic,
}

static SUITE: LazyLock<Vec<Duel>> = LazyLock::new(|| {
    let mut writer = Writer::new((1..=6).collect());
    let [short, long] = [6, 1].map(|pace| writer.plain_game(pace).unwrap_or_default());
    let duel = |one: &[u8], two: &[u8], topic| Duel {
        games: [one.into(), two.into()],
        spare_rolls: SPARE_ROLLS,
        topic,
    };
    let mut suite = vec![duel(&short, &short, &WALKING), duel(&long, &short, &WALKING)];
    for square in (START + 1..=OVERSHOOT).sorted_by_key(|square| writer.safe.contains(square)) {
        if !suite.iter().any(|duel| duel.landings().contains(&square)) {
            suite.extend(
                writer
                    .insist(|it| it.game_through(&[square]))
                    .map(|it| duel(&it, &short, &JUMPING)),
            );
        }
    }
    suite
        .extend([&DRAWING, &ORDERING, &COUNTING, &WINNING].map(|topic| duel(&short, &long, topic)));
    suite.push(duel(&long, &short, &WINNING));
    suite.extend(
        writer
            .insist(|it| it.game_through(&[OVERSHOOT]))
            .map(|it| duel(&it, &short, &COUNTING_ALL)),
    );
    suite.push(duel(&short, &short, &TYING));
    suite.push(duel(&short, &long, &WORDING));
    suite
});

impl Duel {
    /// The squares that player 1's rolls land on.
    fn landings(&self) -> Vec<usize> {
        moves(&self.games[0]).iter().map(|made| made.landed.min(OVERSHOOT)).collect()
    }

    fn is_whole(&self) -> bool {
        [&ALL, &WORDING].contains(&self.topic)
    }

    /// All that the Rust program prints.
    fn text(&self) -> String {
        let mut text = Vec::new();
        let _ = print_board(&BOARD, &mut text);
        text.push(b'\n');
        let _ = play_duel(&BOARD, &mut self.games.concat().into_iter().map(Ok), &mut text);
        String::from_utf8_lossy(&text).into()
    }

    /// Player 1's moves as they are printed, without their numbers.
    fn printed_moves(output: &str) -> Vec<String> {
        let lines = lines(output).skip_while(|line| !line.starts_with("Move "));
        lines
            .map_while(|line| Some(line.strip_prefix("Move ")?.split_once(": ")?.1.to_owned()))
            .collect()
    }
}

/// The lines that are not blank, with one space between their words.
fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| line.split_whitespace().join(" ") + "\n").filter(|line| line != "\n")
}

impl Case for Duel {
    fn suite() -> Vec<Self> {
        SUITE.clone()
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        play_duel(&BOARD, &mut dice::listed(Reader::new(input)), &mut std::io::sink())?;
        let mut rolls = dice::listed(Reader::new(input)).map_while(Result::ok).collect_vec();
        let games = [(); 2].map(|()| rolls.drain(..moves(&rolls).len()).collect());
        Ok(vec![Self { games, spare_rolls: rolls.len().min(SPARE_ROLLS), topic: &ALL }])
    }

    fn topic(&self) -> &'static Topic {
        self.topic
    }

    fn input(&self) -> String {
        let mut rng = Rng::with_seed(100);
        let spare = repeat_with(|| rng.u8(1..=6)).take(self.spare_rolls).collect();
        let lists = self.games.iter().chain([&spare]).filter(|rolls| !rolls.is_empty());
        lists.map(|rolls| rolls.iter().join(" ") + "\n").collect()
    }

    fn expected(&self) -> String {
        if self.is_whole() { self.text() } else { self.values(&self.text()) }
    }

    fn values(&self, output: &str) -> String {
        let mut moves = Self::printed_moves(output);
        match self.topic.requirement {
            _ if self.is_whole() => {
                if lines(output).eq(lines(&self.text())) {
                    self.text()
                } else {
                    output.to_owned()
                }
            }
            PRINTED_BOARD => {
                let text = if board::compare(output).0 == 0 { &self.text() } else { output };
                text.split_inclusive('\n').take(10).collect()
            }
            SQUARES => {
                // The order has a requirement of its own, so here the first move is put first.
                let numbers = lines(output).filter_map(|line| {
                    line.strip_prefix("Move ")?.split(':').next()?.parse::<i64>().ok()
                });
                if numbers.take(2).collect_tuple().is_none_or(|(first, second)| first >= second) {
                    moves.reverse();
                }
                moves.concat()
            }
            ORDER => moves.concat(),
            COUNT => lines(output).filter(|line| line.contains(" finished in ")).take(1).collect(),
            _ => lines(output)
                .filter(|line| line.contains(" wins") || line.starts_with("Draw"))
                .collect(),
        }
    }

    /// An output that is wrong elsewhere has no fault of format.
    fn exact(&self, output: &str, _: &str) -> String {
        let has_every_line = lines(&self.text()).all(|line| lines(output).contains(&line));
        let is_in_order = Self::printed_moves(output) == Self::printed_moves(&self.text());
        if has_every_line && is_in_order { self.text() } else { output.to_owned() }
    }

    fn size(&self) -> [usize; 3] {
        [self.games[0].len(), self.spare_rolls, 0]
    }

    fn simpler(&self, _: &str) -> Vec<Self> {
        [0, 10, 30, 100, 300].map(|spare_rolls| Self { spare_rolls, ..self.clone() }).into()
    }

    fn describe(&self, values: &str) -> (String, String) {
        let right = values.lines().zip(self.expected().lines()).take_while(|(a, b)| a == b).count();
        let headline = match (self.topic.requirement, moves(&self.games[0]).get(right)) {
            (PRINTED_BOARD, _) => board::compare(values).1,
            (SQUARES | ORDER, _) if values.is_empty() => {
                "It printed no line that begins with \"Move\".".to_owned()
            }
            _ if values.is_empty() => {
                format!("It printed no line like \"{}\"", self.expected().trim())
            }
            (SQUARES, Some(&made)) if !self.is_whole() => {
                let headline = format!("Player 1's game is first wrong at move {}.", right + 1);
                return (headline, format!("Move {}: {made}", right + 1));
            }
            (ORDER, _) => "Its moves are not printed last to first.".to_owned(),
            _ => "Its text is not the right one.".to_owned(),
        };
        (headline, String::new())
    }
}
