use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::bfs::Bfs;
use super::dfs::Dfs;
use super::lesson::GreedyLesson;
use super::step::Event;
use super::{Algorithm, MAX_CELLS, MAX_WORK, Note, Solution, SolveError, Step, Stuck};

/// An algorithm's steps, worked out one at a time. Memory follows the array, not the trace.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    nums: Cow<'a, [u32]>,
    algorithm: Algorithm,
    search: Search,
    progress: Progress,
    position: usize,
    current: Option<Step>,
}

#[derive(Clone, Debug)]
enum Search {
    Greedy(GreedyLesson),
    Bfs(Bfs),
    Dfs(Dfs),
}

/// What all three algorithms keep as they go.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    pub(super) notes: Vec<Option<Note>>,
    pub(super) farthest: usize,
    pub(super) work: u64,
    pub(super) path: Option<Result<Vec<usize>, Stuck>>,
}

impl Progress {
    pub(super) fn step(
        &self,
        cell: usize,
        window: Range<usize>,
        jumps: usize,
        event: Event,
    ) -> Step {
        Step { cell, window, farthest: self.farthest, jumps, work: self.work, noted: None, event }
    }

    /// The last step, given the path if one was found.
    pub(super) fn finish(&mut self, path: Option<Vec<usize>>) -> Step {
        let cell = self.farthest;
        let step = match &path {
            Some(path) => self.step(cell, 0..0, path.len() - 1, Event::Arrive),
            None => self.step(cell, 0..0, 0, Event::Stuck),
        };
        self.path = Some(path.ok_or(Stuck { farthest: cell }));
        step
    }
}

impl<'a> Trace<'a> {
    /// A trace before its first step. Refuses at once an array that is past a limit.
    pub fn new(nums: impl Into<Cow<'a, [u32]>>, algorithm: Algorithm) -> Result<Self, SolveError> {
        let nums = nums.into();
        match (nums.len(), algorithm.work_bound(&nums)) {
            (0, _) => Err(SolveError::Empty),
            (cells, _) if cells > MAX_CELLS => Err(SolveError::TooManyCells),
            (_, work) if work > MAX_WORK => Err(SolveError::TooMuchWork(algorithm, work)),
            _ => Ok(Self::start(nums, algorithm)),
        }
    }

    fn start(nums: Cow<'a, [u32]>, algorithm: Algorithm) -> Self {
        let mut notes = vec![None; nums.len()];
        let (search, known) = match algorithm {
            Algorithm::Greedy => (Search::Greedy(GreedyLesson::default()), 0),
            Algorithm::Bfs => (Search::Bfs(Bfs::new(nums.len())), 0),
            Algorithm::Dfs => (Search::Dfs(Dfs::new(nums.len())), nums.len() - 1),
        };
        notes[known] = Some(Note::Jumps(0));
        let progress = Progress { notes, farthest: 0, work: 0, path: None };
        Self { nums, algorithm, search, progress, position: 0, current: None }
    }

    /// The array.
    pub fn nums(&self) -> &[u32] {
        &self.nums
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The number of steps taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The step taken last.
    pub fn current(&self) -> Option<&Step> {
        self.current.as_ref()
    }

    /// What is known so far about `cell`.
    pub fn note(&self, cell: usize) -> Option<Note> {
        self.progress.notes.get(cell).copied().flatten()
    }

    /// The shortest path, once the last step has found one.
    pub fn path(&self) -> Option<&[usize]> {
        self.progress.path.as_ref()?.as_deref().ok()
    }

    /// Goes to just after step number `position`, or to the end. Going back starts over.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            *self = Self::start(core::mem::take(&mut self.nums), self.algorithm);
        }
        while self.position < position && self.next().is_some() {}
    }

    /// Runs to the end.
    pub fn into_solution(mut self) -> Solution {
        loop {
            match self.progress.path {
                Some(path) => return Solution { path, work: self.progress.work },
                None => self.advance(),
            };
        }
    }

    #[inline(always)]
    fn advance(&mut self) -> Step {
        match &mut self.search {
            Search::Greedy(greedy) => greedy.step(&self.nums, &mut self.progress),
            Search::Bfs(bfs) => bfs.step(&self.nums, &mut self.progress),
            Search::Dfs(dfs) => dfs.step(&self.nums, &mut self.progress),
        }
    }
}

impl Iterator for Trace<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.progress.path.is_some() {
            return None;
        }
        self.position += 1;
        self.current = Some(self.advance());
        self.current.clone()
    }
}
