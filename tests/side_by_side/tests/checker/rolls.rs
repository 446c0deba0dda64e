//! Every roll and count in a report on the 100 game is true.
//!
//! The programs are made up from a seed. Each logs what it really rolled, run by run and game by
//! game, and its report is held against that log.

use std::fs;
use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;

use crate::{Desk, changed, right_program, run_without_input};

/// Ways to roll. The last two dice have fewer faces near the end of the board.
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

/// Mistakes, of which every program has one.
const SLIPS: [&str; 4] = [
    "if (to == 66) to = 80;",
    "if (to == 45) to = 44;",
    "if (to > 100) to = 100;",
    "if (to / 10 == 5 && from / 10 == 4) to++;",
];

/// Local variables, which change how much stack a call takes.
const LOCALS: [&str; 3] =
    ["", "volatile char pad[900]; *pad = 0;", "volatile char pad[5000]; *pad = 0;"];

/// What is done before the call for the later moves, and after it. `tell` prints the move.
const PRINTING: [[&str; 2]; 4] =
    [["", "tell;"], ["tell;", ""], ["", "show(), tell;"], ["show();", "tell;"]];

const GAMES: [&str; 4] = ["single();", "duel();", "single(), duel();", "duel(), single(), duel();"];

/// The most rows of moves that a report shows, unless the right game alone needs more.
const MOST_ROWS: usize = 40;

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())]
}

/// A wrong game with this die. Each of its runs logs its moves to a file in `log_folder`.
fn random_program(rng: &mut Rng, die: &str, log_folder: &str) -> String {
    let [before_call, after_call] = pick(&PRINTING, rng);
    let move_locals = pick(&LOCALS, rng);
    let slip = pick(&SLIPS, rng);
    let duel_locals = pick(&LOCALS, rng);
    let games = pick(&GAMES, rng);

    let logging_code = format!(
        r#"#include <unistd.h>
        int game, move; FILE *own;
        #define MOVE "game %c call %d: %d, %d to %d\n", 'A' + game - 1, call, roll, from, to
        #define tell printf(MOVE)
        void note(char *line) {{ char name[999]; sprintf(name, "{log_folder}/%d", getpid());
            own = own ? own : fopen(name, "w"); fputs(line, own); fflush(own); }}
        int play(int from)"#
    );
    let log_the_move = "int call = ++move; char line[99]; sprintf(line, MOVE); note(line);";
    let edits = [
        ("int play(int from)", logging_code),
        ("roll = rand() % 6 + 1;", format!("{move_locals} {die}")),
        ("to = from + roll;", format!("to = from + roll; {slip}")),
        ("later = play(to);", format!("{log_the_move} {before_call} later = play(to);")),
        ("printf(\"%d to %d\\n\", from, to);", after_call.to_owned()),
        ("moves\\n\", play(1)", "moves\\n\", (game++, play(1))".to_owned()),
        (
            "one = play(1), two = play(1);",
            format!("{duel_locals} game++, one = play(1), game++, two = play(1);"),
        ),
        ("single(), duel();", games.to_owned()),
    ];

    let mut program = right_program("hundred_game");
    for (old_code, new_code) in edits {
        program = changed(&program, old_code, &new_code);
    }
    program
}

/// A move, as the program logs it. It prints the same, so a line of output names its own move.
struct LoggedMove {
    /// The letter of the game: `A` for the first game of a run, and so on.
    game: String,
    roll: u8,
    line: String,
}

impl LoggedMove {
    /// Reads a line such as `game A call 3: 4, 9 to 13`, in which the roll is 4.
    fn parse(line: &str) -> Self {
        let (_, game, _, _, roll) = line.split(' ').next_tuple().unwrap();
        let roll = roll.trim_end_matches(',').parse().unwrap();
        Self { game: game.to_owned(), roll, line: line.to_owned() }
    }
}

/// The moves of each run that the checker has made of the program.
fn read_logs(desk: &Desk) -> Vec<Vec<LoggedMove>> {
    let mut runs = Vec::new();
    for entry in fs::read_dir(desk.path("log")).unwrap() {
        let log = fs::read_to_string(entry.unwrap().path()).unwrap();
        runs.push(log.lines().map(LoggedMove::parse).collect());
    }
    runs
}

/// What one finding of a report says about a run.
struct Claims<'a> {
    /// From "On this input: 6 6 4".
    rolls: Vec<u8>,
    /// From "It was called 14 times".
    call_count: Option<usize>,
    /// The first and last call of `rand()` in "The output shown is from calls 8 to 14".
    calls_shown: Option<(usize, usize)>,
    /// The left column of the finding's table, which has the moves of a right game.
    expected_column: Vec<&'a str>,
    /// The other column, which has what the program printed.
    printed_column: Vec<&'a str>,
}

impl<'a> Claims<'a> {
    fn parse(finding: &'a str) -> Self {
        let input = words_after("On this input: ", finding);
        let rolls = input.iter().map_while(|word| word.parse().ok()).collect();

        let mut expected_column = Vec::new();
        let mut printed_column = Vec::new();
        for line in finding.lines() {
            if let Some((right, printed)) = line.split_once(" |") {
                expected_column.push(right);
                printed_column.push(printed.trim());
            }
        }

        Self {
            rolls,
            call_count: numbers_after("It was called ", finding).first().copied(),
            calls_shown: numbers_after("is from calls ", finding).into_iter().collect_tuple(),
            expected_column,
            printed_column,
        }
    }

