//! Gives a whole program several puzzles in one run, as the task allows.
//!
//! Every other run has one puzzle, which hides anything that a program keeps from the one before.

use anyhow::Result;
use find_operations::input::Puzzle;
use itertools::Itertools;

use super::suite::puzzle;
use crate::engine::Subject;
use crate::engine::case::Case;
use crate::engine::judge::Judge;
use crate::engine::trial::Outcome;
use crate::run::Call;
use crate::verdict::{Comparison, Finding, Verdict};

/// Solvable and unsolvable puzzles in every order, with lists that grow, shrink and stay as long.
/// None has two solutions, so that a report can show the one right output.
fn puzzles() -> [Puzzle; 7] {
    [
        puzzle(&[2, 3, 4], 20),
        puzzle(&[2, 3, 4], 21),
        puzzle(&[2, 3], 7),
        puzzle(&[3, 5, 7, 11], 1155),
        puzzle(&[2, 3], -1),
        puzzle(&[2, 4, 6, 8], 15),
        puzzle(&[2, 3, 4], 20),
    ]
}

/// Fails a program that gives a wrong answer among these puzzles, but a right one to the same
/// puzzle by itself.
pub fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<()> {
    let puzzles = puzzles();
    let input = puzzles.iter().map(Puzzle::input).join("");
    let run = subject.run(&Call { input: input.clone(), ..Call::default() })?;

    // The handout asks for no more than one puzzle, so a program may stop after the first. And with
    // any other number of lines, we could only guess which of them answers which puzzle.
    let lines = run.output.lines().collect_vec();
    if run.trouble.is_some() || lines.len() != puzzles.len() {
        return Ok(());
    }

    for (index, (puzzle, line)) in puzzles.iter().zip(lines).enumerate() {
        if puzzle.accepts(&puzzle.values(&format!("{line}\n"))) {
            continue;
        }
        // The earlier puzzles are to blame only if this one is right by itself. That must be in the
        // exact format, because otherwise `line` may be a prompt and no answer.
        let outcome_by_itself = Judge::new(subject).try_case(puzzle.clone())?.outcome;
        if outcome_by_itself != Outcome::Right {
            return Ok(());
        }

        let headline = format!(
            "It answers puzzle {} of the input below rightly by itself, but wrongly when all come \
             in one run. Look for something that is kept from one puzzle to the next.",
            index + 1
        );
        let comparison = Comparison {
            expected: puzzles.iter().map(Puzzle::expected).join(""),
            actual: run.output.clone(),
            is_literal: true,
            remark: None,
        };
        // The puzzles go in `quote` and not in `input`, since `--input` would run each by itself.
        let finding =
            Finding { quote: input, comparison: Some(comparison), ..Finding::new(headline) };
        verdict.set(puzzle.topic().requirement, finding.into());
        return Ok(());
    }
    Ok(())
}
