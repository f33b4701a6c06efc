//! Ctrl-C, and the other signals that ask a program to end.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use snake_judge::JudgeError;

/// What a shell reports for a program that Ctrl-C ended.
pub(crate) const STATUS: u8 = 130;

/// A flag that a signal sets, so that a command can clear up before it ends.
pub(crate) fn interruption() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, flag.clone())?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(flag)
}

pub(crate) fn is_interruption(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(JudgeError::Interrupted))
}
