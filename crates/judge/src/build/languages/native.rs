//! What C and C++ share: the sanitizers, and reading what those report.

use std::path::Path;

use crate::build::cache::Entry;
use crate::build::recipe::{File, Invocation, Job, Purpose, Recipe};
use crate::build::tools;
use crate::error::JudgeError;
use crate::language::outline::regex;

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// Without those that right solutions usually get.
const WARNINGS: &str = "-Wall -Wno-sign-compare -Wno-unused -Wno-char-subscripts";
const NO_SANITIZERS: &str = "The compiler's address and undefined-behaviour sanitizers don't work here, \
    so a fault that LeetCode reports may be missed.";
const NO_GDB: &str = "tracing C or C++ needs gdb, which is not on PATH; install the package gdb";
/// They are slow to compile, and the address sanitizer stops at a bad pointer without them.
const WITHOUT_POINTER_CHECKS: &str = "-fno-sanitize=null,alignment,vptr,pointer-overflow";
/// A variable with no value then fails in the same way every time, and not only after other cases.
const FILL_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
/// LeetCode reports no leaks. Frames are cut to their places, since templates' names fill pages.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:\
    print_stacktrace=1:print_legend=0:\
    quarantine_size_mb=16:malloc_context_size=0:stack_trace_format='  #%n %S'";

/// A recipe whose second file is the one to compile. That includes `header`, if there is one, which
/// is then compiled once and cached.
pub(super) fn recipe(
    job: &Job,
    compiler: &Path,
    mut files: Vec<File>,
    flags: &str,
    header: Option<Vec<File>>,
) -> Result<Recipe, JudgeError> {
    let version = tools::answer(compiler, &["--version"]).unwrap_or_default();
    let mut run = Invocation::new("./program", "");
    if job.is_traced() {
        let gdb = which::which("gdb").map_err(|_| JudgeError::Setup(NO_GDB.into()))?;
        run = Invocation::new(gdb, "-batch -nx -x gdb_tracer.py ./program");
        files.push(harness_file!("tracers/", "gdb_tracer.py"));
    }
    let run = run
        .variable("ASAN_OPTIONS", SANITIZER_OPTIONS)
        .variable("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format='  #%n %S'");
    let harness = files[1].name.clone();
    let mut recipe = Recipe::new(files, Vec::new(), run);
    let has_checks = [Purpose::Checking, Purpose::Tracing].contains(&job.purpose);
    let mut checks = match job.purpose {
        Purpose::Checking => "-O1 -g1",
        Purpose::Timing => "-O2",
        Purpose::Debugging | Purpose::Tracing => "-O0 -g",
    }
    .to_owned();
    if has_checks {
        let empty = File::new(&harness, "int main(void) { return 0; }\n");
        let script = format!(
            "\"$0\" {SANITIZERS} {harness} -o program && ASAN_OPTIONS=detect_leaks=0 ./program"
        );
        let probe = Invocation::new("/bin/sh", "-c").argument(script).argument(compiler);
        let proof = job.cached(&version, vec![empty.clone()], probe.clone());
        if proof.as_ref().is_some_and(Entry::is_ready) || tools::succeeds(&probe, &[empty])? {
            recipe.cached.extend(proof);
            checks += &format!(" -fno-omit-frame-pointer {SANITIZERS}");
            if job.is_traced() {
                checks += &format!(" {WITHOUT_POINTER_CHECKS}");
            }
        } else {
            recipe.notes.push(NO_SANITIZERS.into());
        }
        if tools::answer(compiler, &[FILL_VARIABLES, "-E", "-x", "c", "/dev/null"]).is_ok() {
            checks += &format!(" {FILL_VARIABLES}");
        }
    }
    let mut compile = Invocation::new(compiler, &format!("{WARNINGS} {checks} {flags}"));
    if let Some(header) = header.filter(|_| has_checks) {
        let name = header[0].name.clone();
        let precompile =
            compile.clone().arguments(["-x", "c++-header", &name, "-o", &format!("{name}.gch")]);
        if let Some(entry) = job.cached(&version, header, precompile) {
            if entry.is_ready() {
                compile = compile.argument("-include").argument(entry.path.join(name));
            }
            recipe.cached.push(entry);
        }
    }
    compile = compile.arguments(["-o", "program", &harness]).arguments(job.companion_names());
    for flag in ["-iquote", "-idirafter"] {
        compile = compile.argument(flag).argument(job.source.folder());
    }
    recipe.compile.push(compile.argument("-lm"));
    Ok(recipe)
}

pub(super) fn tidy(output: &str) -> String {
    let report = regex(
        r"(?m)^(\S+: runtime error: |=====+$|AddressSanitizer:|==\d+==|\S+: .*Assertion |terminate called)",
    );
    match report.find(output) {
        Some(start) => format!("{}{}", &output[..start.start()], crash(&output[start.start()..])),
        None => own_errors(output),
    }
}

/// The cause of a crash, and the user's line at which it came.
fn crash(report: &str) -> String {
    let causes = [
        (r"runtime error: (.*)", ""),
        (
            r"Assertion '(?:__n < this->size\(\)|__pos <=? size\(\))' failed()",
            "an index past the end of a container",
        ),
        (
            r"Assertion '!(?:this->)?empty\(\)' failed()",
            "the use of an element of an empty container",
        ),
        (r"Assertion [`'](.*)' failed", "this does not hold: "),
        (r"what\(\):\s*(.*)", "an exception: "),
        (r"throwing an instance of (.*)", "an exception: "),
        // This is how libc++ stops when one of its checks fails.
        (
            r"AddressSanitizer: (?:ILL|TRAP)()",
            "a failed check, such as an index past the end of a container",
        ),
        (r"AddressSanitizer: SEGV()", "a read or write through a bad pointer"),
        (r"AddressSanitizer: stack-overflow()", "stack overflow; does the recursion end?"),
        (r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)", ""),
    ];
    let mut cause = "a crash".to_owned();
    for (pattern, words) in causes {
        if let Some(found) = regex(pattern).captures(report) {
            cause = format!("{words}{}", &found[1]);
            break;
        }
    }
    match regex(r"judged\.\w+:\d+").find(report) {
        Some(place) => format!("{}: {cause}\n", place.as_str()),
        None => format!("{cause}\n"),
    }
}

/// A compiler's errors without its warnings, or its notes from inside the standard library.
fn own_errors(output: &str) -> String {
    let heading = regex(r"^(In file included from |\s+from \S+:\d+[,:]|\S+: In |\S+:\d+:\d+: )");
    let mut kept = String::new();
    let mut is_kept = true;
    for line in output.split_inclusive('\n') {
        if heading.is_match(line) {
            let is_own = line.starts_with("judged.") || line.starts_with("./judged.");
            is_kept = is_own && !line.contains("warning: ") || line.contains("error: ");
        }
        if is_kept {
            kept += line;
        }
    }
    kept
}
