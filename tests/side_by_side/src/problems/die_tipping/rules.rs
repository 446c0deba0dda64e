//! Plays Die Tipping by rules that can be changed, to show what a program with a mistake prints.
//!
//! A die moves over a grid, whose 3×3 *centre* is typed in. After each command the program prints
//! a *view*, the 3×3 squares around the die. The die's *heading* is the direction that it moves in.

use die_tipping::Heading::{self, East, North, South, West};
use die_tipping::SIZE;
use die_tipping::input::Command;
use itertools::iproduct;

use super::session::{Centre, Session};

/// Opposite faces of a die add up to this.
const OPPOSITE_FACES_SUM: u8 = 7;

/// The rules as a program may have understood them. An index is a row or a column, counted from 0.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The value of the squares around the centre.
    pub fill_value: u8,
    /// The first row and column of the centre, or `None` if the centre never gets into the grid.
    pub centre_index: Option<usize>,
    /// Whether the centre is read with rows and columns swapped.
    pub transposes_centre: bool,
    /// The row and column where the die starts.
    pub start_index: i32,
    pub start_heading: Heading,
    pub start_die: Die,

    /// Makes a square's new value from the sum of its old value and the die's upper face.
    pub value_of_sum: fn(u8) -> u8,
    /// Whether the new value is written into the square.
    pub writes_value: bool,
    pub turning: Turning,
    pub tipping: Tipping,
    /// What a move to the north adds to the row.
    pub north_row_step: i32,
    /// Brings an index back onto the grid after a move.
    pub wrap: fn(i32) -> i32,

    /// How many more moves a command makes than it asks for.
    pub extra_moves: i32,
    /// Whether each command begins with the heading north.
    pub forgets_heading: bool,
    /// What is done with a 0.
    pub at_zero: Reaction,
    /// What is done with a command that is not a number from 0 to 100.
    pub at_other_word: fn(&str) -> Reaction,

    pub prints_view_at_start: bool,
    pub prints_view_after_each_move: bool,
    /// Whether a view is printed with rows and columns swapped.
    pub transposes_view: bool,
    /// The index that a view shows in place of the given one, or `None` if it shows X there.
    pub shown_index: fn(i32) -> Option<i32>,
}

/// The rules of the handout.
pub const RIGHT: Rules = Rules {
    fill_value: 1,
    centre_index: Some(4),
    transposes_centre: false,
    start_index: 5,
    start_heading: North,
    start_die: Die { up: 1, north: 2, east: 4 },

    value_of_sum: |sum| if sum > 6 { sum - 6 } else { sum },
    writes_value: true,
    turning: Turning::ByNewValue,
    tipping: Tipping::Forwards,
    north_row_step: -1,
    wrap: wrap_around,

    extra_moves: 0,
    forgets_heading: false,
    at_zero: Reaction::End,
    at_other_word: |_| Reaction::Ignore,

    prints_view_at_start: false,
    prints_view_after_each_move: false,
    transposes_view: false,
    shown_index: |index| only_between(0, 10, index),
};

/// How the die's new heading is chosen.
#[derive(Clone, Copy)]
pub enum Turning {
    ByNewValue,
    ByOldValue,
    /// By the new value, with clockwise and anticlockwise swapped.
    Mirrored,
    /// By the new value, but as if the die had been heading north.
    FromNorth,
}

/// Which way the die's faces turn when it moves.
#[derive(Clone, Copy)]
pub enum Tipping {
    Forwards,
    Backwards,
    NotAtAll,
}

/// What a program does with one command.
#[derive(Clone, Copy)]
pub enum Reaction {
    /// It makes this many moves, and prints a view.
    Move(i32),
    Ignore,
    End,
    PrintViewAndEnd,
}

/// Three faces of the die. The other three lie opposite these.
#[derive(Clone, Copy)]
pub struct Die {
    pub up: u8,
    pub north: u8,
    pub east: u8,
}

impl Die {
    /// The die after it has tipped over one edge, so that the face that was up points `towards`.
    fn tipped(self, towards: Heading) -> Self {
        let Self { up, north, east } = self;
        let down = OPPOSITE_FACES_SUM - up;
        let south = OPPOSITE_FACES_SUM - north;
        let west = OPPOSITE_FACES_SUM - east;
        match towards {
            North => Self { up: south, north: up, east },
            East => Self { up: west, north, east: up },
            South => Self { up: north, north: down, east },
            West => Self { up: east, north, east: down },
        }
    }
}

impl Rules {
    /// All the views that a program with these rules prints in this session.
    pub fn play(self, session: &Session) -> String {
        let mut game = Game::new(self, session.centre);
        if self.prints_view_at_start {
            game.print_view();
        }

        // The input ends with a 0, the command to stop, which `session.commands` leaves out.
        for command in session.commands.iter().chain([&Command::Stop]) {
            match self.reaction_to(command) {
                Reaction::Move(count) => game.move_and_print(count),
                Reaction::Ignore => {}
                Reaction::End => break,
                Reaction::PrintViewAndEnd => {
                    game.print_view();
                    break;
                }
            }
        }
        game.output
    }

