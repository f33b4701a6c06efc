//! Gradescope's results for one student.

use serde_json::json;

use crate::finding::Outcome;
use crate::group::GROWTH_MARKS;
use crate::points::Points;
use crate::row::Row;

const PROVISIONAL: &str =
    "PROVISIONAL. This score is a suggestion, and course staff have not yet confirmed it.";

/// `has_growth` says whether some of the marks are for growth.
pub fn gradescope_results(row: &Row, has_growth: bool) -> String {
    let Some(mark) = row.mark.figure() else {
        let why = row.columns.review.as_deref().unwrap_or_default();
        return gradescope_unmarked(&format!("{why}\n\n{}", row.finding.report));
    };
    let for_growth = Points::whole(if has_growth { GROWTH_MARKS } else { 0 });
    let for_answers = Points::FULL.less(for_growth);
    let is_accepted = matches!(row.finding.outcome, Outcome::Accepted);
    let growth = if is_accepted { for_growth.min(mark) } else { mark.less(for_answers) };
    let is_provisional = row.mark.confirmed.is_none();
    let (name, output) = if is_provisional {
        ("Right answers (provisional)", format!("{PROVISIONAL}\n{}", row.explanation()))
    } else {
        ("Right answers", row.feedback())
    };
    let mut tests = vec![json!({
        "name": name, "score": mark.less(growth), "max_score": for_answers, "output": output,
    })];
    if has_growth {
        let output = "These marks are for an accepted solution whose time grows as was required.";
        tests.push(
            json!({"name": "Growth", "score": growth, "max_score": for_growth, "output": output}),
        );
    }
    if let Some(review) = &row.columns.review {
        tests.push(json!({"name": "For review", "status": "failed", "output": review, "visibility": "hidden"}));
    }
    let mut results = json!({"tests": tests});
    if is_provisional {
        results["output"] = PROVISIONAL.into();
        results["extra_data"] = json!({"provisional": true});
    }
    format!("{results:#}\n")
}

/// Gradescope needs a score, so this says in every place that it shows that the 0 is not one.
pub fn gradescope_unmarked(why: &str) -> String {
    let results = json!({
        "score": 0,
        "output": "NOT MARKED. The score shown is not a mark. Course staff must look at this submission.",
        "tests": [{"name": "Not marked: needs review by course staff", "status": "failed", "output": why}],
        "extra_data": {"marked": false},
    });
    format!("{results:#}\n")
}
