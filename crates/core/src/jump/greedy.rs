//! The tuned greedy solver: the count alone, in constant memory.

use fearless_simd::{Level, Simd, dispatch};

use super::{Stuck, vector};

/// The fewest jumps from the first cell to the last; `None` if there is no way through or no cell.
pub fn min_jumps(nums: &[u32]) -> Option<usize> {
    let mut greedy = Greedy::default();
    greedy.push(nums);
    greedy.jumps()?.ok()
}

/// The greedy solver for an array that arrives in chunks.
///
/// ```
/// let mut greedy = snake_core::jump::Greedy::default();
/// greedy.push(&[2, 3]);
/// greedy.push(&[1, 1, 4]);
/// assert_eq!(greedy.jumps(), Some(Ok(2)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Greedy {
    scan: Scan,
    /// The newest cell is held back, because no jump is made from the last one.
    newest: Option<u32>,
}

impl Greedy {
    /// Takes the next cells.
    pub fn push(&mut self, nums: &[u32]) {
        self.push_at(Level::new(), nums);
    }

    fn push_at(&mut self, level: Level, nums: &[u32]) {
        let Some((&newest, older)) = nums.split_last() else { return };
        let held = self.newest.replace(newest);
        self.scan.one_by_one(held.as_slice());
        dispatch!(level, simd => self.scan.read(simd, older));
    }

    /// The fewest jumps across the cells pushed so far; `None` before the first.
    pub fn jumps(&self) -> Option<Result<usize, Stuck>> {
        let Scan { end, jumps, .. } = self.scan;
        let stuck = Stuck { farthest: end as usize };
        self.newest.map(|_| if self.scan.is_stuck() { Err(stuck) } else { Ok(jumps as usize) })
    }
}

/// The textbook loop's variables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scan {
    /// The index of the next cell to read.
    pub(super) next: u64,
    /// The last cell that `jumps` jumps reach.
    pub(super) end: u64,
    /// The last cell that one more jump reaches, from the cells read.
    pub(super) farthest: u64,
    pub(super) jumps: u64,
}

impl Scan {
    /// Windows at least this wide are read whole; narrower ones are crossed many at a time.
    const WIDE: u64 = 32;

    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, mut nums: &[u32]) {
        while !nums.is_empty() && !self.is_stuck() {
            let window = self.end - self.next + 1;
            let mut taken = 0;
            if window < Self::WIDE {
                taken = vector::cross_short_jumps(simd, self, nums);
            }
            if taken == 0 && window >= vector::BLOCK as u64 {
                taken = window.min(nums.len() as u64).min(vector::MOST_CELLS) as usize;
                self.whole_window(simd, &nums[..taken]);
            } else if taken == 0 {
                taken = nums.len().min(window.max(8) as usize);
                self.one_by_one(&nums[..taken]);
            }
            nums = &nums[taken..];
        }
    }

    /// Reads cells that all lie in the current window.
    #[inline(always)]
    fn whole_window<S: Simd>(&mut self, simd: S, nums: &[u32]) {
        let Some(reach) = vector::farthest_reach(simd, nums) else {
            return self.one_by_one(nums);
        };
        self.farthest = self.farthest.max(self.next + u64::from(reach));
        self.next += nums.len() as u64;
        if self.next > self.end {
            self.jumps += 1;
            self.end = self.farthest;
        }
    }

    /// Window ends come too irregularly to predict, so this selects rather than branches.
    #[inline]
    fn one_by_one(&mut self, nums: &[u32]) {
        let Self { mut next, mut end, mut farthest, mut jumps } = *self;
        for &length in nums {
            farthest = farthest.max(next + u64::from(length));
            jumps += u64::from(next == end);
            end = core::hint::select_unpredictable(next == end, farthest, end);
            next += 1;
        }
        *self = Self { next, end, farthest, jumps };
    }

    /// Once true it stays true, and `end` stays put, since `next` never meets `end` again.
    fn is_stuck(&self) -> bool {
        self.end < self.next
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use super::*;
    use crate::Random;

    fn every_level() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![Level::baseline(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(
            [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)].iter().flatten(),
        );
        levels.dedup_by_key(|level| core::mem::discriminant(level));
        levels
    }

    fn naive(nums: &[u32]) -> Result<usize, Stuck> {
        let mut fewest = vec![0];
        for to in 1..nums.len() {
            let from = (0..to).filter(|&from| nums[from] as usize >= to - from);
            let best = from.map(|from| fewest[from] + 1).min();
            fewest.push(best.ok_or(Stuck { farthest: to - 1 })?);
        }
        Ok(fewest[nums.len() - 1])
    }

    #[test]
    fn agrees_with_the_naive_solver_at_every_vector_width_and_chunking() {
        let mut random = Random::new(45);
        for _ in 0..4000 {
            let longest = [1, 2, 3, 10, 25, 42, 60, 100, 400][random.below(9) as usize];
            let (shortest, odd_one_in) = (random.below(2), 1 << random.below(13));
            let nums: Vec<u32> = (0..=random.below(900))
                .map(|_| match (random.below(odd_one_in), random.below(20)) {
                    (0, 0) => u32::MAX - random.below(100),
                    (0, 1..5) => 120 + random.below(200),
                    (0, _) => 0,
                    _ => shortest + random.below(longest),
                })
                .collect();
            let expected = naive(&nums);
            for level in every_level() {
                for chunk in [nums.len(), 1 + random.below(300) as usize] {
                    let mut greedy = Greedy::default();
                    nums.chunks(chunk).for_each(|chunk| greedy.push_at(level, chunk));
                    assert_eq!(greedy.jumps(), Some(expected), "{level:?} by {chunk}: {nums:?}");
                }
            }
        }
    }
}
