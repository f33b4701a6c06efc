//! A report as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use snake_judge::{Case, Diagnosis, JudgeError, OwnCase, State, Timing, Trace, TraceStep};

use super::findings::Findings;

/// The verdict of a file that could not be judged.
pub(super) const ERROR: &str = "error";

#[derive(Serialize)]
pub(super) struct Answer<'a> {
    file: Cow<'a, str>,
    verdict: &'static str,
    problem: &'static str,
    language: &'static str,
    cases: usize,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
    hint: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<TraceStep>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<&'a State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Comparison<'a>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    groups: &'a BTreeMap<&'static str, bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    own_cases: Vec<OwnAnswer<'a>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    growth: BTreeMap<&'static str, &'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    timings: Vec<CostTiming>,
    seconds: f64,
    peak_mib: u32,
    output: &'a str,
    notes: &'a [String],
}

#[derive(Serialize)]
pub(super) struct Unjudged<'a> {
    file: Cow<'a, str>,
    verdict: &'static str,
    error: String,
}

#[derive(Serialize)]
struct Comparison<'a> {
    input: String,
    expected: String,
    got: &'a str,
}

#[derive(Serialize)]
struct OwnAnswer<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    comparison: Comparison<'a>,
    output: &'a str,
}

#[derive(Serialize)]
struct CostTiming {
    cost: &'static str,
    #[serde(flatten)]
    timing: Timing,
}

impl<'a> Answer<'a> {
    pub(super) fn new(file: &'a Path, findings: &'a Findings) -> Self {
        let Findings { report, diagnosis, own_cases, groups, growth, trace, .. } = findings;
        let mistakes = diagnosis.as_ref().map(Diagnosis::ids).unwrap_or_default();
        let counterexample = report.counterexample.as_ref();
        let mut timings = Vec::new();
        for growth in growth {
            for &timing in &growth.timings {
                timings.push(CostTiming { cost: growth.cost, timing });
            }
        }
        Self {
            file: file.to_string_lossy(),
            verdict: report.verdict.name(),
            problem: report.problem.name(),
            language: report.language.name(),
            cases: report.cases,
            mistake: mistakes.first().copied(),
            mistakes,
            hint: findings.hint(),
            trace: trace.as_ref().map(Trace::steps),
            state: findings.state(),
            counterexample: counterexample.map(|(case, got)| Comparison::new(case, got)),
            groups,
            own_cases: own_cases.iter().map(OwnAnswer::new).collect(),
            growth: growth.iter().map(|growth| (growth.cost, growth.order.name())).collect(),
            timings,
            seconds: report.time.as_millis() as f64 / 1000.0,
            peak_mib: report.peak_mib,
            output: &report.output,
            notes: &report.notes,
        }
    }
}

impl<'a> Unjudged<'a> {
    pub(super) fn new(file: &'a Path, error: &JudgeError) -> Self {
        Self { file: file.to_string_lossy(), verdict: ERROR, error: error.to_string() }
    }
}

impl<'a> Comparison<'a> {
    fn new(case: &Case, got: &'a str) -> Self {
        Self { input: case.text(), expected: case.expected(), got }
    }
}

impl<'a> OwnAnswer<'a> {
    fn new(run: &'a OwnCase) -> Self {
        let comparison = Comparison::new(&run.case, &run.got);
        Self { verdict: run.verdict.name(), comparison, output: &run.output }
    }
}
