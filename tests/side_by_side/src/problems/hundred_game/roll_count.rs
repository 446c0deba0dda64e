//! Judges a student's 100 game, whatever it prints, by how often it calls `rand`.
//!
//! `rand` plays one whole game over and over, so a right program takes a whole
//! number of games. Games over plain squares show what that number is, and which
//! squares can be trusted. Every other square then gets games of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::io::sink;

use anyhow::{Context, Result};
use common::Reader;
use hundred_game::{FINISH, Kind, Move, START, dice, play_game};
use itertools::Itertools;

use super::scripts::{MOST_ROLLS, Miss, OVERSHOOT, Writer, exposes, rolls_taken};
use super::{BOARD, moves, rule_of, story};
use crate::run::{Subject, Trouble};
use crate::toolchain::Harness;
use crate::verdict::{Comparison, Finding, Obstacle, Report};

pub const HARNESS: Harness = Harness::Library(include_str!("scripted_rand.c"));
const ROLLS: &str = "SIDE_BY_SIDE_ROLLS";
const PLAIN_GAMES: usize = 16;
const PLAIN_GAMES_TO_TRACE_A_FAULT: usize = 80;
/// This many plain games must agree on the number of games that the program plays.
const QUORUM: usize = 3;
const MOST_PROBES: usize = 10;
const MOST_OVERRUNS: usize = 6;

/// One run on one script.
struct Play {
    script: Vec<u8>,
    taken: usize,
    trouble: Option<Trouble>,
}

impl Play {
    /// How many games it took, if that is a whole number.
    fn games(&self) -> Option<usize> {
        let is_whole = self.taken % self.script.len() == 0 && (1..MOST_ROLLS).contains(&self.taken);
        (is_whole && self.trouble.is_none()).then(|| self.taken / self.script.len())
    }

    fn is_right(&self, games: usize) -> bool {
        self.games() == Some(games)
    }

    fn moves(&self) -> Vec<Move> {
        moves(self.script.iter().copied())
    }
}

/// A square that misbehaves, with the plays that tested it.
struct Fault {
    /// The move that lands there in the shortest play that failed, and its number.
    landing: (usize, Move),
    /// That play comes first.
    plays: Vec<Play>,
}

enum Behaviour {
    Right,
    Wrong(Fault),
    Unknown,
}

struct Counter<'a> {
    subject: &'a mut Subject,
    typed: &'a str,
    writer: Writer,
}

/// Judges the program on the one game in `input` or, with none, on every square.
pub fn judge(subject: &mut Subject, typed: &str, input: Option<&[u8]>) -> Result<Report> {
    let script = input.map(read_game).transpose().context("the input is not valid")?;
    let mut counter = Counter { subject, typed, writer: Writer::new() };
    let mut plays = counter.play_plain_games(PLAIN_GAMES)?;
    let votes = plays.iter().filter_map(Play::games).counts();
    let agreed = votes.into_iter().max_by_key(|&(games, votes)| (votes, games));

    let mut report = Report::default();
    match (agreed.filter(|&(_, votes)| votes >= QUORUM), script) {
        (None, _) => counter.explain_failed_calibration(&mut plays[0], &mut report)?,
        (Some((games, _)), Some(script)) => {
            let mut play = counter.play(script)?;
            report.count(play.is_right(games));
            report.comparisons.push(counter.comparison(&mut play, games)?);
        }
        (Some((games, _)), None) => {
            report.notes.push(format!(
                "It plays {games} game(s), and was judged by how many rolls they take."
            ));
            counter.check_squares(plays, games, &mut report)?;
        }
    }
    report.notes.push(
        "The printed text was not judged, nor were the structure and the recursion.".to_owned(),
    );
    Ok(report)
}

fn read_game(input: &[u8]) -> Result<Vec<u8>> {
    let length = play_game(&BOARD, &mut dice::listed(Reader::new(input)), 1, &mut sink())?;
    dice::listed(Reader::new(input)).take(length).collect()
}

