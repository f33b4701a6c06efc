//! The blocks of code in Markdown.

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
pub(super) fn blocks(markdown: &str, usual: Option<Language>) -> Vec<Block> {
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
    if blocks.is_empty() {
        blocks.extend(unfenced(markdown, usual));
    }
    blocks
}

/// The code among prose that has no fences. It starts at a line that opens with a keyword, and stops
/// at a line of prose that is indented no further.
pub(super) fn unfenced(text: &str, usual: Option<Language>) -> Option<Block> {
    let opening = regex(concat!(
        r"^(class|def|public|static|function|var|let|const|impl|struct|typedef|type|fn|pub|func|int)",
        r"\s.*[(={:;]|^(class|struct) \w+\s*$|^(import|package|use|using) \S+( as \w+|.*[;,].*)?\s*$",
        r"|^from \S+ import |^#(include|define)|^import \(|^[\w.]+ = \S",
    ));
    let prose = regex(r"^[^\x00-\x7f]|^[A-Z*>-][^(){};=]*$|^[A-Z][a-z]* [^;{}=]*$|^(```|~~~|-{3})");
    let mut margin: Option<usize> = None;
    let mut code = String::new();
    for line in text.replace('\u{a0}', " ").lines() {
        let bare = line.trim_start_matches([' ', '\t']);
        let indent = line.len() - bare.len();
        margin = match margin {
            None => opening.is_match(bare).then_some(indent),
            Some(margin) if bare.is_empty() || indent > margin => Some(margin),
            Some(margin) => (indent == margin && !prose.is_match(bare)).then_some(margin),
        };
        code += margin.and_then(|margin| line.get(margin..)).unwrap_or_default();
        code.push('\n');
    }
    let line = code.lines().position(|line| !line.is_empty())? + 1;
    Some(Block { language: usual.or_else(|| Language::of_text(&code))?, text: code, line })
}
