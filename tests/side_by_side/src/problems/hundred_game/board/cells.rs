//! Reads a program's output as the cells of a board, and finds those that are wrong.
//!
//! A block is a square of the right board. A cell is what the program printed for one, or any other
//! word of its output. A target is the square that a letter leads to, as in `S {12}`.
//!
//! Blocks and cells are lined up by edit distance. Each of its steps *pairs* a block with a cell,
//! passes over an *extra* cell, or finds a block *missing*.

use std::fmt::{self, Display};

use hundred_game::{Block, FINISH, START};
use itertools::Itertools;

use crate::problems::hundred_game::words::words_with_gaps;

/// A board that comes later in the output than this many words is not looked for.
const MOST_WORDS: usize = 3000;
/// What it costs that a cell of the board is not printed at all.
const COST_OF_MISSING_CELL: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Number(usize),
    /// A single letter, and the square that it leads to if that is shown, as in `S {12}`.
    Letter {
        letter: char,
        target: Option<usize>,
    },
    /// A longer word, such as "Start".
    Word,
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter { letter, target: Some(target) } => write!(f, "{letter} {{{target}}}"),
            Self::Letter { letter, target: None } => write!(f, "{letter}"),
            Self::Word => write!(f, "a word"),
        }
    }
}

/// Reads every word of `text` as a cell, except that a letter and its target make one cell.
/// So `24 S {12} B 30` has the four cells `24`, `S {12}`, `B` and `30`.
pub fn read_cells(text: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for word in words_with_gaps(text).into_iter().take(MOST_WORDS) {
        let cell = read_cell(word.text);

        // A number that is the target of the letter before it joins that letter's cell.
        if let (Some(Cell::Letter { letter, target }), Cell::Number(number)) =
            (cells.last_mut(), cell)
        {
            if target.is_none() && is_followed_by_target(*letter, word.gap_before) {
                *target = Some(number);
                continue;
            }
        }
        cells.push(cell);
    }
    cells
}

fn read_cell(word: &str) -> Cell {
    if let Ok(number) = word.parse() {
        return Cell::Number(number);
    }
    match word.chars().exactly_one() {
        Ok(letter) => Cell::Letter { letter: letter.to_ascii_uppercase(), target: None },
        Err(_) => Cell::Word,
    }
}

/// Whether the number that comes after `letter` and `gap` is the letter's target.
fn is_followed_by_target(letter: char, gap: &str) -> bool {
    let is_snake_or_stairs = letter == 'S' || letter == 'M';
    // In `1 (S) 2`, the S stands for "Start".
    let is_a_label = gap.contains(')');
    (is_snake_or_stairs && !is_a_label) || gap.trim() == "{"
}

/// A block of the board that is not printed rightly.
pub struct WrongCell<'a> {
    pub block: &'a Block,
    /// What is printed in its place, if anything is.
    pub printed: Option<Cell>,
}

/// Finds the stretch of `printed` that is most like `blocks`, and returns what is wrong there.
///
/// This is the usual edit distance, in which a wrong, a missing and an extra cell each cost 1.
/// What is printed before and after the board costs nothing.
pub fn find_wrong_cells<'a>(blocks: &[&'a Block], printed: &[Cell]) -> Vec<WrongCell<'a>> {
    let expected = blocks.iter().map(|block| read_cells(&block.text)[0]).collect();
    let matcher = Matcher { blocks, expected, printed };
    matcher.walk_back(&matcher.cost_table())
}

/// The two lists between which the edit distance is found.
struct Matcher<'a, 'list> {
    blocks: &'list [&'a Block],
    /// The right cell for each of the blocks.
    expected: Vec<Cell>,
    printed: &'list [Cell],
}

