//! What may be done to a file that does not build as it was written.
//!
//! Nothing here changes what the solution does. Only what it can't be using is taken out, and every
//! line keeps its number.

use std::ops::Range;

use super::items::words;
use crate::find::{Finding, SourceFile, rivals};
use crate::language::Language;
use crate::language::outline::{blank, line_at, regex};

pub(crate) struct Repair {
    pub(crate) text: String,
    /// What was done, as in `left out its main`.
    pub(crate) changes: Vec<String>,
}

/// A build that failed.
pub(crate) struct BuildFailure<'a> {
    pub(crate) source: &'a SourceFile,
    pub(crate) finding: &'a Finding,
    pub(crate) errors: &'a str,
    /// The user's lines that the errors name.
    pub(crate) blamed: &'a [usize],
}

pub(super) struct Import<'a> {
    span: Range<usize>,
    /// The names that it brings, if it lists them.
    pub(super) names: &'a str,
}

impl<'a> BuildFailure<'a> {
    pub(super) fn blamed_imports(&self) -> impl Iterator<Item = Import<'a>> {
        let mut imports = Vec::new();
        if let Some(pattern) = self.source.language.dialect().import {
            for found in regex(pattern).captures_iter(&self.source.text) {
                let names = found.name("names").map_or("", |names| names.as_str());
                imports
                    .extend(found.name("whole").map(|whole| Import { span: whole.range(), names }));
            }
        }
        imports.into_iter().filter(|import| self.blames(&import.span))
    }

    pub(crate) fn blames(&self, span: &Range<usize>) -> bool {
        let code = &self.source.code;
        let lines = line_at(code, span.start)..=line_at(code, span.end);
        self.blamed.iter().any(|line| lines.contains(line))
    }
}

/// Web pages indent with no-break spaces, and leave invisible ones about.
pub(super) fn plain_spaces(source: &SourceFile) -> Option<Repair> {
    let mut text = String::new();
    for (at, character) in source.text.char_indices() {
        let is_code = source.code[at..].starts_with(character);
        match character {
            '\u{a0}' | '\u{3000}' if is_code => text.push(' '),
            '\u{200b}' | '\u{feff}' if is_code => {}
            _ => text.push(character),
        }
    }
    (text != source.text)
        .then(|| Repair { text, changes: vec!["made its odd spaces plain".into()] })
}

/// A compiler allows one definition of a name, so those of the other solutions go.
pub(super) fn drop_duplicate_definitions(failure: &BuildFailure, repair: &mut Repair) {
    for rival in rivals(failure.source, failure.finding) {
        if failure.blames(&rival.span) || failure.blames(&rival.kept) {
            let line = line_at(&failure.source.code, rival.at);
            repair.changes.push(format!("left out the other {} on line {line}", rival.name));
            blank(&mut repair.text, rival.span);
        }
    }
}

/// In a script, a later definition would take the place of the one that is to be judged.
pub(super) fn without_later_versions(source: &SourceFile) -> SourceFile {
    let mut text = source.text.clone();
    if source.language.is_script() {
        for rival in rivals(source, &Finding::new(source)) {
            if rival.at > rival.kept.start {
                blank(&mut text, rival.span);
            }
        }
    }
    source.with_text(text)
}

/// An import that can't be resolved goes, unless the code uses a name from it.
pub(super) fn drop_unused_imports(failure: &BuildFailure, repair: &mut Repair) {
    let mut rest = failure.source.language.dialect().syntax.code_only(&repair.text);
    for import in failure.blamed_imports() {
        blank(&mut rest, import.span);
    }
    // The judge supplies `Solution`.
    let is_used = |name| name != "Solution" && words(&rest).any(|word| word == name);
    for Import { span, names } in failure.blamed_imports() {
        // In Go, a name that is used as a variable too would keep an import that must go.
        let is_needed = failure.source.language != Language::Go && words(names).any(is_used);
        if !is_needed && !repair.text[span.clone()].trim().is_empty() {
            repair.changes.push(format!("left out `{}`", &repair.text[span.clone()]));
            blank(&mut repair.text, span);
        }
    }
}
