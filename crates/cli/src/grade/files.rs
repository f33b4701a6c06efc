//! The files of `--out` and `--feedback`.

use std::path::Path;

use anyhow::Result;
use snake_grade::export::{self, Gradebook};
use snake_grade::{Marker, Row, Site};

use super::arguments::Arguments;
use super::folder::Folder;
use crate::output;

const CANVAS_NAMES: &str = "Canvas shows a report under the name of the student's own file, so these \
    students must save theirs with the ending .txt to open it";
const MOODLE_ORDER: &str = "In Moodle, upload gradebook.csv first, and feedback.zip after it. Moodle \
    skips a row that has changed since the worksheet was made, and feedback changes it.";

/// What the teacher should know of the files.
#[derive(Default)]
pub(super) struct Notes(pub(super) Vec<String>);

impl Notes {
    fn list(&mut self, opening: &str, names: &[String]) {
        if !names.is_empty() {
            self.0.push(format!("{opening}: {}", names.join("; ")));
        }
    }
}

/// The places that were asked for. They are opened before the long wait, to find any fault early.
pub(super) struct Files {
    out: Option<Folder>,
    feedback: Option<Folder>,
    gradebook: Option<Gradebook>,
    replaces_marks: bool,
    site: Option<Site>,
}

impl Files {
    pub(super) fn open(arguments: &Arguments, site: Option<Site>) -> Result<Self> {
        let sheet = arguments.gradebook.as_ref().zip(arguments.column.as_ref());
        let open = |path: Option<&Path>| path.map(Folder::open).transpose();
        Ok(Self {
            gradebook: sheet.map(|(path, column)| Gradebook::read(path, column)).transpose()?,
            out: open(arguments.out.as_deref())?,
            feedback: open(arguments.feedback.as_deref())?,
            replaces_marks: arguments.replace_marks,
            site,
        })
    }

    pub(super) fn write(&mut self, rows: &[Row], marker: &Marker) -> Result<Notes> {
        let mut notes = Notes::default();
        let mut reports = export::reports(rows);
        if let Some(feedback) = &mut self.feedback {
            let mut kept = Vec::new();
            for report in &mut reports {
                if let Some(edited) = feedback.edited(&report.file_name)? {
                    report.text = edited;
                    kept.push(report.file_name.clone());
                } else {
                    feedback.write(&report.file_name, &report.text)?;
                }
            }
            notes.list("You have edited these reports, so they were left as they are", &kept);
        }
        let Some(folder) = &mut self.out else { return Ok(notes) };
        let zip = export::feedback_zip(&reports, self.site)?;
        notes.list(
            "The site can't take these students' feedback in bulk, so it is in by-hand/",
            &zip.by_hand,
        );
        notes.list(CANVAS_NAMES, &zip.misnamed);
        let mut files = vec![
            ("class.html", export::class_page(rows, marker).into()),
            ("marks.csv", export::marks_csv(rows)?),
            ("feedback.zip", zip.bytes),
        ];
        if let Some(gradebook) = &self.gradebook {
            let filled = gradebook.filled(rows, self.site, self.replaces_marks)?;
            notes.list(
                "Only in the download, so their marks are not in the gradebook",
                &filled.only_in_download,
            );
            notes.list("Only in the gradebook", &filled.only_in_gradebook);
            notes.list(
                "These already had a mark, which was kept; --replace-marks replaces it",
                &filled.kept,
            );
            if gradebook.site() == Site::Moodle {
                notes.0.push(MOODLE_ORDER.into());
            }
            files.push(("gradebook.csv", filled.csv));
        }
        for (name, bytes) in files {
            if let Some(moved) = folder.write(name, &bytes)? {
                // Said at once, since in a review the files are written again before the summary.
                output::warning(&format!(
                    "you had edited {name}, so your copy is now {}",
                    moved.display()
                ));
            }
        }
        Ok(notes)
    }
}
