//! Judges a 100 game that takes `--rolls -` and prints the lesson's text. Each duel is run
//! once, and every requirement is read from its transcript.

use std::iter::repeat_with;

use anyhow::Result;
use common::Reader;
use fastrand::Rng;
use hundred_game::{Kind, START, dice, play_duel, print_board};
use itertools::Itertools;

use super::ruling::Ruling;
use super::scripts::{OVERSHOOT, Writer, moves};
use super::transcript::{Transcript, lines};
use super::wording::{essence, winner_in};
use super::{BOARD, COUNT, ORDER, PRINTED_BOARD, SQUARES, WINNER, board};
use crate::engine::case::{self, Case, Example, Topic};
use crate::engine::format::without_colour;
use crate::engine::judge::Judge;
use crate::engine::trial::{Outcome, Trial};
use crate::engine::{Evidence, Subject};
use crate::run::Cause;
use crate::verdict::{Comparison, Finding, Status, Verdict};

static WHOLE_TEXT: Topic = Topic::new(SQUARES, &[]);
/// A wrong game may need more rolls than a right one, and prints nothing if they run out.
const SPARE_ROLLS: usize = 800;
/// The suite begins with this many duels over plain squares: two wins and a draw.
const PLAIN_DUELS: usize = 3;
const IDLE: &str = "An overshoot or a penalty is left out of the count of moves.";

/// The rolls of player 1 and of player 2.
#[derive(Clone, PartialEq)]
struct Duel {
    games: [Vec<u8>; 2],
    spare_rolls: usize,
}

impl Case for Duel {
    fn suite() -> Vec<Self> {
        let mut writer = Writer::new((1..=6).collect());
        let [short, long] = [6, 1].map(|pace| writer.plain_game(pace).unwrap_or_default());
        let duel = |one: &[u8], two: &[u8]| Self {
            games: [one.into(), two.into()],
            spare_rolls: SPARE_ROLLS,
        };
        let mut suite = vec![duel(&short, &long), duel(&long, &short), duel(&short, &short)];
        for square in (START + 1..=OVERSHOOT).sorted_by_key(|square| writer.safe.contains(square)) {
            if !suite.iter().any(|duel| duel.landings().contains(&square)) {
                suite.extend(
                    writer.insist(|it| it.game_through(&[square])).map(|it| duel(&it, &it)),
                );
            }
        }
        suite
    }

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        play_duel(&BOARD, &mut dice::listed(Reader::new(input)), &mut std::io::sink())?;
        let mut rolls = dice::listed(Reader::new(input)).map_while(Result::ok).collect_vec();
        let games = [(); 2].map(|()| rolls.drain(..moves(&rolls).len()).collect());
        Ok(vec![Self { games, spare_rolls: rolls.len().min(SPARE_ROLLS) }])
    }

    fn topic(&self) -> &'static Topic {
        &WHOLE_TEXT
    }

    fn input(&self) -> String {
        let mut rng = Rng::with_seed(100);
        let spare = repeat_with(|| rng.u8(1..=6)).take(self.spare_rolls).collect();
        let lists = self.games.iter().chain([&spare]).filter(|rolls| !rolls.is_empty());
        lists.map(|rolls| rolls.iter().join(" ") + "\n").collect()
    }

    fn expected(&self) -> String {
        let mut text = Vec::new();
        let _ = print_board(&BOARD, &mut text);
        text.push(b'\n');
        let _ = play_duel(&BOARD, &mut self.games.concat().into_iter().map(Ok), &mut text);
        String::from_utf8_lossy(&text).into()
    }

    fn values(&self, output: &str) -> String {
        let expected = self.expected();
        if lines(output).eq(lines(&expected)) { expected } else { output.to_owned() }
    }
}

impl Duel {
    /// The squares that player 1's rolls land on.
    fn landings(&self) -> Vec<usize> {
        moves(&self.games[0]).iter().map(|made| made.landed.min(OVERSHOOT)).collect()
    }

    /// A fault in a part of the text of games that were played rightly, and so need no spare rolls.
    fn shows(&self, headline: &str, expected: &[&str], actual: &[&str]) -> Finding {
        let [expected, actual] =
            [expected, actual].map(|it| it.iter().map(|line| format!("{line}\n")).collect());
        Finding {
            input: Some(Self { spare_rolls: 0, ..self.clone() }.input()),
            comparison: Some(Comparison { expected, actual, is_literal: true, remark: None }),
            ..Finding::new(headline)
        }
    }
}

