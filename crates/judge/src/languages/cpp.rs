use std::path::Path;

use snake_core::text::Problem;

use super::dialect::{Dialect, File, ForEach, Job, Recipe, starters};
use super::native;
use crate::{JudgeError, tools};

/// The newest first, under each name that compilers have had for it.
const STANDARDS: [&str; 5] = ["c++23", "c++2b", "c++20", "c++2a", "c++17"];
/// Checked containers also catch a read that is past the end but within the capacity.
const FLAGS: &str =
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter .";

pub(super) const DIALECT: Dialect = Dialect {
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
    sign: r"vector\s*<",
    syntax: native::SYNTAX,
    import: Some(native::INCLUDE),
    signature: ForEach {
        jump: "class Solution { public: int jump(vector<int>& nums); };",
        snake: "class SnakeGame { public: SnakeGame(int width, int height, vector<vector<int>>& food); \
                int move(string direction); };",
    },
    starter: starters!("jump_game.cpp", "snake_game.cpp"),
    libraries: &[],
    recipes,
    repair: |_| None,
    tidy: native::tidy,
    advice: |_| None,
};

fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let compiler = tools::find(&["c++", "g++", "clang++"], "cpp")?;
    let harness = include_str!("../../harness/harness.cpp");
    let files = vec![
        job.copy("judged.cpp"),
        File::new("harness.cpp", &format!("{harness}\nsigned main() {{ {} }}\n", call(job))),
        File::new("bits/stdc++.h", include_str!("../../harness/standard.h")),
    ];
    let standard = newest_standard(&compiler)?;
    let newest = native::recipe(job, &compiler, files, &format!("-std={standard} {FLAGS}"))?;
    let with = |flag: &str, worth_trying_after| {
        let mut recipe = Recipe { worth_trying_after, ..newest.clone() };
        recipe.compile[0].arguments.push(flag.into());
        recipe
    };
    // For a file whose own names clash with the library's, or with words that C++20 took.
    let without_using = with("-DJUDGE_WITHOUT_USING", "ambiguous|conflict");
    let older =
        with("-std=c++17", r"\b(concept|requires|char8_t|co_\w+|consteval|constinit)\b|C\+\+2");
    Ok(vec![newest, without_using, older])
}

fn newest_standard(compiler: &Path) -> Result<&'static str, JudgeError> {
    let knows = |standard: &&str| {
        tools::ask(compiler, &[&format!("-std={standard}"), "-E", "-x", "c++", "/dev/null"])
            .is_some()
    };
    let too_old =
        || JudgeError::Setup(format!("judging needs C++17, which {} lacks", compiler.display()));
    STANDARDS.into_iter().find(knows).ok_or_else(too_old)
}

fn call(job: &Job) -> String {
    let Some(solution) = job.solution() else { return String::new() };
    let (path, name) = (solution.path("::"), &solution.name);
    match job.source.problem {
        Problem::Jump if solution.owner.is_empty() => {
            format!("snake_judge::jump([](auto& nums) {{ return {path}::{name}(nums); }});")
        }
        Problem::Jump => format!(
            "snake_judge::jump([](auto& nums) {{ return std::make_unique<::{path}>()->{name}(nums); }});"
        ),
        Problem::Snake => {
            format!(
                "snake_judge::snake<::{path}>([](auto& game, auto& way) {{ return game.{name}(way); }});"
            )
        }
    }
}
