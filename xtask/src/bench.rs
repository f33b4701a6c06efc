//! Runs the benchmarks and sets each figure beside its target.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use snake_core::Random;
use wait4::Wait4;

use crate::{cargo, execute, target};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    Core,
    Tui,
    Server,
    Auto,
    Judge,
}

pub(crate) fn run(parts: &[Part]) -> Result<()> {
    execute(&mut cargo("build --release --locked --package snake-cli"))?;
    let mut rows = Vec::new();
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        rows.extend(match part {
            Part::Core => core()?,
            Part::Tui => tui()?,
            Part::Server => server()?,
            Part::Auto => auto()?,
            Part::Judge => judge()?,
        });
    }
    println!("\n| Work | Measured | Target | Met |\n| --- | --- | --- | --- |");
    rows.iter().for_each(|row| println!("{row}"));
    Ok(())
}

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}
use Target::{AtLeast, AtMost};

fn row(work: &str, measured: f64, unit: &str, target: Target) -> String {
    let (sign, bound, met) = match target {
        AtLeast(bound) => ('≥', bound, measured >= bound),
        AtMost(bound) => ('≤', bound, measured <= bound),
    };
    let decimals = if measured >= 100.0 { 0 } else { 2 };
    let met = if met { "yes" } else { "NO" };
    format!("| {work} | {measured:.decimals$}{unit} | {sign} {bound}{unit} | {met} |")
}

/// The median time that criterion found for `name`, in nanoseconds.
fn median(name: &str) -> Result<f64> {
    let path = target().join("criterion").join(name).join("new/estimates.json");
    let estimates: serde_json::Value = serde_json::from_slice(&fs::read(path)?)?;
    estimates["median"]["point_estimate"].as_f64().with_context(|| format!("no median for {name}"))
}

fn snake(arguments: &str) -> Command {
    let mut command = Command::new(target().join("release/snake"));
    command.args(arguments.split(' '));
    command
}

fn core() -> Result<Vec<String>> {
    execute(&mut cargo("bench --locked --package snake-core --bench engine"))?;
    let speedup = |group: &str| {
        Ok::<_, anyhow::Error>(
            median(&format!("{group}/baseline"))? / median(&format!("{group}/ours"))?,
        )
    };
    let mut rows = Vec::new();
    for (longest, times) in [(1000, 8.0), (100, 4.0), (10, 1.0), (3, 1.0), (1, 1.0)] {
        let work = format!("`min_jumps`, jumps of 1 to {longest}: speed over the textbook loop");
        rows.push(row(&work, speedup(&format!("jumps_to_{longest}"))?, "×", AtLeast(times)));
    }
    let huge_over_small = median("move/huge_board")? / median("move/ours")?;
    rows.extend([
        row(
            "100 million cells of text: speed over serde_json and the textbook loop",
            speedup("text")?,
            "×",
            AtLeast(2.0),
        ),
        row(
            "100 million cells of text: peak memory",
            peak_mib(snake("jump"), long_array)?,
            " MiB",
            AtMost(20.0),
        ),
        row(
            "A Snake move on 30×30: time over a bare grid and ring",
            1.0 / speedup("move")?,
            "×",
            AtMost(1.5),
        ),
        row("A Snake move on 10,000×10,000: time over 30×30", huge_over_small, "×", AtMost(4.0)),
        row(
            "10,000 moves on 10,000×10,000: peak memory",
            peak_mib(snake("run"), huge_board)?,
            " MiB",
            AtMost(10.0),
        ),
    ]);
    Ok(rows)
}

fn tui() -> Result<Vec<String>> {
    execute(&mut cargo("bench --locked --package snake-tui"))?;
    let frame = |side: u32| {
        let time = median(&format!("frame/{side}"))?;
        let work = format!(
            "A tick and an 80×24 frame, {side}×{side} ({:.1}× an empty frame)",
            time / median("frame/baseline")?
        );
        Ok(row(&work, time / 1e6, " ms", AtMost(1.0)))
    };
    [20, 65_535].into_iter().map(frame).collect()
}

/// What `command` prints as JSON.
fn figures(command: &mut Command) -> Result<impl Fn(&str) -> f64 + use<>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    eprintln!("{figures}");
    Ok(move |name: &str| figures[name].as_f64().unwrap_or(f64::NAN))
}