    fn reaction_to(&self, command: &Command) -> Reaction {
        match command {
            Command::Moves(count) => Reaction::Move(i32::from(*count) + self.extra_moves),
            Command::Stop => self.at_zero,
            Command::Other(word) => (self.at_other_word)(word),
        }
    }
}

/// A game in progress, and what it has printed.
struct Game {
    rules: Rules,
    grid: [[u8; SIZE]; SIZE],
    /// The die's row and column. They are signed for the sake of sums, but always on the grid.
    row: i32,
    column: i32,
    heading: Heading,
    die: Die,
    output: String,
}

impl Game {
    /// Sets up the grid and the die as a program with these rules does.
    fn new(rules: Rules, centre: Centre) -> Self {
        let mut grid = [[rules.fill_value; SIZE]; SIZE];

        // `centre_index` is the centre's first row and column. It is `None` for a program that
        // reads the centre but never stores it in the grid.
        if let Some(first) = rules.centre_index {
            for (row, column) in iproduct!(0..3, 0..3) {
                grid[first + row][first + column] =
                    if rules.transposes_centre { centre[column][row] } else { centre[row][column] };
            }
        }

        Self {
            rules,
            grid,
            row: rules.start_index,
            column: rules.start_index,
            heading: rules.start_heading,
            die: rules.start_die,
            output: String::new(),
        }
    }

    /// Obeys one command: makes the moves, and then prints a view.
    fn move_and_print(&mut self, move_count: i32) {
        if self.rules.forgets_heading {
            self.heading = North;
        }
        for move_number in 1..=move_count {
            self.make_move();
            // The last move gets its view below.
            if self.rules.prints_view_after_each_move && move_number < move_count {
                self.print_view();
            }
        }
        self.print_view();
    }

    /// Makes one move: adds the upper face to the square, turns, and tips onto the next square.
    fn make_move(&mut self) {
        let square = &mut self.grid[self.row as usize][self.column as usize];
        let old_value = *square;
        let new_value = (self.rules.value_of_sum)(old_value + self.die.up);
        if self.rules.writes_value {
            *square = new_value;
        }

        self.heading = match self.rules.turning {
            Turning::ByNewValue => turned(self.heading, quarter_turns_for(new_value)),
            Turning::ByOldValue => turned(self.heading, quarter_turns_for(old_value)),
            Turning::Mirrored => turned(self.heading, -quarter_turns_for(new_value)),
            Turning::FromNorth => turned(North, quarter_turns_for(new_value)),
        };

        self.die = match self.rules.tipping {
            Tipping::Forwards => self.die.tipped(self.heading),
            Tipping::Backwards => self.die.tipped(turned(self.heading, HALF_TURN)),
            Tipping::NotAtAll => self.die,
        };
        self.go_to_next_square();
    }

    fn go_to_next_square(&mut self) {
        match self.heading {
            North => self.row += self.rules.north_row_step,
            South => self.row -= self.rules.north_row_step,
            East => self.column += 1,
            West => self.column -= 1,
        }
        self.row = (self.rules.wrap)(self.row);
        self.column = (self.rules.wrap)(self.column);
    }

    /// Adds the 3×3 squares around the die to the output.
    fn print_view(&mut self) {
        for down in -1..=1 {
            for across in -1..=1 {
                let cell = if self.rules.transposes_view {
                    self.cell_at(self.row + across, self.column + down)
                } else {
                    self.cell_at(self.row + down, self.column + across)
                };
                self.output.push(cell);
            }
            self.output.push('\n');
        }
    }

    /// What a view shows for this row and column, which may be off the grid.
    fn cell_at(&self, row: i32, column: i32) -> char {
        let Some(row) = (self.rules.shown_index)(row) else { return 'X' };
        let Some(column) = (self.rules.shown_index)(column) else { return 'X' };
        char::from(b'0' + self.grid[row as usize][column as usize])
    }
}

/// Turns are counted in quarters, clockwise.
const HALF_TURN: i32 = 2;
const FULL_TURN: i32 = 4;

/// How many quarter turns clockwise a square's value asks for.
fn quarter_turns_for(value: u8) -> i32 {
    match value {
        2 => 1,
        3 | 4 => HALF_TURN,
        5 => -1,
        _ => 0,
    }
}

fn turned(heading: Heading, quarter_turns: i32) -> Heading {
    let quarters_from_north = (heading as i32 + quarter_turns).rem_euclid(FULL_TURN);
    Heading::ALL[quarters_from_north as usize]
}

/// Takes an index that is off one side of the grid to the other side.
pub fn wrap_around(index: i32) -> i32 {
    index.rem_euclid(SIZE as i32)
}

/// Gives the index back if it is from `first` to `last`.
pub fn only_between(first: i32, last: i32, index: i32) -> Option<i32> {
    if (first..=last).contains(&index) { Some(index) } else { None }
}
