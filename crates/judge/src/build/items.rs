//! A file in a language with braces, as its declarations and the names that each uses.

use std::collections::HashSet;
use std::ops::Range;

use crate::find::SourceFile;
use crate::language::Language;
use crate::language::outline::{Function, Scope, closing, regex};

/// An annotation in Java, or an attribute in C#, C++ or Rust.
pub(super) const ATTRIBUTE: &str =
    r"(?:@[\w.]+(?:\s*\((?:[^()]|\([^()]*\))*\))?|#?\[(?:[^\[\]]|\[[^\[\]]*\])+\])";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Function,
    /// A class, a namespace or the like. What it holds are items too.
    Scope,
    /// A variable, a constant, a macro or anything else.
    Data,
}

pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) span: Range<usize>,
    /// Up to its body.
    pub(super) head: Range<usize>,
    /// The index of the scope that it is in.
    pub(super) parent: Option<usize>,
    /// For a scope, only those in its head.
    pub(super) uses: HashSet<String>,
}

/// Every item but the imports, each scope before what it holds.
pub(super) fn items(source: &SourceFile, functions: &[Function]) -> Vec<Item> {
    let scopes = source.language.dialect().syntax.scopes(&source.code);
    let mut reader = Reader { source, functions, scopes, items: Vec::new() };
    reader.read(0..source.code.len(), None);
    reader.items
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

struct Reader<'a> {
    source: &'a SourceFile,
    functions: &'a [Function],
    scopes: Vec<Scope>,
    items: Vec<Item>,
}

impl Reader<'_> {
    fn read(&mut self, range: Range<usize>, parent: Option<usize>) {
        let code = &self.source.code[..range.end];
        let gap = regex(r"^(?:[\s;]|(?:public|private|protected)\s*:)*");
        let attributes = regex(&format!(r"^(?:{ATTRIBUTE}\s*)*"));
        let import = regex(
            r"^(?:(?:pub\s+|global\s+)?(?:import|using|use|package|extern\s+crate)\b|#\s*[^\sd\[!]|(?:namespace|mod)\s+[\w.]+\s*;)",
        );
        let mut at = range.start;
        loop {
            let start = at + gap.find(&code[at..]).map_or(0, |found| found.end());
            if start == code.len() {
                return;
            }
            let declaration =
                start + attributes.find(&code[start..]).map_or(0, |found| found.end());
            let (body, end) = self.extent(code, declaration);
            at = end;
            if !import.is_match(&code[declaration..end]) {
                self.add(start..end, declaration..body, parent);
            }
        }
    }

    /// Where the body of the item at `start` opens, and where the item ends.
    fn extent(&self, code: &str, start: usize) -> (usize, usize) {
        let ends_with_line = self.source.language == Language::Go || code[start..].starts_with('#');
        let mut body = None;
        let mut at = start;
        while let Some(&byte) = code.as_bytes().get(at) {
            let next = if b"([{".contains(&byte) { closing(code, at) } else { at + 1 };
            if byte == b'{' {
                body.get_or_insert(at);
            }
            let is_end = match byte {
                b'\n' => ends_with_line && !code[..at].trim_end_matches(' ').ends_with(['\\', ',']),
                b';' => !code[start..].starts_with('#'),
                b'{' => {
                    let goes_on = code[next..].trim_start().starts_with([';', ',', '=', '{', '.']);
                    !ends_with_line && !goes_on && !code[start..].starts_with("typedef")
                }
                _ => false,
            };
            at = next;
            if is_end {
                break;
            }
        }
        (body.unwrap_or(at), at)
    }

    fn add(&mut self, span: Range<usize>, declaration: Range<usize>, parent: Option<usize>) {
        let code = &self.source.code;
        let head = span.start..declaration.end;
        let mut scopes = self.scopes.iter().filter(|scope| declaration.contains(&scope.span.start));
        let function = self.functions.iter().find(|function| declaration.contains(&function.at));
        let function = function.filter(|it| scopes.clone().all(|scope| scope.name != it.name));
        let (kind, name) = match (function, scopes.next()) {
            (Some(function), _) => (Kind::Function, function.name.clone()),
            (None, Some(scope)) if self.source.language != Language::Go && head.end < span.end => {
                (Kind::Scope, scope.name.clone())
            }
            _ => (Kind::Data, self.declared_name(&code[declaration])),
        };
        let read = if kind == Kind::Scope { head.clone() } else { span.clone() };
        let uses = words(&code[read]).filter(|word| *word != name).map(String::from).collect();
        let body = head.end + 1..closing(code, head.end).saturating_sub(1);
        self.items.push(Item { kind, name, span, head, parent, uses });
        if kind == Kind::Scope && !body.is_empty() && code.is_char_boundary(body.end) {
            self.read(body, Some(self.items.len() - 1));
        }
    }

    fn declared_name(&self, declaration: &str) -> String {
        let plain = declaration.replace("[]", " ").replace("::", " ");
        let mut names = words(plain.split(['=', '(', '[', ':', ';']).next().unwrap_or_default());
        let follows_keyword = self.source.language == Language::Go || declaration.starts_with('#');
        if follows_keyword { names.nth(1) } else { names.next_back() }.unwrap_or_default().into()
    }
}
