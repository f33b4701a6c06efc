//! From a source file to a running program. The text is built as it was written, and repaired only
//! if that fails.

mod cache;
mod companions;
mod debug;
mod invocation;
mod items;
mod languages;
mod output;
mod program;
mod prune;
mod recipe;
mod repair;
mod sandbox;
mod tools;

use std::path::{Path, PathBuf};

use snake_process::Process;

use self::cache::Entry;
use self::companions::companions;
pub use self::debug::{DebugBuild, build_to_debug};
pub use self::invocation::Invocation;
pub(crate) use self::program::{Failure, Program, Warning};
use self::recipe::Job;
pub(crate) use self::recipe::Purpose;
use self::repair::{BuildFailure, Repair};
pub use self::sandbox::{enter_sandbox_if_asked, has_sandbox};
use crate::error::{JudgeError, refuse};
use crate::find::{Finding, NO_INPUT, SourceFile, reads_input};
use crate::language::outline::regex;
use crate::runner::{Limits, Runner};
use crate::verdict::Verdict;

/// A compiler reports in stages, so one repair can bring the next fault to light.
const MOST_REPAIRS: usize = 8;

pub(crate) struct Built<'a> {
    pub(crate) started: Result<Started<'a>, Failure>,
    pub(crate) notes: Vec<String>,
    /// Whether it failed only because it has no function to call.
    pub(crate) lacks_solution: bool,
}

/// A program, and a copy of it that is ready for a case.
pub(crate) struct Started<'a> {
    pub(crate) process: Process,
    pub(crate) program: Program<'a>,
}

/// One try at one text.
struct Attempt<'a> {
    built: Built<'a>,
    /// The user's lines that its errors name.
    blamed: Vec<usize>,
    cached: Vec<Entry>,
}

impl Attempt<'_> {
    fn compile_errors(&self) -> Option<&str> {
        let failure = self.built.started.as_ref().err()?;
        (failure.verdict == Verdict::CompileError).then_some(&failure.raw_output)
    }

    /// Whether it failed for a reason that may be the machine's.
    fn fails_elsewhere(&self) -> bool {
        self.blamed.is_empty()
            && self.built.started.as_ref().is_err_and(|failure| {
                failure.verdict != Verdict::CompileError || !failure.raw_output.is_empty()
            })
    }
}

pub(crate) fn build<'a>(
    written: &SourceFile,
    runner: &'a Runner,
    purpose: Purpose,
) -> Result<Built<'a>, JudgeError> {
    if !cfg!(unix) {
        refuse!("the judge needs Linux or macOS; on Windows, use WSL");
    }
    let builder = Builder { runner, purpose, cache: runner.cache_folder.as_deref() };
    let attempt = build_with_repairs(written, &builder)?;
    let has_compiled = attempt.compile_errors().is_none();
    let Attempt { built, cached, .. } = attempt;
    let was_used = |entry: &Entry| entry.is_ready() && (entry.is_for_compiling || has_compiled);
    if built.started.is_ok() || !cached.iter().any(was_used) {
        for entry in cached.iter().filter(|entry| !entry.is_ready()) {
            let _ = entry.start_building();
        }
        return Ok(built);
    }
    // A damaged cache can look like any fault of the user's.
    let built = build_with_repairs(written, &Builder { cache: None, ..builder })?.built;
    if built.started.is_ok() {
        cached.iter().for_each(Entry::delete);
    }
    Ok(built)
}

fn build_with_repairs<'a>(
    written: &SourceFile,
    builder: &Builder<'a>,
) -> Result<Attempt<'a>, JudgeError> {
    let mut source = repair::without_later_versions(written);
    let mut finding = Finding::new(&source);
    let mut notes = written.notes.clone();
    let mut changes = Vec::new();
    let mut all_errors = String::new();
    let mut repairs = 0;
    let mut attempt = loop {
        let attempt =
            builder.attempt(Job { is_repaired: repairs > 0, ..builder.job(&source, &finding) })?;
        let Some(errors) = attempt.compile_errors() else { break attempt };
        all_errors += errors;
        let failure =
            BuildFailure { source: &source, finding: &finding, errors, blamed: &attempt.blamed };
        let Some(repair) = repair(&failure).filter(|_| repairs < MOST_REPAIRS) else {
            check_libraries(written, &all_errors)?;
            break attempt;
        };
        repairs += 1;
        changes.extend(repair.changes);
        source = source.with_text(repair.text);
        finding = Finding::new(&source);
    };
    if attempt.fails_elsewhere()
        || regex(r"(?m)^(leetcode\.d\.ts|tsconfig\.json)").is_match(&all_errors)
    {
        builder.check_toolchain(written)?;
    }

    if !changes.is_empty() {
        notes.push(format!("It did not build as written, so the judge {}.", changes.join(", ")));
    }
    let has_errors = attempt.compile_errors().map(|errors| !errors.is_empty());
    attempt.built.lacks_solution = has_errors == Some(false);
    if has_errors.is_some() && (finding.solution.is_none() || attempt.built.lacks_solution) {
        let signature = written.language.signature(written.problem);
        notes.insert(0, format!("No solution was found. It needs `{signature}`."));
        notes.extend(reads_input(&written.code).then(|| NO_INPUT.into()));
    }
    notes.append(&mut attempt.built.notes);
    attempt.built.notes = notes;
    Ok(attempt)
}

