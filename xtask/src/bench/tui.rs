use anyhow::Result;
use xtask::{cargo, execute};

use super::measure::median;
use super::table::{Table, Target};

pub(super) fn run(table: &mut Table) -> Result<()> {
    execute(&mut cargo("bench --locked --package snake-tui"))?;
    for side in [20, 65_535] {
        let time = median(&format!("frame/{side}"))?;
        let ratio = time / median("frame/baseline")?;
        let work = format!("A tick and an 80×24 frame, {side}×{side} ({ratio:.1}× an empty frame)");
        table.add(&work, time / 1e6, " ms", Target::AtMost(1.0));
    }
    Ok(())
}
