//! Each tracer shows what the same program prints.
//!
//! In `tests/traced`, a line that ends in `// shows dp` prints the numbers in `dp`.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::Result;

use super::snake_state::fixed_game;
use super::*;
use crate::find::{Input, find};
use crate::language::outline::regex;

fn numbers_in(text: &str) -> Vec<String> {
    regex(r"-?\d+|true|false|\?|<").find_iter(text).map(|found| found.as_str().into()).collect()
}

fn check(tools: &[&str], names: &[&str]) -> Result<()> {
    for tool in tools {
        if snake_testkit::tool(&[tool], "a test of a tracer")?.is_none() {
            return Ok(());
        }
    }
    let stop = AtomicBool::new(false);
    for name in names {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/traced").join(name);
        let folder = tempfile::tempdir()?;
        let alone = folder.path().join(name);
        fs::copy(file, &alone)?;
        let solution = find(&Input::file(&alone))?.usual();
        let is_snake = name.to_lowercase().contains("snake");
        let case = if is_snake { fixed_game().unwrap() } else { Case::Jump(vec![2, 3, 1, 1, 4]) };
        let run =
            Runner::new(&stop).practise(&solution, std::slice::from_ref(&case))?.runs.remove(0);
        assert_eq!(run.verdict, Verdict::Accepted, "{name}: {}", run.output);
        let printed: Vec<_> = run.output.lines().map(numbers_in).collect();

        let subject = Subject { case, earlier_cases: Vec::new(), verdict: run.verdict };
        let trace = Tracer { cache_folder: None, stop: &stop }.trace(&solution, subject)?;
        let mut traced = Vec::new();
        for stop in trace.run.stops.iter().filter(|stop| stop.returned.is_none()) {
            if let Some((_, path)) = trace.code_at(stop.line).split_once(" shows ") {
                traced.push(numbers_in(&stop.value_at(path).expect(path).text()));
            }
        }
        assert!(printed.len() > 3, "{name}");
        assert_eq!(traced, printed, "{name}");
        assert!(trace.ending.ends_with("which is right."), "{name}: {}", trace.ending);
        assert!(trace.state.is_none() && trace.body.is_some() == is_snake, "{name}");
        if name.to_lowercase().contains("recursion") {
            assert!(trace.run.stops.iter().any(|stop| stop.depth == 6), "{name}");
        }
    }
    Ok(())
}

#[test]
fn gdb_agrees_with_cpp() -> Result<()> {
    check(&["c++", "gdb"], &["table.cpp", "queue.cpp", "recursion.cpp", "snake.cpp"])
}

#[test]
fn gdb_agrees_with_c() -> Result<()> {
    check(&["cc", "gdb"], &["table.c", "snake.c"])
}

#[test]
fn the_tracer_agrees_with_java() -> Result<()> {
    check(&["javac"], &["Table.java", "Queued.java", "Recursion.java", "Snake.java"])
}

#[test]
fn the_tracer_agrees_with_javascript() -> Result<()> {
    check(&["node"], &["table.js", "queue.js", "recursion.js", "snake.js"])
}

#[test]
fn the_tracer_agrees_with_python() -> Result<()> {
    check(&["python3"], &["queued.py", "snake.py"])
}
