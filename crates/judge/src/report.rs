//! What the judge found.

use std::time::Duration;

use snake_core::named_choices;
use snake_core::text::Problem;

use crate::{Case, Language};

/// The judge's finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// What the judge found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The finding.
    pub verdict: Verdict,
    /// The problem judged.
    pub problem: Problem,
    /// The solution's language.
    pub language: Language,
    /// The cases run, up to and including the first that failed; or the user's own, all of which are.
    pub cases: usize,
    /// The smallest failing case that was found, and what the solution returned for it.
    pub counterexample: Option<(Case, String)>,
    /// What the compiler printed, or the solution on the failing case.
    pub output: String,
    /// Anything else that its author should know, the most important first.
    pub notes: Vec<String>,
    /// Whether the counterexample fails only after other cases. The first note then says so.
    pub leaks_state: bool,
    /// The time that the cases took, without compiling or shrinking.
    pub time: Duration,
    /// The solution's peak memory.
    pub peak_mib: u32,
    /// With [`every_group`](crate::Options::every_group), how each did.
    pub groups: Vec<GroupResult>,
    /// With [`own_cases`](crate::Options::own_cases), how each did.
    pub own_cases: Vec<OwnCase>,
    /// With [`growth`](crate::Options::growth), how each of its costs grows.
    pub growth: Vec<Growth>,
}

/// A kind of case. They are run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// The problem's own examples.
    Examples,
    /// Every case up to a few cells or moves.
    Small,
    /// Cases built around the usual mistakes, and random ones.
    Shaped,
    /// Cases at LeetCode's limits.
    Large,
}
named_choices!(Group { Examples => "examples", Small => "small", Shaped => "shaped", Large => "large" });

/// How a solution did on one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupResult {
    /// The group.
    pub group: Group,
    /// Whether every case in it passed.
    pub passes: bool,
}

/// How a solution did on a case that its author gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnCase {
    /// The case.
    pub case: Case,
    /// The finding for this case.
    pub verdict: Verdict,
    /// The answer, or what happened in its place.
    pub got: String,
    /// What the solution printed.
    pub output: String,
}

/// How one cost grows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Growth {
    /// `time` for Jump; `move` or `start` for Snake.
    pub cost: &'static str,
    /// `constant`, `linear`, `quadratic`, `area` or `unclear`.
    pub name: &'static str,
    /// The name of the best that can be done.
    pub optimal: &'static str,
    /// What the size of a [`Point`] counts.
    pub size: &'static str,
    /// The measurements.
    pub curves: Vec<Curve>,
}

/// The times on one shape of case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Curve {
    /// What the cases were like.
    pub shape: &'static str,
    /// The smallest size first.
    pub points: Vec<Point>,
}

/// One measurement.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Point {
    /// The size of the case.
    pub size: u64,
    /// The time that it took.
    pub seconds: f64,
}
