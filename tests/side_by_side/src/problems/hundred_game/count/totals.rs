//! Picks out the numbers in a program's output that may be a count of moves: its totals.

use itertools::Itertools;

use crate::problems::hundred_game::follow::Trace;
use crate::problems::hundred_game::words::words;

/// Numbers that have the same words around them this often are a list of moves.
const REPEATS_THAT_MAKE_A_LIST: usize = 12;
/// A long line is quoted by this many characters from its end.
const MOST_QUOTED_CHARACTERS: usize = 70;
/// In English and Turkish. A word need only begin with one of these.
const WORDS_FOR_MOVES: [&str; 2] = ["moves", "hamle"];
/// After one of these, a 1 or a 2 is a name and not a count.
const WORDS_BEFORE_A_NAME: [&str; 4] = ["player", "oyuncu", "p", "game"];
const PLAYER_COUNT: usize = 2;

/// A printed number that is not part of a list of moves, and so may be a count of them.
pub struct Total {
    pub value: usize,
    /// The line that it is in, or the end of that line.
    pub line: String,
}

impl Total {
    /// Whether its line puts it beside a word for moves, as "took 31 moves" does. The 2 in
    /// "player 2 moves to 15" is beside one too, but it is a player's name.
    pub fn is_called_a_count(&self) -> bool {
        let line = self.line.to_lowercase();
        // With an empty word at each end, every real word has two neighbours.
        let padded_words = [vec![""], words(&line), vec![""]].concat();

        for (before, word, after) in padded_words.into_iter().tuple_windows() {
            let is_this_number = word.parse() == Ok(self.value);
            let is_beside_moves = is_a_word_for_moves(before) || is_a_word_for_moves(after);
            let is_a_name = self.value <= PLAYER_COUNT && WORDS_BEFORE_A_NAME.contains(&before);
            if is_this_number && is_beside_moves && !is_a_name {
                return true;
            }
        }
        false
    }
}

fn is_a_word_for_moves(word: &str) -> bool {
    WORDS_FOR_MOVES.iter().any(|beginning| word.starts_with(beginning))
}

/// The numbers that the program printed after `roll_count` rolls, except those in a list of moves.
///
/// The numbers in a list of moves are told by the words around them, which come again and again.
/// "Move 5: rolled 3" has a hundred lines like it, and "Finished in 112 moves" only two or three.
pub fn find_totals(trace: &Trace, roll_count: usize) -> Vec<Total> {
    let whole_text = trace.text();
    let repeats = find_numbers(&whole_text).into_iter().counts_by(|number| number.surroundings);

    let mut totals = Vec::new();
    for number in find_numbers(&trace.text_after(roll_count)) {
        // `text_after` may begin in the middle of a line. A number on that line has lost some of
        // the words before it, so `repeats` may have no entry for it.
        let repeat_count = repeats.get(&number.surroundings).copied().unwrap_or(0);
        if repeat_count < REPEATS_THAT_MAKE_A_LIST {
            totals.push(number.as_total());
        }
    }
    totals
}

pub fn has_total(totals: &[Total], value: usize) -> bool {
    totals.iter().any(|total| total.value == value)
}

/// The surroundings in which the program prints a count, learned from games of `move_counts` moves:
/// those that hold nothing but these numbers.
pub fn find_places_of_counts(trace: &Trace, move_counts: &[usize]) -> Vec<Surroundings> {
    let text = trace.text();
    let (counts, others): (Vec<_>, Vec<_>) =
        find_numbers(&text).into_iter().partition(|number| move_counts.contains(&number.value));

    let mut places = counts.into_iter().map(|count| count.surroundings).collect_vec();
    places.retain(|place| others.iter().all(|other| other.surroundings != *place));
    places
}

/// Finds a wrong count in `trace`. Each of `places` is the text around a number that is known to be
/// a count. A place is wrong if it has numbers, but none of the `allowed_counts`. Its first number
/// is then returned.
pub fn find_wrong_count(
    trace: &Trace,
    places: &[Surroundings],
    allowed_counts: &[usize],
) -> Option<Total> {
    let text = trace.text();
    let numbers = find_numbers(&text);
    for place in places {
        let printed = numbers.iter().filter(|number| number.surroundings == *place).collect_vec();
        let Some(first) = printed.first() else { continue };
        if !printed.iter().any(|number| allowed_counts.contains(&number.value)) {
            return Some(first.as_total());
        }
    }
    None
}

struct PrintedNumber<'a> {
    value: usize,
    surroundings: Surroundings,
    line: &'a str,
}

impl PrintedNumber<'_> {
    fn as_total(&self) -> Total {
        Total { value: self.value, line: self.line.chars().tail(MOST_QUOTED_CHARACTERS).collect() }
    }
}

/// The text on each side of a number, as far as the next number or the end of the line.
#[derive(PartialEq, Eq, Hash)]
pub struct Surroundings {
    before: String,
    after: String,
}

/// Every number in `text`, with the text on each side of it.
fn find_numbers(text: &str) -> Vec<PrintedNumber<'_>> {
    let mut numbers = Vec::new();
    for line in text.lines() {
        // `5 to 12` gives "", "5", " to ", "12" and "", so every number has two neighbours.
        let pieces = split_at_numbers(line);
        for (before, piece, after) in pieces.iter().tuple_windows() {
            // This skips the text between numbers, and digits that are too many for a `usize`.
            let Ok(value) = piece.parse() else { continue };
            // Spaces are evened out, since a table pads its numbers to one width.
            let surroundings = Surroundings {
                before: before.split_whitespace().join(" "),
                after: after.split_whitespace().join(" "),
            };
            numbers.push(PrintedNumber { value, surroundings, line });
        }
    }
    numbers
}

/// Cuts a line into runs of digits and runs of anything else. An empty piece is added at each end,
/// so that every number has two neighbours: `5 to 12` gives "", "5", " to ", "12" and "".
fn split_at_numbers(line: &str) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for (_is_digits, characters) in &line.chars().chunk_by(char::is_ascii_digit) {
        pieces.push(characters.collect());
    }
    pieces.push(String::new());
    pieces
}
