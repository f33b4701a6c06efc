use serde::{Deserialize, Serialize};
use snake_core::named_choices;

/// The judge's finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// An answer was wrong.
    WrongAnswer,
    /// It threw, crashed or exited.
    RuntimeError,
    /// One case took too long, or all of them together.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It could not be built, or holds no solution.
    CompileError,
}
named_choices!(Verdict {
    Accepted => "accepted",
    WrongAnswer => "wrong_answer",
    RuntimeError => "runtime_error",
    TimeLimit => "time_limit",
    MemoryLimit => "memory_limit",
    CompileError => "compile_error",
});
