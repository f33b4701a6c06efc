//! A report for each student, and a zip of them that the course site can share out.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;

use crate::roster::Student;
use crate::row::Row;
use crate::sites::Site;

const LONGEST_NAME: usize = 60;

pub struct Report<'a> {
    student: &'a Student,
    /// Any system allows it, and none confuses it with another's.
    pub file_name: String,
    pub text: Vec<u8>,
}

pub fn reports<'a>(rows: &[Row<'a>]) -> Vec<Report<'a>> {
    let mut taken = HashSet::new();
    let mut reports = Vec::new();
    for row in rows {
        let mut stem = safe(&row.student.name, '_');
        if let Some(id) = &row.student.id {
            stem += &format!("_{id:.20}");
        }
        let mut file_name = format!("{stem}.txt");
        let mut number = 1;
        while !taken.insert(file_name.to_lowercase()) {
            number += 1;
            file_name = format!("{stem} ({number}).txt");
        }
        reports.push(Report { student: row.student, file_name, text: row.feedback().into() });
    }
    reports
}

fn safe(name: &str, replacement: char) -> String {
    let is_unsafe = |character: char| character.is_control() || r#"/\:*?"<>|_"#.contains(character);
    let safe = |character| if is_unsafe(character) { replacement } else { character };
    name.chars().take(LONGEST_NAME).map(safe).collect()
}

/// The zip, and the students whose reports the site will not take from it.
pub fn feedback_zip(reports: &[Report], site: Option<Site>) -> Result<(Vec<u8>, Vec<String>)> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    let mut left_out = Vec::new();
    for Report { student, file_name, text } in reports {
        // Both sites split a name at its underscores, and look for the ids among the parts.
        let name = safe(&student.name, '-');
        let late = if student.is_late { "LATE_" } else { "" };
        let path = match (site, &student.id, &student.upload) {
            (Some(Site::Canvas), Some(id), Some(upload)) if id.starts_with("anon_") => {
                format!("{late}{id}_{upload}_feedback.txt")
            }
            // A name of digits alone would be taken for the id.
            (Some(Site::Canvas), Some(id), Some(upload)) => {
                format!("for-{name}_{late}{id}_{upload}_feedback.txt")
            }
            (Some(Site::Moodle), Some(id), _) => {
                format!("{name}_{id}_assignsubmission_file_/feedback.txt")
            }
            (Some(Site::Canvas | Site::Moodle), ..) => {
                left_out.push(student.full_name());
                format!("by-hand/{}", file_name.replace('_', "-"))
            }
            _ => file_name.clone(),
        };
        let (mut entry, config) = zip.new_file(&path).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok((zip.finish()?, left_out))
}
