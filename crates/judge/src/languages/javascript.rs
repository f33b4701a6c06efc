use std::path::PathBuf;

use super::dialect::{Dialect, File, ForEach, Job, Recipe, Step, starters};
use crate::outline::Syntax;
use crate::{JudgeError, tools};

/// TypeScript's too.
pub(super) const SYNTAX: Syntax = Syntax {
    not_code: r"//[^\n]*|/\*.*?\*/|`[^`]*`|'(\\.|[^'\\\n])*'",
    // A function with a capital is a constructor.
    scope: r"\b(?:class|function|const|let|var)\s+(?P<name>[A-Z][\w$]*)\s*(?:=\s*(?:class|function)?\s*)?(?:\([^()]*\)\s*|<[^;{}]*|extends[^;{}]*|implements[^;{}]*)?\{",
    functions: &[
        r"\bfunction\s+(?P<name>[\w$]+)\s*(?:<[^()]*>)?\(",
        r"(?P<owner>[\w$]+)\.prototype\.(?P<name>[\w$]+)\s*=\s*function\s*[\w$]*\s*\(",
        r"(?:\b(?:const|let|var|static)\s+|\b(?:this|exports)\.|[{};\n]\s*)(?P<name>[\w$]+)\s*[=:]\s*(?:function\s*[\w$]*\s*\(|\(|[\w$]+\s*=>)",
        r"[{},;\n]\s*(?:(?:static|public|private)\s+)*(?P<name>[\w$]+)\s*\(",
    ],
    indents: false,
};

pub(super) const DIALECT: Dialect = Dialect {
    extensions: &["js", "mjs", "cjs"],
    sign: r"\b(function|const|var|let)\b",
    syntax: SYNTAX,
    import: None,
    signature: ForEach {
        jump: "var jump = function(nums) { … }",
        snake: "class SnakeGame { constructor(width, height, food) { … } move(direction) { … } }",
    },
    starter: starters!("jump_game.js", "snake_game.js"),
    libraries: &[],
    recipes: |job| Ok(vec![recipe(job, "judged.js")?]),
    repair: |_| None,
    tidy: str::to_owned,
    advice: |_| None,
};

/// Runs the user's text, which is put in a file of this name.
pub(super) fn recipe(job: &Job, file_name: &'static str) -> Result<Recipe, JudgeError> {
    let files = vec![
        job.copy(file_name),
        File::new("harness.cjs", include_str!("../../harness/harness.cjs")),
        File::new("libraries.cjs", include_str!("../../harness/libraries.cjs")),
    ];
    // A heap smaller than the limit makes the collector run before the judge would stop it.
    let heap = job.memory_mib * 3 / 4;
    let flags = format!(
        "--no-warnings --stack-size=50000 --max-old-space-size={heap} harness.cjs {file_name}"
    );
    Ok(Recipe {
        finds_usual_names: true,
        ..Recipe::new(files, Vec::new(), Step::new(node()?, &flags))
    })
}

/// The program itself, rather than a shim that would pick another in the judge's folder.
fn node() -> Result<PathBuf, JudgeError> {
    let command = tools::find(&["node", "nodejs"], "javascript or typescript")?;
    Ok(tools::ask(&command, &["--print", "process.execPath"]).map_or(command, PathBuf::from))
}
