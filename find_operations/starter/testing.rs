//! The machinery behind test.rs. You do not need to read it, or to change it.
//!
//! The program starts itself a second time. That copy makes the calls, and writes each one into
//! a log before it makes it. So after a crash, the first copy can still show which call that was.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, panic, thread};

// Your `print!` and its like come here, with the name of the function.
macro_rules! print {
    ($($text:tt)*) => {
        $crate::testing::print(::std::any::type_name_of_val(&|| ()), &format!($($text)*))
    };
}
macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
}
macro_rules! eprintln {
    ($($text:tt)*) => { println!($($text)*) };
}

#[derive(Default)]
struct State {
    step: &'static str,
    /// All that the call has printed: in the starter's own printing functions, and anywhere else.
    output: String,
    debug: String,
    step_debug: String,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Writes the first few lines of `text` under the call.
pub fn note(label: &str, text: &str) {
    for (number, line) in text.lines().take(5).enumerate() {
        let (label, line) =
            (if number == 0 { label } else { "" }, if number < 4 { line } else { "..." });
        say(&format!("       {label:11}{line}"));
    }
}

/// Says which call comes next.
pub fn call(call: &str) {
    STATE.with_borrow_mut(|state| {
        (state.output, state.debug) = Default::default();
        say(&format!("WRONG  STEP {:3} {call}", state.step));
    });
}

/// Ends the tests, unless the two read the same.
pub fn expect(yours: impl Display, should_be: impl Display) {
    let (yours, should_be) = (yours.to_string(), should_be.to_string());
    if yours != should_be {
        note("yours", if yours.is_empty() { "(nothing)" } else { &yours });
        note("should be", &should_be);
        process::exit(1);
    }
}

pub fn print(function: &str, text: &str) {
    let is_output =
        ["::view::", "::print_move::", "::play_game::"].iter().any(|it| function.contains(it));
    STATE.with_borrow_mut(|state| {
        if is_output {
            state.output += text;
        } else if state.debug.len() < 2000 {
            state.debug += text;
            state.step_debug = state.debug.trim().to_owned();
            note("printed", text.trim());
        }
    });
}

/// What the call has printed: in the starter's own printing functions, and anywhere else.
#[allow(dead_code, reason = "only some exercises print")]
pub fn printed() -> (String, String) {
    STATE.with_borrow(|state| (state.output.clone(), state.debug.clone()))
}

/// A step's number, its name, and its test.
pub type Step = (&'static str, &'static str, fn());

fn make_the_calls(steps: &[Step]) -> ! {
    panic::set_hook(Box::new(|panic| {
        note("yours", &panic.to_string());
        note("should be", "a result, and no panic");
        process::exit(1)
    }));
    say("");
    for &(step, name, test) in steps {
        STATE.set(State { step, ..State::default() });
        test();
        say(&format!("ok     STEP {step:3} {name}"));
        note("printed", &STATE.take().step_debug);
    }
    say("All steps are done.");
    process::exit(0)
}

pub fn run(steps: &[Step]) -> io::Result<()> {
    if env::var_os("MAKE_THE_CALLS").is_some() {
        make_the_calls(steps);
    }
    let program = env::current_exe()?;
    let log = program.with_extension("log");
    let mut copy = Command::new(program);
    let mut copy = copy.env("MAKE_THE_CALLS", "1").stdout(fs::File::create(&log)?).spawn()?;
    for _ in 0..500 {
        if copy.try_wait()?.is_none() {
            thread::sleep(Duration::from_millis(10));
        }
    }
    let _ = copy.kill();
    let has_passed = copy.wait()?.success();
    let text = fs::read_to_string(&log)?;
    fs::remove_file(log)?;

    // Show the steps that are done, and any call that never got its "ok".
    let mut call = Vec::new();
    say("");
    for line in text.lines().skip_while(|line| !line.starts_with("WRONG")) {
        if line.starts_with("ok ") || line.starts_with("WRONG") {
            call.clear();
        }
        if call.is_empty() && !line.starts_with("WRONG") { say(line) } else { call.push(line) }
    }
    call.iter().for_each(|line| say(line));
    if !has_passed && !call.iter().any(|line| line.starts_with("       should be  ")) {
        note("yours", "no result: a crash, exit(), or a call that never ends");
    }
    process::exit(i32::from(!has_passed || !call.is_empty()))
}
