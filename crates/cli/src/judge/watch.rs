//! `--watch`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use notify::{Config, Event, PollWatcher, RecursiveMode, Watcher};
use snake_core::printable;
use snake_judge::JudgeError;

use super::arguments::Arguments;
use super::single::judge_one;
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
    let on_change = is_stale.clone();
    // Polling, since WSL and shared folders send no notice of a save.
    let config = Config::default().with_poll_interval(POLL_INTERVAL).with_compare_contents(true);
    let mut watcher = PollWatcher::new(
        move |event: notify::Result<Event>| {
            _ = on_change.fetch_or(event.is_ok(), Ordering::Relaxed)
        },
        config,
    )?;
    for path in [Some(file), arguments.cases.as_deref()].into_iter().flatten() {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        watcher.watch(path, RecursiveMode::NonRecursive)?;
    }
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
    match arguments
        .options_for(file)
        .and_then(|options| judge_one(file, &options, arguments, stop, out))
    {
        Err(error) if is_interruption(&error) => return Ok(()),
        Err(error) => output::error(&error),
        Ok(_) => {}
    }
    out.flush()?;
    let name = printable(&file.to_string_lossy()).to_string();
    output::note(format_args!("\n{DIM}Watching {name}. Ctrl-C ends it.{DIM:#}"));
    Ok(())
}
