use std::path::Path;

use snake_core::Problem;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::repair::{BuildFailure, Repair};
use crate::build::tools;
use crate::error::JudgeError;
use crate::language::outline::{Function, blank, regex};

const FLAGS: &str = "-C debug-assertions=off --cap-lints warn -A unused";

/// The user's file is built as a library, in which its own `main` is one more function.
pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    // The program itself, rather than rustup's shim, which would pick another in the judge's folder.
    let shim = tools::find(&["rustc"], "rust")?;
    let own = Path::new(&tools::answer(&shim, &["--print", "sysroot"])?).join("bin/rustc");
    let rustc = if own.is_file() { own } else { shim };
    let files = vec![
        File::new("judged.rs", &with_entry(job)),
        File::new("judge_harness.rs", include_str!("../../../harness/harness.rs")),
        File::new("main.rs", "fn main() { judged::JudgeEntry::run() }"),
    ];
    let level = job.flags("-C opt-level=1", "-g");
    let in_edition = |edition: &str| {
        let library = format!("--edition {edition} {level} {FLAGS} --crate-type rlib judged.rs");
        let program = "--edition 2021 --extern judged=libjudged.rlib -o program main.rs";
        let compile = vec![Invocation::new(&rustc, &library), Invocation::new(&rustc, program)];
        let run = Invocation::new("./program", "").variable("RUST_BACKTRACE", "0");
        let mut recipe = Recipe::new(files.clone(), compile, run);
        recipe.other_tools.extend(tools::find(&["cc"], "rust").ok());
        if job.is_repaired {
            // Without its import, a constant in a pattern would compile as a new variable.
            recipe.accepts =
                |succeeded, output| succeeded && !regex("variable `[A-Z]").is_match(output);
        }
        recipe
    };
    let has_2024 = tools::answer(&rustc, &["--edition", "2024", "--print", "sysroot"]).is_ok();
    let mut recipes = vec![in_edition("2021")];
    if has_2024 {
        recipes.insert(0, in_edition("2024"));
    }
    Ok(recipes)
}

/// The user's text, with what LeetCode adds and a way in for the harness.
fn with_entry(job: &Job) -> String {
    let mut text = job.source.text.clone();
    text += "\nuse std::collections::*; mod judge_harness; pub struct JudgeEntry;";
    let declares = regex(r"\b(struct|enum|type)\s+Solution\b").is_match(&job.source.code);
    let declaration = if declares { "" } else { "pub struct Solution;" };
    let Some(solution) = job.solution() else {
        return format!("{text} {declaration} impl JudgeEntry {{ pub fn run() {{}} }}");
    };
    let entry = format!(
        " {declaration} impl crate::JudgeEntry {{ pub fn run() {{ crate::judge_harness::{} }} }}",
        call(solution, job.source.problem)
    );
    // It goes in the solution's module, where even a private function can be called.
    let module = solution.scopes.iter().rfind(|scope| scope.is_namespace);
    let is_closed = |end: &usize| job.source.code[..*end].ends_with('}');
    let place =
        module.map(|module| module.span.end).filter(is_closed).map_or(text.len(), |end| end - 1);
    text.insert_str(place, &entry);
    text
}

fn call(solution: &Function, problem: Problem) -> String {
    let Function { owner, name, parameters, .. } = solution;
    let borrow = if parameters[0].contains('&') { "&mut " } else { "" };
    match problem {
        Problem::Jump if owner.is_empty() => {
            format!("jump(|mut nums| {name}({borrow}nums) as i64)")
        }
        Problem::Jump => format!("jump(|mut nums| {owner}::{name}({borrow}nums) as i64)"),
        Problem::Snake => {
            format!("snake({owner}::new, |game, way| game.{name}(way.into()) as i64)")
        }
    }
}

/// In its project the file took `Solution` from the crate's root, and here it is that root.
pub(super) fn drop_own_solution_import(failure: &BuildFailure) -> Option<Repair> {
    let import = regex(r"\buse\s+crate::Solution\s*;").find(&failure.source.code)?;
    let mut text = failure.source.text.clone();
    blank(&mut text, import.range());
    Some(Repair { text, changes: vec![format!("left out `{}`", import.as_str())] })
}

pub(super) fn without_warnings(output: &str) -> String {
    if !regex(r"(?m)^error(\[E\d+\])?: ").is_match(output) {
        return output.into();
    }
    output.split_inclusive("\n\n").filter(|message| !message.starts_with("warning")).collect()
}
