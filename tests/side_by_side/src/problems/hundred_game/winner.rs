//! Judges `winner`, by the lines that a program prints only when one of the two players wins.

use anyhow::Result;
use itertools::Itertools;

use super::WINNER;
use super::layout::Shape;
use super::menu::Tried;
use super::play::Table;
use super::ruling::Ruling;
use super::wording::{essence, winner_in};
use crate::verdict::{Finding, Status, Verdict};

pub fn judge(tables: &mut [Table], tried: &Tried, verdict: &mut Verdict) -> Result<()> {
    let (exact, mut rulings) = (tables[0].subject.settings.exact, Vec::new());
    for table in tables.iter_mut() {
        // The duel is two of its games in a row, mostly the last two.
        for first in (0..table.layout.games.min(5) - 1).rev() {
            if !rulings.iter().any(|(it, _)| Ruling::is_a_pass(*it)) {
                rulings.push(judge_pair(table, first)?);
            }
        }
    }
    let has = |shape| tables.iter().any(|table| table.layout.shape == shape);
    // A pair that is not the duel makes no difference to the text, so any other pair says more.
    let telling = rulings.into_iter().min_by_key(|it| (!it.0.is_a_pass(), it.0 == Ruling::TheSame));
    let mut open = |reason| verdict.set(WINNER, Status::open(reason));
    match (telling, tried.crashed().and_then(|play| play.crash())) {
        (Some((ruling, evidence)), _) => ruling.enter(evidence, exact, verdict),
        (None, Some(crash)) => verdict.set(WINNER, crash.into()),
        _ if has(Shape::Turns) => open("its players seem to take turns"),
        _ if has(Shape::FirstOnly) => open("only the first of its games could be followed"),
        _ if tried.asks => open("no keys were found that make it play two games"),
        _ => Ruling::OneGame.enter(Finding::default(), exact, verdict),
    }
    Ok(())
}

/// A duel that was played: each player's number of moves, and all that was printed.
struct Duel {
    moves: [usize; 2],
    text: String,
    lines: Vec<Vec<String>>,
    /// Whether a real `rand` would have given both players the same rolls.
    has_one_seed: bool,
}

impl Duel {
    /// Plays the pair as games `first` and `first + 1`, with `filler` for all others.
    fn play(
        table: &mut Table,
        first: usize,
        pair: [&[u8]; 2],
        filler: &[u8],
    ) -> Result<Option<Self>> {
        let games = [vec![filler; first], pair.into(), vec![filler]].concat();
        let (play, is_right) = table.play(&games)?;
        let (text, places) = (play.text_after(0), play.places());
        let starts =
            [first, first + 1].map(|game| places.get(table.layout.rolls_before(&games[..game])));
        let (lines, has_one_seed) = (text.lines().map(essence).collect(), starts[0] == starts[1]);
        Ok(is_right.then_some(Self { moves: pair.map(<[u8]>::len), text, lines, has_one_seed }))
    }

    fn closing(&self) -> Vec<&str> {
        self.text.lines().filter(|it| !it.trim().is_empty()).tail(2).collect()
    }

    fn ending(&self) -> String {
        let ends = self.closing().into_iter().map(|line| line.trim().chars().tail(70).join(""));
        let [one, two] = self.moves;
        format!(
            "(when player 1 needs {one} moves, and player 2 needs {two})\n{}",
            ends.format("\n")
        )
    }
}

/// The ruling, and the evidence for it.
fn judge_pair(table: &mut Table, first: usize) -> Result<(Ruling, Finding)> {
    let lost = Ok((Ruling::Lost, Finding::default()));
    // The counts, and the gaps between them, all have two digits, unlike a player's number.
    let mut games: Vec<Vec<u8>> = Vec::new();
    for _ in 0..3 {
        let least = games.last().map_or(0, |game| game.len() + 10);
        let paces = [6, 2, 1, 1, 1, -2, -2, -2, -3, -4, -6].into_iter();
        games.extend(
            paces.filter_map(|pace| table.writer.plain_game(pace)).find(|game| game.len() >= least),
        );
    }
    let [short, middle, long] = &games[..] else { return lost };

    // Player 1 wins the first two duels. Each game is also in the same seat in a duel that player 2
    // wins, so only what hangs on the result is in both of one player's wins and in no other.
    let mut duels = Vec::new();
    for pair in [[short, middle], [middle, long], [long, middle], [middle, short]] {
        let Some(duel) = Duel::play(table, first, pair.map(Vec::as_slice), middle)? else {
            return lost;
        };
        duels.push(duel);
    }
    // A program may settle a draw by playing on, and then it is not followed.
    let draw = Duel::play(table, first, [middle, middle], middle)?;
    Ok(read(&duels, draw.as_ref()))
}

fn read(duels: &[Duel], draw: Option<&Duel>) -> (Ruling, Finding) {
    // The lines that come only when player 1 wins, and only when 2 does.
    let [one, two] = [[0, 1, 2, 3], [2, 3, 0, 1]].map(|[win, others @ ..]| {
        let is_telling =
            |line: &&Vec<_>| others.map(|n| duels[n].lines.contains(line)) == [true, false, false];
        duels[win].lines.iter().filter(is_telling).collect_vec()
    });
    let said =
        [&one, &two].map(|it| it.iter().filter_map(|line| winner_in(line)).all_equal_value().ok());
    let [ends_1, ends_2] =
        [0, 2].map(|n| duels[n].closing().into_iter().map(essence).collect_vec());
    let is_swapped = ends_1 != ends_2 && ends_1.iter().eq(ends_2.iter().rev());

    let on_the_draw = draw.map_or(Ruling::Right, |draw| {
        let says_more =
            draw.lines.iter().any(|line| duels.iter().all(|it| !it.lines.contains(line)));
        match [&one, &two].map(|it| it.iter().all(|line| draw.lines.contains(line))) {
            [false, true] => Ruling::TieToTwo,
            [true, true] => Ruling::Right,
            [false, false] if says_more => Ruling::Right,
            _ => Ruling::NoDraw,
        }
    });
    let ruling = match said {
        _ if one.is_empty() && two.is_empty() && !is_swapped => Ruling::TheSame,
        _ if duels[0].has_one_seed => return (Ruling::OneSeed, Finding::default()),
        // Its own words are trusted only if they name each player once.
        [Some(first), Some(second)] if first != second => Ruling::of(said, on_the_draw),
        _ => Ruling::Unclear,
    };
    let printed = match draw.filter(|_| ruling == on_the_draw) {
        Some(draw) => draw.ending(),
        None => format!("{}\n\n{}", duels[0].ending(), duels[2].ending()),
    };
    let steps = "The player whose own game took fewer moves wins. Equal counts are a draw.";
    (ruling, Finding { printed, steps: steps.to_owned(), ..Finding::default() })
}
