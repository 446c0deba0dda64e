//! Works out what the wrong squares do instead, and puts that into words.
//!
//! All that is known of a game is how many rolls it took. A model is a guess at the mistake that
//! the program makes on each square, and it predicts a game if it gives that number of rolls.
//! A wrong square is one whose test games went wrong, though another square may be to blame.

use std::collections::BTreeMap;

use hundred_game::FINISH;
use itertools::Itertools;

use crate::problems::hundred_game::follow::{Game, Layout, MOST_ROLLS, Mistake, OVERSHOOT};
use crate::problems::hundred_game::follow::{kind_of, simulate_roll_count};
use crate::verdict::Finding;

/// How often the model goes over all wrong squares. A change to one can help with another.
const ROUNDS_OF_IMPROVEMENT: usize = 3;

/// A square on which at least one game went wrong.
pub struct WrongSquare {
    square: usize,
    /// All the games that were played to test it. The shortest wrong one is first.
    pub games: Vec<Game>,
}

impl WrongSquare {
    pub fn new(square: usize, mut games: Vec<Game>) -> Self {
        games.sort_by_key(|game| (game.is_right, game.script.len()));
        Self { square, games }
    }

    /// The same without the games that crashed, or `None` if no wrong game is left then.
    pub fn without_crashes(mut self) -> Option<Self> {
        self.games.retain(|game| !game.trace.has_crashed());
        if self.games.iter().all(|game| game.is_right) {
            return None;
        }
        Some(self)
    }
}

/// A model of a program's whole board. A game that has left its script on one wrong square may land
/// on others, so no square can be guessed at alone.
#[derive(Clone)]
pub struct BoardModel {
    mistakes: BTreeMap<usize, Mistake>,
    layout: Layout,
}

impl BoardModel {
    /// Looks for the model that predicts the games of all `wrong_squares`. It begins with the best
    /// of a few simple models, and then improves one square at a time. A game may cross several
    /// wrong squares, so it goes over them more than once. The result may still miss some games.
    pub fn fit(wrong_squares: &[WrongSquare], layout: Layout) -> Self {
        let mut model = Self::best_simple_model(wrong_squares, layout);
        for _ in 0..ROUNDS_OF_IMPROVEMENT {
            for wrong_square in wrong_squares {
                if model.predicts_all(&wrong_square.games) {
                    continue;
                }
                // Several guesses may do equally well. If "no mistake" is among them, it is listed
                // last. Taking the last one thus blames the square only when that predicts more.
                if let Some(&best) = model.best_guesses_for(wrong_square).last() {
                    model = model.with_mistake_on(wrong_square.square, best);
                }
            }
        }
        model
    }

    /// Tries three models, and returns the one that predicts most games. In the first, every one of
    /// `wrong_squares` wastes a roll. In the second, they all do nothing. In the third, they all
    /// act rightly. A tie goes to the later model, which assumes less.
    fn best_simple_model(wrong_squares: &[WrongSquare], layout: Layout) -> Self {
        let all_right = Self { mistakes: BTreeMap::new(), layout };
        let mut all_waste_a_roll = all_right.clone();
        let mut all_do_nothing = all_right.clone();
        for &WrongSquare { square, .. } in wrong_squares {
            all_waste_a_roll.mistakes.insert(square, Mistake::WasteARoll);
            // A square that does nothing leaves the player there, like a jump to itself. The finish
            // is meant to do that, and past the finish there is no square to stay on.
            if square < FINISH {
                all_do_nothing.mistakes.insert(square, Mistake::JumpTo(square));
            }
        }

        let mut best = all_waste_a_roll;
        for model in [all_do_nothing, all_right] {
            if model.score(wrong_squares) >= best.score(wrong_squares) {
                best = model;
            }
        }
        best
    }

    /// A copy in which `square` has this mistake, or acts rightly if that is `None`.
    fn with_mistake_on(&self, square: usize, mistake: Option<Mistake>) -> Self {
        let mut changed = self.clone();
        match mistake {
            Some(mistake) => changed.mistakes.insert(square, mistake),
            None => changed.mistakes.remove(&square),
        };
        changed
    }

    /// All the things that the square might do for the model to predict most of its games.
    /// `None` stands for the right thing, and comes last if it is among them.
    fn best_guesses_for(&self, wrong_square: &WrongSquare) -> Vec<Option<Mistake>> {
        let WrongSquare { square, games } = wrong_square;
        let mut guesses = Mistake::all_on(*square).into_iter().map(Some).collect_vec();
        guesses.push(None);
        guesses
            .into_iter()
            .max_set_by_key(|&guess| self.with_mistake_on(*square, guess).count_predicted(games))
    }

