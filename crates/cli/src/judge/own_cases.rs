//! The cases of `--case` and `--cases`.

use std::path::Path;

use anyhow::{Result, ensure};
use snake_core::text::{self, ArrayReader};
use snake_judge::{Case, Problem};

use crate::input::Input;
use crate::output;

const MOST_CASES: usize = 10_000;
/// In all the arrays together.
const MOST_CELLS: usize = 10_000_000;

pub(crate) fn read(problem: Problem, texts: &[String], file: Option<&Path>) -> Result<Vec<Case>> {
    let mut inputs = Vec::new();
    for text in texts {
        ensure!(!Path::new(text).is_file(), "`{text}` is a file; read it with --cases");
        inputs.push(Input::of_text("--case", text));
    }
    if let Some(path) = file {
        inputs.push(Input::open(&[], Some(path), "your cases")?);
    }
    let mut cases = Vec::new();
    for input in &inputs {
        match problem {
            Problem::Jump => read_arrays(input, &mut cases)?,
            Problem::Snake => read_games(input, &mut cases)?,
        }
        ensure!(cases.len() <= MOST_CASES, "the judge takes at most 10,000 cases of your own");
    }
    Ok(cases)
}

fn read_arrays(input: &Input, cases: &mut Vec<Case>) -> Result<()> {
    let mut reader = ArrayReader::new(|buffer: &mut [u8]| input.fill(buffer));
    let mut cells_read: usize = cases.iter().map(Case::length).sum();
    while cases.len() <= MOST_CASES {
        let mut nums = Vec::new();
        let read = reader.next_array(|cells| {
            cells_read += cells.len();
            if cells_read > MOST_CELLS {
                input.stop();
            } else {
                nums.extend_from_slice(cells);
            }
        });
        ensure!(cells_read <= MOST_CELLS, "your cases may have 10,000,000 cells in all");
        if !input.check(read)? {
            break;
        }
        output::about_a_case(reader.warnings(), reader.line());
        cases.push(Case::Jump(nums));
    }
    Ok(())
}

fn read_games(input: &Input, cases: &mut Vec<Case>) -> Result<()> {
    for case in input.check(text::read_cases(|buffer| input.fill(buffer)))? {
        output::about_a_case(&case.warnings, case.line);
        cases.push(Case::Snake(case.record));
    }
    Ok(())
}
