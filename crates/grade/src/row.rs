//! One row for each student.

use anyhow::Result;
use serde::Serialize;
use snake_core::printable;
use snake_judge::Options;

use crate::finding::{Assessment, Finding, Outcome, Reason};
use crate::mark::{Mark, Marker};
use crate::roster::Student;
use crate::rubric::Rubric;

/// A student, their best solution and its mark.
pub struct Row<'a> {
    pub(crate) student: &'a Student,
    pub(crate) finding: &'a Finding,
    pub(crate) mark: Mark,
    /// The columns, as JSON and CSV give them.
    pub columns: Columns,
}

/// `docs/grading.md` says what each holds.
#[derive(Serialize)]
pub struct Columns {
    pub student: String,
    pub id: Option<String>,
    pub late: bool,
    pub files: Vec<String>,
    pub verdict: String,
    pub mark: Option<u32>,
    pub mistake: Option<String>,
    pub hint: Option<String>,
    pub same_as: Vec<String>,
    pub judged: Option<String>,
    pub review: Option<String>,
    pub mistakes: Vec<String>,
}

/// Marks each student's assessment, which was made with `options`.
pub fn rows<'a>(
    students: &'a [Student],
    assessments: &'a [Assessment],
    rubric: &Rubric,
    options: &Options,
) -> Result<Vec<Row<'a>>> {
    let problem = options.problem.unwrap_or_default();
    let marker = Marker { problem, requires_growth: options.growth, rubric };
    rubric.check_mistakes(|id| marker.knows(id))?;
    let mut rows = Vec::new();
    for (student, assessment) in students.iter().zip(assessments) {
        rows.extend(Row::new(student, assessment, &marker));
    }
    let fingerprint = |row: &Row| row.finding.solution.as_ref()?.fingerprint;
    let fingerprints: Vec<_> = rows.iter().map(fingerprint).collect();
    for (index, row) in
        rows.iter_mut().enumerate().filter(|(index, _)| fingerprints[*index].is_some())
    {
        for (other, student) in students.iter().enumerate() {
            if other != index && fingerprints[other] == fingerprints[index] {
                row.columns.same_as.push(student.full_name());
            }
        }
    }
    Ok(rows)
}

impl<'a> Row<'a> {
    fn new(student: &'a Student, assessment: &'a Assessment, marker: &Marker) -> Option<Self> {
        let marked =
            assessment.findings.iter().rev().map(|finding| (finding, marker.mark(finding)));
        // One that is right, or that the machine could not judge, may well be the best.
        let may_be_best = [Reason::Machine, Reason::UnclearGrowth, Reason::Sandbox];
        let (finding, mut mark) = marked.max_by_key(|(finding, mark)| {
            let is_open = may_be_best.iter().any(|&reason| finding.is_for_review(reason));
            mark.points().or(is_open.then_some(99))
        })?;
        if let (Outcome::ForReview(_), Some(review)) = (&finding.outcome, mark.review.first_mut()) {
            *review += &format!(" {}", finding.hint.as_deref().unwrap_or_default());
        }
        mark.review.extend(assessment.doubts.iter().cloned());
        if mark.points() < Some(100)
            && finding.solution.is_some()
            && !assessment.unjudged_files.is_empty()
        {
            mark.review
                .push(format!("These were not judged: {}.", assessment.unjudged_files.join(", ")));
        }
        let late_penalty = if student.is_late { marker.rubric.late_penalty.0 } else { 0 };
        mark.finish(marker.rubric.on_student(student), late_penalty);
        let mistakes = match &finding.outcome {
            Outcome::Failed { mistakes, .. } => mistakes.clone(),
            _ => Vec::new(),
        };
        let columns = Columns {
            student: student.name.clone(),
            id: student.id.clone(),
            late: student.is_late,
            files: assessment.files.clone(),
            verdict: finding.verdict.clone(),
            mark: mark.points(),
            mistake: mistakes.first().cloned(),
            hint: finding.hint.clone(),
            same_as: Vec::new(),
            judged: finding.solution.as_ref().map(|solution| solution.file.clone()),
            review: (!mark.review.is_empty()).then(|| mark.review.join(" ").trim().into()),
            mistakes,
        };
        Some(Self { student, finding, mark, columns })
    }

    /// What the student is given.
    pub(crate) fn feedback(&self) -> String {
        let mark =
            self.mark.points().map_or("not marked yet".into(), |mark| format!("{mark} out of 100"));
        let mut lines = vec![format!("{}: {mark}", self.student.name)];
        lines.extend(self.columns.judged.iter().map(|file| format!("Judged: {file}")));
        lines.extend([String::new(), self.mark.reasons.join(" ")]);
        for comment in &self.mark.comments {
            lines.extend([String::new(), "Your teacher says:".into()]);
            lines.extend(comment.lines().map(String::from));
        }
        let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
        format!("{}\n\n{}", lines.join("\n"), self.finding.report)
    }
}
