//! Just enough reading of source code to see its classes and functions.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use regex_lite::{Captures, Regex};

/// A file with more is no solution, and each costs a pass over the text.
const MOST_MATCHES: usize = 1000;
const KEYWORDS: &str =
    "if else for foreach while switch catch return new using lock sizeof function synchronized";

/// The patterns that outline one language. Each captures a `name`.
pub(crate) struct Syntax {
    /// Comments and strings.
    pub(crate) not_code: &'static str,
    /// A class or the like, up to the `{` or `:` that opens it. It may capture `namespace`.
    pub(crate) scope: &'static str,
    /// A function, up to the `(` of its parameters, or to the `=>` after one that has no brackets.
    /// It may capture an `owner` that is named there rather than around it.
    pub(crate) functions: &'static [&'static str],
    /// Whether blocks are indented rather than in braces.
    pub(crate) indents: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub(crate) name: String,
    pub(crate) is_namespace: bool,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    pub(crate) name: String,
    /// Its class, or empty for a plain function.
    pub(crate) owner: String,
    /// What it is in, outermost first.
    pub(crate) scopes: Vec<Scope>,
    /// Those that a caller must give.
    pub(crate) parameters: Vec<String>,
    /// Where its name is.
    pub(crate) at: usize,
    pub(crate) span: Range<usize>,
}

impl Function {
    /// The names of its scopes and its owner.
    pub(crate) fn path(&self, separator: &str) -> String {
        let mut names: Vec<&str> = self.scopes.iter().map(|scope| scope.name.as_str()).collect();
        if !self.owner.is_empty() && names.last() != Some(&self.owner.as_str()) {
            names.push(&self.owner);
        }
        names.join(separator)
    }

    /// The class that it is written inside.
    pub(crate) fn class(&self) -> Option<&Scope> {
        self.scopes.last().filter(|scope| !scope.is_namespace)
    }

    /// Its class if it is in one, and otherwise itself.
    pub(crate) fn extent(&self) -> Range<usize> {
        self.class().map_or(self.span.clone(), |class| class.span.clone())
    }

    pub(crate) fn full_name(&self) -> String {
        if self.owner.is_empty() {
            self.name.clone()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }
}

/// Each pattern is compiled once.
pub fn regex(pattern: &str) -> Regex {
    static COMPILED: Mutex<BTreeMap<String, Regex>> = Mutex::new(BTreeMap::new());
    let compile = || Regex::new(pattern).expect("the patterns are fixed, and tests use each");
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    compiled.entry(pattern.into()).or_insert_with(compile).clone()
}

/// Turns `range` into spaces, but for its line ends.
pub(crate) fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String =
        text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}

/// Counted from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

/// The offset after the bracket that closes the one at `open`, or the end of the code.
pub(crate) fn closing(code: &str, open: usize) -> usize {
    let mut depth = 0;
    for (index, byte) in code[open..].bytes().enumerate() {
        match byte {
            b'{' | b'(' | b'[' => depth += 1,
            b'}' | b')' | b']' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return open + index + 1;
        }
    }
    code.len()
}

