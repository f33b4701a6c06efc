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
/// Canvas takes a column whose heading holds one of these for a total, and ignores it.
const CANVAS_TOTALS: &str = "(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)";
const PASS_OR_FAIL: &str = "(?i)^((in)?complete|pass|fail)$";

pub struct Gradebook {
    lines: Vec<Vec<String>>,
    delimiter: u8,
    column: usize,
    /// The lines that are students'.
    people: Vec<Person>,
    /// The site that the sheet is from.
    site: Site,
    has_decimal_commas: bool,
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
    /// The students whose cells already held another mark, with both marks.
    pub kept: Vec<String>,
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
        let heading = &lines[header][column];
        if canvas.is_some() && regex(CANVAS_TOTALS).is_match(heading) {
            bail!(
                "Canvas ignores a column headed `{heading}`, as it does its own totals; rename the assignment"
            );
        }
        let decimal_comma = regex(r"^\d+,\d+$");
        let mut has_decimal_commas = canvas.is_some_and(|(_, points)| {
            points.iter().any(|cell| decimal_comma.is_match(cell.trim()))
        });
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
                let mark = cell(line, column);
                ensure!(
                    !regex(PASS_OR_FAIL).is_match(mark),
                    "the column is for pass or fail, where any mark above 0 would count as complete"
                );
                has_decimal_commas |=
                    decimal_comma.is_match(points) || decimal_comma.is_match(mark);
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
        let delimiter = if site == Site::Canvas && delimiter == b'\t' { b',' } else { delimiter };
        Ok(Self { lines, delimiter, column, people, site, has_decimal_commas })
    }

    pub fn site(&self) -> Site {
        self.site
    }

    /// With the confirmed marks. Unless it `replaces_marks`, a cell that holds another is kept.
    pub fn filled(&self, rows: &[Row], site: Option<Site>, replaces_marks: bool) -> Result<Filled> {
        let mut lines = self.lines.clone();
        let (mut only_in_download, mut kept) = (Vec::new(), Vec::new());
        let has_groups = rows.iter().any(|row| self.members_of(row.student).is_some());
        let owners: Vec<Vec<&Person>> =
            rows.iter().map(|row| self.lines_of(row.student, site, has_groups)).collect();
        let claims =
            |person: &Person| owners.iter().flatten().filter(|one| one.line == person.line).count();
        for (row, people) in rows.iter().zip(&owners) {
            if people.is_empty() || people.iter().any(|person| claims(person) > 1) {
                only_in_download.push(row.student.full_name());
                continue;
            }
            let Some(mark) = row.mark.confirmed else { continue };
            for person in people {
                let line = &mut lines[person.line];
                let (old, scaled) = (
                    cell(line, self.column),
                    (f64::from(mark.points()) * person.points).round() / 100.0,
                );
                // Canvas writes EX for a student who is excused.
                if old.eq_ignore_ascii_case("EX") || number(old) == Some(scaled) {
                    continue;
                }
                if !["", "-"].contains(&old) && !replaces_marks {
                    kept.push(format!("{} has {old}, and would get {scaled}", person.name));
                    continue;
                }
                let point = if self.has_decimal_commas { "," } else { "." };
                line.resize(line.len().max(self.column + 1), String::new());
                line[self.column] = scaled.to_string().replace('.', point);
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
        Ok(Filled { csv: writer.into_inner()?, only_in_download, only_in_gradebook, kept })
    }

    /// A student's line, or those of a Moodle group's members.
    fn lines_of(&self, student: &Student, site: Option<Site>, has_groups: bool) -> Vec<&Person> {
        let has_id = |person: &&Person| student.id.as_ref() == Some(&person.id);
        let mut named = self.naming(student);
        match site.filter(|&site| site == self.site) {
            // A group's id is not a participant's, so among groups an id alone proves nothing.
            Some(Site::Moodle) if has_groups => self.members_of(student).unwrap_or_else(|| {
                named.retain(has_id);
                named
            }),
            Some(_) => self.people.iter().filter(has_id).collect(),
            None if named.len() == 1 => named,
            None => Vec::new(),
        }
    }

    /// `None` unless the student's name is that of a group.
    fn members_of(&self, student: &Student) -> Option<Vec<&Person>> {
        let named = self.naming(student);
        let is_own = |person: &&Person| plain(&person.name) == plain(&student.name);
        (!named.is_empty() && !named.iter().any(is_own)).then_some(named)
    }

    /// The people whose lines have the student's name, before the column of marks.
    fn naming(&self, student: &Student) -> Vec<&Person> {
        let name = plain(&student.name);
        let has_name = |person: &&Person| {
            let turned: String = person.name.rsplit(',').collect();
            let cells = self.lines[person.line].iter().take(self.column);
            !name.is_empty() && cells.chain([&turned]).any(|cell| plain(cell) == name)
        };
        self.people.iter().filter(has_name).collect()
    }
}
