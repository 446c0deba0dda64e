//! Every roll, move and count in a report on the 100 game is true.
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
const PRINTING: [[&str; 2]; 7] = [
    ["", "tell;"],
    ["tell;", ""],
    ["", "show(), tell;"],
    ["show();", "tell;"],
    ["", "printf(\"The die shows %d\\n\", roll), tell;"],
    ["tell, puts(\"Press Enter\");", ""],
    ["", "tell; if (roll == 6) puts(\"A six!\");"],
];

const GAMES: [&str; 4] = ["single();", "duel();", "single(), duel();", "duel(), single(), duel();"];

/// The most lines of a program's output that a finding may show.
const MOST_ROWS: usize = 16;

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
    from: usize,
    to: usize,
    line: String,
}

impl LoggedMove {
    /// Reads a line such as `game A call 3: 4, 9 to 13`, in which the roll is 4.
    fn parse(line: &str) -> Self {
        let (_, game, _, _, roll, from, _, to) = line.split(' ').next_tuple().unwrap();
        let roll = roll.trim_end_matches(',').parse().unwrap();
        let (from, to) = (from.parse().unwrap(), to.parse().unwrap());
        Self { game: game.to_owned(), roll, from, to, line: line.to_owned() }
    }

    /// Where the move should end, by the list of squares in the right program, as in `S25,12`.
    fn right_end(&self) -> usize {
        let landed = self.from + usize::from(self.roll);
        let program = right_program("hundred_game");
        for entry in program.split([' ', '"']) {
            let Some((square, jump)) = entry.split_once(',') else { continue };
            if square.starts_with(char::is_uppercase) && square[1..] == landed.to_string() {
                return if square.starts_with('P') { self.from } else { jump.parse().unwrap() };
            }
        }
        if landed > 100 { self.from } else { landed }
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
    /// From "When the die shows: 6 6 4".
    rolls: Vec<u8>,
    /// From "It was called 14 times".
    call_count: Option<usize>,
    /// From "and then the program was stopped".
    was_stopped: bool,
    /// The first and last call of `rand()` in "Any output shown is from calls 8 to 14".
    calls_shown: Option<(usize, usize)>,
    /// The lines such as "Move 2: rolled 3, 4 -> 7 -> 11 (stairs)".
    right_moves: Vec<&'a str>,
    /// The left column of the finding's table, if it has one, with moves of a right game.
    expected_column: Vec<&'a str>,
    /// What the program printed: the other column, or else the lines under "It printed:".
    printed: Vec<&'a str>,
}

impl<'a> Claims<'a> {
    fn parse(finding: &'a str) -> Self {
        let input = words_after("When the die shows: ", finding);
        let rolls = input.iter().map_while(|word| word.parse().ok()).collect();

        let mut expected_column = Vec::new();
        let mut printed = Vec::new();
        for line in finding.lines() {
            if let Some((left, right)) = line.split_once(" |") {
                expected_column.push(left.trim());
                printed.push(right.trim());
            }
        }
        if let Some((_, rest)) = finding.split_once("It printed:\n") {
            printed.extend(rest.lines().map(str::trim).take_while(|line| !line.is_empty()));
        }

        Self {
            rolls,
            call_count: numbers_after("It was called ", finding).first().copied(),
            was_stopped: !words_after("the program was stopped", finding).is_empty(),
            calls_shown: numbers_after("is from calls ", finding).into_iter().collect_tuple(),
            right_moves: finding.lines().filter(|line| line.starts_with("    Move ")).collect(),
            expected_column,
            printed,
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

/// Checks that the finding shows the first wrong move of one game of this run, and its line.
fn check_table(claims: &Claims, run: &[LoggedMove]) -> Result<(), String> {
    let Some((first, last)) = claims.calls_shown else { return Ok(()) };
    // Calls are counted from 1.
    let moves_shown = &run[first - 1..last.min(run.len())];

    for line in &claims.printed {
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

    let Some(index) = moves_shown.iter().position(|made| made.to != made.right_end()) else {
        return Err("the game has no wrong move".into());
    };
    let wrong_move = &moves_shown[index];
    let start = format!("Move {}: rolled {}, {} ->", index + 1, wrong_move.roll, wrong_move.from);
    let end = format!("-> {}", wrong_move.right_end());
    let is_shown = claims.right_moves.iter().any(|line| {
        let without_kind = line.split(" (").next().unwrap().trim();
        without_kind.starts_with(&start) && without_kind.ends_with(&end)
    });
    if !is_shown {
        return Err(format!("it does not show \"{start} ... {end}\""));
    }
    // A game that is printed last to first prints no move if it never ends.
    let has_printed_nothing = claims.was_stopped && claims.printed.is_empty();
    let is_in_sight = has_printed_nothing || claims.printed.contains(&wrong_move.line.as_str());
    if !is_in_sight || claims.printed.len() > MOST_ROWS {
        return Err(format!("{:?} is not in sight", wrong_move.line));
    }

    // The first row has the headings.
    for (right, printed) in claims.expected_column.iter().zip(&claims.printed).skip(1) {
        let number: usize = right.split(':').next().unwrap().parse().unwrap();
        if number <= index + 1 && moves_shown[number - 1].line != *printed {
            return Err(format!("{printed:?} is not the line of move {number}"));
        }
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
