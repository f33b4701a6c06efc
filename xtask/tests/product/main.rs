//! The three real programs against each other. What one does alone is tested in its own crate.
#![cfg(unix)]

mod agreement;
mod manual;
mod released;

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use snake_testkit::{Server, Terminal};
use xtask::program;

/// What `snake` prints to both streams when it works and stores in `folder`.
fn snake(folder: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(program("snake")?);
    let output =
        command.args(arguments).current_dir(folder).env("SNAKE_DATA_DIR", folder).output()?;
    Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
}

fn server(folder: &Path) -> Result<Server> {
    Server::start(program("snake-server")?, folder)
}

fn terminal(folder: &Path, arguments: &[&str]) -> Result<Terminal> {
    Terminal::start(program("snake-tui")?, folder, arguments)
}
