//! From a file of any kind to the code in it.

use std::io::Read;
use std::path::Path;

use snake_core::text::decode;

use super::notebook::Notebook;
use super::notes::{Block, blocks, unfenced};
use super::solution::Finding;
use super::source::SourceFile;
use crate::error::JudgeError;
use crate::language::Language;
use crate::language::outline::regex;
use crate::options::Options;

const MAX_CODE_MIB: usize = 1;
/// A notebook also holds its pictures.
const MAX_NOTEBOOK_MIB: usize = 32;

pub(crate) fn load(path: &Path, options: &Options) -> Result<SourceFile, JudgeError> {
    read(path, options)
        .map_err(|why| JudgeError::Setup(format!("cannot judge {}: {why}", path.display())))
}

/// Another file, read as part of the same program.
pub(crate) fn neighbour(source: &SourceFile, path: &Path) -> Option<SourceFile> {
    let text = read_text(path, &Options::default(), MAX_CODE_MIB).ok()?;
    Some(SourceFile { path: path.into(), wanted: None, ..source.with_text(text) })
}

fn read(path: &Path, options: &Options) -> Result<SourceFile, String> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == "ipynb" {
        return from_notebook(path, options);
    }
    let text = read_text(path, options, MAX_CODE_MIB)?;
    let language = options.language.or(Language::of_file(path));
    let outside_strings =
        language.map_or(text.clone(), |language| language.dialect().syntax.code_only(&text));
    let is_fenced =
        regex(r"^\s*(```|~~~)").is_match(&text) || regex(r"(?m)^```").is_match(&outside_strings);
    if is_fenced || ["md", "markdown"].contains(&&*extension) {
        return from_notes(path, blocks(&text, language), options);
    }
    if let Some(language) = language {
        return SourceFile::new(path, text, language, options);
    }
    if ["", "txt"].contains(&&*extension) {
        if let Some(language) = Language::of_file(&path.with_extension("")) {
            return SourceFile::new(path, text, language, options);
        }
        if let Some(block) = unfenced(&text, None) {
            return SourceFile::new(path, block.text, block.language, options);
        }
    }
    Err(format!(
        "it must be one of these kinds: {} .md .ipynb; or name its language with --lang",
        Language::extensions()
    ))
}

fn from_notebook(path: &Path, options: &Options) -> Result<SourceFile, String> {
    let json = read_text(path, options, MAX_NOTEBOOK_MIB)?;
    let Notebook { text, language, cells, files } =
        Notebook::read(&json).map_err(|error| format!("it is not a Jupyter notebook: {error}"))?;
    if text.len() + files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_CODE_MIB << 20 {
        return Err(format!("the limit on its code is {MAX_CODE_MIB} MiB"));
    }
    let language = match (options.language, language) {
        (Some(language), _) => language,
        (None, None) => Language::Python,
        (None, Some(name)) => Language::named(&name)
            .ok_or_else(|| format!("it is in {name}, which the judge can't run"))?,
    };
    let mut source =
        SourceFile::new(path, text, language, options).map(|source| SourceFile { cells, ..source });
    for file in files.iter().rev() {
        if !source.as_ref().is_ok_and(has_solution)
            && let Some(language) = Language::of_file(file.name.as_ref())
            && let Ok(written) = SourceFile::new(path, file.text.clone(), language, options)
            && has_solution(&written)
        {
            let note = format!("The cell that writes {} was judged.", file.name);
            source = Ok(SourceFile { note: Some(note), ..written });
        }
    }
    Ok(SourceFile { written_files: files, ..source? })
}

fn has_solution(source: &SourceFile) -> bool {
    Finding::new(source).is_ok_and(|finding| finding.solution.is_some())
}

/// The last block that holds a solution, unless another is wanted by its number or by a name in it.
fn from_notes(path: &Path, blocks: Vec<Block>, options: &Options) -> Result<SourceFile, String> {
    let number: Option<usize> = options.solution.as_ref().and_then(|name| name.parse().ok());
    let only_block = blocks.len() == 1;
    let mut found = Vec::new();
    for Block { text, language, line } in blocks {
        let Ok(mut source) = SourceFile::new(path, text, language, options) else { continue };
        source.wanted = source.wanted.filter(|_| number.is_none());
        if only_block || has_solution(&source) {
            found.push((line, source));
        }
    }
    let total = found.len();
    let number = number.unwrap_or(total);
    let Some((line, source)) = number.checked_sub(1).and_then(|index| found.into_iter().nth(index))
    else {
        return Err(match (total, &options.solution) {
            (0, Some(name)) => {
                format!("none of its blocks of code has a solution named `{name}`")
            }
            (0, None) => {
                "none of its blocks of code holds a solution; put yours between two lines of ```"
                    .into()
            }
            _ => format!(
                "--solution must be from 1 to {total}, the number of its blocks that hold a solution"
            ),
        });
    };
    let mut note = format!("The block of code that starts on line {line} was judged.");
    if total > 1 {
        note += &format!(
            " It is number {number} of the {total} that hold a solution; --solution NUMBER picks another."
        );
    }
    Ok(SourceFile { note: Some(note), ..source })
}

fn read_text(path: &Path, options: &Options, most_mib: usize) -> Result<String, String> {
    let mut bytes = options.contents.clone().unwrap_or_default();
    if options.contents.is_none() {
        let read = std::fs::File::open(path)
            .and_then(|file| file.take((most_mib as u64) << 20 | 1).read_to_end(&mut bytes));
        read.map_err(|error| error.to_string())?;
    }
    if bytes.len() > most_mib << 20 {
        return Err(format!("the limit on a solution is {most_mib} MiB"));
    }
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() || text.contains('\0') {
        return Err("it is empty, or not a text file".into());
    }
    // In Big5 and Shift JIS, a letter may end in a backslash's byte. Misread, it would join two lines.
    Ok(regex(r"([^\x00-\x7f])\\\n").replace_all(&text, "$1\n").into())
}
