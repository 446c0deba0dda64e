//! The duels in which a result is easy to get wrong, and how their results are read.
//!
//! A duel is two games, one for each player. *Clear* duels, won by many moves, and one draw show
//! which sentences a program prints for each result. Its other duels are read by those sentences,
//! so they may be in any words. A ruling is the conclusion on `winner`.

use std::cmp::Ordering;

use super::ruling::Ruling;
use super::wording::{Player, Sentence, named_winner};

/// The moves of player 1 and of player 2, in duels that need only squares that do nothing: a win by
/// one move for each, and a draw between two different games.
pub const PLAIN_MOVE_COUNTS: [[usize; 2]; 3] = [[21, 20], [20, 21], [20, 20]];
/// The same for duels that need stairs or snakes. Some counts differ in their numbers of digits,
/// 7 moves are the fewest that a game can have, and in the last two duels both games are very long.
pub const EXTREME_MOVE_COUNTS: [[usize; 2]; 7] =
    [[10, 9], [9, 10], [100, 7], [7, 100], [7, 7], [101, 100], [100, 101]];

/// For each result, the sentences that a program prints for it and for no other.
pub struct KnownResults<'a> {
    pub one_wins: Vec<&'a Sentence>,
    pub two_wins: Vec<&'a Sentence>,
    pub draw: Vec<&'a Sentence>,
}

impl KnownResults<'_> {
    /// The ruling on a duel of these numbers of moves, for which the program printed `sentences`.
    pub fn rule_on(&self, move_counts: [usize; 2], sentences: &[Sentence]) -> Ruling {
        let [count_of_one, count_of_two] = move_counts;
        match count_of_one.cmp(&count_of_two) {
            Ordering::Less => self.rule_on_win(Player::One, sentences),
            Ordering::Greater => self.rule_on_win(Player::Two, sentences),
            Ordering::Equal => self.rule_on_draw(sentences),
        }
    }

    /// Whether the sentence is one that plainly names a winner for this program, or calls a draw.
    pub fn is_a_result(&self, sentence: &Sentence) -> bool {
        let mut all_known = self.one_wins.iter().chain(&self.two_wins).chain(&self.draw);
        let is_plain = sentence.winner().is_some() || sentence.calls_a_draw();
        is_plain && all_known.any(|known| known.fits(sentence))
    }

    fn rule_on_draw(&self, sentences: &[Sentence]) -> Ruling {
        if self.says_wins(Player::Two, sentences) && !self.says_wins(Player::One, sentences) {
            return Ruling::DrawGoesToPlayerTwo;
        }
        Ruling::Right
    }

    /// The ruling on a duel that `winner` has won, for which the program printed `sentences`.
    fn rule_on_win(&self, winner: Player, sentences: &[Sentence]) -> Ruling {
        let names_winner = self.says_wins(winner, sentences);
        let names_loser = self.says_wins(winner.opponent(), sentences);

        if self.draw.iter().any(|known| known.calls_a_draw() && is_said(known, sentences)) {
            return Ruling::WinIsCalledADraw;
        }

        // The draw's sentences may mean "player 1 wins" in words that we cannot read, since a draw
        // may go to player 1. So they prove a fault only if player 2 has won and is not named.
        let is_like_the_draw =
            !self.draw.is_empty() && self.draw.iter().all(|known| is_said(known, sentences));
        if is_like_the_draw {
            let is_a_fault = winner == Player::Two && !names_winner;
            return if is_a_fault { Ruling::WinIsCalledADraw } else { Ruling::UnclearWording };
        }

        if names_winner != names_loser {
            return if names_winner { Ruling::Right } else { Ruling::MoreMovesWin };
        }
        // It may have other words for a close win, such as "Player 1 wins by a nose".
        if named_winner(sentences) == Some(winner) { Ruling::Right } else { Ruling::UnclearWording }
    }

    /// Whether `sentences` has one by which the program is known to say that `player` wins.
    fn says_wins(&self, player: Player, sentences: &[Sentence]) -> bool {
        let mut known_sentences = match player {
            Player::One => self.one_wins.clone(),
            Player::Two => self.two_wins.clone(),
        };
        // Where some name the winner in plain words, the others may be mere remarks.
        if known_sentences.iter().any(|known| known.winner().is_some()) {
            known_sentences.retain(|known| known.winner().is_some());
        }
        known_sentences.iter().any(|known| is_said(known, sentences))
    }
}

fn is_said(known: &Sentence, sentences: &[Sentence]) -> bool {
    sentences.iter().any(|sentence| known.fits(sentence))
}
