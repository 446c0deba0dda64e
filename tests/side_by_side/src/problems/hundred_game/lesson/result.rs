//! Judges `winner` in the lesson's text, by the lines that follow the second game.
//!
//! A duel is two games, one for each player, and the shorter game wins. A ruling is the conclusion
//! on `winner`, which `record` puts into the verdict.

use itertools::Itertools;

use super::duel::{Duel, PLAIN_DUEL_COUNT, Transcripts};
use crate::engine::Settings;
use crate::engine::trial::Trial;
use crate::problems::hundred_game::close_duels::KnownResults;
use crate::problems::hundred_game::ruling::{NamedWinners, Ruling};
use crate::problems::hundred_game::wording::{Player, Sentence};
use crate::problems::hundred_game::{COUNT, WINNER};
use crate::verdict::{Finding, Status, Verdict};

/// How the program ended one duel.
struct Ending<'a> {
    duel: &'a Duel,
    transcripts: Transcripts,
    /// The lines of its result.
    sentences: Vec<Sentence>,
    /// The winner that its result names, if its words are clear.
    named_winner: Option<Player>,
}

/// Sets `winner` by the runs on three duels: a win for player 1, a win for player 2, and a draw.
/// These are *plain*: they land only on squares that do nothing. They also show which sentences the
/// program prints for each result. Unless they show a fault, those sentences are used to read the
/// results of `other_duels`.
pub fn judge(
    plain_duels: &[&Trial<Duel>; PLAIN_DUEL_COUNT],
    other_duels: &[&Trial<Duel>],
    settings: &Settings,
    verdict: &mut Verdict,
) {
    let [won_by_one, won_by_two, draw] = plain_duels.map(Ending::of);
    // The first won duel in which the program does not clearly name the right winner.
    let first_wrong_win = if won_by_one.named_winner != Some(Player::One) {
        Some(&won_by_one)
    } else if won_by_two.named_winner != Some(Player::Two) {
        Some(&won_by_two)
    } else {
        None
    };

    // Every duel asks for two games, so any one of them shows whether the second is played.
    let has_second_game = won_by_one.transcripts.actual.games.len() >= 2;
    let ruling = if !has_second_game {
        Ruling::OnlyOneGame
    } else if first_wrong_win.is_some_and(Ending::has_no_result) {
        Ruling::NoResult
    } else if first_wrong_win.is_some() && !verdict.passes(COUNT) {
        // The program has not been shown to count moves rightly. A wrong count alone could make it
        // name the wrong winner, so `winner` is not judged until the counting is mended.
        verdict.set(WINNER, Status::blocked_by(COUNT));
        return;
    } else {
        let when_one_wins = won_by_one.named_winner;
        let when_two_wins = won_by_two.named_winner;
        Ruling::of(NamedWinners { when_one_wins, when_two_wins }, rule_on_draw(&draw))
    };

    if ruling.is_a_pass() || ruling == Ruling::UnclearWording {
        let known = KnownResults {
            one_wins: won_by_one.sentences_not_in(&[&won_by_two]),
            two_wins: won_by_two.sentences_not_in(&[&won_by_one]),
            draw: draw.sentences_not_in(&[&won_by_one, &won_by_two]),
        };
        if let Some((other_ruling, ending)) = find_doubtful_result(other_duels, &known, ruling) {
            other_ruling.record(ending.evidence_for(other_ruling), settings, verdict);
            return;
        }
    }

    // If both wins are right, only the draw is left to show.
    let shown = first_wrong_win.unwrap_or(&draw);
    ruling.record(shown.evidence_for(ruling), settings, verdict);
}

/// The first of `duels` whose result is wrong, or else the first whose result is unclear, with the
/// ruling on it. Results are read by the `known` sentences, which the plain duels have shown.
fn find_doubtful_result<'a>(
    duels: &[&'a Trial<Duel>],
    known: &KnownResults,
    ruling_on_plain_duels: Ruling,
) -> Option<(Ruling, Ending<'a>)> {
    let mut doubtful = Vec::new();
    for &trial in duels {
        let ending = Ending::of(trial);
        // A result that may come from a wrong count is a matter for `count`, not for `winner`.
        if ending.counts_lead_to_another_result() {
            continue;
        }

        let move_counts = ending.duel.scripts.each_ref().map(Vec::len);
        let ruling = known.rule_on(move_counts, &ending.sentences);
        // If the plain duels' words were unclear, we cannot tell whom a sentence names. We can then
        // see only one fault: that a win gets the sentence for a draw.
        let can_be_read = ruling_on_plain_duels.is_a_pass() || ruling == Ruling::WinIsCalledADraw;
        if can_be_read && !ruling.is_a_pass() {
            doubtful.push((ruling, ending));
        }
    }
    // An open ruling is one that proves nothing either way.
    doubtful.into_iter().find_or_first(|(ruling, _)| !ruling.is_open())
}

/// Any result that names no winner is taken to call the draw a draw.
fn rule_on_draw(draw: &Ending) -> Ruling {
    match draw.named_winner {
        Some(Player::Two) => Ruling::DrawGoesToPlayerTwo,
        Some(Player::One) => Ruling::DrawIsNotCalled,
        None if draw.has_no_result() => Ruling::DrawIsNotCalled,
        None => Ruling::Right,
    }
}

impl<'a> Ending<'a> {
    fn of(trial: &'a Trial<Duel>) -> Self {
        let transcripts = Transcripts::of(trial);
        let lines = &transcripts.actual.result_lines;
        let sentences = lines.iter().map(|line| Sentence::of(line)).collect_vec();
        let named_winner = sentences.iter().find_map(Sentence::winner);
        Self { duel: &trial.case, transcripts, sentences, named_winner }
    }

    fn sentences_not_in(&self, others: &[&Self]) -> Vec<&Sentence> {
        let mut sentences = self.sentences.iter().collect_vec();
        sentences.retain(|sentence| !others.iter().any(|other| other.sentences.contains(sentence)));
        sentences
    }

    /// Whether the counts that it printed give another result than the right ones. That is a matter
    /// for `count`, and says nothing about how the program compares them.
    fn counts_lead_to_another_result(&self) -> bool {
        let games = self.transcripts.actual.games.iter();
        let counts = games.filter_map(|game| game.count.as_ref()?.parse::<usize>().ok());
        let Some((count_of_one, count_of_two)) = counts.collect_tuple() else { return false };

        let [script_of_one, script_of_two] = &self.duel.scripts;
        count_of_one.cmp(&count_of_two) != script_of_one.len().cmp(&script_of_two.len())
    }

    fn has_no_result(&self) -> bool {
        self.transcripts.actual.result_lines.is_empty()
    }

    /// A finding without a headline, which shows the printed result beside the right one.
    fn evidence_for(&self, ruling: Ruling) -> Finding {
        let Transcripts { actual, expected } = &self.transcripts;
        let expected_lines = expected.result_lines.iter().map(String::as_str).collect_vec();
        let actual_lines = actual.result_lines.iter().map(String::as_str).collect_vec();

        let mut evidence = self.duel.finding("", &expected_lines, &actual_lines);
        if ruling == Ruling::UnclearWording {
            // For this ruling the report shows no comparison. It only quotes `evidence.printed`
            // for a person to read, so the program's lines must be put there.
            evidence.printed = actual_lines.join("\n");
        }
        evidence
    }
}
