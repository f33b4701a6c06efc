//! Leaves out what the solution can't reach, when the compiler objects to it.
//!
//! Reaching is by name, so it errs towards keeping. What is wrongly dropped can then only be missed
//! by the compiler, which says so. What runs without being named is kept if it touches the
//! solution's data.

use std::collections::HashSet;
use std::ops::Range;

use super::items::{ATTRIBUTE, Item, Kind, items, words};
use super::repair::{BuildFailure, Repair};
use crate::language::Language;
use crate::language::outline::{blank, regex};

/// Methods that a library or the language calls, so that no code names them.
const CALLED_FOR_YOU: &str = r"(?i)^(equals|(get)?hashcode|compare(to)?|(to)?string|operator|(get)?enumerator|iterator|next|removeEldestEntry|len|less|swap|push|pop|drop|eq|(partial_)?cmp|hash|clone|default|deref(_mut)?|index(_mut)?)$";
/// Base types that make a library call them.
const LIBRARY_BASES: &str = r"\bI?(Compar|Equat|Equality|Itera|Enumera)";

struct Pruner<'a> {
    failure: &'a BuildFailure<'a>,
    items: Vec<Item>,
    reached: Vec<bool>,
}

pub(super) fn prune(failure: &BuildFailure, repair: &mut Repair) {
    let Some(solution) = &failure.finding.solution else { return };
    let items = items(failure.source, &failure.finding.functions);
    let Some(start) = items.iter().rposition(|item| item.span.contains(&solution.at)) else {
        return;
    };
    let mut pruner = Pruner { failure, reached: vec![false; items.len()], items };
    pruner.reach_from(start);
    pruner.drop_unreached(repair);
    pruner.trim_heads(repair);
}

