//! Judges `winner`, by the lines that a program prints only when one of the two players wins.
//!
//! A short, a middle and a long game are paired into four duels, two won by each player. Neither
//! player has the same game in both of those wins. So a line that comes in both of a player's wins,
//! and in neither of the other's, is about the result. Only such lines are read. By them,
//! the results of close duels are then read too.
//!
//! A duel is two games in a row, one for each player, and the shorter game wins. A runner makes the
//! program play scripts, each the rolls of one whole game. A close duel is one whose result is easy
//! to get wrong, such as a win by one move. A ruling is the conclusion on `winner`: a pass, a
//! fault, or *open*, which proves neither.

use anyhow::Result;
use itertools::Itertools;

use super::close_duels::{EXTREME_MOVE_COUNTS, KnownResults, PLAIN_MOVE_COUNTS};
use super::follow::{GameRunner, MenuSearch, Pace, Script, ScriptWriter, Shape, Trace};
use super::ruling::{NamedWinners, Ruling};
use super::wording::{Sentence, named_winner};
use super::{COUNT, WINNER};
use crate::verdict::{Finding, Status, Verdict};

/// The duel is looked for among this many games at the start of a run.
const MOST_GAMES_LOOKED_AT: usize = 5;
/// The three games differ by at least this many moves. So the counts, and the differences between
/// them, all have two digits, and cannot be taken for a player's number.
const GAP_BETWEEN_LENGTHS: usize = 10;
/// The paces at which a game of some length is looked for, from the fastest to the slowest. Those
/// that are listed several times get several tries.
const PACES: [Pace; 11] = [
    Pace::FAST,
    Pace::HighestOf(2),
    Pace::ORDINARY,
    Pace::ORDINARY,
    Pace::ORDINARY,
    Pace::LowestOf(2),
    Pace::LowestOf(2),
    Pace::LowestOf(2),
    Pace::LowestOf(3),
    Pace::LowestOf(4),
    Pace::LowestOf(6),
];
/// The result is expected in this many lines at the end of the output.
const CLOSING_LINE_COUNT: usize = 2;
/// A long line is quoted by this many characters from its end.
const MOST_QUOTED_CHARACTERS: usize = 70;

/// A ruling, and the output that it rests on.
struct Judgement {
    ruling: Ruling,
    evidence: Finding,
}

impl Judgement {
    fn quoting(ruling: Ruling, printed: String) -> Self {
        let steps = "The player whose own game took fewer moves wins. If both took the same \
                     number, it is a draw.";
        Self {
            ruling,
            evidence: Finding { printed, steps: steps.to_owned(), ..Finding::default() },
        }
    }

    fn without_evidence(ruling: Ruling) -> Self {
        Self { ruling, evidence: Finding::default() }
    }
}

/// Sets the status of `winner` by the program's duel. If none is seen, and nothing explains that,
/// it fails for playing only one game.
///
/// There is one runner for each menu choice that plays, and always at least one.
pub fn judge(
    runners: &mut [GameRunner],
    menu_search: &MenuSearch,
    verdict: &mut Verdict,
) -> Result<()> {
    let settings = runners[0].subject.settings;

    // Close duels are those whose result is easy to get wrong. The very short and very long ones
    // are played only if `count` has passed, so that a fault in counting is not blamed twice.
    let mut close_duels = PLAIN_MOVE_COUNTS.to_vec();
    if verdict.passes(COUNT) {
        close_duels.extend(EXTREME_MOVE_COUNTS);
    }

    if let Some(Judgement { ruling, evidence }) = judge_all_pairs(runners, &close_duels)? {
        ruling.record(evidence, settings, verdict);
    } else if let Some(status) = find_why_no_duel_was_seen(runners, menu_search) {
        verdict.set(WINNER, status);
    } else {
        Ruling::OnlyOneGame.record(Finding::default(), settings, verdict);
    }
    Ok(())
}

