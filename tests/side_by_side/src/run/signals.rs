//! Turns Ctrl-C and its like into an error, so that everything gets cleaned up.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use common::Exit;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch_interrupts() -> Result<()> {
    // Under `nohup` a hang-up is ignored, and a child inherits that, so a child can tell.
    let hung_up = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    let hang_up = (!hung_up.is_ok_and(|status| status.success())).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up) {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Fails once an interrupt has come.
pub fn check() -> Result<()> {
    let is_interrupted = INTERRUPTED.load(Ordering::Relaxed);
    ensure!(!is_interrupted, Exit { status: 130, message: "interrupted".to_owned() });
    Ok(())
}
