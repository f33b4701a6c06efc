use anyhow::Result;

use super::measure::Figures;
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};
use crate::python::{install, python};

pub(super) fn run(table: &mut Table) -> Result<()> {
    if !install()? {
        return Ok(());
    }
    let figures = Figures::of(&mut python("crates/python/benches/speed.py"))?;
    let millions = |name| figures.get(name).map(|rate| rate / 1e6);
    let mut rates = Vec::new();
    for name in ["grid", "planes", "floats", "jumanji", "envpool"] {
        rates.extend(millions(name).map(|rate| format!("{name} {rate:.3}")));
    }
    println!("Million moves a second, in games that last: {}", rates.join(", "));
    let work = "A step of 4,096 games with any random actions, over a copy of its grids";
    table.add(work, figures.get("step_over_copy")?, "×", AtMost(15.0));
    let work = "The same in games that last";
    table.add(work, figures.get("copies")? / figures.get("grid")?, "×", AtMost(40.0));
    let (early, late) = (figures.get("early_clone_us")?, figures.get("late_clone_us")?);
    let work = format!("`clone()` at turn 8,000, over its {early:.1} µs at turn 10");
    table.add(&work, late / early, "×", AtMost(3.0));
    match (millions("sb3_native"), millions("sb3_usual")) {
        (Ok(native), Ok(usual)) => {
            let work =
                format!("`SnakeVecEnv`'s {native:.2} million moves a second, over `make_vec_env`");
            table.add(&work, native / usual, "×", AtLeast(20.0));
        }
        _ => snake_testkit::skip("the benchmark of SnakeVecEnv", "stable-baselines3")?,
    }
    Ok(())
}
