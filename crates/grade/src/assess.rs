//! Judges one student's work.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use snake_core::printable;
use snake_judge::{
    Evidence, JudgeError, Language, Options, Order, Report, Summary, Verdict, judge, summary_of,
};

use crate::finding::{Assessment, Finding, Outcome, Reason, Solution};
use crate::regex;
use crate::roster::Student;
use crate::saved::Saved;
use crate::sites::Site;
use crate::unpack::Work;

const MOST_SOLUTIONS: usize = 10;
/// Files with these endings that hold no solution are not worth a teacher's look.
const NOT_WORK: &str = "txt md toml json xml class mod lock csproj iml";
/// What the system says when the sandbox refuses something.
const REFUSALS: &str =
    "Function not implemented|Permission denied|File too large|ENOSYS|EACCES|EFBIG|SIGXFSZ";

/// What every student's work is judged with.
pub struct Assessor<'a> {
    /// Its `sandbox` only says whether there is to be one, and its `seed` changes no outcome.
    pub options: Options,
    pub site: Option<Site>,
    /// Whether the limit on memory is the machine's, and lower than a right solution may need.
    pub is_short_of_memory: bool,
    /// Where to keep assessments, so that work is judged only once.
    pub saved_in: Option<PathBuf>,
    /// Words a report for the student.
    pub describe: fn(&Report) -> Result<String>,
    pub stop: &'a AtomicBool,
}

