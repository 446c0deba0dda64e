//! Finds out how often a variant is wrong, with the unchanged program as the model.

use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use itertools::Itertools;
use test_support::{Run, workspace};

use super::inputs::{ordinary_input, solves};
use crate::run_without_input;

const TRIAL_COUNT: usize = 20_000;

/// The law is about programs that are wrong on 1 in 1,000 inputs. The trials stop at that many.
const OFTEN_WRONG: usize = TRIAL_COUNT / 1_000;

const TRIALS_PER_PROCESS: usize = 500;

/// Builds a C file as a whole program that can also run trials, unless the compiler refuses it.
pub fn build(file: &Path) -> Option<PathBuf> {
    let executable = file.with_extension("");

    let mut compiler = Command::new("cc");
    compiler.arg(workspace().join("tests/side_by_side/tests/checker/wrong_programs/trials.c"));
    compiler.arg(format!("-DPROGRAM_FILE={file:?}")).arg("-o").arg(&executable);

    let is_built = run_without_input(&mut compiler).status == Some(0);
    is_built.then_some(executable)
}

/// Ordinary inputs, with the model's answers.
pub struct Trials {
    problem: &'static str,
    inputs: Vec<String>,
    right_answers: Vec<String>,
}

/// What the trials of one variant showed.
#[derive(Debug)]
pub struct Tally {
    tried: usize,
    pub wrong: usize,
}

impl Tally {
    pub fn is_often_wrong(&self) -> bool {
        self.wrong >= OFTEN_WRONG
    }
}

impl Trials {
    pub fn new(problem: &'static str, model: &Path) -> Self {
        let mut rng = Rng::with_seed(1);
        let inputs = (0..TRIAL_COUNT).map(|_| ordinary_input(problem, &mut rng)).collect_vec();

        let right_answers = answers(model, &inputs);
        assert_eq!(right_answers.len(), TRIAL_COUNT, "the model of {problem} ended early");
        Self { problem, inputs, right_answers }
    }

    pub fn run(&self, executable: &Path) -> Tally {
        let mut tally = Tally { tried: 0, wrong: 0 };
        while tally.tried < TRIAL_COUNT && !tally.is_often_wrong() {
            let end = TRIAL_COUNT.min(tally.tried + TRIALS_PER_PROCESS);
            for answer in answers(executable, &self.inputs[tally.tried..end]) {
                if !self.is_right(tally.tried, &answer) {
                    tally.wrong += 1;
                }
                tally.tried += 1;
            }

            // The program died on this input. The next process begins after it.
            if tally.tried < end {
                tally.wrong += 1;
                tally.tried += 1;
            }
        }
        tally
    }

    fn is_right(&self, index: usize, answer: &str) -> bool {
        let right_answer = &self.right_answers[index];
        if answer == right_answer {
            return true;
        }

        match self.problem {
            "find_operations" => solves(&self.inputs[index], answer),
            "hundred_game" => gives_the_draw_to_player_one(answer, right_answer),
            _ => false,
        }
    }
}

/// The handout allows this, since it also speaks of taking turns.
fn gives_the_draw_to_player_one(answer: &str, right_answer: &str) -> bool {
    let Some((games, _)) = right_answer.split_once("Draw") else { return false };
    answer.starts_with(&format!("{games}Player 1 wins"))
}

/// The answers that the program finished before it ended.
fn answers(executable: &Path, inputs: &[String]) -> Vec<String> {
    let all_inputs = inputs.join(";") + ";";
    let run = Run::of(Command::new(executable).arg("--trials"), all_inputs.as_bytes());
    run.out.split(';').dropping_back(1).map(str::to_owned).collect()
}