impl Counter<'_> {
    fn play(&mut self, script: Vec<u8>) -> Result<Play> {
        self.subject.environment = vec![(ROLLS, script.iter().join(""))];
        let run = self.subject.run(self.typed)?;
        Ok(Play { script, taken: run.output.len(), trouble: run.trouble })
    }

    fn locate_crash(&mut self, play: &mut Play) -> Result<()> {
        self.subject.environment = vec![(ROLLS, play.script.iter().join(""))];
        self.subject.locate(&mut play.trouble, self.typed)
    }

    fn play_plain_games(&mut self, count: usize) -> Result<Vec<Play>> {
        let mut plays = Vec::new();
        while plays.len() < count && self.subject.overruns < QUORUM {
            let script = self.writer.plain_game().context("the board has no plain way through")?;
            plays.push(self.play(script)?);
        }
        Ok(plays)
    }

    fn explain_failed_calibration(&mut self, play: &mut Play, report: &mut Report) -> Result<()> {
        let game =
            format!("On a game of {} rolls that touches no special square", play.script.len());
        let menu = "If it asks for input, give that with --stdin.";
        self.locate_crash(play)?;
        report.obstacle = Some(Obstacle::CouldNotJudge(match (&play.trouble, play.taken) {
            (Some(trouble), _) => format!("{game}: {trouble}\n{menu}"),
            (None, 0) => format!("It never called rand(). {menu}"),
            (None, MOST_ROLLS) => format!("{game}, it was still rolling after {MOST_ROLLS}."),
            (None, taken) => format!(
                "{game}, it took {taken}, and other such games gave no steady, whole number of \
                 games either. Perhaps the players take turns, or start off square 1, or a roll \
                 is not one rand() % 6 + 1."
            ),
        }));
        Ok(())
    }

    fn check_squares(
        &mut self,
        mut plain: Vec<Play>,
        games: usize,
        report: &mut Report,
    ) -> Result<()> {
        if !plain.iter().all(|play| play.is_right(games)) {
            plain.extend(self.play_plain_games(PLAIN_GAMES_TO_TRACE_A_FAULT)?);
        }
        plain.iter().for_each(|play| report.count(play.is_right(games)));
        self.writer.safe = trusted_squares(plain, games);

        let mut faults = Vec::new();
        for square in (START..=OVERSHOOT).filter(|s| !self.writer.safe.contains(s)).collect_vec() {
            match self.probe(square, games, report)? {
                Behaviour::Right => self.writer.trust_if_plain(square),
                Behaviour::Wrong(fault) => faults.push(fault),
                Behaviour::Unknown => report.skipped += 1,
            }
        }

        report.findings = self.describe_all(faults, games)?;
        if report.findings.is_empty() && !report.passes() {
            let reason = "Its roll counts neither clear every square nor point to a wrong one.";
            report.obstacle = Some(Obstacle::CouldNotJudge(reason.to_owned()));
        }
        Ok(())
    }

    /// Plays games through one square, until it fails or nothing wrong could have passed them all.
    fn probe(&mut self, square: usize, games: usize, report: &mut Report) -> Result<Behaviour> {
        let is_right = |play: &Play| play.is_right(games);
        let (mut plays, mut unseen) = (Vec::new(), Miss::all_on(square).collect_vec());
        // After a failure, further plays help to tell what the square does instead.
        while plays.len() < 2 || !unseen.is_empty() || !plays.iter().all(is_right) {
            let is_troubled = plays.iter().any(|play| play.trouble.is_some());
            if is_troubled || plays.len() == MOST_PROBES || self.subject.overruns >= MOST_OVERRUNS {
                break;
            }
            let Some(script) = self.writer.probe(square, games, &mut unseen) else { break };
            let play = self.play(script)?;
            report.count(play.is_right(games));
            plays.push(play);
        }

        plays.sort_by_key(|play| (is_right(play), play.script.len()));
        let lands_there = |(_, made): &(usize, Move)| made.landed.min(OVERSHOOT) == square;
        let failure = plays.first().filter(|play| !is_right(play));
        Ok(match failure.and_then(|play| (1..).zip(play.moves()).find(lands_there)) {
            Some(landing) => Behaviour::Wrong(Fault { landing, plays }),
            None if unseen.is_empty() => Behaviour::Right,
            None => Behaviour::Unknown,
        })
    }

    /// One finding for each fault, but just one for a kind of square that is wrong everywhere.
    fn describe_all(&mut self, mut faults: Vec<Fault>, games: usize) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        while !faults.is_empty() {
            let mut fault = faults.remove(0);
            let (number, made) = fault.landing;
            let mut rule = rule_of(made);
            let is_alike = |other: &Fault| other.landing.1.kind == made.kind;
            let on_board =
                BOARD.as_flattened().iter().filter(|block| Some(block.kind) == made.kind);
            if made.kind != Some(Kind::Plain)
                && faults.iter().filter(|f| is_alike(f)).count() + 1 == on_board.count()
            {
                let others = faults
                    .iter()
                    .filter(|f| is_alike(f))
                    .map(|f| format!("square {}", f.landing.1.landed));
                rule += &format!(
                    " All of its kind go wrong: also {}.",
                    others.collect_vec().join(", ")
                );
                faults.retain(|other| !is_alike(other));
            }
            let guess = what_it_does(&fault, games);
            let mut comparison = self.comparison(&mut fault.plays[0], games)?;
            comparison.remark = guess.filter(|_| comparison.trouble.is_none());
            let explanation = story(&fault.plays[0].script, number);
            findings.push(Finding {
                rule,
                source: "a scripted game".to_owned(),
                comparison,
                explanation,
            });
        }
        Ok(findings)
    }

    fn comparison(&mut self, play: &mut Play, games: usize) -> Result<Comparison> {
        self.locate_crash(play)?;
        let more = if play.taken == MOST_ROLLS { " or more" } else { "" };
        Ok(Comparison {
            input: play.script.iter().join(" ") + "\n",
            expected: format!("{} rolls for {games} game(s)\n", games * play.script.len()),
            actual: format!("{}{more} rolls for {games} game(s)\n", play.taken),
            trouble: play.trouble.clone(),
            remark: None,
        })
    }
}