impl<'a> Matcher<'a, '_> {
    /// The table of the edit distance. `costs[b][c]` is the least cost of matching the first `b`
    /// blocks with a stretch of the output that ends after `c` cells.
    fn cost_table(&self) -> Vec<Vec<usize>> {
        // The first row is all zeros, because the board may begin anywhere in the output.
        let mut costs = vec![vec![0; self.printed.len() + 1]];

        for block_index in 0..self.blocks.len() {
            let row_above = &costs[block_index];
            let mut row = vec![row_above[0] + COST_OF_MISSING_CELL];
            for (cell_index, &cell) in self.printed.iter().enumerate() {
                let if_paired = row_above[cell_index] + self.cost_of_pairing(block_index, cell);
                let if_missing = row_above[cell_index + 1] + COST_OF_MISSING_CELL;
                let if_extra = row[cell_index] + self.cost_of_extra_after(block_index, cell);
                row.push(if_paired.min(if_missing).min(if_extra));
            }
            costs.push(row);
        }
        costs
    }

    /// Follows the cheapest way through the edit distance's table `costs`, from the board's last
    /// block back to its first, and collects each step that cost something.
    fn walk_back(&self, costs: &[Vec<usize>]) -> Vec<WrongCell<'a>> {
        let mut blocks_left = self.blocks.len();
        // The board may end anywhere in the output, so take the cheapest end. A row is never empty.
        // Of equally cheap ends this takes the earliest, so the walk never begins with `Extra`.
        let mut cells_left = costs[blocks_left].iter().position_min().unwrap_or(0);

        let mut wrong_cells = Vec::new();
        while blocks_left > 0 {
            let block = self.blocks[blocks_left - 1];
            match self.last_step(costs, blocks_left, cells_left) {
                Step::Paired { cell, cost } => {
                    if cost > 0 {
                        wrong_cells.push(WrongCell { block, printed: Some(cell) });
                    }
                    blocks_left -= 1;
                    cells_left -= 1;
                }
                Step::Extra { cell, cost } => {
                    // An extra cell lies between two blocks, and is blamed on the later one. There
                    // is a later one, since the walk has passed the last block by now.
                    if cost > 0 {
                        let later_block = self.blocks[blocks_left];
                        wrong_cells.push(WrongCell { block: later_block, printed: Some(cell) });
                    }
                    cells_left -= 1;
                }
                Step::Missing => {
                    wrong_cells.push(WrongCell { block, printed: None });
                    blocks_left -= 1;
                }
            }
        }
        wrong_cells.reverse();
        wrong_cells
    }

    /// The last step of the cheapest way to line up the first `block_count` blocks, at least one,
    /// with the first `cell_count` cells. It is the step whose cost, added to the table's entry
    /// from before that step, gives `costs[block_count][cell_count]`.
    fn last_step(&self, costs: &[Vec<usize>], block_count: usize, cell_count: usize) -> Step {
        // With no cell left, nothing can stand for the block.
        if cell_count == 0 {
            return Step::Missing;
        }
        let total_cost = costs[block_count][cell_count];
        let cell = self.printed[cell_count - 1];

        let cost = self.cost_of_pairing(block_count - 1, cell);
        if total_cost == costs[block_count - 1][cell_count - 1] + cost {
            return Step::Paired { cell, cost };
        }

        let cost = self.cost_of_extra_after(block_count - 1, cell);
        if total_cost == costs[block_count][cell_count - 1] + cost {
            return Step::Extra { cell, cost };
        }

        // The entry came from one of the three steps, and only this one is left.
        Step::Missing
    }

    /// The cost of `cell` standing for a block. Any label will do for the start or the finish.
    fn cost_of_pairing(&self, block_index: usize, cell: Cell) -> usize {
        let is_a_label = self.is_start_or_finish(block_index) && !matches!(cell, Cell::Number(_));
        if cell == self.expected[block_index] || is_a_label { 0 } else { 1 }
    }

    /// The cost of `cell` coming between a block and the next. Words are free, and so is a letter
    /// beside the start or the finish, as in `100 (E)`.
    fn cost_of_extra_after(&self, block_index: usize, cell: Cell) -> usize {
        let is_a_label = matches!(cell, Cell::Letter { target: None, .. })
            && (self.is_start_or_finish(block_index) || self.is_start_or_finish(block_index + 1));
        if cell == Cell::Word || is_a_label { 0 } else { 1 }
    }

    fn is_start_or_finish(&self, block_index: usize) -> bool {
        self.blocks.get(block_index).is_some_and(|block| [START, FINISH].contains(&block.data))
    }
}

/// One step of the edit distance.
enum Step {
    /// The printed cell stands for the block, rightly or wrongly.
    Paired { cell: Cell, cost: usize },
    /// The printed cell stands for no block.
    Extra { cell: Cell, cost: usize },
    /// Nothing is printed for the block.
    Missing,
}
