//! The code that a lesson shows, and its handouts.

use std::fs;

use anyhow::Result;
use serde_json::Value;

use crate::judge::with_files;
use crate::program::Program;

/// The judge's verdict on the code that `command` shows.
fn judge_the_code_of(command: &str) -> Result<()> {
    let lesson: Value = serde_json::from_str(&Program::new().run(command).stdout)?;
    let code = lesson["trace"]["code"].as_str().unwrap();
    let Some(program) = with_files(&[("shown.py", code)])? else { return Ok(()) };
    let run = program.run("judge shown.py --time-limit 60");
    assert!(run.code == 0 && run.stdout.starts_with("Accepted"), "{command}: {run:?}");
    Ok(())
}

#[test]
fn the_judge_accepts_the_code_for_snake_and_greedy() -> Result<()> {
    judge_the_code_of("run --width 1 --height 1 --moves R --explain --json")?;
    judge_the_code_of("jump 1 --explain --json")
}

#[test]
fn the_judge_accepts_the_code_for_bfs_and_dp() -> Result<()> {
    judge_the_code_of("jump 1 --explain --json --algorithm bfs")?;
    judge_the_code_of("jump 1 --explain --json --algorithm dp")
}

#[test]
fn the_judge_accepts_the_code_for_dfs() -> Result<()> {
    judge_the_code_of("jump 1 --explain --json --algorithm dfs")
}

#[test]
fn the_last_picture_has_the_whole_route() {
    let last_picture = |cells: usize| {
        let text = Program::new().run(&format!("jump {} --explain", "5 ".repeat(cells))).stdout;
        text.rsplit("Step ").next().unwrap().to_owned()
    };
    assert_eq!(last_picture(24).matches('^').count(), 6);
    assert_eq!(last_picture(501).matches('^').count(), 101);
}

#[test]
fn a_sheet_is_written_for_the_first_case() -> Result<()> {
    let program = Program::new();
    let run = program.run("jump [2,3,1,1,4] [1,1] --svg jump.svg");
    assert_eq!(run.stdout, "2\n1\n");
    assert!(run.stderr.contains("only the first array"));
    assert!(fs::read_to_string(program.folder().join("jump.svg"))?.contains("[2, 3, 1, 1, 4]"));
    program.run("run --width 3 --height 2 --moves RU --svg snake.svg");
    assert!(fs::read_to_string(program.folder().join("snake.svg"))?.contains("Returns -1."));
    assert_eq!(program.run("jump 1 --svg missing/jump.svg").code, 2);
    Ok(())
}
