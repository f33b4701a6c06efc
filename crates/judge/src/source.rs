//! The user's file: its text, its language and its problem.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::outline::{self, regex};
use crate::{JudgeError, Language, Problem};

const MAX_MIB: u64 = 1;

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// The text with its comments and strings blanked, at the same offsets.
    pub(crate) code: String,
    pub(crate) language: Language,
    pub(crate) problem: Problem,
}

impl Source {
    pub(crate) fn load(path: &Path, problem: Option<Problem>) -> Result<Self, JudgeError> {
        let refuse = |why: &dyn std::fmt::Display| {
            JudgeError::Setup(format!("cannot judge {}: {why}", path.display()))
        };
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes));
        if read.map_err(|error| refuse(&error))? as u64 > MAX_MIB << 20 {
            return Err(refuse(&format!("the limit on a solution is {MAX_MIB} MiB")));
        }
        let text = decode(&bytes);
        if text.trim().is_empty() || text.contains('\0') {
            return Err(refuse(&"it is empty, or not a text file"));
        }
        let language = Language::of(path, &text)
            .ok_or_else(|| refuse(&"it must be a .py, .cpp, .java, .js or .rs file"))?;
        let code = outline::code_only(&text, language);
        let problem = problem.or_else(|| problem_of(&code));
        let problem = problem.ok_or_else(|| {
            refuse(
                &"it is not clear which problem it solves; add --problem snake or --problem jump",
            )
        })?;
        Ok(Self { path: path.into(), text, code, language, problem })
    }
}

/// Either decoder gives way to a byte order mark. Web pages indent with no-break spaces.
fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    text.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")
}

fn problem_of(code: &str) -> Option<Problem> {
    let is_snake = regex(r"SnakeGame|(?s)\bfood.*\b(make_a_)?move\b").is_match(code);
    match (is_snake, regex(r"(?i)jump").is_match(code), regex(r"\bjump\s*\(").is_match(code)) {
        (true, _, false) => Some(Problem::Snake),
        (false, true, _) => Some(Problem::Jump),
        _ => None,
    }
}