    /// How many of the games of all `wrong_squares` the model predicts.
    fn score(&self, wrong_squares: &[WrongSquare]) -> usize {
        wrong_squares.iter().map(|wrong_square| self.count_predicted(&wrong_square.games)).sum()
    }

    fn count_predicted(&self, games: &[Game]) -> usize {
        games.iter().filter(|game| self.predicts(game)).count()
    }

    pub fn predicts_all(&self, games: &[Game]) -> bool {
        games.iter().all(|game| self.predicts(game))
    }

    fn predicts(&self, game: &Game) -> bool {
        // One roll too many already tells them apart, so the simulation may stop there.
        let most_rolls = MOST_ROLLS.min(game.roll_count + 1);
        let mistake_on = |square| self.mistakes.get(&square).copied();
        simulate_roll_count(&game.script, self.layout, most_rolls, mistake_on) == game.roll_count
    }

    /// At most two findings: one about the first wrong square and the others of its kind (all the
    /// snakes, say), and one about all the rest.
    pub fn describe(&self, mut wrong_squares: Vec<WrongSquare>) -> Vec<Finding> {
        // A square is not blamed if its games went wrong only through mistakes on other squares.
        wrong_squares.retain(|wrong_square| !self.is_explained_by_other_squares(wrong_square));
        let Some(first) = wrong_squares.first() else { return Vec::new() };

        let first_kind = kind_of(first.square);
        let (same_kind, other_kinds): (Vec<_>, Vec<_>) = wrong_squares
            .into_iter()
            .partition(|wrong_square| kind_of(wrong_square.square) == first_kind);

        let mut findings = Vec::new();
        for group in [same_kind, other_kinds] {
            if let Some((example, others)) = group.split_first() {
                findings.push(self.finding(example, others));
            }
        }
        findings
    }

    fn is_explained_by_other_squares(&self, wrong_square: &WrongSquare) -> bool {
        !self.mistakes.contains_key(&wrong_square.square) && self.predicts_all(&wrong_square.games)
    }

    /// The finding that shows the shortest wrong game of `example`, and lists the `others`. It also
    /// says what that square does instead, if just one mistake fits its games.
    fn finding(&self, example: &WrongSquare, others: &[WrongSquare]) -> Finding {
        let square = example.square;
        // A wrong square's games are sorted so that this one is first.
        let shortest_wrong_game = &example.games[0];

        let headline = format!("A game that should land on {} goes wrong.", full_name(square));
        let mut finding = Finding::new(headline);
        if let Some(mistake) = self.find_proved_mistake(example) {
            finding.mistake = Some(describe_mistake(mistake, square));
        }
        if !others.is_empty() {
            let names = others.iter().map(|other| short_name(other.square)).join(", ");
            finding.also = Some(format!("Games go wrong on these too: {names}."));
        }
        shortest_wrong_game.as_evidence_about(square, finding)
    }

    /// The mistake on a square, if the model predicts all its games and nothing else does as well.
    fn find_proved_mistake(&self, wrong_square: &WrongSquare) -> Option<Mistake> {
        if !self.predicts_all(&wrong_square.games) {
            return None;
        }
        match self.best_guesses_for(wrong_square)[..] {
            [only_guess] => only_guess,
            _ => None,
        }
    }
}

/// Ends the sentence "It behaves like a program that", for a mistake on `square`.
fn describe_mistake(mistake: Mistake, square: usize) -> String {
    match mistake {
        Mistake::StayPut => "puts the player back where the move began".to_owned(),
        Mistake::JumpTo(FINISH) => "ends the game there".to_owned(),
        Mistake::JumpTo(target) if target == square => "leaves the player there".to_owned(),
        Mistake::JumpTo(target) => format!("sends the player to {target}"),
        Mistake::WasteARoll => "rolls the die one extra time there".to_owned(),
    }
}

/// A square's name in a sentence, such as "square 45".
fn full_name(square: usize) -> String {
    if square == OVERSHOOT { short_name(square) } else { format!("square {square}") }
}

/// A square's name in a list, such as "45".
fn short_name(square: usize) -> String {
    if square == OVERSHOOT { "a number past 100".to_owned() } else { square.to_string() }
}
