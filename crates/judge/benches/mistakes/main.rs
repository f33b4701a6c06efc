//! Makes each usual mistake in each language, and counts those that the judge names.
//!
//! In the solutions beside this file, a mistake's id stands for whether it is being made. They use
//! tables, queues, recursion and grids. The `.txt` bodies serve every language with C's syntax. An
//! argument picks the languages whose names contain it.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result};
use rayon::prelude::*;
use regex_lite::Regex;
use snake_judge::{Diagnosis, Input, Language, Problem, Runner, Subject, Tracer, find};

const JUMP: &str = "jumps_from_last counts_cells forgets_farthest longest_jump largest_number";
const SNAKE: &str = "tail_not_freed tail_never_moves no_self_collision sides_swapped edge_off_by_one \
    food_swapped never_eats all_food_at_once length_for_score";

fn main() -> Result<()> {
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut jobs = Vec::new();
    for &language in Language::ALL.iter().filter(|language| language.name().contains(&wanted)) {
        for (problem, ids) in [(Problem::Jump, JUMP), (Problem::Snake, SNAKE)] {
            jobs.extend(ids.split(' ').map(|id| (language, problem, id, ids)));
        }
    }
    let mut named = 0;
    let mut slowest: f64 = 0.0;
    let results =
        jobs.par_iter().map(|&(language, problem, id, ids)| try_one(language, problem, id, ids));
    for (is_named, seconds) in results.collect::<Result<Vec<_>>>()? {
        named += usize::from(is_named);
        slowest = slowest.max(seconds);
    }
    let figures = serde_json::json!({
        "made": jobs.len(),
        "named": named,
        "slowest_diagnosis": slowest,
        "slowest_state": slowest_state()?,
    });
    println!("{figures}");
    Ok(())
}

/// The most seconds that looking for the state adds to a report on one of the attempts.
fn slowest_state() -> Result<f64> {
    let stop = AtomicBool::new(false);
    let cache = tempfile::tempdir()?;
    let cache_folder = Some(cache.path().to_owned());
    let runner = Runner { cache_folder: cache_folder.clone(), ..Runner::new(&stop) };
    let tracer = Tracer { cache_folder, stop: &stop };
    let mut slowest: f64 = 0.0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/attempts"))? {
        let entry = entry?;
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(entry.file_name());
        fs::copy(entry.path(), &file)?;
        let solution = find(&Input::file(&file))?.usual();
        let report = runner.check(&solution, 0, &[], &|_, _| {})?.report;
        let (case, got) = report.counterexample.context("an attempt has no failing case")?;
        let case = case.up_to_first_difference(&got);
        let subject = Subject { case, earlier_cases: Vec::new(), verdict: report.verdict };
        let started = Instant::now();
        tracer.brief(&solution, subject)?;
        let seconds = started.elapsed().as_secs_f64();
        eprintln!("{}: {seconds:.2} s", entry.file_name().display());
        slowest = slowest.max(seconds);
    }
    Ok(slowest)
}

/// Whether it is named, and the seconds that the diagnosis took.
fn try_one(language: Language, problem: Problem, id: &str, ids: &str) -> Result<(bool, f64)> {
    let [no, yes] =
        if language == Language::Python { ["False", "True"] } else { ["false", "true"] };
    let text = solution(language, problem).replace(id, yes);
    let text = Regex::new(&ids.replace(' ', "|"))?.replace_all(&text, no).into_owned();
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(language.starter(problem).0);
    fs::write(&file, text)?;
    let started = Instant::now();
    let stop = AtomicBool::new(false);
    let runner = Runner::new(&stop);
    let mut trial = runner.check(&find(&Input::file(&file))?.usual(), 0, &[], &|_, _| {})?;
    let checked = Instant::now();
    let diagnosis = trial.diagnose()?;
    let seconds = checked.elapsed().as_secs_f64();
    let is_named = diagnosis.as_ref().map(Diagnosis::ids) == Some(vec![id]);
    if !is_named {
        let (report, hint) = (&trial.report, diagnosis.map(|diagnosis| diagnosis.hint));
        eprintln!("NOT NAMED {language} {id}: {} {hint:?} {}", report.verdict, report.output);
    }
    eprintln!("{language} {id}: {seconds:.2} of {:.2} s", started.elapsed().as_secs_f64());
    Ok((is_named, seconds))
}

