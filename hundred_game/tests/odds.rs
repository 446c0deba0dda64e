//! `hundred_game odds` against figures from elsewhere.

use std::io;

use hundred_game::{build_board, dice, play_game};
use test_support::Program;

fn program() -> Program {
    Program::at(env!("CARGO_BIN_EXE_hundred_game"))
}

#[test]
fn the_figures_match_an_independent_calculation() {
    let odds = program().with(&["odds"]).answer("");
    let figure = |name: &str| odds.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim();
    assert_eq!(figure("Expected moves:"), format!("{:.3}", 51.467443));
    assert_eq!(figure("Standard deviation:"), format!("{:.3}", 30.114249));
    assert_eq!(figure("Median moves:"), "43");
    assert_eq!(figure("Most likely moves:"), "29");
    assert_eq!(figure("Fewest moves:"), "7");
    assert_eq!(figure("A shortest game:"), "6,6,4,5,5,2,6");
    assert_eq!(figure("Each player wins:"), format!("{:.3}%", 49.325466));
    assert_eq!(figure("Draw:"), format!("{:.3}%", 1.349068));
}

#[test]
fn the_histogram_matches_many_seeded_games() {
    const GAMES: usize = 40_000;
    let (board, mut dice) = (build_board(), dice::seeded(1));
    let mut counts = [0.0; 16];
    for _ in 0..GAMES {
        let moves = play_game(&board, &mut dice, 1, &mut io::sink()).unwrap();
        counts[((moves - 1) / 10).min(15)] += 1.0;
    }

    let odds = program().with(&["odds"]).answer("");
    let rows: Vec<_> = odds.split_once("Chance\n").unwrap().1.lines().collect();
    assert_eq!(rows.len(), counts.len());
    for (row, count) in rows.iter().zip(counts) {
        let percent: f64 =
            row.split_whitespace().nth(1).unwrap().trim_end_matches('%').parse().unwrap();
        let expected = percent / 100.0 * GAMES as f64;
        assert!((count - expected).abs() < 4.0 * expected.sqrt(), "{row}: {count} games");
    }
}
