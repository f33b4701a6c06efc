use snake_core::Problem;

use super::native;
use crate::build::recipe::{File, Job, Recipe};
use crate::build::tools;
use crate::error::JudgeError;

pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let compiler = tools::find(&["cc", "gcc", "clang"], "c")?;
    let files = vec![job.copy("judged.c"), harness_file!("harness.c")];
    let mut flags = String::from("-std=gnu11");
    if let Some(solution) = job.solution() {
        let name = &solution.name;
        if job.source.problem == Problem::Jump {
            flags += &format!(" -DJUDGE_JUMP={name}");
        } else {
            // `snakeGameMove` goes with `snakeGameCreate` and `snakeGameFree`.
            let prefix = name.strip_suffix("Move").unwrap_or("snakeGame");
            flags += &format!(" -DJUDGE_MOVE={name} -DJUDGE_CREATE={prefix}Create");
            let free = format!("{prefix}Free");
            if job.finding.functions.iter().any(|function| function.name == free) {
                flags += &format!(" -DJUDGE_FREE={free}");
            }
        }
    }
    let usual = native::recipe(job, &compiler, files, &flags, None)?;
    let mut newest =
        Recipe { worth_trying_after: r"\b(nullptr|constexpr|auto|C2[3X])\b", ..usual.clone() };
    newest.compile[0].arguments.push("-std=gnu2x".into());
    Ok(vec![usual, newest])
}
