use anyhow::Result;

use super::measure::Figures;
use super::table::Table;
use super::table::Target::AtMost;
use crate::python::{install, python};

pub(super) fn run(table: &mut Table) -> Result<()> {
    if !install()? {
        return Ok(());
    }
    let figures = Figures::of(&mut python("crates/python/benches/speed.py"))?;
    let mut rates = format!("{:.0} steps a second", figures.get("steps_a_second")?);
    for other in ["jumanji", "envpool"] {
        if let Ok(rate) = figures.get(other) {
            rates += &format!("; {other} {rate:.0}");
        }
    }
    let work = format!("A step of 4,096 games, over a copy of its observations ({rates})");
    table.add(&work, figures.get("step_over_copy")?, "×", AtMost(15.0));
    Ok(())
}
