//! Makes simpler sessions of Die Tipping from one that has failed, to show its fault more plainly.
//!
//! A *session* is the 3×3 *centre* of the grid, and then commands. A command from 1 to 100 moves
//! the die and prints a *view*. A *word* is any command that must be ignored.

use std::iter::successors;

use die_tipping::input::Command::{Moves, Other};
use itertools::{Itertools, iproduct};

use super::session::{Focus, Session, total_moves};
use super::suite::EDGE_AVOIDING_CENTRE;

/// Each single command up to this one is tried. Every try costs a run of the program.
const HIGHEST_SINGLE_COMMAND: u8 = 19;
/// More moves than this are too many to type one at a time.
const MOST_SINGLE_MOVES: usize = 1000;

/// The sessions to try in place of one whose first `right_view_count` views were right. The biggest
/// simplification comes first.
pub fn simpler_sessions(session: &Session, right_view_count: usize) -> Vec<Session> {
    if !session.ignored_words().is_empty() {
        return with_fewer_words(session, right_view_count);
    }
    // A session with no words that looks past the views it asks for is there to test stopping at
    // 0. It is left as it is.
    let tests_stopping = session.focus != Focus::RequestedViews;
    if tests_stopping {
        return Vec::new();
    }
    let mut simpler = with_simpler_commands(session, right_view_count);
    simpler.extend(with_one_square_lowered(session));
    simpler
}

/// Sessions with fewer or shorter commands than `session`, whose first `right_view_count` views
/// were right.
fn with_simpler_commands(session: &Session, right_view_count: usize) -> Vec<Session> {
    // How many moves each command makes, up to and including the one whose view was wrong.
    let needed_counts = up_to_first_wrong_view(session, right_view_count).move_counts();
    let needed_moves = total_moves(&needed_counts);
    let Some((&last_count, earlier_counts)) = needed_counts.split_last() else { return Vec::new() };

    // If commands are split into single moves, a view shows the very move that goes wrong. Try
    // that with all of them, then with the last, and then only drop those after the wrong view.
    let mut simpler = Vec::new();
    if needed_moves <= MOST_SINGLE_MOVES {
        simpler.push(session.with_move_counts(&vec![1; needed_moves]));
    }
    let last_one_split = [earlier_counts, &vec![1; usize::from(last_count)]].concat();
    simpler.push(session.with_move_counts(&last_one_split));
    simpler.push(session.with_move_counts(&needed_counts));

    // The fault may also show after a single, shorter command.
    for count in 1..=HIGHEST_SINGLE_COMMAND {
        simpler.push(session.with_move_counts(&[count]));
    }
    // It may lie in the last command or two, and have nothing to do with the edge.
    for command_count in [1, 2] {
        let last_counts = needed_counts.iter().copied().tail(command_count);
        simpler.push(Session::new(EDGE_AVOIDING_CENTRE, last_counts.map(Moves)));
    }

    // A crash may come long after the first wrong view. So also try the first half of all the
    // commands, then three quarters, then seven eighths.
    let all_counts = session.move_counts();
    for eighths in [4, 6, 7] {
        simpler.push(session.with_move_counts(&all_counts[..all_counts.len() * eighths / 8]));
    }
    simpler
}

/// Copies of the session, each with another square of the centre set to 1.
fn with_one_square_lowered(session: &Session) -> Vec<Session> {
    let mut simpler = Vec::new();
    for (row, column) in iproduct!(0..3, 0..3) {
        let mut lowered = session.clone();
        lowered.centre[row][column] = 1;
        simpler.push(lowered);
    }
    simpler
}

/// Sessions that end sooner, or lack some commands, than one whose first `right_view_count` views
/// were right. Each keeps at least one word, which is the command `Other`.
fn with_fewer_words(session: &Session, right_view_count: usize) -> Vec<Session> {
    let needed = up_to_first_wrong_view(session, right_view_count);
    let mut simpler = vec![needed.clone()];
    // The last word before the wrong view may show the fault by itself, with one move after it.
    if let Some(last_word) = needed.ignored_words().last() {
        let commands = vec![Other((*last_word).to_owned()), Moves(1)];
        simpler.push(Session { commands, ..needed });
    }

    // A short session may lose any command. A long one loses only words, because other moves
    // might take the die to the edge of the grid, and show a fault that is not about words.
    let commands = &session.commands;
    let can_be_left_out = |command| session.is_short() || matches!(command, &Other(_));
    let removable_indexes = commands.iter().positions(can_be_left_out).collect_vec();

    // Half of them are left out at a time, then a quarter, and so on down to one.
    let chunk_sizes = successors(Some(removable_indexes.len() / 2), |size| Some(size / 2));
    for chunk_size in chunk_sizes.take_while(|&size| size > 0) {
        for chunk in removable_indexes.chunks(chunk_size) {
            let mut shorter = session.clone();
            for &index in chunk.iter().rev() {
                shorter.commands.remove(index);
            }
            simpler.push(shorter);
        }
    }

    simpler.retain(|candidate| !candidate.ignored_words().is_empty());
    simpler
}

/// A copy without the commands after the first wrong view, which are not needed to show the fault.
fn up_to_first_wrong_view(session: &Session, right_view_count: usize) -> Session {
    let mut move_indexes = session.commands.iter().positions(|command| matches!(command, Moves(_)));
    let mut needed = session.clone();
    if let Some(index) = move_indexes.nth(right_view_count) {
        needed.commands.truncate(index + 1);
    }
    needed
}
