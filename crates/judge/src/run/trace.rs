//! The lines that a Python solution runs on one case.

use serde::{Deserialize, Serialize};

use super::Executor;
use crate::case::Case;
use crate::error::JudgeError;
use crate::options::Options;

/// A line of the solution that has just run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceStep {
    /// Counted from 1.
    pub line: usize,
    /// In a notebook, the cell that the line is counted in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
    /// Its text.
    pub code: String,
    /// Those that it changed.
    pub variables: Vec<Variable>,
    /// The steps before it that are left out.
    pub skipped: u64,
}

/// A name in the solution, and its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    /// Such as `i` or `self.score`. What a function returns is called `return`.
    pub name: String,
    /// As Python writes it, with `...` for the part of a long one that is left out.
    pub value: String,
}

/// For Snake, those of the last move that runs.
pub(crate) fn trace(executor: &mut Executor, case: &Case) -> Result<Vec<TraceStep>, JudgeError> {
    executor.program.variables.push(("JUDGE_TRACE", "trace.json".into()));
    executor.restart();
    // The harness stops a long trace by itself.
    let _ = executor.ask(case, Options::default().time_to_start())?;
    let steps = executor.program.take_file("trace.json").unwrap_or_default();
    Ok(serde_json::from_str(&steps).unwrap_or_default())
}
