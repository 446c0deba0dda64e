//! Finds by trial the keys that make a program play, and then end.
//!
//! Many programs begin with a menu, such as "1: board, 2: single game, 3: duel, 0: exit". Its text
//! is not read. Likely keys are typed, and the number of rolls tells what they did. Each run is
//! an attempt. Its score is its number of rolls, or 0 if it did not end normally. The chosen
//! attempts are those whose keys are typed in all later runs.

use std::iter::repeat_with;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;

use super::die::RAND_MAX;
use super::trace::Trace;
use crate::engine::{Evidence, Subject};
use crate::problems::hundred_game::words::words;

/// One way to label the choices of a menu.
struct Menu {
    /// Keys that are typed in one run, to go through the whole menu.
    all_choices: &'static str,
    /// Keys that each get a run of their own. The first is also the first of `all_choices`.
    single_choices: &'static str,
}

const MENUS: [Menu; 3] = [
    Menu { all_choices: "1 2 3 4 5 6", single_choices: "1 2 3 4 5 0" },
    Menu { all_choices: "a b c d e", single_choices: "a b c d s m p t r y" },
    Menu { all_choices: "A B C D E", single_choices: "A B C D S M P T R Y" },
];
/// Typed after the choice, to end a menu that loops. Such a menu mostly has its exit first or last,
/// so counting down meets it before any game. Letters come last, as they jam a `scanf("%d")`.
const EXIT_KEYS: &str = "0 9 8 7 6 5 4 3 -1 2 1 q Q x X n N e E h H f F d D c C";
/// The input ends with this many empty lines, enough for a "press Enter" at every move.
const FINAL_EMPTY_LINES: usize = 4000;
/// The empty lines after each key, for a menu that says "press Enter" after a choice.
const LINES_FOR_PAUSES: usize = 3;
/// The keys of an attempt for which the checker chose none.
const NO_KEYS_TO_REPORT: &str = "";

const INPUT_FUNCTIONS: [&str; 8] =
    ["scanf", "scanf_s", "fscanf", "cin", "fgets", "gets", "getline", "getc"];
/// These read a single key, which is often only a pause.
const KEY_FUNCTIONS: [&str; 5] = ["getchar", "getch", "_getch", "getche", "fgetc"];
const TOKENS_BEFORE_A_STATEMENT: [&str; 5] = [";", "{", "}", ")", "else"];

const SEED: u64 = 100;
/// After this many runs that had to be stopped at a limit, no more keys are tried.
const MOST_RUNS_STOPPED_AT_LIMIT: usize = 3;
/// At most this many choices of a menu are judged.
const MOST_CHOICES: usize = 3;
/// More rolls than a single game and a duel take together.
const SUSPICIOUSLY_MANY_ROLLS: usize = 300;
/// Another exit key is taken only if it makes the run this many times shorter.
const LEAST_SHORTENING: usize = 3;
/// No game has fewer moves than this, so it prints at least as many numbers.
const FEWEST_NUMBERS_IN_A_GAME: usize = 7;
/// A board has 88 numbers, and there may be a few more around it.
const NUMBERS_IN_A_BOARD_ALONE: Range<usize> = 88..95;

/// The runs that were made to find the keys. All of them had the same random values of `rand`.
pub struct MenuSearch {
    /// Whether the code reads input, and does more with it than wait.
    pub asks_for_input: bool,
    attempts: Vec<Attempt>,
    /// The indices of the attempts whose keys are used from here on.
    chosen: Vec<usize>,
}

struct Attempt {
    /// The keys that were typed, without the exit keys.
    keys: String,
    trace: Trace,
}

#[derive(Clone, Copy)]
struct Score {
    attempt_index: usize,
    /// The rolls that it made, or 0 if it did not end normally.
    roll_count: usize,
}

impl MenuSearch {
    /// Runs the program, whose tokens are `code`, with various keys until it plays.
    pub fn run(subject: &Subject, code: &[&str]) -> Result<Self> {
        let mut search =
            Self { asks_for_input: asks_for_input(code), attempts: Vec::new(), chosen: Vec::new() };

        // With `--stdin`, the user has said what to type.
        if let Some(given_keys) = &subject.settings.keys {
            let input = given_keys.replace("\\n", "\n") + "\n";
            search.attempt(subject, NO_KEYS_TO_REPORT, &input)?;
            search.choose_first_that_rolled();
            return Ok(search);
        }

        if search.asks_for_input {
            search.try_menus(subject)?;
        }

        // A program with no menu, or with none that these keys fit, may need only Enter.
        if !search.has_found_a_game() {
            if !search.has_had_to_stop_too_many_runs() {
                search.attempt(subject, NO_KEYS_TO_REPORT, &"\n".repeat(FINAL_EMPTY_LINES))?;
            }
            // No keys have led to a game that ends normally, so any run that rolled is accepted.
            search.choose_first_that_rolled();
        }

        if search.asks_for_input {
            search.look_for_quicker_exit(subject)?;
        }
        Ok(search)
    }

