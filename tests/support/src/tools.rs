//! A test that lacks its tool says that it was skipped.

use std::env;
use std::io::{self, Write};
use std::process::Command;

/// Whether the tool is on the path, and works.
pub fn is_installed(tool: &str) -> bool {
    let output = Command::new(tool).arg("--version").output();
    output.is_ok_and(|output| output.status.success())
}

/// Whether a tool that CI has is installed. If not, `what` is skipped, or fails in CI.
#[track_caller]
pub fn has_tool(tool: &str, what: &str) -> bool {
    if is_installed(tool) {
        return true;
    }
    skip_or_fail_in_ci(what, &format!("`{tool} --version` does not run"));
    false
}

/// Skips `what` for lack of something that CI has. In CI, `.ci/run` sets `ALL_LANGUAGES`.
#[track_caller]
pub fn skip_or_fail_in_ci(what: &str, why: &str) {
    assert!(env::var_os("ALL_LANGUAGES").is_none(), "cannot test {what}, as {why}");
    skip(what, why);
}

/// Says that `what` is not tested, for lack of something that CI may lack too.
pub fn skip(what: &str, why: &str) {
    // The test harness would hold back what `eprintln!` writes.
    let line = format!("skipped: {what}, as {why}\n");
    let _ = io::stderr().write_all(line.as_bytes());
}
