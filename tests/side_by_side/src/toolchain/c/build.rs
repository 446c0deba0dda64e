//! The kinds of build that are made of one program, with the flags and the environment of each.

use crate::run::process::{MIB, MOST_MEMORY};
use crate::toolchain::compiler::Compiler;

/// Makes the compiler fill each variable that the program does not set with a pattern of bits.
const FILL_WITH_PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// Turns on the sanitizers, which stop a program at its first bad use of memory.
pub const SANITIZE: &str = "-fsanitize=address,undefined";
/// Faults of arithmetic are no faults of memory, so the sanitizers should pass over them.
const IGNORE_ARITHMETIC: &str =
    "-fno-sanitize=integer-divide-by-zero,signed-integer-overflow,shift,float-cast-overflow";
/// Makes gcc check the index into an array that ends a structure, as clang always does.
const CHECK_LAST_ARRAYS: &str = "-fsanitize=bounds-strict";
const STOP_AT_FIRST_FAULT: &str = "-fno-sanitize-recover=all";

/// A kind of build. If a program behaves differently with `Zeros` and with `Pattern`, then it
/// reads a variable that it never set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Unset variables hold zeros.
    Zeros,
    /// Unset variables hold a pattern of bits.
    Pattern,
    /// Like `Pattern`, and the sanitizers watch every use of memory.
    Sanitized,
    /// Like `Sanitized`, but the compiler decides whether to check an array that ends a structure.
    SanitizedByDefault,
    /// Like `Zeros`, and each call of one of the student's functions is reported to the harness.
    Traced,
}

impl Build {
    /// The flags that make `compiler` give this kind of build.
    pub(super) fn flags(self, compiler: &Compiler) -> Vec<&'static str> {
        let zeros = compiler.zero_fill_flags;
        // A compiler that cannot fill variables with zeros cannot fill them with a pattern either.
        let pattern: &[&str] = if zeros.is_empty() { &[] } else { &[FILL_WITH_PATTERN] };
        let sanitizers = [SANITIZE, IGNORE_ARITHMETIC];

        match self {
            Self::Zeros => zeros.to_vec(),
            Self::Pattern => pattern.to_vec(),
            Self::Sanitized => {
                [pattern, &sanitizers, &[CHECK_LAST_ARRAYS, STOP_AT_FIRST_FAULT]].concat()
            }
            Self::SanitizedByDefault => [pattern, &sanitizers, &[STOP_AT_FIRST_FAULT]].concat(),
            Self::Traced => [zeros, &["-finstrument-functions"]].concat(),
        }
    }

    /// The names and values of the variables that this kind of build is run with.
    pub(super) fn environment(self) -> Vec<(&'static str, String)> {
        match self {
            // The GNU `malloc` fills each new block with a pattern if this variable is 1, and
            // leaves the block as it is if the variable is 0.
            Self::Zeros | Self::Traced => vec![("MALLOC_PERTURB_", "0".to_owned())],
            Self::Pattern => vec![("MALLOC_PERTURB_", "1".to_owned())],
            Self::Sanitized | Self::SanitizedByDefault => vec![
                // This tells our own C, which is built in, to leave all faults to the sanitizers.
                ("SIDE_BY_SIDE_SANITIZED", "1".to_owned()),
                ("ASAN_OPTIONS", address_sanitizer_options()),
                ("UBSAN_OPTIONS", "color=never".to_owned()),
            ],
        }
    }
}

/// The value of `ASAN_OPTIONS`, which tells the address sanitizer what counts as a memory error.
fn address_sanitizer_options() -> String {
    let options = [
        "color=never",
        // Neither memory that is never freed nor a division by zero counts as a memory error.
        "detect_leaks=0",
        "handle_sigfpe=0",
        // A pointer to a local variable of a function that has returned does count.
        "detect_stack_use_after_return=1",
        // Even a large block from `malloc` is filled with a pattern.
        "max_malloc_fill_size=1000000",
        // To ask for a larger block than this is an error too.
        &format!("max_allocation_size_mb={}", MOST_MEMORY / MIB),
    ];
    options.join(":")
}
