use std::path::PathBuf;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::repair::{BuildFailure, Repair};
use crate::build::tools;
use crate::error::{JudgeError, refuse};
use crate::find::SourceFile;
use crate::language::outline::{closing, regex};

const OLDEST_MINOR: u32 = 9;

pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let harness = File::new("judge_harness.py", include_str!("../../../harness/harness.py"));
    let mut files = vec![job.copy("judged.py"), File::new("typed.txt", &job.source.typed), harness];
    files.push(harness_file!("tracers/", "judge_tracer.py"));
    let python = interpreter()?;
    let mut run = Invocation::new(&python, "-B -u -X utf8 judge_harness.py");
    let mut tool_folders = Vec::new();
    if job.runner.sandbox.is_some() {
        // Where `pip install --user` puts packages. The sandbox has another home folder.
        let script = "import site; print(site.getuserbase()); print(site.getusersitepackages())";
        if let Some((base, packages)) = tools::answer(&python, &["-c", script])?.split_once('\n') {
            run = run.variable("PYTHONUSERBASE", base);
            tool_folders.push(packages.into());
        }
    }
    let recipe = Recipe::new(files, Vec::new(), run);
    Ok(vec![Recipe { tool_folders, ..recipe }])
}

/// The program itself, rather than a shim that would pick another in the judge's folder.
fn interpreter() -> Result<PathBuf, JudgeError> {
    let command = tools::find(&["python3", "python"], "python")?;
    let script = "import sys; print('%d %d %s' % (sys.version_info[0], sys.version_info[1], sys.executable))";
    let answer = tools::answer(&command, &["-c", script]).unwrap_or_default();
    let Some(found) = regex(r"(?m)^(\d+) (\d+) (.+)$").captures(&answer) else {
        refuse!("{} does not run", command.display());
    };
    let (major, minor, path) = (&found[1], &found[2], &found[3]);
    if major != "3" || minor.parse().unwrap_or(0) < OLDEST_MINOR {
        refuse!(
            "judging needs Python 3.{OLDEST_MINOR} or later, and {path} is Python {major}.{minor}"
        );
    }
    Ok(path.into())
}

/// Python 2's `print x` becomes `print(x)`, outside the solution.
pub(super) fn bracket_old_prints(failure: &BuildFailure) -> Option<Repair> {
    let SourceFile { text, code, .. } = failure.source;
    let solution = failure.finding.solution.as_ref()?.extent();
    let mut repaired = text.clone();
    let prints: Vec<_> = regex(r"(?m)(?:^|[:;])[ \t]*print ").find_iter(code).collect();
    // From the last, so that the offsets of the others hold.
    for print in prints.iter().rev() {
        let is_call = text[print.end()..].trim_start().starts_with(['(', '=']);
        if !is_call && !solution.contains(&print.end()) {
            repaired.insert(statement_end(failure.source, print.end()), ')');
            repaired.replace_range(print.end() - 1..print.end(), "(");
        }
    }
    let change = "put brackets round the Python 2 prints outside the solution".to_owned();
    (repaired != *text).then(|| Repair { text: repaired, changes: vec![change] })
}

/// Where the statement that goes on at `at` ends, before any comment.
fn statement_end(source: &SourceFile, mut at: usize) -> usize {
    let string = regex(r#"(?s)^(""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*')"#);
    while let Some(next) = source.text[at..].chars().next() {
        at = match next {
            '\n' | ';' | '#' => break,
            '(' | '[' | '{' => closing(&source.code, at),
            '"' | '\'' => at + string.find(&source.text[at..]).map_or(1, |found| found.end()),
            _ => at + next.len_utf8(),
        };
    }
    at
}
