//! `--watch`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use snake_core::printable;
use snake_judge::JudgeError;

use super::arguments::Arguments;
use super::judge_file;
use crate::interrupt::{interruption, is_interruption};
use crate::output::{self, DIM};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Judges `file` on each save, until it is interrupted.
pub(super) fn run(file: &Path, arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    ensure!(
        arguments.cases.as_deref().is_none_or(|cases| cases != "-"),
        "--watch reads the cases again on each save, so they must be in a file"
    );
    let interrupted = interruption()?;
    // Either a signal or a save ends the run in hand.
    let is_stale = interruption()?;
    let paths: Vec<PathBuf> =
        [file].into_iter().chain(arguments.cases.as_deref()).map(Into::into).collect();
    for path in &paths {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    // Polling, since WSL and shared folders send no notice of a save.
    let version = |path: &PathBuf| {
        fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
    };
    let versions = move || paths.iter().map(version).collect::<Vec<_>>();
    let (mut last, on_change) = (versions(), is_stale.clone());
    thread::spawn(move || {
        loop {
            thread::sleep(POLL_INTERVAL);
            let earlier = std::mem::replace(&mut last, versions());
            on_change.fetch_or(earlier != last, Ordering::Relaxed);
        }
    });
    while !interrupted.load(Ordering::Relaxed) {
        show(file, arguments, &is_stale, out)?;
        while !is_stale.load(Ordering::Relaxed) {
            thread::sleep(POLL_INTERVAL);
        }
        // An editor may save in several steps, so this waits for the last.
        while is_stale.swap(false, Ordering::Relaxed) {
            thread::sleep(2 * POLL_INTERVAL);
        }
    }
    Err(JudgeError::Interrupted.into())
}

/// A fault in the file is shown and not returned, since the next save may mend it.
fn show(file: &Path, arguments: &Arguments, stop: &AtomicBool, out: &mut dyn Write) -> Result<()> {
    if io::stdout().is_terminal() && !arguments.json {
        let _ = console::Term::stdout().clear_screen();
    }
    match arguments.job_for(file).and_then(|job| judge_file(&job, arguments, stop, out)) {
        Err(error) if is_interruption(&error) => return Ok(()),
        Err(error) => output::error(&error),
        Ok(_) => {}
    }
    out.flush()?;
    let name = printable(&file.to_string_lossy()).to_string();
    output::note(format_args!("\n{DIM}Watching {name}. Ctrl-C ends it.{DIM:#}"));
    Ok(())
}
