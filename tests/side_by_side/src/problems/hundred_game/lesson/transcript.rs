//! Reads the lesson's text of a duel into its two games, one for each player, and its result.
//!
//! Each game is a line such as `Player 1`, lines such as `Move 7: rolled 6, 94 -> 100`, and a line
//! such as `Player 1 finished in 7 moves.` The result follows the second game.

use itertools::Itertools;

/// A duel, as it was printed.
pub struct Transcript {
    /// One game, or two if there is any sign of a second.
    pub games: Vec<PrintedGame>,
    /// The lines after the last move or count.
    pub result_lines: Vec<String>,
}

/// One player's game, as it was printed.
#[derive(Default)]
pub struct PrintedGame {
    moves: Vec<PrintedMove>,
    /// The word after "finished in".
    pub count: Option<String>,
}

struct PrintedMove {
    /// The number after "Move", or 0 if that is no number.
    number: i64,
    /// The rest of the line.
    text: String,
}

impl PrintedGame {
    pub fn moves_as_printed(&self) -> Vec<&str> {
        self.moves.iter().map(|printed| printed.text.as_str()).collect()
    }

    /// The moves from first to last, in whichever order they were printed.
    pub fn moves_as_played(&self) -> Vec<&str> {
        let is_printed_first_to_last = match self.moves.as_slice() {
            [first, second, ..] => first.number < second.number,
            // Fewer than two moves read the same in both orders.
            _ => true,
        };

        let mut moves = self.moves_as_printed();
        if !is_printed_first_to_last {
            moves.reverse();
        }
        moves
    }

    fn has_begun(&self) -> bool {
        self.count.is_some() || !self.moves.is_empty()
    }

    /// Whether `line` must belong to a later game, because this one already has its count and the
    /// line is another count, or a move that comes after both its moves and its count.
    fn is_over_before(&self, line: &str) -> bool {
        let is_another_count = read_count(line).is_some();
        let is_a_later_move = read_move(line).is_some() && !self.moves.is_empty();
        self.count.is_some() && (is_another_count || is_a_later_move)
    }
}

impl Transcript {
    /// Sorts the lines of `text` into the two games and the result. A game has its moves and a
    /// *count*, the line "finished in 7 moves". The result is what follows the last move or count.
    pub fn read(text: &str) -> Self {
        let mut games = vec![PrintedGame::default(), PrintedGame::default()];
        let mut current_game = 0;
        let mut result_lines = Vec::new();
        let mut has_announced_a_result = false;

        for line in tidy_lines(text) {
            // The second game begins at its heading. If the heading is missing, it begins at a move
            // or a count that comes after the first game is complete.
            if line == "Player 2" || games[0].is_over_before(&line) {
                current_game = 1;
            }

            // Lines that are followed by a move or a count were not the result after all.
            if let Some(printed_move) = read_move(&line) {
                games[current_game].moves.push(printed_move);
                result_lines.clear();
            } else if let Some(count) = read_count(&line) {
                games[current_game].count = Some(count.to_owned());
                result_lines.clear();
            } else if games[0].has_begun() {
                // What comes before the first game, such as the board, cannot be the result.
                has_announced_a_result |= line.starts_with("Draw") || line.contains(" wins");
                result_lines.push(line);
            }
        }

        // A program that announces a winner or a draw has two players. So it has a second game,
        // even if it printed no line of that game.
        let has_second_game = current_game == 1 || has_announced_a_result;
        if !has_second_game {
            games.truncate(1);
        }
        Self { games, result_lines }
    }
}

/// Reads a line such as `Move 7: rolled 6, 94 -> 100`.
fn read_move(line: &str) -> Option<PrintedMove> {
    let (number, text) = line.strip_prefix("Move ")?.split_once(": ")?;
    Some(PrintedMove { number: number.parse().unwrap_or(0), text: text.to_owned() })
}

/// Reads the 7 in a line such as `Player 1 finished in 7 moves.`
fn read_count(line: &str) -> Option<&str> {
    let (_player, rest) = line.split_once(" finished in ")?;
    rest.split(' ').next()
}

/// The lines that are not blank, with one space between their words.
pub fn tidy_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| line.split_whitespace().join(" ")).filter(|line| !line.is_empty())
}
