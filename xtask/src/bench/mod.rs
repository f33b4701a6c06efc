//! Runs the benchmarks and sets each figure beside its target.

mod auto;
mod bots;
mod engine;
mod grade;
mod judge;
mod latency;
mod measure;
mod python;
mod server;
mod store;
mod table;
mod tui;
mod turns;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xtask::{cargo, execute};

use self::table::Table;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    Core,
    Tui,
    Server,
    Turns,
    Store,
    Auto,
    Levels,
    Bots,
    Python,
    Judge,
    Latency,
    Grade,
    Mistakes,
    Mutants,
    Growth,
}

pub(crate) fn run(parts: &[Part]) -> Result<()> {
    execute(&mut cargo("build --release --locked --package snake-cli"))?;
    if parts.is_empty()
        || [Part::Server, Part::Turns, Part::Store].iter().any(|part| parts.contains(part))
    {
        execute(&mut cargo("build --release --locked --package snake-server"))?;
    }
    let mut table = Table::default();
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Core => engine::run(&mut table)?,
            Part::Tui => tui::run(&mut table)?,
            Part::Server => server::run(&mut table)?,
            Part::Turns => turns::run(&mut table)?,
            Part::Store => store::run(&mut table)?,
            Part::Auto => auto::run(&mut table)?,
            Part::Levels => auto::levels(&mut table)?,
            Part::Bots => bots::run(&mut table)?,
            Part::Python => python::run(&mut table)?,
            Part::Judge => judge::speed(&mut table)?,
            Part::Grade => grade::run(&mut table)?,
            Part::Latency => latency::run(&mut table)?,
            Part::Mistakes => judge::mistakes(&mut table)?,
            Part::Mutants => judge::mutants(&mut table)?,
            Part::Growth => judge::growth(&mut table)?,
        }
    }
    table.print();
    ensure!(table.missed == 0, "targets missed: {}", table.missed);
    Ok(())
}
