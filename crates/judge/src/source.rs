//! The user's file: its text, its language and its problem.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
use snake_core::text::{Problem, guess_encoding};

use crate::outline::regex;
use crate::{JudgeError, Language};

const MAX_MIB: u64 = 1;

#[derive(Clone)]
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
        let refuse = |why: &dyn Display| {
            JudgeError::Setup(format!("cannot judge {}: {why}", path.display()))
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| refuse(&error))?;
        if bytes.len() as u64 > MAX_MIB << 20 {
            return Err(refuse(&format!("the limit on a solution is {MAX_MIB} MiB")));
        }
        let text = encoding_of(&bytes).decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() || text.contains('\0') {
            return Err(refuse(&"it is empty, or not a text file"));
        }
        let Some(language) = Language::of(path, &text) else {
            return Err(refuse(&format!(
                "it must be one of these kinds: {}",
                Language::extensions()
            )));
        };
        let code = language.dialect().syntax.code_only(&text);
        let Some(problem) = problem.or_else(|| problem_of(&code)) else {
            let unclear =
                "it is not clear which problem it solves; add --problem snake or --problem jump";
            return Err(refuse(&unclear));
        };
        Ok(Self { path: path.into(), text, code, language, problem })
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { code: self.language.dialect().syntax.code_only(&text), text, ..self.clone() }
    }

    /// The folder that it is in, where its own modules and headers are.
    pub(crate) fn folder(&self) -> PathBuf {
        let file = std::path::absolute(&self.path).unwrap_or_default();
        file.parent().unwrap_or(&file).into()
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // An editor may have saved it as UTF-8 and left an old declaration in.
    if str::from_utf8(bytes).is_err()
        && let Some(declared) = declared_encoding(bytes)
    {
        return declared;
    }
    let guess = guess_encoding(bytes);
    // A few characters are too few to guess from, but one thing matters: a `\` that is the second
    // half of a character must not be left to join two lines.
    let has_stray_backslash = bytes.windows(2).any(|pair| !pair[0].is_ascii() && pair[1] == b'\\');
    if has_stray_backslash && (guess.is_single_byte() || guess.decode(bytes).2) {
        let fits = |encoding: &&'static Encoding| !encoding.decode(bytes).2;
        return [BIG5, SHIFT_JIS, GBK].into_iter().find(fits).unwrap_or(guess);
    }
    guess
}

/// The encoding that a comment such as `# coding: gbk` names, in the first two lines.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let top: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').take(2).collect();
    let top = String::from_utf8_lossy(&top.join(&b'\n')).to_lowercase();
    let name = regex(r"coding[:=]\s*([-\w.]+)").captures(&top)?[1].to_owned();
    let label = match name.as_str() {
        "cp936" => "gbk",
        "cp950" => "big5",
        "cp932" | "shiftjis" => "shift_jis",
        "euc_jp" => "euc-jp",
        "latin-1" | "latin_1" => "latin1",
        other => other,
    };
    Encoding::for_label(label.as_bytes()).filter(|encoding| !encoding.decode(bytes).2)
}

fn problem_of(code: &str) -> Option<Problem> {
    let is_snake = regex(r"(?is)SnakeGame|\bfood.*\b(make_a_)?move\b").is_match(code);
    if is_snake && !regex(r"(?i)\bjump\s*\(").is_match(code) {
        Some(Problem::Snake)
    } else if !is_snake && regex(r"(?i)jump").is_match(code) {
        Some(Problem::Jump)
    } else {
        None
    }
}
