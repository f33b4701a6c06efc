//! A trivial bot through `snake auto`, beside a bare exchange of the same lines with it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::measure::{Figures, snake};
use super::table::Table;
use super::table::Target::AtLeast;

/// It goes round and round 10×10.
const BOT: &str = r#"
import json, sys
for line in sys.stdin:
    row, column = json.loads(line)["body"][0]
    if column == 0 and row > 0: way = "U"
    elif row % 2 == 0: way = "R" if column < 9 else "D"
    else: way = "L" if column > 1 or row == 9 else "D"
    print(way, flush=True)
"#;
const ROUNDS: usize = 5;

pub(super) fn run(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join("bot.py"), BOT)?;
    play(folder, "tee lines | python3 bot.py")?;
    let lines = fs::read_to_string(folder.join("lines"))?;
    let mut ratios = Vec::new();
    let mut rates = Vec::new();
    for _ in 0..ROUNDS {
        let seconds = play(folder, "python3 bot.py")?;
        ratios.push(exchange(folder, &lines)? / seconds);
        rates.push(lines.lines().count() as f64 / seconds);
    }
    ratios.sort_by(f64::total_cmp);
    rates.sort_by(f64::total_cmp);
    let work =
        format!("A Python bot's {:.0} moves a second, over a bare exchange", rates[ROUNDS / 2]);
    table.add(&work, ratios[ROUNDS / 2], "×", AtLeast(0.5));
    Ok(())
}

/// Returns the seconds that the whole command took.
fn play(folder: &Path, bot: &str) -> Result<f64> {
    let started = Instant::now();
    let figures =
        Figures::of(snake("auto --json --jobs 1 --games 20 --bot").arg(bot).current_dir(folder))?;
    ensure!(figures.get("wins")? == 20.0, "the bot did not win every game");
    Ok(started.elapsed().as_secs_f64())
}

fn exchange(folder: &Path, lines: &str) -> Result<f64> {
    let started = Instant::now();
    let mut python = Command::new("python3");
    python.arg("bot.py").current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bot = python.spawn()?;
    let mut input = bot.stdin.take().context("no pipe to the bot")?;
    let mut output = BufReader::new(bot.stdout.take().context("no pipe from the bot")?);
    let mut reply = String::new();
    for line in lines.split_inclusive('\n') {
        input.write_all(line.as_bytes())?;
        reply.clear();
        ensure!(output.read_line(&mut reply)? > 0, "the bot ended");
    }
    drop(input);
    bot.wait()?;
    Ok(started.elapsed().as_secs_f64())
}
