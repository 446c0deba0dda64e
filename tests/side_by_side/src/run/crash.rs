//! Puts a crash or a passed limit into words, with the program's message and the student's line.
//!
//! The *sanitizers* are checks that a C compiler can build into a program, to stop it at its first
//! bad use of memory. The *harness* is our own C, which is linked into a student's C program.

use itertools::Itertools;
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGTRAP, SIGXFSZ};

use super::Program;
pub use super::message::without_folders;
use super::message::{self, HARNESS_PREFIX};
use super::place::find_crash_place;
use super::process::{Ended, Ending, Limit, MIB, MOST_FILE_BYTES, MOST_MEMORY, MOST_OUTPUT};
use crate::source::Place;

// Each of these, and each `meaning` below, ends a sentence that begins with "It".
const BAD_ADDRESS: &str = "used memory that is not its own (segmentation fault)";
const OUT_OF_STACK: &str =
    "ran out of stack, with too many calls at once or too large a local array";
const OUTSIDE_AN_ARRAY: &str = "went outside an array";
const DIVIDES_BY_ZERO: &str = "made an arithmetic error, such as dividing by zero";
const ILLEGAL: &str = "met an illegal instruction";

/// A signal that can end a program.
struct KnownSignal {
    number: i32,
    /// Part of what a shell prints when this signal has ended one of its commands.
    shell_says: &'static str,
    meaning: &'static str,
}

const KNOWN_SIGNALS: [KnownSignal; 8] = [
    KnownSignal { number: SIGSEGV, shell_says: "Segmentation fault", meaning: BAD_ADDRESS },
    KnownSignal { number: SIGBUS, shell_says: "Bus error", meaning: BAD_ADDRESS },
    KnownSignal { number: SIGABRT, shell_says: "Abort", meaning: "aborted" },
    KnownSignal { number: SIGFPE, shell_says: "Floating point", meaning: DIVIDES_BY_ZERO },
    KnownSignal { number: SIGILL, shell_says: "Illegal instruction", meaning: ILLEGAL },
    KnownSignal { number: SIGTRAP, shell_says: "Trace/", meaning: ILLEGAL },
    KnownSignal { number: SIGKILL, shell_says: "Killed", meaning: "was killed" },
    KnownSignal {
        number: SIGXFSZ,
        shell_says: "File size limit",
        meaning: "wrote too large a file",
    },
];

/// A fault that the sanitizers can report.
struct KnownFault {
    /// Part of the sanitizer's name for the fault.
    sanitizer_says: &'static str,
    meaning: &'static str,
}

const KNOWN_FAULTS: [KnownFault; 7] = [
    KnownFault { sanitizer_says: "buffer-overflow", meaning: OUTSIDE_AN_ARRAY },
    KnownFault { sanitizer_says: "buffer-underflow", meaning: OUTSIDE_AN_ARRAY },
    KnownFault { sanitizer_says: "out of bounds", meaning: OUTSIDE_AN_ARRAY },
    KnownFault { sanitizer_says: "insufficient space", meaning: OUTSIDE_AN_ARRAY },
    KnownFault {
        sanitizer_says: "use-after",
        meaning: "used memory that had been freed or had gone out of scope",
    },
    KnownFault { sanitizer_says: "null pointer", meaning: "used a NULL pointer" },
    KnownFault { sanitizer_says: "allocation-size", meaning: "asked for too much memory" },
];

/// The kinds of [`Trouble`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// A segmentation fault or a bus error.
    BadAddress,
    OutOfStack,
    /// Any other signal.
    Signal(i32),
    /// The student's function gave the harness no result, for example because it called `exit()`.
    NoResult,
    /// The program ended with an error message, as after a panic or an exception.
    Message,
    /// Any other fault that a sanitizer found.
    Sanitizer,
    /// The program was stopped at a limit.
    Limit(Limit),
}

/// Why a program did not come to an ordinary end.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub cause: Cause,
    /// Our sentence about it, such as "It crashed: it aborted."
    pub words: String,
    /// What the program or the sanitizer said.
    pub message: String,
    /// The student's line at which it happened, if that is known.
    pub place: Option<Place>,
}

impl Trouble {
    /// Trouble for which no message and no line is known.
    fn new(cause: Cause, words: String) -> Self {
        Self { cause, words, message: String::new(), place: None }
    }

    pub fn is_a_limit(&self) -> bool {
        matches!(self.cause, Cause::Limit(_))
    }
}

/// What went wrong at the end of a run: a passed limit, a sanitizer's finding, or a crash.
/// Gives `None` if it is none of these, even if the exit status is not 0.
pub fn describe(program: &Program, ended: &Ended) -> Option<Trouble> {
    let errors = &ended.errors;
    // The signal that ended the program, if one did.
    let signal = match ended.ending {
        Ending::Status(0) | Ending::PrintedEnough => return None,
        Ending::Limit(limit) => return Some(describe_limit(limit)),
        // The system sends this signal at the limit that we set on the size of a file.
        Ending::Signal(SIGXFSZ) => return Some(describe_limit(Limit::Files)),
        Ending::Signal(signal) => Some(signal),
        Ending::Status(status) => signal_reported_by_shell(status, errors),
    };

    if let Some(fault) = find_sanitizer_fault(errors) {
        let mut trouble = describe_sanitizer_fault(&fault);
        trouble.message = fault;
        trouble.place = find_crash_place(program, errors);
        return Some(trouble);
    }

    let mut trouble = describe_crash(signal, errors)?;
    trouble.message = message::shorten(errors, &program.folders);
    trouble.place = find_crash_place(program, errors);
    Some(trouble)
}

