//! Judges whether a program's die is fair.

use anyhow::Result;
use itertools::Itertools;

use super::play::Table;
use crate::run::Run;
use crate::verdict::Finding;

/// The finding about a program that sets the same seed again from roll to roll.
pub fn reseeding(play: &Run) -> Option<Finding> {
    let repeats = play.places().into_iter().tuple_windows().filter(|(one, next)| one == next);
    let headline = "It calls srand() with the same value between rolls. So the rolls are the \
                    same too, until that value changes: for time(NULL), once a second.";
    let steps = "Call srand() once, at the start of main.".to_owned();
    (repeats.count() > 3).then(|| Finding { steps, ..Finding::new(headline) })
}

/// What a face outside 1 to 6 turned out to do.
enum Odd {
    RolledAgain,
    Moves(u8),
    Unknown,
}

/// What is wrong with the table's die, if anything, or else why that is not known.
pub fn judge(table: &mut Table) -> Result<Result<Option<Finding>, &'static str>> {
    let mut shown = Vec::new();
    for face in table.die.faces.clone() {
        match if (1..=6).contains(&face) { Odd::Moves(face) } else { try_odd(table, face)? } {
            Odd::RolledAgain => {}
            Odd::Moves(squares) => shown.push(squares),
            Odd::Unknown => {
                return Ok(Err("what some values of rand() roll could not be found out"));
            }
        }
    }
    shown.sort_unstable();
    let faces = shown.iter().dedup_with_count().collect_vec();
    let is_even = faces.iter().map(|(count, _)| count).all_equal();
    let what = match (shown.first(), shown.last()) {
        (Some(1), Some(6)) if is_even && faces.len() == 6 => return Ok(Ok(None)),
        (Some(low), Some(high)) if is_even && usize::from(high - low) + 1 == faces.len() => {
            format!("it has {} faces, and shows {low} to {high}", faces.len())
        }
        _ => format!("it shows each of {} equally often", shown.iter().join(", ")),
    };
    let steps =
        "A roll is 1 to 6, each as likely as the others, as from rand() % 6 + 1.".to_owned();
    Ok(Ok(Some(Finding { steps, ..Finding::new(format!("Its die is wrong: {what}.")) })))
}

fn try_odd(table: &mut Table, face: u8) -> Result<Odd> {
    for squares in [0, face, 1, 2, 3, 4, 5, 6].into_iter().unique() {
        let (mut right, mut is_unseen) = (0, true);
        // A game may also go wrong on one of its squares, so three of four will do.
        for tried in 0..4 {
            let Some((mut script, at)) =
                table.writer.game_with(squares).filter(|_| tried <= right + 1)
            else {
                break;
            };
            script[at] = face;
            let game = table.play_game(&script)?;
            right += usize::from(game.is_right);
            if squares == 0 && game.is_right {
                script.remove(at);
                is_unseen &=
                    table.play_game(&script)?.play.text_after(0) == game.play.text_after(0);
            }
        }
        if right >= 3 {
            return Ok(if squares == 0 && is_unseen {
                Odd::RolledAgain
            } else {
                Odd::Moves(squares)
            });
        }
    }
    Ok(Odd::Unknown)
}
