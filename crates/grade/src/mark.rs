//! From a finding to a mark. Nothing outside this file can make one.

use snake_core::Problem;
use snake_judge::{Evidence, Kind, Mistake};

use crate::finding::{Finding, Outcome, Reason};
use crate::rubric::{Points, Rubric, Ruling};

pub(crate) const GROWTH_MARKS: u32 = 20;
const LONGEST_QUOTE: usize = 100;
const SLOW_GROWTH: &str = "slow_growth";
const GROUP_PREFIX: &str = "unnamed_";
/// What a solution gets that passes the whole sample, and fails some other case.
const MOST_FOR_A_SAMPLE: u32 = 80;

fn default_mark(kind: Kind) -> u32 {
    match kind {
        Kind::EdgeCase => 85,
        Kind::Slip => 75,
        Kind::TooSlow => 65,
        Kind::MissingRule => 55,
        Kind::WrongIdea => 40,
        Kind::Unfinished => 10,
        Kind::NoAttempt => 0,
    }
}

/// Something that the rubric can give a mark to: a mistake, a group or a reason for review.
#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) id: String,
    /// A sentence.
    pub(crate) description: String,
    pub(crate) default: Option<u32>,
    /// Whether the teacher should look at it, unless the rubric gives it a mark.
    pub(crate) is_for_review: bool,
}

/// A student's mark, and how it came about.
pub(crate) struct Mark {
    points: Option<u32>,
    pub(crate) items: Vec<Item>,
    /// Sentences that a student could appeal against.
    pub(crate) reasons: Vec<String>,
    pub(crate) comments: Vec<String>,
    /// What the teacher should look at.
    pub(crate) review: Vec<String>,
}

pub(crate) struct Marker<'a> {
    pub(crate) problem: Problem,
    pub(crate) requires_growth: bool,
    pub(crate) rubric: &'a Rubric,
}

impl Mark {
    /// `None` if the teacher must decide.
    pub(crate) fn points(&self) -> Option<u32> {
        self.points
    }

    fn new(points: Option<u32>, reason: String) -> Self {
        let (items, comments, review) = Default::default();
        Self { points, items, reasons: vec![reason], comments, review }
    }

    /// The teacher's mark for a student is final, so no penalty is taken from it.
    pub(crate) fn finish(&mut self, own: Ruling, late_penalty: u32) {
        self.comments.extend(own.comment);
        if let Some(Points(points)) = own.mark {
            self.points = Some(points);
            self.reasons = vec![format!("Your teacher set this mark to {points}.")];
            self.review.clear();
        } else if let Some(points) = self.points.as_mut().filter(|_| late_penalty > 0) {
            *points = points.saturating_sub(late_penalty);
            self.reasons.push(format!("It was late, which costs {late_penalty}."));
        }
    }
}

