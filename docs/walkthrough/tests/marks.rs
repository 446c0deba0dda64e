//! The law: a marked line runs, and a shown line that runs gets marked. `gcov` tells what runs.

#![cfg(target_os = "linux")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;
use test_support::{Program, files, has_tool, workspace};
use walkthrough::PROBLEMS;
use walkthrough::problem::Problem;

/// How the steps that mark a line of the C compare with the times that it runs.
#[derive(Clone, Copy, Debug)]
enum Rule {
    /// One step each time. This holds for every line that is not in [`EXCEPTIONS`].
    Each,
    /// One step for the call, and one for its return.
    Twice,
    /// One step each time that it takes one of its branches.
    Branch,
    /// One step each time that its first condition is tested. gcov counts the second as a run too.
    Tested,
    /// One step for a whole loop.
    Loop,
}

/// By the start of a line in the source, or of one on the page.
const EXCEPTIONS: &[(&str, Rule)] = &[
    ("puts(find_operations", Rule::Twice),
    ("if (op ==", Rule::Branch),
    ("else if (op ==", Rule::Branch),
    ("? from", Rule::Branch),
    (": board[", Rule::Branch),
    ("if (step(", Rule::Tested),
    ("for (int row", Rule::Loop),
    ("for (int column", Rule::Loop),
    ("game.grid[", Rule::Loop),
    ("for (int r =", Rule::Loop),
    ("for (int c =", Rule::Loop),
    ("int on_grid", Rule::Loop),
    ("putchar(", Rule::Loop),
    ("for (int i = 0; i < moves", Rule::Loop),
    ("step(&game)", Rule::Loop),
    ("for (size_t i", Rule::Loop),
    ("sum +=", Rule::Loop),
    ("for (int x", Rule::Loop),
    ("for (int y", Rule::Loop),
    ("printf(\"%", Rule::Loop),
];

/// What no good input runs, as the start of its first line and the end of its last.
const NEVER_RUN: &[(&str, &str)] = &[
    ("//", ""),
    ("#[", "]"),
    ("impl ", "{"),
    ("pub fn ", "{"),
    ("pub(crate) fn ", "{"),
    ("fn ", "{"),
    ("pub struct ", "}"),
    ("_ => Self::Straight", ","),
    ("static const ", ";"),
    ("static ", ")"),
    ("void dice(", ")"),
    ("int main(", ")"),
    ("int centre[3][3], moves;", ""),
    ("enum {", ";"),
    ("char *find_operations(", ")"),
    ("struct move {", "};"),
    ("int index;", ""),
    ("long long next;", ""),
    ("char operations[", ";"),
    ("default:        return", ";"),
];

