//! The teacher's own Canvas export or Moodle grading worksheet, with one column filled in.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use snake_core::text::decode;

use crate::regex;
use crate::roster::Student;
use crate::row::Row;
use crate::sites::Site;

const MOST_BYTES: u64 = 32 << 20;

pub struct Gradebook {
    lines: Vec<Vec<String>>,
    delimiter: u8,
    column: usize,
    /// The lines that are students'.
    people: Vec<Person>,
    /// The site that the sheet is from.
    site: Site,
}

struct Person {
    line: usize,
    id: String,
    name: String,
    /// What 100 is scaled to.
    points: f64,
}

pub struct Filled {
    /// In UTF-8.
    pub csv: Vec<u8>,
    /// The students of the download who have no line in the sheet.
    pub only_in_download: Vec<String>,
    /// The students of the sheet who handed nothing in.
    pub only_in_gradebook: Vec<String>,
}

/// Only its letters and digits, since sites drop the rest from a file's name.
fn plain(name: &str) -> String {
    name.to_lowercase().chars().filter(|character| character.is_alphanumeric()).collect()
}

/// As Canvas reads it: the last point or comma is the decimal one.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.trim().rsplit_once(['.', ',']).unwrap_or((cell.trim(), "0"));
    format!("{}.{fraction}", whole.replace(['.', ','], "")).parse().ok()
}

fn cell(line: &[String], column: usize) -> &str {
    line.get(column).map_or("", |cell| cell.trim())
}

impl Gradebook {
    /// `heading` needs no id that Canvas has added to it.
    pub fn read(path: &Path, heading: &str) -> Result<Self> {
        let read = || {
            ensure!(fs::metadata(path)?.len() <= MOST_BYTES, "the limit is 32 MiB");
            Self::parse(&decode(&fs::read(path)?), heading.trim())
        };
        read().with_context(|| format!("cannot use {} as the gradebook", path.display()))
    }

    fn parse(text: &str, heading: &str) -> Result<Self> {
        let pattern = regex(&format!(r"(?i)^\s*{}( \(\d+\))?\s*$", regex_lite::escape(heading)));
        for delimiter in [b',', b';', b'\t'] {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(delimiter).has_headers(false).flexible(true);
            let lines: Vec<Vec<String>> =
                reader.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?;
            for (header, line) in lines.iter().enumerate().filter(|(_, line)| line.len() > 2) {
                let columns: Vec<_> =
                    (0..line.len()).filter(|&at| pattern.is_match(&line[at])).collect();
                match columns[..] {
                    [] => {}
                    [column] => return Self::new(lines.clone(), delimiter, header, column),
                    _ => bail!(
                        "several columns are headed `{heading}`; give the whole heading, with its id"
                    ),
                }
            }
        }
        let first = text.lines().next().unwrap_or_default();
        bail!("no column is headed `{heading}`; its first line is {first:.300}")
    }

    fn new(lines: Vec<Vec<String>>, delimiter: u8, header: usize, column: usize) -> Result<Self> {
        let is_points =
            |line: &&Vec<String>| line.iter().any(|cell| cell.trim() == "Points Possible");
        let id_column =
            lines[header].iter().position(|heading| heading.trim().eq_ignore_ascii_case("ID"));
        let canvas = id_column.zip(lines.iter().find(is_points));
        // Moodle's headings are in the site's language, so its columns are known by their places: the
        // first has a word and the id, and the most points come straight after the grade.
        let first =
            lines[header].iter().position(|heading| !heading.trim().is_empty()).unwrap_or(0);
        let participant = regex(r"^\D+(\d+)$");
        let mut people = Vec::new();
        for (index, line) in lines.iter().enumerate().skip(header + 1) {
            let (id, name, points) = match (canvas, participant.captures(cell(line, first))) {
                (Some((id, points)), _) => {
                    (cell(line, id).into(), cell(line, first), cell(points, column))
                }
                (None, Some(found)) => {
                    (found[1].to_owned(), cell(line, first + 1), cell(line, column + 1))
                }
                (None, None) => continue,
            };
            if !id.is_empty() {
                let why =
                    || format!("the column is not marked out of some points: it has `{points}`");
                let points = number(points).filter(|&points| points > 0.0).with_context(why)?;
                people.push(Person { line: index, id, name: name.into(), points });
            }
        }
        ensure!(
            !people.is_empty(),
            "it is neither Canvas's export, with its `ID` column and `Points Possible` row, nor \
             Moodle's grading worksheet"
        );
        let site = if canvas.is_some() { Site::Canvas } else { Site::Moodle };
        Ok(Self { lines, delimiter, column, people, site })
    }

