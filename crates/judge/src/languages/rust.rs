use super::{Recipe, Step};
use crate::Problem;
use crate::outline::{blank, bodies, candidates, choose, regex};
use crate::source::Source;

const SCOPE: &str = r"\bimpl\s+(\w+)\s*\{";

pub(super) fn recipe(source: &Source, notes: &mut Vec<String>) -> Option<Recipe> {
    let (code, mut text) = (&source.code, source.text.clone());
    let function = match source.problem {
        Problem::Jump => r"\bfn\s+(\w*jump\w*)\s*\([^,(){}]*,?\s*\)\s*->\s*[iu]",
        Problem::Snake => r"\bfn\s+(make_a_move|r#move|move_\w*|do_move|make_move)\s*\(\s*&",
    };
    let found = candidates(code, SCOPE, function);
    let chosen = choose(&found, notes)?;
    let (owner, name) = (chosen.owner(), &chosen.name);
    for other in found.iter().filter(|other| {
        other.owner() == owner && other.name == *name && other.scopes != chosen.scopes
    }) {
        other.scopes.last().into_iter().for_each(|scope| blank(&mut text, scope.span.clone()));
    }
    let main = r"\bfn\s+main\s*\(\)[^{};]*\{";
    for (header, body) in regex(main).find_iter(code).zip(bodies(code, main)) {
        blank(&mut text, header.start()..body.end + 1);
        text.replace_range(header.start()..header.start() + 9, "fn m_(){}");
    }
    // The rest of its project is not here.
    let is_local = |root: &str| {
        ["std", "core", "self", "super"].contains(&root)
            || regex(&format!(r"\b(mod|enum)\s+{root}\b")).is_match(code)
    };
    for line in regex(r"\buse\s+(?:crate::)?(\w+)[^;]*;").captures_iter(code) {
        if !is_local(&line[1]) || line[0].starts_with("use super::Solution") {
            blank(&mut text, line.get(0)?.range());
        }
    }
    let borrow = if regex(r"^[^)]*&").is_match(&code[chosen.at..]) { "&mut " } else { "" };
    let call = match source.problem {
        Problem::Jump => format!(
            "jump(|mut nums| {}({borrow}nums) as i64)",
            [owner, name].join("::").trim_start_matches(':')
        ),
        Problem::Snake => {
            format!("snake({owner}::new, |game, way| game.{name}(way.into()) as i64)")
        }
    };
    // It goes beside the solution, where even a private function in a module can be called.
    let declaration =
        if owner == "Solution" && !regex(r"\b(struct|enum|type)\s+Solution\b").is_match(code) {
            "struct Solution;"
        } else {
            ""
        };
    let entry = format!(
        " {declaration} impl crate::JudgeEntry {{ pub fn run() {{ crate::harness::{call} }} }}"
    );
    text += "\nuse std::collections::*; mod harness; struct JudgeEntry; fn main() { JudgeEntry::run() }";
    let is_nested =
        |end: &usize| code[..*end].matches('{').count() > code[..*end].matches('}').count();
    let place = chosen.scopes.last().map(|scope| scope.span.end).filter(is_nested);
    text.insert_str(place.unwrap_or(text.len()), &entry);
    Some(Recipe {
        files: vec![
            ("judged.rs", text),
            ("harness.rs", include_str!("../../harness/harness.rs").into()),
        ],
        compile: vec![Step::new(
            &["rustc"],
            "--edition 2021 -C opt-level=1 -C debug-assertions=off --cap-lints allow -o program judged.rs",
        )],
        run: Step::new(&["./program"], ""),
    })
}
