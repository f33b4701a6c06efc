//! Judges one student's work.

use std::path::{Path, PathBuf};

use anyhow::Result;
use snake_core::text::decode;
use snake_core::{Problem, printable};
use snake_judge::{
    Case, Diagnosis, Evidence, Input, JudgeError, Kind, Order, Report, Runner, SlowGrowth,
    Solution, Trial, Verdict, find,
};

use crate::candidates::{Candidate, Candidates};
use crate::finding::{
    Assessment, Finding, JudgedCode, KnownMistake, Outcome, Reason, RowVerdict, Shown, ShownFile,
    cause_in,
};
use crate::regex;
use crate::roster::Student;
use crate::saved::Saved;
use crate::sites::Site;
use crate::starter::Starter;
use crate::unpack::{File, Work};

/// Of one student's files together.
const MOST_SHOWN_BYTES: usize = 1 << 20;
/// What the system says when the sandbox refuses something.
const REFUSALS: &str =
    "Function not implemented|Permission denied|File too large|ENOSYS|EACCES|EFBIG|SIGXFSZ";

/// What the class was set.
pub struct Assignment {
    pub problem: Problem,
    pub requires_growth: bool,
    /// These are run after the judge's.
    pub extra_cases: Vec<Case>,
    /// Unless it is 0, accepted work is also tried on its cases. That changes no outcome.
    pub seed: u32,
    pub starter: Starter,
}

/// What every student's work is judged with.
pub struct Assessor<'a> {
    pub assignment: &'a Assignment,
    /// Its `sandbox` only says whether there is to be one.
    pub runner: Runner<'a>,
    pub site: Option<Site>,
    /// Whether the limit on memory is the machine's, and lower than a right solution may need.
    pub is_short_of_memory: bool,
    /// Where to keep assessments, so that work is judged only once.
    pub saved_in: Option<PathBuf>,
    /// Words a failure for the student.
    pub describe: fn(&Report, Option<&Diagnosis>) -> Result<String>,
}

