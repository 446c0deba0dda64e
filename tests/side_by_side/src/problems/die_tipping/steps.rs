//! Tells one move, as the real rules make it.

use die_tipping::{Die, Game, Heading, Position, Turn};

use super::Centre;

/// Move `number` of the game on this centre, counted from 1.
pub fn tell(centre: Centre, number: usize) -> String {
    let (mut game, mut die) = (Game::new(centre), Die::START);
    let mut step = || {
        let (from, old) = (game.position(), game.view(game.position()).as_bytes()[5] - b'0');
        let (made, to) = (game.step(), game.position());
        let heading =
            Heading::ALL.into_iter().find(|&it| from.next(it) == to).unwrap_or(Heading::North);
        die.tip(heading);
        (from, old, made, heading, to)
    };
    (1..number).for_each(|_| _ = step());
    let (from, old, made, heading, to) = step();

    let heading = ["north (up)", "east (right)", "south (down)", "west (left)"][heading as usize];
    let Die { up, sides: [north, east, south, west] } = die;
    let turn = match made.turn {
        Turn::Straight => "straight on",
        Turn::Clockwise => "turn clockwise",
        Turn::Back => "go back",
        Turn::Anticlockwise => "turn anticlockwise",
    };
    let less = if made.sum > 6 { ", less 6" } else { "" };
    let wraps = from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1;
    let mut lines = vec![
        format!("Move {number} begins on {}.", in_words(from)),
        format!(
            "add   square {old} + top {} = {}{less}: write {}",
            made.sum - old,
            made.sum,
            made.value
        ),
        format!("turn  {} means {turn}: the die heads {heading}", made.value),
        format!("tip   to {}", in_words(to)),
        format!(
            "      now {up} is on top, {north} faces north, {east} east, {south} south, {west} west"
        ),
    ];
    lines.extend(
        wraps.then(|| "wrap  it leaves the grid, and comes in on the opposite side".to_owned()),
    );
    lines.extend(
        game.view(to).contains('X').then(|| "view  a square off the grid shows as X".to_owned()),
    );
    lines.join("\n")
}

fn in_words(Position { row, column }: Position) -> String {
    format!("row {}, column {} (in C, [{row}][{column}])", row + 1, column + 1)
}
