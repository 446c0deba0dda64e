//! For tests: generates a family of wrong games, and proves that the suite catches them all.
//!
//! Each die comes under one *rule*. A wrong game makes one *slip* in one rule, but only when one
//! *fact* holds, as in "a 2 does not act if the die before was thrown away". The family has every
//! slip in every rule under every fact.
//!
//! A *walk* is a map and five dice. A die *points at* the player's index plus its own value. The
//! square there *acts*: `Skip` (a 1) throws the next die away, `Back` (a 2) goes back two squares,
//! and `Bonus` (a 3) goes on by one.

use dice_map::Square::{self, Back, Bonus, Plain, Skip};
use itertools::{Itertools, iproduct};

use super::walk::Walk;
use super::wide::WALKS;
use super::{ADDING_DICE, REACHING_THE_END, SQUARES_ACTING, SQUARES_ACTING_NEAR_THE_END};
use crate::engine::cover;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    IsThrownAway,
    LandsOn(Square),
    /// It lands on a 2 at index 1, which can send the player back by only one square.
    IsStoppedByTheStart,
    LandsOnTheEnd,
    PassesTheEnd,
}

/// Something about a die that a program may wrongly take into account.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fact {
    Always,
    DiceBefore(usize),
    Shows(u8),
    Follows(Rule),
    IsFirstUnderItsRule(bool),
    HasLandedThereBefore(bool),
    BeginsAtTheStart(bool),
    BeginsOn(Square),
    BeginsShortOfTheEndBy(i64),
    PointsAtIndex(i64),
    /// The square at which the die points, or else the last square.
    PointsAt(Square),
    LeavesThePlayerOn(Square),
    /// How far past the last index the die points. It is negative if the die falls short.
    PointsPastTheEndBy(i64),
    LastSquareIs(Square),
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    IgnoresTheDie,
    KeepsTheDieBefore,
    UsesTheDieInAnyCase,
    GoesOneFurther,
    GoesOneLess,
    SquareDoesNotAct,
    SquareActsInAnyCase,
    SquareActsTwice,
    NextSquareActsToo,
    ThrowsTheNextDieAway,
    StopsPlaying,
    EndsIfTheDiePointsToTheEnd,
    LeavesTheMap,
}

const SLIPS: [Slip; 13] = [
    Slip::IgnoresTheDie,
    Slip::KeepsTheDieBefore,
    Slip::UsesTheDieInAnyCase,
    Slip::GoesOneFurther,
    Slip::GoesOneLess,
    Slip::SquareDoesNotAct,
    Slip::SquareActsInAnyCase,
    Slip::SquareActsTwice,
    Slip::NextSquareActsToo,
    Slip::ThrowsTheNextDieAway,
    Slip::StopsPlaying,
    Slip::EndsIfTheDiePointsToTheEnd,
    Slip::LeavesTheMap,
];

#[derive(Debug)]
struct Mistake {
    slip: Slip,
    rule: Rule,
    fact: Fact,
}

/// Distances from the start or the end of more than this are not told apart.
const NEAR: i64 = 3;

/// Where the player is between two dice. The index is signed, since a slip may leave the map.
#[derive(Clone, Copy, Default)]
struct Player {
    index: i64,
    dice_to_throw_away: usize,
    has_stopped: bool,
}

/// One die, as the right rules see it.
struct Turn {
    rule: Rule,
    points_at: i64,
    /// It is 0 in the first turn.
    die_before: i64,
    facts: [Fact; 14],
}

/// The square at an index, or the nearest one if the index is off the map.
fn square_at(walk: &Walk, index: i64) -> Square {
    walk.map[index.clamp(0, walk.last_index() as i64) as usize]
}

fn after_square(square: Square, player: Player) -> Player {
    match square {
        Plain => player,
        Skip => Player { dice_to_throw_away: player.dice_to_throw_away + 1, ..player },
        Back => Player { index: (player.index - 2).max(0), ..player },
        Bonus => Player { index: player.index + 1, ..player },
    }
}

fn after_right_turn(walk: &Walk, player: Player, points_at: i64) -> Player {
    let last_index = walk.last_index() as i64;
    if player.dice_to_throw_away > 0 {
        return Player { dice_to_throw_away: player.dice_to_throw_away - 1, ..player };
    }
    if points_at >= last_index {
        return Player { index: last_index, has_stopped: true, ..player };
    }
    after_square(square_at(walk, points_at), Player { index: points_at, ..player })
}

/// Where `player` is after a turn in which the game makes this slip.
fn after_slip(slip: Slip, walk: &Walk, player: Player, turn: &Turn) -> Player {
    let points_at = turn.points_at;
    let last_index = walk.last_index() as i64;
    let right = after_right_turn(walk, player, points_at);
    let square = square_at(walk, points_at);
    // The player has moved, but no square has acted and no die is waiting to be thrown away.
    let moved = Player { index: points_at.min(last_index), ..Player::default() };

    match slip {
        Slip::IgnoresTheDie => player,
        Slip::KeepsTheDieBefore => after_right_turn(walk, player, player.index + turn.die_before),
        // A default player has no die to throw away, and its index plays no part.
        Slip::UsesTheDieInAnyCase => after_right_turn(walk, Player::default(), points_at),
        Slip::GoesOneFurther => Player { index: right.index + 1, ..right },
        Slip::GoesOneLess => Player { index: right.index - 1, ..right },
        Slip::SquareDoesNotAct => moved,
        Slip::SquareActsInAnyCase => after_square(square, moved),
        Slip::SquareActsTwice => after_square(square, right),
        Slip::NextSquareActsToo => after_square(square_at(walk, right.index), right),
        Slip::ThrowsTheNextDieAway => after_square(Skip, right),
        Slip::StopsPlaying => Player { has_stopped: true, ..right },
        Slip::EndsIfTheDiePointsToTheEnd if points_at >= last_index => {
            Player { has_stopped: true, ..moved }
        }
        Slip::LeavesTheMap if points_at >= last_index => Player { index: points_at, ..right },
        Slip::LeavesTheMap if square == Back => Player { index: points_at - 2, ..right },
        // In any other turn these two slips make no difference.
        Slip::EndsIfTheDiePointsToTheEnd | Slip::LeavesTheMap => right,
    }
}

