//! Makes small changes to correct solutions, and counts those that the judge wrongly accepts.
//!
//! A mutant that is accepted may be as right as its original. So it then meets thousands of cases
//! that were made in another way than the judge's, and counts as missed if it fails one. The rest
//! are listed, to be read.
//!
//! The hint on a mutant that is caught is checked against a thousand of those other cases. An argument picks the solutions whose names contain it.

mod changes;
mod hunt;

use std::error::Error;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use rayon::prelude::*;
use snake_judge::{Options, Problem, Verdict, judge};

use crate::changes::Mutant;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const ORIGINALS: [&str; 8] = [
    "window_jump.py",
    "table_jump.py",
    "window_jump.c",
    "table_jump.c",
    "packed_snake.py",
    "keyed_snake.py",
    "list_snake.py",
    "scanned_snake.c",
];

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unbuilt,
    Caught(Hint),
    Alike,
    Missed,
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    /// It names a mistake or a condition, which the other cases bear out.
    Confirmed,
    Contradicted,
    /// It names a mistake that one failure shows, such as an endless loop.
    Named,
    /// It only explains an error.
    Cause,
    /// It only counts the cases that pass.
    Counts,
}

fn main() -> Result<()> {
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut fates = Vec::new();
    for name in ORIGINALS.into_iter().filter(|name| name.contains(&wanted)) {
        fates.extend(try_mutants(name)?);
    }
    let count = |wanted| fates.iter().filter(|&&fate| fate == wanted).count();
    let figures = serde_json::json!({
        "caught": fates.iter().filter(|fate| matches!(fate, Fate::Caught(_))).count(),
        "confirmed": count(Fate::Caught(Hint::Confirmed)),
        "contradicted": count(Fate::Caught(Hint::Contradicted)),
        "named": count(Fate::Caught(Hint::Named)),
        "cause": count(Fate::Caught(Hint::Cause)),
        "missed": count(Fate::Missed),
        "alike": count(Fate::Alike),
        "unbuilt": count(Fate::Unbuilt),
    });
    println!("{figures}");
    Ok(())
}

struct Trials {
    name: &'static str,
    judged: Options,
    hunted: Options,
    /// For checking a hint.
    fresh: Options,
}

fn try_mutants(name: &'static str) -> Result<Vec<Fate>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions").join(name);
    let text = fs::read_to_string(path)?;
    let problem = if name.contains("jump") { Problem::Jump } else { Problem::Snake };
    // Many mutants never end, and the originals need a small part of this.
    let judged = Options {
        problem: Some(problem),
        time_limit: Some(Duration::from_secs(1)),
        memory_limit_mib: Some(512),
        ..Options::default()
    };
    let mut hunted = judged.clone();
    hunted.time_limit = None;
    hunted.own_cases = hunt::cases(problem);
    hunted.skips_diagnosis = true;
    let mut fresh = hunted.clone();
    fresh.own_cases.truncate(1000);
    // One that hangs on most cases would take too long to be given them all.
    fresh.time_limit = Some(Duration::from_millis(500));
    fresh.total_time_limit = Some(Duration::from_secs(4));
    let trials = Trials { name, judged, hunted, fresh };

    let original = Mutant { text: text.clone(), change: "unchanged".into() };
    if trials.fate_of(&original)? != Fate::Alike {
        return Err(format!("{name} is not correct").into());
    }
    let mutants = changes::mutants(&text, name.ends_with(".py"));
    mutants.par_iter().map(|mutant| trials.fate_of(mutant)).collect()
}

impl Trials {
    fn fate_of(&self, mutant: &Mutant) -> Result<Fate> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(self.name);
        fs::write(&file, &mutant.text)?;
        let run = |options| judge(&file, options, &AtomicBool::new(false), &|_, _| {});
        let report = run(&self.judged)?;
        match report.verdict {
            Verdict::Accepted if report.hint().is_some() => {
                return Err("a right solution got a hint".into());
            }
            Verdict::Accepted => {}
            Verdict::CompileError => return Ok(Fate::Unbuilt),
            _ => {
                let words = report.hint().unwrap_or_default();
                let (hint, label) = if report.hint_holds_for(&[]).is_none() {
                    let is_count = words.is_empty() || words.contains("it passes");
                    match report.mistakes().first() {
                        Some(_) => (Hint::Named, "named"),
                        None if is_count => (Hint::Counts, "counts"),
                        None => (Hint::Cause, "cause"),
                    }
                } else if report.hint_holds_for(&run(&self.fresh)?.own_cases) == Some(true) {
                    (Hint::Confirmed, "hint")
                } else {
                    (Hint::Contradicted, "CONTRADICTED")
                };
                eprintln!("{label} {}: {} => {words}", self.name, mutant.change);
                return Ok(Fate::Caught(hint));
            }
        }
        let hunt = run(&self.hunted)?;
        if let Some(note) = hunt.notes.iter().find(|note| note.contains("promises")) {
            return Err(note.clone().into());
        }
        if hunt.verdict == Verdict::Accepted {
            eprintln!("alike  {}: {}", self.name, mutant.change);
            return Ok(Fate::Alike);
        }
        let case = hunt.counterexample.map(|(case, _)| case.text()).unwrap_or_default();
        let data = case.lines().last().unwrap_or_default();
        eprintln!("MISSED {}: {}, {} on {data:.200}", self.name, mutant.change, hunt.verdict);
        Ok(Fate::Missed)
    }
}
