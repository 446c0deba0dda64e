//! Judges `order` and `count` in the lesson's text, on duels whose moves are right.
//!
//! A duel is two games, one for each player, and a trial is one run on a duel. An idle move is one
//! that goes nowhere: a roll past 100, or a landing on a penalty.

use hundred_game::Kind;

use super::duel::{Duel, Transcripts};
use super::transcript::PrintedGame;
use crate::engine::Settings;
use crate::engine::trial::Trial;
use crate::problems::hundred_game::follow::moves;
use crate::problems::hundred_game::{COUNT, ORDER};
use crate::verdict::{Finding, Status, Verdict};

/// One player's game in a duel, as it was printed and as it should have been.
struct ComparedGame<'a> {
    duel: &'a Duel,
    /// Counted from 0.
    player_index: usize,
    actual: PrintedGame,
    expected: PrintedGame,
}

/// Sets `order` and `count`, each by the first game of `trials` that gets it wrong.
pub fn judge(trials: &[&Trial<Duel>], settings: &Settings, verdict: &mut Verdict) {
    let games = compared_games(trials);

    match games.iter().find(|game| !game.has_right_order()) {
        Some(game) => verdict.set(ORDER, game.order_finding().into()),
        None => verdict.set(ORDER, Status::Pass),
    }

    // A count that lacks only the idle moves is a lesser fault, so those games are set apart.
    let (without_idle_moves, miscounted): (Vec<_>, Vec<_>) = games
        .iter()
        .filter(|game| game.actual.count != game.expected.count)
        .partition(|game| game.leaves_idle_moves_out());
    match miscounted.first() {
        Some(game) => {
            let player = game.player_index + 1;
            let fault = format!("The count in \"Player {player} finished in ... moves\" is wrong.");
            verdict.set(COUNT, game.count_finding(&fault).into());
        }
        None => verdict.set(COUNT, Status::Pass),
    }

    // That idle moves are counted is only our reading of the handout, so this is just a note
    // unless the user gave `--exact`. It never replaces a failure that was set above.
    if let Some(game) = without_idle_moves.first() {
        let fault = "A roll past 100 or a penalty is left out of the count of moves.";
        verdict.fail_if_exact(settings.exact, COUNT, game.count_finding(fault));
    }
}

/// Every game that was printed in `trials`, each beside the right one.
fn compared_games<'a>(trials: &[&'a Trial<Duel>]) -> Vec<ComparedGame<'a>> {
    let mut games = Vec::new();
    for trial in trials {
        let transcripts = Transcripts::of(trial);
        let pairs = transcripts.actual.games.into_iter().zip(transcripts.expected.games);
        for (player_index, (actual, expected)) in pairs.enumerate() {
            games.push(ComparedGame { duel: &trial.case, player_index, actual, expected });
        }
    }
    games
}

impl ComparedGame<'_> {
    fn has_right_order(&self) -> bool {
        self.actual.moves_as_printed() == self.expected.moves_as_printed()
    }

    fn order_finding(&self) -> Finding {
        let player = self.player_index + 1;
        let fault = format!("Player {player}'s moves are not printed last to first.");
        self.duel.finding(
            &fault,
            &self.expected.moves_as_printed(),
            &self.actual.moves_as_printed(),
        )
    }

    /// Whether the printed count is what one gets without the overshoots, the penalties, or both.
    fn leaves_idle_moves_out(&self) -> bool {
        let Some(printed_count) = &self.actual.count else { return false };
        let moves = moves(&self.duel.scripts[self.player_index]);
        let overshoot_count = moves.iter().filter(|made| made.kind.is_none()).count();
        let penalty_count = moves.iter().filter(|made| made.kind == Some(Kind::Penalty)).count();

        [overshoot_count, penalty_count, overshoot_count + penalty_count]
            .into_iter()
            .any(|left_out| *printed_count == (moves.len() - left_out).to_string())
    }

    /// A finding that shows the right count beside the printed one, if one was printed.
    fn count_finding(&self, fault: &str) -> Finding {
        let expected = self.expected.count.as_deref();
        let actual = self.actual.count.as_deref();
        self.duel.finding(fault, expected.as_slice(), actual.as_slice())
    }
}
