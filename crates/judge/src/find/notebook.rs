//! The code in a Jupyter notebook.

use serde::Deserialize;
use serde_json::Value;

use super::file::File;
use crate::language::Language;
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
    /// The code cells, one after another.
    pub(super) text: String,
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
        let stored: Stored = serde_json::from_str(json)?;
        let names =
            [&stored.metadata["language_info"]["name"], &stored.metadata["kernelspec"]["language"]];
        let language = names.into_iter().find_map(Value::as_str).filter(|name| !name.is_empty());
        let cell_magic = regex(r"^\s*%%(\w+)(.*)\n?");
        let plain_path = regex(r"^(\w[\w.-]*/)*\w[\w.-]*$");
        let mut text = String::new();
        let mut starts = Vec::new();
        let mut files: Vec<File> = Vec::new();
        for cell in stored.cells {
            starts.push(text.matches('\n').count());
            let source = match cell.source {
                _ if cell.cell_type != "code" => continue,
                Lines::Joined(source) => source,
                Lines::Apart(lines) => lines.concat(),
            };
            match cell_magic.captures(&source) {
                Some(found) if ["writefile", "file"].contains(&&found[1]) => {
                    let name = found[2].split_whitespace().last().unwrap_or_default();
                    let name = name.trim_matches(['"', '\'']).trim_start_matches("./");
                    let mut file = File::new(name, &source[found[0].len()..]);
                    if found[2].trim_start().starts_with('-')
                        && let Some(earlier) = files.iter().rfind(|earlier| earlier.name == name)
                    {
                        file.text.insert_str(0, &earlier.text);
                    }
                    files.extend(plain_path.is_match(name).then_some(file));
                }
                // These run the cell as Python, and any other hands it to another program.
                Some(found) if !["time", "timeit", "capture", "prun"].contains(&&found[1]) => {}
                _ => text += &without_commands(&source),
            }
        }
        Ok(Self { text, language: language.map(String::from), cells: Cells(starts), files })
    }
}

/// A cell without the lines that only Jupyter understands, such as `!ls`, `max?` or `pip install x`.
fn without_commands(source: &str) -> String {
    let command = regex(
        r"^(\s*)(%%?[A-Za-z]|![^=]|\?|[\w.]+\?+\s*$|[\w, ]+=\s*[!%]\w+\b[^;]*$|(pip|conda) \w)",
    );
    let code = Language::Python.dialect().syntax.code_only(source);
    let mut text = String::new();
    let mut brackets = 0;
    for (line, code) in source.lines().zip(code.lines()) {
        // Inside brackets, `%` is an operator.
        match command.captures(code).filter(|_| brackets == 0) {
            Some(found) if found[1].is_empty() => {}
            Some(found) => text += &format!("{}pass", &found[1]),
            None => {
                text += line;
                brackets += code.matches(['(', '[', '{']).count();
                brackets = brackets.saturating_sub(code.matches([')', ']', '}']).count());
            }
        }
        text.push('\n');
    }
    // A cell with a bracket left open can't run. Closed in a way that still can't, it does not
    // hide the cells after it.
    if brackets > 0 {
        text += &format!("{}?\n", ")".repeat(brackets));
    }
    text
}

impl Cells {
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
