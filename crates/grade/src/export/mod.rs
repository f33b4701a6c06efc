//! The rows, written for the teacher, the students and the course site.

mod feedback;
mod gradebook;
mod gradescope;
mod page;

use std::collections::BTreeMap;

use anyhow::Result;
use snake_core::{count, printable};

pub use self::feedback::{FeedbackZip, feedback_zip, reports};
pub use self::gradebook::Gradebook;
pub use self::gradescope::{gradescope_results, gradescope_unmarked};
pub use self::page::{class_page, review_page};
use crate::csv_text::csv_line;
use crate::finding::KnownMistake;
use crate::group::Group;
use crate::mark::Marker;
use crate::row::Row;

/// A header, and a line for each student.
pub fn marks_csv(rows: &[Row]) -> Result<Vec<u8>> {
    // Without a byte order mark, Excel does not read UTF-8.
    let header = "\u{feff}student,id,late,files,verdict,mark,mistake,hint,same_as,judged,review,mistakes,suggested\n";
    let mut csv = Vec::from(header);
    for row in rows.iter().map(|row| &row.columns) {
        csv.extend(csv_line(&[
            row.student.clone(),
            row.id.clone().unwrap_or_default(),
            row.late.to_string(),
            row.files.join("; "),
            row.verdict.to_string(),
            row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            row.mistake.map_or("", KnownMistake::id).into(),
            row.hint.clone().unwrap_or_default(),
            row.same_as.join("; "),
            row.judged.clone().unwrap_or_default(),
            row.review.clone().unwrap_or_default(),
            row.mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join("; "),
            row.suggested.map(|suggestion| suggestion.to_string()).unwrap_or_default(),
        ])?);
    }
    Ok(csv)
}

/// A rubric to start from, with this class's groups. As it stands, it confirms nothing.
pub fn first_rubric(rows: &[Row], marker: &Marker) -> String {
    let mut text = String::from(
        "# A mark here is confirmed. To confirm a suggestion, take away the # before it, and run the\n\
         # same command again. Every key is optional.\n\n\
         late_penalty = 0\n\n\
         # One student's mark, by their id, or by their name where there are no ids.\n\
         # [students.\"13\"]\n# mark = 70\n# comment = \"\"\n",
    );
    for Members { group, rows } in groups(rows) {
        let (students, id) = (count(rows.len(), "student"), toml_edit::Key::new(&group.id));
        let suggestion = marker.mark(rows[0].finding).figure().unwrap_or_default();
        text += &format!("\n# {students}. {}\n", printable(group.description.trim()));
        text += &format!("[mistakes.{id}]\n# mark = {suggestion}\n# comment = \"\"\n");
    }
    text
}

struct Members<'a> {
    group: &'a Group,
    rows: Vec<&'a Row<'a>>,
}

/// The largest first.
fn groups<'a>(rows: &'a [Row]) -> Vec<Members<'a>> {
    let mut groups = BTreeMap::new();
    for row in rows {
        if let Some(group) = &row.mark.group {
            groups.entry(&group.id).or_insert(Members { group, rows: Vec::new() }).rows.push(row);
        }
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|members| std::cmp::Reverse(members.rows.len()));
    groups
}
