//! Every roll and count in a report on the 100 game is true.
//!
//! The programs are made up from a seed. Each logs what it really rolled, run by run and game by
//! game, and its report is held against that log.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use test_support::Run;

use crate::{Desk, changed, right};

const DICE: [&str; 8] = [
    "roll = rand() % 6 + 1;",
    "roll = 1 + rand() % 6;",
    "roll = rand() % 5 + 1;",
    "int low = 1, high = 6; roll = rand() % (high - low + 1) + low;",
    "roll = 6 - rand() % 6;",
    "roll = 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));",
    "roll = rand() % (from > 94 ? 100 - from : 6) + 1;",
    "roll = rand() % (from > 96 ? 100 - from : 6) + 1;",
];
const SLIPS: [&str; 4] = [
    "if (to == 66) to = 80;",
    "if (to == 45) to = 44;",
    "if (to > 100) to = 100;",
    "if (to / 10 == 5 && from / 10 == 4) to++;",
];
const LOCALS: [&str; 3] =
    ["", "volatile char pad[900]; *pad = 0;", "volatile char pad[5000]; *pad = 0;"];
/// What is done before the call for the later moves, and after it. `tell` prints the move.
const PRINTING: [[&str; 2]; 4] =
    [["", "tell;"], ["tell;", ""], ["", "show(), tell;"], ["show();", "tell;"]];
const GAMES: [&str; 4] = ["single();", "duel();", "single(), duel();", "duel(), single(), duel();"];

/// A move, as the program logs it. It prints the same, so a line of output names its own move.
#[derive(Debug)]
struct Made {
    game: usize,
    roll: String,
    line: String,
}

fn program(rng: &mut Rng, die: &str, log: &str) -> String {
    let [before, after] = PRINTING[rng.usize(..PRINTING.len())];
    let mut pick = |list: &[&'static str]| list[rng.usize(..list.len())];
    let logging = format!(
        r#"#include <unistd.h>
        int game, move; FILE *own;
        #define MOVE "game %c call %d: %d, %d to %d\n", 'A' + game - 1, call, roll, from, to
        #define tell printf(MOVE)
        void note(char *line) {{ char name[999]; sprintf(name, "{log}/%d", getpid());
            own = own ? own : fopen(name, "w"); fputs(line, own); fflush(own); }}
        int play(int from)"#
    );
    let noting = "int call = ++move; char line[99]; sprintf(line, MOVE); note(line);";
    let edits = [
        ("int play(int from)", logging),
        ("roll = rand() % 6 + 1;", format!("{} {die}", pick(&LOCALS))),
        ("to = from + roll;", format!("to = from + roll; {}", pick(&SLIPS))),
        ("later = play(to);", format!("{noting} {before} later = play(to);")),
        ("printf(\"%d to %d\\n\", from, to);", after.to_owned()),
        ("moves\\n\", play(1)", "moves\\n\", (game++, play(1))".to_owned()),
        (
            "one = play(1), two = play(1);",
            format!("{} game++, one = play(1), game++, two = play(1);", pick(&LOCALS)),
        ),
        ("single(), duel();", pick(&GAMES).to_owned()),
    ];
    edits.iter().fold(right("hundred_game"), |text, (line, new)| changed(&text, line, new))
}

fn runs(desk: &Desk) -> Vec<Vec<Made>> {
    let made = |line: &str| Made {
        game: usize::from(line.as_bytes()[5] - b'A'),
        roll: line.split([':', ',']).nth(1).unwrap().trim().to_owned(),
        line: line.to_owned(),
    };
    let logs =
        fs::read_dir(desk.path("log")).unwrap().map(|it| fs::read_to_string(it.unwrap().path()));
    logs.map(|log| log.unwrap().lines().map(made).collect()).collect()
}

/// Holds one finding against the logs, and says whether it cites any roll.
fn holds(finding: &str, runs: &[Vec<Made>]) -> Result<bool, String> {
    let flat = finding.split_whitespace().join(" ");
    let after = |words: &str| flat.split_once(words).map_or("", |it| it.1).split([' ', ',', '.']);
    let rolls = after("On this input: ").take_while(|it| it.parse::<u8>().is_ok()).collect_vec();
    let rows = finding.lines().filter_map(|line| line.split_once(" |")).collect_vec();
    if rolls.is_empty() {
        return if rows.is_empty() && !flat.contains("rolled") {
            Ok(false)
        } else {
            Err("rolls with no input".into())
        };
    }
    let numbers =
        |words| after(words).take(3).filter_map(|it| it.parse::<usize>().ok()).collect_vec();
    let (total, shown) = (numbers("It was called "), numbers("is from calls "));
    let printed =
        rows.iter().map(|row| row.1.trim()).filter(|it| it.starts_with("game ")).collect_vec();

    // The run that is told of: the one that rolled these rolls, over and over.
    let is_it = |run: &&Vec<Made>| {
        run.iter().zip(rolls.iter().cycle()).all(|(made, roll)| made.roll == *roll)
            && total.first().is_none_or(|total| (0..=1).contains(&total.wrapping_sub(run.len())))
    };
    let run = runs.iter().find(is_it).ok_or("no run made these rolls, this often")?;
    let &[first, last] = &shown[..] else { return Ok(true) };
    let part = &run[first - 1..last.min(run.len())];
    let is_one_game = part.iter().map(|made| made.game).all_equal()
        && run.iter().filter(|made| made.game == part[0].game).count() == part.len();
    let right = rows.iter().filter(|row| row.0.contains(": rolled ")).count();
    match printed.iter().find(|line| part.iter().all(|made| made.line != **line)) {
        Some(line) => Err(format!("{line:?} is not from calls {first} to {last}")),
        None if !is_one_game => Err(format!("calls {first} to {last} are not one whole game")),
        None if right != rolls.len() || rows.len() > rolls.len().max(40) + 1 => {
            Err("the right moves are not in sight".into())
        }
        None => Ok(true),
    }
}

fn hold_the_law(seeds: std::ops::Range<usize>) -> usize {
    let cited = seeds.filter(|&seed| {
        let (desk, die) = (Desk::new(), DICE[seed % DICE.len()]);
        let log = desk.write("log/.keep", "").path("log");
        let text = program(&mut Rng::with_seed(seed as u64), die, log.to_str().unwrap());
        fs::remove_file(log.join(".keep")).unwrap();
        let run = Run::of(&mut desk.write("a.c", &text).plain(&["hundred_game", "a.c"]), &b""[..]);
        assert!(
            run.status == Some(1) && run.out.contains("pass        builds"),
            "seed {seed}: {run:?}"
        );
        let (findings, runs) = (run.out.split("\nsquares: ").skip(1), runs(&desk));
        let findings = findings.filter_map(|it| it.split("To repeat it").next());
        let cited = findings.map(|it| {
            holds(it, &runs).unwrap_or_else(|fault| panic!("seed {seed}: {fault}\n{}", run.out))
        });
        cited.fold(false, |any, it| any | it)
    });
    cited.count()
}

#[test]
fn a_report_cites_only_rolls_that_were_made() {
    // Two shrinking dice, and then the usual one, whose rolls must be cited.
    assert_eq!([hold_the_law(6..8), hold_the_law(8..9)], [0, 1]);
}

#[test]
#[ignore = "a long table"]
fn so_it_does_for_any_die_locals_printing_and_number_of_games() {
    assert!(hold_the_law(9..49) >= 20);
}
