//! Whether a solution that ran out of time is slow or stuck.

use std::time::Duration;

use snake_core::grouped;

use super::causes::endless_loop;
use super::diagnosis::Diagnosis;
use super::observation::Observation;
use crate::build::Failure;
use crate::case::Case;
use crate::error::JudgeError;
use crate::run::Executor;

/// Each is about √2 times the one before.
const CELLS: [u32; 21] = [
    10, 14, 20, 28, 40, 56, 80, 112, 160, 224, 320, 448, 640, 896, 1280, 1792, 2560, 3584, 5120,
    7168, 10_000,
];
/// No polynomial that a person would write is slow on so few cells.
const MOST_CELLS_IF_EXPONENTIAL: u32 = 80;
/// The arrays grow until one takes this long.
const LONG: Duration = Duration::from_millis(80);

/// `failure` is that of `case`, which is not tiny.
pub(super) fn diagnose(
    executor: &mut Executor,
    case: &Case,
    failure: &Failure,
    observations: &[Observation],
) -> Result<Diagnosis, JudgeError> {
    let growth = match case {
        Case::Jump(nums) => growth(executor, nums.len())?,
        Case::Snake(_) => case.is_large().then(String::new),
    };
    let Some(growth) = growth else {
        let opening = "It is quick on other cases of about this size, so it seems stuck in a loop.";
        return Ok(endless_loop(opening, failure));
    };
    let answered = observations.iter().filter(|seen| seen.is_right());
    let longest = answered.map(|seen| seen.case.length()).max().unwrap_or(0);
    let unit = if matches!(case, Case::Jump(_)) { "cells" } else { "moves" };
    let hint = format!(
        "It is slow, and not stuck. Its answers were right on cases of up to {} {unit}.{growth}",
        grouped(longest as u64)
    );
    Ok(Diagnosis::new(Some("too_slow"), hint))
}

/// How its time grows, or `None` if it is still quick on arrays of this many `cells`.
fn growth(executor: &mut Executor, cells: usize) -> Result<Option<String>, JudgeError> {
    let mut times = Vec::new();
    for size in CELLS {
        if times.len() > 2 && size > MOST_CELLS_IF_EXPONENTIAL && size as usize > 2 * cells {
            break;
        }
        let mut time_on = |cells: u32| {
            let case = Case::Jump(vec![(size / 10).max(2); cells as usize]);
            executor.processor_time_on(&case, 12 * LONG)
        };
        // One that is stuck on this array may be quick on the next, and a slow one is not.
        let time = match time_on(size)? {
            None => time_on(size - 1)?,
            time => time,
        };
        // No polynomial goes from quick to no answer in one step.
        if time.is_none() && size > MOST_CELLS_IF_EXPONENTIAL {
            break;
        }
        times.extend(time);
        if time.is_some_and(|time| time < LONG) {
            continue;
        }
        return Ok(Some(match times[..] {
            [.., half, _, whole] if size > MOST_CELLS_IF_EXPONENTIAL => {
                let power = whole.div_duration_f64(half).log2().round().max(1.0) as u32;
                format!(
                    " Twice the cells take it about {} times as long, where 2 is enough. Is there a \
                     loop, or a search of a list, inside a loop?",
                    1u64 << power.min(10)
                )
            }
            _ => {
                " Every few more cells double its time, which is exponential. Does it work out the \
                  same thing many times?"
                    .into()
            }
        }));
    }
    Ok(None)
}
