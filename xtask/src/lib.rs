//! Running cargo, and finding what it built. The chores and the tests in `xtask/tests` share this.

use std::collections::HashMap;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::Message;

pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// It runs at the top of the workspace, with `arguments` parted by spaces.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root()).args(arguments.split_whitespace());
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut command = command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), arguments);
    // Cargo set these for xtask, and build scripts that watch them would all run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

pub fn execute(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("cannot start `{shown}`"))?;
    ensure!(status.success(), "`{shown}` failed");
    Ok(())
}

/// One of the three programs, built from the source as it is now.
pub fn program(name: &str) -> Result<PathBuf> {
    static PROGRAMS: OnceLock<Result<HashMap<String, PathBuf>>> = OnceLock::new();
    let programs = PROGRAMS.get_or_init(build).as_ref().map_err(|error| anyhow!("{error:#}"))?;
    programs.get(name).cloned().with_context(|| format!("cargo built no {name}"))
}

fn build() -> Result<HashMap<String, PathBuf>> {
    // The same build as `cargo xtask test` makes, so that under it there is nothing to do.
    let output = cargo("test --workspace --locked --no-run --message-format json").output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut programs = HashMap::new();
    for message in Message::parse_stream(output.stdout.as_slice()) {
        if let Message::CompilerArtifact(artifact) = message?
            && let Some(path) = artifact.executable
            && !artifact.profile.test
        {
            programs.insert(artifact.target.name, path.into());
        }
    }
    Ok(programs)
}
