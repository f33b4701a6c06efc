//! Judges many solutions at once.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use snake_judge::JudgeError;

/// Does `work` on each item, on every core unless it `is_timed`. Each result goes to `finish` as
/// soon as those before it have. An error sets `stop`, and ends the run.
pub fn run_in_order<T: Sync, R: Send>(
    items: &[T],
    is_timed: bool,
    stop: &AtomicBool,
    work: impl Fn(&T) -> Result<R> + Sync,
    mut finish: impl FnMut(&T, R) -> Result<()>,
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let (next, work) = (&next, &work);
    let worker = move || {
        while !stop.load(Ordering::Relaxed) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            let _ = sender.send((index, work(item)));
        }
    };
    thread::scope(|scope| {
        for worker in vec![worker; if is_timed { 1 } else { cores }] {
            thread::Builder::new().spawn_scoped(scope, worker)?;
        }
        let mut waiting = BTreeMap::new();
        for (index, item) in items.iter().enumerate() {
            while !waiting.contains_key(&index)
                && let Ok((index, result)) = results.recv()
            {
                waiting.insert(index, result);
            }
            let result = waiting.remove(&index).unwrap_or(Err(JudgeError::Interrupted.into()));
            let finished = result.and_then(|result| finish(item, result));
            finished.inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
        }
        Ok(())
    })
}