    /// Tries menus with numbers, small letters and capitals, until one makes the program play.
    fn try_menus(&mut self, subject: &Subject) -> Result<()> {
        for menu in &MENUS {
            self.try_menu(subject, menu)?;
            if self.has_found_a_game() {
                break;
            }
        }
        Ok(())
    }

    /// Types all of the menu's keys together (in two runs, with and without empty lines between
    /// them), then each key in a run of its own. Chooses a run with all the keys if that played
    /// more than the first key alone, and otherwise one run for each different choice that played.
    fn try_menu(&mut self, subject: &Subject, menu: &Menu) -> Result<()> {
        let whole_menu_scores = self.try_keys_together(subject, menu.all_choices)?;
        let single_key_scores = self.try_keys_one_by_one(subject, menu.single_choices)?;

        // `max_by_key` takes the last of equal scores, so with `rev` it takes the first.
        let best_whole_menu = whole_menu_scores.iter().rev().max_by_key(|score| score.roll_count);

        // Both lists begin with the same key. If the whole list made more rolls than that key
        // alone, the program came back to its menu for the later keys. Then one run covers all.
        if let (Some(all_keys), Some(first_key)) = (best_whole_menu, single_key_scores.first()) {
            if all_keys.roll_count > first_key.roll_count {
                self.chosen = vec![all_keys.attempt_index];
                return Ok(());
            }
        }

        // Otherwise the later keys added no rolls, so the report names only the first key. Each of
        // these keys is one character.
        for score in &whole_menu_scores {
            self.attempts[score.attempt_index].keys.truncate(1);
        }

        // All runs get the same random values, so equal numbers of rolls suggest the same choice.
        let all_scores = whole_menu_scores.iter().chain(&single_key_scores);
        let playing = all_scores.filter(|score| score.roll_count > 0);
        let choices = playing.unique_by(|score| score.roll_count).take(MOST_CHOICES);
        self.chosen = choices.map(|score| score.attempt_index).collect();
        Ok(())
    }

    /// Types all of `keys` in one run. It does so a second time with empty lines between them,
    /// because a "press Enter" after a choice would swallow the next key.
    fn try_keys_together(&mut self, subject: &Subject, keys: &str) -> Result<Vec<Score>> {
        let mut scores = Vec::new();
        for empty_line_count in [0, LINES_FOR_PAUSES] {
            if self.has_had_to_stop_too_many_runs() {
                break;
            }
            scores.push(self.attempt(subject, keys, &input_for(keys, empty_line_count))?);
        }
        Ok(scores)
    }

    /// Gives each of `keys` a run of its own.
    fn try_keys_one_by_one(&mut self, subject: &Subject, keys: &str) -> Result<Vec<Score>> {
        let mut scores = Vec::new();
        for key in keys.split(' ') {
            if self.has_had_to_stop_too_many_runs() {
                break;
            }
            scores.push(self.attempt(subject, key, &input_for(key, 0))?);
        }
        Ok(scores)
    }

    /// If the program made very many rolls, looks for a key that ends it much sooner.
    ///
    /// An attempt types all the `EXIT_KEYS` in a row. A program that asks "again?" may play another
    /// game for each of them, until its own exit key comes. So each key is tried at the front.
    fn look_for_quicker_exit(&mut self, subject: &Subject) -> Result<()> {
        let roll_count_so_far = self.playing_runs().map(Trace::roll_count).max().unwrap_or(0);
        if roll_count_so_far < SUSPICIOUSLY_MANY_ROLLS {
            return Ok(());
        }

        let scores = self.try_keys_one_by_one(subject, EXIT_KEYS)?;
        let playing = scores.iter().filter(|score| score.roll_count > 0);
        let Some(shortest) = playing.min_by_key(|score| score.roll_count) else { return Ok(()) };
        if shortest.roll_count < roll_count_so_far / LEAST_SHORTENING {
            self.chosen = vec![shortest.attempt_index];
        }
        Ok(())
    }

    /// Settles for the first run that rolled at all, even if it then crashed or never ended.
    fn choose_first_that_rolled(&mut self) {
        let first_that_rolled =
            self.all_runs().position(|run| run.roll_count() > 0 && !self.may_wait_for_a_key(run));
        if let Some(attempt_index) = first_that_rolled {
            self.chosen = vec![attempt_index];
        }
    }

