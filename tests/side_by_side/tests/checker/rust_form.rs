//! The requirements about how a Rust program is written: `recursive`, `no_globals` and `structure`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use itertools::Itertools;
use test_support::workspace;

use crate::submissions::mark_submissions;
use crate::{Desk, Row, assert_says, changed, parse_sheet, run_without_input};

/// All of find_operations but `search`.
const AROUND_THE_SEARCH: &str = r#"
const SIGNS: [char; 3] = ['+', '-', '*'];
fn apply(a: i128, sign: char, b: i128) -> i128 { match sign { '+' => a + b, '-' => a - b, _ => a * b } }
fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let numbers: Vec<i128> = lines[0].split_whitespace().map(|word| word.parse().unwrap()).collect();
    let found = search(numbers[0], &numbers[1..], lines[1].trim().parse().unwrap());
    println!("{}", found.unwrap_or(" ".repeat(numbers.len() - 1)));
}"#;
const SIGNATURE: &str = "pub fn search(value: i128, rest: &[i128], target: i128) -> Option<String>";

const BY_RECURSION: &str = "let Some(&next) = rest.first() else { return (value == target).then(String::new) };
    SIGNS.iter().find_map(|&sign| Some(format!(\"{sign}{}\", search(apply(value, sign, next), &rest[1..], target)?)))";
const BY_LOOP: &str = "let mut all = vec![(value, String::new())];
    for &next in rest { all = all.iter().flat_map(|(v, s)| SIGNS.map(|sign| (apply(*v, sign, next), format!(\"{s}{sign}\")))).collect(); }
    all.into_iter().find(|found| found.0 == target).map(|found| found.1)";

fn search_program(body: &str, items: &str) -> String {
    format!("{AROUND_THE_SEARCH}\n{SIGNATURE} {{ {body} }}\n{items}")
}

/// A right 100 game.
const GAME: &str = r#"
#[derive(Clone, Copy)]
enum Kind { Plain, Snake, Stairs, Boost, Trap, Penalty }
struct Block<'a> { text: String, data: usize, kind: &'a Kind, pos_x: usize, pos_y: usize, jump_x: usize, jump_y: usize }
const JUMPS: [(usize, usize); 15] = [(6, 1), (25, 12), (45, 22), (60, 44), (63, 52), (73, 68), (98, 72), (99, 56),
    (7, 11), (17, 28), (32, 52), (57, 77), (69, 77), (76, 83), (89, 94)];
fn block(n: usize) -> Block<'static> {
    let (kind, to, text) = match (n, JUMPS.iter().find(|jump| jump.0 == n)) {
        (_, Some(&(_, to))) if to < n => (&Kind::Snake, to, format!("S {{{to}}}")),
        (_, Some(&(_, to))) => (&Kind::Stairs, to, format!("M {{{to}}}")),
        (29 | 36 | 50 | 66 | 82, _) => (&Kind::Boost, n + 5, "B".into()),
        (40 | 54 | 79 | 93, _) => (&Kind::Trap, n - 5, "T".into()),
        (13 | 48 | 85, _) => (&Kind::Penalty, n, "P".into()),
        (1, _) => (&Kind::Plain, n, "1 (Start)".into()),
        (100, _) => (&Kind::Plain, n, "100 (Finish)".into()),
        _ => (&Kind::Plain, n, n.to_string()),
    };
    Block { text, data: n, kind, pos_x: n / 10, pos_y: n % 10, jump_x: to / 10, jump_y: to % 10 }
}
fn step(board: &[Block], from: usize, roll: usize, made: usize) -> (usize, String) {
    let line = format!("Move {}: rolled {roll}, {from} -> {}", made + 1, from + roll);
    let Some(block) = board.get(from + roll) else { return (from, format!("{line} -> {from} (overshoot)")) };
    let to = if let Kind::Penalty = block.kind { from } else { 10 * block.jump_x + block.jump_y };
    match ["", "snake", "stairs", "boost", "trap", "penalty"][*block.kind as usize] {
        "" => (to, line),
        name => (to, format!("{line} -> {to} ({name})")),
    }
}
fn play(board: &[Block], dice: &mut std::vec::IntoIter<usize>, from: usize, made: usize) -> usize {
    if from == 100 { return made; }
    let (to, line) = step(board, from, dice.next().unwrap(), made);
    let moves = play(board, dice, to, made + 1);
    println!("{line}");
    moves
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let dice = &mut text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<usize>>().into_iter();
    let board = &(0..=100).map(block).collect::<Vec<_>>();
    for row in (0..10).rev() {
        let cells = (0..10).map(|i| format!("{:7}", board[10 * row + if row % 2 == 1 { i + 1 } else { 10 - i }].text));
        println!("{}", cells.collect::<String>().trim_end());
    }
    let [one, two] = [1, 2].map(|player| {
        println!("\nPlayer {player}");
        let moves = play(board, dice, 1, 0);
        println!("Player {player} finished in {moves} moves.");
        moves
    });
    if one == two { return println!("\nDraw, {one} moves each."); }
    println!("\nPlayer {} wins, {} moves to {}.", if one < two { 1 } else { 2 }, one.min(two), one.max(two));
}
"#;
const NEXT_MOVE: &str = "let moves = play(board, dice, to, made + 1);";

/// A program, the requirements that it fails, and those that are not judged besides `memory`.
type Expectation<'a> = (String, &'a str, &'a str);

fn assert_row(row: &Row, failed: &str, not_judged: &str) {
    let not_judged = not_judged.split_whitespace().chain(["memory"]).sorted().join(" ");
    let statuses = [row.requirements_with("FAIL"), row.requirements_with("not judged")];
    assert_eq!(statuses, [failed, &not_judged], "{}", row.text());
}

fn check(problem: &str, expectations: &[Expectation]) -> Vec<Row> {
    let desk = Desk::new();
    let names = (0..expectations.len()).map(|index| format!("{index}.rs")).collect_vec();
    for (name, (program, ..)) in names.iter().zip(expectations) {
        desk.write(name, program);
    }

    let rows = mark_submissions(&desk, problem, &names.iter().map(String::as_str).collect_vec());
    for (row, (_, failed, not_judged)) in rows.iter().zip(expectations) {
        assert_row(row, failed, not_judged);
    }
    rows
}

#[test]
fn a_right_homework_gets_full_marks_with_no_review() {
    let desk = Desk::new();
    desk.write("hw/HW08part1.rs", GAME);
    desk.write("hw/HW08part2.rs", &search_program(BY_RECURSION, ""));
    let report = desk.check(&["hw08", "hw", "--csv"], 0);
    let row = &parse_sheet(&report)[0];
    assert_eq!(["points", "out_of", "review"].map(|column| row.cell(column)), ["15", "15", ""]);
}

#[test]
fn a_loop_with_a_counter_fails_twice() {
    let counter = "static mut TRIES: u32 = 0;";
    let expectation = (search_program(BY_LOOP, counter), "no_globals recursive", "");
    let rows = check("find_operations", &[expectation]);
    assert_says(&rows[0].text(), &["variables: TRIES.", "no function called itself"]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn only_a_recursion_that_searches_passes() {
    let other = SIGNATURE.replace("search", "other");
    let mutual = format!("{other} {{ {BY_RECURSION} }}");
    let in_trait = format!("trait Own {{ {} {{ {} }} }} impl<T> Own for Vec<T> {{}}",
        other.replace("pub ", ""), BY_RECURSION.replace("search(", "Self::other("));
    let by_counting = "fn count(code: usize, value: i128, rest: &[i128], target: i128) -> Option<String> {
        if code == 3usize.pow(rest.len() as u32) { return None; }
        let signs: String = (0..rest.len()).map(|i| SIGNS[code / 3usize.pow(i as u32) % 3]).collect();
        if signs.chars().zip(rest).fold(value, |v, (s, n)| apply(v, s, *n)) == target { return Some(signs); }
        count(code + 1, value, rest, target) }";
    let in_a_thread = "std::thread::scope(|s| std::thread::Builder::new().stack_size(1 << 26)
        .spawn_scoped(s, || count(0, value, rest, target)).unwrap().join().unwrap())";
    let sort = "fn sort<T: Ord>(mut a: Vec<T>) -> Vec<T> { if a.len() > 1 {
        let b = sort(a.split_off(a.len() / 2)); a = sort(a); a.extend(b); a.sort(); } a }";
    let sum = "fn sum(a: &[i128]) -> i128 { if a.is_empty() { 0 } else { a[0] + sum(&a[1..]) } }";
    let before_the_end = |statement| changed(BY_LOOP, "all.into_iter()", &format!("{statement}; all.into_iter()"));

    check("find_operations", &[
        (search_program("other(value, rest, target)", &mutual), "", ""),
        (search_program("Vec::<u8>::other(value, rest, target)", &in_trait), "", ""),
        (search_program(in_a_thread, by_counting), "", ""),
        (search_program(&before_the_end("all.sort_by(|a, b| b.cmp(a))"), ""), "recursive", ""),
        (search_program(&before_the_end("sum(&[1, 2])"), sum), "recursive", ""),
        (search_program(&before_the_end("sum(rest)"), sum), "", "recursive"),
        (search_program(&before_the_end("for _ in &all { sum(rest); }"), sum), "", "recursive"),
        (search_program(&before_the_end("all = sort(all)"), sort), "", "recursive"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn only_a_static_that_can_change_is_a_variable() {
    let with = |items| search_program(BY_RECURSION, &format!("use std::{{cell::*, sync::*}}; {items}"));
    let rows = check("find_operations", &[
        (with("static A: [&'static str; 1] = [\"static mut B: u8\"]; const C: u8 = 1; static D: LazyLock<Vec<u8>> = LazyLock::new(Vec::new);
            #[cfg(test)] static mut E: u8 = 0;"), "", ""),
        (with("struct Own(Mutex<u8>); static A: Own = Own(Mutex::new(0)); mod m { fn f() { static mut B: [u8; 2] = [1; 2]; } }
            static C: atomic::AtomicU8 = atomic::AtomicU8::new(0); thread_local!(static D: Cell<u8> = Cell::new(0));
            thread_local!(static E: RefCell<u8> = const { RefCell::new(0) }); static F: u8 = 0;"), "no_globals", ""),
        (with("static A: LazyLock<Mutex<u8>> = LazyLock::new(Mutex::default);"), "no_globals", ""),
        (with("static A: OnceLock<u8> = OnceLock::new();"), "", "no_globals"),
        (with("#[no_mangle] static mut A: u8 = 0;"), "", "no_globals recursive"),
    ]);
    assert_says(rows[1].cell("mistakes"), &["variables: A, B, C, D, E."]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn a_game_needs_its_structure_and_a_recursion_that_moves() {
    let by_loop = |printing: &str| {
        let game = changed(GAME, "let moves = play(board, dice, 1, 0);", &format!("let (mut at, mut lines) = (1, Vec::new());
            while at != 100 {{ let (to, line) = step(board, at, dice.next().unwrap(), lines.len()); at = to; lines.push(line); }}
            let moves = lines.len(); {printing}"));
        game + "fn show(lines: &[String]) { if let [line, rest @ ..] = lines { show(rest); println!(\"{line}\"); } }
            fn skip(n: usize) { if n > 0 { skip(n - 1) } }"
    };
    let print_by_loop = "for line in lines.iter().rev() { println!(\"{line}\"); }";
    let through_a_closure = "let moves = [to].iter().map(|&to| play(board, dice, to, made + 1)).sum();";
    let by_macro = changed(GAME, "struct Block<'a> { text: String,", "macro_rules! define { ($($field:tt)*) => { struct Block<'a> { text: String, $($field)* } } }\ndefine! {");

    check("hundred_game", &[
        (changed(GAME, NEXT_MOVE, through_a_closure).replace("kind", "r#type"), "", ""),
        (by_loop(print_by_loop), "recursive", ""),
        (by_loop(&format!("skip(dice.len() / 1000 + 50); {print_by_loop}")), "recursive", ""),
        (by_loop("show(&lines);"), "", "recursive"),
        (GAME.replace("kind", "sort").replace("Kind", "Type"), "structure", ""),
        (by_macro, "", "structure"),
    ]);
}

#[test]
#[ignore = "Cargo is slow to start"]
fn a_packages_own_crates_count_and_its_dependencies_do_not() {
    let desk = Desk::new();
    let library = changed(&search_program(BY_RECURSION, ""), "fn main", "pub fn main");
    let manifest =
        "[package]\nname = \"my-work\"\nedition = \"2021\"\n[profile.dev]\nopt-level = 3\n";
    desk.write("my own/Cargo.toml", manifest);
    desk.write("my own/src/lib.rs", "pub mod puzzle;");
    desk.write("my own/src/puzzle.rs", &library);
    desk.write("my own/src/main.rs", "fn main() { my_work::puzzle::main() }");

    desk.write("other/Cargo.toml", "[package]\nname = \"other\"\nedition = \"2021\"\n");
    desk.write("other/src/lib.rs", &format!("{library} pub static mut CALLS: u8 = 0;"));
    desk.write("lent/Cargo.toml", &format!("{manifest}[dependencies]\nother.path = \"../other\""));
    desk.write("lent/src/main.rs", "fn main() { other::main() }");
    assert_eq!(desk.shell("cd lent && cargo generate-lockfile --offline").status, Some(0));

    let rows = mark_submissions(&desk, "find_operations", &["my own", "lent"]);
    assert_row(&rows[0], "", "");
    assert_row(&rows[1], "recursive", "");
}

#[test]
#[ignore = "Cargo is slow to start"]
fn a_game_in_modules_is_judged_however_it_is_given() {
    let desk = Desk::new();
    let game = changed(GAME, "fn main", "pub fn start");
    for folder in ["alone", "package/src"] {
        desk.write(&format!("{folder}/main.rs"), "mod game;\nfn main() { game::start() }");
        desk.write(&format!("{folder}/game/mod.rs"), &game);
    }
    desk.write("package/Cargo.toml", "[package]\nname = \"game\"\nedition = \"2021\"\n");
    assert_eq!(desk.shell("cd package && cargo generate-lockfile --offline").status, Some(0));

    let names = ["alone", "alone/main.rs", "package", "package/Cargo.toml"];
    for row in mark_submissions(&desk, "hundred_game", &names) {
        assert_row(&row, "", "");
    }
}

#[test]
#[ignore = "Cargo is slow to start"]
fn our_own_crates_meet_every_requirement() {
    for problem in ["find_operations", "hundred_game"] {
        let manifest = workspace().join(problem).join("Cargo.toml");
        let rows = mark_submissions(&Desk::new(), problem, &[manifest.to_str().unwrap()]);
        assert_row(&rows[0], "", "");
    }
}

#[test]
fn a_toolchain_that_cannot_trace_costs_no_verdict() {
    let desk = Desk::new();
    let real_rustc = desk.shell("command -v rustc").out;
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *sancov*) exit 1;; esac\nexec '{}' \"$@\"",
        real_rustc.trim()
    );
    desk.write("tools/rustc", &script);
    fs::set_permissions(desk.path("tools/rustc"), Permissions::from_mode(0o755)).unwrap();
    desk.write("a.rs", &search_program(BY_LOOP, ""));

    let path = format!("{}:{}", desk.path("tools").display(), std::env::var("PATH").unwrap());
    let mut command = desk.command(&["find_operations", "a.rs", "--csv"]);
    let run = run_without_input(command.env("PATH", path));
    assert_row(&parse_sheet(&run.out)[0], "", "no_globals recursive");
}