/// Parts of a line of the C and of the Rust that do the same. A step marks both or neither.
const TWINS: &[(&str, &str)] = &[
    // dice_map
    ("= {0, NONE}", "Player::default"),
    ("i < DICE", "for die in"),
    ("player = step", "player = step"),
    ("int reached", "let reached"),
    ("== SKIP", "Some(Square::Skip)"),
    ("{player.index, NONE}", "index: player.index"),
    ("reached >= last", "reached >= last"),
    ("{last, NONE}", "index: last"),
    ("case BACK", "Square::Back"),
    ("case BONUS", "Square::Bonus"),
    ("default:    index", "Square::Plain"),
    // die_tipping
    ("read_centre", "read_centre"),
    ("read_command", "read_command"),
    ("continue", "Command::Other"),
    ("step(&game)", "game.step"),
    ("view(&game", "game.view"),
    (".position = {MIDDLE", "row: MIDDLE"),
    ("[column] = 1", "let mut grid"),
    ("centre[r]", "centre[r]"),
    ("int sum", "let sum"),
    ("] = value", "] = value"),
    ("after(game", ".after(turn)"),
    ("tip(&game", "die.tip"),
    ("case 1", "1 | 6"),
    ("case 2", "2 =>"),
    ("case 3", "3 | 4"),
    ("case 5", "5 =>"),
    ("int old_up", "let old_up"),
    ("7 - old_up", "7 - old_up"),
    ("position.row =", "row: (self"),
    ("for (int r =", "for r in"),
    ("int on_grid", "let on_grid"),
    ("putchar(on_grid", "from(symbol)"),
    ("putchar('", "push('"),
    // find_operations
    ("memset", ".repeat("),
    ("sum +=", "sum +="),
    ("limit(arr, arr_len", "limit(arr, expected"),
    ("cursor == arr_len", "cursor >= arr.len"),
    ("current == expected", "current == i64"),
    ("op++", "for operator in Operator"),
    ("if (step(", "= step(current"),
    ("cursor + 1", "cursor + 1"),
    ("return true", "return true"),
    ("current + number", "checked_add"),
    ("current - number", "checked_sub"),
    ("number == 0", "checked_mul"),
    // hundred_game
    ("[9].text", "[9].text"),
    ("START, 0", "START, 0"),
    ("finished ", "finished in"),
    ("== FINISH", "== FINISH"),
    ("return made", "Ok(made)"),
    ("roll_die", "roll_die"),
    ("this.to", "this.to"),
    ("print_move", "\"Move {}"),
    ("PLAIN, from", "kind: None"),
    ("block *b", "let block"),
    ("? from", "Penalty => from"),
    ("b->jump_x", "block.jump_x"),
    ("Player 1 wins", "Player 1 wins"),
    ("Player 2 wins", "Player 2 wins"),
    ("Draw", "Draw"),
];

/// The same for whole lines, which are parts of others too.
const WHOLE_TWINS: &[(&str, &str)] = &[
    ("*output = player.index;", "player.index"),
    ("return sum;", "sum"),
    ("return false;", "false"),
];

/// The C of one problem, built to count what runs.
struct Counter {
    folder: TempDir,
    source: PathBuf,
}

struct Count {
    line: u64,
    branches: Vec<u64>,
}

impl Counter {
    fn new(problem: &str) -> Self {
        let source = files(&workspace().join(problem).join("c"), "c").remove(0);
        let counter = Self { folder: TempDir::new().unwrap(), source };
        let source = counter.source.to_str().unwrap();
        counter.tool("cc", &["--coverage", "-O0", "-c", source, "-o", "program.o"]);
        counter.tool("cc", &["--coverage", "program.o", "-o", "program"]);
        counter
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Vec<u8> {
        let ended = Command::new(name).args(arguments).current_dir(&self.folder).output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        ended.stdout
    }

    /// What it prints, and the counts by the index of the source's line.
    fn run(&self, arguments: &[&str], input: &str) -> (String, BTreeMap<usize, Count>) {
        let program = Program::at(self.folder.path().join("program")).with(arguments);
        let printed = program.answer(input);
        let report = self.tool("gcov", &["--json-format", "--stdout", "-b", "program.o"]);
        fs::remove_file(self.folder.path().join("program.gcda")).unwrap();
        let report: Value = serde_json::from_slice(&report).unwrap();
        let count = |it: &Value| it["count"].as_u64().unwrap();
        let counts = list(&report["files"][0]["lines"]).iter().map(|line| {
            let branches = list(&line["branches"]).iter().map(count).collect();
            (index(&line["line_number"]) - 1, Count { line: count(line), branches })
        });
        (printed, counts.collect())
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// What is left of C however it is wrapped, with the index of each character's line.
fn squeeze(code: &str) -> (String, Vec<usize>) {
    let (mut kept, mut lines, mut line, mut rest) = (String::new(), Vec::new(), 0, code);
    while let Some(first) = rest.chars().next() {
        let length = match rest.get(..2) {
            Some("/*") => rest.find("*/").unwrap() + 2,
            _ => first.len_utf8(),
        };
        if length == 1 && !first.is_whitespace() && first != '"' {
            kept.push(first);
            lines.push(line);
        }
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    (kept, lines)
}

/// For each line of a page's block, the lines of the source that it is made of.
fn origins(block: &[&str], source: &str) -> Vec<BTreeSet<usize>> {
    let (source, source_lines) = squeeze(source);
    let (mut origins, mut first) = (vec![BTreeSet::new(); block.len()], 0);
    for piece in block.split(|line| line.trim() == "// ...") {
        let (text, lines) = squeeze(&piece.join("\n"));
        let start = source.find(&text).unwrap_or_else(|| panic!("not in the source: {piece:#?}"));
        for (line, origin) in lines.iter().zip(&source_lines[start..]) {
            origins[first + line].insert(*origin);
        }
        first += piece.len() + 1;
    }
    origins
}

/// One language's block in one section, and how many steps of a run mark each of its lines.
struct Shown<'a> {
    lines: Vec<&'a str>,
    marks: Vec<u64>,
}

fn spots(problem: &Problem) -> Vec<Value> {
    problem.spots.iter().map(|spot| spot.find(problem.page).unwrap()).collect()
}

fn steps(problem: &Problem, input: &str) -> Vec<Value> {
    let run = walkthrough::answer(&format!("{}\n{input}", problem.name));
    list(&serde_json::from_str::<Value>(&run).unwrap()["steps"]).to_vec()
}

fn lines<'a>(spot: &'a Value, language: &str) -> Vec<&'a str> {
    list(&spot[language]["lines"]).iter().map(|line| line.as_str().unwrap().trim()).collect()
}

fn marked<'a>(spot: &'a Value, language: &str) -> Vec<&'a str> {
    let lines = lines(spot, language);
    list(&spot[language]["marked"]).iter().map(|at| lines[index(at)]).collect()
}

