use super::{Recipe, Step};
use crate::Problem;
use crate::outline::{blank, bodies, candidates, choose, drop_namesakes, regex};
use crate::source::Source;

const SCOPE: &str = r"\b(?:class|struct|namespace)\s+([\w:]*\w)\s*(?:final\s*)?(?::[^;{}]*)?\{";

/// The checked containers turn a read past the end into a crash, as LeetCode's own build does.
const FLAGS: &str = "-std=c++20 -O1 -w -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -I. -o program main.cpp";

pub(super) fn recipe(source: &Source, notes: &mut Vec<String>) -> Option<Recipe> {
    let (code, mut text) = (&source.code, source.text.clone());
    let function = match source.problem {
        Problem::Jump => r"\b(?:int|auto|long|size_t|int32_t)\s+(\w*[jJ]ump\w*)\s*\([^,(){};]*\)",
        Problem::Snake => r"\b(?:int|auto|long|int32_t)\s+(move)\s*\([^,(){};]*\)",
    };
    let found = candidates(code, SCOPE, function);
    let chosen = choose(&found, notes)?;
    drop_namesakes(&mut text, &found, chosen);
    bodies(code, r"\bmain\s*\([^()]*\)\s*\{").into_iter().for_each(|body| blank(&mut text, body));
    let (owner, name) = (chosen.path("::"), &chosen.name);
    let is_free = chosen
        .scopes
        .last()
        .is_none_or(|scope| regex("^namespace").is_match(&code[scope.span.clone()]));
    let call = match source.problem {
        Problem::Snake => format!("snake_judge::snake<{owner}>()"),
        Problem::Jump if is_free => {
            format!("snake_judge::jump([](auto& nums) {{ return {owner}::{name}(nums); }})")
        }
        Problem::Jump => format!(
            "snake_judge::jump([](auto& nums) {{ return std::make_unique<{owner}>()->{name}(nums); }})"
        ),
    };
    let main =
        format!("{}\nsigned main() {{ {call}; }}\n", include_str!("../../harness/harness.cpp"));
    // The second way is for a file whose own names clash with the standard library's.
    let compile = ["-DJUDGE_USING_STD", ""]
        .map(|flag| Step::new(&["c++", "g++", "clang++"], &format!("{flag} {FLAGS}")));
    Some(Recipe {
        files: vec![
            ("judged.cpp", text),
            ("main.cpp", main),
            ("bits/stdc++.h", include_str!("../../harness/standard.h").into()),
        ],
        compile: compile.into(),
        run: Step::new(&["./program"], ""),
    })
}
