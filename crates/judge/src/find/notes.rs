//! The blocks of code in notes, with fences or without.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::language::Language;
use crate::language::outline::{line_at, regex};

pub(super) struct Block {
    /// After as many empty lines as put each line where it is in the notes.
    pub(super) text: String,
    pub(super) language: Language,
    /// Its first line.
    pub(super) line: usize,
}

/// A block that names no language is in `usual`, or else in the one that it looks like. One that
/// names a language that the judge lacks is left out.
pub(super) fn fenced(markdown: &str, usual: Option<Language>) -> Vec<Block> {
    const NO_LANGUAGE: [&str; 5] = ["", "text", "txt", "plaintext", "code"];
    let mut blocks = Vec::new();
    let mut open: Option<(String, String, usize)> = None;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))), _) => {
                let line = line_at(markdown, span.start) + 1;
                open = Some((name.to_lowercase(), "\n".repeat(line - 1), line));
            }
            (Event::Text(code), Some((_, text, _))) => *text += &code,
            (Event::End(TagEnd::CodeBlock), _) => {
                let Some((name, text, line)) = open.take() else { continue };
                let mut language = Language::named(&name);
                if NO_LANGUAGE.contains(&&*name) {
                    language = usual.or_else(|| Language::of_text(&text));
                }
                blocks.extend(language.map(|language| Block { text, language, line }));
            }
            _ => {}
        }
    }
    blocks
}

/// A line that code may start with.
const OPENING: &str = concat!(
    r"^(class|def|public|private|static|function|export|var|let|const|impl|struct|typedef|type|fn|pub",
    r"|func|int|void|bool|namespace|template)[\s<].*[(={:;<]|^(class|struct) \w+\s*$|^vector<|^@\w+",
    r"|^(import|package|use|using) \S+( as \w+|.*[;,].*)?\s*$|^from \S+ import |^#(include|define)",
    r"|^import \(|^[\w.]+ = \S",
);

/// Whether a line that is not indented is a sentence or a heading.
fn is_prose(line: &str) -> bool {
    let code = regex(r#""[^"]*"|'[^']*'|(//|/\*|#).*"#).replace_all(line, "");
    let code = code.trim_end();
    let opens_as_prose =
        regex(r"^[^\x00-\x7f]|^[A-Z*>-][^(){};=]*$|^[A-Z][a-z']*,? [^;{}=]*$|^(```|~~~|-{3})");
    let ends_as_prose = regex(r" .*[^\d\s.]\.$");
    // As in `int move(String direction): returns the score`.
    let explains = regex(r"\)\s*[:：]\s*([^\x00-\x7f]|\w+ \w+ [\w ,-]+\.?$)|[。，！？]");
    let is_a_statement =
        regex(r"^(import|from|package|use|using|public|class|struct|return|pass|del)\b");
    let is_only_words = regex(r"^[a-z]+( [\w']+,?){2,}[.:?]?$").is_match(code);
    opens_as_prose.is_match(code)
        || ends_as_prose.is_match(code)
        || explains.is_match(code) && !code.starts_with("def ")
        || is_only_words && !is_a_statement.is_match(code)
        || Language::named(code.trim_end_matches(':')).is_some() && !code.contains(' ')
}

pub(super) fn has_prose(text: &str, language: Language) -> bool {
    let code = language.dialect().syntax.code_only(text);
    code.lines().any(|line| !line.starts_with([' ', '\t']) && is_prose(line))
}

/// Lines of code with no prose among them.
struct Run {
    line: usize,
    text: String,
}

/// The code among prose that has no fences. Each run of it that has a function is a block, in its own
/// language. Imports and helpers that stand apart go with the solutions in their language.
pub(super) fn unfenced(text: &str, usual: Option<Language>) -> Vec<Block> {
    let runs = runs(text);
    let language_of = |run: &Run| usual.or_else(|| Language::of_text(&run.text));
    let has_solution =
        |run: &Run| regex(r"(?i)(jump\w*|move)\s*[(=]|SnakeGame").is_match(&run.text);
    let is_definition = |run: &Run| {
        language_of(run).is_some_and(|language| {
            let syntax = &language.dialect().syntax;
            !syntax.functions(&syntax.code_only(&run.text)).is_empty()
        })
    };
    let is_main = |run: &Run| is_definition(run) && has_solution(run);
    let is_setup =
        regex(r"^(import|from|use|using|package|#include|#define)\b|^\w+ = [\w.()'\x22*-]+\s*\n");
    let are_main: Vec<bool> = runs.iter().map(is_main).collect();
    let are_helpers: Vec<bool> =
        runs.iter().map(|run| is_definition(run) && !has_solution(run)).collect();
    let mut blocks = Vec::new();
    for (index, main) in runs.iter().enumerate().filter(|(index, _)| are_main[*index]) {
        let Some(language) = language_of(main) else { continue };
        // An earlier solution's imports may be in another language, and nothing else tells.
        let is_in_other_language =
            |&other: &usize| are_main[other] && language_of(&runs[other]) != Some(language);
        let first = (0..index).rfind(is_in_other_language).map_or(0, |other| other + 1);
        let mut text = String::new();
        for (other, run) in runs.iter().enumerate() {
            let is_alike = language_of(run).is_none_or(|it| it.is_like(language));
            let is_own_setup =
                (first..index).contains(&other) && !are_main[other] && is_setup.is_match(&run.text);
            if other == index || is_alike && (are_helpers[other] || is_own_setup) {
                text += &"\n".repeat(run.line - 1 - text.matches('\n').count());
                text += &run.text;
            }
        }
        blocks.push(Block { text, language, line: main.line });
    }
    // Code that is too broken to outline still gets its compiler's report.
    if let Some(last) =
        runs.iter().rfind(|run| language_of(run).is_some()).filter(|_| blocks.is_empty())
    {
        let text = "\n".repeat(last.line - 1) + &last.text;
        blocks.extend(language_of(last).map(|language| Block { text, language, line: last.line }));
    }
    blocks
}

/// A run starts at a line that opens with a keyword, and stops at prose that is indented no further.
fn runs(text: &str) -> Vec<Run> {
    /// Each is outlined, and notes with more are no one's solutions.
    const MOST_RUNS: usize = 200;
    let mut runs: Vec<Run> = Vec::new();
    let mut margin: Option<usize> = None;
    for (line, number) in text.replace('\u{a0}', " ").lines().zip(1..) {
        let bare = line.trim_start_matches([' ', '\t']);
        let indent = line.len() - bare.len();
        margin = margin.filter(|&margin| {
            bare.is_empty() || indent > margin || indent == margin && !is_prose(bare)
        });
        if margin.is_none() && regex(OPENING).is_match(bare) && !is_prose(bare) {
            margin = Some(indent);
            runs.push(Run { line: number, text: String::new() });
        }
        if let (Some(margin), Some(run)) = (margin, runs.last_mut()) {
            run.text += line.get(margin..).unwrap_or_default();
            run.text.push('\n');
        }
    }
    runs.drain(..runs.len().saturating_sub(MOST_RUNS));
    runs
}
