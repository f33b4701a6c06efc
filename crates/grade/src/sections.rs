//! Downloads in which a folder or an archive holds several students, and not one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};
use snake_core::first_few;
use snake_judge::{Input, Language, find};

use crate::archive::{Content, Entry, archive_stem, list_archive};
use crate::candidates::is_test;
use crate::sites::Site;

/// A larger archive in the download is not looked into here.
const MOST_ARCHIVE_BYTES: u64 = 1 << 30;
const MOST_SOLUTION_BYTES: u64 = 1 << 20;
const MOST_NAMED: usize = 4;

/// What each folder or archive at the top of a download holds, by its name.
type Parts = BTreeMap<String, Vec<Entry>>;

/// Takes the students out of the parts that are plainly a course site's downloads, or are the one
/// folder round a folder for each. It refuses other parts that seem to hold several students.
pub(crate) fn find_students(entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let tops: BTreeSet<&str> = entries.iter().map(|entry| &*entry.names[0]).collect();
    if tops.iter().any(|name| Site::knows(name)) {
        return Ok(entries);
    }
    let parts = parts(&entries);
    let downloads = parts.values().filter(|part| students_named_in(part) > 0).count();
    let is_crowded = parts.values().any(|part| students_named_in(part) > 1);
    if is_crowded && downloads == tops.len() {
        return Ok(parts.into_values().flatten().collect());
    }
    let mut crowds = Vec::new();
    for (name, part) in &parts {
        let others = || parts.iter().filter(|(other, _)| *other != name).flat_map(|(_, it)| it);
        let mut own = children(part);
        if own.len() > 1 {
            own.retain(|child| !others().any(|entry| entry.names[0] == *child));
        }
        if students_named_in(part) > 1 || own.len() > 1 && authors_among(part, &own).len() > 1 {
            crowds.push((name, authors_among(part, &own)));
        }
    }
    let Some((name, authors)) =
        crowds.first().filter(|_| is_crowded || 2 * crowds.len() > tops.len())
    else {
        return Ok(entries);
    };
    let is_folder =
        |child: &&str| parts[*name].iter().any(|it| it.names[0] == *child && it.names.len() > 1);
    if tops.len() == 1 && authors.iter().all(is_folder) {
        return find_students(parts[*name].clone());
    }
    bail!(
        "{name} seems to hold the work of several students: {}. Put all the students in one \
         folder, or give --one-student-each if each folder or archive is one student's",
        first_few(authors, MOST_NAMED)
    )
}

fn parts(entries: &[Entry]) -> Parts {
    let mut parts = Parts::new();
    for entry in entries {
        let (top, rest) = (&entry.names[0], &entry.names[1..]);
        if !rest.is_empty() {
            let inner = Entry { names: rest.into(), content: entry.content.clone() };
            parts.entry(top.clone()).or_default().push(inner);
        } else if archive_stem(top).is_some()
            && let Ok(bytes) = entry.read(MOST_ARCHIVE_BYTES)
            && let length = bytes.len() as u64
            && let Ok(inner) = list_archive(top, Box::new(bytes), length)
        {
            parts.entry(top.clone()).or_default().extend(inner);
        }
    }
    parts
}

fn children(part: &[Entry]) -> BTreeSet<&str> {
    part.iter().map(|entry| &*entry.names[0]).collect()
}

/// 0 unless a course site has named all that is in it.
fn students_named_in(part: &[Entry]) -> usize {
    let mut names = children(part);
    names.remove("index.html");
    let students = |site: &Site| -> Option<BTreeSet<_>> {
        names.iter().map(|name| site.read(name).map(|label| (label.name, label.id))).collect()
    };
    Site::ALL.iter().find_map(students).map_or(0, |students| students.len())
}

/// Those of `children` that are, or hold, a solution or an archive of their own.
fn authors_among<'a>(part: &[Entry], children: &BTreeSet<&'a str>) -> Vec<&'a str> {
    let is_author = |child: &&str| part.iter().any(|it| it.names[0] == *child && is_solution(it));
    children.iter().copied().filter(is_author).collect()
}

fn is_solution(entry: &Entry) -> bool {
    let path = entry.names.join("/");
    if matches!(entry.content, Content::Folder | Content::Clutter) || is_test(path.as_ref()) {
        return false;
    }
    if archive_stem(&path).is_some() || path.ends_with(".ipynb") {
        return true;
    }
    let input = || Input {
        contents: entry.read(MOST_SOLUTION_BYTES).ok(),
        ..Input::file(Path::new(&path))
    };
    let has_solution = |input: Input| {
        input.contents.is_some() && find(&input).is_ok_and(|found| found.all()[0].name.is_some())
    };
    Language::of_file(path.as_ref()).is_some() && has_solution(input())
}
