//! Judges `board`, by matching the printed words against the 100 cells.

mod cells;

use hundred_game::Block;
use itertools::Itertools;

use self::cells::{Cell, WrongCell, find_wrong_cells, read_cells};
use super::BOARD;
use super::follow::{MenuSearch, Trace};
use crate::verdict::{Finding, Gap, Status};

pub const CELL_COUNT: usize = 100;
/// With more wrong cells than this, what was found is no board.
const MOST_WRONG_CELLS: usize = CELL_COUNT / 2;
/// A finding names this many wrong cells, and only counts the rest.
const MOST_NAMED_CELLS: usize = 6;
/// Where no board was found, this many lines are quoted from the start of the output.
const QUOTED_LINE_COUNT: usize = 10;
/// This many rows of the right board are shown as an example.
const EXAMPLE_ROW_COUNT: usize = 2;

pub struct BoardFault {
    /// A board whose only fault is the order of its rows or columns counts as 1.
    pub wrong_cell_count: usize,
    pub finding: Finding,
}

/// Passes if any of the runs that tried keys on the program's menu prints the right board.
/// Otherwise it fails with the output that comes closest, unless a menu or an early crash may have
/// kept the board from being printed.
pub fn judge(menu_search: &MenuSearch) -> Status {
    let mut wrong_outputs = Vec::new();
    for text in menu_search.all_runs().map(Trace::text).unique() {
        match find_fault(&text) {
            Some(fault) => wrong_outputs.push((fault, text)),
            None => return Status::Pass,
        }
    }
    let closest = wrong_outputs.into_iter().min_by_key(|(fault, _)| fault.wrong_cell_count);
    let Some((fault, text)) = closest else { return Status::open("it was not run") };

    // If the program asks for input and none of our keys started a game, we may never have got
    // past its menu. Then a missing board proves nothing.
    let has_no_board = fault.wrong_cell_count > MOST_WRONG_CELLS;
    if has_no_board && menu_search.asks_for_input && !menu_search.has_found_a_game() {
        return Status::open(
            "the checker could not find what to type to get the board; run the program and look \
             at its board",
        );
    }
    // If every run crashed before its first roll, the crash may have cut the board short.
    if menu_search.all_runs().all(|run| run.has_crashed() && run.roll_count() == 0) {
        return Status::not_judged(
            Gap::Blocked,
            "the program failed before its first roll; mend that first",
        );
    }

    let mut finding = fault.finding;
    // Where single cells are wrong, the headline has said what they should be.
    if has_no_board || finding.mistake.is_some() {
        finding.steps =
            format!("The board has ten rows, and begins with these:\n{}", example_rows());
    }
    if has_no_board {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        finding.printed = lines.take(QUOTED_LINE_COUNT).join("\n");
    }
    finding.into()
}

fn example_rows() -> String {
    let rows = BOARD.iter().take(EXAMPLE_ROW_COUNT);
    rows.map(|row| row.iter().map(|block| &block.text).join("  ")).join("\n")
}

/// What is wrong with the board that `text` holds somewhere, or `None` if it is right.
pub fn find_fault(text: &str) -> Option<BoardFault> {
    let printed = read_cells(text);
    let wrong_cells = find_wrong_cells(&right_rows().concat(), &printed);
    if wrong_cells.is_empty() {
        return None;
    }

    // A wrong order misplaces many cells. We count it as one, since a high count would be taken to
    // mean that no board was printed.
    if let Some(mistake) = find_mistake_in_order(&printed) {
        let finding = Finding::new("Its board is wrong.").with_mistake(Some(mistake));
        return Some(BoardFault { wrong_cell_count: 1, finding });
    }
    let finding = Finding::new(describe_wrong_cells(&wrong_cells));
    Some(BoardFault { wrong_cell_count: wrong_cells.len(), finding })
}

/// The rows of the board as they should be printed, from the top down.
fn right_rows() -> Vec<Vec<&'static Block>> {
    BOARD.iter().map(|row| row.iter().collect()).collect()
}

/// Names the mistake, if `printed` has all the right cells in one of three common wrong orders.
fn find_mistake_in_order(printed: &[Cell]) -> Option<&'static str> {
    let mut bottom_first = right_rows();
    bottom_first.reverse();
    if has_these_rows(printed, &bottom_first) {
        return Some("prints the rows bottom first");
    }

    let mut backwards = right_rows();
    for row in &mut backwards {
        row.reverse();
    }
    if has_these_rows(printed, &backwards) {
        return Some("prints every row backwards");
    }

    let mut rising = right_rows();
    for row in &mut rising {
        row.sort_by_key(|block| block.data); // `data` is the square's number.
    }
    if has_these_rows(printed, &rising) {
        return Some("prints every row in rising order, but every second row should count down");
    }
    None
}

fn has_these_rows(printed: &[Cell], rows: &[Vec<&Block>]) -> bool {
    find_wrong_cells(&rows.concat(), printed).is_empty()
}

/// The headline for a board with these wrong cells. It names the first few, and counts the rest.
/// If most cells are wrong, it says instead that no board was found.
fn describe_wrong_cells(wrong_cells: &[WrongCell]) -> String {
    if wrong_cells.len() > MOST_WRONG_CELLS {
        return "The checker could not find the board in the output. Check that the program \
                prints all 100 cells, from the top row down, with no other numbers between \
                them."
            .to_owned();
    }

    let mut parts = Vec::new();
    for WrongCell { block, printed } in wrong_cells.iter().take(MOST_NAMED_CELLS) {
        let shown = match printed {
            Some(cell) => cell.to_string(),
            None => "nothing".to_owned(),
        };
        parts.push(format!("square {} shows {shown}, not {}", block.data, block.text));
    }
    if wrong_cells.len() > MOST_NAMED_CELLS {
        parts.push(format!("and {} more", wrong_cells.len() - MOST_NAMED_CELLS));
    }
    format!("Its board is wrong: {}.", parts.join("; "))
}