/// For a program that was never seen to play two games in one run: the status of `winner`, if
/// something may have kept its duel from being seen.
fn find_why_no_duel_was_seen(runners: &[GameRunner], menu_search: &MenuSearch) -> Option<Status> {
    if let Some(crash) = menu_search.first_crashed_run().and_then(Trace::crash) {
        return Some(crash.into());
    }

    // A shape says how a run shares its rolls among its games. Two of the shapes can hide a duel.
    let shapes = runners.iter().map(|runner| runner.layout.shape).collect_vec();
    if shapes.contains(&Shape::InTurns) {
        Some(Status::open(
            "its players seem to take turns, which the checker cannot judge; run it and check \
             who is named the winner",
        ))
    } else if shapes.contains(&Shape::FirstGameOnly) {
        Some(Status::open(
            "the checker could follow only its first game; check that the later games keep the \
             same rules, and who wins",
        ))
    } else if menu_search.asks_for_input {
        Some(Status::open(
            "the checker could not find what to type for a two-player game; run it and check \
             who is named the winner",
        ))
    } else {
        None
    }
}

/// Judges each two games in a row as if they were the duel, since it is not known which two are.
///
/// Returns the first judgement that passes. If none passes, it returns the one that is most likely
/// to be about the real duel. Returns `None` if no run has two games.
fn judge_all_pairs(
    runners: &mut [GameRunner],
    close_duels: &[[usize; 2]],
) -> Result<Option<Judgement>> {
    let mut not_passed = Vec::new();
    for runner in runners {
        // A run has at least one game, and each game but the last begins a pair.
        let pair_count = runner.layout.game_count.min(MOST_GAMES_LOOKED_AT) - 1;
        // The duel is mostly the last two games, so those are tried first.
        for first_game_index in (0..pair_count).rev() {
            let judgement = judge_pair(runner, first_game_index, close_duels)?;
            if judgement.ruling.is_a_pass() {
                return Ok(Some(judgement));
            }
            not_passed.push(judgement);
        }
    }

    // The program names no winner for two games that are not its duel, so such a pair is ruled
    // `SameTextForEitherWinner`. A pair with another ruling is more likely to be the duel.
    let likely_duel = not_passed
        .into_iter()
        .find_or_first(|judgement| judgement.ruling != Ruling::SameTextForEitherWinner);
    Ok(likely_duel)
}

/// Judges the program's game number `first_game_index` and the next as a duel. It makes each player
/// win twice, then plays a draw, and reads what was printed. Unless that shows a fault, it goes on
/// to the `close_duels`, each given as the two players' numbers of moves.
fn judge_pair(
    runner: &mut GameRunner,
    first_game_index: usize,
    close_duels: &[[usize; 2]],
) -> Result<Judgement> {
    let scripts = write_games_of_three_lengths(&mut runner.writer);
    let [short, middle, long] = scripts.as_slice() else {
        return Ok(Judgement::without_evidence(Ruling::CouldNotFollow));
    };
    // Any games before and after the pair are the same in every run, so that only the pair can
    // change the output.
    let other_games = middle;

    // Player 1 has the shorter game in the first two duels, and player 2 in the last two.
    let mut duels = Vec::new();
    for pair in [[short, middle], [middle, long], [long, middle], [middle, short]] {
        match Duel::play(runner, first_game_index, pair, other_games)? {
            Some(duel) => duels.push(duel),
            None => return Ok(Judgement::without_evidence(Ruling::CouldNotFollow)),
        }
    }
    let (won_by_one, won_by_two) = duels.split_at(2);

    // A program may settle a draw by playing on. Then there is no draw to read.
    let draw = Duel::play(runner, first_game_index, [middle, middle], other_games)?;
    let outputs = Outputs::new(won_by_one, won_by_two, draw.as_ref());
    let mut judgement = outputs.judge();
    let are_words_unclear = judgement.ruling == Ruling::UnclearWording;
    if !judgement.ruling.is_a_pass() && !are_words_unclear {
        return Ok(judgement);
    }

    // The close duels are read by the sentences that the duels above have shown for each result.
    let known = outputs.known_results();
    for &move_counts in close_duels {
        let close = judge_close_duel(runner, first_game_index, move_counts, other_games, &known)?;
        // If the words are unclear, we cannot tell whom a sentence names. We can then see only one
        // fault: that a win gets the sentence for a draw.
        let can_be_read = !are_words_unclear || close.ruling == Ruling::WinIsCalledADraw;
        if close.ruling.is_a_pass() || !can_be_read {
            continue;
        }
        let is_a_fault = !close.ruling.is_open();
        if is_a_fault {
            return Ok(close);
        }
        // A later duel may still prove a fault.
        judgement = close;
    }
    Ok(judgement)
}

