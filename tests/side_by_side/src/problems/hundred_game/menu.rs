//! Finds by trial the keys that make a program play.

use std::iter::repeat_with;
use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;

use super::die::RAND_MAX;
use super::trace::{play, words};
use crate::engine::{Evidence, Subject};
use crate::run::Run;
use crate::verdict::Status;

/// Typed after the choice. A menu that loops mostly has its exit first or last, so going down
/// meets it before any game. Letters come last, as they jam a `scanf("%d")`.
const EXITS: &str = "0 9 8 7 6 5 4 3 -1 2 1 q Q x X n N e E h H f F d D c C";
/// Each way to go through a whole menu, and the single choices to try.
const MENUS: [(&str, &str); 3] = [
    ("1 2 3 4 5 6", "1 2 3 4 5 0"),
    ("a b c d e", "a b c d s m p t r y"),
    ("A B C D E", "A B C D S M P T R Y"),
];
const READERS: [&str; 8] =
    ["scanf", "scanf_s", "fscanf", "cin", "fgets", "gets", "getline", "getc"];
const KEY_READERS: [&str; 5] = ["getchar", "getch", "_getch", "getche", "fgetc"];
/// More rolls than a single game and a duel take together.
const MANY_ROLLS: usize = 300;
/// Parts of the names that other sources of chance have.
const CHANCE: [&str; 6] = ["rand", "seed", "rng", "entropy", "mt19937", "fopen"];
const ADVICE: &str = "say what to type, up to its exit, with --stdin";

/// The runs that were tried, all on the same random values.
pub struct Tried {
    /// Whether the program asks for input, and does more with it than wait.
    pub asks: bool,
    /// The keys of each run, without the exits, and the run.
    pub plays: Vec<(String, Arc<Run>)>,
    /// Which of them to play on.
    chosen: Vec<usize>,
}

pub fn try_keys(subject: &Subject, code: &[&str]) -> Result<Tried> {
    let asks = code.windows(2).any(|pair| {
        let is_a_pause = [";", "{", "}", ")", "else"].contains(&pair[0]);
        READERS.contains(&pair[1]) || (KEY_READERS.contains(&pair[1]) && !is_a_pause)
    });
    let mut tried = Tried { asks, plays: Vec::new(), chosen: Vec::new() };
    match &subject.settings.keys {
        Some(typed) => _ = tried.play(subject, "", &(typed.replace("\\n", "\n") + "\n"))?,
        None if asks => {
            for (whole, choices) in MENUS {
                if tried.chosen.is_empty() {
                    tried.try_menu(subject, whole, choices)?;
                }
            }
        }
        None => {}
    }
    if subject.settings.keys.is_none() && tried.chosen.is_empty() && !tried.is_slow() {
        tried.play(subject, "", &lines("", ""))?;
    }
    if tried.chosen.is_empty() {
        let has_rolled = |(_, play): &(_, Arc<Run>)| play.rolls() > 0 && !(asks && play.overran());
        tried.chosen.extend(tried.plays.iter().position(has_rolled));
    }
    if asks && subject.settings.keys.is_none() {
        tried.cut_short(subject)?;
    }
    Ok(tried)
}

/// The keys, then the exits, then enough empty lines for any number of "press Enter".
fn lines(keys: &str, gap: &str) -> String {
    let exits = if keys.is_empty() { "" } else { EXITS };
    let keys = keys.split_whitespace().chain(exits.split_whitespace());
    keys.map(|key| format!("{key}\n{gap}")).join("") + &"\n".repeat(4000)
}

impl Tried {
    /// Plays, and gives the number of rolls if it ended in the ordinary way, and otherwise 0.
    fn play(&mut self, subject: &Subject, keys: &str, input: &str) -> Result<usize> {
        let mut rng = Rng::with_seed(100);
        let play = play(subject, input, repeat_with(|| rng.u32(..RAND_MAX)), None)?;
        let rolls = if play.has_ended() { play.rolls() } else { 0 };
        self.plays.push((keys.to_owned(), play));
        Ok(rolls)
    }

    fn is_slow(&self) -> bool {
        self.plays.iter().filter(|(_, play)| play.overran()).count() >= 3
    }

