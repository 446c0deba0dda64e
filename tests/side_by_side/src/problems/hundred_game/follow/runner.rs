//! Makes a program play scripts, once its keys, its die and its layout are known or guessed.
//!
//! A script is the rolls of one whole game. The layout says how the program shares its calls of
//! `rand` among its games, and so how many rolls a right run takes.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::die::Die;
use super::game::{Game, script_as_input};
use super::layout::Layout;
use super::script::moves;
use super::trace::{MOST_ROLLS, Trace};
use super::writer::ScriptWriter;
use crate::engine::{Evidence, Subject};
use crate::run::{Cause, Run};

/// A game that has taken this many rolls too many has long left its script.
const ROLLS_FAR_PAST_SCRIPT: usize = 50;

/// A program, with all that it takes to make it play scripts.
pub struct GameRunner<'a> {
    pub subject: &'a Subject<'a>,
    /// What to type to make it play.
    typed_input: String,
    pub die: Die,
    /// Whether its code plainly has this die, and so rolls it on every square.
    pub is_die_read_from_code: bool,
    pub layout: Layout,
    /// Writes scripts for this die, and knows which squares can be trusted.
    pub writer: ScriptWriter,
    /// The mixed games that it has played rightly, kept so that no judge need play them again.
    pub mixed_games: Vec<Game>,
    /// Whether any run so far has shown recursion.
    pub has_seen_recursion: bool,
    /// Each of these is slow, so the judges play no more games after a few.
    pub runs_stopped_at_limit: usize,
    memory_check_runs: MemoryCheckRuns,
}

/// One run on one or more scripts.
pub struct ScriptedRun {
    pub trace: Trace,
    /// Whether it took the right number of rolls, and did not crash.
    pub is_right: bool,
}

impl<'a> GameRunner<'a> {
    /// A runner that types `typed_input` to make the program play, and takes `die` for a guess.
    pub fn new(subject: &'a Subject, typed_input: &str, die: Die, layout: Layout) -> Self {
        Self {
            subject,
            typed_input: typed_input.to_owned(),
            writer: ScriptWriter::new(die.ordinary_faces()),
            die,
            is_die_read_from_code: false,
            layout,
            mixed_games: Vec::new(),
            has_seen_recursion: false,
            runs_stopped_at_limit: 0,
            memory_check_runs: MemoryCheckRuns::default(),
        }
    }

    /// Runs the program once, with `script` for each of its games.
    pub fn play_game(&mut self, script: &[u8]) -> Result<Game> {
        let ScriptedRun { trace, is_right } = self.play(&[script])?;
        let roll_count = self.layout.actual_roll_count(&trace);
        Ok(Game { script: script.to_vec(), trace, layout: self.layout, roll_count, is_right })
    }

    /// Runs the program once, with one of `scripts` for each of its games. If it plays more games
    /// than there are scripts, the last script is used again. The runner notes whether the run
    /// recursed or hit a limit, and may keep it for the memory check.
    pub fn play(&mut self, scripts: &[&[u8]]) -> Result<ScriptedRun> {
        let mut trace = self.record_trace(scripts)?;
        let right_count = self.layout.right_roll_count(scripts);

        // A script that repeats can keep a wrong game going for ever, where a real die would end
        // it. The stack that this fills is our doing, so the run is endless but has not crashed.
        let is_far_past_script = trace.roll_count() > right_count + ROLLS_FAR_PAST_SCRIPT;
        if trace.run.cause() == Some(Cause::OutOfStack) && is_far_past_script {
            trace.run =
                Arc::new(Run { trouble: None, was_stopped: true, ..Run::clone(&trace.run) });
        }

        self.has_seen_recursion |= trace.recurses();
        if trace.run.hit_a_limit() {
            self.runs_stopped_at_limit += 1;
        }

        // The checker sees rolls, not moves. Scripts are written so that a wrong move makes the
        // game end too early or too late, which shows in the number of rolls.
        let is_right = !trace.has_crashed() && self.layout.actual_roll_count(&trace) == right_count;
        let scripted_run = ScriptedRun { trace, is_right };
        self.memory_check_runs.keep_if_useful(scripts, &scripted_run);
        Ok(scripted_run)
    }

    /// Runs the program on values of `rand` that make its die roll `scripts`.
    fn record_trace(&self, scripts: &[&[u8]]) -> Result<Trace> {
        let faces = self.layout.faces_for(scripts);
        // Many values give the same face. Each roll has a seed of its own to pick one, so that a
        // program with another die is unlikely to roll the script by chance.
        let values = (0..).zip(faces).map(|(seed, face)| self.die.value_for(face, seed));

        // A report may tell the user to repeat this run by giving the script to `--input`. That
        // option takes only one game. We must also be sure of the die: if it is only a guess, the
        // program may have rolled other numbers than the script has.
        let input_to_repeat_run = match scripts {
            [script] if self.is_die_read_from_code => Some(script_as_input(script)),
            _ => None,
        };
        Trace::record(self.subject, &self.typed_input, values, input_to_repeat_run)
    }

    /// The runs to check for memory errors.
    pub fn into_evidence(self) -> Evidence {
        self.memory_check_runs.runs
    }
}

/// The runs that are made again under the sanitizers. Those are slow, so few runs are kept.
#[derive(Default)]
struct MemoryCheckRuns {
    runs: Evidence,
    /// The squares that the right ones among them land on.
    seen_squares: BTreeSet<usize>,
    /// For each right one on several scripts, the lengths of those scripts.
    seen_lengths: BTreeSet<Vec<usize>>,
}

impl MemoryCheckRuns {
    /// Keeps a run for the memory check if it crashed. Keeps a right run if it may use memory that
    /// earlier runs did not: its first game lands on a new square, or it plays several games with a
    /// new combination of lengths.
    ///
    /// A wrong run that did not crash is not kept. It has left its script, and may never end. Nor
    /// is a right one that goes on to recurse without end, which would fill the stack.
    fn keep_if_useful(&mut self, scripts: &[&[u8]], scripted_run: &ScriptedRun) {
        let is_useful = if scripted_run.is_right && !has_endless_recursion(&scripted_run.trace) {
            let has_new_square = self.record_squares(scripts[0]);
            let has_new_lengths = self.record_lengths(scripts);
            has_new_square || has_new_lengths
        } else {
            scripted_run.trace.has_crashed()
        };
        if is_useful {
            self.runs.push(Arc::clone(&scripted_run.trace.run));
        }
    }

    /// Records how long the scripts are, if there are several. Returns whether that combination of
    /// lengths is new.
    fn record_lengths(&mut self, scripts: &[&[u8]]) -> bool {
        if scripts.len() < 2 {
            return false;
        }
        let lengths = scripts.iter().map(|script| script.len()).collect_vec();
        self.seen_lengths.insert(lengths)
    }

    /// Records the squares that the script lands on. Returns whether any of them is new.
    fn record_squares(&mut self, script: &[u8]) -> bool {
        let count_before = self.seen_squares.len();
        self.seen_squares.extend(moves(script).iter().map(|made| made.landed));
        self.seen_squares.len() > count_before
    }
}

/// Whether one recursive game took most of the rolls that a run can have. Such a run may count as
/// right, where only its first game is followed, but it would fill a sanitized build's stack.
fn has_endless_recursion(trace: &Trace) -> bool {
    trace.recurses() && trace.rolls_per_recursive_game().iter().any(|&count| count > MOST_ROLLS / 2)
}
