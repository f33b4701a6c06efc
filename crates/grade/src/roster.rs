//! Whose each file is. The layout is decided once, for the whole download.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use snake_core::{count, first_few};
use snake_judge::Language;

use crate::archive::{self, Content, Entry, archive_stem};
use crate::canvas::find_numbered_groups;
use crate::sections::find_students;
use crate::sites::{Label, Site};

const MOST_NAMED: usize = 8;

pub struct Class {
    /// `None` if there is a folder, an archive or a file for each student.
    pub site: Option<Site>,
    /// By name.
    pub students: Vec<Student>,
}

/// A student or a group.
#[derive(Default)]
pub struct Student {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) is_late: bool,
    /// The one of their files that Canvas is to attach their report to.
    pub(crate) upload: Option<Upload>,
    /// Named as in the student's own folder.
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Upload {
    pub(crate) id: String,
    pub(crate) name: String,
}

impl Upload {
    /// Whether a file of this name is opened as text.
    pub(crate) fn is_text(&self) -> bool {
        let name = self.name.to_lowercase();
        name.ends_with(".txt")
            || name.ends_with(".md")
            || Language::of_file(name.as_ref()).is_some()
    }
}

impl Student {
    /// It tells two students of one name apart.
    pub(crate) fn full_name(&self) -> String {
        match self.id.as_ref().filter(|&id| *id != self.name) {
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }
}

impl Class {
    /// Takes all of `path` as one student's work.
    pub fn of_one(path: &Path) -> Result<Self> {
        let student =
            Student { name: "submission".into(), entries: list(path)?, ..Student::default() };
        Ok(Self { site: None, students: vec![student] })
    }

    /// Reads a download. The teacher's `own_files`, such as an earlier run's, are left out. With
    /// `is_one_student_each`, no folder or archive in it is taken to hold several.
    pub fn read(path: &Path, own_files: &[&Path], is_one_student_each: bool) -> Result<Self> {
        let mut entries = list(path)?;
        let top = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        let own: Vec<PathBuf> = own_files.iter().flat_map(|file| file.canonicalize()).collect();
        entries.retain(|entry| {
            let place = top.join(entry.names.join("/"));
            !own.iter().any(|own| place.starts_with(own) && !top.starts_with(own))
        });
        while has_a_wrapper(&entries, path.is_file()) {
            entries.retain(|entry| entry.names.len() > 1);
            for entry in &mut entries {
                entry.names.remove(0);
            }
        }
        let whose = || format!("cannot tell whose each file is in {}", path.display());
        if !is_one_student_each {
            entries = find_students(entries).with_context(whose)?;
        }
        let site = layout(&entries).with_context(whose)?;
        let students = share_out(entries, site).with_context(whose)?;
        ensure!(!students.is_empty(), "there are no submissions in {}", path.display());
        Ok(Self { site, students })
    }
}

fn list(path: &Path) -> Result<Vec<Entry>> {
    archive::list(path).with_context(|| format!("cannot read {}", path.display()))
}

fn names_at(entries: &[Entry], depth: usize) -> BTreeSet<&str> {
    entries.iter().filter_map(|entry| entry.names.get(depth).map(String::as_str)).collect()
}

/// Whether everything is in one folder that is no student's, as when a folder is zipped.
fn has_a_wrapper(entries: &[Entry], is_archive: bool) -> bool {
    let (top, inside) = (names_at(entries, 0), names_at(entries, 1));
    let is_from_a_site = |names: &BTreeSet<&str>| names.iter().any(|name| Site::knows(name));
    top.len() == 1
        && !is_from_a_site(&top)
        && (is_from_a_site(&inside) || is_archive && inside.len() > 1)
}

fn is_loose_file(entry: &Entry) -> bool {
    entry.names.len() == 1 && !matches!(entry.content, Content::Folder | Content::Clutter)
}

fn layout(entries: &[Entry]) -> Result<Option<Site>> {
    let names = names_at(entries, 0);
    let fitting = |site: &&Site| names.iter().filter(|name| site.read(name).is_some()).count();
    let listed = |names: Vec<&str>| first_few(&names, MOST_NAMED);
    if let Some(&site) = Site::ALL.iter().max_by_key(fitting).filter(|site| fitting(site) > 0) {
        let is_index = |name: &str| site == Site::Brightspace && name == "index.html";
        let mut odd = Vec::from_iter(names.iter().copied());
        odd.retain(|name| site.read(name).is_none() && !is_index(name));
        if !odd.is_empty() {
            let fit = count(fitting(&&site), "name");
            bail!("{site}'s layout fits {fit}, but not {}; rename or move those", listed(odd));
        }
        return Ok(Some(site));
    }
    // Beside folders, a document may be a student's work, or a note about a folder of students.
    let (loose, in_folders): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| is_loose_file(entry));
    let has_folder = |name: &str| in_folders.iter().any(|entry| entry.names[0] == stem(name));
    let mut odd: Vec<&str> = loose.iter().map(|entry| &*entry.names[0]).collect();
    odd.retain(|name| !is_work(name) && !has_folder(name));
    if !odd.is_empty() && !in_folders.is_empty() {
        bail!(
            "beside its folders it has {}; if that is a student's work, put it in a folder, and \
             otherwise move it away",
            listed(odd)
        );
    }
    Ok(None)
}

