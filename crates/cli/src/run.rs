//! `snake run`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use snake_core::lesson::{SnakeLesson, snake_sheet};
use snake_core::snake::{Board, Cell, Record, Standing};
use snake_core::text::{self, Case, Reading};
use snake_store::{record_line, write_file};

use crate::draw_snake;
use crate::input::Input;
use crate::output::{self, BadInput};

const EXAMPLES: &str = r#"Examples:
  snake run --width 3 --height 2 --food '[[1,2],[0,1]]' --moves RDRULU
  snake run '[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"]]' --explain
  snake run --file case.txt --json
  snake run --file case.txt --svg handout.svg

Prints one line for each case, as LeetCode does: null, then the score after each move, or -1
from the crash on. A cell is [row,column]."#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A case as LeetCode writes it, or a saved game [default: standard input]
    #[arg(conflicts_with_all = ["file", "width"])]
    case: Vec<String>,
    /// Read one or more cases from a file; - is standard input
    #[arg(short, long, conflicts_with = "width")]
    file: Option<PathBuf>,
    /// Read only what is on this line, such as a game that was passed over
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), conflicts_with = "width")]
    line: Option<u64>,
    /// The number of columns
    #[arg(long, requires_all = ["height", "moves"])]
    width: Option<u32>,
    /// The number of rows
    #[arg(long, requires = "width", conflicts_with_all = ["file", "case"])]
    height: Option<u32>,
    /// The food in order, as a list of cells [default: none]
    #[arg(long, requires = "width", conflicts_with_all = ["file", "case", "seed"])]
    food: Option<String>,
    /// Draw the food from this seed
    #[arg(long, requires = "width", conflicts_with_all = ["file", "case"])]
    seed: Option<u32>,
    /// The moves, as letters U, D, L and R
    #[arg(long, requires = "width", conflicts_with_all = ["file", "case"])]
    moves: Option<String>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// Draw the board after each move, beside its code; with --json, give the steps as data
    #[arg(short, long)]
    explain: bool,
    /// Write the first case's moves as a captioned sheet, fit for a slide
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write each game's record to a file, one a line
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    scores: Vec<i64>,
    #[serde(flatten)]
    standing: Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Steps<'a>>,
}

#[derive(Serialize)]
struct Steps<'a> {
    #[serde(flatten)]
    lesson: SnakeLesson,
    record: &'a Record,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let mut records = Vec::new();
    let Reading { cases, passed_over } = read(arguments)?;
    for case in cases {
        output::about_a_case(&case);
        let mut record = case.value;
        if arguments.wrap {
            record.board = record.board.with_wrap(true);
        }
        records.push(record);
    }
    output::passed_over(&passed_over, output::suggest_line);
    if let Some(path) = &arguments.save {
        write_file(path, &records.iter().map(record_line).collect::<io::Result<String>>()?)?;
    }
    if let Some(path) = &arguments.svg {
        write_file(path, &snake_sheet(&records[0]))?;
        if records.len() > 1 {
            output::warning("the sheet shows only the first case");
        }
    }
    for record in &records {
        if arguments.json {
            print_json(record, arguments.explain, out)?;
            continue;
        }
        if arguments.explain {
            draw_snake::lesson(out, record)?;
        }
        print(record, out)?;
    }
    Ok(())
}

fn read(arguments: &Arguments) -> Result<Reading<Record>> {
    let (Some(width), Some(height), Some(moves)) =
        (arguments.width, arguments.height, &arguments.moves)
    else {
        let example = r#"a case such as [[3,2,[[1,2]]],["R"],["D"]]"#;
        let input = Input::open(&arguments.case, arguments.file.as_deref(), example)?;
        return input.check(text::read_cases(input.source(), arguments.line));
    };
    let food = read_food(arguments.food.as_deref().unwrap_or_default())?;
    let moves =
        text::read_moves(moves).map_err(|error| BadInput { name: "--moves".into(), error })?;
    let mut record = Record::new(Board::new(width, height)?, food, moves);
    record.seed = arguments.seed;
    let warnings = record.food_warning().into_iter().collect();
    let cases = vec![Case { value: record, warnings, mention: None }];
    Ok(Reading { cases, passed_over: Vec::new() })
}

pub(crate) fn read_food(list: &str) -> Result<Vec<Cell>, BadInput> {
    text::read_cells(list).map_err(|error| BadInput { name: "--food".into(), error })
}

fn print_json(record: &Record, has_steps: bool, out: &mut dyn Write) -> io::Result<()> {
    let mut game = record.start();
    let scores = game.scores(&record.moves).collect();
    let steps =
        || Steps { lesson: SnakeLesson::new(record.clone(), 0..=game.turn() as usize), record };
    output::json(
        out,
        &Answer { scores, standing: Standing::of(&game), trace: has_steps.then(steps) },
    )
}

pub(crate) fn print(record: &Record, out: &mut dyn Write) -> io::Result<()> {
    let mut game = record.start();
    write!(out, "[null")?;
    for score in game.scores(&record.moves) {
        write!(out, ",{score}")?;
    }
    writeln!(out, "]")
}
