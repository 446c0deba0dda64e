//! What a program's duels prove about `winner`, however they were read.

use super::WINNER;
use crate::verdict::{Finding, Status, Verdict};

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Right,
    NoDraw,
    TieToTwo,
    MoreMoves,
    Unclear,
    TheSame,
    OneSeed,
    OneGame,
    NoResult,
    Lost,
}

impl Ruling {
    /// `said` is whom it names when player 1 should win, and when player 2 should, counted from 0.
    /// `draw` is the ruling on its draw alone.
    pub fn of(said: [Option<usize>; 2], draw: Self) -> Self {
        match said {
            [Some(0), Some(1)] => draw,
            [Some(1), _] | [Some(0), Some(_)] => Self::MoreMoves,
            _ => Self::Unclear,
        }
    }

    pub fn is_a_pass(self) -> bool {
        matches!(self, Self::Right | Self::NoDraw)
    }

    pub fn enter(self, evidence: Finding, exact: bool, verdict: &mut Verdict) {
        let headline = match self {
            Self::Right => "",
            Self::NoDraw => "It does not call equal counts a draw.",
            Self::TieToTwo => "It gives equal counts to player 2.",
            Self::MoreMoves => "It names the player with more moves as the winner.",
            Self::Unclear => "whom its closing text names as the winner is not clear",
            Self::TheSame => "Apart from the counts, it prints the same whichever player wins.",
            Self::OneSeed => {
                "Both players get the same game: it calls srand() with the same value before \
                 each. Call srand() once, at the start of main."
            }
            Self::OneGame => "It plays only one game.",
            Self::NoResult => "It prints no result.",
            Self::Lost => "its duels could not be followed",
        };
        let finding = Finding { headline: headline.to_owned(), ..evidence };
        let status = match self {
            Self::Right | Self::NoDraw => Status::Pass,
            Self::Unclear | Self::Lost => Status::unclear(headline, finding.printed.clone()),
            _ => finding.clone().into(),
        };
        verdict.set(WINNER, status);
        if self == Self::NoDraw {
            verdict.fail_if_exact(exact, WINNER, finding);
        }
    }
}