/// The rule that a die comes under, if it points at this index.
fn rule_for(walk: &Walk, player: Player, points_at: i64) -> Rule {
    let last_index = walk.last_index() as i64;
    let square = square_at(walk, points_at);

    if player.dice_to_throw_away > 0 {
        Rule::IsThrownAway
    } else if points_at > last_index {
        Rule::PassesTheEnd
    } else if points_at == last_index {
        Rule::LandsOnTheEnd
    } else if points_at == 1 && square == Back {
        Rule::IsStoppedByTheStart
    } else {
        Rule::LandsOn(square)
    }
}

/// Describes the die that follows the `earlier` turns: its rule, and all the facts that hold for
/// it. The player is not moved.
fn next_turn(walk: &Walk, player: Player, earlier: &[Turn]) -> Turn {
    let last_index = walk.last_index() as i64;
    let die = walk.dice[earlier.len()];
    let points_at = player.index + i64::from(die);
    let rule = rule_for(walk, player, points_at);
    let index_after_turn = after_right_turn(walk, player, points_at).index;

    let has_landed_there_before =
        earlier.iter().any(|turn| turn.rule != Rule::IsThrownAway && turn.points_at == points_at);
    let (what_it_follows, die_before) = match earlier.last() {
        Some(previous) => (Fact::Follows(previous.rule), walk.dice[earlier.len() - 1]),
        // The first die follows nothing, so `Always` only fills that place among the facts.
        None => (Fact::Always, 0),
    };

    let facts = [
        Fact::Always,
        Fact::DiceBefore(earlier.len()),
        Fact::Shows(die),
        what_it_follows,
        Fact::IsFirstUnderItsRule(earlier.iter().all(|turn| turn.rule != rule)),
        Fact::HasLandedThereBefore(has_landed_there_before),
        Fact::BeginsAtTheStart(player.index == 0),
        Fact::BeginsOn(square_at(walk, player.index)),
        Fact::BeginsShortOfTheEndBy((last_index - player.index).min(NEAR)),
        Fact::PointsAtIndex(points_at.min(NEAR)),
        Fact::PointsAt(square_at(walk, points_at)),
        Fact::LeavesThePlayerOn(square_at(walk, index_after_turn)),
        Fact::PointsPastTheEndBy((points_at - last_index).clamp(-NEAR, NEAR)),
        Fact::LastSquareIs(square_at(walk, last_index)),
    ];
    Turn { rule, points_at, die_before: die_before.into(), facts }
}

struct Game {
    turns: Vec<Turn>,
    final_index: i64,
}

/// Plays a whole game. With a `mistake`, it slips in each turn that has the mistake's rule and
/// fact. With none, it is the right game.
fn play(walk: &Walk, mistake: Option<&Mistake>) -> Game {
    let mut player = Player::default();
    let mut turns = Vec::with_capacity(walk.dice.len());

    while turns.len() < walk.dice.len() && !player.has_stopped {
        let turn = next_turn(walk, player, &turns);
        player = match mistake {
            Some(mistake) if mistake.rule == turn.rule && turn.facts.contains(&mistake.fact) => {
                after_slip(mistake.slip, walk, player, &turn)
            }
            _ => after_right_turn(walk, player, turn.points_at),
        };
        turns.push(turn);
    }
    Game { turns, final_index: player.index }
}

/// Every slip, with each pair of a rule and a fact that can meet in one turn. The pairs are found
/// by playing the right game on the thousands of generated `WALKS`.
fn family() -> Vec<Mistake> {
    let mut pairs = Vec::new();
    for turn in WALKS.cases.iter().flat_map(|walk| play(walk, None).turns) {
        for fact in turn.facts {
            if !pairs.contains(&(turn.rule, fact)) {
                pairs.push((turn.rule, fact));
            }
        }
    }
    iproduct!(pairs, SLIPS).map(|((rule, fact), slip)| Mistake { slip, rule, fact }).collect_vec()
}

fn right_answer(walk: &Walk) -> i64 {
    dice_map::dice(&walk.map, walk.dice) as i64
}

fn shows_on(mistake: &Mistake, walk: &Walk) -> bool {
    play(walk, Some(mistake)).final_index != right_answer(walk)
}

#[test]
fn the_game_without_a_mistake_is_the_real_one() {
    for walk in WALKS.cases.iter() {
        assert_eq!(play(walk, None).final_index, right_answer(walk));
    }
}

#[test]
fn the_suite_catches_every_slip_in_every_rule_under_every_fact() {
    let topics = [&ADDING_DICE, &REACHING_THE_END, &SQUARES_ACTING, &SQUARES_ACTING_NEAR_THE_END];
    let caught_count = cover::check(&family(), &topics, &WALKS.cases, shows_on);
    assert!(caught_count > 2000, "{caught_count}");
}

/// A fault is blamed on the right requirement only if the cases of its own topic show it.
#[test]
fn each_simpler_topic_catches_all_that_can_show_in_it() {
    let family = family();
    for topic in [&ADDING_DICE, &REACHING_THE_END, &SQUARES_ACTING] {
        let caught_count = cover::check(&family, &[topic], &WALKS.cases, shows_on);
        assert!(caught_count > 50, "{caught_count}");
    }
}
