//! Reads whom a line names as the winner, where its words leave no doubt.

use itertools::Itertools;

use super::trace::words;

const NAMES: [&[&str]; 2] =
    [&["1", "one", "first", "birinci", "ilk"], &["2", "two", "second", "ikinci"]];
/// In English and Turkish.
const WINS: &str = "win wins won winner beats champion congratulations congrats \
    kazandi kazandı kazanan kazanir kazanır kazanmistir kazanmıştır galip galibi tebrikler";
const LOSES: &str = "lose loses lost loser kaybetti kaybeden yenildi";
/// Words that may turn a sentence round. "didn't" ends in the word "t".
const DOUBTS: &str = "not no t never cannot almost nearly if degil değil";

/// The words of a line, without its counts and without a route that runs into it.
pub fn essence(line: &str) -> Vec<String> {
    let words = words(line).into_iter().map(|(_, word)| word.replace('İ', "i").to_lowercase());
    let is_a_count = |word: &str| word.parse::<u64>().is_ok_and(|it| it == 0 || it > 9);
    let words = words.map(|word| if is_a_count(&word) { "#".into() } else { word }).collect_vec();
    let first_word = words.iter().position(|word| word.starts_with(char::is_alphabetic));
    words[first_word.map_or(words.len().saturating_sub(1), |at| at.saturating_sub(1))..].into()
}

/// The winner, counted from 0.
pub fn winner_in(line: &[String]) -> Option<usize> {
    let is_in = |list: &str, word: &String| list.split(' ').contains(&&**word);
    let player = |at: usize| {
        let is_a_title = at > 0 && ["player", "oyuncu"].contains(&&*line[at - 1]);
        let by_letter = ["a", "b"].iter().position(|letter| is_a_title && *letter == line[at]);
        by_letter.or(NAMES.iter().position(|names| names.contains(&&*line[at])))
    };
    let players = (0..line.len()).filter_map(|at| Some((at, player(at)?))).collect_vec();
    let result = line.iter().position(|word| is_in(WINS, word) || is_in(LOSES, word))?;
    // Where both players are named, only "player 1 wins ..." and its like are clear.
    let (at, named) = *players.first()?;
    let is_clear = players.iter().all(|it| it.1 == named) || result == at + 1;
    let named = if is_in(WINS, &line[result]) { named } else { 1 - named };
    (is_clear && !line.iter().any(|word| is_in(DOUBTS, word))).then_some(named)
}

#[test]
fn only_plain_words_name_a_winner() {
    for (line, winner) in [
        ("Player 2 wins, 31 moves to 44.", Some(1)),
        ("Kazanan: 1. oyuncu", Some(0)),
        ("Player 1 lost to player 2", Some(1)),
        ("Player 2 is beaten by player 1", None),
        ("Player 1 is defeated", None),
        ("Player 1 didn't win", None),
        ("1. oyuncu kazanamadi", None),
        ("Between player 1 and player 2, the winner is 2", None),
    ] {
        assert_eq!(winner_in(&essence(line)), winner, "{line}");
    }
}