/// The duels without their spare rolls, which a right game never uses.
pub fn examples(input: Option<&[u8]>) -> Result<Vec<Example>> {
    let duels = case::given_or_suite::<Duel>(input)?;
    Ok(duels.into_iter().map(|duel| Example::of(&Duel { spare_rolls: 0, ..duel })).collect())
}

/// The transcript of a trial, and the right one.
fn both(trial: &Trial<Duel>) -> [Transcript; 2] {
    [without_colour(&trial.run.output), trial.case.expected()].map(|text| Transcript::read(&text))
}

pub fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let mut judge = Judge::<Duel>::new(subject);
    if subject.settings.input.is_some() {
        return judge.judge(verdict);
    }
    let trials = judge.try_all(&Duel::suite())?;
    let (played, astray): (Vec<_>, Vec<_>) = trials.iter().partition(|it| slip(it).is_none());
    verdict.passed = played.iter().flat_map(|trial| trial.case.landings()).unique().count();

    let squares = astray.first().map(|&trial| wrong_move(&judge, trial.clone())).transpose()?;
    verdict.set(SQUARES, squares.map_or(Status::Pass, Status::from));
    let board = match board::compare(&without_colour(&trials[0].run.output)) {
        (0, _) => Status::Pass,
        (100, _) if trials[0].trouble().is_some() => Status::blocked_by(SQUARES),
        (_, finding) => finding.into(),
    };
    verdict.set(PRINTED_BOARD, board);
    if trials.iter().take(PLAIN_DUELS).any(|trial| slip(trial).is_some()) {
        verdict.set_all(&[ORDER, COUNT, WINNER], &Status::blocked_by(SQUARES));
        if trials.iter().any(|trial| trial.run.output.contains("Move ")) {
            verdict.reopen(&[ORDER, COUNT, WINNER]);
        }
    } else {
        conclude(&played, subject.settings.exact, verdict);
    }
    Ok(trials.into_iter().map(|trial| trial.run).collect())
}

/// Where a duel first goes wrong.
#[derive(PartialEq)]
enum Slip {
    Trouble(Cause),
    NoMoves,
    /// Both are counted from 0.
    Move {
        player: usize,
        number: usize,
    },
}

fn slip(trial: &Trial<Duel>) -> Option<Slip> {
    if let Some(trouble) = trial.trouble() {
        return Some(Slip::Trouble(trouble.cause));
    }
    let [its, right] = both(trial);
    its.games.iter().zip(&right.games).enumerate().find_map(|(player, (its, right))| {
        let (its, right) = (its.as_played(), right.as_played());
        let number = its.iter().zip(&right).take_while(|(a, b)| a == b).count();
        match its.len() {
            0 => (player == 0).then_some(Slip::NoMoves),
            _ => (its != right).then_some(Slip::Move { player, number }),
        }
    })
}

/// The finding about a duel that goes wrong, with no more spare rolls than that takes.
fn wrong_move(judge: &Judge<Duel>, mut trial: Trial<Duel>) -> Result<Finding> {
    let (its_slip, is_slow) = (slip(&trial), trial.overran());
    for spare_rolls in [0, 10, 30, 100, 300].into_iter().filter(|_| !is_slow) {
        let shorter = judge.try_case(Duel { spare_rolls, ..trial.case.clone() })?;
        if slip(&shorter) == its_slip {
            trial = shorter;
            break;
        }
    }
    let input = Some(trial.case.input());
    let (player, headline) = match (its_slip, trial.trouble()) {
        (_, Some(trouble)) => return Ok(Finding { input, ..trouble.into() }),
        (Some(Slip::Move { player, number }), _) => {
            let place =
                format!("Player {}'s game is first wrong at move {}", player + 1, number + 1);
            (player, place + ". Here the moves are first to last.")
        }
        _ => (0, "It printed no line that begins with \"Move\".".to_owned()),
    };
    let texts = both(&trial);
    let [its, right] = texts.each_ref().map(|it| it.games[player].as_played());
    let quote = trial.run.message.clone();
    Ok(Finding { input, quote, ..trial.case.shows(&headline, &right, &its) })
}

