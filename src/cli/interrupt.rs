//! Ctrl-C, with no thread to watch for it. Until a file is begun there is nothing to clear up, so it just ends the run.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use barrow::{Diagnostic, Result};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

static ASKED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// The signals that end a run. One that was ignored when the run began, as under `nohup`, stays ignored.
#[cfg(unix)]
fn signals() -> Vec<i32> {
    let is_heeded = |signal: &i32| {
        let mut action = std::mem::MaybeUninit::<libc::sigaction>::zeroed();
        // SAFETY: with no new action this only reads the current one, into memory that is valid when zeroed.
        unsafe {
            libc::sigaction(*signal, std::ptr::null(), action.as_mut_ptr()) == 0
                && action.assume_init().sa_sigaction != libc::SIG_IGN
        }
    };
    TERM_SIGNALS.iter().copied().chain([libc::SIGHUP]).filter(is_heeded).collect()
}

#[cfg(not(unix))]
fn signals() -> Vec<i32> {
    TERM_SIGNALS.to_vec()
}

/// From now on an interruption waits for the next [`check`]. A second one does not wait.
pub fn defer() {
    ASKED.get_or_init(|| {
        let asked = Arc::new(AtomicBool::new(false));
        for signal in signals() {
            // Without a handler, an interruption leaves a hidden part file and nothing worse.
            let _ = flag::register_conditional_shutdown(signal, 1, asked.clone());
            let _ = flag::register(signal, asked.clone());
        }
        asked
    });
}

pub fn has_come() -> bool {
    ASKED.get().is_some_and(|asked| asked.load(Ordering::Relaxed))
}

pub fn check() -> Result<()> {
    if has_come() { Err(Diagnostic::new("interrupted")) } else { Ok(()) }
}
