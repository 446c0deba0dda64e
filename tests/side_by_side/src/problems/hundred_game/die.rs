//! The ways in which programs turn `rand()` into a roll, and whether such a die is fair.

use anyhow::Result;
use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::play::Table;
use crate::run::Run;
use crate::verdict::Finding;

pub const RAND_MAX: u32 = i32::MAX as u32;

/// A die that sorts the values of `rand()` into as many equal heaps as it has `faces`.
#[derive(Clone)]
pub struct Die {
    /// The heap of a value is `value / divisor % heaps`. Without one, it is the value's share of
    /// the range.
    divisor: Option<u32>,
    /// The face for each heap.
    faces: Vec<u8>,
}

impl Die {
    /// `rand() % 6 + 1`.
    pub fn usual() -> Self {
        Self { divisor: Some(1), faces: (1..=6).collect() }
    }

    /// The die of a program whose every use of `rand` is plainly the same `rand() % n + 1`.
    pub fn written_in(code: &[&str]) -> Option<Self> {
        let (text, uses) = (code.concat(), code.iter().filter(|token| **token == "rand").count());
        let forms = ["rand()%N+1", "(rand()%N)+1", "(rand()%N+1)", "1+rand()%N", "1+(rand()%N)"];
        let faces = (2..=12).find(|faces: &u8| {
            let forms = iproduct!(["=", "return"], forms, [";", ","]);
            let forms = forms.map(|(a, b, c)| [a, b, c].concat().replace('N', &faces.to_string()));
            uses > 0 && uses == forms.map(|form| text.matches(&form).count()).sum::<usize>()
        });
        faces.map(|faces| Self { divisor: Some(1), faces: (1..=faces).collect() })
    }

    /// Whether the two make the same heaps, whatever faces they give them.
    pub fn sorts_like(&self, other: &Self) -> bool {
        (self.divisor, self.faces.len()) == (other.divisor, other.faces.len())
    }

    /// Other makes, right and wrong.
    pub fn others() -> impl Iterator<Item = Self> {
        let sizes = [6, 7, 5, 12, 10, 8, 4, 9, 11, 13, 16, 18, 20];
        let sized = iproduct!([Some(1), None], sizes, [1, 0]).skip(1);
        let sized = sized.chain([(Some(1), 6, 2), (Some(1), 5, 2), (Some(1), 11, 2)]);
        let sized = sized.map(|(divisor, size, lowest)| Self {
            divisor,
            faces: (lowest..lowest + size).collect(),
        });
        let turned = iproduct!([1, 5], 0..6).map(|(way, first)| Self {
            faces: (0..6).map(|heap| (first + way * heap) % 6 + 1).collect(),
            ..Self::usual()
        });
        let divisors = (1..=24).map(|bits| 1 << bits).chain([3, 6, 7, 10, 100, 1000, 10_000]);
        sized
            .chain(turned)
            .chain(divisors.map(|divisor| Self { divisor: Some(divisor), ..Self::usual() }))
    }

    /// The faces from 1 to 6 that it has.
    pub fn ordinary_faces(&self) -> Vec<u8> {
        (1..=6).filter(|face| self.faces.contains(face)).collect()
    }

    /// A value that gives `face`, from anywhere in the range but the same for the same `seed`.
    pub fn value(&self, face: u8, seed: u64) -> u32 {
        let (mut rng, heaps) = (Rng::with_seed(seed), self.faces.len() as u32);
        let heap = self.faces.iter().position(|&it| it == face).unwrap_or(0) as u32;
        // The very top, and the borders between shares, are where fair dice round differently.
        match (self.divisor, RAND_MAX / heaps) {
            (Some(by), share) => (rng.u32(..share / by - 1) * heaps + heap) * by + rng.u32(..by),
            (None, share) => heap * share + rng.u32(share / 100..share - share / 100),
        }
    }
}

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