fn shown<'a>(spots: &'a [Value], steps: &[Value], language: &str) -> Vec<Shown<'a>> {
    let mut blocks = BTreeMap::new();
    for (number, spot) in spots.iter().enumerate() {
        let lines = lines(spot, language);
        let block = Shown { marks: vec![0; lines.len()], lines };
        let block = blocks.entry(spot["heading"].as_str()).or_insert(block);
        let times = steps.iter().filter(|step| step["spot"] == number).count() as u64;
        list(&spot[language]["marked"]).iter().for_each(|at| block.marks[index(at)] += times);
    }
    blocks.into_values().collect()
}

fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && line.trim() != "else"
}

/// Where one run's marks and gcov's counts disagree.
fn faults(problem: &Problem, counter: &Counter, spots: &[Value], input: &str) -> Vec<String> {
    let arguments: &[&str] = if problem.name == "hundred_game" { &["--rolls", "-"] } else { &[] };
    let ((printed, counts), steps) = (counter.run(arguments, input), steps(problem, input));
    assert_eq!(steps.iter().map(|step| step["printed"].as_str().unwrap()).join(""), printed);
    let source = fs::read_to_string(&counter.source).unwrap();
    let source_lines = source.lines().collect_vec();

    let mut faults = Vec::new();
    for Shown { lines, marks } in shown(spots, &steps, "c") {
        let origins = origins(&lines, &source);
        let body = lines.iter().position(|line| *line == "{").map_or(0, |brace| brace + 1);
        for (at, (line, &marks)) in lines.iter().zip(&marks).enumerate().skip(body) {
            let counted = |(origin, _): &(&usize, _)| origins[at].contains(origin);
            // A line with no count of its own goes with the one above, if it is marked at all.
            let above = origins[at].first().filter(|_| marks > 0);
            let above = above.and_then(|first| counts.range(..first).next_back());
            let Some((&origin, count)) = counts.iter().find(counted).or(above) else { continue };
            let starts =
                |start| [line, source_lines[origin]].map(|it| it.trim().starts_with(start));
            let exception = EXCEPTIONS.iter().find(|it| starts(it.0).contains(&true));
            let rule = exception.map_or(Rule::Each, |it| it.1);
            let holds = match rule {
                _ if !has_words(line) => true,
                Rule::Each => marks == count.line,
                Rule::Twice => marks == 2 * count.line,
                Rule::Branch => count.branches.contains(&marks),
                Rule::Tested => marks == count.branches[0] + count.branches[1],
                Rule::Loop => marks <= count.line && (marks == 0) == (count.line == 0),
            };
            if !holds {
                let Count { line: runs, branches } = count;
                faults.push(format!("{line}: {marks} marks, {runs} runs, branches {branches:?}"));
            }
        }
    }
    faults
}