fn is_work(name: &str) -> bool {
    let name = name.to_lowercase();
    let name = name.trim_end_matches(".txt");
    archive_stem(name).is_some()
        || name.ends_with(".ipynb")
        || Language::of_file(name.as_ref()).is_some()
}

/// `ada` for `ada.py`, `ada.tar.gz` and `ada.py.txt`.
fn stem(name: &str) -> &str {
    let once = archive_stem(name).or(name.rsplit_once('.').map(|(stem, _)| stem)).unwrap_or(name);
    if name.to_lowercase().ends_with(".txt") && is_work(once) { stem(once) } else { once }
}

fn share_out(mut entries: Vec<Entry>, site: Option<Site>) -> Result<Vec<Student>> {
    let label = |entry: &Entry| {
        let first = &entry.names[0];
        match site {
            Some(site) => site.read(first),
            None if is_loose_file(entry) => Some(Label {
                name: stem(first).into(),
                file: Some(first.clone()),
                ..Label::default()
            }),
            None => Some(Label { name: first.clone(), ..Label::default() }),
        }
    };
    entries.retain(|entry| label(entry).is_some());
    let mut labels: Vec<Label> = entries.iter().filter_map(label).collect();
    match site {
        Some(Site::Canvas) => find_numbered_groups(&mut labels)?,
        Some(Site::Blackboard) => drop_the_task(&mut labels),
        _ => {}
    }
    let mut students: BTreeMap<_, Student> = BTreeMap::new();
    for (mut entry, label) in entries.into_iter().zip(labels) {
        // Blackboard's receipt holds what was typed into the site.
        let file = label.file.or_else(|| is_loose_file(&entry).then(|| "submission.txt".into()));
        let upload = label.upload.zip(file.clone()).map(|(id, name)| Upload { id, name });
        entry.names.splice(..1, label.attempt.into_iter().chain(file));
        let key = (label.name.to_lowercase(), label.name.clone(), label.id.clone());
        let student = students.entry(key).or_default();
        (student.name, student.id) = (label.name, label.id);
        student.is_late |= label.is_late;
        if upload.is_some() && !student.upload.as_ref().is_some_and(Upload::is_text) {
            student.upload = upload;
        }
        student.entries.push(entry);
    }
    Ok(students.into_values().collect())
}

/// Blackboard puts the task's name before the student's, and either may hold an underscore.
fn drop_the_task(labels: &mut [Label]) {
    let first = labels.first().map(|label| label.name.clone()).unwrap_or_default();
    let mut prefixes = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared = prefixes.find(|prefix| labels.iter().all(|label| label.name.starts_with(prefix)));
    for label in labels {
        label.name.drain(..shared.map_or(0, str::len));
    }
}
