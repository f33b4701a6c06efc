//! The rows, written for the teacher, the students and the course site.

mod feedback;
mod folder;
mod gradebook;
mod gradescope;
mod page;

use std::collections::BTreeMap;

use anyhow::Result;

pub use self::feedback::{feedback_zip, reports};
pub use self::folder::Folder;
pub use self::gradebook::Gradebook;
pub use self::gradescope::{gradescope_results, gradescope_unmarked};
pub use self::page::class_page;
use crate::csv_text::csv_line;
use crate::mark::Item;
use crate::row::Row;

/// A header, and a line for each student.
pub fn marks_csv(rows: &[Row]) -> Result<Vec<u8>> {
    // Without a byte order mark, Excel does not read UTF-8.
    let header =
        "\u{feff}student,id,late,files,verdict,mark,mistake,hint,same_as,judged,review,mistakes\n";
    let mut csv = Vec::from(header);
    for row in rows.iter().map(|row| &row.columns) {
        csv.extend(csv_line(&[
            row.student.clone(),
            row.id.clone().unwrap_or_default(),
            row.late.to_string(),
            row.files.join("; "),
            row.verdict.clone(),
            row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            row.mistake.clone().unwrap_or_default(),
            row.hint.clone().unwrap_or_default(),
            row.same_as.join("; "),
            row.judged.clone().unwrap_or_default(),
            row.review.clone().unwrap_or_default(),
            row.mistakes.join("; "),
        ])?);
    }
    Ok(csv)
}

/// A rubric to start from, with this class's mistakes. As it stands, it changes nothing.
pub fn first_rubric(rows: &[Row]) -> String {
    let mut text = String::from(
        "# Change a mark or add a comment, and run the same command again. Every key is optional.\n\
         # A line that starts with # does nothing, so take the # away to use it.\n\n\
         late_penalty = 0\n",
    );
    for Group { item, members } in groups(rows) {
        let students = snake_core::count(members.len(), "student");
        // A mark in the rubric takes a row out of review, so the teacher must set it.
        let off = if item.is_for_review { "# " } else { "" };
        text += &format!("\n# {students}. {}\n[mistakes.{}]\n", item.description, item.id);
        text += &format!("{off}mark = {}\n# comment = \"\"\n", item.default.unwrap_or(0));
    }
    text + "\n# One student's mark, by their id, or by their name where there are no ids.\n\
            # [students.\"13\"]\n# mark = 70\n# comment = \"\"\n"
}

/// The students who share a mistake or a reason for review.
struct Group<'a> {
    item: &'a Item,
    members: Vec<&'a Row<'a>>,
}

/// The largest first.
fn groups<'a>(rows: &'a [Row]) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for row in rows {
        for item in &row.mark.items {
            groups.entry(&item.id).or_insert(Group { item, members: Vec::new() }).members.push(row);
        }
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
    groups
}