#[test]
fn the_c_is_marked_as_often_as_it_runs() {
    if !has_tool("gcov", "the marks against gcov") {
        return;
    }
    for problem in PROBLEMS {
        let (counter, spots) = (Counter::new(problem.name), spots(problem));
        let examples = problem.examples.iter().map(|it| it.1.to_owned());
        let cases = Program::at(problem.name).cases().into_iter().map(|it| it.1);
        let is_plain = |input: &String| input.is_ascii() && !input.contains(['[', ',']);
        let cases = cases.filter(is_plain).step_by(3);
        let overflow = (problem.name == "find_operations").then(|| "2000000000 ".repeat(4) + "\n1");
        for input in examples.chain(cases).chain(overflow) {
            let faults = faults(problem, &counter, &spots, &input);
            assert!(faults.is_empty(), "{input}\n{faults:#?}");
        }
    }
}

#[test]
fn a_mark_on_the_wrong_return_is_a_fault() {
    if !has_tool("gcov", "the marks against gcov") {
        return;
    }
    let problem = PROBLEMS.into_iter().find(|it| it.name == "find_operations").unwrap();
    let mut spots = spots(problem);
    for spot in spots.iter_mut().filter(|spot| marked(spot, "c").contains(&"else")) {
        let wrong =
            list(&spot["c"]["lines"]).iter().position(|it| it.to_string().contains("llabs(*"));
        *spot["c"]["marked"].as_array_mut().unwrap().last_mut().unwrap() = wrong.into();
    }
    let faults = faults(problem, &Counter::new(problem.name), &spots, problem.examples[0].1);
    assert_eq!(faults.len(), 2, "{faults:#?}");
    assert!(faults[0].contains("return false;: 0 marks, 30 runs"), "{faults:#?}");
}

#[test]
fn the_examples_mark_every_shown_line_that_can_run() {
    for (problem, language) in PROBLEMS.into_iter().cartesian_product(["c", "rust"]) {
        let steps = problem.examples.iter().flat_map(|it| steps(problem, it.1)).collect_vec();
        for Shown { lines, marks } in shown(&spots(problem), &steps, language) {
            let mut until = None;
            for (line, marks) in lines.into_iter().zip(marks) {
                until = until.or(NEVER_RUN.iter().find(|it| line.starts_with(it.0)).map(|it| it.1));
                assert!(!has_words(line) || until.is_some() == (marks == 0), "{marks}: {line}");
                until = until.filter(|end| !line.ends_with(end));
            }
        }
    }
}

#[test]
fn a_step_marks_a_few_lines_and_the_same_statements_in_both_languages() {
    let mut unused: BTreeSet<_> = TWINS.iter().chain(WHOLE_TWINS).collect();
    for spot in PROBLEMS.into_iter().flat_map(spots) {
        let (c, rust) = (marked(&spot, "c"), marked(&spot, "rust"));
        // On a phone, each language has room for six lines: `--marks` in `layout.css`.
        assert!([&c, &rust].iter().all(|it| (1..=6).contains(&it.len())), "{c:?} {rust:?}");
        for twin in TWINS.iter().chain(WHOLE_TWINS) {
            let is_whole = WHOLE_TWINS.contains(twin);
            let has = |lines: &[&str], part| {
                lines.iter().any(|line| if is_whole { *line == part } else { line.contains(part) })
            };
            if has(&lines(&spot, "c"), twin.0) && has(&lines(&spot, "rust"), twin.1) {
                assert_eq!(has(&c, twin.0), has(&rust, twin.1), "{twin:?} in {c:?} and {rust:?}");
                unused.remove(twin);
            }
        }
    }
    assert!(unused.is_empty(), "{unused:?}");
}