/// The plain squares that probes may pass over. A wrong square can get through
/// one game by luck, and trusting it would put the blame on innocent ones.
fn trusted_squares(mut plain: Vec<Play>, games: usize) -> BTreeSet<usize> {
    let squares = |play: &Play| play.moves().into_iter().map(|made| made.to);
    let is_wrong = |play: &Play| !play.is_right(games);
    // Set aside the games through the most suspect square, until only right ones remain.
    while plain.iter().any(is_wrong) {
        let mut suspicion = BTreeMap::new();
        for play in &plain {
            for square in squares(play).filter(|&square| square != FINISH) {
                *suspicion.entry(square).or_insert(0) += if is_wrong(play) { 1 } else { -2 };
            }
        }
        let suspects = plain.iter().filter(|play| is_wrong(play)).flat_map(squares);
        let suspect = suspects.max_by_key(|square| suspicion.get(square));
        plain.retain(|play| squares(play).all(|square| Some(square) != suspect));
    }
    let is_cleared = |&square: &usize| {
        let visits = plain.iter().filter(|play| squares(play).contains(&square)).collect_vec();
        let mut misses = Miss::all_on(square);
        misses.all(|miss| visits.iter().any(|play| exposes(&play.script, games, square, miss)))
    };
    (START + 1..FINISH).filter(is_cleared).chain([START, FINISH]).collect()
}

/// The near miss that predicts every count, if there is exactly one.
fn what_it_does(Fault { landing: (_, made), plays }: &Fault, games: usize) -> Option<String> {
    let square = made.landed.min(OVERSHOOT);
    let fits = |&miss: &Miss| {
        plays.iter().all(|p| rolls_taken(&p.script, games, square, miss, MOST_ROLLS) == p.taken)
    };
    let deed = match Miss::all_on(square).filter(fits).exactly_one().ok()? {
        Miss::StayPut => "puts the player back where the move began".to_owned(),
        Miss::JumpTo(FINISH) => "ends the game there".to_owned(),
        Miss::JumpTo(to) if to == square => "leaves the player there".to_owned(),
        Miss::JumpTo(to) => format!("sends the player to {to}"),
    };
    Some(format!("The counts fit a program that {deed}."))
}
