//! `--watch`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use snake_core::printable;
use snake_judge::JudgeError;

use super::{Arguments, interruption, is_interruption, judge_one};
use crate::output::{self, DIM};

const POLL: Duration = Duration::from_millis(100);

/// What changes when a file is saved.
#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

/// Judges `file` on each save, until it is interrupted.
pub(super) fn run(file: &Path, arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    ensure!(
        arguments.cases.as_deref().is_none_or(|cases| cases != "-"),
        "--watch reads the cases again on each save, so they must be in a file"
    );
    let mut watched = vec![file];
    watched.extend(arguments.cases.as_deref());
    for path in &watched {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let interrupted = interruption()?;
    while !interrupted.load(Ordering::Relaxed) {
        let stamps = settled_stamps(&watched);
        let is_stale = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                let is_over =
                    || interrupted.load(Ordering::Relaxed) || is_stale.load(Ordering::Relaxed);
                while !is_over() && stamps_of(&watched) == stamps {
                    thread::sleep(POLL);
                }
                is_stale.store(true, Ordering::Relaxed);
            });
            let shown = show(file, arguments, &is_stale, out);
            if shown.is_err() {
                is_stale.store(true, Ordering::Relaxed);
            }
            shown
        })?;
    }
    Err(JudgeError::Interrupted.into())
}

/// A fault in the file is shown and not returned, since the next save may mend it.
fn show(file: &Path, arguments: &Arguments, stop: &AtomicBool, out: &mut dyn Write) -> Result<()> {
    if io::stdout().is_terminal() && !arguments.json {
        let _ = console::Term::stdout().clear_screen();
    }
    match judge_one(file, arguments, stop, out) {
        Err(error) if is_interruption(&error) => return Ok(()),
        Err(error) => output::error(&error),
        Ok(_) => {}
    }
    out.flush()?;
    let name = printable(&file.to_string_lossy()).to_string();
    output::note(format_args!("\n{DIM}Watching {name}. Ctrl-C ends it.{DIM:#}"));
    Ok(())
}

/// An editor may save in several steps, so this waits for the last.
fn settled_stamps(paths: &[&Path]) -> Vec<Option<Stamp>> {
    let mut stamps = stamps_of(paths);
    for _ in 0..10 {
        thread::sleep(POLL / 2);
        let later = stamps_of(paths);
        if later == stamps && later.iter().all(Option::is_some) {
            break;
        }
        stamps = later;
    }
    stamps
}

fn stamps_of(paths: &[&Path]) -> Vec<Option<Stamp>> {
    let stamp = |path: &&Path| {
        let metadata = fs::metadata(path).ok()?;
        Some(Stamp { modified: metadata.modified().ok()?, length: metadata.len() })
    };
    paths.iter().map(stamp).collect()
}
