//! The definitions that belong to a file's other solutions, and have the same names as this one's.

use std::collections::BTreeMap;
use std::ops::Range;

use super::finding::Finding;
use super::source::SourceFile;
use crate::language::Language;
use crate::language::outline::{Function, line_start, regex, statement_start};

pub(crate) struct Rival {
    pub(crate) name: String,
    /// Where that name is.
    pub(crate) at: usize,
    /// With any annotations above it.
    pub(crate) span: Range<usize>,
    /// The definition of that name that stays.
    pub(crate) kept: Range<usize>,
}

struct Definition {
    name: String,
    at: usize,
    span: Range<usize>,
}

/// If a helper is defined once for each version of the solution, each version has its own.
/// Otherwise the solution has the last one above it.
pub(crate) fn rivals(source: &SourceFile, finding: &Finding) -> Vec<Rival> {
    let Some(solution) = &finding.solution else { return Vec::new() };
    let is_version = |other: &&Function| {
        other.name == solution.name
            && other.path(".") == solution.path(".")
            && other.parameters.len() == solution.parameters.len()
    };
    let versions: Vec<&Function> = finding.functions.iter().filter(is_version).collect();
    let own_place = versions.iter().take_while(|version| version.at < solution.at).count();
    let mut rivals = Vec::new();
    let mut add = |Definition { name, at, span }, kept| {
        rivals.push(Rival { name, at, span: with_heading(&source.code, span), kept });
    };
    for other in versions.iter().filter(|other| other.at != solution.at) {
        let is_in_same_class = other.class() == solution.class();
        let span = if is_in_same_class { other.span.clone() } else { other.extent() };
        add(Definition { name: other.full_name(), at: other.at, span }, solution.extent());
    }
    for mut namesakes in helpers(source, finding, solution).into_values() {
        let above = namesakes.iter().filter(|helper| helper.at < solution.at).count();
        let own =
            if namesakes.len() == versions.len() { own_place } else { above.saturating_sub(1) };
        let kept = namesakes.remove(own).span;
        for helper in namesakes.into_iter().filter(|_| versions.len() > 1) {
            add(helper, kept.clone());
        }
    }
    rivals
}

/// The other functions and classes that the solution can see, by their signatures.
fn helpers(
    source: &SourceFile,
    finding: &Finding,
    solution: &Function,
) -> BTreeMap<String, Vec<Definition>> {
    let mut helpers: BTreeMap<String, Vec<Definition>> = BTreeMap::new();
    for function in finding.functions.iter().filter(|function| function.name != solution.name) {
        if function.class().is_none() || function.class() == solution.class() {
            let (name, span) = (function.full_name(), function.span.clone());
            // A script has no overloads.
            let count = if source.language.is_script() { 0 } else { function.parameters.len() };
            let signature = format!("{}.{}({count})", function.path("."), function.name);
            helpers.entry(signature).or_default().push(Definition { name, at: function.at, span });
        }
    }
    let scopes = source.language.dialect().syntax.scopes(&source.code);
    // A type in Rust may have any number of `impl` blocks.
    for scope in
        scopes.iter().filter(|scope| !scope.is_namespace && source.language != Language::Rust)
    {
        let is_nested =
            scopes.iter().any(|outer| outer != scope && outer.span.contains(&scope.span.start));
        let holds_a_version = solution.class().is_some_and(|class| class.name == scope.name);
        if !is_nested && !holds_a_version {
            let (name, span) = (scope.name.clone(), scope.span.clone());
            helpers.entry(name.clone()).or_default().push(Definition {
                name,
                at: span.start,
                span,
            });
        }
    }
    helpers
}

/// `span` from the start of its statement, with any annotations above it.
fn with_heading(code: &str, span: Range<usize>) -> Range<usize> {
    let mut start = statement_start(code, span.start);
    while start > 0 && code[..start].ends_with('\n') {
        let above = line_start(code, start - 1);
        if !regex(r"^\s*(@|#?\[)[^;{}]*$").is_match(&code[above..start]) {
            break;
        }
        start = above;
    }
    start..span.end
}
