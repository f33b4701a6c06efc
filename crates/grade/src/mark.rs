//! From a finding to a mark or a suggestion. Nothing outside this file can make either, or turn one
//! into the other.

use std::fmt;

use serde::Serialize;
use snake_core::Problem;

use crate::finding::{Finding, Outcome};
use crate::group::Group;
use crate::points::Points;
use crate::rubric::{Rubric, Ruling};

/// A mark that may go to the student and the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Confirmed(Points);

/// A figure that waits for the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suggestion(Points);

impl Confirmed {
    pub(crate) fn points(self) -> Points {
        self.0
    }
}

impl Suggestion {
    pub(crate) fn points(self) -> Points {
        self.0
    }
}

impl fmt::Display for Confirmed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A student's mark, and how it came about.
#[derive(Clone, Default)]
pub(crate) struct Mark {
    pub(crate) confirmed: Option<Confirmed>,
    pub(crate) suggestion: Option<Suggestion>,
    pub(crate) group: Option<Group>,
    /// Sentences for the student.
    pub(crate) reasons: Vec<String>,
    pub(crate) comments: Vec<String>,
}

/// What a class is marked by.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub problem: Problem,
    pub requires_growth: bool,
    pub rubric: &'a Rubric,
    /// Whether the teacher has confirmed every suggestion unseen.
    pub accepts_suggestions: bool,
}

impl Marker<'_> {
    /// Before any penalty, and whoever's work it is.
    pub(crate) fn mark(&self, finding: &Finding) -> Mark {
        let Some(group) = Group::of(finding, self.requires_growth) else {
            let is_accepted = matches!(finding.outcome, Outcome::Accepted);
            let points = if is_accepted { Points::FULL } else { Points::default() };
            return Mark { confirmed: Some(Confirmed(points)), ..Mark::default() };
        };
        let mut mark = Mark::default();
        let own = self.rubric.on_group(&group.id);
        let (mut ruled, mut suggested) = (Vec::new(), Vec::new());
        for fault in &group.faults {
            let ruling = self.rubric.on_group(&fault.id);
            ruled.push(ruling.mark);
            suggested.push(ruling.mark.or(fault.suggestion));
            mark.comments.extend(ruling.comment.filter(|_| fault.id != group.id));
        }
        mark.comments.extend(own.comment);
        mark.suggestion = product(&suggested).map(Suggestion);
        mark.confirmed = own.mark.or(product(&ruled)).map(Confirmed);
        if self.accepts_suggestions {
            mark.confirmed = mark.confirmed.or(product(&suggested).map(Confirmed));
        }
        let kinds: Vec<String> =
            group.faults.iter().flat_map(|it| it.kind).map(|it| it.to_string()).collect();
        if !kinds.is_empty() {
            mark.reasons.push(format!("This counts as {}.", kinds.join(" and ")));
        }
        Mark { group: Some(group), ..mark }
    }
}

/// Each keeps its own share of what the others leave. `None` if one is missing.
fn product(all: &[Option<Points>]) -> Option<Points> {
    all.iter().copied().reduce(|left, next| Some(left?.times(next?)))?
}

impl Mark {
    /// The figure by which a student's solutions are compared.
    pub(crate) fn figure(&self) -> Option<Points> {
        self.confirmed.map(Confirmed::points).or(self.suggestion.map(Suggestion::points))
    }

    pub(crate) fn deduct_for_lateness(&mut self, penalty: Points) {
        self.confirmed = self.confirmed.map(|Confirmed(points)| Confirmed(points.less(penalty)));
        self.suggestion =
            self.suggestion.map(|Suggestion(points)| Suggestion(points.less(penalty)));
        self.reasons.push(format!("It was late, which costs {penalty}."));
    }

    /// The teacher's mark for one student is final, so no penalty is taken from it.
    pub(crate) fn overrule(&mut self, own: Ruling) {
        self.comments.extend(own.comment);
        if let Some(points) = own.mark {
            self.confirmed = Some(Confirmed(points));
            self.reasons.clear();
        }
    }

    /// Makes it wait for the teacher again.
    pub(crate) fn reopen(&mut self) {
        self.suggestion = self.figure().map(Suggestion);
        self.confirmed = None;
    }
}
