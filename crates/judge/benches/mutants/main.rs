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
use snake_judge::{Case, Diagnosis, Input, Limits, Problem, Runner, Solution, Verdict, find};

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

#[derive(Clone, Copy, PartialEq, Debug)]
enum Hint {
    /// It names a mistake or a condition, which the other cases bear out.
    Confirmed,
    Contradicted,
    /// It names a mistake that one failure shows, such as an endless loop.
    Named,
    /// It only explains an error.
    Cause,
    Absent,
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
    problem: Problem,
    /// More than the judge's own, to look for a fault that it missed.
    hunt: Vec<Case>,
}

fn runner(time_a_case: Option<Duration>, total_time: Option<Duration>) -> Runner<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Runner {
        limits: Limits { time_a_case, total_time, memory_mib: Some(512) },
        ..Runner::new(&NEVER)
    }
}

fn try_mutants(name: &'static str) -> Result<Vec<Fate>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions").join(name);
    let text = fs::read_to_string(path)?;
    let problem = if name.contains("jump") { Problem::Jump } else { Problem::Snake };
    let trials = Trials { name, problem, hunt: hunt::cases(problem) };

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
        let solution = find(&Input { problem: Some(self.problem), ..Input::file(&file) })?.usual();
        // Many mutants never end, and the originals need a small part of this.
        let hurried = runner(Some(Duration::from_secs(1)), None);
        let mut trial = hurried.check(&solution, 0, &[], &|_, _| {})?;
        let (diagnosis, verdict) = (trial.diagnose()?, trial.report.verdict);
        drop(trial);
        match verdict {
            Verdict::Accepted if diagnosis.is_some() => {
                return Err("a right solution got a hint".into());
            }
            Verdict::Accepted => {}
            Verdict::CompileError => return Ok(Fate::Unbuilt),
            _ => {
                let hint = self.worth_of(diagnosis.as_ref(), &solution)?;
                let words = diagnosis.map(|diagnosis| diagnosis.hint).unwrap_or_default();
                eprintln!("{hint:?} {}: {} => {words}", self.name, mutant.change);
                return Ok(Fate::Caught(hint));
            }
        }
        let hunt = runner(None, None).practise(&solution, &self.hunt)?.trial.report;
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

    fn worth_of(&self, diagnosis: Option<&Diagnosis>, solution: &Solution) -> Result<Hint> {
        let Some(diagnosis) = diagnosis else { return Ok(Hint::Absent) };
        if diagnosis.holds_for(&[]).is_none() {
            return Ok(if diagnosis.mistakes.is_empty() { Hint::Cause } else { Hint::Named });
        }
        // One that hangs on most cases would take too long to be given them all.
        let hurried = runner(Some(Duration::from_millis(500)), Some(Duration::from_secs(4)));
        let runs = hurried.practise(solution, &self.hunt[..self.hunt.len().min(1000)])?.runs;
        Ok(if diagnosis.holds_for(&runs) == Some(true) {
            Hint::Confirmed
        } else {
            Hint::Contradicted
        })
    }
}
