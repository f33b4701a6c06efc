//! Code as people keep it: in a project, in notes or in a notebook.
//!
//! `projects.txt` holds the samples. A line of `==` starts one, with the verdict that it must get
//! and words that its report must have. A line of `--` starts each of its files, and the first is
//! judged. A right solution to Jump here only has to count an array's cells, less one.

use std::fs;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;
use snake_core::text::{read_cases, source};
use snake_judge::{Case, Input, JudgeError, Language, Limits, Problem, Report, find};

use crate::{has, runner};

fn try_one_case(file: &Path) -> Result<Report, JudgeError> {
    let solution = find(&Input::file(file))?.usual();
    let case = match solution.problem() {
        Problem::Jump => Case::Jump(vec![1, 1, 1]),
        Problem::Snake => {
            let mut reading =
                read_cases(source("width=3 height=2 food=[[0,1]] moves=R"), None).unwrap();
            Case::Snake(reading.cases.remove(0).value)
        }
    };
    Ok(runner(Limits::default()).practise(&solution, &[case])?.trial.report)
}

fn check(sample: &str) -> Result<()> {
    let mut parts = sample.split("\n-- ");
    let heading = parts.next().unwrap();
    let (verdict, clue) = heading.split_once(": ").unwrap_or((heading, ""));
    let folder = tempfile::tempdir()?;
    let mut files = Vec::new();
    for part in parts {
        let (name, text) = part.split_once('\n').unwrap();
        files.push(folder.path().join(name));
        fs::write(folder.path().join(name), format!("{text}\n"))?;
    }
    let tool = match Language::of_file(&files[0]) {
        Some(Language::Cpp) => "c++",
        Some(Language::C) => "cc",
        Some(Language::Java) => "javac",
        Some(Language::CSharp) => "dotnet",
        Some(Language::JavaScript) => "node",
        Some(Language::TypeScript) => "tsc",
        Some(Language::Rust) => "rustc",
        Some(Language::Go) => "go",
        _ => "python3",
    };
    if !has(tool)? {
        return Ok(());
    }
    let said = match try_one_case(&files[0]) {
        Ok(report) => format!("{} {} {}", report.verdict, report.output, report.notes.join(" ")),
        Err(error) => format!("error {error}"),
    };
    anyhow::ensure!(said.starts_with(verdict) && said.contains(clue), "{sample}\nGot: {said}");
    Ok(())
}

#[test]
fn each_sample_gets_its_verdict() {
    let samples: Vec<&str> = include_str!("projects.txt").split("\n== ").skip(1).collect();
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    // A skip is counted by the name of its thread.
    let pool = rayon::ThreadPoolBuilder::new().thread_name(move |_| name.clone()).build().unwrap();
    let faults: Vec<String> = pool.install(|| {
        samples.par_iter().filter_map(|sample| Some(check(sample).err()?.to_string())).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
