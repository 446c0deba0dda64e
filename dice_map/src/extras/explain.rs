//! `--explain`: the track, drawn after each die.

use std::io::{self, Write};

use common::{Style, WIDTH};

use crate::{Player, Square, step};

/// The columns for one square. Five dice cannot lead to an index of more than two digits.
const CELL_WIDTH: usize = 3;

/// How many squares fit on a line, beside its label and the dots at both ends.
const SQUARES_SHOWN: usize = (WIDTH - "  square ... ...".len()) / CELL_WIDTH;

/// Where a die took the player, before the square there acted.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    reached: usize,
}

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
    draw_track(map, player.index, None, style, out)?;

    for (dice_used, die) in dice_val.into_iter().enumerate() {
        let title = style.highlight(format!("Die {} shows {die}", dice_used + 1));
        let from = player.index;
        let is_thrown_away = player.landed_on == Some(Square::Skip);
        player = step(map, player, die);

        if from == last {
            writeln!(out, "{title}, but the game is over.\n")?;
        } else if is_thrown_away {
            writeln!(out, "{title}, but it is thrown away: the player stays on index {from}.")?;
            draw_track(map, player.index, None, style, out)?;
        } else {
            let reached = from + usize::from(die);
            writeln!(out, "{title}: from index {from} to index {reached}.")?;
            writeln!(out, "{}", describe_effect(player, reached, last))?;
            writeln!(out, "  (o before the die, * where the die led, @ the player now)")?;
            draw_track(map, player.index, Some(Hop { from, reached }), style, out)?;
        }
    }

    writeln!(out, "The answer is the final index:\n{}", player.index)
}

/// What happened on the index that the die `reached`. `player` is the result.
fn describe_effect(player: Player, reached: usize, last: usize) -> String {
    let to = player.index;
    let Some(square) = player.landed_on else {
        if reached > last {
            return format!("That is past the end. The game ends on {to}.");
        }
        return "That is the last index: its square does nothing. The game ends.".to_owned();
    };

    let ending = if to == last { "The game ends there" } else { "That square does nothing" };
    match square {
        Square::Plain => "That is a 9: nothing happens.".to_owned(),
        Square::Skip => "That is a 1: the next die, if there is one, is lost.".to_owned(),
        Square::Back => {
            if reached < 2 {
                format!("That is a 2: back, but only to index {to}. {ending}.")
            } else {
                format!("That is a 2: two back, to index {to}. {ending}.")
            }
        }
        Square::Bonus => format!("That is a 3: one forward, to index {to}. {ending}."),
    }
}

/// Draws as much of the map around the player as fits, and a blank line.
fn draw_track(
    map: &[Square],
    player_index: usize,
    hop: Option<Hop>,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    // The player is in the middle, unless an end of the map is near.
    let centred_start = player_index.saturating_sub(SQUARES_SHOWN / 2);
    let latest_start = map.len().saturating_sub(SQUARES_SHOWN);
    let start = centred_start.min(latest_start);
    let end = map.len().min(start + SQUARES_SHOWN);

    let mut indices = String::new();
    let mut squares = String::new();
    let mut marks = String::new();
    if start > 0 {
        indices += " ...";
        squares += " ...";
        marks += "    ";
    }
    for (offset, &square) in map[start..end].iter().enumerate() {
        let index = start + offset;
        indices += &format!("{index:CELL_WIDTH$}");
        squares += &format!("{:CELL_WIDTH$}", square as u8);
        marks += &mark_under(index, player_index, hop, style);
    }
    if end < map.len() {
        indices += " ...";
        squares += " ...";
    }

    writeln!(out, "  index {indices}")?;
    writeln!(out, "  square{squares}")?;
    writeln!(out, "        {}\n", marks.trim_end())
}

/// One cell of the track's lowest line.
fn mark_under(index: usize, player_index: usize, hop: Option<Hop>, style: Style) -> String {
    if index == player_index {
        return style.highlight(format!("{:>CELL_WIDTH$}", '@'));
    }

    let mut mark = ' ';
    if let Some(hop) = hop {
        if index == hop.reached {
            mark = '*';
        } else if index == hop.from {
            mark = 'o';
        }
    }
    format!("{mark:>CELL_WIDTH$}")
}
