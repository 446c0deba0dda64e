//! What a program's duels prove about `winner`. A duel is two games, one for each player.
//!
//! `winner` is the requirement that the program names the player with fewer moves as the winner.
//! A *ruling* is our conclusion about that requirement.

use super::WINNER;
use super::wording::Player;
use crate::engine::Settings;
use crate::verdict::{Finding, Status, Verdict};

/// The conclusion about `winner`. [`Self::headline`] says what each one means.
#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Right,
    DrawIsNotCalled,
    DrawGoesToPlayerTwo,
    MoreMovesWin,
    WinIsCalledADraw,
    UnclearWording,
    SameTextForEitherWinner,
    SameSeedForBoth,
    OnlyOneGame,
    NoResult,
    CouldNotFollow,
}

/// Whom a program names as the winner in two duels, where its words are clear.
#[derive(Clone, Copy)]
pub struct NamedWinners {
    pub when_one_wins: Option<Player>,
    pub when_two_wins: Option<Player>,
}

impl Ruling {
    /// The ruling on a program that names these winners. If both are right, it all depends on how
    /// the program treats a draw, and `ruling_on_draw` is returned.
    pub fn of(named: NamedWinners, ruling_on_draw: Self) -> Self {
        match (named.when_one_wins, named.when_two_wins) {
            (Some(Player::One), Some(Player::Two)) => ruling_on_draw,
            (Some(Player::Two), _) | (Some(Player::One), Some(Player::One)) => Self::MoreMovesWin,
            (None, _) | (Some(Player::One), None) => Self::UnclearWording,
        }
    }

    /// Whether `winner` passes. The handout does not ask for a draw to be called one.
    pub fn is_a_pass(self) -> bool {
        matches!(self, Self::Right | Self::DrawIsNotCalled)
    }

    /// Whether nothing is proved either way.
    pub fn is_open(self) -> bool {
        matches!(self, Self::UnclearWording | Self::CouldNotFollow)
    }

    /// Marks `winner` in the verdict as passed, failed or not judged, according to this ruling.
    ///
    /// `evidence` shows what the program printed. The report puts it under this ruling's headline.
    pub fn record(self, evidence: Finding, settings: &Settings, verdict: &mut Verdict) {
        let finding = Finding { headline: self.headline().to_owned(), ..evidence };
        match self {
            Self::Right => verdict.set(WINNER, Status::Pass),
            Self::DrawIsNotCalled => {
                // The handout does not ask the program to announce a draw, so this is a pass.
                verdict.set(WINNER, Status::Pass);
                // With `--exact`, this turns the pass into a failure. Without, it only adds a note.
                verdict.fail_if_exact(settings.exact, WINNER, finding);
            }
            Self::UnclearWording | Self::CouldNotFollow => {
                // Nothing is proved either way, so a person is asked to read the output.
                verdict.set(WINNER, Status::unclear(self.headline(), finding.printed));
            }
            Self::DrawGoesToPlayerTwo
            | Self::MoreMovesWin
            | Self::WinIsCalledADraw
            | Self::SameTextForEitherWinner
            | Self::SameSeedForBoth
            | Self::OnlyOneGame
            | Self::NoResult => verdict.set(WINNER, Status::Fail(vec![finding])),
        }
    }

    /// What the report says: the fault, or the reason why `winner` is not judged.
    fn headline(self) -> &'static str {
        match self {
            Self::Right => "",
            Self::DrawIsNotCalled => {
                "When both players need the same number of moves, the checker could not find a \
                 line that calls it a draw."
            }
            Self::DrawGoesToPlayerTwo => {
                "When both players need the same number of moves, it names player 2 as the \
                 winner. That should be a draw."
            }
            Self::MoreMovesWin => "It names the player with more moves as the winner.",
            Self::WinIsCalledADraw => {
                "One player needs fewer moves than the other, but it prints what it prints for a \
                 draw. Only equal numbers of moves are a draw."
            }
            Self::UnclearWording => {
                "the checker could not tell which player it names as the winner; read the last \
                 lines that it prints"
            }
            Self::SameTextForEitherWinner => {
                "Apart from the numbers of moves, the checker saw the same text whichever player \
                 won. Count each player's moves from 0, compare the two numbers, and print who won."
            }
            Self::SameSeedForBoth => {
                "Both players get the same game: it calls srand() with the same value before \
                 each. Call srand() once, at the start of main."
            }
            Self::OnlyOneGame => {
                "The checker could not find a second game. Check that the program plays one \
                 game for each of the two players, and then names the winner."
            }
            Self::NoResult => {
                "The checker could not find a result after the two games. End with a line that \
                 names the winner."
            }
            Self::CouldNotFollow => {
                "the checker could not follow its two-player game; run it and check that the \
                 player with fewer moves wins"
            }
        }
    }
}
