//! `--explain`: the track, drawn after each die.

use std::io::{self, Write};

use common::{Style, WIDTH};

use crate::{Player, Square, step};

/// Tells the game a die at a time, with a blank line after each.
pub fn explain(
    map: &[Square],
    dice_val: [u8; 5],
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let last = map.len().saturating_sub(1);
    let mut player = Player::default();
    writeln!(out, "The player (@) starts on index 0. The game ends on index {last}.")?;
    writeln!(out, "Squares: 9 nothing, 1 lose the next die, 2 two back, 3 one forward.")?;
    writeln!(out, "{}", track(map, player.index, &[], style))?;

    for (number, die) in (1..).zip(dice_val) {
        let before = player;
        player = step(map, before, die);
        let title = style.highlight(format!("Die {number} shows {die}"));
        let (from, reached) = (before.index, before.index + usize::from(die));
        if from == last {
            writeln!(out, "{title}, but the game is over.\n")?;
        } else if before.landed_on == Some(Square::Skip) {
            writeln!(out, "{title}, but it is thrown away: the player stays on index {from}.")?;
            writeln!(out, "{}", track(map, player.index, &[], style))?;
        } else {
            writeln!(out, "{title}: from index {from} to index {reached}.")?;
            writeln!(out, "{}", effect(player, reached, last))?;
            writeln!(out, "  (o before the die, * where the die led, @ the player now)")?;
            writeln!(out, "{}", track(map, player.index, &[(reached, "*"), (from, "o")], style))?;
        }
    }
    writeln!(out, "The answer is the final index:\n{}", player.index)
}

fn effect(player: Player, reached: usize, last: usize) -> String {
    let to = player.index;
    let moved = match player.landed_on {
        None if reached > last => return format!("That is past the end. The game ends on {to}."),
        None => return "That is the last index: its square does nothing. The game ends.".into(),
        Some(Square::Plain) => return "That is a 9: nothing happens.".into(),
        Some(Square::Skip) => return "That is a 1: the next die, if there is one, is lost.".into(),
        Some(Square::Back) if reached < 2 => "2: back, but only",
        Some(Square::Back) => "2: two back,",
        Some(Square::Bonus) => "3: one forward,",
    };
    let then = if to == last { "The game ends there" } else { "That square does nothing" };
    format!("That is a {moved} to index {to}. {then}.")
}

/// As much of the map around the player as fits, with `marks` under some indices.
fn track(map: &[Square], player: usize, marks: &[(usize, &str)], style: Style) -> String {
    const CELL: usize = 3; // five dice cannot lead past two digits
    const SHOWN: usize = (WIDTH - "  square ... ...".len()) / CELL;
    let first = player.saturating_sub(SHOWN / 2).min(map.len().saturating_sub(SHOWN));
    let window = first..map.len().min(first + SHOWN);
    let before = if first > 0 { " ..." } else { "" };
    let after = if window.end < map.len() { " ..." } else { "" };

    let row = |cell: &dyn Fn(usize) -> String| window.clone().map(cell).collect::<String>();
    let indices = row(&|index| format!("{index:CELL$}")) + after;
    let squares = row(&|index| format!("{:CELL$}", map[index] as u8)) + after;
    let pieces = row(&|index| match marks.iter().find(|(marked, _)| *marked == index) {
        _ if index == player => style.highlight(format!("{:>CELL$}", "@")),
        mark => format!("{:>CELL$}", mark.map_or("", |(_, mark)| mark)),
    });
    let pieces = " ".repeat(before.len()) + pieces.trim_end();
    format!("  index {before}{indices}\n  square{before}{squares}\n        {pieces}\n")
}
