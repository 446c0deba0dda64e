//! Reads the lesson's text of a duel into its two games and its result.

use itertools::Itertools;

/// One player's game, as it was printed.
#[derive(Default)]
pub struct Told {
    /// The number of each move, and the rest of its line.
    moves: Vec<(i64, String)>,
    pub count: Option<String>,
}

#[derive(Default)]
pub struct Transcript {
    /// One game, or two if there is any sign of a second.
    pub games: Vec<Told>,
    /// The lines after the last count.
    pub result: Vec<String>,
}

/// The lines that are not blank, with one space between their words.
pub fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| line.split_whitespace().join(" ")).filter(|line| !line.is_empty())
}

impl Told {
    pub fn as_printed(&self) -> Vec<&str> {
        self.moves.iter().map(|(_, text)| &**text).collect()
    }

    /// The moves from first to last, in whichever order they were printed.
    pub fn as_played(&self) -> Vec<&str> {
        let mut moves = self.as_printed();
        if !matches!(&self.moves[..], [first, second, ..] if first.0 < second.0) {
            moves.reverse();
        }
        moves
    }
}

impl Transcript {
    pub fn read(text: &str) -> Self {
        let (mut games, mut result) = (<[Told; 2]>::default(), Vec::new());
        let (mut player, mut has_second) = (0, false);
        for line in lines(text) {
            let made = line.strip_prefix("Move ").and_then(|rest| rest.split_once(": "));
            let count = line.split_once(" finished in ").map(|(_, rest)| rest);
            let is_over = games[0].count.is_some()
                && (count.is_some() || (made.is_some() && !games[0].moves.is_empty()));
            if line == "Player 2" || is_over {
                (player, has_second) = (1, true);
            }
            if let Some((number, text)) = made {
                games[player].moves.push((number.parse().unwrap_or(0), text.to_owned()));
                result.clear();
            } else if let Some(count) = count {
                games[player].count = count.split(' ').next().map(str::to_owned);
                result.clear();
            } else if games[0].count.is_some() || !games[0].moves.is_empty() {
                has_second |= line.starts_with("Draw") || line.contains(" wins");
                result.push(line);
            }
        }
        Self { games: games.into_iter().take(1 + usize::from(has_second)).collect(), result }
    }
}