impl Marker<'_> {
    pub(crate) fn knows(&self, id: &str) -> bool {
        let is_group = |number: &str| number.len() == 6 && u32::from_str_radix(number, 16).is_ok();
        self.mistake(id).is_some()
            || id == SLOW_GROWTH
            || Reason::ALL.iter().any(|reason| reason.name() == id)
            || id.strip_prefix(GROUP_PREFIX).is_some_and(is_group)
    }

    pub(crate) fn mark(&self, finding: &Finding) -> Mark {
        match &finding.outcome {
            Outcome::Accepted => Mark::new(Some(100), "Every answer was right.".into()),
            Outcome::NothingHandedIn => Mark::new(Some(0), "No work was handed in.".into()),
            Outcome::SlowGrowth(evidence) => {
                let description = "Its time grows faster than was required.".into();
                let default = Some(100 - GROWTH_MARKS);
                let item =
                    Item { id: SLOW_GROWTH.into(), description, default, is_for_review: false };
                self.by_items(vec![item], Some(evidence))
            }
            Outcome::Failed { evidence, mistakes, is_explained, sample } => {
                let named = mistakes.iter().filter_map(|id| self.mistake(id));
                let counts = |mistake: &&Mistake| *is_explained || mistake.kind == Kind::Unfinished;
                let mut items: Vec<Item> =
                    named.filter(counts).map(|one| self.item(one, sample)).collect();
                if items.is_empty() {
                    items.push(self.group(evidence, sample));
                }
                self.by_items(items, Some(evidence))
            }
            Outcome::ForReview(reason) => {
                let (id, description) = (reason.to_string(), reason.description().into());
                let item = Item { id, description, default: None, is_for_review: true };
                self.by_items(vec![item], None)
            }
        }
    }

    /// Each item keeps its own share of what the others leave. A default counts only with `evidence`.
    fn by_items(&self, items: Vec<Item>, evidence: Option<&Evidence>) -> Mark {
        let mut mark = Mark { reasons: Vec::new(), ..Mark::new(Some(100), String::new()) };
        if let Some(Evidence { input, expected, got, .. }) = evidence {
            let case = input.lines().last().unwrap_or_default();
            let [case, expected, got] = [case, expected, got].map(shortened);
            mark.reasons
                .push(format!("On {case} your code gave {got} twice, and {expected} is right."));
        }
        for item in &items {
            let ruling = self.rubric.on_mistake(&item.id);
            let points = ruling.mark.map(|Points(points)| points).or(evidence.and(item.default));
            mark.reasons.push(match points {
                Some(points) => format!("{} That gets {points} out of 100.", item.description),
                None => format!("{} Your teacher needs to look at it.", item.description),
            });
            mark.points = mark.points.zip(points).map(|(left, points)| (left * points + 50) / 100);
            mark.comments.extend(ruling.comment);
            if item.is_for_review && ruling.mark.is_none() {
                mark.review.push(format!("{}: {}", item.id, item.description));
            }
        }
        if items.len() > 1 {
            mark.reasons.push("Those marks are multiplied, as shares of 100.".into());
        }
        Mark { items, ..mark }
    }

    fn mistake(&self, id: &str) -> Option<&'static Mistake> {
        snake_judge::mistakes(self.problem).find(|mistake| mistake.id == id)
    }

    /// A solution that fails can't earn the marks for growth.
    fn without_growth(&self, points: u32) -> u32 {
        if self.requires_growth { points * (100 - GROWTH_MARKS) / 100 } else { points }
    }

    fn item(&self, mistake: &Mistake, sample: &[bool]) -> Item {
        let Mistake { id, kind, behaviour, .. } = *mistake;
        let mut description =
            format!("It behaves like a solution that {behaviour}, which counts as {kind}.");
        let mut points = default_mark(kind);
        // Such a failure says nothing of the rest of the code, but the cases that it passes do.
        if kind == Kind::Unfinished && sample_mark(sample) > points {
            points = sample_mark(sample);
            description += &format!(" {}", sample_words(sample));
        }
        let is_for_review = [Kind::Unfinished, Kind::NoAttempt].contains(&kind);
        let default = Some(self.without_growth(points));
        Item { id: id.into(), description, default, is_for_review }
    }

    /// Students who fail the same cases are one group. Its id is written in rubrics, so it is made
    /// with a hash that never changes.
    fn group(&self, evidence: &Evidence, sample: &[bool]) -> Item {
        let mut failed: Vec<u8> = sample.iter().map(|&passes| passes.into()).collect();
        if !sample.contains(&false) {
            failed.extend(evidence.input.bytes());
        }
        let id = format!("{GROUP_PREFIX}{:06x}", rawzip::crc32(&failed) >> 8);
        let description =
            format!("No known mistake accounts for its answers. {}", sample_words(sample));
        let default = Some(self.without_growth(sample_mark(sample)));
        Item { id, description, default, is_for_review: true }
    }
}

fn passed(sample: &[bool]) -> u32 {
    sample.iter().filter(|&&passes| passes).count() as u32
}

fn sample_mark(sample: &[bool]) -> u32 {
    (MOST_FOR_A_SAMPLE * passed(sample)).checked_div(sample.len() as u32).unwrap_or(0)
}

fn sample_words(sample: &[bool]) -> String {
    let (passed, all) = (passed(sample), sample.len());
    format!(
        "It passes {passed} of {all} fixed cases, which together are worth {MOST_FOR_A_SAMPLE}."
    )
}

pub(crate) fn shortened(text: &str) -> String {
    snake_core::shortened(text, LONGEST_QUOTE)
}
