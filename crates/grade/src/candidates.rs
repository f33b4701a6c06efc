//! Which of the solutions in a student's files are to be judged.

use std::path::Path;

use snake_core::Problem;
use snake_judge::{Input, JudgeError, Language, Solution, find};

use crate::finding::{Finding, Reason};
use crate::regex;
use crate::starter::Starter;
use crate::unpack::{File, Work};

const MOST_SOLUTIONS: usize = 10;
/// Tools write files with these endings.
const NOT_WORK: &str = "toml json xml class mod lock csproj iml";
/// These may hold a link to the work, but beside a solution they are only notes.
const NOTES: &str = "txt md";

pub(crate) struct Candidate<'a> {
    pub(crate) file: &'a Path,
    pub(crate) solution: Solution,
    /// Whether its file has other solutions.
    pub(crate) is_one_of_several: bool,
}

#[derive(Default)]
pub(crate) struct Candidates<'a> {
    /// The solutions, or else some code.
    pub(crate) all: Vec<Candidate<'a>>,
    /// Why there are none.
    pub(crate) refusal: Option<Finding>,
    /// The files that may hold a better solution.
    pub(crate) unjudged_files: Vec<String>,
    notes: Vec<String>,
}

/// Whether it is in a folder of tests, or is named as a test is.
pub(crate) fn is_test(path: &Path) -> bool {
    let pattern =
        r"(^|/)((?i:tests?|specs?|__tests__)/|test_)|(_test|\.test|\.spec|[a-z]Tests?)\.\w+$";
    regex(pattern).is_match(&path.to_string_lossy())
}

fn has_ending(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

fn is_code(path: &Path) -> bool {
    Language::of_file(path).is_some() || has_ending(path, "ipynb")
}

impl<'a> Candidates<'a> {
    /// `work` has been written in `folder`.
    pub(crate) fn find(work: &'a Work, folder: &Path, problem: Problem, starter: &Starter) -> Self {
        let mut found = Self { unjudged_files: work.unread.clone(), ..Self::default() };
        let is_written =
            |file: &&File| !file.bytes.trim_ascii().is_empty() && !starter.has(&file.bytes);
        // A student may call their only file `test_jump.py`.
        let is_alone = work.files.iter().filter(|file| is_code(&file.path)).count() == 1;
        for file in work.files.iter().filter(is_written) {
            let is_in_a_folder = file.path.components().count() > 1;
            let is_a_test = is_test(&file.path) && (is_in_a_folder || !is_alone);
            found.add(&file.path, folder, problem, is_a_test);
        }
        found.keep_the_likeliest();
        if found.all.is_empty() && found.refusal.is_none() {
            found.refusal = Some(found.why_there_is_no_code(work));
        }
        found
    }

    fn add(&mut self, file: &'a Path, folder: &Path, problem: Problem, is_a_test: bool) {
        let name = file.display().to_string();
        let as_written = Input::file(&folder.join(file));
        let found = find(&Input { problem: Some(problem), ..as_written.clone() });
        let has_solution = found.as_ref().is_ok_and(|it| it.all()[0].name.is_some());
        if is_a_test {
            self.unjudged_files.extend(has_solution.then(|| format!("{name} (a test)")));
            return;
        }
        let usual = find(&as_written).map(|solutions| solutions.usual()).ok();
        let other = usual.filter(|it| it.name.is_some() && it.problem() != problem);
        match (found, other) {
            (_, Some(other)) => {
                let why = format!("{name} solves {}.", other.problem());
                self.refusal = Some(Finding::unjudged(Reason::OtherProblem, why));
            }
            (Ok(solutions), _) if has_solution || is_code(file) => {
                let is_one_of_several = solutions.all().len() > 1;
                // The last is most often the one that is meant, and the first that is right ends the search.
                for solution in solutions.all().iter().rev().cloned() {
                    self.all.push(Candidate { file, solution, is_one_of_several });
                }
            }
            (Err(error), _) if is_code(file) => {
                let is_large = matches!(error, JudgeError::OverALimit(_));
                let reason = if is_large { Reason::OverALimit } else { Reason::Unreadable };
                self.refusal = Some(Finding::unjudged(reason, format!("The judge {error}.")));
                self.unjudged_files.push(name);
            }
            _ if has_ending(file, NOTES) => self.notes.push(name),
            _ if has_ending(file, NOT_WORK) => {}
            _ => self.unjudged_files.push(name),
        }
    }

    fn keep_the_likeliest(&mut self) {
        let Some(best) = self.all.iter().map(Effort::of).max() else { return };
        let is_solution = best >= Effort::Stub;
        let is_better_explained = !is_solution && self.refusal.is_some();
        self.all.retain(|candidate| Effort::of(candidate) == best && !is_better_explained);
        if best == Effort::Starter {
            // Whether nothing was handed in depends on the other files.
            self.all.clear();
        } else if !is_solution {
            self.all.truncate(1);
        } else if self.all.len() > MOST_SOLUTIONS {
            let why = format!("The limit is {MOST_SOLUTIONS} solutions for each student.");
            self.refusal = Some(Finding::unjudged(Reason::OverALimit, why));
            self.all.clear();
        }
    }

    fn why_there_is_no_code(&self, work: &Work) -> Finding {
        let others = [&self.unjudged_files[..], &self.notes].concat();
        let is_blank = work.files.iter().all(|file| file.bytes.trim_ascii().is_empty());
        if !others.is_empty() {
            Finding::unjudged(Reason::Unreadable, format!("Handed in: {}.", others.join(", ")))
        } else if work.files.iter().any(|file| is_code(&file.path)) && !is_blank {
            Finding::nothing_handed_in("It is what was handed out, unchanged.")
        } else if !is_blank {
            Finding::unjudged(Reason::Unreadable, "None of its files is code.".into())
        } else if work.has_clutter {
            let why = "All of it is hidden, or in a folder that tools make.";
            Finding::unjudged(Reason::Unreadable, why.into())
        } else {
            Finding::nothing_handed_in("Nothing was handed in.")
        }
    }
}

/// From the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    Starter,
    OtherCode,
    Stub,
    Solution,
}

impl Effort {
    fn of(Candidate { solution, .. }: &Candidate) -> Self {
        if solution.is_starter() {
            Self::Starter
        } else if solution.name.is_none() {
            Self::OtherCode
        } else if solution.is_stub {
            Self::Stub
        } else {
            Self::Solution
        }
    }
}