impl Pruner<'_> {
    fn reach_from(&mut self, solution: usize) {
        let called_for_you = regex(CALLED_FOR_YOU);
        // The harness makes the game through these, and nothing in the file need name them.
        let constructor = regex(r"^(new|Constructor|New\w*|\w+(Create|Free))$");
        self.reached[solution] = true;
        loop {
            let used = self.used_names();
            let is_reached = |(index, item): (usize, &Item)| {
                let is_held = item.parent.is_none_or(|parent| self.reached[parent]);
                let holds =
                    |(child, reached): (&Item, &bool)| *reached && child.parent == Some(index);
                self.reached[index]
                    || used.contains(&*item.name) && !self.is_local_statement(item)
                    || self.items.iter().zip(&self.reached).any(holds)
                    || is_held
                        && (called_for_you.is_match(&item.name) || constructor.is_match(&item.name))
                    || is_held
                        && item.parent.is_some_and(|parent| self.items[parent].name == item.name)
                    || is_held && self.runs_by_itself(item) && self.touches_reached_data(item)
            };
            let reached: Vec<bool> = self.items.iter().enumerate().map(is_reached).collect();
            if reached == self.reached {
                return;
            }
            self.reached = reached;
        }
    }

    fn used_names(&self) -> HashSet<&str> {
        let reached = self.items.iter().zip(&self.reached).filter(|(_, reached)| **reached);
        let mut names = HashSet::new();
        for (item, _) in reached {
            names.extend(item.uses.iter().map(String::as_str));
            if item.kind == Kind::Scope {
                names.insert(&item.name);
            }
        }
        names
    }

    /// A statement at the top of a C# file declares nothing that a class can see.
    fn is_local_statement(&self, item: &Item) -> bool {
        let head = &self.failure.source.code[item.head.clone()];
        self.failure.source.language == Language::CSharp
            && item.parent.is_none()
            && item.kind != Kind::Scope
            && !words(head).any(|word| ["enum", "interface", "record", "delegate"].contains(&word))
    }

    fn runs_by_itself(&self, item: &Item) -> bool {
        item.kind == Kind::Data && !self.is_local_statement(item)
            || self.failure.source.language == Language::Go && item.name == "init"
    }

    /// Whether it, or anything unreached that it calls, names a variable that the solution uses.
    fn touches_reached_data(&self, item: &Item) -> bool {
        let mut seen = vec![false; self.items.len()];
        let mut waiting = vec![item];
        while let Some(item) = waiting.pop() {
            for (index, other) in self.items.iter().enumerate() {
                if !item.uses.contains(&other.name) || std::mem::replace(&mut seen[index], true) {
                    continue;
                }
                match (self.reached[index], other.kind) {
                    (true, Kind::Data) => return true,
                    (true, _) => {}
                    (false, _) => waiting.push(other),
                }
            }
        }
        false
    }

    /// What is blamed goes, and so does all that uses it or a blamed import.
    fn drop_unreached(&self, repair: &mut Repair) {
        let used = self.used_names();
        let mut gone: HashSet<&str> =
            self.failure.blamed_imports().flat_map(|import| words(import.names)).collect();
        gone.retain(|name| !used.contains(name));
        let mut dropped: Vec<Range<usize>> = Vec::new();
        loop {
            let is_to_go = |&(item, reached): &(&Item, &bool)| {
                let own_part = if item.kind == Kind::Scope { &item.head } else { &item.span };
                // A linker may name no line.
                let is_blamed = self.failure.blames(own_part)
                    || self.failure.blamed.is_empty()
                        && (item.kind == Kind::Function || self.is_local_statement(item));
                !reached
                    && !dropped.iter().any(|span| span.contains(&item.span.start))
                    && (is_blamed || item.uses.iter().any(|name| gone.contains(&**name)))
            };
            let Some((item, _)) = self.items.iter().zip(&self.reached).find(is_to_go) else {
                return;
            };
            repair.changes.push(match &*item.name {
                "" => "left out a statement".into(),
                name => format!("left out `{name}`"),
            });
            blank(&mut repair.text, item.span.clone());
            dropped.push(item.span.clone());
            gone.insert(&item.name);
        }
    }

    /// Takes blamed attributes and base types off what stays.
    fn trim_heads(&self, repair: &mut Repair) {
        let code = &self.failure.source.code;
        let attribute = regex(&format!(r"^\s*({ATTRIBUTE})"));
        for (item, _) in self.items.iter().zip(&self.reached).filter(|(_, reached)| **reached) {
            let mut at = item.head.start;
            while let Some(found) =
                attribute.captures(&code[at..item.head.end]).and_then(|all| all.get(1))
            {
                self.trim(at + found.start()..at + found.end(), repair);
                at += found.end();
            }
            let head = &code[at..item.head.end];
            let pattern = match item.kind {
                Kind::Scope if self.failure.source.language == Language::Rust => {
                    r"^\s*impl\s+([\w:]+(?:<.*>)?\s+for)\b"
                }
                Kind::Scope => r"(?s)[\w>)](\s+(?:extends|implements)\b[^>]*(?:<.*)?$|\s*:[^:].*)",
                Kind::Function if !regex(CALLED_FOR_YOU).is_match(&item.name) => r"\b(override)\b",
                _ => continue,
            };
            if let Some(found) = regex(pattern).captures(head).and_then(|all| all.get(1))
                && !regex(LIBRARY_BASES).is_match(found.as_str())
                && !self.declares_any(found.as_str(), item)
                && (item.kind != Kind::Scope || self.holds_nothing_called_for_you(item))
            {
                self.trim(at + found.start()..at + found.end(), repair);
            }
        }
    }

    fn declares_any(&self, bases: &str, derived: &Item) -> bool {
        words(bases).any(|word| {
            word != derived.name
                && self.items.iter().any(|item| item.kind != Kind::Function && item.name == word)
        })
    }

    /// In Rust, such a method is called only while its `impl` names the trait.
    fn holds_nothing_called_for_you(&self, scope: &Item) -> bool {
        let mut inside = self.items.iter().filter(|item| scope.span.contains(&item.span.start));
        self.failure.source.language != Language::Rust
            || !inside.any(|item| regex(CALLED_FOR_YOU).is_match(&item.name))
    }

    fn trim(&self, span: Range<usize>, repair: &mut Repair) {
        let mut missing = self.failure.blamed_imports().flat_map(|import| words(import.names));
        let names_a_missing_import = missing
            .any(|name| words(&self.failure.source.code[span.clone()]).any(|word| word == name));
        if self.failure.blames(&span) || names_a_missing_import {
            let text =
                self.failure.source.text[span.clone()].split_whitespace().collect::<Vec<_>>();
            repair.changes.push(format!("left out `{}`", text.join(" ")));
            blank(&mut repair.text, span);
        }
    }
}
