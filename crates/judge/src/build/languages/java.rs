use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::repair::{BuildFailure, Repair};
use crate::build::tools;
use crate::error::JudgeError;
use crate::find::{Finding, SourceFile};
use crate::language::outline::{Function, blank, regex};

/// They share a line with the file's own first, so that line numbers hold.
pub(super) const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*; \
    import java.util.regex.*; import java.util.stream.*; import javafx.util.*; ";
const FLAGS: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en \
    -encoding UTF-8 -g -Xlint:fallthrough,divzero,empty -XDstringConcat=inline -proc:none -d .";
/// The tracer says which port it listens on. The first two arguments are the class path.
const TRACED: &str = r#""$0" "$1" "$2" -XX:TieredStopAtLevel=1 snakejudge.JudgeTracer | {
    read port && exec "$0" -agentlib:jdwp=transport=dt_socket,address=127.0.0.1:$port "$@"; }"#;
const PUBLIC_TYPE: &str =
    r"\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+(\w+)";

pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let code = &job.source.code;
    let package = regex(r"\bpackage\s+([\w.]+)\s*;").captures(code);
    let mut text = job.source.text.clone();
    let first_statement = package.as_ref().map_or(0, |found| found.get(0).map_or(0, |it| it.end()));
    text.insert_str(first_statement, IMPORTS);
    let file_name = format!("{}.java", public_type(code).unwrap_or("Judged"));
    let mut files = vec![File::new(&file_name, &text)];
    let javac = jdk_tool("javac")?;
    let mut harness = vec![
        harness_file!("JudgeHarness.java"),
        File::new("javafx/util/Pair.java", include_str!("../../../harness/Pair.java")),
    ];
    if job.is_traced() {
        harness.push(harness_file!("tracers/", "JudgeTracer.java"));
        harness.push(harness_file!("tracers/", "JudgeValues.java"));
    }
    let mut compile = Invocation::new(&javac, FLAGS);
    let names = || harness.iter().map(|file| &file.name);
    // Asking for the version would take longer than the cache saves. A stale entry is noticed when it fails.
    let version = fs::canonicalize(&javac)?.display().to_string();
    let cached = job.cached(&version, harness.clone(), compile.clone().arguments(names()));
    let mut class_path = OsString::from(".");
    if let Some(entry) = cached.as_ref().filter(|entry| entry.is_ready()) {
        class_path.push(":");
        class_path.push(&entry.path);
    } else {
        compile = compile.arguments(names());
        files.extend(harness.clone());
    }
    compile = compile.argument("-cp").argument(&class_path);
    compile = compile.argument(&file_name).arguments(job.companion_names());
    let package = package.map(|found| format!("{}.", &found[1])).unwrap_or_default();
    let class = job.solution().map(|solution| solution.path("$")).unwrap_or_default();
    // A heap smaller than the limit makes the collector run before the judge would stop it.
    let heap = job.runner.limits.memory_mib() * 7 / 8;
    let java = jdk_tool("java")?;
    let (mut run, mut main) = (Invocation::new(&java, ""), "snakejudge.JudgeHarness");
    if job.is_traced() {
        run = Invocation::new("/bin/sh", "-c").argument(TRACED).argument(&java);
        main = "snakejudge.JudgeValues";
    }
    let run = run
        .argument("-cp")
        .argument(class_path)
        .arguments(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"])
        .arguments([&format!("-Xmx{heap}m"), main, &format!("{package}{class}"), &file_name]);
    let mut recipe =
        Recipe { cached: Vec::from_iter(cached), ..Recipe::new(files, vec![compile], run) };
    // The harness can't call into an unnamed class, so this one needs its repair on any JDK.
    if is_compact(job.source, job.finding) {
        recipe.accepts = |_, _| false;
    }
    Ok(vec![recipe])
}

/// The program itself, rather than a shim.
fn jdk_tool(name: &str) -> Result<PathBuf, JudgeError> {
    let tool = tools::find(&[name], "java")?;
    if !tools::is_shim(&tool) {
        return Ok(tool);
    }
    let java = tools::find(&["java"], "java")?;
    let script = r#""$0" -XshowSettings:properties -version 2>&1"#;
    // A shim that fails is reported when it is used, in its own words.
    let settings = tools::answer("/bin/sh".as_ref(), &["-c", script, &java.to_string_lossy()])
        .unwrap_or_default();
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let own = Path::new(home.unwrap_or_default()).join("bin").join(name);
    Ok(if own.is_absolute() && own.is_file() { own } else { tool })
}

/// The one at the top level, after which the file must be named.
fn public_type(code: &str) -> Option<&str> {
    let pattern = regex(PUBLIC_TYPE);
    let mut names = pattern.captures_iter(code).filter_map(|found| found.get(1));
    names.find(|name| is_at_top(code, name.start())).map(|name| name.as_str())
}

fn is_at_top(code: &str, at: usize) -> bool {
    code[..at].matches('{').count() == code[..at].matches('}').count()
}

pub(super) fn repair(failure: &BuildFailure) -> Option<Repair> {
    make_types_less_public(failure).or_else(|| wrap_in_a_class(failure))
}

/// A file can be named after only one.
fn make_types_less_public(failure: &BuildFailure) -> Option<Repair> {
    if !failure.errors.contains("should be declared in a file") {
        return None;
    }
    let mut text = failure.source.text.clone();
    for found in regex(PUBLIC_TYPE).find_iter(&failure.source.code) {
        blank(&mut text, found.start()..found.start() + "public".len());
    }
    Some(Repair { text, changes: vec!["took `public` off its classes".into()] })
}

/// Gives a compact source file the class that Java implies, which also lets an older JDK build it.
fn wrap_in_a_class(failure: &BuildFailure) -> Option<Repair> {
    if !is_compact(failure.source, failure.finding) {
        return None;
    }
    let mut text = failure.source.text.clone() + "\n}";
    let imports = regex(r"^(\s*import[^;]*;)*").find(&failure.source.code)?;
    text.insert_str(imports.end(), "class CompactSource {");
    Some(Repair { text, changes: vec!["put it inside a class".into()] })
}

/// Whether it has a method outside every class. One brace too many would look the same.
fn is_compact(source: &SourceFile, finding: &Finding) -> bool {
    let is_outside = |function: &Function| {
        is_at_top(&source.code, function.at)
            && !source.code[..function.at].trim_end().ends_with("record")
    };
    is_at_top(&source.code, source.code.len()) && finding.functions.iter().any(is_outside)
}
