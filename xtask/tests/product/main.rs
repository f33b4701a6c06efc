//! The three real programs, alone and against each other.

#[cfg(unix)]
mod agreement;
mod api;
#[cfg(unix)]
mod judge;
mod live;
#[cfg(unix)]
mod manual;
mod page;
mod released;
#[cfg(unix)]
mod terminal;

use std::path::Path;
use std::process::Command;

/// What `snake` prints to both streams when it works and stores in `folder`.
fn snake(folder: &Path, arguments: &[&str]) -> anyhow::Result<String> {
    let mut command = Command::new(xtask::program("snake")?);
    let output =
        command.args(arguments).current_dir(folder).env("SNAKE_DATA_DIR", folder).output()?;
    Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
}