/// `None` if there is nothing more to try.
fn repair(failure: &BuildFailure) -> Option<Repair> {
    if let Some(repair) = repair::plain_spaces(failure.source) {
        return Some(repair);
    }
    let mut repair = Repair { text: failure.source.text.clone(), changes: Vec::new() };
    repair::drop_duplicate_definitions(failure, &mut repair);
    if repair.changes.is_empty() {
        if let Some(repair) = languages::repair(failure) {
            return Some(repair);
        }
        if failure.source.language.dialect().import.is_some() {
            prune::prune(failure, &mut repair);
        }
    }
    repair::drop_unused_imports(failure, &mut repair);
    (!repair.changes.is_empty()).then_some(repair)
}

struct Builder<'a> {
    runner: &'a Runner<'a>,
    purpose: Purpose,
    cache: Option<&'a Path>,
}

impl<'a> Builder<'a> {
    fn job<'j>(&'j self, source: &'j SourceFile, finding: &'j Finding) -> Job<'j> {
        let Self { runner, purpose, cache } = *self;
        Job { source, finding, companions: &[], cache, runner, is_repaired: false, purpose }
    }

    /// If the text alone fails, it is tried with the files beside it.
    fn attempt(&self, job: Job) -> Result<Attempt<'a>, JudgeError> {
        let attempt = self.try_recipes(job)?;
        let companions = companions(job.source, attempt.compile_errors());
        if !companions.is_empty() {
            let mut together = self.try_recipes(Job { companions: &companions, ..job })?;
            if together.built.started.is_ok() {
                let names: Vec<&str> = companions.iter().map(|file| &*file.name).collect();
                let note = format!("It was built with {}, from its folder.", names.join(", "));
                together.built.notes.push(note);
                return Ok(together);
            }
        }
        Ok(attempt)
    }

    /// Tries each way to build the text. If none works, the first one's failure stands.
    fn try_recipes(&self, job: Job) -> Result<Attempt<'a>, JudgeError> {
        let mut first: Option<Attempt> = None;
        for recipe in languages::recipes(&job)? {
            let errors = first.as_ref().and_then(Attempt::compile_errors);
            if errors.is_some_and(|errors| !regex(recipe.worth_trying_after).is_match(errors)) {
                continue;
            }
            let file_name = recipe.files[0].name.clone();
            let (mut notes, cached) = (recipe.notes.clone(), recipe.cached.clone());
            let mut program = Program::new(&job, recipe, self.runner)?;
            let process = program.build()?;
            notes.append(&mut program.notes);
            let errors = process.as_ref().err().map_or("", |failure| &failure.raw_output);
            let blamed = blamed_lines(errors, &file_name);
            let started = process.map(|process| Started { process, program });
            let attempt =
                Attempt { built: Built { started, notes, lacks_solution: false }, blamed, cached };
            if attempt.compile_errors().is_none() {
                return Ok(attempt);
            }
            first.get_or_insert(attempt);
        }
        first.ok_or_else(|| JudgeError::Setup("there is no way to build it".into()))
    }

    /// If the starter file can't be built and started either, the fault is not the learner's.
    fn check_toolchain(&self, written: &SourceFile) -> Result<(), JudgeError> {
        let Some(failure) = self.try_the_starter(written, self.runner.sandbox.clone())? else {
            return Ok(());
        };
        let said = if failure.output.trim().is_empty() { &failure.got } else { &failure.output };
        let language = written.language;
        if self.runner.sandbox.is_some() && self.try_the_starter(written, None)?.is_none() {
            let refusals =
                regex(r"(?im)^.*(denied|not permitted|not implemented|cannot open|EACCES).*");
            let refused = refusals.find(said).map_or(said.as_str(), |found| found.as_str());
            refuse!(
                "the tools for {language} on this machine work outside the sandbox but not inside it, \
                 so your file was not judged; put the real tools first on PATH, or give \
                 --no-sandbox. They said: {}",
                first_lines(refused)
            );
        }
        refuse!(
            "the tools for {language} on this machine can't build and run even a correct file, so \
             yours was not judged: {}",
            first_lines(said)
        )
    }

    fn try_the_starter(
        &self,
        written: &SourceFile,
        sandbox: Option<Vec<PathBuf>>,
    ) -> Result<Option<Failure>, JudgeError> {
        let (name, text) = written.language.starter(written.problem);
        // Nothing of the learner's may be beside it, since it may run outside the sandbox.
        let folder = tempfile::tempdir()?;
        let mut starter = written.beside(folder.path().join(name), text);
        starter.written_files.clear();
        // The user's limits may be what stopped it, and that is a verdict.
        let runner = Runner { sandbox, limits: Limits::default(), ..self.runner.clone() };
        let usual = Builder { runner: &runner, purpose: self.purpose, cache: None };
        Ok(usual.try_recipes(usual.job(&starter, &Finding::new(&starter)))?.built.started.err())
    }
}

fn first_lines(text: &str) -> String {
    text.lines().take(4).collect::<Vec<_>>().join(" ")
}

fn blamed_lines(errors: &str, file_name: &str) -> Vec<usize> {
    let place = regex(&format!(r#"{}(?::|\(|", line )(\d+)"#, regex_lite::escape(file_name)));
    let lines = errors.lines().filter(|line| !line.contains(": warning"));
    lines.flat_map(|line| place.captures_iter(line)).flat_map(|found| found[1].parse()).collect()
}

/// A library that LeetCode has and this machine lacks is no fault of the code.
fn check_libraries(source: &SourceFile, errors: &str) -> Result<(), JudgeError> {
    for library in languages::LIBRARIES {
        if regex(library.sign).is_match(errors) {
            refuse!("{} needs {}", source.path.display(), library.advice);
        }
    }
    Ok(())
}
