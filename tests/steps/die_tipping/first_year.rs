use std::{io, process};

/// The grid has this many rows and columns.
const SIZE: i32 = 11;
/// The command for a word that is not a number, such as `abc`.
const OTHER: i32 = -1;
const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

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
    match square + up {
        big @ 7.. => big - 6,
        small => small,
    }
}

impl Turn {
    fn for_value(value: u8) -> Self {
        if value == 2 {
            Turn::Clockwise
        } else if value == 5 {
            Turn::Anticlockwise
        } else if [3, 4].contains(&value) {
            Turn::Back
        } else {
            Turn::Straight
        }
    }
}

impl Die {
    fn bottom(&self) -> u8 {
        7 - self.up
    }

    /// Tips the die over one edge, towards `heading`.
    fn tip(&mut self, heading: Heading) {
        let f = heading as usize;
        let b = f ^ 2;
        // the four faces that go round
        let mut ring = [self.up, self.sides[f], self.bottom(), self.sides[b]];
        ring.rotate_right(1);
        self.up = ring[0];
        self.sides[f] = ring[1];
        self.sides[b] = ring[3];
    }
}

impl Position {
    /// The next square that way. It may be off the grid: step 2 deals with that.
    fn next(self, heading: Heading) -> Self {
        let (dr, dc) = MOVES[heading as usize];
        Position { row: self.row + dr, column: self.column + dc }
    }
}

/// Takes a row or column from -1 to `SIZE`, and returns one that is on the grid.
fn wrap(index: i32) -> i32 {
    index.rem_euclid(SIZE)
}

impl Game {
    fn peek(&self, r: i32, c: i32) -> Option<u8> {
        let line = self.grid.get(usize::try_from(r).ok()?)?;
        line.get(usize::try_from(c).ok()?).copied()
    }

    /// The character that the view shows for one square.
    fn symbol(&self, row: i32, column: i32) -> char {
        self.peek(row, column).and_then(|v| char::from_digit(v as u32, 10)).unwrap_or('X')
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
    for c in commands {
        match c {
            0 => process::exit(0),
            1..=100 => {
                (0..c).for_each(|_| game.step());
                view(game);
            }
            _ => {}
        }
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