    /// Runs the program on random rolls with `input`, and adds that run to the attempts. `keys` is
    /// what the report names if this attempt is chosen.
    fn attempt(&mut self, subject: &Subject, keys: &str, input: &str) -> Result<Score> {
        let mut rng = Rng::with_seed(SEED);
        let trace = Trace::record(subject, input, repeat_with(|| rng.u32(..RAND_MAX)), None)?;

        let roll_count = if trace.has_ended_normally() { trace.roll_count() } else { 0 };
        let score = Score { attempt_index: self.attempts.len(), roll_count };
        self.attempts.push(Attempt { keys: keys.to_owned(), trace });
        Ok(score)
    }

    fn has_had_to_stop_too_many_runs(&self) -> bool {
        self.all_runs().filter(|trace| trace.run.hit_a_limit()).count()
            >= MOST_RUNS_STOPPED_AT_LIMIT
    }

    /// Whether a run that had to be stopped may only have been waiting for a key that never came.
    fn may_wait_for_a_key(&self, trace: &Trace) -> bool {
        self.asks_for_input && trace.run.hit_a_limit()
    }

    pub fn all_runs(&self) -> impl Iterator<Item = &Trace> {
        self.attempts.iter().map(|attempt| &attempt.trace)
    }

    /// The runs in which the program played, one for each choice that makes a difference.
    pub fn playing_runs(&self) -> impl Iterator<Item = &Trace> {
        self.chosen.iter().map(|&index| &self.attempts[index].trace)
    }

    pub fn has_found_a_game(&self) -> bool {
        !self.chosen.is_empty()
    }

    /// The first run that crashed through the program's own fault.
    pub fn first_crashed_run(&self) -> Option<&Trace> {
        self.all_runs().find(|run| run.has_crashed() && !self.may_wait_for_a_key(run))
    }

    /// Whether any run printed numbers that could be a game: more than a handful, and not just
    /// those of a board.
    pub fn prints_more_than_a_board(&self) -> bool {
        self.all_runs().any(|run| {
            let number_count = count_numbers(&run.text());
            number_count >= FEWEST_NUMBERS_IN_A_GAME
                && !NUMBERS_IN_A_BOARD_ALONE.contains(&number_count)
        })
    }

    /// The note that tells the user which keys were typed, if the keys make any difference.
    pub fn note(&self) -> Option<String> {
        // With the same number of rolls in every run, the keys did nothing.
        if self.all_runs().map(Trace::roll_count).all_equal() {
            return None;
        }

        let chosen_keys = self.chosen.iter().map(|&index| &self.attempts[index].keys);
        let keys = chosen_keys.filter(|keys| !keys.is_empty()).join("\", and \"");
        if keys.is_empty() {
            return None;
        }
        Some(format!("The checker tried keys on its menu, and chose to type \"{keys}\"."))
    }

    /// The runs to check for memory errors: those in which the program played, or else the first
    /// that crashed. Other runs may have had wrong keys, which the program need not cope with. A
    /// program that asks for no input has had just one run, and that is always checked.
    pub fn evidence(&self) -> Evidence {
        let mut traces = self.playing_runs().collect_vec();
        if traces.is_empty() {
            let other_run =
                if self.asks_for_input { self.first_crashed_run() } else { self.all_runs().next() };
            traces.extend(other_run);
        }
        traces.into_iter().map(|trace| Arc::clone(&trace.run)).collect()
    }
}

/// Whether the code reads input that it may use. `c = getchar();` does, but a `getchar();` that is
/// a statement of its own is only a pause.
fn asks_for_input(code: &[&str]) -> bool {
    code.iter().tuple_windows().any(|(previous_token, token)| {
        let begins_a_statement = TOKENS_BEFORE_A_STATEMENT.contains(previous_token);
        INPUT_FUNCTIONS.contains(token) || (KEY_FUNCTIONS.contains(token) && !begins_a_statement)
    })
}

/// What is typed for `keys`: those keys and then the exit keys, each on a line of its own with
/// `empty_line_count` empty lines after it, and at the end many empty lines.
fn input_for(keys: &str, empty_line_count: usize) -> String {
    let mut input = String::new();
    for key in keys.split(' ').chain(EXIT_KEYS.split(' ')) {
        input += key;
        input += &"\n".repeat(1 + empty_line_count);
    }
    input + &"\n".repeat(FINAL_EMPTY_LINES)
}

fn count_numbers(text: &str) -> usize {
    words(text).iter().filter(|word| word.parse::<u32>().is_ok()).count()
}
