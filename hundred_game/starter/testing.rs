//! The machinery behind test.rs. You do not need to read it, or to change it.
//!
//! `./test` compiles your file with the examples joined to it, and runs that. For each example,
//! that program starts a copy of itself to make one call. So it sees all that the call prints,
//! and outlives a crash or an endless loop.

#![allow(dead_code, reason = "each stage, and each exercise, needs only a part")]

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, panic, thread};

pub const EXITS: &str = "no result: it calls exit()";
const BUILD: &str = "T_build.tmp";

/// Your file, with the examples as its last module. Every line keeps its number.
pub fn joined(text: &str) -> String {
    let (mut joined, mut first) = (String::new(), None);
    for line in text.trim_start_matches('\u{feff}').lines() {
        let head: String = line.split_whitespace().filter(|&word| word != "pub").collect();
        let calls = [("fnmain(", "examples::run"), ("fnstep(", "testing::mark")];
        first = calls.iter().find(|it| head.starts_with(it.0)).map(|it| it.1).or(first);
        // The body of `main` or `step` gets a call of ours before all else.
        joined += &match first.take_if(|_| line.contains(['{', ';'])) {
            Some(call) => line.replacen('{', &format!("{{crate::starter_tests::{call}();"), 1),
            None => line.to_owned(),
        };
        joined.push('\n');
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
    // First your file alone, so that its errors and warnings come with its own name.
    let mut errors = None;
    for edition in ["2021", "2024", "2015"] {
        let alone = rustc(edition).args(["--emit=metadata", file]).output()?;
        if !alone.status.success() {
            errors.get_or_insert(alone.stderr);
            continue;
        }
        io::stderr().write_all(&alone.stderr)?;
        let mut both =
            rustc(edition).args(["--cap-lints=allow", "-"]).stdin(Stdio::piped()).spawn()?;
        both.stdin.take().map(|mut it| it.write_all(joined(&text).as_bytes())).transpose()?;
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
    pub before: String,
    /// What came of the call.
    pub yours: String,
    pub printed: String,
    /// What to show under the step's `ok`.
    pub debug: String,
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
        (self.step, self.watch, self.before, self.debug) = (step, "", "".into(), "".into());
        examples(self);
        if self.chosen.is_none() {
            println!("ok     STEP {step:3} {name}");
            note("printed", &self.debug, 3);
        }
    }

    pub fn end(self) {
        println!("All steps are done.");
        process::exit(0)
    }

    /// Begins an example. Only the copy runs `make`, which makes the call.
    pub fn call<Yours: Display>(&mut self, call: String, make: impl FnOnce() -> Yours) {
        self.examples += 1;
        if self.chosen == Some(self.examples) {
            panic::set_hook(Box::new(|panic| result(panic)));
            thread::spawn(|| {
                thread::sleep(Duration::from_secs(3));
                result("no result: it does not end, so it was stopped")
            });
            result(make());
        } else if self.chosen.is_some() {
            return;
        }
        let number = self.examples.to_string();
        let start = |program| Command::new(program).env("STARTER_EXAMPLE", number).output();
        let copy = env::current_exe().and_then(start).expect("cannot start a copy of the tests");
        let errors = plain(&copy.stderr).replace("<anon>", self.file);
        let overflow = errors.rsplit_once("\nthread '").filter(|it| it.1.contains("its stack"));
        let (errors, yours) = match (errors.rsplit_once('\0'), overflow, copy.status.code()) {
            (Some(both), ..) => both,
            (_, Some((errors, _)), _) => (errors, "no result: its calls overflow the stack"),
            (.., Some(0..=255)) => (&*errors, EXITS),
            _ => (&*errors, "no result: it crashes"),
        };
        (self.called, self.yours, self.printed) = (call, yours.into(), plain(&copy.stdout));
        self.shown = self.printed.clone() + errors;
        if !self.shown.is_empty() {
            self.debug = self.shown.clone();
        }
    }

    /// Ends the tests, unless `yours` is as it should be.
    pub fn expect(&self, should_be: impl Display) {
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

/// Ends the copy, with this as what the call gave.
fn result(yours: impl Display) -> ! {
    eprint!("\0{yours}");
    process::exit(0)
}

/// Output as text, without any colours.
fn plain(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let rest = parts.filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1));
    rest.fold(first.to_owned(), |text, part| text + part)
}

/// Writes the first few lines of `text`, if there is any, under the call.
fn note(label: &str, text: &str, most: usize) {
    for (number, line) in text.lines().filter(|it| !it.is_empty()).take(most + 1).enumerate() {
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
    DEPTHS.fetch_add(usize::from(place < DEEPEST.fetch_min(place, Relaxed)), Relaxed);
}

/// Whether `step` was called, but from fewer than this many depths.
pub fn is_shallower_than(depths: usize) -> bool {
    (1..depths).contains(&DEPTHS.load(Relaxed))
}