    pub fn filled(&self, rows: &[Row], site: Option<Site>) -> Result<Filled> {
        let decimal_comma = regex(r"^\d+,\d+$");
        let has_commas = self.lines.iter().flatten().any(|cell| decimal_comma.is_match(cell));
        let mut lines = self.lines.clone();
        let mut only_in_download = Vec::new();
        let owners: Vec<Vec<&Person>> =
            rows.iter().map(|row| self.lines_of(row.student, site)).collect();
        let claims =
            |person: &Person| owners.iter().flatten().filter(|one| one.line == person.line).count();
        for (row, people) in rows.iter().zip(&owners) {
            if people.is_empty() || people.iter().any(|person| claims(person) > 1) {
                only_in_download.push(row.student.full_name());
                continue;
            }
            for person in people {
                let line = &mut lines[person.line];
                // Canvas writes EX for a student who is excused.
                let is_excused = cell(line, self.column).eq_ignore_ascii_case("EX");
                if let Some(mark) = row.mark.points().filter(|_| !is_excused) {
                    let scaled = ((f64::from(mark) * person.points).round() / 100.0).to_string();
                    line.resize(line.len().max(self.column + 1), String::new());
                    line[self.column] = if has_commas { scaled.replace('.', ",") } else { scaled };
                }
            }
        }
        let mut writer = csv::WriterBuilder::new();
        let mut writer =
            writer.delimiter(self.delimiter).flexible(true).from_writer(Vec::from("\u{feff}"));
        for line in &lines {
            writer.write_record(line)?;
        }
        let absent = self.people.iter().filter(|person| claims(person) == 0);
        let only_in_gradebook =
            absent.map(|person| format!("{} ({})", person.name, person.id)).collect();
        Ok(Filled { csv: writer.into_inner()?, only_in_download, only_in_gradebook })
    }

    /// A student's line, or those of a Moodle group's members.
    fn lines_of(&self, student: &Student, site: Option<Site>) -> Vec<&Person> {
        let name = plain(&student.name);
        let has_id = |person: &&Person| student.id.as_ref() == Some(&person.id);
        let has_name = |person: &&Person| {
            let turned: String = person.name.rsplit(',').collect();
            let cells = &self.lines[person.line][..self.column.min(self.lines[person.line].len())];
            !name.is_empty() && cells.iter().chain([&turned]).any(|cell| plain(cell) == name)
        };
        let named: Vec<&Person> = self.people.iter().filter(has_name).collect();
        let is_a_group = named.iter().all(|person| plain(&person.name) != name);
        match site.filter(|&site| site == self.site) {
            Some(Site::Canvas) => self.people.iter().filter(has_id).collect(),
            // A group's id is not a participant's, so there an id alone proves nothing.
            Some(_) if is_a_group && !named.is_empty() => named,
            Some(_) => {
                let is_hidden = |person: &&Person| {
                    plain(cell(&self.lines[person.line], 0)) == name.clone() + &person.id
                };
                let same_id = self.people.iter().filter(has_id);
                same_id.filter(|one| has_name(one) || is_hidden(one)).collect()
            }
            None if named.len() == 1 => named,
            None => Vec::new(),
        }
    }
}
