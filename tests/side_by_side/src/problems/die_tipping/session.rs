//! One case of Die Tipping.
//!
//! The player types the centre of the grid, and then commands. A command from 1 to 100 moves the
//! die that often and prints a *view*, the 3×3 squares around it. 0 ends the program, and any other
//! word is ignored.

use die_tipping::input::Command::{self, Moves, Other, Stop};
use die_tipping::{Game, SIZE};

/// After this many moves the view is still on the grid, whichever way the die has gone.
const MOST_MOVES_OF_A_SHORT_SESSION: usize = SIZE / 2 - 1;

/// The 3×3 squares in the middle of the grid, by row and then by column.
pub type Centre = [[u8; 3]; 3];

/// All that is typed in one run of a program.
#[derive(Clone, PartialEq)]
pub struct Session {
    pub centre: Centre,
    /// The commands, without the 0 that is typed after the last of them.
    pub commands: Vec<Command>,
    pub focus: Focus,
}

/// Which part of the output is judged. Looking at less keeps a fault in one requirement, such as
/// an extra view at 0, from failing the cases of another.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// The views that the commands ask for, whatever comes after them.
    RequestedViews,
    /// Those, and the next view if there is one. It shows a command that was wrongly obeyed.
    OneMoreView,
    /// How many views there are, whatever they show.
    ViewCount,
    /// Every view that is printed.
    AllViews,
}

impl Session {
    /// A session that is judged on the views that its commands ask for.
    pub fn new(centre: Centre, commands: impl IntoIterator<Item = Command>) -> Self {
        Self { centre, commands: commands.into_iter().collect(), focus: Focus::RequestedViews }
    }

    /// A copy whose only commands are to make these numbers of moves.
    pub fn with_move_counts(&self, move_counts: &[u8]) -> Self {
        let commands = move_counts.iter().map(|&count| Moves(count)).collect();
        Self { commands, ..*self }
    }

    /// A copy without the commands that a right program ignores or never reads.
    pub fn with_only_moves(&self) -> Self {
        self.with_move_counts(&self.move_counts())
    }

    /// A copy without the words that a right program ignores.
    pub fn without_ignored_words(&self) -> Self {
        let mut commands = self.commands.clone();
        commands.retain(|command| !matches!(command, Other(_)));
        Self { commands, ..*self }
    }

    /// Whether it has so few moves that even a program that turns wrongly stays off the edge.
    pub fn is_short(&self) -> bool {
        total_moves(&self.move_counts()) <= MOST_MOVES_OF_A_SHORT_SESSION
    }

    /// The number of moves in each command that a right program obeys. Each of these commands
    /// prints one view. The commands `2 abc 5 0 7` give `[2, 5]`.
    pub fn move_counts(&self) -> Vec<u8> {
        let mut counts = Vec::new();
        for command in &self.commands {
            match command {
                Moves(count) => counts.push(*count),
                Other(_) => {}
                Stop => break,
            }
        }
        counts
    }

    /// The commands that are not a number from 0 to 100.
    pub fn ignored_words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for command in &self.commands {
            if let Other(word) = command {
                words.push(word.as_str());
            }
        }
        words
    }
}

/// How many moves these commands make together.
pub fn total_moves(move_counts: &[u8]) -> usize {
    move_counts.iter().map(|&count| usize::from(count)).sum()
}

/// Whether the view stays off the outermost rows and columns for this many moves. If so, a
/// program whose only mistakes are at the edge still prints every view rightly.
pub fn stays_away_from_the_edge(centre: Centre, move_count: usize) -> bool {
    // The view reaches one square further than the die, so the die keeps two squares away.
    let inner_indexes = 2..SIZE - 2;

    // The die starts in the middle of the grid, so only a move can take it near the edge.
    let mut game = Game::new(centre);
    for _ in 0..move_count {
        game.step();
        let position = game.position();
        if !inner_indexes.contains(&position.row) || !inner_indexes.contains(&position.column) {
            return false;
        }
    }
    true
}