/// Judges the rest, on duels whose moves are right.
fn conclude(played: &[&Trial<Duel>], exact: bool, verdict: &mut Verdict) {
    let (mut order, mut count, mut idle) = (None, None, None);
    for trial in played {
        let ([its, right], duel) = (both(trial), &trial.case);
        for (player, ((its, right), rolls)) in
            (1..).zip(its.games.iter().zip(&right.games).zip(&duel.games))
        {
            if its.as_printed() != right.as_printed() {
                let headline = format!("Player {player}'s moves are not printed last to first.");
                order.get_or_insert(duel.shows(&headline, &right.as_printed(), &its.as_printed()));
            }
            let without = |kinds: &[_]| {
                moves(rolls).iter().filter(|it| !kinds.contains(&it.kind)).count().to_string()
            };
            let readings =
                [&[None][..], &[Some(Kind::Penalty)], &[None, Some(Kind::Penalty)]].map(without);
            let wrong = format!("The count in \"Player {player} finished in ... moves\" is wrong.");
            let (fault, headline) = match &its.count {
                count if *count == right.count => continue,
                Some(it) if readings.contains(it) => (&mut idle, IDLE),
                _ => (&mut count, &*wrong),
            };
            let [right, its] = [right, its].map(|it| it.count.as_deref().into_iter().collect_vec());
            fault.get_or_insert(duel.shows(headline, &right, &its));
        }
    }
    verdict.set(ORDER, order.map_or(Status::Pass, Status::from));
    verdict.set(COUNT, count.map_or(Status::Pass, Status::from));
    idle.into_iter().for_each(|fault| verdict.fail_if_exact(exact, COUNT, fault));
    judge_result(&played[..PLAIN_DUELS], exact, verdict);

    let other = played.iter().find(|trial| trial.outcome != Outcome::Right);
    if let Some(trial) =
        other.filter(|_| verdict.failures().next().is_none() && verdict.notes.is_empty())
    {
        let fault = match &trial.outcome {
            Outcome::OtherFormat(how) => format!("Right values in another format: {how}."),
            _ => "Its text is not word for word the lesson's.".to_owned(),
        };
        // The fault is that of the part in which the text first differs.
        let (right, mut its) = (trial.case.expected(), trial.run.output.split_inclusive('\n'));
        let first = right.split_inclusive('\n').find_position(|line| its.next() != Some(line));
        let part = match first {
            Some((row, _)) if row <= BOARD.len() => PRINTED_BOARD,
            Some((_, line)) if line.contains(" finished in ") => COUNT,
            Some((row, _)) if row + 1 == right.lines().count() => WINNER,
            _ => SQUARES,
        };
        verdict.fail_if_exact(exact, part, trial.shows(Finding::new(fault)));
    }
}

fn judge_result(duels: &[&Trial<Duel>], exact: bool, verdict: &mut Verdict) {
    let texts = duels.iter().map(|trial| both(trial)).collect_vec();
    let said = |n: usize| texts[n][0].result.iter().find_map(|it| winner_in(&essence(it)));
    let is_silent = |n: usize| texts[n][0].result.is_empty();
    let on_the_draw = match said(2) {
        Some(1) => Ruling::TieToTwo,
        None if !is_silent(2) => Ruling::Right,
        _ => Ruling::NoDraw,
    };
    // The duel to show: the first that does not name its winner, or else the draw.
    let shown = (0..2).find(|&n| said(n) != Some(n)).unwrap_or(2);
    let ruling = match shown {
        _ if texts[0][0].games.len() < 2 => Ruling::OneGame,
        ..2 if is_silent(shown) => Ruling::NoResult,
        ..2 if !verdict.passes(COUNT) => return verdict.set(WINNER, Status::blocked_by(COUNT)),
        _ => Ruling::of([0, 1].map(said), on_the_draw),
    };
    let [its, right] =
        texts[shown].each_ref().map(|it| it.result.iter().map(|line| &**line).collect_vec());
    let printed = if ruling == Ruling::Unclear { its.join("\n") } else { String::new() };
    ruling.enter(Finding { printed, ..duels[shown].case.shows("", &right, &its) }, exact, verdict);
}
