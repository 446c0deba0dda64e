//! Reads whom a line names as the winner, where its words leave no doubt.
//!
//! The words are those of English and Turkish.

use itertools::Itertools;

use super::words::words;

const NAMES_OF_PLAYER_ONE: &str = "1 one first birinci ilk";
const NAMES_OF_PLAYER_TWO: &str = "2 two second ikinci";
const WORDS_FOR_PLAYER: &str = "player oyuncu";
const WORDS_FOR_WINNING: &str = "win wins won winner beats champion congratulations congrats \
    kazandi kazandı kazanan kazanir kazanır kazanmistir kazanmıştır galip galibi tebrikler";
const WORDS_FOR_LOSING: &str = "lose loses lost loser kaybetti kaybeden yenildi";
const WORDS_FOR_A_DRAW: &str = "draw drawn tie tied berabere beraberlik";
/// Words that may turn a sentence round. "didn't" ends in the word "t".
const NEGATIONS: &str = "not no t never cannot almost nearly if degil değil";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// The words of a line in lower case, without what changes from one game to the next.
#[derive(PartialEq)]
pub struct Sentence {
    words: Vec<String>,
}

/// A place where a sentence names a player.
struct Mention {
    player: Player,
    word_index: usize,
}

impl Sentence {
    /// Reads a line. Each count of moves becomes `#`, and a list of squares that runs into the
    /// line is dropped: `9 4 1 Player 2 wins in 31 moves` becomes `1 player 2 wins in # moves`.
    pub fn of(line: &str) -> Self {
        let mut words = words(line).into_iter().map(simplify_word).collect_vec();

        // Of the numbers at the start, the last one stays: it may be a player, as in "1. oyuncu".
        let leading_number_count =
            words.iter().take_while(|word| !word.starts_with(char::is_alphabetic)).count();
        words.drain(..leading_number_count.saturating_sub(1));
        Self { words }
    }

    /// The player who wins according to this sentence, or `None` if it would take a guess.
    /// "Player 1 lost to player 2" gives player 2, but "Player 1 didn't win" gives `None`.
    pub fn winner(&self) -> Option<Player> {
        if self.has_any_of(NEGATIONS) {
            return None;
        }
        let verb_index = self.words.iter().position(|word| is_win_or_loss(word))?;
        let mentions = self.mentions();
        let first_mention = mentions.first()?;

        // Where both players are named, it is clear only if the verb comes right after the first
        // name, as in "player 1 beats player 2".
        let names_both = mentions.iter().any(|mention| mention.player != first_mention.player);
        if names_both && verb_index != first_mention.word_index + 1 {
            return None;
        }

        if is_among(&self.words[verb_index], WORDS_FOR_WINNING) {
            Some(first_mention.player)
        } else {
            Some(first_mention.player.opponent())
        }
    }

    /// Whether it plainly says that nobody has won.
    pub fn calls_a_draw(&self) -> bool {
        self.has_any_of(WORDS_FOR_A_DRAW) && !self.has_any_of(NEGATIONS) && self.winner().is_none()
    }

    /// Whether `other` is this sentence, perhaps with a count of one digit where this has a larger
    /// one. So `wins by 1 move` fits `wins by # moves`.
    pub fn fits(&self, other: &Self) -> bool {
        let mut pairs = self.words.iter().zip(&other.words);
        self.words.len() == other.words.len()
            && pairs.all(|(word, other_word)| {
                let are_counts = word == "#" && other_word.parse::<u8>().is_ok();
                are_counts || word.trim_end_matches('s') == other_word.trim_end_matches('s')
            })
    }

    fn has_any_of(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(word, list))
    }

    /// Every place where the sentence names a player, from left to right.
    fn mentions(&self) -> Vec<Mention> {
        let mut mentions = Vec::new();
        let mut previous_word = "";
        for (word_index, word) in self.words.iter().enumerate() {
            // A letter is a name only in "player A" or "player B".
            let follows_player = is_among(previous_word, WORDS_FOR_PLAYER);
            if is_among(word, NAMES_OF_PLAYER_ONE) || (follows_player && word == "a") {
                mentions.push(Mention { player: Player::One, word_index });
            } else if is_among(word, NAMES_OF_PLAYER_TWO) || (follows_player && word == "b") {
                mentions.push(Mention { player: Player::Two, word_index });
            }
            previous_word = word;
        }
        mentions
    }
}

/// The winner that `sentences` name, if any of them names one and they all agree.
pub fn named_winner<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Option<Player> {
    sentences.into_iter().filter_map(Sentence::winner).all_equal_value().ok()
}

/// The word in lower case, or `#` for any number but 1 to 9, which may be a player's.
fn simplify_word(word: &str) -> String {
    let is_a_count = word.parse::<u64>().is_ok_and(|number| !(1..=9).contains(&number));
    if is_a_count {
        return "#".to_owned();
    }
    // Left to itself, `to_lowercase` turns the Turkish İ into an i with a second dot.
    word.replace('İ', "i").to_lowercase()
}

fn is_win_or_loss(word: &str) -> bool {
    is_among(word, WORDS_FOR_WINNING) || is_among(word, WORDS_FOR_LOSING)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

#[test]
fn only_plain_words_name_a_winner() {
    for (line, winner) in [
        ("Player 2 wins, 31 moves to 44.", Some(Player::Two)),
        ("Kazanan: 1. oyuncu", Some(Player::One)),
        ("Player 1 lost to player 2", Some(Player::Two)),
        ("Player 2 is beaten by player 1", None),
        ("Player 1 is defeated", None),
        ("Player 1 didn't win", None),
        ("1. oyuncu kazanamadi", None),
        ("Between player 1 and player 2, the winner is 2", None),
    ] {
        assert_eq!(Sentence::of(line).winner(), winner, "{line}");
    }
}