    fn try_menu(&mut self, subject: &Subject, whole: &str, choices: &str) -> Result<()> {
        // A pause after a choice eats a line, so the whole menu is also tried with lines to spare.
        let ways = [(whole, ""), (whole, "\n\n\n")]
            .into_iter()
            .chain(choices.split(' ').map(|key| (key, "")));
        let mut rolls = Vec::new();
        for (keys, gap) in ways {
            if !self.is_slow() {
                rolls.push((self.plays.len(), self.play(subject, keys, &lines(keys, gap))?));
            }
        }
        let most = rolls.iter().take(2).rev().max_by_key(|(_, rolls)| rolls);
        self.chosen = match (most, rolls.get(2)) {
            // It read on after the first choice, so one run can do all, in the order it needs.
            (Some(&(index, most)), Some(&(_, first))) if most > first => vec![index],
            _ => {
                // Of the whole menu it took only the first choice.
                rolls
                    .iter()
                    .take(2)
                    .for_each(|&(index, _)| self.plays[index].0 = whole[..1].to_owned());
                let games = rolls.iter().filter(|(_, rolls)| *rolls > 0);
                games.unique_by(|(_, rolls)| rolls).map(|(index, _)| *index).take(3).collect()
            }
        };
        Ok(())
    }

    /// A program that asks "again?" takes each wrong exit for a yes. So each exit gets a turn
    /// to come first, and the run with the fewest games is kept.
    fn cut_short(&mut self, subject: &Subject) -> Result<()> {
        if self.games().all(|play| play.rolls() < MANY_ROLLS) {
            return Ok(());
        }
        let mut shorter = Vec::new();
        for exit in EXITS.split(' ') {
            if !self.is_slow() {
                shorter.push((self.plays.len(), self.play(subject, exit, &lines(exit, ""))?));
            }
        }
        let usual = self.games().map(|play| play.rolls()).max().unwrap_or(0);
        let fewest =
            shorter.into_iter().filter(|it| (1..usual / 3).contains(&it.1)).min_by_key(|it| it.1);
        if let Some((index, _)) = fewest {
            self.chosen = vec![index];
        }
        Ok(())
    }

    /// The runs in which it played, one for each choice that makes a difference.
    pub fn games(&self) -> impl Iterator<Item = &Arc<Run>> {
        self.chosen.iter().map(|&index| &self.plays[index].1)
    }

    /// The first run that crashed. One that waits for ever may only be waiting for a key.
    pub fn crashed(&self) -> Option<&Arc<Run>> {
        let mut plays = self.plays.iter().map(|(_, play)| play);
        plays.find(|play| play.trouble.is_some() && !(self.asks && play.overran()))
    }

    /// The status of `squares` for a program that did not roll.
    pub fn why_no_game(&self, code: &[&str]) -> Status {
        let has = |words: &[&str]| code.iter().any(|token| words.contains(token));
        let is_another_die = |token: &&str| {
            let name = token.to_lowercase();
            !["rand", "srand", "rand_max"].contains(&&*name)
                && CHANCE.iter().any(|it| name.contains(it))
        };
        // A program that shows more than a board may have a die of its own making.
        let may_play = !has(&["rand", "srand"]) && (self.asks || self.shows_more_than_a_board());
        if let Some(crash) = self.crashed().and_then(|play| play.crash()) {
            crash.into()
        } else if self.asks && has(&["rand", "random"]) {
            Status::open(format!("no keys were found that make it play and end; {ADVICE}"))
        } else if may_play || (code.iter().any(is_another_die) && self.shows_more_than_a_board()) {
            Status::open("it never called rand(), so its rolls cannot be chosen")
        } else {
            Status::fail("It never called rand() to roll a die.")
        }
    }

    pub fn shows_more_than_a_board(&self) -> bool {
        let is_a_number = |(_, word): &&(&str, &str)| word.parse::<u32>().is_ok();
        let numbers = |play: &Run| words(&play.text_after(0)).iter().filter(is_a_number).count();
        // A board has 88 numbers, and a game has seven moves or more.
        self.plays.iter().any(|(_, play)| !matches!(numbers(play), ..7 | 88..95))
    }

    /// The keys that were found, if they make a difference.
    pub fn note(&self) -> Option<String> {
        let is_a_menu = !self.plays.iter().map(|(_, play)| play.rolls()).all_equal();
        let mut keys =
            self.chosen.iter().map(|&index| &self.plays[index].0).filter(|it| !it.is_empty());
        let keys = Some(keys.join("\", and \"")).filter(|keys| is_a_menu && !keys.is_empty())?;
        Some(format!(
            "Its menu was answered with \"{keys}\" (found by trial; --stdin overrides it)."
        ))
    }

    pub fn into_evidence(self) -> Evidence {
        let crashed = self.crashed().filter(|_| self.chosen.is_empty());
        let unasked = self.plays.first().filter(|_| !self.asks).map(|(_, play)| play);
        let plays = self.games().chain(crashed).chain(unasked);
        plays.cloned().collect()
    }
}
