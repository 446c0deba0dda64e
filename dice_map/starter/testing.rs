//! The machinery behind test.rs. You do not need to read it, or to change it.
//!
//! `./test` compiles your file with the examples joined to it, and runs that. For each example,
//! that program starts a copy of itself to make one call. So it sees all that the call prints,
//! and outlives a crash or an endless loop.

#![allow(dead_code, reason = "each stage, and each exercise, needs only a part")]

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, panic, thread};

const EXITS: &str = "no result: it calls exit()";
const BUILD: &str = "T_build.tmp";

/// Your file, with the examples as its last module. The body of `main` or `step` gets a call of
/// ours before all else. Every line keeps its number.
pub fn joined(text: &str) -> String {
    let mut joined = String::new();
    // The brace that opens a function may be some lines below its name.
    let mut waiting_call = None;

    for line in text.trim_start_matches('\u{feff}').lines() {
        let squeezed: String = line.split_whitespace().filter(|&word| word != "pub").collect();
        if squeezed.starts_with("fnmain(") {
            waiting_call = Some("examples::run");
        } else if squeezed.starts_with("fnstep(") {
            waiting_call = Some("testing::mark");
        }

        match waiting_call {
            Some(call) => {
                joined += &line.replacen('{', &format!("{{crate::starter_tests::{call}();"), 1)
            }
            None => joined += line,
        }
        joined.push('\n');

        if line.contains(['{', ';']) {
            waiting_call = None;
        }
    }
    joined + "#[path = \"test.rs\"] mod starter_tests;\n"
}

/// Compiles `file` with the examples, and runs them.
pub fn start(file: &str) -> ! {
    let passed = compile_and_run(file).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "cannot test {file} with rustc in this folder: {error}");
        false
    });
    let _ = fs::remove_dir_all(BUILD);
    process::exit(i32::from(!passed))
}

fn compile_and_run(file: &str) -> io::Result<bool> {
    let text = String::from_utf8_lossy(&fs::read(file)?).into_owned();
    let rustc = |edition: &str| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--crate-name", "examples", "--out-dir", BUILD]);
        rustc
    };
    writeln!(io::stdout())?;

    let mut errors = None;
    for edition in ["2021", "2024", "2015"] {
        // First your file alone, so that its errors and warnings come with its own name.
        let alone = rustc(edition).args(["--emit=metadata", file]).output()?;
        if !alone.status.success() {
            errors.get_or_insert(alone.stderr);
            continue;
        }
        io::stderr().write_all(&alone.stderr)?;

        let mut both =
            rustc(edition).args(["--cap-lints=allow", "-"]).stdin(Stdio::piped()).spawn()?;
        if let Some(mut input) = both.stdin.take() {
            input.write_all(joined(&text).as_bytes())?;
        }
        let program = env::current_dir()?.join(BUILD).join("examples");
        return Ok(both.wait()?.success() && Command::new(program).status()?.success());
    }
    io::stderr().write_all(&errors.unwrap_or_default())?;
    Ok(false)
}

#[derive(Default)]
pub struct Tests {
    /// An example may set these before `call`.
    pub rule: &'static str,
    pub watch: &'static str,
    before: String,
    /// What came of the call.
    yours: String,
    printed: String,
    /// What to show under the step's `ok`.
    debug: String,
    /// `printed` with the error messages.
    shown: String,
    called: String,
    step: &'static str,
    file: &'static str,
    examples: usize,
    /// In a copy, the example whose call it makes.
    chosen: Option<usize>,
}

impl Tests {
    pub fn of(file: &'static str) -> Self {
        let chosen = env::var("STARTER_EXAMPLE").ok().and_then(|number| number.parse().ok());
        Self { file, chosen, ..Self::default() }
    }

    pub fn run(&mut self, step: &'static str, name: &str, examples: fn(&mut Self)) {
        self.step = step;
        self.watch = "";
        self.before.clear();
        self.debug.clear();

        examples(self);
        if self.chosen.is_none() {
            println!("ok     STEP {step:3} {name}");
            note("printed", &self.debug, 3);
        }
    }

    /// Ends the tests. `also_not_tested` has the lines that are only for this exercise.
    pub fn end(self, also_not_tested: &[&str]) {
        println!("\nAll the examples pass. These things were not tested:");
        for line in also_not_tested {
            println!("{line}");
        }
        println!("- Other inputs. Work some out by hand, and add them to test.rs.");
        println!("- Your main. Run your program, as the top of {} says.", self.file);
        process::exit(0)
    }

    /// Begins an example. Only the copy runs `make`, which makes the call.
    fn call<Yours: Display>(&mut self, call: String, make: impl FnOnce() -> Yours) {
        self.examples += 1;
        if self.chosen == Some(self.examples) {
            panic::set_hook(Box::new(|panic| result(panic)));
            thread::spawn(stop_after_three_seconds);
            result(make());
        }
        if self.chosen.is_some() {
            return;
        }

        let number = self.examples.to_string();
        let start = |program| Command::new(program).env("STARTER_EXAMPLE", number).output();
        let copy = env::current_exe().and_then(start).expect("cannot start a copy of the tests");
        self.called = call;
        self.read_outcome(&copy);
    }

