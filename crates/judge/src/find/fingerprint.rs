//! What code has in common with a copy of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::language::Language;

/// The same for code that differs only in its comments, and in spacing that has no meaning.
pub(super) fn fingerprint(text: &str, language: Language) -> u64 {
    let syntax = &language.dialect().syntax;
    let mut hasher = DefaultHasher::new();
    for found in syntax.comments_and_strings().find_iter(text) {
        let openings = ["//", "/*", "#", "\"\"\"", "'''"];
        if !openings.iter().any(|opening| found.as_str().starts_with(opening)) {
            found.as_str().hash(&mut hasher);
        }
    }
    // The indents of the blocks that are open. How deep a line is matters, but not by how many spaces.
    let mut indents: Vec<usize> = Vec::new();
    for line in syntax.code_only(text).lines().filter(|line| !line.trim().is_empty()) {
        if syntax.indents {
            let indent = line.len() - line.trim_start().len();
            indents.retain(|&outer| outer < indent);
            indents.push(indent);
            indents.len().hash(&mut hasher);
        }
        for word in line.split_whitespace() {
            hasher.write(word.as_bytes());
        }
    }
    hasher.finish()
}
