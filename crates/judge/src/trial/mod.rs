//! From a solution to its report, and the further questions that may then be asked of it.

mod examine;
mod found;
mod practice;

use std::borrow::Cow;
use std::collections::BTreeMap;

use self::examine::Examiner;
use self::found::Found;
pub use self::practice::{Practice, prepare_cases};
use crate::build::{Failure, Purpose, build};
use crate::case::{Case, Group};
use crate::diagnose::{Diagnosis, cause_of, diagnose, diagnose_leak};
use crate::error::JudgeError;
use crate::find::{Solution, SourceFile};
use crate::language::Language;
use crate::problems;
use crate::report::Report;
use crate::run::Executor;
use crate::runner::Runner;
use crate::verdict::Verdict;

const MOST_WARNINGS: usize = 3;

/// A solution that has been run. Its program is kept until this is dropped.
pub struct Trial<'a> {
    pub report: Report,
    /// The running solution, or why it never started.
    executor: Result<Executor<'a>, Failure>,
    found: Option<Found>,
    /// The judge's own, of which the first `passed` are known to pass.
    cases: Cow<'static, [(Group, Case)]>,
    passed: usize,
    source: SourceFile,
}

impl Runner<'_> {
    /// Runs the cases of `seed`, and then `extra_cases`, up to the first that fails. It tells
    /// `progress` the cases done and their total.
    pub fn check(
        &self,
        solution: &Solution,
        seed: u32,
        extra_cases: &[Case],
        progress: &dyn Fn(usize, usize),
    ) -> Result<Trial<'_>, JudgeError> {
        let mut trial = Trial::start(self, solution, seed)?;
        for case in extra_cases {
            trial.cases.to_mut().push((Group::Large, case.clone()));
        }
        if let Ok(executor) = &mut trial.executor {
            let examination = Examiner::new(executor).examine(&trial.cases, progress)?;
            trial.passed = examination.passed;
            trial.found = examination.record_in(&mut trial.report, executor, &trial.cases)?;
        }
        trial.finish_report();
        Ok(trial)
    }
}

impl<'a> Trial<'a> {
    fn start(runner: &'a Runner, solution: &Solution, seed: u32) -> Result<Self, JudgeError> {
        let source = &solution.source;
        let built = build(source, runner, Purpose::Checking)?;
        let mut report = Report {
            problem: source.problem,
            language: source.language,
            notes: built.notes,
            lacks_solution: built.lacks_solution,
            ..Report::default()
        };
        if let Err(failure) = &built.started {
            (report.verdict, report.output) = (failure.verdict, failure.output.clone());
            if failure.verdict != Verdict::CompileError {
                report
                    .notes
                    .push(format!("It failed before the first case, with {}.", failure.got));
            }
        }
        report.looks_like = Language::of_text(&source.text).filter(|&other| {
            report.verdict == Verdict::CompileError && !source.language.is_like(other)
        });
        Ok(Self {
            report,
            executor: built.started.map(Executor::new),
            found: None,
            cases: problems::all_cases(source.problem, seed),
            passed: 0,
            source: source.clone(),
        })
    }

    fn finish_report(&mut self) {
        let report = &mut self.report;
        if let Ok(Executor { program, .. }) = &self.executor {
            report.peak_mib = program.peak_mib;
            let most = if report.verdict == Verdict::Accepted { 0 } else { MOST_WARNINGS };
            for warning in program.warnings.iter().take(most) {
                let note = format!("The compiler warns of line {}: {}", warning.line, warning.text);
                report.notes.push(note);
            }
        }
        for text in report.notes.iter_mut().chain([&mut report.output]) {
            *text = self.source.cells.locate_in(text);
        }
    }

    /// Runs a solution that failed on more cases, to find out why.
    pub fn diagnose(&mut self) -> Result<Option<Diagnosis>, JudgeError> {
        let found = self.found.as_mut().filter(|_| self.report.counterexample.is_some());
        let diagnosis = match (&mut self.executor, found) {
            (Err(failure), _) => cause_of(None, failure, &[]),
            (Ok(_), None) => None,
            (Ok(executor), Some(found)) if !self.report.earlier_cases.is_empty() => {
                Some(diagnose_leak(executor, &found.case)?)
            }
            (Ok(executor), Some(Found { case, failure, survey })) => {
                survey.run(executor, &self.cases, self.passed)?;
                diagnose(executor, case, failure, survey, &self.source)?
            }
        };
        Ok(diagnosis.map(|mut diagnosis| {
            diagnosis.hint = self.source.cells.locate_in(&diagnosis.hint);
            diagnosis
        }))
    }

    /// Whether it passes each group of the judge's cases, by name. Those after a failure are run now.
    pub fn groups(&mut self) -> Result<BTreeMap<&'static str, bool>, JudgeError> {
        let mut passes = BTreeMap::from_iter(Group::NAMES.iter().map(|&name| (name, false)));
        let Ok(executor) = &mut self.executor else { return Ok(passes) };
        executor.forget_what_was_sent();
        let mut examiner = Examiner::new(executor).after(self.report.time);
        let mut start = 0;
        for group in self.cases.chunk_by(|one, next| one.0 == next.0) {
            let has_passed = start + group.len() <= self.passed;
            let is_untried = start > self.passed;
            let passes_now =
                is_untried && examiner.examine(group, &|_, _| {})?.passed == group.len();
            passes.insert(group[0].0.name(), has_passed || passes_now);
            start += group.len();
        }
        Ok(passes)
    }

    /// Whether it passes each of a hundred fixed cases. It is empty if the solution is stuck on so
    /// many that the rest are not worth the wait.
    pub fn sample(&mut self) -> Result<Vec<bool>, JudgeError> {
        const MOST_HANGS: usize = 5;
        let Ok(executor) = &mut self.executor else { return Ok(Vec::new()) };
        executor.restart();
        let (mut passes, mut hangs) = (Vec::new(), 0);
        for case in problems::sample(self.report.problem) {
            let failure = executor.test_within(&case, executor.patience(&case))?;
            hangs += usize::from(failure.as_ref().is_some_and(Failure::is_costly));
            if hangs == MOST_HANGS {
                return Ok(Vec::new());
            }
            passes.push(failure.is_none());
        }
        Ok(passes)
    }
}
