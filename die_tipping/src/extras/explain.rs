//! `--explain`: each move in words, and the grid after each command.

use std::io::{self, Write};

use anyhow::Result;
use common::{Reader, Style, WIDTH, wrap};

use crate::input::{Command, read_centre, read_command};
use crate::{Die, Game, Heading, Move, Position, SIZE, Turn};

/// Reads a whole input and tells what happens, with a blank line after each move.
pub fn explain(reader: &mut Reader, style: Style, out: &mut impl Write) -> Result<()> {
    let mut game = Game::new(read_centre(reader)?);
    let [north, middle, south] = unfold(game.die, style);
    writeln!(out, "North is the top of the grid. Rows and columns are counted from 1.")?;
    writeln!(out, "The die is drawn as if cut open and laid flat. It starts like this:\n")?;
    writeln!(out, "  {north}          north")?;
    writeln!(out, "  {middle}    west, (top), east, bottom")?;
    writeln!(out, "  {south}          south\n")?;
    draw_grid(&game, style, out)?;
    let mut made: u64 = 0;
    loop {
        match read_command(reader)? {
            Command::Moves(moves) => {
                let plural = if moves == 1 { "" } else { "s" };
                let title = format!("== The input says {moves}: make {moves} move{plural} ==");
                writeln!(out, "{}\n", style.highlight(title))?;
                for _ in 0..moves {
                    made += 1;
                    tell_move(&mut game, made, style, out)?;
                }
                draw_grid(&game, style, out)?;
                writeln!(out, "The program prints the view:\n{}", game.view(game.position))?;
            }
            Command::Stop => return Ok(writeln!(out, "0, or no more input: the program stops.")?),
            Command::Other(word) => {
                let line = format!("\"{}\" is not 0 to 100: it is ignored.", word.escape_default());
                writeln!(out, "{}\n", wrap(&line, WIDTH))?;
            }
        }
    }
}

fn tell_move(game: &mut Game, number: u64, style: Style, out: &mut impl Write) -> io::Result<()> {
    let (from, old_heading, top) = (game.position, name(game.heading), game.die.up);
    let Move { sum, value, turn } = game.step();
    let (to, heading) = (game.position, name(game.heading));

    let minus = if sum == value { "" } else { ", minus 6" };
    let turn = ["straight on", "clockwise", "back", "anticlockwise"][turn as usize];
    let lines = [
        format!("add   square {} + top {top} = {sum}{minus}: write {value}", sum - top),
        format!("turn  {value} means {turn}: head {heading}"),
        format!("tip   to {}, now with {} on top", place(to), game.die.up),
    ];
    writeln!(out, "Move {number}: on {}, heading {old_heading}", place(from))?;
    for (line, faces) in lines.iter().zip(unfold(game.die, style)) {
        writeln!(out, "  {line:<50}{faces}")?;
    }
    if from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1 {
        let opposite = name(game.heading.after(Turn::Back));
        let line = format!("wrap  off the {heading} edge, so back in at the {opposite}");
        writeln!(out, "  {}", style.highlight(line))?;
    }
    writeln!(out)
}

fn unfold(Die { up, sides: [north, east, south, west] }: Die, style: Style) -> [String; 3] {
    let top = style.highlight(format!("({up})"));
    [format!("   [{north}]"), format!("[{west}]{top}[{east}][{}]", 7 - up), format!("   [{south}]")]
}

fn draw_grid(game: &Game, style: Style, out: &mut impl Write) -> io::Result<()> {
    let Position { row: die_row, column: die_column } = game.position;
    let (arrow, under) =
        (['^', '>', 'v', '<'][game.heading as usize], game.grid[die_row][die_column]);
    let legend = [
        format!("{arrow}{under}{arrow} the die stands on this {under},"),
        format!("    heading {}", name(game.heading)),
        "[ ] the rest of the view".to_owned(),
    ];
    let columns: String = (1..=SIZE).map(|column| format!("{column:3}")).collect();
    writeln!(out, "     {columns}\n     +{}", "-".repeat(3 * SIZE))?;
    for (row, values) in game.grid.iter().enumerate() {
        let mut cells = String::new();
        for (column, value) in values.iter().enumerate() {
            cells += &match row.abs_diff(die_row).max(column.abs_diff(die_column)) {
                0 => style.highlight(format!("{arrow}{value}{arrow}")),
                1 => format!("[{value}]"),
                _ => format!(" {value} "),
            };
        }
        let line = format!("{:4} |{cells}    {}", row + 1, legend.get(row).map_or("", |text| text));
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out)
}

/// People count rows and columns from 1.
fn place(position: Position) -> String {
    format!("row {}, column {}", position.row + 1, position.column + 1)
}

fn name(heading: Heading) -> &'static str {
    ["north", "east", "south", "west"][heading as usize]
}
