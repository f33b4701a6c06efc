use snake_core::text::Problem;

use super::dialect::{Dialect, File, ForEach, Job, Library, Recipe, starters};
use super::native;
use crate::{JudgeError, tools};

pub(super) const DIALECT: Dialect = Dialect {
    extensions: &["c"],
    sign: r"int\s*\*\s*nums|snakeGameCreate",
    syntax: native::SYNTAX,
    import: Some(native::INCLUDE),
    signature: ForEach {
        jump: "int jump(int* nums, int numsSize)",
        snake: "SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, \
                int* foodColSize), and int snakeGameMove(SnakeGame* obj, char* direction)",
    },
    starter: starters!("jump_game.c", "snake_game.c"),
    libraries: &[Library {
        sign: "UT_hash_handle",
        advice: "uthash, which LeetCode has: install it (uthash-dev on Debian), or put uthash.h beside the file",
    }],
    recipes,
    repair: |_| None,
    tidy: native::tidy,
    advice: |_| None,
};

fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let compiler = tools::find(&["cc", "gcc", "clang"], "c")?;
    let files =
        vec![job.copy("judged.c"), File::new("harness.c", include_str!("../../harness/harness.c"))];
    let mut flags = String::from("-std=gnu11");
    if let Some(solution) = job.solution() {
        let name = &solution.name;
        if job.source.problem == Problem::Jump {
            flags += &format!(" -DJUDGE_JUMP={name}");
        } else {
            // `snakeGameMove` goes with `snakeGameCreate` and `snakeGameFree`.
            let prefix = name.strip_suffix("Move").unwrap_or("snakeGame");
            flags += &format!(" -DJUDGE_MOVE={name} -DJUDGE_CREATE={prefix}Create");
            if job.finding.functions.iter().any(|function| function.name == format!("{prefix}Free"))
            {
                flags += &format!(" -DJUDGE_FREE={prefix}Free");
            }
        }
    }
    let usual = native::recipe(job, &compiler, files, &flags)?;
    let mut newest =
        Recipe { worth_trying_after: r"\b(nullptr|constexpr|auto|C2[3X])\b", ..usual.clone() };
    newest.compile[0].arguments.push("-std=gnu2x".into());
    Ok(vec![usual, newest])
}
