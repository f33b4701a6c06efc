//! The flags of `snake grade`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::value_parser;
use snake_grade::{Assignment, Starter};
use snake_judge::{Limits, Order, Problem, Runner, prepare_cases};

use crate::judge::{cache_folder, own_cases};
use crate::values::one_of;

const EXAMPLES: &str = "\
Examples:
  snake grade submissions.zip --problem jump --out marked/ --review
  snake grade submissions.zip --problem jump --out marked/ --gradebook export.csv --column 'Homework 3'
  snake grade /autograder/submission --problem snake --gradescope results.json

Accepted work gets 100, and no work gets 0. Any other figure is a suggestion, and becomes a mark
when you confirm it: with --review, in rubric.toml, or with --accept-suggested.";

/// Long enough that a busy machine changes nothing.
const TOTAL_TIME: Duration = Duration::from_secs(600);
/// Gradescope's default machine has 768 MB.
const GRADESCOPE_MEMORY_MIB: u32 = 600;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The zip from Canvas, Moodle, Blackboard or Brightspace; or a folder or zip with a folder,
    /// archive or file for each student
    #[arg(value_name = "SUBMISSIONS")]
    pub(super) path: PathBuf,
    /// The problem that was set
    #[arg(long, value_parser = one_of(Problem::ALL), ignore_case = true)]
    pub(super) problem: Problem,
    /// Give 20 of the marks for this growth: linear for Jump, or constant for a move of Snake
    #[arg(long, value_name = "GROWTH", value_parser = one_of(&[Order::Linear, Order::Constant]))]
    pub(super) require: Option<Order>,
    /// Write the class's page, rubric, marks and feedback to this folder, and next time judge only
    /// what has changed
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// Open the class's page, on which to confirm the marks beside the code
    #[arg(long, requires = "out", conflicts_with_all = ["rubric", "accept_suggested"])]
    pub(super) review: bool,
    /// Take every suggestion as the mark, for homework that doesn't count
    #[arg(long)]
    pub(super) accept_suggested: bool,
    /// Canvas's gradebook export or Moodle's grading worksheet, to fill in
    #[arg(long, value_name = "FILE", requires_all = ["out", "column"])]
    pub(super) gradebook: Option<PathBuf>,
    /// The heading of the gradebook's column to fill in
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub(super) column: Option<String>,
    /// Replace the marks that the column already holds, in place of keeping them
    #[arg(long, requires = "gradebook")]
    pub(super) replace_marks: bool,
    /// The file, folder or archive that was handed out, which is no student's work
    #[arg(long, value_name = "PATH")]
    pub(super) starter: Option<PathBuf>,
    /// Take each folder or archive as one student's, even if it seems to hold several
    #[arg(long, conflicts_with = "gradescope")]
    pub(super) one_student_each: bool,
    /// Take marks and comments from this file [default: rubric.toml in the folder of --out]
    #[arg(long, value_name = "FILE")]
    pub(super) rubric: Option<PathBuf>,
    /// Also run the cases in this file
    #[arg(long, value_name = "FILE")]
    pub(super) cases: Option<PathBuf>,
    /// Write a report for each student to this folder
    #[arg(long, value_name = "DIR")]
    pub(super) feedback: Option<PathBuf>,
    /// Take the path as one student's work, and write Gradescope's results to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["feedback", "out"])]
    pub(super) gradescope: Option<PathBuf>,
    /// Run the students' code with all your own rights
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// Also try accepted solutions on this seed's cases. A failure is for review, and changes no mark
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u32,
    /// For each case [default: 2 for a small case, 20 for a large one]
    #[arg(long, value_name = "SECONDS", value_parser = snake_process::seconds)]
    pub(super) time_limit: Option<f64>,
    /// For each solution [default: 2048, or 600 with --gradescope]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(16..=1 << 20))]
    pub(super) memory_limit: Option<u32>,
    /// Print one JSON object for each student
    #[arg(long)]
    pub(super) json: bool,
    /// Print a header and one row for each student, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

impl Arguments {
    pub(super) fn assignment(&self) -> Result<Assignment> {
        let best = if self.problem == Problem::Jump { Order::Linear } else { Order::Constant };
        if self.require.is_some_and(|growth| growth != best) {
            bail!("for {}, the growth to require is {best}", self.problem);
        }
        let cases = own_cases::read(self.problem, &[], self.cases.as_deref())?;
        Ok(Assignment {
            problem: self.problem,
            requires_growth: self.require.is_some(),
            extra_cases: prepare_cases(self.problem, &cases)?,
            seed: self.seed,
            starter: self.starter.as_deref().map(Starter::read).transpose()?.unwrap_or_default(),
        })
    }

    pub(super) fn runner<'a>(&self, stop: &'a AtomicBool) -> Runner<'a> {
        let limits = Limits {
            time_a_case: self.time_limit.map(Duration::from_secs_f64),
            total_time: Some(TOTAL_TIME),
            memory_mib: self
                .memory_limit
                .or(self.gradescope.as_ref().map(|_| GRADESCOPE_MEMORY_MIB)),
        };
        Runner {
            cache_folder: cache_folder(),
            sandbox: (!self.no_sandbox).then(Vec::new),
            limits,
            stop,
        }
    }
}
