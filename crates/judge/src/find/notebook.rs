//! The code in a Jupyter notebook.

use serde::Deserialize;
use serde_json::Value;

use super::file::File;
use super::ipython::{without_commands, without_margin};
use crate::language::outline::regex;

#[derive(Deserialize)]
struct Stored {
    cells: Vec<StoredCell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct StoredCell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

pub(super) struct Notebook {
    /// The code cells as plain Python, one after another.
    pub(super) text: String,
    /// The same lines as they are in the notebook.
    pub(super) typed: String,
    pub(super) language: Option<String>,
    pub(super) cells: Cells,
    /// Those that cells write with `%%writefile`.
    pub(super) files: Vec<File>,
}

/// The lines of the text that come before each cell. It is empty for a file that is no notebook.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cells(Vec<usize>);

/// Both count from 1, and every cell counts, whatever it holds.
pub(crate) struct Place {
    pub(crate) cell: usize,
    pub(crate) line: usize,
}

impl Notebook {
    pub(super) fn read(json: &str) -> Result<Self, serde_json::Error> {
        // Python writes these in an output, though JSON has no such numbers.
        let string_or_odd_number = regex(r#""(\\.|[^"\\])*"|NaN|-?Infinity"#);
        let as_json = |found: &regex_lite::Captures| {
            if found[0].starts_with('"') { found[0].to_owned() } else { "null".into() }
        };
        let stored: Stored = serde_json::from_str(json)
            .or_else(|_| serde_json::from_str(&string_or_odd_number.replace_all(json, as_json)))?;
        let names =
            [&stored.metadata["language_info"]["name"], &stored.metadata["kernelspec"]["language"]];
        let language = names.into_iter().find_map(Value::as_str).filter(|name| !name.is_empty());
        let cell_magic = regex(r"^\s*%%(\w+)(.*)\n?");
        let plain_path = regex(r"^(\w[\w.-]*/)*\w[\w.-]*$");
        let (mut text, mut typed) = (String::new(), String::new());
        let mut starts = Vec::new();
        let mut files: Vec<File> = Vec::new();
        for cell in stored.cells {
            starts.push(text.matches('\n').count());
            let source = match cell.source {
                _ if cell.cell_type != "code" => continue,
                Lines::Joined(source) => source,
                Lines::Apart(lines) => lines.concat(),
            };
            let plain = without_margin(&source);
            match cell_magic.captures(&plain) {
                Some(found) if ["writefile", "file"].contains(&&found[1]) => {
                    let name = found[2].split_whitespace().last().unwrap_or_default();
                    let name = name.trim_matches(['"', '\'']).trim_start_matches("./");
                    let mut file = File::new(name, &plain[found[0].len()..]);
                    if found[2].trim_start().starts_with('-')
                        && let Some(earlier) = files.iter().rfind(|earlier| earlier.name == name)
                    {
                        file.text.insert_str(0, &earlier.text);
                    }
                    files.extend(plain_path.is_match(name).then_some(file));
                }
                // These run the cell as Python, and any other hands it to another program.
                Some(found) if !["time", "timeit", "capture", "prun"].contains(&&found[1]) => {}
                _ => {
                    text += &without_commands(&plain);
                    typed.extend(source.lines().flat_map(|line| [line, "\n"]));
                }
            }
        }
        Ok(Self { text, typed, language: language.map(String::from), cells: Cells(starts), files })
    }
}

impl Cells {
    /// The part of `text` that is in each cell. Any other file is one cell.
    pub(super) fn split<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        let mut starts: Vec<usize> = vec![0];
        starts.extend(self.0.iter().filter_map(|&lines| line_starts.get(lines)));
        starts.push(text.len());
        starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
    }

    /// As the harness reads them.
    pub(crate) fn starts(&self) -> Option<String> {
        self.0.iter().map(usize::to_string).reduce(|all, start| format!("{all} {start}"))
    }

    pub(crate) fn place_of(&self, line: usize) -> Option<Place> {
        let index = self.0.iter().rposition(|&start| start < line)?;
        Some(Place { cell: index + 1, line: line - self.0[index] })
    }

    /// `text`, with each line number of the joined cells changed to a place in the notebook.
    pub(crate) fn locate_in(&self, text: &str) -> String {
        let locate = |found: &regex_lite::Captures| match found[2]
            .parse()
            .ok()
            .and_then(|line| self.place_of(line))
        {
            Some(Place { cell, line }) => format!("{} {line} of cell {cell}", &found[1]),
            None => found[0].into(),
        };
        regex(r"\b([Ll]ine) (\d+)").replace_all(text, locate).into()
    }
}
