//! `snake-tui`: play, learn and replay in the terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use snake_core::printable;
use snake_tui::{App, Arguments, terminal};

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    ExitCode::from(2)
}

fn run(arguments: &Arguments) -> Result<()> {
    let mut app = App::new(arguments, terminal::surroundings()?)?;
    let played = terminal::run(&mut app);
    if let Some(problem) = app.close() {
        let _ = writeln!(io::stderr(), "warning: {problem}");
    }
    played
}
