//! Just enough reading of source code to find a solution in it. Every edit keeps line numbers.

use std::ops::Range;

use regex_lite::Regex;

use crate::Language;

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and tests use each")
}

/// Turns `range` into spaces, but for its line ends.
pub(crate) fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String =
        text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}

pub(crate) fn code_only(text: &str, language: Language) -> String {
    let quoted = r#""(\\.|[^"\\\n])*""#;
    let others = match language {
        Language::Python => r#"#[^\n]*|""".*?"""|'''.*?'''|'(\\.|[^'\\\n])*'"#,
        Language::JavaScript => r"//[^\n]*|/\*.*?\*/|`[^`]*`|'(\\.|[^'\\\n])*'",
        _ => r"//[^\n]*|/\*.*?\*/|'(\\.|[^'\\])'",
    };
    let mut code = text.to_owned();
    regex(&format!("(?s){others}|{quoted}"))
        .find_iter(text)
        .for_each(|found| blank(&mut code, found.range()));
    code
}

/// The offset after the `}` that closes the `{` at `open`, or the end of the code.
pub(crate) fn block_end(code: &str, open: usize) -> usize {
    let mut depth = 0;
    let closes = |byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    };
    code[open..].bytes().position(closes).map_or(code.len(), |length| open + length + 1)
}

/// The insides of the functions whose headers, up to their `{`, match `pattern`.
pub(crate) fn bodies(code: &str, pattern: &str) -> Vec<Range<usize>> {
    let ranges: Vec<_> = regex(pattern)
        .find_iter(code)
        .map(|header| header.end()..block_end(code, header.end() - 1))
        .collect();
    ranges
        .into_iter()
        .filter(|body| code[body.clone()].ends_with('}'))
        .map(|body| body.start..body.end - 1)
        .collect()
}

/// A class, namespace or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub(crate) name: String,
    pub(crate) span: Range<usize>,
}

/// A function that may be the solution.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) name: String,
    /// Where its name is.
    pub(crate) at: usize,
    /// What it is in, outermost first.
    pub(crate) scopes: Vec<Scope>,
    line: usize,
}

impl Candidate {
    pub(crate) fn owner(&self) -> &str {
        self.scopes.last().map_or("", |scope| &scope.name)
    }

    pub(crate) fn path(&self, separator: &str) -> String {
        self.scopes.iter().map(|scope| scope.name.as_str()).collect::<Vec<_>>().join(separator)
    }
}

/// Each pattern captures a name, and that of a scope ends at its `{`.
pub(crate) fn candidates(code: &str, scope_pattern: &str, function: &str) -> Vec<Candidate> {
    const MOST: usize = 1000;
    let named = |pattern| -> Vec<(Range<usize>, Range<usize>)> {
        let spans =
            |found: regex_lite::Captures| Some((found.get(0)?.range(), found.get(1)?.range()));
        regex(pattern).captures_iter(code).filter_map(spans).take(MOST).collect()
    };
    let scope = |(header, name): (Range<usize>, Range<usize>)| Scope {
        name: code[name].into(),
        span: header.start..block_end(code, header.end - 1),
    };
    let scopes: Vec<Scope> = named(scope_pattern).into_iter().map(scope).collect();
    let candidate = |(_, name): (_, Range<usize>)| Candidate {
        scopes: scopes.iter().filter(|scope| scope.span.contains(&name.start)).cloned().collect(),
        line: code[..name.start].matches('\n').count() + 1,
        at: name.start,
        name: code[name].into(),
    };
    named(function).into_iter().map(candidate).collect()
}

/// The one with LeetCode's names, and the last of equals. With several, a note says which.
pub(crate) fn choose<'a>(
    candidates: &'a [Candidate],
    notes: &mut Vec<String>,
) -> Option<&'a Candidate> {
    let is_usual = |name: &str| {
        ["jump", "move", "make_a_move", "r#move", "Solution", "SnakeGame"].contains(&name)
    };
    let chosen =
        candidates.iter().max_by_key(|one| (is_usual(&one.name), is_usual(one.owner())))?;
    if candidates.len() > 1 {
        let name = [chosen.owner(), &chosen.name].join(".");
        let (name, total) = (name.trim_start_matches('.'), candidates.len());
        notes.push(format!(
            "The file has {total} solutions; {name} on line {} was judged.",
            chosen.line
        ));
    }
    Some(chosen)
}

/// Blanks the classes that have the chosen one's name, since a compiler allows only one.
pub(crate) fn drop_namesakes(text: &mut String, candidates: &[Candidate], chosen: &Candidate) {
    for other in candidates.iter().filter(|other| other.path(".") == chosen.path(".")) {
        if let Some(scope) = other.scopes.last().filter(|scope| !scope.span.contains(&chosen.at)) {
            blank(text, scope.span.clone());
        }
    }
}