struct Candidate<'a> {
    file: &'a Path,
    summary: Summary,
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
        let saved = self.saved_in.as_ref().map(|folder| Saved::new(folder, &work, &self.options));
        if let Some(assessment) = saved.as_ref().and_then(Saved::read) {
            return Ok(assessment);
        }
        let assessment = match self.assess_work(&work) {
            Err(error) if matches!(error.downcast_ref(), Some(JudgeError::Interrupted)) => {
                return Err(error);
            }
            assessed => assessed.unwrap_or_else(|error| unjudged(Reason::Machine, error)),
        };
        if let Some(saved) = saved {
            saved.write(&assessment)?;
        }
        Ok(assessment)
    }

    fn assess_work(&self, work: &Work) -> Result<Assessment> {
        let folder = tempfile::Builder::new().prefix("snake-grade-").tempdir()?;
        let folder = folder.path();
        work.write_in(folder)?;
        let mut assessment = Assessment {
            files: work.files.iter().map(|file| file.path.display().to_string()).collect(),
            unjudged_files: work.unread.clone(),
            ..Assessment::default()
        };
        let candidates = self.candidates(folder, work, &mut assessment);
        let first = candidates.first().map(|first| first.summary.fingerprint);
        if candidates.iter().any(|other| Some(other.summary.fingerprint) != first) {
            let names: Vec<_> = candidates.iter().map(|one| one.file.to_string_lossy()).collect();
            let names = names.join(", ");
            let doubt = format!("There are different solutions, in {names}. The best counts.");
            assessment.doubts.push(doubt);
        }
        for Candidate { file, summary } in candidates {
            let mut finding = self.judge(folder, file, &mut assessment.doubts)?;
            if summary.is_starter && matches!(finding.outcome, Outcome::Failed { .. }) {
                finding.outcome = Outcome::NothingHandedIn;
                finding.hint = Some("It is the starter file, unchanged.".into());
            }
            let fingerprint = (!summary.is_starter).then_some(summary.fingerprint);
            let file = file.display().to_string();
            finding.solution = Some(Solution { file, code: summary.code, fingerprint });
            let is_accepted = matches!(finding.outcome, Outcome::Accepted);
            assessment.findings.push(finding);
            if is_accepted {
                break;
            }
        }
        let prefix = format!("{}/", folder.display());
        for finding in &mut assessment.findings {
            for text in finding.hint.iter_mut().chain([&mut finding.report]) {
                *text = text.replace(&prefix, "");
            }
        }
        Ok(assessment)
    }

    /// The files that hold solutions, or else some code. If there are none, it adds a finding.
    fn candidates<'w>(
        &self,
        folder: &Path,
        work: &'w Work,
        assessment: &mut Assessment,
    ) -> Vec<Candidate<'w>> {
        let mut candidates = Vec::new();
        let mut why_not = None;
        for file in work.files.iter().filter(|file| !file.bytes.trim_ascii().is_empty()) {
            let (file, path) = (&*file.path, folder.join(&file.path));
            let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_code = Language::of_file(file).is_some() || ending == "ipynb";
            let as_written = summary_of(&path, &Options::default()).ok();
            let other =
                as_written.filter(|it| it.has_solution && Some(it.problem) != self.options.problem);
            match (summary_of(&path, &self.options), other) {
                (_, Some(other)) => {
                    let why = format!("{} solves {}.", file.display(), other.problem);
                    why_not = Some(Finding::unjudged(Reason::OtherProblem, why));
                }
                (Ok(summary), _) if summary.has_solution || is_code => {
                    candidates.push(Candidate { file, summary });
                }
                (Err(error), _) if is_code => {
                    let is_large = error.to_string().contains("the limit");
                    let reason = if is_large { Reason::OverALimit } else { Reason::Unreadable };
                    why_not = Some(Finding::unjudged(reason, format!("The judge {error}.")));
                    assessment.unjudged_files.push(file.display().to_string());
                }
                _ if NOT_WORK.split(' ').any(|known| known == ending) => {}
                _ => assessment.unjudged_files.push(file.display().to_string()),
            }
        }
        let rank = |one: &Candidate| {
            (one.summary.has_solution && !one.summary.is_starter, !one.summary.is_starter)
        };
        let best = candidates.iter().map(rank).max();
        let has_solution = best == Some((true, true));
        candidates.retain(|one| Some(rank(one)) == best && (has_solution || why_not.is_none()));
        if candidates.len() > MOST_SOLUTIONS && has_solution {
            let why = format!("The limit is {MOST_SOLUTIONS} solutions for each student.");
            why_not = Some(Finding::unjudged(Reason::OverALimit, why));
            candidates.clear();
        }
        candidates.truncate(if has_solution { MOST_SOLUTIONS } else { 1 });
        if candidates.is_empty() {
            assessment.findings.push(why_not.unwrap_or_else(|| no_code(work, &assessment.files)));
        }
        candidates
    }

    fn judge(&self, folder: &Path, file: &Path, doubts: &mut Vec<String>) -> Result<Finding> {
        let sandbox = self.options.sandbox.as_ref().map(|_| vec![folder.into()]);
        let options = Options { sandbox, seed: 0, ..self.options.clone() };
        let run = |options: &Options| judge(&folder.join(file), options, self.stop, &|_, _| {});
        let report = match run(&options) {
            Ok(report) => report,
            Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted.into()),
            Err(error) => {
                let is_quota = matches!(error, JudgeError::OverQuota(_));
                let reason = if is_quota { Reason::Sandbox } else { Reason::Machine };
                return Ok(Finding::unjudged(reason, format!("It was not judged: {error}.")));
            }
        };
        let seed = self.options.seed;
        if report.verdict == Verdict::Accepted && seed != 0 {
            let other = run(&Options { seed, growth: false, skips_diagnosis: true, ..options })?;
            if let Some(evidence) = other.evidence {
                doubts.push(format!("With --seed {seed} it fails, on {:.200}", evidence.input));
            }
        }
        Ok(Finding {
            verdict: report.verdict.to_string(),
            outcome: self.outcome(&report),
            solution: None,
            hint: hint(&report),
            report: (self.describe)(&report)?,
        })
    }

    fn outcome(&self, report: &Report) -> Outcome {
        let is_refused = self.options.sandbox.is_some()
            && report.verdict != Verdict::Accepted
            && regex(REFUSALS).is_match(&format!("{} {:?}", report.output, report.evidence));
        let is_unclear = report.growth.first().is_some_and(|growth| growth.order == Order::Unclear);
        match (report.verdict, report.evidence.clone()) {
            (Verdict::Accepted, Some(evidence)) => Outcome::SlowGrowth(evidence),
            (Verdict::Accepted, None) if is_unclear => Outcome::ForReview(Reason::UnclearGrowth),
            (Verdict::Accepted, None) => Outcome::Accepted,
            (Verdict::CompileError, _) => Outcome::ForReview(Reason::CompileError),
            _ if is_refused => Outcome::ForReview(Reason::Sandbox),
            (Verdict::MemoryLimit, _)
                if self.is_short_of_memory && report.mistakes().is_empty() =>
            {
                Outcome::ForReview(Reason::Machine)
            }
            (_, None) => Outcome::ForReview(Reason::Unconfirmed),
            (_, Some(evidence)) => Outcome::Failed {
                evidence,
                mistakes: report.mistakes().into_iter().map(String::from).collect(),
                is_explained: report.diagnosis.as_ref().is_some_and(|one| one.is_complete),
                sample: report.sample.clone(),
            },
        }
    }
}

fn no_code(work: &Work, files: &[String]) -> Finding {
    let is_blank = work.files.iter().all(|file| file.bytes.trim_ascii().is_empty());
    let why = match [files, &work.unread].concat().join(", ") {
        all if !is_blank || !work.unread.is_empty() => format!("Handed in: {all}."),
        _ if work.has_clutter => "All of it is hidden, or in a folder that tools make.".into(),
        _ => {
            let finding = Finding::unjudged(Reason::Unreadable, "Nothing was handed in.".into());
            return Finding { outcome: Outcome::NothingHandedIn, ..finding };
        }
    };
    Finding::unjudged(Reason::Unreadable, why)
}

fn hint(report: &Report) -> Option<String> {
    if report.verdict == Verdict::Accepted {
        let Evidence { got, expected, .. } = report.evidence.as_ref()?;
        return Some(format!("It is right, but takes {got}, and {expected} was required."));
    }
    // A compiler starts with the cause, and a traceback ends with it.
    let mut lines = report.output.lines();
    let cause =
        lines.clone().find(|line| line.to_lowercase().contains("error")).or(lines.next_back());
    let parts: Vec<&str> =
        report.notes.iter().map(String::as_str).chain(cause.map(str::trim)).collect();
    Some(report.hint().map_or_else(|| printable(&parts.join(" ")), String::from))
}