impl Syntax {
    pub(crate) fn comments_and_strings(&self) -> Regex {
        regex(&format!(r#"(?s){}|"(\\.|[^"\\\n])*""#, self.not_code))
    }

    /// The text with its comments and strings blanked, at the same offsets.
    pub(crate) fn code_only(&self, text: &str) -> String {
        let mut code = text.to_owned();
        for found in self.comments_and_strings().find_iter(text) {
            blank(&mut code, found.range());
        }
        code
    }

    /// Those that have a body and can be called from outside, in order.
    pub(crate) fn functions(&self, code: &str) -> Vec<Function> {
        let scopes = self.scopes(code);
        let mut all: Vec<Function> = Vec::new();
        for pattern in self.functions {
            for found in regex(pattern).captures_iter(code).take(MOST_MATCHES) {
                all.extend(self.function(code, &found, &scopes));
            }
        }
        all.sort_by_key(|function| function.at);
        all.dedup_by_key(|function| function.at);
        let is_local = |inner: &Function| {
            let is_around =
                |outer: &&Function| outer.at < inner.at && outer.span.contains(&inner.at);
            // A JavaScript constructor is a class to what it sets on `this`.
            all.iter().filter(is_around).any(|outer| outer.name != inner.owner)
        };
        all.iter().filter(|function| !is_local(function)).cloned().collect()
    }

    pub(crate) fn scopes(&self, code: &str) -> Vec<Scope> {
        let mut scopes = Vec::new();
        for found in regex(self.scope).captures_iter(code).take(MOST_MATCHES) {
            let (Some(header), Some(name)) = (found.get(0), found.name("name")) else { continue };
            let end = if self.indents {
                indented_end(code, name.start())
            } else {
                closing(code, header.end() - 1)
            };
            scopes.push(Scope {
                name: name.as_str().into(),
                is_namespace: found.name("namespace").is_some(),
                span: header.start()..end,
            });
        }
        scopes
    }

    fn function(&self, code: &str, found: &Captures, scopes: &[Scope]) -> Option<Function> {
        let header = found.get(0)?;
        let name = found.name("name")?;
        let first_word = header.as_str().split_whitespace().next()?;
        let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name.as_str());
        if is_keyword || ["return", "new", "else"].contains(&first_word) {
            return None;
        }
        let (parameters, end) = if header.as_str().ends_with('(') {
            let close = closing(code, header.end() - 1);
            let end = if self.indents {
                indented_end(code, name.start())
            } else {
                body_end(code, close)?
            };
            (parameters(code.get(header.end()..close - 1)?), end)
        } else {
            (vec!["_".into()], body_end(code, header.end() - "=>".len()).unwrap_or(header.end()))
        };
        let around =
            |scope: &&Scope| scope.span.contains(&name.start()) && scope.name != name.as_str();
        let scopes: Vec<Scope> = scopes.iter().filter(around).cloned().collect();
        let class =
            scopes.last().filter(|scope| !scope.is_namespace).map(|scope| scope.name.as_str());
        let owner = found.name("owner").map(|owner| owner.as_str()).or(class).unwrap_or_default();
        Some(Function {
            name: name.as_str().into(),
            owner: owner.into(),
            parameters,
            scopes,
            at: name.start(),
            span: statement_start(code, name.start())..end,
        })
    }
}

/// The start of the line with `offset`, or of what follows the last statement on that line.
pub(crate) fn statement_start(code: &str, offset: usize) -> usize {
    code[..offset].rfind(['\n', ';', '{', '}']).map_or(0, |end| end + 1)
}

/// The end of the body that follows a function's parameters; `None` for a call or a declaration.
fn body_end(code: &str, after_parameters: usize) -> Option<usize> {
    let rest = &code[after_parameters..];
    let stop = rest.find(['{', '}', ';', '(', ')', '='])?;
    // Such as Go's named results, or C++'s `noexcept(true)`.
    if rest[stop..].starts_with('(') && !rest[..stop].contains(['\n', '.']) {
        return body_end(code, closing(code, after_parameters + stop));
    }
    if rest[stop..].starts_with('{') {
        return Some(closing(code, after_parameters + stop));
    }
    let expression = rest[stop..].strip_prefix("=>")?.trim_start();
    let start = code.len() - expression.len();
    if expression.starts_with('{') {
        return Some(closing(code, start));
    }
    Some(start + expression.find([';', '\n']).unwrap_or(expression.len()))
}

/// The end of the lines that are indented under the one with `offset`.
fn indented_end(code: &str, offset: usize) -> usize {
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let mut end = line_start(code, offset);
    let depth = indent(&code[end..]);
    let mut brackets = 0;
    for (index, line) in code[end..].split_inclusive('\n').enumerate() {
        if index > 0 && brackets == 0 && !line.trim().is_empty() && indent(line) <= depth {
            break;
        }
        brackets += line.matches(['(', '[', '{']).count();
        brackets = brackets.saturating_sub(line.matches([')', ']', '}']).count());
        end += line.len();
    }
    end
}

/// Those in `list` that have no default and are not the receiver.
fn parameters(list: &str) -> Vec<String> {
    let mut all = vec![String::new()];
    let mut depth = 0;
    for character in list.chars() {
        match character {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth -= 1,
            _ => {}
        }
        if character == ',' && depth == 0 {
            all.push(String::new());
        } else if let Some(last) = all.last_mut() {
            last.push(character);
        }
    }
    let is_optional = regex(r"^[\s/*]*$|=|\?\s*:|^\s*(&?\s*(mut\s+)?self|cls|this)\b");
    all.retain(|parameter| !is_optional.is_match(parameter));
    all
}