/// Plays a duel of these numbers of moves as the program's game number `first_game_index` and the
/// next, with `other_games` as all the rest. Its result is read by the `known` sentences.
fn judge_close_duel(
    runner: &mut GameRunner,
    first_game_index: usize,
    move_counts: [usize; 2],
    other_games: &[u8],
    known: &KnownResults,
) -> Result<Judgement> {
    let scripts = move_counts.map(|move_count| runner.writer.game_of_length(move_count));
    // A game of that length may need a square that has failed `squares`. Then the duel cannot be
    // played, which is not held against `winner`.
    let [Some(script_of_one), Some(script_of_two)] = &scripts else {
        return Ok(Judgement::without_evidence(Ruling::Right));
    };

    let pair = [script_of_one, script_of_two];
    let Some(duel) = Duel::play(runner, first_game_index, pair, other_games)? else {
        // It crashed or took a wrong number of rolls. After a draw that is let pass, since a
        // program may settle a draw by playing on.
        let is_a_draw = script_of_one.len() == script_of_two.len();
        let ruling = if is_a_draw { Ruling::Right } else { Ruling::CouldNotFollow };
        return Ok(Judgement::without_evidence(ruling));
    };
    Ok(Judgement::quoting(known.rule_on(move_counts, &duel.sentences), duel.quote_ending(known)))
}

/// A short, a middle and a long game, each some moves longer than the one before. If no game is
/// found that is long enough, fewer than three are returned.
///
/// They are *plain* games: they land only on squares that do nothing. So a program that gets a
/// special square wrong can still play them.
fn write_games_of_three_lengths(writer: &mut ScriptWriter) -> Vec<Script> {
    let mut scripts = Vec::new();
    let mut fewest_moves = 0;
    for _ in 0..3 {
        // A pace says how high the rolls are. `PACES` goes from high rolls to low ones, and so from
        // short games to long ones. Taking the first that fits leaves room for a longer game.
        let mut candidates = PACES.into_iter().filter_map(|pace| writer.plain_game(pace));
        if let Some(script) = candidates.find(|script| script.len() >= fewest_moves) {
            fewest_moves = script.len() + GAP_BETWEEN_LENGTHS;
            scripts.push(script);
        }
    }
    scripts
}

/// A duel that the program has played.
struct Duel {
    /// For player 1 and player 2.
    move_counts: [usize; 2],
    /// All that was printed in the run, and the same as one sentence for each line.
    text: String,
    sentences: Vec<Sentence>,
    /// Whether a real `rand` would have given both players the same rolls.
    has_same_seed_for_both: bool,
}