impl Assessor<'_> {
    /// It fails only if it is interrupted, or can't save what it found.
    pub fn assess(&self, student: &Student) -> Result<Assessment> {
        let unjudged = |reason, error| Assessment {
            findings: vec![Finding::unjudged(reason, format!("It was not judged: {error:#}."))],
            ..Assessment::default()
        };
        let work = match Work::unpack(&student.entries, self.site == Some(Site::Canvas)) {
            Ok(work) => work,
            Err(error) => return Ok(unjudged(Reason::OverALimit, error)),
        };
        let saved = self.saved_in.as_ref().map(|folder| Saved::new(folder, &work, self));
        if let Some(assessment) = saved.as_ref().and_then(Saved::read) {
            return Ok(assessment);
        }
        let assessment = match self.assess_work(&work) {
            Err(error) if matches!(error.downcast_ref(), Some(JudgeError::Interrupted)) => {
                return Err(error);
            }
            assessed => assessed.unwrap_or_else(|error| unjudged(Reason::Machine, error)),
        };
        let assessment = Assessment { work: work.checksum(), ..assessment };
        if let Some(saved) = saved {
            saved.write(&assessment)?;
        }
        Ok(assessment)
    }

    fn assess_work(&self, work: &Work) -> Result<Assessment> {
        let folder = tempfile::Builder::new().prefix("snake-grade-").tempdir()?;
        let folder = folder.path();
        work.write_in(folder)?;
        let Assignment { problem, starter, .. } = self.assignment;
        let Candidates { all, refusal, unjudged_files, .. } =
            Candidates::find(work, folder, *problem, starter);
        let mut assessment =
            Assessment { files: self.shown_files(work), unjudged_files, ..Assessment::default() };
        assessment.doubts.extend(several_solutions(&all));
        assessment.findings.extend(refusal.filter(|_| all.is_empty()));
        let sandbox = self.runner.sandbox.as_ref().map(|_| vec![folder.into()]);
        let runner = Runner { sandbox, ..self.runner.clone() };
        for candidate in &all {
            let mut finding = match self.judge(&runner, &candidate.solution, &mut assessment.doubts)
            {
                Ok(finding) => finding,
                Err(error) => not_judged(error)?,
            };
            finding.solution = Some(JudgedCode {
                file: candidate.file.display().to_string(),
                place: candidate.is_one_of_several.then(|| place_of(&candidate.solution)),
                fingerprint: (!candidate.solution.is_stub)
                    .then(|| candidate.solution.fingerprint()),
            });
            let is_accepted = matches!(finding.outcome, Outcome::Accepted);
            assessment.findings.push(finding);
            if is_accepted {
                break;
            }
        }
        let prefix = format!("{}/", folder.display());
        for Finding { hint, error, report, .. } in &mut assessment.findings {
            for text in hint.iter_mut().chain(error).chain([report]) {
                *text = text.replace(&prefix, "");
            }
        }
        Ok(assessment)
    }

    fn shown_files(&self, work: &Work) -> Vec<ShownFile> {
        let mut room = MOST_SHOWN_BYTES;
        let mut files = Vec::new();
        for file in &work.files {
            let content = match text_of(file, self.assignment.problem) {
                _ if self.assignment.starter.has(&file.bytes) => Shown::AsHandedOut,
                None => Shown::NotText,
                Some(text) if text.len() > room => Shown::TooLong,
                Some(text) => {
                    room -= text.len();
                    Shown::Text(text)
                }
            };
            files.push(ShownFile { name: file.path.display().to_string(), content });
        }
        files
    }

    fn judge(
        &self,
        runner: &Runner,
        solution: &Solution,
        doubts: &mut Vec<String>,
    ) -> Result<Finding> {
        let Assignment { seed, ref extra_cases, .. } = *self.assignment;
        let mut trial = runner.check(solution, 0, extra_cases, &|_, _| {})?;
        if trial.report.verdict != Verdict::Accepted {
            return self.failure(&mut trial);
        }
        drop(trial);
        if seed != 0
            && let Some((case, _)) =
                runner.check(solution, seed, &[], &|_, _| {})?.report.counterexample
        {
            doubts.push(format!("With --seed {seed} it fails, on {:.200}", case.text()));
        }
        let mut outcome = Outcome::Accepted;
        if self.assignment.requires_growth {
            let growth = runner.time(solution)?.remove(0);
            if growth.order == Order::Unclear {
                outcome = Outcome::ForReview(Reason::UnclearGrowth);
            } else if let Some(evidence) = growth.evidence() {
                outcome = Outcome::SlowGrowth(evidence);
            }
        }
        let hint = match outcome {
            Outcome::SlowGrowth(Evidence::SlowGrowth(SlowGrowth { order, optimal, .. })) => {
                Some(format!("It takes {order} time, and {optimal} time was required."))
            }
            _ => None,
        };
        let report = format!("Every answer was right. {}", hint.as_deref().unwrap_or_default());
        let (verdict, report) =
            (RowVerdict::Judged(Verdict::Accepted), format!("{}\n", report.trim()));
        Ok(Finding { verdict, outcome, solution: None, hint, error: None, report })
    }

    fn failure(&self, trial: &mut Trial) -> Result<Finding> {
        let diagnosis = trial.diagnose()?;
        let mistakes = diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.mistakes);
        let is_explained = diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_complete);
        let outcome = match (
            self.why_no_suggestion(&trial.report, mistakes.is_empty()),
            &trial.report.evidence,
        ) {
            (Some(reason), _) => Outcome::ForReview(reason),
            (None, None) => Outcome::ForReview(Reason::Unconfirmed),
            (None, Some(evidence)) => {
                let is_unfinished = mistakes.iter().any(|mistake| mistake.kind == Kind::Unfinished);
                Outcome::Failed {
                    evidence: evidence.clone(),
                    mistakes: mistakes.iter().copied().map(KnownMistake).collect(),
                    is_explained,
                    sample: if is_explained && !is_unfinished {
                        Vec::new()
                    } else {
                        trial.sample()?
                    },
                }
            }
        };
        let report = &trial.report;
        let has_error = [Verdict::CompileError, Verdict::RuntimeError].contains(&report.verdict);
        let error = Some(report.output.clone()).filter(|it| has_error && !it.trim().is_empty());
        let notes = report.notes.iter().map(String::as_str);
        let said: Vec<&str> = notes.chain(error.as_deref().and_then(cause_in)).collect();
        let said = (!said.is_empty()).then(|| printable(&said.join(" ")));
        Ok(Finding {
            verdict: RowVerdict::Judged(report.verdict),
            outcome,
            solution: None,
            hint: diagnosis.as_ref().map(|diagnosis| diagnosis.hint.clone()).or(said),
            report: (self.describe)(report, diagnosis.as_ref())?,
            error,
        })
    }

    fn why_no_suggestion(&self, report: &Report, is_unnamed: bool) -> Option<Reason> {
        let got = report.counterexample.as_ref().map_or("", |(_, got)| got);
        let is_refused = self.runner.sandbox.is_some()
            && [&report.output, got].iter().any(|text| regex(REFUSALS).is_match(text));
        match report.verdict {
            Verdict::CompileError => Some(Reason::CompileError),
            _ if is_refused => Some(Reason::Sandbox),
            Verdict::MemoryLimit if self.is_short_of_memory && is_unnamed => Some(Reason::Machine),
            // All the cases together took too long.
            Verdict::TimeLimit if report.cases > 0 && report.counterexample.is_none() => {
                Some(Reason::OverALimit)
            }
            _ => None,
        }
    }
}

/// An interruption stays an error.
fn not_judged(error: anyhow::Error) -> Result<Finding> {
    let reason = match error.downcast_ref() {
        Some(JudgeError::Interrupted) => return Err(error),
        Some(JudgeError::OverALimit(_)) => Reason::OverALimit,
        _ => Reason::Machine,
    };
    Ok(Finding::unjudged(reason, format!("It was not judged: {error}.")))
}

fn place_of(solution: &Solution) -> String {
    format!("{} on {}", solution.name.as_deref().unwrap_or_default(), solution.place())
}

/// Copies of one file are one solution.
fn several_solutions(all: &[Candidate]) -> Option<String> {
    let identity = |it: &Candidate| {
        (it.solution.fingerprint(), it.is_one_of_several.then_some(it.solution.place()))
    };
    let first = identity(all.first()?);
    if all.iter().all(|other| identity(other) == first) {
        return None;
    }
    let mut files: Vec<_> = all.iter().map(|it| it.file.to_string_lossy()).collect();
    files.dedup();
    Some(format!("There are different solutions, in {}. The best counts.", files.join(", ")))
}

fn text_of(File { path, bytes }: &File, problem: Problem) -> Option<String> {
    if Path::new(path).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb")) {
        let input =
            Input { contents: Some(bytes.clone()), problem: Some(problem), ..Input::file(path) };
        if let Ok(solutions) = find(&input) {
            return Some(solutions.code());
        }
    }
    let text = decode(bytes);
    (!text.contains('\0') && !text.starts_with("%PDF")).then_some(text)
}
