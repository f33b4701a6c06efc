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
    let mut cells = 0;
    for input in &inputs {
        if problem == Problem::Snake {
            let reading = input.check(text::read_cases(input.source(), None))?;
            for case in reading.cases {
                output::about_a_case(&case);
                cases.push(Case::Snake(case.value));
            }
            output::passed_over(&reading.passed_over, suggest_case);
        } else {
            let mut reader = input.check(ArrayReader::new(input.source(), None))?;
            for case in reader.by_ref().take(MOST_CASES + 1) {
                let case = input.check(case)?;
                cells += case.value.len();
                ensure!(cells <= MOST_CELLS, "your cases may have 10,000,000 cells in all");
                output::about_a_case(&case);
                cases.push(Case::Jump(case.value));
            }
            output::passed_over(reader.passed_over(), suggest_case);
        }
        ensure!(cases.len() <= MOST_CASES, "the judge takes at most 10,000 cases of your own");
    }
    Ok(cases)
}

fn suggest_case(_line: u64) -> String {
    "To run one, give it with --case.".into()
}
