use std::ffi::OsString;
use std::path::{Path, PathBuf};

use snake_core::Problem;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::repair::{BuildFailure, Repair};
use crate::build::tools;
use crate::error::JudgeError;
use crate::language::outline::{Function, regex};

/// LeetCode lets a solution leave this out. It shares the first line, so that line numbers hold.
const PACKAGE: &str = "package main;";
const PACKAGE_CLAUSE: &str = r"\bpackage\s+(\w+)";
/// Those that LeetCode imports when a solution names them.
const STANDARD_PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt \
    io maps math math/big math/bits math/cmplx math/rand os reflect regexp slices sort strconv \
    strings sync time unicode unicode/utf8";

pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let has_package = regex(PACKAGE_CLAUSE).is_match(&job.source.code);
    let text = format!("{}{}", if has_package { "" } else { PACKAGE }, job.source.text);
    // The last `init` to run never returns, so the file's own `main` does not run.
    let mut harness = harness_file!("harness.go").text;
    harness += &format!("\nfunc init() {{ {} }}\n", call(job));
    if !job.finding.functions.iter().any(|function| function.full_name() == "main") {
        harness += "func main() {}\n";
    }
    let mut files = vec![File::new("judged.go", &text), File::new("zz_harness.go", &harness)];
    for File { name, text } in job.companions {
        files.push(File::new(name, &regex(r"(?m)^package \w+").replace(text, "package main")));
    }
    let mut go = tools::find(&["go"], "go")?;
    if tools::is_shim(&go) {
        go = Path::new(&tools::answer(&go, &["env", "GOROOT"])?).join("bin/go");
    }
    let compile = Invocation::new(&go, "build -o program")
        .argument(job.flags("-gcflags=-e", "-gcflags=-N -l"))
        .argument("./judged.go")
        .arguments(job.companion_names())
        .argument("./zz_harness.go")
        // An empty one would not override the one that `go env -w` has stored.
        .variable("GOFLAGS", "-tags=judge")
        .variable("GOWORK", "off")
        .variable("GOPROXY", "off")
        .variable("GOTOOLCHAIN", "local")
        .variable("CGO_ENABLED", "0");
    // A soft limit under the judge's makes the collector run before the judge would stop it.
    let run = Invocation::new("./program", "")
        .variable("GOMEMLIMIT", format!("{}MiB", job.runner.limits.memory_mib() * 3 / 4));
    let mut recipe = Recipe::new(files, vec![compile], run);
    if job.runner.sandbox.is_some() {
        use_a_cache_of_its_own(job, &go, &mut recipe)?;
    }
    Ok(vec![recipe])
}

/// Go's own cache is shut to a sandbox, and the standard library takes long to build. So each build
/// starts from a copy of a cache that holds it.
fn use_a_cache_of_its_own(job: &Job, go: &Path, recipe: &mut Recipe) -> Result<(), JudgeError> {
    let about = tools::answer(go, &["env", "GOROOT", "GOVERSION"])?;
    recipe.tool_folders.extend(about.lines().next().map(PathBuf::from));
    let build = recipe.compile.remove(0);
    let in_own_cache = |arguments: Vec<OsString>| Invocation {
        variables: build.variables.clone(),
        ..Invocation::new("/bin/sh", "-c")
            .argument(r#"GOCACHE=$PWD/go-cache exec "$0" "$@""#)
            .argument(go)
            .arguments(arguments)
    };
    let packages = format!("build runtime/debug {STANDARD_PACKAGES}");
    let fill = in_own_cache(packages.split(' ').map(OsString::from).collect());
    if let Some(entry) = job.cached(&about, Vec::new(), fill) {
        if entry.is_ready() {
            let copy = Invocation::new("cp", "-R").argument(entry.path.join("go-cache"));
            recipe.compile.push(copy.argument("."));
        }
        recipe.cached.push(entry);
    }
    recipe.compile.push(in_own_cache(build.arguments.clone()));
    // Otherwise Go starts a reporter in a session of its own, which the sandbox refuses.
    recipe.files.push(File::new(".config/go/telemetry/mode", "off"));
    // It would count against the solution's space.
    recipe.compile.push(Invocation::new("rm", "-rf go-cache"));
    recipe.other_tools.push(go.into());
    Ok(())
}

fn call(job: &Job) -> String {
    let Some(solution) = job.solution() else { return String::new() };
    let Function { owner, name, .. } = solution;
    match job.source.problem {
        Problem::Jump if owner.is_empty() => {
            format!("judgeJump(func(judgeNums []int) int {{ return int({name}(judgeNums)) }})")
        }
        Problem::Jump => format!("judgeJump(new({owner}).{name})"),
        Problem::Snake => format!(
            "judgeSnake(func(width, height int, food [][]int) func(string) int {{ \
                game := {}(width, height, food); return func(way string) int {{ return int(game.{name}(way)) }} }})",
            constructor(job, solution)
        ),
    }
}

/// `Constructor`, or in a file of several games, the nearest such function above the move.
fn constructor<'a>(job: &'a Job, solution: &Function) -> &'a str {
    let is_constructor = regex("(?i)^(constructor|new)");
    let mut constructors = job.finding.functions.iter().filter(|function| {
        is_constructor.is_match(&function.name) && function.parameters.len() == 3
    });
    let above = constructors.clone().rfind(|function| function.at < solution.at);
    above.or(constructors.next()).map_or("Constructor", |function| &function.name)
}

pub(super) fn repair(failure: &BuildFailure) -> Option<Repair> {
    let mut text = failure.source.text.clone();
    let clause =
        regex(PACKAGE_CLAUSE).captures(&failure.source.code).and_then(|found| found.get(1));
    if let Some(name) = clause.filter(|name| name.as_str() != "main") {
        text.replace_range(name.range(), "main");
        return Some(Repair { text, changes: vec!["named its package `main`".into()] });
    }
    let mut imports = String::new();
    let mut changes = Vec::new();
    for path in STANDARD_PACKAGES.split(' ') {
        let name = path.rsplit('/').next()?;
        let is_undefined = regex(&format!(r"(?m)undefined: {name}$")).is_match(failure.errors);
        if is_undefined && failure.source.code.contains(&format!("{name}.")) {
            imports += &format!("import \"{path}\";");
            changes.push(format!("imported `{path}`"));
        }
    }
    match clause {
        Some(name) => text.insert_str(name.end(), &format!(";{imports}")),
        None => text.insert_str(0, &imports),
    }
    (!changes.is_empty()).then_some(Repair { text, changes })
}

/// A panic's cause, and the user's own lines from its trace.
pub(super) fn tidy(output: &str) -> String {
    const MOST_FRAMES: usize = 5;
    let output = output.replace("# command-line-arguments\n", "");
    let Some(trace) = regex(r"(?m)^(goroutine \d+ .*:|runtime stack:)$").find(&output) else {
        return output;
    };
    let mut shown = output[..trace.start()].trim_end().to_owned();
    for place in regex(r"judged\.go:\d+").find_iter(&output[trace.start()..]).take(MOST_FRAMES) {
        shown += &format!("\n    at {}", place.as_str());
    }
    shown + "\n"
}
