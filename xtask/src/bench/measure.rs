//! Ways to get a figure out of a benchmark or a program.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;
use xtask::{command, target};

/// The median time that criterion found for `name`, in nanoseconds.
pub(super) fn median(name: &str) -> Result<f64> {
    let path = target().join("criterion").join(name).join("new/estimates.json");
    let estimates: Value = serde_json::from_slice(&fs::read(path)?)?;
    estimates["median"]["point_estimate"].as_f64().with_context(|| format!("no median for {name}"))
}

pub(super) fn release(program: &str) -> PathBuf {
    target().join("release").join(program)
}

pub(super) fn snake(arguments: &str) -> Command {
    command(release("snake"), arguments)
}

/// What a command printed as JSON.
pub(super) struct Figures(pub(super) Value);

impl Figures {
    pub(super) fn of(command: &mut Command) -> Result<Self> {
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{command:?} failed");
        let figures = serde_json::from_slice(&output.stdout)?;
        eprintln!("{figures}");
        Ok(Self(figures))
    }

    pub(super) fn get(&self, name: &str) -> Result<f64> {
        self.0[name].as_f64().with_context(|| format!("no figure for {name}"))
    }
}

/// The most memory that `command` takes, when `input` writes what it reads.
pub(super) fn peak_mib(
    mut command: Command,
    input: fn(&mut dyn Write) -> io::Result<()>,
) -> Result<f64> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    input(&mut BufWriter::new(child.stdin.take().context("no pipe to the program")?))?;
    let usage = child.wait4()?;
    ensure!(usage.status.success(), "{command:?} failed");
    Ok(usage.rusage.maxrss as f64 / f64::from(1 << 20))
}
