//! Works out what the wrong squares do instead, and puts that into words.

use std::collections::BTreeMap;

use hundred_game::FINISH;
use itertools::Itertools;

use super::layout::Layout;
use super::play::Game;
use super::scripts::{Miss, OVERSHOOT, kind_of, moves, rolls_taken};
use super::trace::MOST_ROLLS;
use crate::verdict::Finding;

/// A square whose games go wrong, with all of them. The shortest wrong one is first.
pub struct Fault {
    pub square: usize,
    pub games: Vec<Game>,
}

/// A guess at a program's whole board. A game that has gone astray on one wrong square may
/// land on others, so no square can be guessed at alone.
pub struct Guess {
    misses: BTreeMap<usize, Miss>,
    layout: Layout,
}

impl Guess {
    /// Begins with the same miss everywhere, and then improves one square at a time.
    pub fn fit(faults: &[Fault], layout: Layout) -> Self {
        let alike: [fn(usize) -> Option<Miss>; 3] = [
            |_| Some(Miss::WasteARoll),
            |square| (square < FINISH).then_some(Miss::JumpTo(square)),
            |_| None,
        ];
        let guesses = alike.map(|miss| {
            let misses = faults.iter().filter_map(|it| Some((it.square, miss(it.square)?)));
            Self { misses: misses.collect(), layout }
        });
        let score =
            |guess: &Self| faults.iter().map(|it| guess.predicted(&it.games, None)).sum::<usize>();
        let mut guess = guesses
            .into_iter()
            .max_by_key(score)
            .unwrap_or(Self { misses: BTreeMap::new(), layout });
        for fault in [faults; 3].into_iter().flatten() {
            if !guess.predicts(&fault.games) {
                let best = guess.best_for(fault).pop().flatten();
                guess.misses.remove(&fault.square);
                guess.misses.extend(best.map(|miss| (fault.square, miss)));
            }
        }
        guess
    }

    /// For how many of the games it gives the count, if need be with one square changed.
    fn predicted(&self, games: &[Game], change: Option<(usize, Option<Miss>)>) -> usize {
        let miss_on = |square| match change {
            Some((changed, miss)) if changed == square => miss,
            _ => self.misses.get(&square).copied(),
        };
        let taken = |game: &Game| {
            rolls_taken(&game.script, self.layout, MOST_ROLLS.min(game.taken + 1), miss_on)
        };
        games.iter().filter(|game| taken(game) == game.taken).count()
    }

    pub fn predicts(&self, games: &[Game]) -> bool {
        self.predicted(games, None) == games.len()
    }

    /// What the square may do, to predict most of its games. `None`, the right thing, comes last.
    fn best_for(&self, Fault { square, games }: &Fault) -> Vec<Option<Miss>> {
        let misses = Miss::all_on(*square).map(Some).chain([None]);
        misses.max_set_by_key(|&miss| self.predicted(games, Some((*square, miss))))
    }

    /// A finding about the first wrong square and those of its kind, and one about any others.
    pub fn describe(&self, mut faults: Vec<Fault>) -> Vec<Finding> {
        // A square is innocent if the other wrong squares explain all its games.
        faults.retain(|it| self.misses.contains_key(&it.square) || !self.predicts(&it.games));
        let kind = faults.first().map(|first| kind_of(first.square));
        let (alike, others): (Vec<_>, _) =
            faults.into_iter().partition(|it| Some(kind_of(it.square)) == kind);
        [alike, others]
            .iter()
            .filter_map(|group| Some(self.finding(group.split_first()?)))
            .collect()
    }

    fn finding(&self, (fault, others): (&Fault, &[Fault])) -> Finding {
        let (square, game) = (fault.square, &fault.games[0]);
        let mut deed = None;
        if let (true, &[Some(miss)]) = (self.predicts(&fault.games), &self.best_for(fault)[..]) {
            deed = Some(match miss {
                Miss::StayPut => "puts the player back where the move began".to_owned(),
                Miss::JumpTo(FINISH) => "ends the game there".to_owned(),
                Miss::JumpTo(to) if to == square => "leaves the player there".to_owned(),
                Miss::JumpTo(to) => format!("sends the player to {to}"),
                Miss::WasteARoll => "takes a roll there that the game has no use for".to_owned(),
            });
        }
        let mut others = others.iter().map(|it| name(it.square).replace("square ", ""));
        let also = (others.len() > 0)
            .then(|| format!("Games go wrong on these too: {}.", others.join(", ")));
        let headline = format!("A game that should land on {} goes wrong.", name(square));
        let landing =
            (1..).zip(moves(&game.script)).find(|(_, made)| made.landed.min(OVERSHOOT) == square);
        let steps =
            landing.map(|(number, made)| format!("Move {number}: {made}")).unwrap_or_default();
        game.shows(Finding { steps, also, ..Finding::new(headline).with_mistake(deed) })
    }
}

fn name(square: usize) -> String {
    if square == OVERSHOOT { "a number past 100".to_owned() } else { format!("square {square}") }
}
