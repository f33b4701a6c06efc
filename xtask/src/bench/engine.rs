use std::io::{self, Write};

use anyhow::Result;
use snake_core::Random;
use xtask::{cargo, execute};

use super::measure::{Figures, median, peak_mib, snake};
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};

pub(super) fn run(table: &mut Table) -> Result<()> {
    execute(&mut cargo("bench --locked --package snake-core --bench engine"))?;
    for (longest, times) in [(1000, 8.0), (100, 4.0), (10, 1.0), (3, 1.0), (1, 1.0)] {
        let work = format!("`min_jumps`, jumps of 1 to {longest}: speed over the textbook loop");
        table.add(&work, speedup(&format!("jumps_to_{longest}"))?, "×", AtLeast(times));
    }
    let work = "100 million cells of text: speed over serde_json and the textbook loop";
    table.add(work, speedup("text")?, "×", AtLeast(2.0));
    let work = "100 million cells of text: peak memory";
    table.add(work, peak_mib(snake("jump"), long_array)?, " MiB", AtMost(20.0));
    let work = "Code and prose on lines 20 times as long: time over the short lines";
    table.add(work, 1.0 / speedup("long_line")?, "×", AtMost(2.0));
    let work = "A Snake move on 30×30: time over a bare grid and ring";
    table.add(work, 1.0 / speedup("move")?, "×", AtMost(1.5));
    let work = "A Snake move on 10,000×10,000: time over 30×30";
    table.add(work, median("move/huge_board")? / median("move/ours")?, "×", AtMost(4.0));
    let work = "10,000 moves on 10,000×10,000: peak memory";
    table.add(work, peak_mib(snake("run"), huge_board)?, " MiB", AtMost(10.0));
    Ok(())
}

pub(super) fn reader(table: &mut Table) -> Result<()> {
    let figures = Figures::of(&mut cargo("bench --locked --package snake-core --bench reader"))?;
    let work = "A repeated unit, at 1 MiB: the worst time a byte over that at 64 KiB";
    table.add(work, figures.get("growth")?, "×", AtMost(4.0));
    let work = "A repeated unit: the worst time for a MiB";
    table.add(work, figures.get("seconds_a_mib")?, " s", AtMost(1.0));
    Ok(())
}

fn speedup(group: &str) -> Result<f64> {
    Ok(median(&format!("{group}/baseline"))? / median(&format!("{group}/ours"))?)
}

fn long_array(out: &mut dyn Write) -> io::Result<()> {
    let mut random = Random::new(45);
    let block: String = (0..10_000).map(|_| format!("{},", 1 + random.below(1000))).collect();
    write!(out, "[")?;
    for _ in 0..10_000 {
        out.write_all(block.as_bytes())?;
    }
    write!(out, "]")
}

fn huge_board(out: &mut dyn Write) -> io::Result<()> {
    let food: Vec<[u32; 2]> = (1..=50).map(|column| [0, column]).collect();
    let moves = r#",["R"]"#.repeat(5000) + &r#",["D"]"#.repeat(5000);
    write!(out, "[[10000,10000,{food:?}]{moves}]")
}