fn describe_limit(limit: Limit) -> Trouble {
    let words = match limit {
        Limit::Time => "It did not end within the time limit, in two tries. Look for a loop or a \
             recursion that never stops."
            .to_owned(),
        Limit::Output => format!("It printed more than {} MiB of output.", MOST_OUTPUT / MIB),
        Limit::Memory => format!("It used more than {} MiB of memory.", MOST_MEMORY / MIB),
        Limit::Files => format!("It wrote more than {} MiB of files.", MOST_FILE_BYTES / MIB),
    };
    Trouble::new(Cause::Limit(limit), words)
}

/// The signal that ended a program which a shell had started.
///
/// A shell reports a segmentation fault, signal 11, as the status 139. A program may also just
/// `return 139`, so the status counts only if the shell has printed "Segmentation fault" too.
fn signal_reported_by_shell(status: i32, errors: &str) -> Option<i32> {
    const ADDED_BY_SHELL: i32 = 128;

    let signal = find_known_signal(status - ADDED_BY_SHELL)?;
    if errors.contains(signal.shell_says) { Some(signal.number) } else { None }
}

fn find_known_signal(number: i32) -> Option<&'static KnownSignal> {
    KNOWN_SIGNALS.iter().find(|signal| signal.number == number)
}

/// A sanitizer's own name for the fault that it stopped the program at, if it did.
fn find_sanitizer_fault(errors: &str) -> Option<String> {
    // One sanitizer writes `a.c:7:5: runtime error: index 5 out of bounds for type 'int [5]'`.
    for line in errors.lines() {
        if let Some((_, fault)) = line.split_once(": runtime error: ") {
            // An address in it would tell a student nothing.
            return Some(fault.split(' ').filter(|word| !word.starts_with("0x")).join(" "));
        }
    }

    // The other writes `SUMMARY: AddressSanitizer: heap-buffer-overflow a.c:7 in dice`.
    let (_, summary) = errors.split_once("SUMMARY: AddressSanitizer: ")?;
    let fault = summary.split_whitespace().next()?;
    Some(format!("AddressSanitizer: {fault}"))
}

/// Puts a sanitizer's name for a fault into a beginner's words.
fn describe_sanitizer_fault(fault: &str) -> Trouble {
    if let Some(known) = KNOWN_FAULTS.iter().find(|known| fault.contains(known.sanitizer_says)) {
        return Trouble::new(Cause::Sanitizer, format!("It {}.", known.meaning));
    }
    // These two are crashes that happen without a sanitizer too, so they keep their own causes.
    if fault.ends_with("stack-overflow") {
        return Trouble::new(Cause::OutOfStack, format!("It {OUT_OF_STACK}."));
    }
    if fault.ends_with("SEGV") {
        return Trouble::new(Cause::BadAddress, format!("It {BAD_ADDRESS}."));
    }
    Trouble::new(Cause::Sanitizer, "It did something that the language does not allow.".to_owned())
}

/// Describes a crash by the most exact evidence that there is: what our own C has written about
/// it, or else the signal, or else a panic or an exception. With none of these, it was no crash.
fn describe_crash(signal: Option<i32>, errors: &str) -> Option<Trouble> {
    if find_harness_line(errors, "out of stack").is_some() {
        return Some(Trouble::new(Cause::OutOfStack, format!("It crashed: it {OUT_OF_STACK}.")));
    }
    // The harness may have written a whole sentence: "It called exit() instead of returning."
    if let Some(sentence) = find_harness_line(errors, "It ") {
        return Some(Trouble::new(Cause::NoResult, sentence.to_owned()));
    }
    if let Some(signal) = signal {
        return Some(describe_signal(signal));
    }
    if message::tells_of_uncaught_error(errors) {
        return Some(Trouble::new(Cause::Message, "It crashed, with this message.".to_owned()));
    }
    None
}

/// The first line from our own C that begins with `start`, once its prefix is taken off.
fn find_harness_line<'a>(errors: &'a str, start: &str) -> Option<&'a str> {
    let mut harness_lines = errors.lines().filter_map(|line| line.strip_prefix(HARNESS_PREFIX));
    harness_lines.find(|line| line.starts_with(start))
}

fn describe_signal(number: i32) -> Trouble {
    let cause = match number {
        SIGSEGV | SIGBUS => Cause::BadAddress,
        _ => Cause::Signal(number),
    };
    let words = match find_known_signal(number) {
        Some(signal) => format!("It crashed: it {}.", signal.meaning),
        None => format!("It crashed: it was ended by signal {number}."),
    };
    Trouble::new(cause, words)
}
