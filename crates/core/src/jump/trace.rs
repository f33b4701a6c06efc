use alloc::borrow::Cow;
use core::ops::Range;

use super::bfs::Bfs;
use super::dfs::Dfs;
use super::dp::Dp;
use super::progress::Progress;
use super::windows::Windows;
use super::{Algorithm, MAX_CELLS, MAX_WORK, Note, Solution, SolveError, Step};
use crate::visible::visible;

/// An algorithm's steps, worked out one at a time. Memory follows the array, not the trace.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    nums: Cow<'a, [u32]>,
    algorithm: Algorithm,
    solver: Solver,
    progress: Progress,
    position: usize,
    current: Option<Step>,
}

#[derive(Clone, Debug)]
enum Solver {
    Greedy(Windows),
    Bfs(Bfs),
    Dfs(Dfs),
    Dp(Dp),
}

impl<'a> Trace<'a> {
    /// A trace before its first step. Refuses at once an array that is past a limit.
    pub fn new(nums: impl Into<Cow<'a, [u32]>>, algorithm: Algorithm) -> Result<Self, SolveError> {
        let nums = nums.into();
        if nums.is_empty() {
            return Err(SolveError::Empty);
        }
        if nums.len() > MAX_CELLS {
            return Err(SolveError::TooManyCells);
        }
        let work = algorithm.work_bound(&nums);
        if work > MAX_WORK {
            return Err(SolveError::TooMuchWork(algorithm, work));
        }
        Ok(Self::start(nums, algorithm))
    }

    fn start(nums: Cow<'a, [u32]>, algorithm: Algorithm) -> Self {
        let cells = nums.len();
        let solver = match algorithm {
            Algorithm::Greedy => Solver::Greedy(Windows::default()),
            Algorithm::Bfs => Solver::Bfs(Bfs::new(cells)),
            Algorithm::Dfs => Solver::Dfs(Dfs::new(cells)),
            Algorithm::Dp => Solver::Dp(Dp::new(cells)),
        };
        // DFS counts jumps to the end, and the others jumps from the start.
        let origin = if algorithm == Algorithm::Dfs { cells - 1 } else { 0 };
        let progress = Progress::new(cells, origin);
        Self { nums, algorithm, solver, progress, position: 0, current: None }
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
        while self.position < position && self.progress.path.is_none() {
            self.next();
        }
    }

    /// The cells to draw where there is `room` for only so many. Most lie ahead of the current step.
    pub fn visible_cells(&self, room: usize) -> Range<usize> {
        let focus = self.current().map_or(0, |step| step.cell);
        visible(focus, room / 3, room, self.nums.len())
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.progress.work
    }

    /// The number of steps in the whole trace. It runs a copy to the end.
    pub fn length(&self) -> usize {
        self.position + self.clone().count()
    }

    /// Runs to the end.
    pub(super) fn into_solution(mut self) -> Solution {
        loop {
            if let Some(path) = self.progress.path {
                return Solution { path, work: self.progress.work };
            }
            self.advance();
        }
    }

    #[inline(always)]
    fn advance(&mut self) -> Step {
        match &mut self.solver {
            Solver::Greedy(greedy) => greedy.step(&self.nums, &mut self.progress),
            Solver::Bfs(bfs) => bfs.step(&self.nums, &mut self.progress),
            Solver::Dfs(dfs) => dfs.step(&self.nums, &mut self.progress),
            Solver::Dp(dp) => dp.step(&self.nums, &mut self.progress),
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
