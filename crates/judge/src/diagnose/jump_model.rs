//! Jump Game II, solved with some things wrong.

use snake_core::jump::min_jumps;

/// The default is right.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    pub(super) method: Method,
    /// Whether a loop takes a jump's length for its reach.
    pub(super) forgets_index: bool,
    /// Whether a loop also jumps from the last cell.
    pub(super) visits_last: bool,
    /// These are added to the index of the goal, to each jump, and to the answer.
    pub(super) end: isize,
    pub(super) lengths: i32,
    pub(super) count: i64,
    /// Its answers for `[0]` and for any other single cell, if those are special cases.
    pub(super) one_cell: Option<[i64; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Method {
    #[default]
    Right,
    LatestReach,
    /// It ends a window before it has looked at the window's last cell.
    WindowFirst,
    LongestJump,
    LargestNumber {
        sees_the_end: bool,
        prefers_first: bool,
    },
    EveryGain {
        stops_at_the_end: bool,
    },
    LatestWay,
    EveryCell,
    Overflowing {
        adds_to_each: bool,
    },
}

impl Rules {
    /// `None` where it is stuck.
    pub(super) fn solve(&self, nums: &[u32]) -> Option<i64> {
        if let ([cell], Some([zero, other])) = (nums, self.one_cell) {
            return Some(if *cell == 0 { zero } else { other });
        }
        let mut nums: Vec<u32> =
            nums.iter().map(|length| length.saturating_add_signed(self.lengths)).collect();
        nums.resize(nums.len().saturating_add_signed(self.end).max(1), 0);
        let has_loop_mistake = self.forgets_index || self.visits_last;
        let jumps = match self.method {
            Method::Right if !has_loop_mistake => min_jumps(&nums)? as i64,
            Method::Right | Method::LatestReach | Method::WindowFirst => self.by_windows(&nums),
            Method::EveryGain { stops_at_the_end } => self.by_gains(&nums, stops_at_the_end),
            _ if has_loop_mistake => return None,
            Method::LongestJump => hop(&nums, true, |cell| cell as i64)?,
            Method::LargestNumber { sees_the_end, prefers_first } => {
                let order = if prefers_first { -1 } else { 1 };
                hop(&nums, sees_the_end, |cell| {
                    (i64::from(nums[cell]) << 20) + order * cell as i64
                })?
            }
            Method::EveryCell => nums.len() as i64 - 1,
            Method::LatestWay => latest_way(&nums)?,
            Method::Overflowing { adds_to_each } => overflowing(&nums, adds_to_each),
        };
        Some(jumps + self.count)
    }

    /// The reach of each cell that a loop visits.
    fn reaches(&self, nums: &[u32]) -> Vec<usize> {
        let cells = 0..nums.len() - usize::from(!self.visits_last);
        cells.map(|cell| reach(nums, cell) - if self.forgets_index { cell } else { 0 }).collect()
    }

    fn by_windows(&self, nums: &[u32]) -> i64 {
        let (mut jumps, mut end, mut farthest) = (0, 0, 0);
        for (cell, reach) in self.reaches(nums).into_iter().enumerate() {
            let before = farthest;
            farthest = if self.method == Method::LatestReach { reach } else { reach.max(before) };
            if cell == end {
                jumps += 1;
                end = if self.method == Method::WindowFirst { before } else { farthest };
            }
        }
        jumps
    }

    fn by_gains(&self, nums: &[u32], stops_at_the_end: bool) -> i64 {
        let (mut jumps, mut farthest) = (0, 0);
        for reach in self.reaches(nums) {
            if reach > farthest && !(stops_at_the_end && farthest >= nums.len() - 1) {
                jumps += 1;
                farthest = reach;
            }
        }
        jumps
    }
}

fn reach(nums: &[u32], cell: usize) -> usize {
    cell + nums[cell] as usize
}

/// Goes to the cell in reach with the highest `rank`, or to the last cell if it `sees_the_end`.
fn hop(nums: &[u32], sees_the_end: bool, rank: impl Fn(usize) -> i64) -> Option<i64> {
    let last = nums.len() - 1;
    let (mut jumps, mut at) = (0, 0);
    while at < last {
        jumps += 1;
        if sees_the_end && reach(nums, at) >= last {
            break;
        }
        at = (at + 1..=reach(nums, at).min(last)).max_by_key(|&cell| rank(cell))?;
    }
    Some(jumps)
}

fn latest_way(nums: &[u32]) -> Option<i64> {
    let mut best = vec![0; nums.len()];
    for cell in 0..nums.len() {
        let jumps = best[cell] + 1;
        best[cell + 1..nums.len().min(reach(nums, cell) + 1)].fill(jumps);
    }
    best.last().copied()
}

/// A table filled from the right, in 32 bits. The jump is added to each count, or to their least.
fn overflowing(nums: &[u32], adds_to_each: bool) -> i64 {
    let mut best = vec![0i32; nums.len()];
    for cell in (0..nums.len() - 1).rev() {
        let ahead = best[cell + 1..nums.len().min(reach(nums, cell) + 1)].iter().copied();
        best[cell] = if adds_to_each {
            ahead.map(|jumps| jumps.wrapping_add(1)).min().unwrap_or(i32::MAX)
        } else {
            ahead.min().unwrap_or(i32::MAX).wrapping_add(1)
        };
    }
    best[0].into()
}
