//! A report for each student, and a zip of them that the course site can share out.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use crate::roster::{Student, Upload};
use crate::row::{Row, safe_name};
use crate::sites::Site;

pub struct Report<'a> {
    student: &'a Student,
    is_confirmed: bool,
    /// Any system allows it, and none confuses it with another's.
    pub file_name: String,
    pub text: Vec<u8>,
}

pub struct FeedbackZip {
    pub bytes: Vec<u8>,
    /// The students whose reports the site will not take from it.
    pub by_hand: Vec<String>,
    /// Those to whom Canvas will show the report under a name that keeps it from opening.
    pub misnamed: Vec<String>,
}

pub fn reports<'a>(rows: &[Row<'a>]) -> Vec<Report<'a>> {
    let report = |row: &Row<'a>| Report {
        student: row.student,
        is_confirmed: row.mark.confirmed.is_some(),
        file_name: format!("{}.txt", row.address),
        text: row.feedback().into(),
    };
    rows.iter().map(report).collect()
}

/// It holds the reports whose marks are confirmed.
pub fn feedback_zip(reports: &[Report], site: Option<Site>) -> Result<FeedbackZip> {
    let mut files = Vec::new();
    let (mut by_hand, mut misnamed) = (Vec::new(), Vec::new());
    for Report { student, file_name, text, .. } in reports.iter().filter(|it| it.is_confirmed) {
        // Both sites split a name at its underscores, and look for the ids among the parts.
        let name = safe_name(&student.name, '-');
        let late = if student.is_late { "LATE_" } else { "" };
        let mut bytes = text.clone();
        let path = match (site, &student.id, &student.upload) {
            (Some(Site::Canvas), Some(id), Some(upload)) => {
                let ending = in_the_form_of(upload, &mut bytes)?;
                if ending == "txt" && !upload.is_text() {
                    misnamed.push(format!("{} as {}", student.full_name(), upload.name));
                }
                // A name of digits alone would be taken for the id.
                let owner =
                    if id.starts_with("anon_") { String::new() } else { format!("for-{name}_") };
                format!("{owner}{late}{id}_{}_feedback.{ending}", upload.id)
            }
            (Some(Site::Moodle), Some(id), _) => {
                format!("{name}_{id}_assignsubmission_file_/feedback.txt")
            }
            (Some(Site::Canvas | Site::Moodle), ..) => {
                by_hand.push(student.full_name());
                format!("by-hand/{}", file_name.replace('_', "-"))
            }
            _ => file_name.clone(),
        };
        files.push((path, bytes));
    }
    Ok(FeedbackZip { bytes: zipped(&files)?, by_hand, misnamed })
}

/// Canvas gives a report the name of the student's own file, so it is made a file of that kind
/// where it can be. Returns the kind's ending.
fn in_the_form_of(upload: &Upload, report: &mut Vec<u8>) -> Result<&'static str> {
    let name = upload.name.to_lowercase();
    if name.ends_with(".zip") {
        *report = zipped(&[("feedback.txt".into(), report.clone())])?;
        return Ok("zip");
    }
    if name.ends_with(".ipynb") {
        let cell =
            json!({"cell_type": "raw", "metadata": {}, "source": String::from_utf8_lossy(report)});
        *report = serde_json::to_vec(
            &json!({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}),
        )?;
        return Ok("ipynb");
    }
    Ok("txt")
}

fn zipped(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let (mut entry, config) = zip.new_file(path).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}
