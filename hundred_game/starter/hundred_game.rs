// The 100 game: a file to start from. The task is in README.md.
//
// Do the steps in order: change the lines under each STEP comment. After each step, run the
// tests. They show the first call that goes wrong.
//
//     rustc --test test.rs
//     ./test
//
// The name after a STEP is its line in a teacher's checklist. The lines `builds` and
// `structure` pass already, since the structure is written for you.
//
// To run it yourself, with random rolls or with rolls from a file:
//
//     rustc hundred_game.rs -o mine
//     ./mine
//     ./mine --rolls - < rolls.txt

use std::hash::{BuildHasher, RandomState};
use std::{env, io, process, vec};

const START: usize = 1;
const FINISH: usize = 100;

/// What a block does to a player who lands on it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Plain,
    Snake,
    Stairs,
    Boost,
    Trap,
    Penalty,
}

/// One square. x is the row from the top and y the column from the left, both counted from 0.
#[derive(Default)]
#[allow(dead_code, reason = "the handout asks for all seven fields, even if you read only some")]
struct Block {
    /// What the printed board shows.
    text: String,
    /// The square's number.
    data: usize,
    /// The handout calls this `type`, which is a keyword in Rust.
    kind: Kind,
    pos_x: usize,
    pos_y: usize,
    /// The row that it sends a player to; its own row, if it has no jump.
    jump_x: usize,
    /// The column that it sends a player to; its own column, if it has no jump.
    jump_y: usize,
}

/// The blocks, as `board[x][y]`.
type Board = [[Block; 10]; 10];

/// The rolls that are not used yet. `next_roll(dice)` takes one.
type Dice = vec::IntoIter<usize>;

/// One roll, and what happened.
#[derive(Clone, Copy)]
struct Move {
    roll: usize,
    /// The square where the move began.
    from: usize,
    /// The square that the roll led to. It may be past 100.
    landed: usize,
    /// The kind of that square, as in `Some(Kind::Snake)`, or `None` if it is past 100.
    kind: Option<Kind>,
    /// The square where the move ended.
    to: usize,
}

/// The row and the column of a square.
fn position(square: usize) -> (usize, usize) {
    // STEP 1a (board): This line puts 1 at the top left. But 1 belongs at the bottom right,
    // with 10 at the left of that row and 11 above 10. So every second row runs from right to
    // left. Square 7 is at (9, 3).
    ((square - 1) / 10, (square - 1) % 10)
}

/// Makes the block for the square with the number `data`.
fn make_block(data: usize) -> Block {
    let (kind, jump) = rule(data);
    let (pos_x, pos_y) = position(data);
    let (jump_x, jump_y) = position(jump);

    // STEP 1b (board): The text is like "S {1}" for a snake and "M {11}" for stairs. It is "B",
    // "T" or "P" for a boost, a trap or a penalty. A plain square shows its number, but the ends
    // are "1 (Start)" and "100 (Finish)". In `format!`, write {{ to get { and }} to get }.
    let text = format!("{data}");

    Block { text, data, kind, pos_x, pos_y, jump_x, jump_y }
}

/// Makes one move.
fn step(board: &Board, from: usize, roll: usize) -> Move {
    let landed = from + roll;

    // STEP 2 (squares): In these lines no square acts, and a roll past 100 wins. Find the block
    // that the player landed on (borrow it with `&`), and follow its jump. After a penalty or a
    // roll past 100, the move ends where it began. Careful: there is no block past 100.
    // A `let _ =` line only stops a warning. Delete it when you use the names in it.
    let _ = board;
    Move { roll, from, landed, kind: Some(Kind::Plain), to: landed.min(FINISH) }
}

/// Part (c): plays from `square` to the finish, and prints the moves. `made` is the number of
/// moves so far. It returns the number of moves in the whole game.
fn play_single(board: &Board, dice: &mut Dice, square: usize, made: usize) -> usize {
    // STEP 3 (recursive, order): Print the last move first, with no loop and no list. Make just one
    // move, and let `play_single` itself play the rest of the game. When must it stop? Think about
    // when each call prints its own move. The first move of the game must keep the number 1.
    //
    // STEP 4 (count): Return the number of moves, not 0. Which call knows that number? How does
    // it get back to the first call?
    let (mut square, mut made) = (square, made);
    while square != FINISH {
        let this = step(board, square, next_roll(dice));
        made += 1;
        print_move(made, this);
        square = this.to;
    }
    0
}

