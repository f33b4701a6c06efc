//! The learner's own files beside a solution, which it may need in order to build.

use std::collections::HashSet;
use std::fs;

use super::items::{Item, Kind, items, words};
use super::recipe::File;
use crate::find::{Finding, SourceFile, neighbour};
use crate::language::Language;
use crate::language::outline::regex;

/// A folder with more is a collection of solutions, and no one's project.
const MOST_NEIGHBOURS: usize = 200;

struct Neighbour {
    file: File,
    stem: String,
    declared: HashSet<String>,
}

/// Files in the same language that hold no solution of their own, and that declare a name which
/// `errors` mention, or whose own name they do. With them come those that they name in turn.
pub(super) fn companions(source: &SourceFile, errors: Option<&str>) -> Vec<File> {
    let imports: String =
        regex(r#"["']\./[\w.]+"#).find_iter(&source.text).map(|path| path.as_str()).collect();
    let errors = match (source.language, errors) {
        // These find their modules as they run.
        (Language::Python | Language::JavaScript, _) => return Vec::new(),
        // It takes any module on trust, so it reports none as missing.
        (Language::TypeScript, _) if !imports.is_empty() => &imports,
        (_, Some(errors)) => errors,
        (_, None) => return Vec::new(),
    };
    let own = declared(source);
    let used: HashSet<&str> = words(&source.text).collect();
    let mut wanted: HashSet<String> = words(errors)
        .filter(|word| used.contains(word) && !own.contains(*word))
        .map(String::from)
        .collect();
    let mut neighbours = neighbours(source);
    let mut found = Vec::new();
    let is_wanted = |neighbour: &Neighbour, wanted: &HashSet<String>| {
        wanted.contains(&neighbour.stem) || !neighbour.declared.is_disjoint(wanted)
    };
    while let Some(index) = neighbours.iter().position(|neighbour| is_wanted(neighbour, &wanted)) {
        let Neighbour { file, declared, .. } = neighbours.remove(index);
        wanted.extend(words(&file.text).filter(|word| !own.contains(*word)).map(String::from));
        wanted.retain(|word| !declared.contains(word));
        found.push(file);
    }
    found
}

fn neighbours(source: &SourceFile) -> Vec<Neighbour> {
    let entries = fs::read_dir(source.folder()).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| {
        Language::of_file(path) == Some(source.language)
            && path.file_name() != source.path.file_name()
            && !path.is_symlink()
            // The compiler finds headers itself.
            && !path.extension().is_some_and(|extension| extension.as_encoded_bytes().starts_with(b"h"))
    }).collect();
    paths.sort();
    if paths.len() > MOST_NEIGHBOURS {
        return Vec::new();
    }
    let mut neighbours = Vec::new();
    for path in paths {
        if let Some(other) = neighbour(source, &path)
            && Finding::new(&other).solution.is_none()
            && let (Some(name), Some(stem)) = (path.file_name(), path.file_stem())
        {
            let file = File::new(&name.to_string_lossy(), &other.text);
            neighbours.push(Neighbour {
                file,
                stem: stem.to_string_lossy().into(),
                declared: declared(&other),
            });
        }
    }
    neighbours
}

/// The names at its top level, and those of its classes.
fn declared(source: &SourceFile) -> HashSet<String> {
    let finding = Finding::new(source);
    let all = items(source, &finding.functions);
    let is_visible = |item: &&Item| item.parent.is_none() || item.kind == Kind::Scope;
    let is_prototype = |item: &&Item| source.code[item.span.clone()].ends_with(");");
    let declarations = all.iter().filter(is_visible).filter(|item| !is_prototype(item));
    declarations.map(|item| item.name.clone()).collect()
}