fn server() -> Result<Vec<String>> {
    let figure = figures(&mut cargo("bench --locked --package snake-server"))?;
    let share = |name| 100.0 * figure(name) / figure("healthz");
    Ok(vec![
        row(
            "A small `/v1/jump/solve`: share of `/healthz` requests a second",
            share("solve"),
            "%",
            AtLeast(70.0),
        ),
        row(
            "Durable single moves: share of `/healthz` requests a second",
            share("moves"),
            "%",
            AtLeast(25.0),
        ),
        row(
            "A move on turn 50,000: time over turn 5",
            figure("late_over_early"),
            "×",
            AtMost(1.25),
        ),
        row("500 live games: p99 tick lateness", figure("p99_lateness_ms"), " ms", AtMost(20.0)),
        row("500 live games: peak memory", figure("live_mib"), " MiB", AtMost(100.0)),
    ])
}

/// The mean moves to fill a board, and the processor seconds for each game.
fn fill(agent: &str, width: u32, height: u32, games: u32) -> Result<(f64, f64)> {
    let line = format!(
        "auto --json --jobs 1 --agent {agent} --width {width} --height {height} --games {games}"
    );
    let started = Instant::now();
    let figure = figures(&mut snake(&line))?;
    ensure!(figure("wins") == f64::from(games), "{agent} did not win every game");
    Ok((figure("mean_moves"), started.elapsed().as_secs_f64() / f64::from(games)))
}

fn auto() -> Result<Vec<String>> {
    let (mut rows, mut thirty) = (Vec::new(), (0.0, 0.0));
    for (side, games, most) in [(10, 2000, 965.0), (20, 500, 10_300.0), (30, 200, 43_000.0)] {
        thirty = fill("planner", side, side, games)?;
        let share = 100.0 * thirty.0 / fill("cycle", side, side, games)?.0;
        rows.push(row(
            &format!("Moves to fill {side}×{side}, {games} games ({share:.0}% of `cycle`'s)"),
            thirty.0,
            "",
            AtMost(most),
        ));
    }
    rows.push(row("Time for a 30×30 game", thirty.1, " s", AtMost(0.5)));
    for height in [29, 30] {
        let ratio = fill("planner", 29, height, 100)?.0 / thirty.0
            * (900.0 / f64::from(29 * height)).powi(2);
        rows.push(row(
            &format!("Moves ÷ cells² on 29×{height}, over 30×30"),
            ratio,
            "×",
            AtMost(1.25),
        ));
    }
    rows.push(row("Time for a 100×100 game", fill("planner", 100, 100, 1)?.1, " s", AtMost(60.0)));
    let slowest =
        figures(&mut cargo("bench --locked --package snake-core --bench decision"))?("slowest_ms");
    rows.push(row("The slowest decision on 30×30", slowest, " ms", AtMost(20.0)));
    Ok(rows)
}

/// The plain solutions among the judge's tests are the efficient ones.
fn judge() -> Result<Vec<String>> {
    let (folder, mut rows) = (tempfile::tempdir()?, Vec::new());
    for (name, text) in xtask::solutions().filter(|(name, _)| name.contains("plain")) {
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        let figure = figures(snake("judge --json").arg(path))?;
        ensure!(figure("cases") >= 2000.0, "too few cases");
        rows.push(row(
            &format!("Judging `{name}`, {} cases", figure("cases")),
            figure("seconds"),
            " s",
            AtMost(3.0),
        ));
    }
    Ok(rows)
}

fn peak_mib(mut command: Command, input: fn(&mut dyn Write) -> io::Result<()>) -> Result<f64> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    input(&mut BufWriter::new(child.stdin.take().context("no pipe to the program")?))?;
    let usage = child.wait4()?;
    ensure!(usage.status.success(), "{command:?} failed");
    Ok(usage.rusage.maxrss as f64 / f64::from(1 << 20))
}

fn long_array(out: &mut dyn Write) -> io::Result<()> {
    let mut random = Random::new(45);
    let block: String = (0..10_000).map(|_| format!("{},", 1 + random.below(1000))).collect();
    write!(out, "[")?;
    (0..10_000).try_for_each(|_| out.write_all(block.as_bytes()))?;
    write!(out, "]")
}

fn huge_board(out: &mut dyn Write) -> io::Result<()> {
    let food: Vec<[u32; 2]> = (1..=50).map(|column| [0, column]).collect();
    let moves = r#",["R"]"#.repeat(5000) + &r#",["D"]"#.repeat(5000);
    write!(out, "[[10000,10000,{food:?}]{moves}]")
}