    fn read_outcome(&mut self, copy: &Output) {
        let errors = plain(&copy.stderr).replace("<anon>", self.file);
        self.printed = plain(&copy.stdout);
        self.shown = self.printed.clone();

        if let Some((own_errors, yours)) = errors.rsplit_once('\0') {
            self.shown += own_errors;
            self.yours = yours.into();
        } else if let Some(own_errors) = before_stack_overflow(&errors) {
            self.shown += own_errors;
            self.yours = "no result: its calls overflow the stack".into();
        } else {
            let has_exited = matches!(copy.status.code(), Some(0..=255));
            self.shown += &errors;
            self.yours = if has_exited { EXITS } else { "no result: it crashes" }.into();
        }

        if !self.shown.is_empty() {
            self.debug = self.shown.clone();
        }
    }

    /// Ends the tests, unless `yours` is as it should be.
    fn expect(&self, should_be: impl Display) {
        if self.chosen.is_some() || self.yours == should_be.to_string() {
            return;
        }
        println!("WRONG  STEP {:3} {}", self.step, self.called);
        note("rule", self.rule, 1);
        note("before", &self.before, 1);
        note("printed", &self.shown, 12);
        note("yours", if self.yours.is_empty() { "(nothing)" } else { &self.yours }, 2);
        note("should be", &should_be.to_string(), 2);
        if !self.watch.is_empty() {
            note("watch", &format!("your calls, with this at the top of {}", self.watch), 2);
        }
        process::exit(1)
    }
}

fn stop_after_three_seconds() {
    const TICK: Duration = Duration::from_millis(100);

    let mut slept = Duration::ZERO;
    while slept < Duration::from_secs(3) + time_spent_waiting().unwrap_or_default() {
        thread::sleep(TICK);
        slept += TICK;
    }
    result("no result: it does not end, so it was stopped")
}

/// How long a busy machine has kept the call waiting. Only Linux tells that.
fn time_spent_waiting() -> Option<Duration> {
    let times = fs::read_to_string("/proc/self/schedstat").ok()?;
    let nanoseconds = times.split(' ').nth(1)?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}

/// Ends the copy, with this as what the call gave.
fn result(yours: impl Display) -> ! {
    eprint!("\0{yours}");
    process::exit(0)
}

/// If the error messages end with Rust's own about a full stack, those that came before it.
fn before_stack_overflow(errors: &str) -> Option<&str> {
    let (before, last_message) = errors.rsplit_once("\nthread '")?;
    if last_message.contains("its stack") { Some(before) } else { None }
}

/// Output as text, without any colours.
fn plain(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let mut parts = text.split('\x1b');

    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // A letter ends the code for a colour.
        if let Some((_, after_code)) = part.split_once(char::is_alphabetic) {
            plain += after_code;
        }
    }
    plain
}

/// Writes the first few lines of `text`, if there is any, under the call.
fn note(label: &str, text: &str, most: usize) {
    let lines = text.lines().filter(|line| !line.is_empty());
    for (number, line) in lines.take(most + 1).enumerate() {
        let label = if number == 0 { label } else { "" };
        println!("       {label:11}{:.200}", if number < most { line } else { "..." });
    }
}

static DEEPEST: AtomicUsize = AtomicUsize::new(usize::MAX);
static DEPTHS: AtomicUsize = AtomicUsize::new(0);

/// Your `step` calls this first. It counts the calls from deeper in the stack than ever before.
pub fn mark() {
    let here = 0_u8;
    let place = &here as *const u8 as usize;
    let deepest_before = DEEPEST.fetch_min(place, Relaxed);
    if place < deepest_before {
        DEPTHS.fetch_add(1, Relaxed);
    }
}

/// Whether `step` was called, but from fewer than this many depths.
fn is_shallower_than(depths: usize) -> bool {
    (1..depths).contains(&DEPTHS.load(Relaxed))
}

// ---- The rest is only for this exercise. ----

/// Each check makes one call of a function of yours, and compares what it gives.
#[cfg(not(test))]
pub mod checks {
    use super::Tests;
    use crate::{Player, Square, dice, step};

    /// A map is written as digits.
    fn squares(digits: &str) -> Vec<Square> {
        let square = |digit| match digit {
            '1' => Square::Skip,
            '2' => Square::Back,
            '3' => Square::Bonus,
            _ => Square::Plain,
        };
        digits.chars().map(square).collect()
    }

    pub fn check_dice(t: &mut Tests, map: &str, dice_val: [usize; 5], answer: usize) {
        t.before = format!("map {map}");
        t.call(format!("dice(map, {dice_val:?})"), || dice(&squares(map), dice_val));
        t.expect(answer);
    }

    /// A player's `index` and `landed_on`.
    type Fields = (usize, Option<Square>);

    fn show((index, landed_on): Fields) -> String {
        let skip = if landed_on == Some(Square::Skip) { ", landed_on Some(Skip)" } else { "" };
        format!("index {index}{skip}")
    }

    pub fn check_step(t: &mut Tests, map: &str, before: Fields, die: usize, right: Fields) {
        t.before = format!("map {map}, {}", show(before));
        t.call(format!("step(map, player, {die})"), || {
            let yours = step(&squares(map), Player { index: before.0, landed_on: before.1 }, die);
            show((yours.index, yours.landed_on))
        });
        t.expect(show(right));
    }
}