impl Duel {
    /// Plays `pair` as the program's game number `first_game_index` and the next, and `other_games`
    /// as all the rest. Returns `None` if the program crashes, or takes a wrong number of rolls.
    fn play(
        runner: &mut GameRunner,
        first_game_index: usize,
        pair: [&Script; 2],
        other_games: &[u8],
    ) -> Result<Option<Self>> {
        let mut scripts = vec![other_games; first_game_index];
        scripts.extend(pair.map(Vec::as_slice));
        // The runner uses the last script again for every further game.
        scripts.push(other_games);
        let run = runner.play(&scripts)?;
        if !run.is_right {
            return Ok(None);
        }

        // If `rand` is in the same state as each game begins, the program has reset its seed.
        let first_roll_of_one =
            runner.layout.rand_calls_before_next_game(&scripts[..first_game_index]);
        let first_roll_of_two =
            runner.layout.rand_calls_before_next_game(&scripts[..=first_game_index]);
        // There is a state for each roll, and a right run has made both of those rolls.
        let states = run.trace.generator_states();
        let has_same_seed_for_both = states.get(first_roll_of_one) == states.get(first_roll_of_two);

        let text = run.trace.text();
        let sentences = text.lines().map(Sentence::of).collect();
        Ok(Some(Self { move_counts: pair.map(Vec::len), text, sentences, has_same_seed_for_both }))
    }

    fn says(&self, sentence: &Sentence) -> bool {
        self.sentences.contains(sentence)
    }

    fn closing_lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.trim().is_empty()).tail(CLOSING_LINE_COUNT)
    }

    /// The lines that end with the result, under a line that says how the duel really went. If none
    /// is `known` to be a result, they are the last lines of the output.
    fn quote_ending(&self, known: &KnownResults) -> String {
        let [count_of_one, count_of_two] = self.move_counts;
        let result_index = self.sentences.iter().rposition(|sentence| known.is_a_result(sentence));
        let line_count = result_index.map_or(self.sentences.len(), |index| index + 1);

        let up_to_result = self.text.lines().take(line_count).map(str::trim);
        let last_lines = up_to_result.filter(|line| !line.is_empty()).tail(CLOSING_LINE_COUNT);
        let mut lines = last_lines.map(|line| line.chars().tail(MOST_QUOTED_CHARACTERS).join(""));
        format!(
            "(when player 1 needs {count_of_one} moves, and player 2 needs {count_of_two})\n{}",
            lines.join("\n")
        )
    }
}

/// What the program printed in all the duels of one pair of its games.
struct Outputs<'a> {
    /// The two duels that each player won.
    won_by_one: &'a [Duel],
    won_by_two: &'a [Duel],
    draw: Option<&'a Duel>,
    /// The sentences that it prints whenever that player wins, and never when the other does.
    only_when_one_wins: Vec<&'a Sentence>,
    only_when_two_wins: Vec<&'a Sentence>,
}

impl<'a> Outputs<'a> {
    fn new(won_by_one: &'a [Duel], won_by_two: &'a [Duel], draw: Option<&'a Duel>) -> Self {
        let only_when_one_wins = sentences_only_in(won_by_one, won_by_two);
        let only_when_two_wins = sentences_only_in(won_by_two, won_by_one);
        Self { won_by_one, won_by_two, draw, only_when_one_wins, only_when_two_wins }
    }

    /// The ruling on these duels, with the closing lines that show it.
    fn judge(&self) -> Judgement {
        let ruling_on_wins = self.rule_on_wins();
        if ruling_on_wins == Ruling::SameSeedForBoth {
            // That fault is not seen in the output.
            return Judgement::without_evidence(ruling_on_wins);
        }

        // If the wins are right, the draw decides, and is quoted. Otherwise we quote one win of
        // each player.
        let are_wins_right = ruling_on_wins == Ruling::Right;
        let ruling = if are_wins_right { self.rule_on_draw() } else { ruling_on_wins };
        let known = self.known_results();
        let printed = match self.draw {
            Some(draw) if are_wins_right => draw.quote_ending(&known),
            _ => [&self.won_by_one[0], &self.won_by_two[0]]
                .map(|duel| duel.quote_ending(&known))
                .join("\n\n"),
        };
        Judgement::quoting(ruling, printed)
    }