    /// Whether this run rolled the claimed rolls over and over, and as often as is claimed.
    fn describe(&self, run: &[LoggedMove]) -> bool {
        let repeated_rolls = self.rolls.iter().cycle();
        let has_same_rolls = run.iter().zip(repeated_rolls).all(|(made, roll)| made.roll == *roll);

        // A program that is stopped inside rand() does not log that last call.
        let has_same_count =
            self.call_count.is_none_or(|count| count == run.len() || count == run.len() + 1);
        has_same_rolls && has_same_count
    }
}

/// The words after `phrase`, wherever the lines are broken. There are none if it is not there.
fn words_after(phrase: &str, text: &str) -> Vec<String> {
    let one_line = text.split_whitespace().join(" ");
    match one_line.split_once(phrase) {
        Some((_, rest)) => rest.split([' ', ',', '.']).map(str::to_owned).collect(),
        None => Vec::new(),
    }
}

/// The numbers among the three words after `phrase`, which is enough for "8 to 14".
fn numbers_after(phrase: &str, text: &str) -> Vec<usize> {
    words_after(phrase, text).iter().take(3).filter_map(|word| word.parse().ok()).collect()
}

/// Checks one finding against the logs. The error says what is false in it.
fn check_finding(finding: &str, runs: &[Vec<LoggedMove>]) -> Result<(), String> {
    let claims = Claims::parse(finding);
    if claims.rolls.is_empty() {
        if !claims.expected_column.is_empty() || finding.contains("rolled") {
            return Err("rolls with no input".into());
        }
        return Ok(());
    }

    let Some(run) = runs.iter().find(|run| claims.describe(run)) else {
        return Err("no run made these rolls, this often".into());
    };
    check_table(&claims, run)
}

/// Checks that the finding's table shows one whole game of this run, beside all the right moves.
fn check_table(claims: &Claims, run: &[LoggedMove]) -> Result<(), String> {
    let Some((first, last)) = claims.calls_shown else { return Ok(()) };
    // Calls are counted from 1.
    let moves_shown = &run[first - 1..last.min(run.len())];

    for line in &claims.printed_column {
        let is_a_move = line.starts_with("game ");
        if is_a_move && !moves_shown.iter().any(|made| made.line == *line) {
            return Err(format!("{line:?} is not from calls {first} to {last}"));
        }
    }

    let game = &moves_shown[0].game;
    let game_length = run.iter().filter(|made| made.game == *game).count();
    if moves_shown.len() != game_length || moves_shown.iter().any(|made| made.game != *game) {
        return Err(format!("calls {first} to {last} are not one whole game"));
    }

    let right_move_count =
        claims.expected_column.iter().filter(|row| row.contains(": rolled ")).count();
    // The heading takes one more row.
    let row_limit = claims.rolls.len().max(MOST_ROWS) + 1;
    if right_move_count != claims.rolls.len() || claims.expected_column.len() > row_limit {
        return Err("the right moves are not in sight".into());
    }
    Ok(())
}

/// Has the program of this seed judged, and checks each finding about `squares` against its logs.
/// Returns whether any of those findings cites rolls.
fn check_report(seed: usize) -> bool {
    let desk = Desk::new();
    let log_folder = desk.path("log");
    fs::create_dir(&log_folder).unwrap();

    let mut rng = Rng::with_seed(seed as u64);
    let die = DICE[seed % DICE.len()];
    desk.write("a.c", &random_program(&mut rng, die, log_folder.to_str().unwrap()));

    let run = run_without_input(&mut desk.command_with_plain_compiler(&["hundred_game", "a.c"]));
    assert_eq!(run.status, Some(1), "seed {seed}: {run:?}");
    assert!(run.out.contains("pass        builds"), "seed {seed}: {run:?}");

    let logs = read_logs(&desk);
    let mut cites_rolls = false;
    for rest_of_report in run.out.split("\nsquares: ").skip(1) {
        let finding = rest_of_report.split("To repeat it").next().unwrap();
        if let Err(fault) = check_finding(finding, &logs) {
            panic!("seed {seed}: {fault}\n{}", run.out);
        }
        if !Claims::parse(finding).rolls.is_empty() {
            cites_rolls = true;
        }
    }
    cites_rolls
}

/// Checks the report for each seed, and counts those that cite rolls.
fn check_and_count_citing_reports(seeds: Range<usize>) -> usize {
    let mut citing_count = 0;
    for seed in seeds {
        if check_report(seed) {
            citing_count += 1;
        }
    }
    citing_count
}

#[test]
fn a_report_cites_only_rolls_that_were_made() {
    // Two shrinking dice, and then the usual one, whose rolls must be cited.
    assert_eq!(check_and_count_citing_reports(6..8), 0);
    assert_eq!(check_and_count_citing_reports(8..9), 1);
}

#[test]
#[ignore = "a long table"]
fn so_it_does_for_any_die_locals_printing_and_number_of_games() {
    assert!(check_and_count_citing_reports(9..49) >= 20);
}
