use std::fs;

use anyhow::{Result, ensure};
use xtask::root;

use super::measure::{Figures, snake};
use super::table::Table;
use super::table::Target::AtMost;

/// The plain solutions among the judge's tests are the efficient ones.
pub(super) fn run(table: &mut Table) -> Result<()> {
    for entry in fs::read_dir(root().join("crates/judge/tests/solutions/accepted"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with("plain") {
            let figures = Figures::of(snake("judge --json").arg(entry.path()))?;
            let cases = figures.get("cases")?;
            ensure!(cases >= 2000.0, "too few cases");
            table.add(
                &format!("Judging `{name}`, {cases} cases"),
                figures.get("seconds")?,
                " s",
                AtMost(3.0),
            );
        }
    }
    Ok(())
}
