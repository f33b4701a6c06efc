//! From a file of any kind to the blocks of code in it.

use std::io::Read;
use std::path::{Path, PathBuf};

use snake_core::Problem;
use snake_core::text::decode;

use super::finding::Finding;
use super::notebook::Notebook;
use super::notes::{Block, fenced, has_prose, unfenced};
use super::source::SourceFile;
use crate::error::JudgeError;
use crate::language::Language;
use crate::language::outline::regex;

const MAX_CODE_MIB: usize = 1;
/// A notebook also holds its pictures.
const MAX_NOTEBOOK_MIB: usize = 32;

/// A file to look for solutions in.
#[derive(Clone, Default)]
pub struct Input {
    pub path: PathBuf,
    /// What it holds, if it is not to be read from the disk.
    pub contents: Option<Vec<u8>>,
    /// `None` tells it from the code.
    pub problem: Option<Problem>,
    /// `None` tells it from the file.
    pub language: Option<Language>,
}

impl Input {
    pub fn file(path: &Path) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    fn refusal(&self, why: impl std::fmt::Display) -> JudgeError {
        JudgeError::Setup(format!("cannot judge {}: {why}", self.path.display()))
    }

    fn check_size(&self, bytes: usize, what: &str, most_mib: usize) -> Result<(), JudgeError> {
        if bytes <= most_mib << 20 {
            return Ok(());
        }
        let name = self.path.display();
        let why = format!("cannot judge {name}: the limit on {what} is {most_mib} MiB");
        Err(JudgeError::OverALimit(why))
    }

    fn source(&self, text: String, language: Language) -> Result<SourceFile, JudgeError> {
        SourceFile::new(self, text, language, Default::default()).map_err(|why| self.refusal(why))
    }
}

/// There is at least one block.
pub(super) fn load(input: &Input) -> Result<Vec<SourceFile>, JudgeError> {
    let path = &input.path;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let may_be_anything = ["", "txt"].contains(&&*extension);
    let text = read_text(input, extension == "ipynb" || may_be_anything)?;
    if extension == "ipynb"
        || may_be_anything && regex(r#"^\s*\{\s*"(cells|nbformat|metadata)""#).is_match(&text)
    {
        return from_notebook(input, &text);
    }
    input.check_size(text.len(), "a solution", MAX_CODE_MIB)?;
    let second_extension = Language::of_file(&path.with_extension("")).filter(|_| may_be_anything);
    let named_language = Language::of_file(path).or(second_extension);
    let language = input.language.or(named_language);
    let code = language.map_or(text.clone(), |language| language.dialect().syntax.code_only(&text));
    let is_fenced = regex(r"^\s*(```|~~~)").is_match(&text) || regex(r"(?m)^```").is_match(&code);
    if is_fenced || ["md", "markdown"].contains(&&*extension) {
        let blocks = Some(fenced(&text, language)).filter(|blocks| !blocks.is_empty());
        return from_notes(input, blocks.unwrap_or_else(|| unfenced(&text, language)));
    }
    if may_be_anything && named_language.is_none() {
        let whole = language.or(Language::of_text(&text)).filter(|&it| !has_prose(&text, it));
        if let Some(language) = whole {
            return Ok(vec![input.source(text, language)?]);
        }
        let blocks = unfenced(&text, language);
        if !blocks.is_empty() {
            return from_notes(input, blocks);
        }
    }
    let Some(language) = language else {
        return Err(input.refusal(format!(
            "it must be one of these kinds: {} .md .ipynb; or name its language with --lang",
            Language::extensions()
        )));
    };
    Ok(vec![input.source(text, language)?])
}

/// Another file, read as part of the same program.
pub(crate) fn neighbour(source: &SourceFile, path: &Path) -> Option<SourceFile> {
    let text = read_text(&Input::file(path), false).ok()?;
    Some(source.beside(path.into(), text))
}

/// The files that its cells write, and then the cells themselves.
fn from_notebook(input: &Input, json: &str) -> Result<Vec<SourceFile>, JudgeError> {
    let Notebook { text, typed, language, cells, files } = Notebook::read(json)
        .map_err(|error| input.refusal(format!("it is not a Jupyter notebook: {error}")))?;
    let bytes = text.len() + files.iter().map(|file| file.text.len()).sum::<usize>();
    input.check_size(bytes, "its code", MAX_CODE_MIB)?;
    let language = match (input.language, language) {
        (Some(language), _) => language,
        (None, None) => Language::Python,
        (None, Some(name)) => Language::named(&name)
            .ok_or_else(|| input.refusal(format!("it is in {name}, which the judge can't run")))?,
    };
    let mut blocks = Vec::new();
    for file in &files {
        if let Some(language) = Language::of_file(file.name.as_ref())
            && let Ok(mut block) = input.source(file.text.clone(), language)
            && Finding::new(&block).solution.is_some()
        {
            block.notes.push(format!("The cell that writes {} was judged.", file.name));
            blocks.push(block);
        }
    }
    match SourceFile::new(input, text, language, cells) {
        Ok(block) => blocks.push(SourceFile { typed, ..block }),
        Err(why) if blocks.is_empty() => return Err(input.refusal(why)),
        Err(_) => {}
    }
    for block in &mut blocks {
        block.written_files = files.clone();
    }
    Ok(blocks)
}

/// Those that hold a solution. A lone block is taken whatever it holds.
fn from_notes(input: &Input, blocks: Vec<Block>) -> Result<Vec<SourceFile>, JudgeError> {
    let is_alone = blocks.len() == 1;
    let mut sources = Vec::new();
    for Block { text, language, line } in blocks {
        let mut source = match input.source(text, language) {
            Err(error) if is_alone => return Err(error),
            Err(_) => continue,
            Ok(source) => source,
        };
        if is_alone {
            source.notes.push(format!("The code that starts on line {line} was judged."));
        }
        if is_alone || Finding::new(&source).solution.is_some() {
            sources.push(source);
        }
    }
    if sources.is_empty() {
        let why = "none of its blocks of code holds a solution; put yours between two lines of ```";
        return Err(input.refusal(why));
    }
    Ok(sources)
}

fn read_text(input: &Input, may_be_a_notebook: bool) -> Result<String, JudgeError> {
    let most_mib = if may_be_a_notebook { MAX_NOTEBOOK_MIB } else { MAX_CODE_MIB };
    let mut bytes = input.contents.clone().unwrap_or_default();
    if input.contents.is_none() {
        let read = std::fs::File::open(&input.path)
            .and_then(|file| file.take((most_mib as u64) << 20 | 1).read_to_end(&mut bytes));
        read.map_err(|error| input.refusal(error))?;
    }
    input.check_size(bytes.len(), "a solution", most_mib)?;
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() || text.contains('\0') {
        return Err(input.refusal("it is empty, or not a text file"));
    }
    // In Big5 and Shift JIS, a letter may end in a backslash's byte. Misread, it would join two lines.
    Ok(regex(r"([^\x00-\x7f])\\\n").replace_all(&text, "$1\n").into())
}
