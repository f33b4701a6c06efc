use std::fs;

use anyhow::{Result, ensure};
use xtask::{cargo, root};

use super::measure::{Figures, snake};
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};

/// The plain solutions among the judge's tests are the efficient ones.
pub(super) fn speed(table: &mut Table) -> Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root().join("crates/judge/tests/solutions/accepted"))? {
        files.push(entry?.path());
    }
    files.sort();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("plain") {
            let figures = Figures::of(snake("judge --json").arg(&file))?;
            let cases = figures.get("cases")?;
            ensure!(cases >= 2000.0, "too few cases");
            let work = format!("Judging `{name}`, {cases} cases");
            table.add(&work, figures.get("seconds")?, " s", AtMost(3.0));
        }
    }
    Ok(())
}

pub(super) fn mistakes(table: &mut Table) -> Result<()> {
    let figures = Figures::of(&mut cargo("bench --locked --package snake-judge --bench mistakes"))?;
    let made = figures.get("made")?;
    let work = format!("Of {made} usual mistakes: named");
    table.add(&work, figures.get("named")?, "", AtLeast(made));
    let slowest = figures.get("slowest_diagnosis")?;
    table.add("The slowest of their diagnoses", slowest, " s", AtMost(2.0));
    table.add(
        "The slowest search for a first wrong state",
        figures.get("slowest_state")?,
        " s",
        AtMost(3.0),
    );
    Ok(())
}

pub(super) fn mutants(table: &mut Table) -> Result<()> {
    let figures = Figures::of(&mut cargo("bench --locked --package snake-judge --bench mutants"))?;
    let missed = figures.get("missed")?;
    let work = format!("Of {} mutants that differ: missed", figures.get("caught")? + missed);
    table.add(&work, missed, "", AtMost(0.0));
    let share =
        100.0 * (figures.get("confirmed")? + figures.get("named")?) / figures.get("caught")?;
    table.add("Of those caught: given a name or a condition", share, "%", AtLeast(80.0));
    table.add("Hints that fresh cases contradict", figures.get("contradicted")?, "", AtMost(0.0));
    Ok(())
}

pub(super) fn growth(table: &mut Table) -> Result<()> {
    let figures = Figures::of(&mut cargo("bench --locked --package snake-judge --bench growth"))?;
    let names = figures.get("names")?;
    let work = format!("Of {names} names of growth: wrong");
    table.add(&work, figures.get("wrong")?, "", AtMost(0.0));
    table.add("The same: unclear", 100.0 * figures.get("unclear")? / names, "%", AtMost(10.0));
    Ok(())
}