/// Plays and prints one player's whole game, and returns its number of moves.
fn play_game(board: &Board, dice: &mut Dice, player: usize) -> usize {
    println!("Player {player}");
    let moves = play_single(board, dice, START, 0);
    println!("Player {player} finished in {moves} moves.\n");
    moves
}

/// Part (d): plays two separate games and names the winner.
fn play_duel(board: &Board, dice: &mut Dice) {
    // STEP 5 (winner): Let player 2 play a game too. The player with fewer moves wins. Print a
    // line exactly like "Player 2 wins, 31 moves to 44." or "Draw, 30 moves each."
    play_game(board, dice, 1);
}

// ---- Ready to use. You do not need to change anything below. ----

/// Each move is one more call on the stack, so the rolls must end somewhere.
const MOST_ROLLS: usize = 2000;

/// The kind of a square, and the square that it jumps to: itself, if it has no jump.
fn rule(square: usize) -> (Kind, usize) {
    match square {
        6 => (Kind::Snake, 1),
        25 => (Kind::Snake, 12),
        45 => (Kind::Snake, 22),
        60 => (Kind::Snake, 44),
        63 => (Kind::Snake, 52),
        73 => (Kind::Snake, 68),
        98 => (Kind::Snake, 72),
        99 => (Kind::Snake, 56),
        7 => (Kind::Stairs, 11),
        17 => (Kind::Stairs, 28),
        32 => (Kind::Stairs, 52),
        57 | 69 => (Kind::Stairs, 77),
        76 => (Kind::Stairs, 83),
        89 => (Kind::Stairs, 94),
        29 | 36 | 50 | 66 | 82 => (Kind::Boost, square + 5),
        40 | 54 | 79 | 93 => (Kind::Trap, square - 5),
        13 | 48 | 85 => (Kind::Penalty, square),
        _ => (Kind::Plain, square),
    }
}

/// Prints a line like `Move 3: rolled 6, 1 -> 7 -> 11 (stairs)`.
fn print_move(number: usize, this: Move) {
    print!("Move {number}: rolled {}, {} -> {}", this.roll, this.from, this.landed);
    match this.kind {
        Some(Kind::Plain) => println!(),
        Some(Kind::Snake) => println!(" -> {} (snake)", this.to),
        Some(Kind::Stairs) => println!(" -> {} (stairs)", this.to),
        Some(Kind::Boost) => println!(" -> {} (boost)", this.to),
        Some(Kind::Trap) => println!(" -> {} (trap)", this.to),
        Some(Kind::Penalty) => println!(" -> {} (penalty)", this.to),
        None => println!(" -> {} (overshoot)", this.to),
    }
}

/// Part (a): builds the board with your `position` and `make_block`.
fn build_board() -> Board {
    let mut board = Board::default();
    for square in START..=FINISH {
        let (x, y) = position(square);
        board[x][y] = make_block(square);
    }
    board
}

/// Part (b): prints the board, without lines between the blocks.
fn print_board(board: &Board) {
    for row in board {
        for block in &row[..9] {
            print!("{:<7}", block.text);
        }
        println!("{}", row[9].text);
    }
}

fn fail(message: &str, status: i32) -> ! {
    eprintln!("hundred_game: {message}");
    process::exit(status)
}

fn next_roll(dice: &mut Dice) -> usize {
    let Some(roll) = dice.next() else { fail("the rolls ran out before the game ended", 1) };
    roll
}

/// The standard library has no dice, but its hashes are different in every run.
fn random_rolls() -> Vec<usize> {
    let random = RandomState::new();
    (0..MOST_ROLLS).map(|i| (random.hash_one(i) % 6 + 1) as usize).collect()
}

fn read_rolls() -> Vec<usize> {
    let Ok(text) = io::read_to_string(io::stdin()) else { fail("expected plain text", 1) };
    let mut rolls = Vec::new();
    for word in text.replace(',', " ").split_whitespace().take(MOST_ROLLS) {
        let Ok(roll @ 1..=6) = word.parse() else { fail("expected rolls from 1 to 6", 1) };
        rolls.push(roll);
    }
    rolls
}

fn main() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let rolls = if arguments.is_empty() {
        random_rolls()
    } else if arguments == ["--rolls", "-"] {
        read_rolls()
    } else {
        fail("expected no arguments, or --rolls -", 2)
    };

    let board = build_board();
    print_board(&board);
    println!();
    play_duel(&board, &mut rolls.into_iter());
}
