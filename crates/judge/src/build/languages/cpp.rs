use std::path::Path;

use snake_core::Problem;

use super::native;
use crate::build::recipe::{File, Job, Recipe};
use crate::build::tools;
use crate::error::JudgeError;

/// The newest first, under each name that compilers have had for it.
const STANDARDS: [&str; 5] = ["c++23", "c++2b", "c++20", "c++2a", "c++17"];
/// Checked containers also catch a read that is past the end but within the capacity.
const FLAGS: &str = "-Wno-reorder -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter .";
const HEADERS: &str = "algorithm any array atomic bitset cassert cctype cerrno cfenv cfloat charconv \
    chrono cinttypes climits clocale cmath codecvt complex condition_variable csetjmp csignal \
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception filesystem \
    forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream \
    iterator limits list locale map memory mutex new numeric optional ostream queue random ratio \
    regex scoped_allocator set shared_mutex sstream stack stdexcept streambuf string string_view \
    system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility \
    valarray variant vector barrier bit compare concepts coroutine cuchar expected flat_map \
    flat_set format generator latch mdspan memory_resource numbers print ranges semaphore \
    source_location span stop_token version";

pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let compiler = tools::find(&["c++", "g++", "clang++"], "cpp")?;
    let harness = include_str!("../../../harness/harness.cpp");
    let header = vec![harness_file!("harness.hpp"), File::new("bits/stdc++.h", &all_headers())];
    let main = format!("{harness}\nsigned main() {{ {} }}\n", call(job));
    let mut files = vec![job.copy("judged.cpp"), File::new("harness.cpp", &main)];
    files.extend(header.clone());
    let standard = newest_standard(&compiler)?;
    let newest =
        native::recipe(job, &compiler, files, &format!("-std={standard} {FLAGS}"), Some(header))?;
    let with = |flag: &str, worth_trying_after| {
        let mut recipe = Recipe { worth_trying_after, ..newest.clone() };
        recipe.compile[0].arguments.push(flag.into());
        recipe
    };
    // For a file whose own names clash with the library's, or with words that C++20 took.
    let without_using = with("-DJUDGE_WITHOUT_USING", "ambiguous|conflict");
    let older =
        with("-std=c++17", r"\b(concept|requires|char8_t|co_\w+|consteval|constinit)\b|C\+\+2");
    // Clang, which LeetCode uses, lets a member have the name of its type.
    let lenient = with("-fpermissive", "changes meaning");
    Ok(vec![newest, without_using, older, lenient])
}

/// For a library that lacks GCC's `<bits/stdc++.h>`.
fn all_headers() -> String {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    HEADERS.split(' ').map(include).collect()
}

fn newest_standard(compiler: &Path) -> Result<&'static str, JudgeError> {
    let knows = |standard: &&str| {
        tools::answer(compiler, &[&format!("-std={standard}"), "-E", "-x", "c++", "/dev/null"])
            .is_ok()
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
        Problem::Snake => format!(
            "snake_judge::snake<::{path}>([](auto& game, auto& way) {{ return game.{name}(way); }});"
        ),
    }
}
