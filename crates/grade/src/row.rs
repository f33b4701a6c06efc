//! One row for each student.

use std::collections::HashSet;
use std::fmt::Display;

use serde::{Serialize, Serializer};
use snake_core::printable;

use crate::finding::{Assessment, Finding, KnownMistake, Outcome, Reason, RowVerdict};
use crate::mark::{Confirmed, Mark, Marker, Suggestion};
use crate::points::Points;
use crate::roster::Student;
use crate::rubric::Ruling;

const LONGEST_NAME: usize = 60;

/// A student, their best solution and its mark.
pub struct Row<'a> {
    pub(crate) student: &'a Student,
    pub(crate) assessment: &'a Assessment,
    pub(crate) finding: &'a Finding,
    pub(crate) mark: Mark,
    /// What the teacher has said of this student alone.
    pub(crate) own: Ruling,
    /// Whether that was said of other work than this.
    pub(crate) is_new_work: bool,
    /// No other student's is the same in any letter case, and any system allows it as a file's name.
    pub(crate) address: String,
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
    #[serde(serialize_with = "as_text")]
    pub verdict: RowVerdict,
    pub mark: Option<Confirmed>,
    pub mistake: Option<KnownMistake>,
    pub hint: Option<String>,
    pub same_as: Vec<String>,
    pub judged: Option<String>,
    pub review: Option<String>,
    pub mistakes: Vec<KnownMistake>,
    pub suggested: Option<Suggestion>,
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

impl Marker<'_> {
    /// Marks each student's assessment.
    pub fn rows<'a>(&self, students: &'a [Student], assessments: &'a [Assessment]) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        let mut addresses = HashSet::new();
        for (student, assessment) in students.iter().zip(assessments) {
            rows.extend(Row::new(student, assessment, self, free_address(student, &mut addresses)));
        }
        let fingerprints: Vec<_> = rows.iter().map(Row::fingerprint).collect();
        for (index, row) in rows.iter_mut().enumerate() {
            for (other, student) in students.iter().enumerate() {
                let is_copy =
                    fingerprints[index].is_some() && fingerprints[other] == fingerprints[index];
                if other != index && is_copy {
                    row.columns.same_as.push(student.full_name());
                }
            }
        }
        rows
    }
}

fn free_address(student: &Student, taken: &mut HashSet<String>) -> String {
    let mut stem = safe_name(&student.name, '_');
    if let Some(id) = &student.id {
        stem += &format!("_{id:.20}");
    }
    let (mut address, mut number) = (stem.clone(), 1);
    while !taken.insert(address.to_lowercase()) {
        number += 1;
        address = format!("{stem} ({number})");
    }
    address
}

pub(crate) fn safe_name(name: &str, replacement: char) -> String {
    let is_unsafe = |character: char| character.is_control() || r#"/\:*?"<>|_"#.contains(character);
    let safe = |character| if is_unsafe(character) { replacement } else { character };
    name.chars().take(LONGEST_NAME).map(safe).collect()
}

/// One that is right, or that the machine could not judge, may well be the best.
fn best_finding<'a>(assessment: &'a Assessment, marker: &Marker) -> Option<&'a Finding> {
    let may_be_best = [Reason::Machine, Reason::UnclearGrowth, Reason::Sandbox];
    assessment.findings.iter().rev().max_by_key(|finding| {
        let is_open = may_be_best.iter().any(|&reason| finding.is_for_review(reason));
        marker.mark(finding).figure().or(is_open.then_some(Points::whole(99)))
    })
}

impl<'a> Row<'a> {
    fn new(
        student: &'a Student,
        assessment: &'a Assessment,
        marker: &Marker,
        address: String,
    ) -> Option<Self> {
        let finding = best_finding(assessment, marker)?;
        let mut mark = marker.mark(finding);
        if student.is_late && marker.rubric.late_penalty > Points::default() {
            mark.deduct_for_lateness(marker.rubric.late_penalty);
        }
        let own = marker.rubric.on_student(student);
        let is_new_work = own.work.as_ref().is_some_and(|work| *work != assessment.work);
        if is_new_work {
            mark.reopen();
        } else {
            mark.overrule(own.clone());
        }
        let mistakes = match &finding.outcome {
            Outcome::Failed { mistakes, .. } => mistakes.clone(),
            _ => Vec::new(),
        };
        let columns = Columns {
            student: student.name.clone(),
            id: student.id.clone(),
            late: student.is_late,
            files: assessment.files.iter().map(|file| file.name.clone()).collect(),
            verdict: finding.verdict,
            mark: mark.confirmed,
            mistake: mistakes.first().copied(),
            hint: finding.hint.clone(),
            same_as: Vec::new(),
            judged: finding.solution.as_ref().map(|solution| solution.file.clone()),
            review: None,
            mistakes,
            suggested: mark.suggestion,
        };
        let mut row =
            Self { student, assessment, finding, mark, own, is_new_work, address, columns };
        let review: Vec<String> = row.why_it_waits().into_iter().chain(row.doubts()).collect();
        row.columns.review = (!review.is_empty()).then(|| review.join(" "));
        Some(row)
    }

    pub(crate) fn fingerprint(&self) -> Option<u64> {
        self.finding.solution.as_ref()?.fingerprint
    }

    fn why_it_waits(&self) -> Option<String> {
        let group = self.mark.group.as_ref().filter(|_| self.mark.confirmed.is_none())?;
        let mut why = format!("{}: {}", group.id, group.description.trim());
        if matches!(self.finding.outcome, Outcome::ForReview(_)) && self.finding.error.is_none() {
            why += &format!(" {}", self.finding.hint.as_deref().unwrap_or_default());
        }
        Some(why.trim().into())
    }

    /// What the teacher should know of this student, whatever their group's mark is.
    pub(crate) fn doubts(&self) -> Vec<String> {
        let Assessment { doubts, unjudged_files, work, .. } = self.assessment;
        let mut all = Vec::new();
        match self.own.mark {
            Some(mark) if self.is_new_work => all.push(format!(
                "Your mark of {mark} was for other work. To give a mark to this work, put \
                 work = \"{work}\" beside it in the rubric."
            )),
            Some(_) => return all,
            None => {}
        }
        all.extend(doubts.iter().cloned());
        let is_accepted = matches!(self.finding.outcome, Outcome::Accepted);
        if !is_accepted && self.finding.solution.is_some() && !unjudged_files.is_empty() {
            all.push(format!("These were not judged: {}.", unjudged_files.join(", ")));
        }
        all
    }

    /// What the student is given. It never has a suggestion.
    pub(crate) fn feedback(&self) -> String {
        let mark = match self.mark.confirmed {
            Some(mark) => format!("{mark} out of 100"),
            None => "not marked yet".into(),
        };
        format!("{}: {mark}\n{}", printable(&self.student.name), self.explanation())
    }

    /// The rest of the feedback, after the line with the mark.
    pub(crate) fn explanation(&self) -> String {
        let mut text = String::new();
        if let Some(file) = &self.columns.judged {
            text += &format!("Judged: {}\n", printable(file));
        }
        text += &format!("\n{}", self.finding.report);
        if self.mark.confirmed.is_some() && !self.mark.reasons.is_empty() {
            text += &format!("\n{}\n", self.mark.reasons.join(" "));
        }
        if !self.mark.comments.is_empty() {
            text += "\nYour teacher says:\n";
        }
        for line in self.mark.comments.iter().flat_map(|comment| comment.lines()) {
            text += &format!("{}\n", printable(line));
        }
        text
    }
}

#[cfg(test)]
mod tests;
