use std::io::{self, Write};
use std::{fmt, mem, ops, process};

use command::Command;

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

mod command {
    /// What a number in the input asks for.
    pub(super) enum Command {
        Stop,
        Moves(u8),
        Ignore,
    }

    impl From<i32> for Command {
        fn from(number: i32) -> Self {
            match u8::try_from(number) {
                Ok(0) => Self::Stop,
                Ok(count @ 1..=100) => Self::Moves(count),
                _ => Self::Ignore,
            }
        }
    }
}

impl ops::Add<(i32, i32)> for Position {
    type Output = Self;

    fn add(self, (down, right): (i32, i32)) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }
}

/// The new value of the square under the die.
fn add(square: u8, up: u8) -> u8 {
    (1..=6).cycle().nth(usize::from(square + up - 1)).expect("a cycle never ends")
}

impl Turn {
    fn for_value(value: u8) -> Self {
        use Turn::*;
        const TURNS: [Turn; 6] = [Straight, Clockwise, Back, Back, Anticlockwise, Straight];
        TURNS[usize::from(value) - 1]
    }
}

impl Die {
    /// Tips the die over one edge, towards `heading`.
    fn tip(&mut self, heading: Heading) {
        let (front, rear) = (heading as usize, heading.after(Turn::Back) as usize);
        self.sides[front] = self.up;
        self.up = mem::replace(&mut self.sides[rear], 7 - self.up);
        debug_assert_eq!(self.sides[front] + self.sides[rear], 7);
    }
}

impl Position {
    /// The next square that way. It may be off the grid: see [`wrap`].
    fn next(self, heading: Heading) -> Self {
        self + [(-1, 0), (0, 1), (1, 0), (0, -1)][heading as usize]
    }
}

/// Takes a row or column from -1 to `SIZE`, and returns one that is on the grid.
fn wrap(index: i32) -> i32 {
    index.rem_euclid(SIZE)
}

impl Game {
    /// The character that the view shows for one square.
    fn symbol(&self, row: i32, column: i32) -> char {
        let square = || self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?);
        square().map_or('X', |&value| char::from(b'0' + value))
    }

    /// Makes one move: add, turn, tip.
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
    for command in commands.map(Command::from) {
        match command {
            Command::Stop => return,
            Command::Ignore => {}
            Command::Moves(count) => {
                (0..count).for_each(|_| game.step());
                view(game);
            }
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (-1..=1).try_for_each(|down| {
            let line = [-1, 0, 1].map(|right| self.position + (down, right));
            writeln!(f, "{}", String::from_iter(line.map(|at| self.symbol(at.row, at.column))))
        })
    }
}

/// Prints the 3×3 squares around the die.
fn view(game: &Game) {
    write!(io::stdout().lock(), "{game}").expect("could not write the view");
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
