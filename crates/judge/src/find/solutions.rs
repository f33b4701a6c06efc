//! A file holds a list of solutions.

use std::path::PathBuf;

use snake_core::{Problem, count};

use super::finding::{Finding, is_stub, usualness};
use super::fingerprint::fingerprint;
use super::load::{Input, load};
use super::source::{SourceFile, Wanted};
use crate::error::{JudgeError, refuse};
use crate::language::Language;
use crate::language::outline::{Function, line_at, regex};

const MOST_SOLUTIONS: usize = 100;
/// The comments between which editors' plug-ins keep the code that they submit.
const SUBMIT_REGION: &str = r"(?s)@lc code=start.*?(@lc code=end|$)|leetcode submit region begin.*?(leetcode submit region end|$)";

/// Those of one file, in its order. Their numbers count from 1.
pub struct Solutions {
    path: PathBuf,
    /// Code that has no solution in it stands as one, so that it gets a report.
    all: Vec<Solution>,
    blocks: Vec<SourceFile>,
}

#[derive(Clone)]
pub struct Solution {
    /// As in `Solution.jump`. `None` for code that has no function to call.
    pub name: Option<String>,
    /// That of its function, counted from 1.
    pub line: usize,
    /// In a notebook, the cell that the line is counted in.
    pub cell: Option<usize>,
    /// Whether its function does nothing yet, as in a starter file.
    pub is_stub: bool,
    preference: Preference,
    pub(crate) source: SourceFile,
}

/// The greatest is judged if no other is asked for. Of equals it is the last, as in Python.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    is_written: bool,
    is_in_submit_region: bool,
    block: usize,
    usualness: u8,
}

/// Nothing is run.
pub fn find(input: &Input) -> Result<Solutions, JudgeError> {
    let blocks = load(input)?;
    let mut all = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let functions = Finding::new(block).solutions;
        if all.len() + functions.len() > MOST_SOLUTIONS {
            let name = input.path.display();
            let why =
                format!("cannot judge {name}: the limit is {MOST_SOLUTIONS} solutions a file");
            return Err(JudgeError::OverALimit(why));
        }
        all.extend(functions.iter().map(|function| Solution::new(block, index, Some(function))));
    }
    if all.is_empty() {
        all.extend(blocks.last().map(|block| Solution::new(block, 0, None)));
    }
    Ok(Solutions { path: input.path.clone(), all, blocks })
}

impl Solutions {
    pub fn all(&self) -> &[Solution] {
        &self.all
    }

    /// All the code that was found, as its author typed it.
    pub fn code(&self) -> String {
        let blocks: Vec<&str> = self.blocks.iter().map(|block| &*block.typed).collect();
        blocks.join("\n")
    }

    /// The last. But code in a submit region comes first, and a stub comes last.
    pub fn usual(&self) -> Solution {
        let best = (0..self.all.len()).max_by_key(|&index| self.all[index].preference).unwrap_or(0);
        let mut solution = self.all[best].clone();
        if self.all.len() > 1 {
            solution.source.notes.push(format!(
                "The file has {} solutions; {} on line {} was judged, which is number {}. --all \
                 judges them all, and --solution NUMBER picks one.",
                self.all.len(),
                solution.name.as_deref().unwrap_or_default(),
                solution.source.wanted.as_ref().map_or(0, |wanted| wanted.line),
                best + 1
            ));
        }
        solution
    }

    /// By its number, or by the name of its function, its class or both.
    pub fn pick(&self, wanted: &str) -> Result<Solution, JudgeError> {
        let by_number =
            wanted.parse::<usize>().ok().and_then(|it| self.all.get(it.checked_sub(1)?));
        if let Some(solution) = by_number {
            return Ok(solution.clone());
        }
        for (index, block) in self.blocks.iter().enumerate().rev() {
            if let Some(function) = Finding::new(block).named(wanted, block) {
                return Ok(Solution::new(block, index, Some(function)));
            }
        }
        let mut known = Vec::new();
        for (solution, number) in self.all.iter().zip(1..) {
            let place = solution.place();
            known.extend(solution.name.iter().map(|name| format!("{number} is {name} on {place}")));
        }
        let file = self.path.display();
        if known.is_empty() {
            refuse!("{file} has no solution `{wanted}`, nor any other");
        }
        let has = count(known.len(), "solution");
        refuse!("{file} has no solution `{wanted}`; of its {has}, {}", known.join(", "))
    }
}

impl Solution {
    fn new(block: &SourceFile, index: usize, function: Option<&Function>) -> Self {
        let Some(function) = function else {
            let (preference, source) = (Preference::default(), block.clone());
            return Self { name: None, line: 1, cell: None, is_stub: false, preference, source };
        };
        let line = line_at(&block.code, function.at);
        let place = block.cells.place_of(line);
        let is_stub = is_stub(function, block);
        let submit_region = regex(SUBMIT_REGION);
        let is_in_submit_region =
            submit_region.find_iter(&block.text).any(|found| found.range().contains(&function.at));
        let wanted = Some(Wanted { name: function.name.clone(), line });
        Self {
            name: Some(function.full_name()),
            line: place.as_ref().map_or(line, |place| place.line),
            cell: place.map(|place| place.cell),
            is_stub,
            preference: Preference {
                is_written: !is_stub,
                is_in_submit_region,
                block: index,
                usualness: usualness(function),
            },
            source: SourceFile { wanted, ..block.clone() },
        }
    }

    pub fn problem(&self) -> Problem {
        self.source.problem
    }

    pub fn language(&self) -> Language {
        self.source.language
    }

    /// As in `line 3`, or `line 3 of cell 2`.
    pub fn place(&self) -> String {
        match self.cell {
            Some(cell) => format!("line {} of cell {cell}", self.line),
            None => format!("line {}", self.line),
        }
    }

    /// The same for code that differs only in its comments, and in spacing that has no meaning.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&self.source.text, self.language())
    }

    /// Whether its code is the file that `snake new` writes, with nothing added.
    pub fn is_starter(&self) -> bool {
        let language = self.language();
        self.fingerprint() == fingerprint(&language.starter(self.problem()).1, language)
    }
}
