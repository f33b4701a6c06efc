//! `snake jump`.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use snake_core::grouped;
use snake_core::jump::{self, Algorithm, Greedy, Solution, SolveError, Stuck};
use snake_core::text::ArrayReader;

use crate::source::Source;
use crate::{draw_jump, output};

const EXAMPLES: &str = "\
Examples:
  snake jump 2 3 1 1 4
  snake jump '[2,3,1,1,4]' --explain
  snake jump --file cases.txt --json --path

Prints one line for each array: the fewest jumps, or -1 if there is no way through.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The longest jump from each cell, in any usual notation [default: standard input]
    #[arg(allow_negative_numbers = true, conflicts_with = "file")]
    nums: Vec<String>,
    /// Read one or more arrays from a file; - is standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// greedy, bfs or dfs
    #[arg(short, long, default_value_t)]
    algorithm: Algorithm,
    /// Show a shortest route
    #[arg(short, long)]
    path: bool,
    /// Draw and describe each step
    #[arg(short, long, conflicts_with = "json")]
    explain: bool,
    /// Show the work that each algorithm does
    #[arg(short, long)]
    compare: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    jumps: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    farthest: Option<usize>,
    /// Null for an algorithm that is past its limit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    work: BTreeMap<&'static str, Option<u64>>,
}

impl Answer {
    fn new(jumps: Result<usize, Stuck>) -> Self {
        let farthest = jumps.err().map(|stuck| stuck.farthest);
        let jumps = jumps.map_or(-1, |jumps| jumps as i64);
        Self { jumps, path: None, farthest, work: BTreeMap::new() }
    }
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let source =
        Source::open(&arguments.nums, arguments.file.as_deref(), "an array such as [2,3,1,1,4]")?;
    let mut reader = ArrayReader::new(|buffer: &mut [u8]| source.fill(buffer));
    let Arguments { path, explain, compare, algorithm, .. } = *arguments;
    let keeps_cells = path || explain || compare || algorithm != Algorithm::Greedy;
    let is_watched = io::stdout().is_terminal();
    loop {
        let (mut greedy, mut nums) = (Greedy::default(), Vec::new());
        let found = reader.next_array(|cells| match keeps_cells {
            true if nums.len() > jump::MAX_CELLS => source.stop(),
            true => nums.extend_from_slice(cells),
            false => greedy.push(cells),
        });
        if nums.len() > jump::MAX_CELLS {
            return Err(SolveError::TooManyCells.into());
        } else if !source.check(found)? {
            return Ok(());
        } else if is_watched {
            source.hide_progress();
        }
        reader.warning().into_iter().for_each(output::warning);
        match greedy.jumps() {
            Some(jumps) => print(&Answer::new(jumps), arguments, out)?,
            None => solve(&nums, arguments, out)?,
        }
    }
}

fn solve(nums: &[u32], arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let solution = jump::solve(nums, arguments.algorithm)?;
    let mut answer = Answer::new(solution.jumps());
    answer.path = solution.path.ok().filter(|_| arguments.path);
    if arguments.explain {
        draw_jump::explain(out, nums, arguments.algorithm)?;
    }
    if arguments.compare {
        let solutions =
            Algorithm::ALL.iter().map(|&algorithm| (algorithm, jump::solve(nums, algorithm).ok()));
        if arguments.json {
            answer.work =
                solutions.map(|(by, found)| (by.name(), found.map(|found| found.work))).collect();
        } else {
            print_comparison(solutions, out)?;
        }
    }
    Ok(print(&answer, arguments, out)?)
}

fn print_comparison(
    solutions: impl Iterator<Item = (Algorithm, Option<Solution>)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{0}algorithm     jumps         work{0:#}", output::BOLD)?;
    for (algorithm, solution) in solutions {
        let (jumps, work) = match solution {
            Some(found) => (Answer::new(found.jumps()).jumps.to_string(), grouped(found.work)),
            None => ("not run".into(), format!(">{}", grouped(jump::MAX_WORK))),
        };
        writeln!(out, "{algorithm:<9} {jumps:>9} {work:>12} {}", algorithm.work_unit())?;
    }
    Ok(())
}

fn print(answer: &Answer, arguments: &Arguments, out: &mut dyn Write) -> io::Result<()> {
    match (&answer.path, answer.farthest) {
        _ if arguments.json => output::json(out, answer),
        (Some(path), _) => writeln!(out, "{}: {}", answer.jumps, draw_jump::route(path)),
        (_, Some(farthest)) if arguments.path => writeln!(out, "-1: stuck at index {farthest}"),
        _ => writeln!(out, "{}", answer.jumps),
    }
}
