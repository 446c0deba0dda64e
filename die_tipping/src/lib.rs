//! Die Tipping: a die moves over a grid, and the numbers that it writes tell it where to go.
//!
//! A move is *add, turn, tip*. At the start the die has 1 up and heads north,
//! towards the top of the grid. On a square that holds 4 it writes 4 + 1 = 5,
//! which means a turn anticlockwise, and so it tips to the west.

pub mod input;
mod extras {
    pub mod explain;
    pub mod fast;
    pub mod forgiving_input;
}

pub use extras::{explain::explain, fast};

/// The grid has this many rows and columns.
pub const SIZE: usize = 11;
/// The row and the column on which the die starts.
const MIDDLE: usize = SIZE / 2;
/// The first row and column of the 3×3 centre, which the input gives.
const CENTRE_START: usize = MIDDLE - 1;

/// A direction on the grid, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Towards the top.
    North,
    /// To the right.
    East,
    /// Towards the bottom.
    South,
    /// To the left.
    West,
}

/// A change of heading, as a number of quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// North stays north.
    Straight = 0,
    /// North becomes east.
    Clockwise = 1,
    /// North becomes south.
    Back = 2,
    /// North becomes west.
    Anticlockwise = 3,
}

impl Turn {
    fn for_value(value: u8) -> Self {
        match value {
            1 | 6 => Self::Straight,
            2 => Self::Clockwise,
            3 | 4 => Self::Back,
            5 => Self::Anticlockwise,
            _ => Self::Straight, // no square holds any other value
        }
    }
}

impl Heading {
    /// The four headings, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    fn after(self, turn: Turn) -> Self {
        let quarter_turns = self as usize + turn as usize;
        Self::ALL[quarter_turns % 4]
    }
}

/// A square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub column: usize,
}

impl Position {
    /// The next square that way. After the last square comes the first again.
    pub fn next(self, heading: Heading) -> Self {
        // To go one back, go SIZE - 1 forward: a usize cannot be -1.
        let (down, right) = match heading {
            Heading::North => (SIZE - 1, 0),
            Heading::East => (0, 1),
            Heading::South => (1, 0),
            Heading::West => (0, SIZE - 1),
        };
        Self { row: (self.row + down) % SIZE, column: (self.column + right) % SIZE }
    }
}

/// Which way the faces point. Opposite faces add up to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    /// The upper face.
    pub up: u8,
    /// The faces that look north, east, south and west.
    pub sides: [u8; 4],
}

impl Die {
    /// The die before its first move.
    pub const START: Self = Self { up: 1, sides: [2, 4, 5, 3] };

    /// Tips the die over one edge. The rear face comes up, and the upper one goes to the front.
    pub fn tip(&mut self, heading: Heading) {
        let front = heading as usize;
        let rear = heading.after(Turn::Back) as usize;
        let old_up = self.up;

        self.up = self.sides[rear];
        self.sides[front] = old_up;
        self.sides[rear] = 7 - old_up;
    }
}

/// What one move worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The square's old value plus the die's upper face.
    pub sum: u8,
    /// The value written into the square.
    pub value: u8,
    /// The turn which that value asks for.
    pub turn: Turn,
}

/// The grid and the die on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    grid: [[u8; SIZE]; SIZE],
    die: Die,
    position: Position,
    heading: Heading,
}

impl Game {
    /// A grid of ones around `centre`, whose values are 1 to 6.
    pub fn new(centre: [[u8; 3]; 3]) -> Self {
        let mut grid = [[1; SIZE]; SIZE];
        for r in 0..3 {
            for c in 0..3 {
                grid[CENTRE_START + r][CENTRE_START + c] = centre[r][c];
            }
        }
        let position = Position { row: MIDDLE, column: MIDDLE };
        Self { grid, die: Die::START, position, heading: Heading::North }
    }

    /// Makes one move: add, turn, tip.
    pub fn step(&mut self) -> Move {
        let row = self.position.row;
        let column = self.position.column;
        let sum = self.grid[row][column] + self.die.up;
        let value = if sum > 6 { sum - 6 } else { sum };
        self.grid[row][column] = value;

        let turn = Turn::for_value(value);
        self.heading = self.heading.after(turn);

        self.die.tip(self.heading);
        self.position = self.position.next(self.heading);
        Move { sum, value, turn }
    }

    /// Where the die is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Which way its faces point.
    pub fn die(&self) -> Die {
        self.die
    }

    /// The direction of its last move.
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The value of every square, by row and then by column.
    pub fn grid(&self) -> &[[u8; SIZE]; SIZE] {
        &self.grid
    }

    /// The 3×3 squares around `middle` as three lines, with `X` for off the grid.
    pub fn view(&self, middle: Position) -> String {
        let mut view = String::with_capacity(12); // three lines of four characters
        let row = middle.row as i32; // an i32 can be -1
        let column = middle.column as i32;
        for r in (row - 1)..=(row + 1) {
            for c in (column - 1)..=(column + 1) {
                let on_grid = r >= 0 && r < SIZE as i32 && c >= 0 && c < SIZE as i32;
                let symbol = if on_grid { b'0' + self.grid[r as usize][c as usize] } else { b'X' };
                view.push(char::from(symbol));
            }
            view.push('\n');
        }
        view
    }
}