fn solution(language: Language, problem: Problem) -> String {
    match (language, problem) {
        (Language::Python, Problem::Jump) => include_str!("jump.py").into(),
        (Language::Python, Problem::Snake) => include_str!("snake.py").into(),
        (Language::Go, Problem::Jump) => include_str!("jump.go").into(),
        (Language::Go, Problem::Snake) => include_str!("snake.go").into(),
        (Language::Rust, Problem::Jump) => include_str!("jump.rs.txt").into(),
        (Language::Rust, Problem::Snake) => include_str!("snake.rs.txt").into(),
        (_, Problem::Jump) => in_c_syntax(language, jump_frame(language), include_str!("jump.txt")),
        (_, Problem::Snake) => {
            in_c_syntax(language, &snake_frame(language), include_str!("snake.txt"))
        }
    }
}

fn in_c_syntax(language: Language, frame: &str, body: &str) -> String {
    let (int, array) = match language {
        Language::C | Language::Cpp => ("int", "int* $1 = ZEROS($2)"),
        Language::Java | Language::CSharp => ("int", "int[] $1 = ZEROS($2)"),
        _ => ("let", "let $1 = ZEROS($2)"),
    };
    let zeros = match language {
        Language::C | Language::Cpp => "(int*)calloc($1, sizeof(int))",
        Language::Java | Language::CSharp => "new int[$1]",
        _ => "new Int32Array($1)",
    };
    let text = frame.replace("BODY", body).replace("INT", int);
    let text = Regex::new(r"ARRAY\((\w+), (\w+)\)").unwrap().replace_all(&text, array);
    Regex::new(r"ZEROS\((.*?)\)").unwrap().replace_all(&text, zeros).into()
}

fn jump_frame(language: Language) -> &'static str {
    match language {
        Language::C => "int jump(int* nums, int n) { BODY }",
        Language::Cpp => "int jump(vector<int>& nums) { int n = nums.size(); BODY }",
        Language::Java => "class Solution { int jump(int[] nums) { int n = nums.length; BODY } }",
        Language::CSharp => {
            "class Solution { public int Jump(int[] nums) { int n = nums.Length; BODY } }"
        }
        _ => "function jump(nums) { let n = nums.length; BODY }",
    }
}

fn snake_frame(language: Language) -> String {
    let frame = match language {
        Language::C => "FIELDS int *grid, *trail, *gone, **food;
            void* snakeGameCreate(int width, int height, int** list, int count, int* sizes) { START return 0; }
            int snakeGameMove(void* game, char* direction) { char way = *direction; BODY }",
        Language::Cpp => "struct SnakeGame { FIELDS int *grid, *trail, *gone; vector<vector<int>> food;
            SnakeGame(int width, int height, vector<vector<int>>& list) { int count = list.size(); START }
            int move(string direction) { char way = direction[0]; BODY } };",
        Language::Java => "class SnakeGame { FIELDS int[] grid, trail, gone; int[][] food;
            SnakeGame(int width, int height, int[][] list) { int count = list.length; START }
            int move(String direction) { char way = direction.charAt(0); BODY } }",
        Language::CSharp => "class SnakeGame { FIELDS int[] grid, trail, gone; int[][] food;
            public SnakeGame(int width, int height, int[][] list) { int count = list.Length; START }
            public int Move(string direction) { char way = direction[0]; BODY } }",
        _ => "FIELDS let grid, trail, gone, food;
            class SnakeGame { constructor(width, height, list) { let count = list.length; START }
            move(way) { BODY } }",
    };
    let start = "w = width; h = height; food = list; foods = count; row = column = turn = tail = score = 0; \
                 grid = ZEROS(w * h); trail = ZEROS(10001); gone = ZEROS(50);";
    frame
        .replace("FIELDS", "INT w, h, foods, row, column, turn, tail, score;")
        .replace("START", start)
}
