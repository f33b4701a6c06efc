//! The tuned greedy solver: the count alone, in constant memory.

use fearless_simd::{Level, Simd, dispatch};

use super::scan::Scan;
use super::{Stuck, vector};

/// Windows at least this wide are read whole; narrower ones are crossed many at a time.
const WIDE: u64 = 32;
/// The fewest cells for the scalar loop to take, so that choosing a kernel doesn't cost more.
const SCALAR_RUN: u64 = 8;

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
        dispatch!(level, simd => read(simd, &mut self.scan, older));
    }

    /// The fewest jumps across the cells pushed so far; `None` before the first.
    pub fn jumps(&self) -> Option<Result<usize, Stuck>> {
        self.newest?;
        if self.scan.is_stuck() {
            return Some(Err(Stuck { farthest: self.scan.end as usize }));
        }
        Some(Ok(self.scan.jumps as usize))
    }
}

/// Gives each stretch of `nums` to the kernel that suits it.
#[inline(always)]
fn read<S: Simd>(simd: S, scan: &mut Scan, mut nums: &[u32]) {
    while !nums.is_empty() && !scan.is_stuck() {
        let window = scan.end - scan.next + 1;
        let mut taken = 0;
        if window < WIDE {
            taken = vector::cross_short_jumps(simd, scan, nums);
        }
        if taken == 0 && window >= vector::BLOCK as u64 {
            taken = window.min(nums.len() as u64).min(vector::MOST_CELLS) as usize;
            read_within_window(simd, scan, &nums[..taken]);
        } else if taken == 0 {
            taken = nums.len().min(window.max(SCALAR_RUN) as usize);
            scan.one_by_one(&nums[..taken]);
        }
        nums = &nums[taken..];
    }
}

/// Reads cells that all lie in the current window.
#[inline(always)]
fn read_within_window<S: Simd>(simd: S, scan: &mut Scan, nums: &[u32]) {
    let Some(reach) = vector::farthest_reach(simd, nums) else {
        scan.one_by_one(nums);
        return;
    };
    scan.farthest = scan.farthest.max(scan.next + u64::from(reach));
    scan.next += nums.len() as u64;
    if scan.next > scan.end {
        scan.jumps += 1;
        scan.end = scan.farthest;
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
                    for cells in nums.chunks(chunk) {
                        greedy.push_at(level, cells);
                    }
                    assert_eq!(greedy.jumps(), Some(expected), "{level:?} by {chunk}: {nums:?}");
                }
            }
        }
    }
}