    /// Rules on the four duels that have a winner, and leaves the draw aside.
    fn rule_on_wins(&self) -> Ruling {
        // A result may show in a line of its own, or just in the order of a ranking at the end.
        let has_result_lines =
            !self.only_when_one_wins.is_empty() || !self.only_when_two_wins.is_empty();
        if !has_result_lines && !self.swaps_closing_lines() {
            return Ruling::SameTextForEitherWinner;
        }

        // If both games start from the same seed, a real `rand` gives both players the same rolls,
        // and nobody ever wins. The program seeds before it knows who wins, so any duel shows this.
        if self.won_by_one[0].has_same_seed_for_both {
            return Ruling::SameSeedForBoth;
        }

        // If we read no winner, or always the same one, we may have misread the program's words.
        let when_one_wins = named_winner(self.only_when_one_wins.clone());
        let when_two_wins = named_winner(self.only_when_two_wins.clone());
        if when_one_wins.is_none() || when_two_wins.is_none() || when_one_wins == when_two_wins {
            return Ruling::UnclearWording;
        }

        let ruling_if_both_are_right = Ruling::Right;
        Ruling::of(NamedWinners { when_one_wins, when_two_wins }, ruling_if_both_are_right)
    }

    /// Whether the closing lines change places when the other player wins, as in a ranking.
    fn swaps_closing_lines(&self) -> bool {
        let when_one_wins = self.won_by_one[0].closing_lines().map(Sentence::of).collect_vec();
        let when_two_wins = self.won_by_two[0].closing_lines().map(Sentence::of).collect_vec();
        when_one_wins != when_two_wins && when_one_wins.iter().eq(when_two_wins.iter().rev())
    }

    /// Rules on the draw alone, by whether its output is like that of a win by either player.
    ///
    /// The wins must have been ruled right, so that each player has a sentence that says they win.
    fn rule_on_draw(&self) -> Ruling {
        // A program that plays on after equal counts has no draw, and nothing wrong with it.
        let Some(draw) = self.draw else { return Ruling::Right };
        let says_one_wins = self.only_when_one_wins.iter().all(|sentence| draw.says(sentence));
        let says_two_wins = self.only_when_two_wins.iter().all(|sentence| draw.says(sentence));

        if says_one_wins && says_two_wins {
            // It treats the two players alike.
            Ruling::Right
        } else if says_two_wins {
            Ruling::DrawGoesToPlayerTwo
        } else if says_one_wins {
            // A draw may go to player 1, who finishes first if the players take turns, as they do
            // in the handout. All that is missing is to call it a draw.
            Ruling::DrawIsNotCalled
        } else if !self.only_in_the_draw().is_empty() {
            // It names no winner, and says something else, such as "It is a tie".
            Ruling::Right
        } else {
            // It says nothing about the result.
            Ruling::DrawIsNotCalled
        }
    }

    /// The sentences of the draw that none of the wins has.
    fn only_in_the_draw(&self) -> Vec<&'a Sentence> {
        let Some(draw) = self.draw else { return Vec::new() };
        let wins = self.won_by_one.iter().chain(self.won_by_two).collect_vec();
        draw.sentences
            .iter()
            .filter(|sentence| !wins.iter().any(|win| win.says(sentence)))
            .collect()
    }

    fn known_results(&self) -> KnownResults<'a> {
        KnownResults {
            one_wins: self.only_when_one_wins.clone(),
            two_wins: self.only_when_two_wins.clone(),
            draw: self.only_in_the_draw(),
        }
    }
}

/// The sentences that are in all of `duels`, and in none of `other_duels`.
fn sentences_only_in<'a>(duels: &'a [Duel], other_duels: &[Duel]) -> Vec<&'a Sentence> {
    let mut sentences = duels[0].sentences.iter().collect_vec();
    sentences.retain(|sentence| duels.iter().all(|duel| duel.says(sentence)));
    sentences.retain(|sentence| !other_duels.iter().any(|duel| duel.says(sentence)));
    sentences
}
