//! Turns Ctrl-C and similar signals into an ordinary error. As that error is handed up, every
//! running program is stopped and every scratch folder is removed.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, bail};
use common::Exit;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The exit status that is usual after Ctrl-C.
const INTERRUPTED_STATUS: u8 = 130;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From here on, a signal that would end the checker only makes [`check`] fail.
pub fn catch_interrupts() -> Result<()> {
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !is_hang_up_ignored() {
        signals.push(SIGHUP);
    }

    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED))?;
    }
    Ok(())
}

/// Whether the checker was started under `nohup`, and so should outlive its terminal.
///
/// Safe Rust cannot ask whether a signal is ignored. But a child ignores what its parent ignores,
/// so we start a shell that sends itself the hang-up signal, and see whether it survives.
fn is_hang_up_ignored() -> bool {
    let shell = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    shell.is_ok_and(|status| status.success())
}

/// Fails once an interrupt has come. Every loop that waits calls this.
pub fn check() -> Result<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        bail!(Exit { status: INTERRUPTED_STATUS, message: "interrupted".to_owned() });
    }
    Ok(())
}
