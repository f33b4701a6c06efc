//! Builds a solution to either problem, runs it on cases from a seed, and shrinks the first failure.
//!
//! [`find()`] lists the solutions in a file. Each of these calls then takes one of them:
//!
//! - [`Runner::check`] and [`Runner::practise`] run cases, and give a [`Trial`] with its [`Report`].
//! - [`Trial::diagnose`] says why it failed.
//! - [`Runner::time`] names its growth.
//! - [`Tracer::trace`] records the lines that it runs on one case, and finds where its
//!   variables first go wrong.
//!
//! The modules run in this order, and each imports only from those before it:
//!
//! 1. `find` reads the file, and lists the solutions in it.
//! 2. `build` makes a program of one, and repairs the text only if that fails.
//! 3. `run` puts cases to the program. They come from `problems`.
//! 4. `shrink` makes a failing case small.
//! 5. `diagnose` says why it fails.
//! 6. `report` holds what was found, and `trial` leads a solution through those steps.

mod build;
mod case;
mod diagnose;
mod error;
mod find;
mod language;
mod problems;
mod report;
mod run;
mod runner;
mod shrink;
mod trace;
mod trial;
mod verdict;

pub use build::{DebugBuild, Invocation, build_to_debug, enter_sandbox_if_asked, has_sandbox};
pub use case::{Case, Group};
pub use diagnose::{Diagnosis, Kind, Mistake, mistakes};
pub use error::JudgeError;
pub use find::{Input, Solution, Solutions, find};
pub use language::Language;
pub use language::outline::regex;
pub use report::{Evidence, FailedCase, OwnCase, Report, SlowGrowth};
pub use run::growth::{Growth, Order, Timing};
pub use runner::{Limits, Runner};
pub use snake_core::Problem;
pub use trace::{Fault, PageHeading, State, Subject, Trace, TraceStep, Tracer, Variable};
pub use trial::{Practice, Trial, prepare_cases};
pub use verdict::Verdict;
