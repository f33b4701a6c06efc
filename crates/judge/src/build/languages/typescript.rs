use std::path::PathBuf;

use super::javascript;
use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::repair::{BuildFailure, Repair};
use crate::build::tools;
use crate::error::JudgeError;
use crate::language::outline::{line_at, regex};

/// As forgiving as LeetCode's, whichever version's defaults apply.
const CONFIG: &str = r#"{"files": ["judged.ts", "leetcode.d.ts"], "compilerOptions": {
    "target": "es2022", "lib": ["esnext"], "module": "commonjs", "moduleDetection": "force",
    "strict": false, "types": [], "skipLibCheck": true, "sourceMap": true, "pretty": false}}"#;
const UNCHECKED: &str = "/* unchecked */";

/// Without a compiler, the harness has Node strip the types, if it is new enough to.
pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let mut recipe = javascript::recipe(job, "judged.ts")?;
    if let Some(compiler) = compiler(job) {
        recipe.files.push(File::new("tsconfig.json", CONFIG));
        recipe.files.push(harness_file!("leetcode.d.ts"));
        recipe.compile.push(Invocation::new(compiler, "--project ."));
        // The harness copes with `import.meta` and a top-level `await`, which are left as they are.
        recipe.accepts = |succeeded, output| {
            let harmless = regex(r": error TS(1343|1378|1432):");
            succeeded || !output.is_empty() && output.lines().all(|line| harmless.is_match(line))
        };
        if job.source.text.ends_with(UNCHECKED) {
            // It writes its output whatever it thinks of the types.
            recipe.accepts = |_, _| true;
        }
    }
    Ok(vec![recipe])
}

/// That of the user's project, or else the one on `PATH`.
fn compiler(job: &Job) -> Option<PathBuf> {
    let folder = job.source.folder();
    let mut own = folder.ancestors().map(|folder| folder.join("node_modules/.bin/tsc"));
    own.find(|path| path.is_file()).or_else(|| tools::find(&["tsc"], "typescript").ok())
}

/// Types change nothing at run time, so errors in them matter only inside the solution.
pub(super) fn pass_over_other_errors(failure: &BuildFailure) -> Option<Repair> {
    let source = failure.source;
    let solution = failure.finding.solution.as_ref()?.extent();
    let lines = line_at(&source.code, solution.start)..=line_at(&source.code, solution.end);
    let is_syntax = regex(r"error TS1\d{3}:").is_match(failure.errors);
    let is_inside = failure.blamed.iter().any(|line| lines.contains(line));
    if is_syntax || is_inside || failure.blamed.is_empty() || source.text.ends_with(UNCHECKED) {
        return None;
    }
    let change = "passed over the type errors outside the solution".into();
    Some(Repair { text: format!("{}\n{UNCHECKED}", source.text), changes: vec![change] })
}
