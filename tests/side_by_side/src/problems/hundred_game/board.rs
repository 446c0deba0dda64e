//! Judges `board`, by matching the printed words against the 100 cells.

use std::fmt::{self, Display};

use hundred_game::{Block, FINISH, START};
use itertools::Itertools;

use super::BOARD;
use super::menu::Tried;
use super::trace::words;
use crate::verdict::{Finding, Gap, Status};

/// With more wrong cells than this, what was found is no board.
const MOST_WRONG: usize = 50;
/// A board that comes later in the output than this many words is not looked for.
const MOST_WORDS: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Number(usize),
    /// A letter, and the square that it leads to if that is shown.
    Letter(char, Option<usize>),
    /// A longer word, such as "Start".
    Word,
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter, Some(to)) => write!(f, "{letter} {{{to}}}"),
            Self::Letter(letter, None) => write!(f, "{letter}"),
            Self::Word => write!(f, "a word"),
        }
    }
}

fn cells(text: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (gap, word) in words(text).into_iter().take(MOST_WORDS) {
        match (word.parse(), word.chars().exactly_one(), cells.last_mut()) {
            (Ok(number), _, Some(Cell::Letter(letter, to @ None)))
                if ("SM".contains(*letter) && !gap.contains(')')) || gap.trim() == "{" =>
            {
                *to = Some(number);
            }
            (Ok(number), ..) => cells.push(Cell::Number(number)),
            (_, Ok(letter), _) => cells.push(Cell::Letter(letter.to_ascii_uppercase(), None)),
            _ => cells.push(Cell::Word),
        }
    }
    cells
}

/// The blocks that are wrong where `printed` is most like `board`, each with what is there.
fn wrong_cells<'a>(board: &[&'a Block], printed: &[Cell]) -> Vec<(&'a Block, Option<Cell>)> {
    let right = board.iter().map(|block| cells(&block.text)[0]).collect_vec();
    let is_a_corner = |block: &Block| [START, FINISH].contains(&block.data);
    let differs = |row: usize, cell: Cell| {
        let is_a_label = is_a_corner(board[row]) && !matches!(cell, Cell::Number(_));
        usize::from(cell != right[row] && !is_a_label)
    };
    // The edit distance, where the board may begin and end anywhere, and words are free to skip.
    // So is a letter beside a corner, as in `100 (E)`.
    let skip = |rows: usize, cell: Cell| {
        let mut around = board.iter().skip(rows - 1).take(2);
        let is_a_label = matches!(cell, Cell::Letter(_, None)) && around.any(|it| is_a_corner(it));
        usize::from(cell != Cell::Word && !is_a_label)
    };
    let mut costs = vec![vec![0; printed.len() + 1]];
    for row in 0..board.len() {
        let mut next = vec![row + 1];
        for (at, &cell) in printed.iter().enumerate() {
            let above = &costs[row];
            next.push(
                (above[at] + differs(row, cell))
                    .min(above[at + 1] + 1)
                    .min(next[at] + skip(row + 1, cell)),
            );
        }
        costs.push(next);
    }

    let (mut row, mut wrong) = (board.len(), Vec::new());
    let mut at = costs[row].iter().position_min().unwrap_or(0);
    while row > 0 {
        let (cost, cell) = (costs[row][at], at.checked_sub(1).map(|before| printed[before]));
        match cell {
            Some(cell) if cost == costs[row - 1][at - 1] + differs(row - 1, cell) => {
                wrong.extend((differs(row - 1, cell) > 0).then_some((board[row - 1], Some(cell))));
                (row, at) = (row - 1, at - 1);
            }
            Some(cell) if cost == costs[row][at - 1] + skip(row, cell) => {
                // Something extra between two cells is laid to the later one.
                wrong.extend(
                    board.get(row).filter(|_| skip(row, cell) > 0).map(|&it| (it, Some(cell))),
                );
                at -= 1;
            }
            _ => {
                wrong.push((board[row - 1], None));
                row -= 1;
            }
        }
    }
    wrong.reverse();
    wrong
}

/// How many cells of the board in `text` are wrong, and that in words.
pub fn compare(text: &str) -> (usize, Finding) {
    let printed = cells(text);
    let board = |row: fn(usize) -> usize, column: fn(usize, usize) -> usize| {
        (0..100).map(|n| &BOARD[row(n / 10)][column(n / 10, n % 10)]).collect_vec()
    };
    let wrong = wrong_cells(&board(|x| x, |_, y| y), &printed);
    if wrong.is_empty() {
        return (0, Finding::default());
    }
    let models = [
        ("prints the rows bottom first", board(|x| 9 - x, |_, y| y)),
        ("prints every row backwards", board(|x| x, |_, y| 9 - y)),
        (
            "prints every row in rising order, where the board winds",
            board(|x| x, |x, y| [y, 9 - y][x % 2]),
        ),
    ];
    if let Some((mistake, _)) = models.iter().find(|(_, it)| wrong_cells(it, &printed).is_empty()) {
        return (1, Finding::new("Its board is wrong.").with_mistake(Some(*mistake)));
    }
    let mut named = wrong.iter().take(6).map(|(block, cell)| {
        let shown = cell.map_or("nothing".to_owned(), |cell| cell.to_string());
        format!("square {} shows {shown}, not {}", block.data, block.text)
    });
    let more =
        if wrong.len() > 6 { format!("; and {} more", wrong.len() - 6) } else { String::new() };
    let headline = match wrong.len() {
        ..=MOST_WRONG => format!("Its board is wrong: {}{more}.", named.join("; ")),
        _ => "Nothing that it prints has even half of the board's cells in order.".to_owned(),
    };
    (wrong.len(), Finding::new(headline))
}

pub fn judge(tried: &Tried) -> Status {
    let texts = tried.plays.iter().map(|(_, play)| play.text_after(0)).unique();
    let compared = texts.map(|text| (compare(&text), text)).take_while_inclusive(|it| it.0.0 > 0);
    match compared.min_by_key(|((wrong, _), _)| *wrong) {
        Some(((0, _), _)) => Status::Pass,
        Some(((wrong, _), _)) if wrong > MOST_WRONG && tried.asks && tried.games().count() == 0 => {
            Status::open("no keys were found that make it print a board")
        }
        _ if tried.plays.iter().all(|(_, play)| play.trouble.is_some() && play.rolls() == 0) => {
            Status::not_judged(Gap::Blocked, "it did not get as far as a game")
        }
        Some(((wrong, finding), text)) => {
            let start = text.lines().filter(|line| !line.trim().is_empty()).take(10).join("\n");
            let printed = if wrong > MOST_WRONG { start } else { String::new() };
            let rows = BOARD[..2].iter().map(|row| row.iter().map(|block| &block.text).join("  "));
            let steps = format!("The board's ten rows begin:\n{}", rows.format("\n"));
            Finding { printed, steps, ..finding }.into()
        }
        None => Status::open("it was not run"),
    }
}
