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
mod stuck;
mod table;
mod tui;
mod turns;

use anyhow::{Result, ensure};
use xtask::{cargo, execute};

use self::table::Table;

type Measure = fn(&mut Table) -> Result<()>;

pub(crate) const PARTS: [(&str, Measure); 17] = [
    ("core", engine::run),
    ("reader", engine::reader),
    ("tui", tui::run),
    ("server", server::run),
    ("turns", turns::run),
    ("store", store::run),
    ("auto", auto::run),
    ("levels", auto::levels),
    ("bots", bots::run),
    ("python", python::run),
    ("judge", judge::speed),
    ("latency", latency::run),
    ("stuck", stuck::run),
    ("grade", grade::run),
    ("mistakes", judge::mistakes),
    ("mutants", judge::mutants),
    ("growth", judge::growth),
];

pub(crate) fn run(parts: &[String]) -> Result<()> {
    let is_wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    execute(&mut cargo("build --release --locked --package snake-cli"))?;
    if ["server", "turns", "store"].into_iter().any(is_wanted) {
        execute(&mut cargo("build --release --locked --package snake-server"))?;
    }
    let mut table = Table::default();
    for (_, measure) in PARTS.iter().filter(|(name, _)| is_wanted(name)) {
        measure(&mut table)?;
    }
    table.print();
    ensure!(table.missed == 0, "targets missed: {}", table.missed);
    Ok(())
}
