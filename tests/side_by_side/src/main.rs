//! Starts the checker, on a system that can run it.

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    side_by_side::main()
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    const COULD_NOT_RUN: u8 = 2;

    eprintln!(
        "side_by_side: the checker needs Linux or macOS. On Windows, run `wsl --install` \
         and use it inside WSL. The four programs run without it."
    );
    ExitCode::from(COULD_NOT_RUN)
}
