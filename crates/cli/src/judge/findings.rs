//! All that the flags asked of one solution.

use std::collections::BTreeMap;

use snake_judge::{
    Case, Diagnosis, Growth, JudgeError, OwnCase, Report, Runner, Solution, State, Subject, Trace,
    Verdict,
};

/// What to find out while the solution is running.
pub(super) struct Questions<'a> {
    pub(super) seed: u32,
    /// If there are any, they are run in place of the judge's.
    pub(super) own_cases: &'a [Case],
    pub(super) wants_diagnosis: bool,
    pub(super) wants_groups: bool,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) report: Report,
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) own_cases: Vec<OwnCase>,
    pub(crate) groups: BTreeMap<&'static str, bool>,
    pub(crate) growth: Vec<Growth>,
    pub(crate) trace: Option<Trace>,
    /// One that was not asked for.
    pub(crate) brief_trace: Option<Trace>,
}

impl Findings {
    pub(super) fn of(
        solution: &Solution,
        runner: &Runner,
        questions: &Questions,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Self, JudgeError> {
        let mut findings = Self::default();
        let mut trial = if questions.own_cases.is_empty() {
            runner.check(solution, questions.seed, &[], progress)?
        } else {
            let practice = runner.practise(solution, questions.own_cases)?;
            findings.own_cases = practice.runs;
            practice.trial
        };
        if questions.wants_diagnosis {
            findings.diagnosis = trial.diagnose()?;
        }
        if questions.wants_groups {
            findings.groups = trial.groups()?;
        }
        findings.report = trial.report;
        if let Some(other) = findings.report.looks_like {
            let note = format!("It looks like another language. Try --lang {other}.");
            findings.report.notes.insert(0, note);
        }
        Ok(findings)
    }

    pub(super) fn add_growth(
        &mut self,
        solution: &Solution,
        runner: &Runner,
    ) -> Result<(), JudgeError> {
        if self.is_accepted() {
            self.growth = runner.time(solution)?;
        } else {
            self.growth = Growth::unmeasured(solution.problem());
            self.report
                .notes
                .push("Growth is measured only for a solution that is accepted.".into());
        }
        Ok(())
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.report.verdict == Verdict::Accepted
    }

    pub(super) fn hint(&self) -> Option<&str> {
        self.diagnosis.as_ref().map(|diagnosis| &*diagnosis.hint)
    }

    pub(super) fn state(&self) -> Option<&State> {
        self.trace.as_ref().or(self.brief_trace.as_ref())?.state.as_ref()
    }

    /// The steps to show when they are all that can be said.
    pub(super) fn short_trace(&self) -> Option<&Trace> {
        self.brief_trace.as_ref().filter(|trace| trace.state.is_none() && trace.is_short())
    }

    /// Which of the user's own cases [`Self::case_to_inspect`] is.
    pub(super) fn inspected_own_case(&self) -> usize {
        self.own_cases.iter().position(|run| run.verdict != Verdict::Accepted).unwrap_or(0)
    }

    pub(super) fn subject(&self) -> Option<Subject> {
        let Report { verdict, earlier_cases, counterexample, .. } = &self.report;
        let verdict = if counterexample.is_some() { *verdict } else { Verdict::Accepted };
        Some(Subject {
            case: self.case_to_inspect()?,
            earlier_cases: earlier_cases.clone(),
            verdict,
        })
    }

    /// The failing case, or else the first of the user's own. A game stops at its first wrong move.
    pub(super) fn case_to_inspect(&self) -> Option<Case> {
        match &self.report.counterexample {
            Some((case, got)) => Some(case.up_to_first_difference(got)),
            None => self.own_cases.first().map(|run| run.case.clone()),
        }
    }
}
