//! Only Linux has a sandbox.

use std::path::PathBuf;
use std::process::Command;

pub(super) fn launcher(_is_compiling: bool, _readable: &[PathBuf]) -> Command {
    Command::new("false")
}

/// Whether this system can run a solution in a sandbox.
pub fn has_sandbox() -> bool {
    false
}

/// It is never asked.
pub fn enter_sandbox_if_asked() {}
