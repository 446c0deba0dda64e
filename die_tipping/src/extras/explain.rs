//! `--explain`: each move in words, and the grid after each command.

use std::io::{self, Write};

use anyhow::Result;
use common::{Reader, Style, WIDTH, wrap};

use crate::input::{Command, read_centre, read_command};
use crate::{Die, Game, Heading, Position, SIZE, Turn};

/// A picture of the die, as if cut open and laid flat.
struct FlatDie {
    upper_line: String,
    middle_line: String,
    lower_line: String,
}

/// Reads a whole input and tells what happens, with a blank line after each move.
pub fn explain(reader: &mut Reader, style: Style, out: &mut impl Write) -> Result<()> {
    let centre = read_centre(reader)?;
    let mut game = Game::new(centre);
    tell_start(&game, style, out)?;

    let mut moves_made: u64 = 0;
    loop {
        match read_command(reader)? {
            Command::Moves(moves) => {
                let plural = if moves == 1 { "" } else { "s" };
                let title = format!("== The input says {moves}: make {moves} move{plural} ==");
                writeln!(out, "{}\n", style.highlight(title))?;

                for _ in 0..moves {
                    moves_made += 1;
                    make_and_tell_move(&mut game, moves_made, style, out)?;
                }

                draw_grid(&game, style, out)?;
                writeln!(out, "The program prints the view:\n{}", game.view(game.position))?;
            }
            Command::Stop => {
                writeln!(out, "0, or no more input: the program stops.")?;
                return Ok(());
            }
            Command::Other(word) => {
                let line = format!("\"{}\" is not 0 to 100: it is ignored.", word.escape_default());
                writeln!(out, "{}\n", wrap(&line, WIDTH))?;
            }
        }
    }
}

fn tell_start(game: &Game, style: Style, out: &mut impl Write) -> io::Result<()> {
    let flat_die = lay_flat(game.die, style);
    writeln!(out, "North is the top of the grid. Rows and columns are counted from 1.")?;
    writeln!(out, "The die is drawn as if cut open and laid flat. It starts like this:\n")?;
    writeln!(out, "  {}          north", flat_die.upper_line)?;
    writeln!(out, "  {}    west, (top), east, bottom", flat_die.middle_line)?;
    writeln!(out, "  {}          south\n", flat_die.lower_line)?;
    draw_grid(game, style, out)
}

fn make_and_tell_move(
    game: &mut Game,
    number: u64,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let from = game.position;
    let square = game.grid[from.row][from.column];
    let top = game.die.up;
    writeln!(out, "Move {number}: on {}, heading {}", place(from), heading_name(game.heading))?;

    let this_move = game.step();
    let sum = this_move.sum;
    let value = this_move.value;
    let heading = heading_name(game.heading);
    let to = game.position;

    let minus = if sum == value { "" } else { ", minus 6" };
    let add_line = format!("add   square {square} + top {top} = {sum}{minus}: write {value}");
    let turn_line = format!("turn  {value} means {}: head {heading}", turn_name(this_move.turn));
    let tip_line = format!("tip   to {}, now with {} on top", place(to), game.die.up);

    // The die is drawn to the right of the words.
    let flat_die = lay_flat(game.die, style);
    writeln!(out, "  {add_line:<50}{}", flat_die.upper_line)?;
    writeln!(out, "  {turn_line:<50}{}", flat_die.middle_line)?;
    writeln!(out, "  {tip_line:<50}{}", flat_die.lower_line)?;

    let crossed_an_edge = distance(from, to) > 1;
    if crossed_an_edge {
        let opposite = heading_name(game.heading.after(Turn::Back));
        let line = format!("wrap  off the {heading} edge, so back in at the {opposite}");
        writeln!(out, "  {}", style.highlight(line))?;
    }
    writeln!(out)
}

fn lay_flat(die: Die, style: Style) -> FlatDie {
    let [north, east, south, west] = die.sides;
    let top = style.highlight(format!("({})", die.up));
    let bottom = 7 - die.up;
    FlatDie {
        upper_line: format!("   [{north}]"),
        middle_line: format!("[{west}]{top}[{east}][{bottom}]"),
        lower_line: format!("   [{south}]"),
    }
}

fn draw_grid(game: &Game, style: Style, out: &mut impl Write) -> io::Result<()> {
    let arrow = arrow(game.heading);
    let under_die = game.grid[game.position.row][game.position.column];
    let legend = [
        format!("{arrow}{under_die}{arrow} the die stands on this {under_die},"),
        format!("    heading {}", heading_name(game.heading)),
        "[ ] the rest of the view".to_owned(),
    ];

    write!(out, "     ")?;
    for column_number in 1..=SIZE {
        write!(out, "{column_number:3}")?;
    }
    writeln!(out, "\n     +{}", "---".repeat(SIZE))?;

    for row in 0..SIZE {
        let mut line = format!("{:4} |", row + 1);
        for column in 0..SIZE {
            line += &cell(game, Position { row, column }, style);
        }
        // The legend stands to the right of the first rows.
        if let Some(legend_line) = legend.get(row) {
            line += "    ";
            line += legend_line;
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out)
}

/// One square of the drawn grid, three columns wide.
fn cell(game: &Game, position: Position, style: Style) -> String {
    let value = game.grid[position.row][position.column];
    if position == game.position {
        let arrow = arrow(game.heading);
        return style.highlight(format!("{arrow}{value}{arrow}"));
    }

    let is_in_view = distance(position, game.position) == 1;
    if is_in_view { format!("[{value}]") } else { format!(" {value} ") }
}

/// How far apart two squares are. All eight squares around one are 1 away from it.
fn distance(from: Position, to: Position) -> usize {
    let rows_apart = from.row.abs_diff(to.row);
    let columns_apart = from.column.abs_diff(to.column);
    rows_apart.max(columns_apart)
}

/// People count rows and columns from 1.
fn place(position: Position) -> String {
    format!("row {}, column {}", position.row + 1, position.column + 1)
}

fn heading_name(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "north",
        Heading::East => "east",
        Heading::South => "south",
        Heading::West => "west",
    }
}

fn arrow(heading: Heading) -> char {
    match heading {
        Heading::North => '^',
        Heading::East => '>',
        Heading::South => 'v',
        Heading::West => '<',
    }
}

fn turn_name(turn: Turn) -> &'static str {
    match turn {
        Turn::Straight => "straight on",
        Turn::Clockwise => "clockwise",
        Turn::Back => "back",
        Turn::Anticlockwise => "anticlockwise",
    }
}
