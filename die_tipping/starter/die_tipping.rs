// Die Tipping: a file to start from. The task is in README.md.
//
// Do the steps in order: change the lines under each STEP comment. After each step, run the
// tests. They show the first call that goes wrong.
//
//     rustc --test test.rs
//     ./test
//
// The name after a STEP is its line in a teacher's checklist. The line `builds` passes already.
//
// To run it yourself (the input is the central 3×3, then the commands):
//
//     rustc die_tipping.rs -o mine
//     echo 1 3 5  1 6 5  1 1 5  1 0 | ./mine        (the view is 111, 135, 115)

use std::{io, process};

/// The grid has this many rows and columns.
const SIZE: i32 = 11;
/// The command for a word that is not a number, such as `abc`.
const OTHER: i32 = -1;

/// In clockwise order. North is the top of the grid.
#[derive(Clone, Copy, PartialEq)]
enum Heading {
    North,
    East,
    South,
    West,
}

/// A change of heading, as a number of quarter turns clockwise.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Straight = 0,
    Clockwise = 1,
    Back = 2,
    Anticlockwise = 3,
}

/// Counted from 0 at the top left.
#[derive(Clone, Copy)]
struct Position {
    row: i32,
    column: i32,
}

struct Die {
    up: u8,
    /// `sides[Heading::North as usize]` is the face that looks north, and so on.
    sides: [u8; 4],
}

struct Game {
    grid: [[u8; SIZE as usize]; SIZE as usize],
    die: Die,
    position: Position,
    heading: Heading,
}

impl Heading {
    const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a turn. For example, `Heading::North.after(Turn::Back)` is south.
    fn after(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// The new value of the square under the die.
fn add(square: u8, up: u8) -> u8 {
    // STEP 1a (moves): Add the die's upper face. If the sum is above 6, take 6 off.
    // A `let _ =` line only stops a warning. Delete it when you use the names in it.
    let _ = up;
    square
}

impl Turn {
    fn for_value(value: u8) -> Self {
        // STEP 1b (moves): 1 or 6 is straight on, 2 is clockwise, 3 or 4 is back, and 5 is
        // anticlockwise. Try `match`. Its last case can be `_`, which means "anything else".
        let _ = (value, Self::Clockwise, Self::Back, Self::Anticlockwise);
        Self::Straight
    }
}

impl Die {
    /// Tips the die over one edge, towards `heading`.
    fn tip(&mut self, heading: Heading) {
        // STEP 1c (moves): Try it with a real die or a box. Which face comes up? Where does
        // the upper face go? Two of the four sides do not change. Opposite faces add up to 7,
        // so you always know the bottom face.
        let _ = (self.sides, heading);
    }
}

impl Position {
    /// The next square that way. It may be off the grid: step 2 deals with that.
    fn next(self, heading: Heading) -> Self {
        // STEP 1d (moves): These lines always go north. Make them follow the heading.
        let _ = heading;
        Self { row: self.row - 1, column: self.column }
    }
}

/// Takes a row or column from -1 to `SIZE`, and returns one that is on the grid.
fn wrap(index: i32) -> i32 {
    // STEP 2a (edges): This line stops the die at the edge. It must come back on the opposite
    // side. Careful: in Rust, -1 % SIZE is -1.
    index.clamp(0, SIZE - 1)
}

impl Game {
    /// The character that the view shows for one square.
    fn symbol(&self, row: i32, column: i32) -> char {
        // STEP 2b (edges): The die wraps, but the view does not. A square that is off the
        // grid, on any of the four sides, is shown as 'X'.
        char::from(b'0' + self.grid[wrap(row) as usize][wrap(column) as usize])
    }

    /// Makes one move with your functions: add, turn, tip.
    fn step(&mut self) {
        let (row, column) = (self.position.row as usize, self.position.column as usize);
        let value = add(self.grid[row][column], self.die.up);
        self.grid[row][column] = value;

        self.heading = self.heading.after(Turn::for_value(value));

        self.die.tip(self.heading);
        let to = self.position.next(self.heading);
        self.position = Position { row: wrap(to.row), column: wrap(to.column) };
    }
}

/// Obeys the commands.
fn play(game: &mut Game, commands: impl Iterator<Item = i32>) {
    for command in commands {
        // STEP 3 (stop): The command 0 ends the program, and prints nothing.
        // Write step 3 here.

        // STEP 4 (other_input): Only 1 to 100 are numbers of moves. For any other command,
        // do not move or print. Go on to the next command.
        // Write step 4 here.

        for _ in 0..command {
            game.step();
        }
        view(game);
    }
}

// ---- Reading and printing. You do not need to change anything below. ----

/// Prints the 3×3 squares around the die.
fn view(game: &Game) {
    for down in -1..=1 {
        for right in -1..=1 {
            print!("{}", game.symbol(game.position.row + down, game.position.column + right));
        }
        println!();
    }
}

fn fail(expected: &str) -> ! {
    eprintln!("die_tipping: expected {expected}");
    process::exit(1)
}

fn words_in(line: io::Result<String>) -> Vec<String> {
    let Ok(line) = line else { fail("plain text") };
    line.split_whitespace().map(String::from).collect()
}

/// Reads the nine central values. A row may be written as `1 3 5` or as `135`.
fn read_centre(words: &mut impl Iterator<Item = String>) -> Vec<u8> {
    let mut digits = String::new();
    while digits.len() < 9 {
        let Some(word) = words.next() else { break };
        digits += &word;
    }
    if digits.len() != 9 || !digits.chars().all(|digit| ('1'..='6').contains(&digit)) {
        fail("3 rows of 3 values from 1 to 6");
    }
    digits.bytes().map(|digit| digit - b'0').collect()
}

fn main() {
    let mut words = io::stdin().lines().flat_map(words_in);
    let mut game = Game {
        grid: [[1; SIZE as usize]; SIZE as usize],
        die: Die { up: 1, sides: [2, 4, 5, 3] },
        position: Position { row: 5, column: 5 },
        heading: Heading::North,
    };
    for (i, value) in read_centre(&mut words).into_iter().enumerate() {
        game.grid[4 + i / 3][4 + i % 3] = value;
    }
    play(&mut game, words.map(|word| word.parse().unwrap_or(OTHER)));
}
