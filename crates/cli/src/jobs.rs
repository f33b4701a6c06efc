//! Work that is shared out among threads, with its results in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use snake_judge::JudgeError;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` for each number under `count`, on threads that each have their own `State`. Each
/// result goes to `finish` as soon as those before it have. An error sets `stop`, and ends the run.
pub(crate) fn run_in_order<State: Default, Done: Send>(
    count: usize,
    threads: usize,
    stop: &AtomicBool,
    work: impl Fn(&mut State, usize) -> Result<Done> + Sync,
    mut finish: impl FnMut(Done) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    let (sender, results) = mpsc::channel();
    let worker = move || {
        let mut state = State::default();
        while !stop.load(Ordering::Relaxed) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count || sender.send((index, work(&mut state, index))).is_err() {
                return;
            }
        }
    };
    thread::scope(move |scope| {
        for worker in vec![worker; threads.min(count)] {
            thread::Builder::new().spawn_scoped(scope, worker)?;
        }
        let mut waiting = BTreeMap::new();
        for index in 0..count {
            while !waiting.contains_key(&index)
                && let Ok((index, result)) = results.recv()
            {
                waiting.insert(index, result);
            }
            let result = waiting.remove(&index).unwrap_or(Err(JudgeError::Interrupted.into()));
            let finished = result.and_then(&mut finish);
            if finished.inspect_err(|_| stop.store(true, Ordering::Relaxed))?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
